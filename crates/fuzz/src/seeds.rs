//! The sound inputs that mutation starts from.

use std::fs;
use std::path::{Path, PathBuf};

use duskwright_project::{FileKind, bundled};

use crate::bundle;

pub enum Seed {
    File(PathBuf),
    Made(Vec<u8>),
}

impl Seed {
    pub fn bytes(&self) -> Vec<u8> {
        match self {
            Self::File(path) => fs::read(path).expect("a seed can be read"),
            Self::Made(bytes) => bytes.clone(),
        }
    }
}

/// The files with this extension below folders of the checkout; an absent folder has none.
pub(crate) fn files(folders: &[&str], extension: &str) -> Vec<Seed> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut pending: Vec<PathBuf> = folders.iter().map(|folder| root.join(folder)).collect();
    let mut found = Vec::new();
    while let Some(path) = pending.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => pending.extend(entries.flatten().map(|entry| entry.path())),
            Err(_) if path.extension().is_some_and(|own| own == extension) => found.push(path),
            Err(_) => {}
        }
    }
    found.sort();
    found.into_iter().map(Seed::File).collect()
}

/// The files of some kinds from a bundled mode, as one input.
pub(crate) fn bundled_mode(name: &str, kinds: &[FileKind]) -> Seed {
    let files = bundled::files(name).expect("the mode is bundled");
    let is_wanted = |(path, _): &(&str, &[u8])| FileKind::of(path).is_some_and(|kind| kinds.contains(&kind));
    Seed::Made(bundle::join(files.iter().filter(is_wanted)))
}
