//! Scripts that arrive by file, drop or paste.

use std::path::PathBuf;

use duskwright_clocktower::{Catalogue, DataKind, Script};
use duskwright_scripts::{OWN_CHARACTERS, ScriptFile};
use serde::Serialize;
use ts_rs::TS;

use super::{ScriptView, catalogue, change, copy_members, load_official_text, open, shelf};
use crate::{Error, PathRequest, Result, Studio};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ScriptImport {
    /// `known`: the same script was on the shelf already, and that one is shown.
    Script { view: Box<ScriptView>, known: bool },
    /// A single character, which went into the library.
    Character { name: String, notes: Vec<String> },
    /// The publisher's jinxes or night sheet.
    Data { loaded: DataKind },
}

pub fn import(studio: &Studio, path: PathBuf) -> Result<ScriptImport> {
    take_in(studio, &ScriptFile::read(&studio.granted(path)?)?)
}

pub fn choose_import(studio: &Studio) -> Result<Option<ScriptImport>> {
    ask_for_script(studio, "Import a script")?.map(|file| take_in(studio, &file)).transpose()
}

pub fn import_text(studio: &Studio, text: String) -> Result<ScriptImport> {
    take_in(studio, &ScriptFile::pasted(&text)?)
}

pub(super) fn ask_for_script(studio: &Studio, title: &str) -> Result<Option<ScriptFile>> {
    let request =
        PathRequest::open_file(title).filter("Scripts", &["json", "duskmode"]).filter("All files", &["*"]);
    Ok(studio.ask_path(request).map(|path| ScriptFile::read(&path)).transpose()?)
}

fn take_in(studio: &Studio, file: &ScriptFile) -> Result<ScriptImport> {
    let document = &file.import.document;
    if let Some(loaded) = Catalogue::kind_of(&file.text).filter(|kind| *kind != DataKind::Characters) {
        load_official_text(studio, &file.text)?;
        return Ok(ScriptImport::Data { loaded });
    }
    let script = Script::resolve(document, &catalogue(studio));
    if script.members.is_empty() && script.details.name.is_empty() {
        return Err(Error::new(format!(
            "“{}” names no character. A script is a list of ids, or of characters that have an \"id\".",
            file.stem
        )));
    }
    let images = file.images(&script);
    if let (true, [member]) = (file.import.lone_character, &script.members[..]) {
        let ids = [member.character.id.clone()];
        change(studio, OWN_CHARACTERS, |own| {
            copy_members(studio, (document, &images), &ids, (OWN_CHARACTERS, own)).map(drop)
        })?;
        let notes = file.import.repairs.iter().chain(&script.warnings).map(ToString::to_string).collect();
        return Ok(ScriptImport::Character { name: member.character.name.clone(), notes });
    }
    let shelf = shelf(studio);
    let twin =
        shelf.ids()?.into_iter().find(|id| shelf.load(id).is_ok_and(|other| other.document == *document));
    let known = twin.is_some();
    let id = match twin {
        Some(id) => shelf.image_folder(&id)?.put_all(&images).map(|()| id)?,
        None => shelf.add(&file.stem, &file.text, "As imported", &images)?,
    };
    Ok(ScriptImport::Script { view: open(studio, id)?.into(), known })
}
