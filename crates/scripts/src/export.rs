//! Exports that take a script's images along.

use std::path::Path;

use duskwright_clocktower::{Catalogue, Document, Script};
use duskwright_project::{FileKind, package, real_path, write_atomic};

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
        let is_free = path.symlink_metadata().is_err() && stays_beside(file, &path);
        if FileKind::of(&relative) == Some(FileKind::Image) && !is_hidden && is_free {
            write_atomic(&path, &image.bytes)?;
            written.push(relative);
        }
    }
    Ok(written)
}

/// No link on the way to `path` leads out of the folder of `file`.
fn stays_beside(file: &Path, path: &Path) -> bool {
    let nearest = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        real_path(path.ancestors().skip(1).find(|folder| folder.symlink_metadata().is_ok())?).ok()
    };
    nearest(path).zip(nearest(file)).is_some_and(|(place, folder)| place.starts_with(folder))
}
