//! The characters that a mode can deal, with the places that declare them.

use std::cmp::Reverse;

use duskwright_lang::NodeKind;
use duskwright_lang::index::{Role, SymbolKind};
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

use crate::symbol::nodes;
use crate::{Place, Text};

#[derive(Clone, Debug, Serialize, TS)]
pub struct DealtCharacter {
    pub id: String,
    pub name: String,
    pub about: Option<String>,
    pub icon: Option<String>,
    /// Its own, or else its team's.
    pub colour: Option<String>,
    /// As players read it.
    pub team: Option<String>,
    pub place: Place,
}

/// The largest team first, and each in the order of reading. It holds for broken rules too.
pub fn cast(mode: &Mode) -> Vec<DealtCharacter> {
    let (index, texts) = (&mode.analysis().index, mode.texts(None));
    let kind = |id: usize| index.definitions[id].kind;
    let listed: Vec<_> = index.uses.iter().filter(|it| it.role == Role::Listed).collect();
    let sources: Vec<Text> = mode.sources().iter().map(|source| Text::new(&source.text)).collect();
    let is_dealt = |&id: &usize| listed.iter().any(|it| it.definition == id);
    let entry = |id: usize| {
        let character = &index.definitions[id];
        let team = listed
            .iter()
            .find(|it| it.within == id && kind(it.definition) == SymbolKind::Node(NodeKind::Team));
        let team = team.map(|team| &index.definitions[team.definition].name);
        let look = mode.look(&format!("character-{}", character.name));
        DealtCharacter {
            id: character.name.clone(),
            name: texts.name("character", &character.name),
            about: texts.attribute("character", &character.name, "about"),
            icon: look.icon,
            colour: look.colour.or_else(|| mode.look(&format!("team-{}", team?)).colour),
            team: team.map(|team| texts.name("team", team)),
            place: sources[character.file].place(&mode.sources()[character.file].path, character.name_span),
        }
    };
    let all: Vec<DealtCharacter> = nodes(index, NodeKind::Character).filter(is_dealt).map(entry).collect();
    let mut sorted = all.clone();
    sorted.sort_by_cached_key(|entry| {
        let is_teammate = |other: &DealtCharacter| other.team == entry.team;
        (Reverse(all.iter().filter(|other| is_teammate(other)).count()), all.iter().position(is_teammate))
    });
    sorted
}
