//! Exports that take a script's images along.

use std::path::Path;

use duskwright_clocktower::{Catalogue, Document, Script};
use duskwright_project::{FileKind, package, write_atomic};

use crate::{Address, Images, Result, as_automated_mode, as_mode, has_own_rules};

/// A `.duskmode` file of the script as a mode, which is automated if a character has rules of its own.
pub fn package(title: &str, document: &Document, catalogue: &Catalogue, images: &Images) -> Result<Vec<u8>> {
    let is_automated = Script::resolve(document, catalogue).characters().any(has_own_rules);
    let mode = if is_automated { as_automated_mode } else { as_mode };
    Ok(package::pack(&mode(title, document, catalogue, images))?)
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
