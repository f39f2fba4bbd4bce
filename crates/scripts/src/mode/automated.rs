//! A script as a mode in which the abilities run: `roles/automation/` as a second library, and the files
//! of `roles/abilities/` that its characters have.

use duskwright_clocktower::{Catalogue, Document, Script, key};
use duskwright_engine::{Datum, Fields, Lobby};
use duskwright_project::{MANIFEST_FILE, Mode, bundled};
use include_dir::{Dir, include_dir};

use super::cast::Cast;
use super::homebrew::has_own_rules;
use super::{by_hand_files, homebrew};
use crate::Images;

pub(super) static AUTOMATION: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../roles/automation");
pub(super) static ABILITIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../roles/abilities");
const LIBRARY: &str = "automation";

/// The abilities are the mode's own files, so that a designer who unpacks it can edit and copy them.
pub fn as_automated_mode(title: &str, document: &Document, catalogue: &Catalogue, images: &Images) -> Mode {
    let mut files = by_hand_files(title, document, catalogue, images);
    for (path, bytes) in bundled::embedded(&AUTOMATION).iter() {
        files.insert(format!("libraries/{LIBRARY}/{path}"), bytes);
    }
    let script = Script::resolve(document, catalogue);
    let cast = Cast::of(&script, catalogue);
    // Homebrew that merely has an official character's name does not get its rules.
    let official =
        cast.roles().filter(|role| role.character.official_id.is_some() && !has_own_rules(role.character));
    let names: Vec<String> = official.map(|role| key(&role.name)).collect();
    for (path, bytes) in bundled::embedded(&ABILITIES).iter() {
        if path.strip_suffix(".w5logic").is_some_and(|stem| names.contains(&key(stem))) {
            files.insert(format!("abilities/{path}"), bytes);
        }
    }
    homebrew::add_files(&mut files, &cast);
    let mut manifest: toml::Table =
        files.text(MANIFEST_FILE).and_then(|text| text.parse().ok()).expect("the manifest was just written");
    manifest.insert("uses".into(), vec![LIBRARY].into());
    files.insert(MANIFEST_FILE, manifest.to_string());
    Mode::from_files(files)
}

/// The display names of an automated script's characters that are left to the storyteller in games of up
/// to so many players. While there are any, bots' wins say nothing of its balance. Empty for any other mode.
pub fn characters_without_rules(mode: &Mode, players: usize) -> Vec<String> {
    let is_automated = mode.files().get(&format!("libraries/{LIBRARY}/{MANIFEST_FILE}")).is_some();
    let lobby =
        mode.program().filter(|_| is_automated).and_then(|it| Lobby::new(it, None, &Fields::new()).ok());
    let listed = lobby.and_then(|it| it.evaluate("without_rules", &[Datum::Int(players as i64)], 0).ok());
    let Some(Datum::List(characters)) = listed else { return Vec::new() };
    let texts = mode.texts(None);
    let name = |character: &Datum| match character {
        Datum::Character(name) => Some(texts.name("character", name)),
        _ => None,
    };
    characters.iter().filter_map(name).collect()
}
