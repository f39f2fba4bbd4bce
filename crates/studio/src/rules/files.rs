//! Reading, saving, making and moving the open mode's files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use duskwright_lang::NodeKind;
use duskwright_lang::index::SymbolKind;
use duskwright_project::{self as project, FileKind, Origin, package, read_text, write_text};
use serde::Serialize;
use ts_rs::TS;

use crate::modes::{self, OpenMode};
use crate::{Error, Result, Studio};

#[derive(Clone, Debug, Serialize, TS)]
pub struct FileTree {
    /// The mode's origin. Commands on files name it, so that no late save or Undo lands in a mode that was opened since.
    pub mode: String,
    pub editable: bool,
    pub files: Vec<TreeFile>,
    /// Where to start reading: the file that declares the mode, or else the first rules.
    pub start: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TreeFile {
    pub path: String,
    pub library: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SaveOutcome {
    Saved,
    /// The file is no longer what the text started from, and was left as it is. `None` if it has gone.
    Conflict {
        disk: Option<String>,
    },
}

pub fn tree(studio: &Studio) -> Result<Option<FileTree>> {
    Ok(modes::current(studio).map(|open| {
        let mode = &open.latest;
        let file = |path: &str| TreeFile { path: path.to_owned(), library: mode.is_library_file(path) };
        let declared =
            mode.analysis().index.definitions.iter().rfind(|it| it.kind == SymbolKind::Node(NodeKind::Mode));
        let mut sources = declared.map(|it| &mode.sources()[it.file]).into_iter().chain(mode.sources());
        FileTree {
            start: sources.find(|source| !source.library).map(|source| source.path.clone()),
            mode: mode.origin().to_string(),
            editable: mode.origin().folder().is_some(),
            files: mode.files().paths().map(file).collect(),
        }
    }))
}

/// The text on disk right now, which may be newer than the last reload.
pub fn read(studio: &Studio, mode: String, path: String) -> Result<Option<String>> {
    let open = still_open(studio, &mode)?;
    match place(&open, &path) {
        Ok(file) => text_on_disk(&file),
        Err(_) => Ok(open.latest.files().text(&path)),
    }
}

/// As a `data:` URL.
pub fn image(studio: &Studio, path: String) -> Result<Option<String>> {
    Ok(modes::require(studio)?.latest.image_url(&path))
}

/// Writes `text` if the file still holds `base`, and keeps its line endings.
pub fn save(
    studio: &Studio,
    mode: String,
    path: String,
    text: String,
    base: Option<String>,
) -> Result<SaveOutcome> {
    if !FileKind::of(&path).is_some_and(FileKind::is_text) {
        return Err(Error::new(format!("`{path}` is not one of a mode's text files.")));
    }
    let file = place(&*still_open(studio, &mode)?, &path)?;
    let disk = text_on_disk(&file)?;
    if disk != base && disk.as_ref() != Some(&text) {
        return Ok(SaveOutcome::Conflict { disk });
    }
    write_text(&file, &text)?;
    modes::reload(studio);
    Ok(SaveOutcome::Saved)
}

/// Makes an empty file, and gives its path. A name without an ending gets the one that its folder suggests.
pub fn create_file(studio: &Studio, mode: String, name: String) -> Result<String> {
    let name = name.trim().replace('\\', "/");
    let path = match name.split_once('/') {
        _ if FileKind::of(&name).is_some_and(FileKind::is_text) => name,
        Some(("tests", _)) => format!("{name}.json"),
        Some(("texts", _)) => format!("{name}.ftl"),
        _ if !modes::require(studio)?.latest.has_game() => format!("{name}.npc"),
        _ => format!("{name}.w5logic"),
    };
    write_text(&vacancy(&*still_open(studio, &mode)?, &path, None)?, "")?;
    modes::reload(studio);
    Ok(path)
}

/// Renames a file or a folder. It never replaces another.
pub fn move_file(studio: &Studio, mode: String, from: String, to: String) -> Result<()> {
    let open = still_open(studio, &mode)?;
    let (source, target) = (open.resolve(&from)?, vacancy(&open, &to, Some(&from))?);
    if source.is_file() && FileKind::of(&to).is_none() {
        return Err(Error::new(format!("`{to}` would be no part of the mode. Keep the file's ending.")));
    }
    if target.starts_with(&source) {
        return Err(Error::new(format!("`{from}` cannot be moved into itself.")));
    }
    let parent = target.parent().map_or(Ok(()), fs::create_dir_all);
    parent
        .and_then(|()| fs::rename(&source, &target))
        .map_err(|cause| Error::io("rename", &source, project::plain_cause(&cause)))?;
    modes::reload(studio);
    Ok(())
}

pub(super) fn still_open(studio: &Studio, mode: &str) -> Result<Arc<OpenMode>> {
    let open = modes::current(studio).filter(|open| open.latest.origin().to_string() == mode);
    open.ok_or_else(|| Error::new(format!("{mode} is no longer open.")))
}

/// A rule file that was opened alone can be saved, though it has no folder to make files in.
fn place(open: &OpenMode, path: &str) -> Result<PathBuf> {
    match open.latest.origin() {
        Origin::RuleFile { path: file } if open.latest.files().get(path).is_some() => Ok(file.clone()),
        _ => open.resolve(path),
    }
}

fn text_on_disk(file: &Path) -> Result<Option<String>> {
    match read_text(file) {
        Ok(text) => Ok(Some(text)),
        Err(project::Error::Io { cause, .. }) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Where a new file or folder can go on every system. `moving` may differ from it in letter case alone.
fn vacancy(open: &OpenMode, path: &str, moving: Option<&str>) -> Result<PathBuf> {
    package::check_paths([path]).map_err(|why| Error::new(format!("{why}.")))?;
    let place = open.resolve(path)?;
    let is_same = |other: &str| other.to_lowercase() == path.to_lowercase();
    let mut others = open.latest.files().paths().filter(|other| Some(*other) != moving);
    let is_on_disk = place.symlink_metadata().is_ok() && !moving.is_some_and(is_same);
    if is_on_disk || others.any(is_same) {
        return Err(Error::new(format!("`{path}` already exists.")));
    }
    Ok(place)
}
