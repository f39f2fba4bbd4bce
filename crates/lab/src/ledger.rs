//! All that a run has counted, as whole numbers that add up to the same in any order.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::coverage::Blocks;
use crate::lead::Leads;
use crate::{AbilityKind, Counts, Lineup, Plan, RunState, SightGrid, Version};

pub(crate) trait Sum {
    fn add(&mut self, other: &Self);
}

macro_rules! sum_of_fields {
    ($type:ty: $($field:ident),*) => {
        impl $crate::ledger::Sum for $type {
            fn add(&mut self, other: &Self) {
                let Self { $($field),* } = other;
                $($crate::ledger::Sum::add(&mut self.$field, $field);)*
            }
        }
    };
}
pub(crate) use sum_of_fields;

impl Sum for u64 {
    fn add(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }
}

impl<K: Ord + Clone, V: Sum + Clone> Sum for BTreeMap<K, V> {
    fn add(&mut self, other: &Self) {
        for (key, value) in other {
            match self.get_mut(key) {
                Some(own) => own.add(value),
                None => drop(self.insert(key.clone(), value.clone())),
            }
        }
    }
}

impl<T: Ord + Clone> Sum for BTreeSet<T> {
    fn add(&mut self, other: &Self) {
        self.extend(other.iter().cloned());
    }
}

/// Only one game of a cell gives it.
impl Sum for Option<SightGrid> {
    fn add(&mut self, other: &Self) {
        if self.is_none() {
            self.clone_from(other);
        }
    }
}

/// Writes a map as a list of pairs, since JSON has only texts as keys.
pub(crate) mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<K: Serialize, V: Serialize, S: Serializer>(
        map: &BTreeMap<K, V>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<BTreeMap<K, V>, D::Error> {
        Ok(Vec::<(K, V)>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ledger {
    pub plan: Plan,
    pub versions: Vec<Version>,
    pub notes: Vec<String>,
    pub state: RunState,
    pub seconds: f64,
    /// One for each cell, like `sums`.
    pub headings: Vec<Heading>,
    pub sums: Vec<Sums>,
    #[serde(with = "pairs")]
    pub leads: Leads,
    pub blocks: Option<Blocks>,
}

impl Ledger {
    pub fn cells(&self) -> impl Iterator<Item = (&Heading, &Sums)> + Clone {
        self.headings.iter().zip(&self.sums)
    }

    pub fn bots_of(&self, heading: &Heading) -> String {
        self.plan.bots[heading.bots].to_string()
    }
}

/// What a cell plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Heading {
    pub version: usize,
    /// A position in the plan's.
    pub bots: usize,
    pub players: usize,
    pub lineup: Option<Lineup>,
    pub swept: Option<usize>,
    pub planned: u64,
    /// The cell that it is compared with, game by game.
    pub baseline: Option<usize>,
    pub change: Option<Change>,
}

/// How a line-up differs from its baseline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub character: String,
    pub filler: String,
    pub is_removal: bool,
}

/// Something that can win a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Side {
    Team(String),
    Win(String),
}

impl Side {
    pub fn name(&self) -> &str {
        let (Self::Team(name) | Self::Win(name)) = self;
        name
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sums {
    pub counts: Counts,
    pub teams: BTreeMap<String, u64>,
    pub characters: BTreeMap<String, CharacterSums>,
    pub rounds: BTreeMap<u32, u64>,
    /// The seeds that both this cell and its baseline played to an end.
    #[serde(default)]
    pub pairs: u64,
    /// Against the baseline, in those.
    #[serde(with = "pairs")]
    pub shifts: BTreeMap<Side, Shift>,
    pub watched: u64,
    #[serde(with = "pairs")]
    pub deaths: BTreeMap<Death, u64>,
    #[serde(with = "pairs")]
    pub abilities: BTreeMap<(AbilityKind, String), AbilitySums>,
    pub sight: Option<SightGrid>,
}

sum_of_fields!(Sums: counts, teams, characters, rounds, pairs, shifts, watched, deaths, abilities, sight);

impl Sums {
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        parts.into_iter().for_each(|part| total.add(part));
        total
    }

    pub fn won_by(&self, side: &Side) -> u64 {
        match side {
            Side::Team(team) => self.teams.get(team).copied().unwrap_or(0),
            Side::Win(win) => self.counts.wins_of(win),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CharacterSums {
    pub games: u64,
    pub seats: u64,
    pub survived: u64,
    /// The seats that won, by the win.
    pub won: BTreeMap<String, u64>,
    /// The games with it that its side won.
    #[serde(default)]
    pub side_won: u64,
}

sum_of_fields!(CharacterSums: games, seats, survived, won, side_won);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Shift {
    #[serde(default)]
    pub kept: u64,
    pub gained: u64,
    pub lost: u64,
}

sum_of_fields!(Shift: kept, gained, lost);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Death {
    pub character: String,
    pub round: u32,
    pub phase: String,
    pub cause: String,
}

/// Apart from `uses`, these count games.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct AbilitySums {
    pub characters: BTreeSet<String>,
    pub uses: u64,
    pub came_up: u64,
    pub informed: u64,
    pub changed: u64,
}

sum_of_fields!(AbilitySums: characters, uses, came_up, informed, changed);
