//! `.duskmode` files: a zip of a mode's files, with an index of their checksums.

mod paths;
mod read;

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

pub use paths::check_paths;
pub(crate) use paths::folded;
pub(crate) use read::from_bytes;
pub use read::read;

use crate::limits::Budget;
use crate::{Error, Mode};

pub const EXTENSION: &str = "duskmode";
const INDEX_FILE: &str = "duskmode.json";

/// The format that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Index {
    format: u64,
    /// For people and catalogues; the manifest is what counts.
    #[serde(default)]
    name: String,
    /// SHA-256 by path.
    files: BTreeMap<String, String>,
}

/// The same files give the same bytes, on any system and at any time.
///
/// Refuses what [`read`] would refuse, so that no package is made that cannot be opened.
pub fn pack(mode: &Mode) -> Result<Vec<u8>, Error> {
    let refuse = |why: String| Error::Refused(format!("The mode cannot be packed: {why}."));
    // A package that was unzipped by hand leaves its index in the folder.
    let files: Vec<_> = mode.files().iter().filter(|(path, _)| *path != INDEX_FILE).collect();
    check_paths(files.iter().map(|(path, _)| *path).chain([INDEX_FILE])).map_err(refuse)?;
    let checksums = files.iter().map(|(path, bytes)| ((*path).to_owned(), checksum(bytes))).collect();
    let index =
        Index { format: FORMAT, name: mode.manifest().name.clone().unwrap_or_default(), files: checksums };
    let index = serde_json::to_vec_pretty(&index).map_err(|error| refuse(error.to_string()))?;

    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Deflated)
        // At lower levels a compressor may pick its hash function by processor.
        .compression_level(Some(9))
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut budget = Budget::default();
    for (path, bytes) in [(INDEX_FILE, &*index)].into_iter().chain(files) {
        budget.admit(path, bytes.len() as u64).map_err(refuse)?;
        zip.start_file(path, options).map_err(|error| refuse(error.to_string()))?;
        zip.write_all(bytes).map_err(|error| refuse(error.to_string()))?;
    }
    Ok(zip.finish().map_err(|error| refuse(error.to_string()))?.into_inner())
}

/// By its extension, or by its first bytes where a download has renamed it.
pub fn is_package(path: &Path) -> bool {
    let mut magic = [0; 4];
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        || (std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
            && magic == *b"PK\x03\x04")
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
