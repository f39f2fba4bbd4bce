//! Exports that take a script's images along.

use std::path::Path;

use duskwright_clocktower::{Catalogue, Document, Script, export};
use duskwright_project::{FileKind, Files, MANIFEST_FILE, Mode, package, write_atomic};

use crate::file::SCRIPT_FILE;
use crate::{Address, Images, Result};

/// A `.duskmode` file with the lossless export and every image, so that it needs no network.
pub fn package(title: &str, document: &Document, catalogue: &Catalogue, images: &Images) -> Result<Vec<u8>> {
    let author = Script::resolve(document, catalogue).details.author;
    let mut manifest = format!("format = 1\nname = {}\n", toml::Value::from(title));
    if !author.is_empty() {
        manifest += &format!("author = {}\n", toml::Value::from(author));
    }
    let mut files =
        Files::from_iter([(MANIFEST_FILE, manifest), (SCRIPT_FILE, export::lossless(document, catalogue))]);
    for (address, image) in images.iter().filter(|(address, _)| Address::of(address) != Address::Embedded) {
        files.insert(image.packaged_path(address), &image.bytes);
    }
    Ok(package::pack(&Mode::from_files(files))?)
}

/// Puts the images that have relative paths where an exported `file` expects them, and replaces
/// nothing. Gives the paths that it wrote.
pub fn write_images_beside(file: &Path, images: &Images) -> Result<Vec<String>> {
    let mut written = Vec::new();
    for (address, image) in images {
        let Some(relative) = Address::relative_paths(address).pop() else { continue };
        let is_hidden = relative.split('/').any(|name| name.starts_with('.'));
        let path = file.with_file_name(&relative);
        if FileKind::of(&relative) == Some(FileKind::Image) && !is_hidden && path.symlink_metadata().is_err()
        {
            write_atomic(&path, &image.bytes)?;
            written.push(relative);
        }
    }
    Ok(written)
}
