//! A win that never holds, and that the built-in ending covers for, so that the figures look sound.

use duskwright_lang::NodeKind;
use serde::{Deserialize, Serialize};

use crate::edition::Edition;
use crate::lead::Sign;
use crate::ledger::{Ledger, Sums};
use crate::{FindingKind, LAST_STANDING};

/// In fewer games, a sound win may not have had its chance.
const FEWEST_GAMES: u64 = 10;

/// A side was the last one standing, where this win might have ended the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Outlasting {
    win: String,
    /// `None` if the rules declare no teams.
    side: Option<String>,
}

impl Outlasting {
    /// For a game that the built-in ending gave to these sides.
    pub fn suspects(edition: &Edition, sides: &[u32]) -> Vec<(Self, Sign)> {
        let program = &edition.program;
        let wins = || edition.declared().wins.iter().map(|&win| &program.wins[win as usize]);
        let side_of = |team: u32| program.teams[team as usize].side.unwrap_or(team);
        // Where no win names a team, any of them may be meant for this side.
        let are_unowned = wins().all(|win| win.team.is_none());
        let sides = sides.iter().copied().map(Some).chain(program.teams.is_empty().then_some(None));
        let mut suspects = Vec::new();
        for side in sides {
            for win in wins().filter(|win| are_unowned || win.team.map(side_of) == side) {
                let side = side.map(|side| program.teams[side as usize].name.clone());
                let suspect = Self { win: win.name.clone(), side };
                let sign = suspect.sign(edition);
                suspects.push((suspect, sign));
            }
        }
        suspects
    }

    fn sign(&self, edition: &Edition) -> Sign {
        let who = self.side.as_ref().map_or_else(|| "some characters".to_owned(), |side| format!("`{side}`"));
        let text = format!("The win `{}` never held, and {who} won only as the last one standing.", self.win);
        let place = edition.place_of_node(NodeKind::Win, &self.win);
        Sign::new(FindingKind::UnheldWin, "Win never held", place, text).help(
            "See whether its `check` can be true. Until then, games go on after they should have ended.",
        )
    }

    /// `games` are all those of the version in which the side was the last one standing.
    pub fn is_finding(&self, ledger: &Ledger, version: usize, games: u64) -> bool {
        let sums = Sums::of(ledger.cells().filter(|(it, _)| it.version == version).map(|(_, sums)| sums));
        let wins_no_other_way = match &self.side {
            Some(side) => sums.teams.get(side) == Some(&games),
            None => sums.characters.values().any(|it| it.won.keys().eq([LAST_STANDING])),
        };
        games >= FEWEST_GAMES && sums.counts.wins_of(&self.win) == 0 && wins_no_other_way
    }
}
