//! Which personality plays which seat.

use std::collections::BTreeMap;

use duskwright_engine::{Rng, SeatId};
use duskwright_npc::Personalities;
use duskwright_project::{Mode, did_you_mean, readable};
use duskwright_templates::{Library, Template};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Result, not_possible};
use crate::present::{Emblem, css_colour};
use crate::rules::Rules;

/// Keeps the dealing of personalities apart from the other random streams.
const DEALING: u64 = 0xCA57 << 48;

/// What plays a seat while no person does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Brain {
    /// Without a personality, the seed deals one.
    Npc {
        personality: Option<String>,
    },
    Random,
}

impl Default for Brain {
    fn default() -> Self {
        Self::Npc { personality: None }
    }
}

impl Brain {
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        let Self::Npc { personality: Some(name) } = self else { return Ok(()) };
        let known: Vec<String> = offered(&rules.mode).into_iter().map(|emblem| emblem.id).collect();
        if known.contains(name) {
            return Ok(());
        }
        let hint = did_you_mean(name, known.iter().map(String::as_str));
        let hint = hint.unwrap_or_else(|| format!("It has {}.", known.join(", ")));
        not_possible(format!("The mode has no personality “{name}”. {hint}"))
    }
}

/// The seats' brains, as they are stored with a session.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Casting {
    pub brains: BTreeMap<SeatId, Brain>,
    /// Goes round the table for those who have picked none. It is kept, so that writing a new
    /// personality changes nobody in mid-game.
    dealt: Vec<String>,
}

fn shuffled(mode: &Mode, seed: u64) -> Vec<String> {
    let Some(library) = mode.personalities() else { return Vec::new() };
    let dealt = Personalities::new(library.clone()).dealt();
    let mut names: Vec<String> = dealt.into_iter().map(|at| library.templates()[at].name.clone()).collect();
    Rng::stream(seed, DEALING).shuffle(&mut names);
    names
}

impl Casting {
    pub fn new(brains: &[Brain], mode: &Mode, seed: u64) -> Self {
        Self { brains: (0..).zip(brains.iter().cloned()).collect(), dealt: shuffled(mode, seed) }
    }

    /// For a session that was stored before there were NPCs.
    pub fn complete(&mut self, mode: &Mode, seed: u64) {
        if self.dealt.is_empty() {
            self.dealt = shuffled(mode, seed);
        }
    }

    pub fn brain(&self, seat: SeatId) -> Brain {
        self.brains.get(&seat).cloned().unwrap_or_default()
    }

    /// Its number in the library; `None` for a random bot. For one that has gone, the next dealt stands in.
    pub fn personality(&self, seat: SeatId, library: &Library) -> Option<usize> {
        let Brain::Npc { personality } = self.brain(seat) else { return None };
        let dealt = self.dealt.iter().cycle().skip(seat.into()).take(self.dealt.len());
        let can_sit = |at: &usize| !library.templates()[*at].is_abstract;
        personality.iter().chain(dealt).find_map(|name| library.find(name).filter(can_sit))
    }
}

pub(crate) fn emblem(template: &Template) -> Emblem {
    Emblem {
        id: template.name.clone(),
        name: readable(&template.name),
        about: template.doc.clone(),
        icon: template.attribute("icon").map(str::to_owned),
        image: None,
        colour: template.attribute("colour").and_then(css_colour),
    }
}

/// The personalities that can be picked for a seat.
pub(crate) fn offered(mode: &Mode) -> Vec<Emblem> {
    let templates = mode.personalities().into_iter().flat_map(|library| library.templates());
    templates.filter(|template| !template.is_abstract).map(emblem).collect()
}

/// The personality's name, and then those of its ancestors, whose turns of phrase it inherits.
pub(crate) fn voices(library: &Library, personality: usize) -> Vec<String> {
    let templates = library.templates();
    let is_ancestor = |&at: &usize| at != personality && templates[personality].is(at);
    let ancestors = (0..templates.len()).rev().filter(is_ancestor);
    std::iter::once(personality).chain(ancestors).map(|at| templates[at].name.clone()).collect()
}
