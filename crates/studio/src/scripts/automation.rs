//! A script with its abilities automated: which of them have rules, the rulings, and its forms as a mode.

use duskwright_clocktower::{Document, Edit};
use duskwright_engine::{Datum, Fields, Lobby};
use duskwright_grimoire::STORYTELLER;
use duskwright_project::{Mode, Origin};
use duskwright_scripts::{as_automated_mode, rules_of_members};
use duskwright_table::Rules;
use duskwright_table::present::{Emblem, Wording};
use serde::Serialize;
use ts_rs::TS;

use super::{Loaded, catalogue, load, shelf};
use crate::{Error, Result, Studio, modes};

const RULINGS: &str = "scripts.rulings";

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScriptAutomation {
    pub members: Vec<MemberAutomation>,
    pub rulings: Vec<Ruling>,
    /// Why the script cannot be played automated.
    pub errors: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct MemberAutomation {
    pub id: String,
    pub name_in_rules: String,
    /// The path and the text of its ability; `None` if that stays with the storyteller.
    pub rules: Option<(String, String)>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ScriptRuling")]
pub struct Ruling {
    pub setting: Emblem,
    pub value: Datum,
}

pub fn automation(studio: &Studio, id: String) -> Result<ScriptAutomation> {
    let loaded = load(studio, &id)?;
    let mode =
        as_automated_mode(&loaded.title, &loaded.shelved.document, &catalogue(studio), &Default::default());
    let members = rules_of_members(&mode, &loaded.shelved.document, &catalogue(studio)).into_iter();
    let members = members.map(|member| MemberAutomation {
        rules: member.file.and_then(|path| mode.files().text(&path).map(|text| (path, text))),
        id: member.id,
        name_in_rules: member.name_in_rules,
    });
    let members = members.collect();
    let errors = mode.diagnostics().iter().filter(|it| it.is_error());
    let errors = errors.map(|it| format!("{}, line {}: {}", it.file, it.line, it.message)).collect();
    let lobby = mode.program().and_then(|program| Lobby::new(program, None, &Fields::new()).ok());
    let (rules, chosen) = (Rules::new(mode.into(), None), rulings(studio));
    let settings = lobby.iter().flat_map(Lobby::settings).filter(|setting| setting.name != STORYTELLER);
    let rulings = settings.map(|setting| Ruling {
        setting: Wording::before_the_game(&rules).emblem("setting", &setting.name),
        value: chosen.get(&setting.name).cloned().unwrap_or(setting.default),
    });
    Ok(ScriptAutomation { members, rulings: rulings.collect(), errors })
}

/// It holds for the new games and studies of every script.
pub fn set_ruling(studio: &Studio, name: String, value: Datum) -> Result<()> {
    let mut chosen = rulings(studio);
    chosen.insert(name, value);
    Ok(studio.store()?.set_preference(RULINGS, &chosen)?)
}

pub(crate) fn rulings(studio: &Studio) -> Fields {
    studio.store().ok().and_then(|store| store.preference(RULINGS).ok()?).unwrap_or_default()
}

/// The rulings, with an NPC storyteller of this policy.
pub(crate) fn settings_with_storyteller(studio: &Studio, policy: &str) -> Fields {
    rulings(studio).into_iter().chain([(STORYTELLER.to_owned(), Datum::Text(policy.to_owned()))]).collect()
}

fn mode_of(studio: &Studio, id: &str, loaded: &Loaded, title: &str, document: &Document) -> Mode {
    as_automated_mode(title, document, &catalogue(studio), &shelf(studio).images(id, &loaded.script))
}

pub(crate) fn automated_mode(studio: &Studio, id: &str) -> Result<Mode> {
    let loaded = load(studio, id)?;
    Ok(mode_of(studio, id, &loaded, &loaded.title, &loaded.shelved.document))
}

pub(crate) fn automated_without(studio: &Studio, id: &str, character: &str) -> Result<Mode> {
    let loaded = load(studio, id)?;
    let missing = || Error::new(format!("{} has no character `{character}`.", loaded.title));
    let name = &loaded.script.member(character).ok_or_else(missing)?.character.name;
    let mut document = loaded.shelved.document.clone();
    document.apply(&Edit::Remove { ids: vec![character.to_owned()] }, &catalogue(studio))?;
    Ok(mode_of(studio, id, &loaded, &format!("{} without {name}", loaded.title), &document))
}

pub(crate) fn automated_version(studio: &Studio, id: &str, number: usize) -> Result<Mode> {
    let loaded = load(studio, id)?;
    let title = format!("the kept version of {}", loaded.title);
    Ok(mode_of(studio, id, &loaded, &title, &shelf(studio).version(id, number)?))
}

/// The id of the script that is the open mode.
pub(crate) fn open_script(studio: &Studio) -> Option<String> {
    match modes::current(studio)?.latest.origin() {
        Origin::Script { name } => Some(name.clone()),
        _ => None,
    }
}

/// An edit of the script that is the open mode reaches the Lab and the running game.
pub(super) fn pass_on_edit(studio: &Studio, id: &str) {
    if open_script(studio).as_deref() == Some(id) {
        modes::reload(studio);
    }
}
