//! Bounds on a mode's files, the same for folders and packages.

use crate::FileKind;

pub(crate) const MEGABYTE: u64 = 1 << 20;

pub const TEXT_BYTES: u64 = 16 * MEGABYTE;
pub const IMAGE_BYTES: u64 = 32 * MEGABYTE;
/// A small file can claim a picture that takes gigabytes to draw.
pub const IMAGE_PIXELS: u64 = 100_000_000;
pub const TOTAL_BYTES: u64 = 256 * MEGABYTE;
pub const FILES: usize = 10_000;
pub const FOLDER_DEPTH: usize = 32;
/// Of any kind, so that opening a home folder by mistake is refused quickly.
pub const FOLDER_ENTRIES: usize = 100_000;
pub const LIBRARIES: usize = 64;

/// Counts files against the limits before they are read.
#[derive(Default)]
pub(crate) struct Budget {
    files: usize,
    bytes: u64,
}

impl Budget {
    pub fn admit(&mut self, path: &str, size: u64) -> Result<(), String> {
        let limit = if FileKind::of(path).is_some_and(FileKind::is_text) { TEXT_BYTES } else { IMAGE_BYTES };
        if size > limit {
            return Err(format!("`{path}` is larger than {} MB", limit / MEGABYTE));
        }
        self.files += 1;
        self.bytes += size;
        if self.files > FILES {
            return Err(format!("it has more than {FILES} files"));
        }
        if self.bytes > TOTAL_BYTES {
            return Err(format!("its files come to more than {} MB", TOTAL_BYTES / MEGABYTE));
        }
        Ok(())
    }
}
