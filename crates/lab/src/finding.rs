//! What went wrong, grouped by cause.

use duskwright_engine::{Action, SeatId, Setup, seed_text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Report;

/// The gravest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabFindingKind")]
pub enum FindingKind {
    #[default]
    Error,
    /// An endless revote, or no end in sight.
    Stalled,
    Aborted,
    /// Bots go on after these two, but a table of people would be left waiting.
    NoOptions,
    NoVoters,
    NoWinner,
    DeadHeat,
    /// A side wins only by the built-in ending, and never by its own win.
    UnheldWin,
    Secret,
    /// A choice that NPCs could only make at random.
    BlindPrompt,
}

/// The games that went wrong for one reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabFinding")]
pub struct Finding {
    pub kind: FindingKind,
    /// A few words, such as "Endless revote".
    pub title: String,
    pub cause: String,
    /// What usually mends it.
    pub help: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
    /// A position in the report's versions.
    pub version: usize,
    pub games: u64,
    /// Whether `games` counts only among the watched games.
    pub is_sampled: bool,
    /// Those with whom it came about, beginning with the first game's.
    pub bots: Vec<String>,
    /// The first game's place in the run, from 0, with its number of players and its seed.
    pub first: u64,
    pub players: usize,
    #[serde(with = "seed_text")]
    #[ts(type = "string")]
    pub game_seed: u64,
    /// In a sweep, how many of its character the first game had.
    pub swept: Option<usize>,
    /// Of one of its shortest games. `None` while the run goes on, and if no game could be dealt.
    pub replay: Option<Replay>,
}

/// A game up to the point where a finding shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabReplay")]
pub struct Replay {
    pub bots: String,
    /// After a rule error at the start, no game starts with it.
    pub setup: Setup,
    /// The game takes all of these.
    pub actions: Vec<Action>,
    /// The next action, if that runs into the rule error.
    pub failing: Option<Action>,
    /// For a secret, a seat that sees it and should not.
    pub witness: Option<SeatId>,
}

impl Finding {
    /// An edit may move the line, and an error's message may hold a value, so either will do.
    fn is_like(&self, other: &Self) -> bool {
        (self.kind, &self.title) == (other.kind, &other.title)
            && (self.cause == other.cause || (&self.file, self.line) == (&other.file, other.line))
    }
}

impl Report {
    /// In a comparison, the findings of this version that the other one does not have.
    pub fn findings_only_in(&self, version: usize) -> Vec<&Finding> {
        let (own, others): (Vec<&Finding>, Vec<&Finding>) =
            self.findings.iter().filter(|_| self.versions.len() > 1).partition(|it| it.version == version);
        own.into_iter().filter(|finding| !others.iter().any(|other| finding.is_like(other))).collect()
    }
}
