//! Reads a package into memory. Nothing touches the disk until all of it has passed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use zip::ZipArchive;

use super::{FORMAT, INDEX_FILE, Index, check_paths, checksum};
use crate::limits::{self, Budget};
use crate::{Error, FileKind, Files};

pub fn read(path: &Path) -> Result<Files, Error> {
    let file = File::open(path).map_err(Error::io("read", path))?;
    let size = file.metadata().map_err(Error::io("read", path))?.len();
    // Headers add to the contents, but never as much again.
    if size > 2 * limits::TOTAL_BYTES {
        return Err(Error::Package(format!("at {} MB it is too large for a mode", size >> 20)));
    }
    verified(BufReader::new(file)).map_err(Error::Package)
}

pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Files, Error> {
    verified(Cursor::new(bytes)).map_err(Error::Package)
}

fn verified(source: impl Read + Seek) -> Result<Files, String> {
    let mut zip = ZipArchive::new(source).map_err(|_| "it is not a zip file, or it was cut short")?;
    // The index comes first, so that a newer format is refused as such and not for what is new in it.
    let position = zip.index_for_name(INDEX_FILE).ok_or(format!(
        "it has no `{INDEX_FILE}`, so Duskwright did not make it; unzip it and open the folder"
    ))?;
    let index = parse_index(&contents(&mut zip, position, INDEX_FILE, &mut Budget::default())?)?;
    if zip.has_duplicate_names() {
        return Err("two of its entries have the same name".into());
    }
    let entries = entries(&zip)?;
    check_paths(entries.keys().map(String::as_str))?;
    if let Some(path) = index.files.keys().find(|path| !entries.contains_key(*path)) {
        return Err(format!("`{path}` is listed but missing"));
    }
    let mut files = Files::default();
    let mut budget = Budget::default();
    for (path, position) in entries.into_iter().filter(|(path, _)| path != INDEX_FILE) {
        let listed = index.files.get(&path).ok_or_else(|| format!("`{path}` has no checksum"))?;
        if FileKind::of(&path).is_none() {
            return Err(format!("`{path}` is not a kind of file that a mode has"));
        }
        let bytes = contents(&mut zip, position, &path, &mut budget)?;
        if !checksum(&bytes).eq_ignore_ascii_case(listed) {
            return Err(format!("the checksum of `{path}` is wrong, so it was damaged or changed"));
        }
        files.insert(path, bytes);
    }
    Ok(files)
}

fn parse_index(bytes: &[u8]) -> Result<Index, String> {
    let damaged = |error: serde_json::Error| format!("its `{INDEX_FILE}` is damaged ({error})");
    let index: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
    match index["format"].as_u64() {
        Some(format) if format > FORMAT => Err(format!(
            "it has format {format}, and this Duskwright reads up to {FORMAT}; update Duskwright"
        )),
        _ => serde_json::from_value(index).map_err(damaged),
    }
}

/// The position of each file by its path.
fn entries(zip: &ZipArchive<impl Read + Seek>) -> Result<BTreeMap<String, usize>, String> {
    let mut entries = BTreeMap::new();
    let mut budget = Budget::default();
    for position in 0..zip.len() {
        let entry = zip.by_index_data(position).map_err(|error| format!("it is damaged ({error})"))?;
        let path = entry.name().map_err(|error| format!("a name in it is damaged ({error})"))?.into_owned();
        if entry.is_symlink() {
            return Err(format!("`{path}` is a link"));
        }
        if !entry.is_dir() {
            budget.admit(&path, entry.size())?;
            entries.insert(path, position);
        }
    }
    Ok(entries)
}

fn contents(
    zip: &mut ZipArchive<impl Read + Seek>,
    position: usize,
    path: &str,
    budget: &mut Budget,
) -> Result<Vec<u8>, String> {
    let entry = zip.by_index(position).map_err(|error| format!("`{path}` cannot be read ({error})"))?;
    let size = entry.size();
    budget.admit(path, size)?;
    let mut bytes = Vec::new();
    // The declared size may be a lie.
    entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| format!("`{path}` is damaged ({error})"))?;
    if bytes.len() as u64 == size {
        Ok(bytes)
    } else {
        Err(format!("`{path}` is not of the size that it claims"))
    }
}
