//! Counts that can be added up in any order.

use std::collections::BTreeMap;

use duskwright_engine::seed_text;
use serde::Serialize;

/// The name under which games count that the built-in rule ended.
pub const LAST_STANDING: &str = "(last standing)";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub games: u64,
    pub wins: BTreeMap<String, u64>,
    pub aborted: u64,
    pub stalled: u64,
    pub errors: u64,
}

impl Counts {
    pub fn wins_of(&self, win: &str) -> u64 {
        self.wins.get(win).copied().unwrap_or_default()
    }

    pub(crate) fn add_wins(&mut self, win: &str, count: u64) {
        match self.wins.get_mut(win) {
            Some(wins) => *wins += count,
            None => drop(self.wins.insert(win.to_owned(), count)),
        }
    }

    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.aborted += other.aborted;
        self.stalled += other.stalled;
        self.errors += other.errors;
        other.wins.iter().for_each(|(win, count)| self.add_wins(win, *count));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    Error,
    Stalled,
    Aborted,
}

/// The games that went wrong for one reason, and the first of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub cause: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub games: u64,
    /// The first game's place in the run, from 0.
    pub first: u64,
    pub players: usize,
    #[serde(with = "seed_text")]
    pub game_seed: u64,
}

impl Finding {
    /// Errors go by their line alone, since a message may hold a value that differs in every game.
    fn has_cause_of(&self, other: &Self) -> bool {
        (self.kind, &self.file, self.line) == (other.kind, &other.file, other.line)
            && (self.kind == FindingKind::Error && self.line.is_some() || self.cause == other.cause)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub by_players: BTreeMap<usize, Counts>,
    /// In the order of their first games.
    pub findings: Vec<Finding>,
}

impl Tally {
    pub fn total(&self) -> Counts {
        let mut total = Counts::default();
        self.by_players.values().for_each(|counts| total.add(counts));
        total
    }

    pub(crate) fn add_finding(&mut self, new: Finding) {
        match self.findings.iter_mut().find(|known| known.has_cause_of(&new)) {
            Some(known) if new.first < known.first => {
                *known = Finding { games: known.games + new.games, ..new }
            }
            Some(known) => known.games += new.games,
            None => self.findings.push(new),
        }
    }

    pub(crate) fn add(&mut self, other: Self) {
        for (players, counts) in &other.by_players {
            self.by_players.entry(*players).or_default().add(counts);
        }
        other.findings.into_iter().for_each(|finding| self.add_finding(finding));
        self.findings.sort_by_key(|finding| finding.first);
    }
}
