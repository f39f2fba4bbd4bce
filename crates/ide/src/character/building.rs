//! The files of a character whose ability comes from the builder.

use duskwright_builder::{self as builder, Ability, Entry, Game, Problem, Proposal};
use duskwright_lang::NodeKind;
use duskwright_lang::index::SymbolKind;
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

use super::{Design, Files, built};
use crate::Declined;
use crate::symbol::{find_definition, nodes};

/// The library's stand-in for no team, which no character should join.
const TEAMLESS: &str = "Teamless";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BuiltCharacter {
    /// `None` while the ability has problems.
    pub files: Option<Files>,
    pub problems: Vec<Problem>,
    pub proposal: Proposal,
}

pub(super) fn game(mode: &Mode) -> Game {
    let (index, texts) = (&mode.analysis().index, mode.texts(None));
    let teams = nodes(index, NodeKind::Team).map(|team| &index.definitions[team].name);
    let teams = teams.filter(|id| *id != TEAMLESS).map(|id| Entry::named(id, &texts.name("team", id)));
    let characters = crate::cast(mode).into_iter().map(|it| Entry::named(&it.id, &it.name));
    Game::village(teams.collect(), characters.collect())
}

/// Like [`write`](super::write), with `ability` in place of the design's own.
pub fn build(
    mode: &Mode,
    design: &Design,
    ability: &Ability,
    existing: Option<&str>,
) -> Result<BuiltCharacter, Declined> {
    let game = game(mode);
    let (problems, proposal) = (builder::check(ability, &game), builder::propose(ability, &game, None));
    let is_scene = |name: &String| {
        find_definition(&mode.analysis().index, SymbolKind::Node(NodeKind::Scene), name).is_some()
    };
    if let Some(scene) = ability.after.as_ref().filter(|scene| !is_scene(scene)) {
        return Err(Declined(format!("The rules have no scene `{scene}`.")));
    }
    let files = match built::as_night(ability) {
        _ if !problems.is_empty() => None,
        Some(simple) => Some(super::write(mode, &Design { ability: simple, ..design.clone() }, existing)?),
        None => Some(super::write_files(
            mode,
            &Design { ability: None, ..design.clone() },
            Some(ability),
            existing,
        )?),
    };
    Ok(BuiltCharacter { files, problems, proposal })
}

/// The ability's code, and its texts by message id.
pub(super) fn rules_of(
    game: &Game,
    ability: &Ability,
    id: &str,
    name: &str,
) -> Result<builder::Written, Declined> {
    let written = builder::write(ability, game, id, name);
    written
        .map_err(|problems| Declined(problems.into_iter().map(|it| it.message).collect::<Vec<_>>().join(" ")))
}

/// The ability with its marks called what the mode's texts call them.
pub(super) fn with_mark_names(mode: &Mode, game: &Game, id: &str, mut ability: Ability) -> Ability {
    ability.marks = (0..ability.marks.len()).map(|at| at.to_string()).collect();
    let written = builder::write(&ability, game, id, "").map(|it| it.texts).unwrap_or_default();
    let texts = mode.texts(None);
    for name in &mut ability.marks {
        let card =
            written.iter().find(|(_, words)| words == name).and_then(|(id, _)| id.strip_prefix("card-"));
        *name = card.map(|card| texts.name("card", card)).unwrap_or_default();
    }
    ability
}
