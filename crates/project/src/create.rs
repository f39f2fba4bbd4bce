//! Starts a designer's own folder.

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::{Error, FileKind, Files, MANIFEST_FILE, Mode, Overwrite, bundled, package, write_folder};

static TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/template");
static WORLD_TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/world-template");
const TEMPLATE_NAME: &str = "My Mode";

/// Writes the mode and its libraries into a folder that is absent or empty, under a new name if given.
pub fn copy_mode(mode: &Mode, folder: &Path, name: Option<&str>) -> Result<(), Error> {
    let mut files = mode.files().clone();
    if let Some(name) = name.filter(|name| *name != mode.name()) {
        rename(&mut files, &mode.name(), name);
    }
    write_folder(&files, folder, Overwrite::Never).map(drop)
}

/// Writes a small playable game into a folder that is absent or empty.
pub fn new_mode(folder: &Path, name: &str) -> Result<(), Error> {
    start_from(&TEMPLATE, folder, name)
}

/// Writes an empty map and one template to try on it.
pub fn new_world(folder: &Path, name: &str) -> Result<(), Error> {
    start_from(&WORLD_TEMPLATE, folder, name)
}

fn start_from(template: &Dir, folder: &Path, name: &str) -> Result<(), Error> {
    let mut files = bundled::embedded(template);
    rename(&mut files, TEMPLATE_NAME, name);
    copy_mode(&Mode::from_files(files), folder, None)
}

/// A file name for a mode's name that every system accepts: `Wolves & Co` gives `wolves-co`.
pub fn folder_name(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let name: String = words.join("-").chars().take(60).collect();
    match package::check_paths([&*name]) {
        Ok(()) => name,
        Err(_) if name.is_empty() => "mode".into(),
        Err(_) => format!("{name}-mode"),
    }
}

/// Changes the name in the manifest, and in each text that calls the mode by it.
fn rename(files: &mut Files, old: &str, new: &str) {
    let new = new.split_whitespace().collect::<Vec<_>>().join(" ");
    // A bare folder stays bare: a manifest would switch off its warnings about operators.
    if let Some(mut manifest) = files.text(MANIFEST_FILE) {
        let quoted = toml::Value::from(&*new).to_string();
        let (table, _) = toml::de::DeTable::parse_recoverable(&manifest);
        match table.get_ref().get("name").map(toml::Spanned::span) {
            Some(span) => manifest.replace_range(span, &quoted),
            None => manifest.insert_str(0, &format!("name = {quoted}\n")),
        }
        files.insert(MANIFEST_FILE, manifest);
    }
    let literal =
        |letter| if matches!(letter, '{' | '}') { format!("{{\"{letter}\"}}") } else { letter.into() };
    let in_fluent: String = new.chars().map(literal).collect();
    let retitle = |line: &str| match line.split_once('=') {
        Some((id, name)) if id.starts_with("mode-") && name.trim() == old => format!("{id}= {in_fluent}\n"),
        _ => line.to_owned(),
    };
    for path in files.below("texts/").paths().map(|path| format!("texts/{path}")) {
        let text: String = files.text(&path).unwrap_or_default().split_inclusive('\n').map(retitle).collect();
        if FileKind::of(&path) == Some(FileKind::Texts) {
            files.insert(path, text);
        }
    }
}
