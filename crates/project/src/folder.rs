//! Reads a mode's files from a folder.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::limits::{self, Budget};
use crate::{Error, FileKind, Files, real_path};

#[derive(Clone, Default)]
pub(crate) struct Contents {
    pub files: Files,
    /// Links that were not followed, because a mode reaches nothing outside its folder.
    pub skipped_links: Vec<String>,
}

impl From<Files> for Contents {
    fn from(files: Files) -> Self {
        Self { files, skipped_links: Vec::new() }
    }
}

/// Version control, editors' swap files and what archivers leave behind.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "__MACOSX" | "node_modules")
}

pub(crate) fn read(root: &Path) -> Result<Contents, Error> {
    let real_root = real_path(root).map_err(Error::io("read", root))?;
    let mut walk =
        Walk { root: &real_root, contents: Contents::default(), budget: Budget::default(), entries: 0 };
    walk.folder(root, "", 0)?;
    walk.contents.skipped_links.sort();
    Ok(walk.contents)
}

struct Walk<'a> {
    root: &'a Path,
    contents: Contents,
    budget: Budget,
    entries: usize,
}

impl Walk<'_> {
    fn too_large(&self, why: &str) -> Error {
        Error::Refused(format!("{} is too large for a mode: {why}.", self.root.display()))
    }

    fn folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), Error> {
        if depth > limits::FOLDER_DEPTH {
            return Err(self.too_large(&format!("its folders nest more than {} deep", limits::FOLDER_DEPTH)));
        }
        for entry in fs::read_dir(folder).map_err(Error::io("read", folder))? {
            let entry = entry.map_err(Error::io("read", folder))?;
            self.entries += 1;
            if self.entries > limits::FOLDER_ENTRIES {
                return Err(self.too_large(&format!("it has more than {} entries", limits::FOLDER_ENTRIES)));
            }
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_clutter(&name) {
                continue;
            }
            match self.entry(&entry.path(), format!("{prefix}{name}"), depth) {
                // An editor or a checkout removed it since the listing.
                Err(Error::Io { cause, .. }) if cause.kind() == ErrorKind::NotFound => {}
                other => other?,
            }
        }
        Ok(())
    }

    fn entry(&mut self, path: &Path, relative: String, depth: usize) -> Result<(), Error> {
        let is_link = path.is_symlink();
        if path.is_dir() && !is_link {
            return self.folder(path, &format!("{relative}/"), depth + 1);
        }
        if FileKind::of(&relative).is_none() && !path.is_dir() {
            return Ok(());
        }
        let metadata = path.metadata().map_err(Error::io("read", path))?;
        if is_link && !(metadata.is_file() && real_path(path).is_ok_and(|to| to.starts_with(self.root))) {
            self.contents.skipped_links.push(relative);
        } else if metadata.is_file() {
            self.budget.admit(&relative, metadata.len()).map_err(|why| self.too_large(&why))?;
            self.contents.files.insert(relative, fs::read(path).map_err(Error::io("read", path))?);
        }
        Ok(())
    }
}
