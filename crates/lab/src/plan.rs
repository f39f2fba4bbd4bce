//! What to play. With the rules, a plan fixes every figure of its report.

use duskwright_engine::{Fields, RevealRules, Rng, seed_text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Bots;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabPlan")]
pub struct Plan {
    pub study: Study,
    /// Needed only where the rules declare several modes.
    pub mode: Option<String>,
    /// The settings that differ from their defaults.
    pub settings: Fields,
    /// Each of these plays the whole study, and their figures stand side by side.
    pub bots: Vec<Bots>,
    /// For each of `bots`, spread evenly over the numbers of players or the squares of a sweep.
    /// Line-ups and versions that are compared each get this many.
    pub games: u64,
    /// In place of `games` for bots with NPCs, who are slower.
    pub npc_games: Option<u64>,
    #[serde(with = "seed_text")]
    #[ts(type = "string")]
    pub seed: u64,
    /// A line-up stops early once its win rates are known this closely: 0.01 is ±1 point at 95%.
    pub precision: Option<f64>,
    /// Leaves out what needs a closer look at some games: deaths, abilities, secrets and coverage.
    pub counts_only: bool,
    /// The chance, at each voting, that a player loses their connection.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub dropouts: Option<f64>,
    /// In place of the manifest's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reveal: Option<RevealRules>,
    /// Plays only the game with this seed, which a finding names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string")]
    pub game_seed: Option<GameSeed>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            study: Study::default(),
            mode: None,
            settings: Fields::new(),
            bots: vec![Bots::default()],
            games: 10_000,
            npc_games: None,
            seed: 0,
            precision: None,
            counts_only: false,
            dropouts: None,
            reveal: None,
            game_seed: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSeed(#[serde(with = "seed_text")] pub u64);

impl Plan {
    pub(crate) fn games_for(&self, bots: &Bots) -> u64 {
        match self.game_seed {
            Some(_) => 1,
            None => self.npc_games.filter(|_| bots.has_npcs()).unwrap_or(self.games),
        }
    }

    /// Each game draws its own seed from its place in the run, so threads and shards cannot change it.
    #[inline]
    pub(crate) fn seed_of(&self, game: u64) -> u64 {
        self.game_seed.map_or_else(|| Rng::stream(self.seed, game).next_u64(), |seed| seed.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "snake_case")]
#[ts(rename = "LabSeating")]
pub enum Seating {
    /// These characters, slots included, shuffled for each game.
    Fixed(Vec<String>),
    /// The mode deals for each of these numbers of players in turn. Empty is every number that it takes.
    Dealt(Vec<usize>),
}

/// Where a study takes a `filler`, that is the character who makes room for others. By default it is the
/// one that the mode deals most often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "LabStudy")]
pub enum Study {
    Balance {
        seating: Seating,
    },
    /// Each number of players with each of `counts` of one character.
    Sweep {
        seating: Seating,
        character: String,
        counts: Vec<usize>,
        filler: Option<String>,
    },
    /// One line-up, with and without each of `characters`, on the same seeds. Empty is all of them.
    Additions {
        seating: Seating,
        characters: Vec<String>,
        filler: Option<String>,
    },
    /// Searches from one line-up, with the first of the plan's bots, and confirms with all of them.
    Fair {
        seating: Seating,
        goal: Goal,
    },
    /// The mode against another version, on the same seeds. The other version is the second mode of the
    /// run, or else the same rules; `settings` go on top of the plan's for it.
    Compare {
        seating: Seating,
        settings: Fields,
    },
}

impl Default for Study {
    fn default() -> Self {
        Self::Balance { seating: Seating::Dealt(Vec::new()) }
    }
}

impl Study {
    pub fn seating(&self) -> &Seating {
        let (Self::Balance { seating }
        | Self::Sweep { seating, .. }
        | Self::Additions { seating, .. }
        | Self::Fair { seating, .. }
        | Self::Compare { seating, .. }) = self;
        seating
    }
}

/// What counts as fair, and what the search may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabGoal")]
pub struct Goal {
    /// A team or a win whose share of all games counts. By default it is the largest side's share of the
    /// games that one of the two main sides won.
    pub side: Option<String>,
    pub target: f64,
    /// How far from the target is still fair.
    pub tolerance: f64,
    /// Characters that every line-up must have, and those that none may have.
    pub with: Vec<String>,
    pub without: Vec<String>,
    pub filler: Option<String>,
    /// The search tries no more line-ups than this.
    pub most_lineups: usize,
}

impl Default for Goal {
    fn default() -> Self {
        Self {
            side: None,
            target: 0.5,
            tolerance: 0.05,
            with: Vec::new(),
            without: Vec::new(),
            filler: None,
            most_lineups: 60,
        }
    }
}
