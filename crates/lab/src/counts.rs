//! How games ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ledger::sum_of_fields;

/// The name under which games count that the built-in rule ended.
pub const LAST_STANDING: &str = "(last standing)";
/// The same for those that the rules ended with `end_game`.
pub const DECLARED: &str = "(declared)";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabCounts")]
pub struct Counts {
    pub games: u64,
    pub wins: BTreeMap<String, u64>,
    pub aborted: u64,
    pub stalled: u64,
    pub errors: u64,
}

sum_of_fields!(Counts: games, wins, aborted, stalled, errors);

impl Counts {
    pub fn wins_of(&self, win: &str) -> u64 {
        self.wins.get(win).copied().unwrap_or_default()
    }

    /// The games that did not come to an end.
    pub fn broken(&self) -> u64 {
        self.aborted.saturating_add(self.stalled).saturating_add(self.errors)
    }
}
