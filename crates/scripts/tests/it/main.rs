mod automation;
mod images;
mod printing;
mod shelf;

use std::path::Path;

use duskwright_clocktower::{Catalogue, Script};
use duskwright_scripts::ScriptFile;

/// Passes for an image, and can be told from others.
fn png(mark: &str) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", mark.as_bytes()].concat()
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

fn resolved(file: &ScriptFile) -> Script {
    Script::resolve(&file.import.document, Catalogue::bundled())
}
