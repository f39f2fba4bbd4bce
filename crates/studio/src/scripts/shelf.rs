//! The list of scripts, and adding to it and taking from it.

use std::cmp::Reverse;

use duskwright_clocktower::{Character, Details, Document, Edit, Team, base_scripts};
use duskwright_scripts::{Images, Shelf};
use serde::Serialize;
use ts_rs::TS;

use super::{Loaded, ScriptKind, ScriptView, catalogue, load, load_from, open, shelf};
use crate::{Result, Studio};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScriptCard {
    pub id: String,
    pub kind: ScriptKind,
    pub title: String,
    pub author: String,
    /// Townsfolk, Outsiders, Minions and Demons.
    pub counts: [usize; 4],
    /// One of each of those teams.
    pub cast: Vec<Character>,
    pub changed: Option<u64>,
    /// Why it does not open.
    pub problem: Option<String>,
}

/// The user's scripts, the latest changed first, and then the base ones.
pub fn list(studio: &Studio) -> Result<Vec<ScriptCard>> {
    let shelf = shelf(studio);
    let base = base_scripts().map(|(id, _)| id.to_owned());
    Ok(cards(studio, &shelf, shelf.ids()?.into_iter().chain(base)))
}

pub fn list_deleted(studio: &Studio) -> Result<Vec<ScriptCard>> {
    let deleted = shelf(studio).deleted();
    Ok(cards(studio, &deleted, deleted.ids()?.into_iter()))
}

pub fn create(studio: &Studio, name: String) -> Result<ScriptView> {
    let text = Document::titled(name.trim()).to_json();
    open(studio, shelf(studio).add("Untitled script", &text, "Empty", &Images::new())?)
}

pub fn duplicate(studio: &Studio, id: String) -> Result<ScriptView> {
    let original = load(studio, &id)?;
    let copy = renamed_copy(studio, &id, &original)?;
    open(studio, shelve_copy(studio, &id, &original, &copy)?)
}

pub fn delete(studio: &Studio, id: String) -> Result<()> {
    Ok(shelf(studio).delete(&id)?)
}

pub fn restore(studio: &Studio, id: String) -> Result<()> {
    Ok(shelf(studio).restore(&id)?)
}

/// A copy of a base script is no longer the publisher's work, so it loses that credit.
pub(super) fn renamed_copy(studio: &Studio, id: &str, original: &Loaded) -> Result<Document> {
    let mut details =
        Details { name: format!("{} (copy)", original.title), ..original.script.details.clone() };
    if Shelf::is_base(id) {
        details.author.clear();
    }
    let mut copy = original.shelved.document.clone();
    copy.apply(&Edit::Details { details }, &catalogue(studio))?;
    Ok(copy)
}

pub(super) fn shelve_copy(studio: &Studio, id: &str, original: &Loaded, copy: &Document) -> Result<String> {
    let shelf = shelf(studio);
    Ok(shelf.add(&original.title, &copy.to_json(), "As copied", &shelf.images(id, &original.script))?)
}

fn cards(studio: &Studio, shelf: &Shelf, ids: impl Iterator<Item = String>) -> Vec<ScriptCard> {
    let mut cards: Vec<ScriptCard> = ids.map(|id| card(load_from(studio, shelf, &id), id)).collect();
    cards.sort_by_key(|card| (card.kind == ScriptKind::Base, Reverse(card.changed)));
    cards
}

fn card(loaded: Result<Loaded>, id: String) -> ScriptCard {
    let blank = ScriptCard {
        kind: ScriptKind::of(&id),
        title: format!("Script {id}"),
        author: String::new(),
        counts: [0; 4],
        cast: Vec::new(),
        changed: None,
        problem: None,
        id,
    };
    match loaded {
        Ok(Loaded { shelved, script, title }) => {
            let first_of = |team: &Team| script.characters().find(|it| it.team == Some(*team)).cloned();
            ScriptCard {
                title,
                counts: Team::DEALT.map(|team| script.count(team)),
                cast: Team::DEALT.iter().filter_map(first_of).collect(),
                changed: shelved.changed,
                author: script.details.author.clone(),
                ..blank
            }
        }
        Err(error) => ScriptCard { problem: Some(error.to_string()), ..blank },
    }
}
