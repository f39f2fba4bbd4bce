//! Which characters have rules, and where those are.

use duskwright_clocktower::{Catalogue, Document, Script, key};
use duskwright_project::{Mode, bundled};

use super::automated::ABILITIES;
use super::cast::Cast;

/// One of a script's characters in its automated mode.
pub struct MemberRules {
    pub id: String,
    pub name_in_rules: String,
    /// The file of the mode that has its ability; `None` if that stays with the storyteller.
    pub file: Option<String>,
}

fn extends(text: &str, character: &str) -> bool {
    text.lines().any(|line| {
        let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        line.starts_with("extend")
            && words.filter(|it| !it.is_empty()).take(3).eq(["extend", "character", character])
    })
}

/// It goes by the text, so that it also answers for rules that have errors.
pub fn rules_of_members(mode: &Mode, document: &Document, catalogue: &Catalogue) -> Vec<MemberRules> {
    let script = Script::resolve(document, catalogue);
    let cast = Cast::of(&script, catalogue);
    let own = || mode.sources().iter().filter(|source| !source.library);
    cast.roles()
        .filter(|role| role.on_script)
        .map(|role| MemberRules {
            id: role.character.id.clone(),
            name_in_rules: role.name.clone(),
            file: own().find(|source| extends(&source.text, &role.name)).map(|source| source.path.clone()),
        })
        .collect()
}

/// The ids of the official characters that have rules.
pub fn automated_officials(catalogue: &Catalogue) -> Vec<String> {
    let files = bundled::embedded(&ABILITIES);
    let ids = files.paths().filter_map(|path| catalogue.get(&key(path.strip_suffix(".w5logic")?)));
    ids.map(|character| character.id.clone()).collect()
}

/// An automated mode in which every ability stays with the storyteller. Unlike in the grimoire's own mode, the
/// town talks, nominates and ends the day by itself, and cards say what they mean. NPCs need all of that.
pub fn without_abilities(automated: &Mode) -> Mode {
    let mut files = automated.files().clone();
    for source in automated.sources() {
        if !source.library && source.path.ends_with(".w5logic") {
            files.remove(&source.path);
        }
    }
    Mode::from_files(files)
}
