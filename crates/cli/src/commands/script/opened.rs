//! A script file, read as the studio would read it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use duskwright_clocktower::{Catalogue, Note, Script};
use duskwright_project::{DATA_FILE, Mode, package, read_text};
use duskwright_scripts::{
    Error, Images, OfficialData, ScriptFile, Shelf, as_automated_mode, as_mode, broken_rules, holds_script,
};

/// The studio's catalogue, with the files that were loaded there, and then `extra`.
pub fn catalogue(extra: &[PathBuf]) -> Result<Catalogue> {
    let loaded = duskwright_store::data_dir().map(|dir| OfficialData::in_data_dir(&dir).catalogue().0);
    let mut catalogue = loaded.unwrap_or_else(|_| Catalogue::bundled().clone());
    for path in extra {
        match catalogue.load(&read_text(path)?) {
            Ok((_, problems)) => problems.iter().for_each(|problem| note!("{}: {problem}", path.display())),
            Err(error) => bail!("{}: {error}", path.display()),
        }
    }
    Ok(catalogue)
}

/// `None` unless the path is a script that comes without the rules that are wanted.
pub fn open_as_mode(path: &Path, automated: bool) -> Result<Option<Mode>> {
    let has_rules = || package::read(path).is_ok_and(|files| files.get(DATA_FILE).is_some());
    if automated && !holds_script(path) {
        bail!("--automated is for a Clocktower script, and {} is not one.", path.display());
    }
    if !holds_script(path) || !automated && has_rules() {
        return Ok(None);
    }
    let catalogue = catalogue(&[])?;
    let opened = Opened::read(path, &catalogue)?;
    if automated {
        for broken in broken_rules(&opened.file.import.document, &catalogue) {
            note!("The rules of {} do not work. {}", broken.name, broken.message);
        }
    }
    let build = if automated { as_automated_mode } else { as_mode };
    Ok(Some(build(opened.title(), &opened.file.import.document, &catalogue, &opened.images())))
}

pub struct Opened<'a> {
    pub file: ScriptFile,
    pub script: Script,
    pub catalogue: &'a Catalogue,
}

impl<'a> Opened<'a> {
    pub fn read(path: &Path, catalogue: &'a Catalogue) -> Result<Self, Error> {
        let file = ScriptFile::read(path)?;
        Ok(Self { script: Script::resolve(&file.import.document, catalogue), file, catalogue })
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.script.details.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn title(&self) -> &str {
        self.name().unwrap_or(&self.file.stem)
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.file.import.repairs.iter().chain(&self.script.warnings)
    }

    /// Those that came with the file, and those that the studio has downloaded.
    pub fn images(&self) -> Images {
        let downloads = duskwright_store::data_dir().map(|dir| Shelf::in_data_dir(&dir).downloads());
        let mut images = downloads.map(|downloads| downloads.all_of(&self.script)).unwrap_or_default();
        images.extend(self.file.images(&self.script));
        images
    }
}
