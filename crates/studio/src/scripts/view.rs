//! What the workspace shows of a script and of the character library.

use duskwright_clocktower::{Character, Jinx, Night, Note, Remark, Script, remarks};
use duskwright_scripts::{BrokenRules, OWN_CHARACTERS, Shelf, Version, broken_rules};
use serde::Serialize;
use ts_rs::TS;

use super::{Loaded, MissingImages, catalogue, load, missing_images, steps_to_undo_and_redo};
use crate::{Result, Studio};

/// A file that defines this many official characters under their own ids is the publisher's list.
const MANY_OFFICIAL: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ScriptKind {
    /// Changing it makes a copy.
    Base,
    /// The user's own characters.
    Library,
    Script,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScriptView {
    pub id: String,
    pub kind: ScriptKind,
    pub title: String,
    pub script: Script,
    pub remarks: Vec<Remark>,
    /// Empty for the library, whose characters may refer to ones that only a script has.
    pub broken_rules: Vec<BrokenRules>,
    pub repairs: Vec<Note>,
    pub versions: Vec<Version>,
    pub is_collection: bool,
    pub is_official_list: bool,
    pub missing_images: MissingImages,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CharacterLibrary {
    pub official: Vec<Character>,
    /// The ids of those that have rules.
    pub automated: Vec<String>,
    pub jinxes: Vec<Jinx>,
    /// The ids on the official sheets of the first night and of the others.
    pub sheets: [Vec<String>; 2],
}

impl ScriptKind {
    pub(super) fn of(id: &str) -> Self {
        match id {
            OWN_CHARACTERS => Self::Library,
            _ if Shelf::is_base(id) => Self::Base,
            _ => Self::Script,
        }
    }
}

pub fn open(studio: &Studio, id: String) -> Result<ScriptView> {
    let Loaded { shelved, script, title } = load(studio, &id)?;
    let kind = ScriptKind::of(&id);
    let (undo, redo) = steps_to_undo_and_redo(studio, &id);
    let catalogue = catalogue(studio);
    let is_reworded = |character: &&Character| {
        catalogue.get(&character.id).is_some_and(|it| it.ability != character.ability)
    };
    Ok(ScriptView {
        kind,
        title,
        remarks: if kind == ScriptKind::Library { Vec::new() } else { remarks(&script) },
        broken_rules: match kind {
            ScriptKind::Library => Vec::new(),
            _ => broken_rules(&shelved.document, &catalogue),
        },
        repairs: shelved.repairs,
        versions: shelved.versions,
        is_collection: script.is_collection(),
        is_official_list: shelved.document.is_character_list()
            && script.characters().filter(is_reworded).count() >= MANY_OFFICIAL,
        missing_images: missing_images(studio, &id, &script),
        can_undo: undo > 0,
        can_redo: redo > 0,
        script,
        id,
    })
}

pub fn library(studio: &Studio) -> Result<CharacterLibrary> {
    let catalogue = catalogue(studio);
    Ok(CharacterLibrary {
        official: catalogue.characters().to_vec(),
        automated: duskwright_scripts::automated_officials(&catalogue),
        jinxes: catalogue.jinxes().to_vec(),
        sheets: Night::BOTH.map(|night| catalogue.sheet(night).to_vec()),
    })
}
