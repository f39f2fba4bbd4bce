//! A voting in the running game.

use duskwright_lang::ir::{Site, Word};

use super::Stored;
use crate::SeatId;
use crate::seat_set::SeatSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Its options and `create` are being worked out.
    #[default]
    Opening,
    Open,
    /// Its result hook runs.
    Counting,
    /// Kept until the running hooks are done, like a removed label.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vote {
    /// `None` is the game master.
    pub voter: Option<SeatId>,
    /// The first position that the option has on the ballot.
    pub option: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Voting {
    pub id: Word,
    pub target: Option<SeatId>,
    pub stage: Stage,
    pub fields: Vec<Stored>,
    pub options: Vec<Word>,
    pub votes: Vec<Vote>,
    /// From `with eligible` and `with viewer`.
    pub eligible: Option<SeatSet>,
    pub viewers: Option<SeatSet>,
    /// Empty unless the hand goes round.
    pub order: Vec<SeatId>,
    /// Those in the order, or all if there is none.
    pub in_turn: SeatSet,
    /// Known only where no option can stand twice.
    pub is_distinct: bool,
    /// With `can_pick`: the options that are seats, and whether there are more: others, or repeats.
    pub seat_options: SeatSet,
    pub has_other_options: bool,
    /// With `can_pick`: the options are seats by rising id.
    pub is_set: bool,
    /// The fewest and the most, for `multi_each`.
    pub picks: (u32, u32),
    pub spawned_at: Site,
}

impl Voting {
    /// `$this` and `$target`, with which most of its hooks begin.
    #[inline]
    pub fn arguments(&self) -> [Word; 2] {
        [self.id, self.target.unwrap_or(0).into()]
    }

    pub fn voted(&self) -> SeatSet {
        self.votes.iter().filter_map(|vote| vote.voter).collect()
    }

    #[inline]
    pub fn position_of(&self, option: Word) -> Option<u32> {
        self.options.iter().position(|&other| other == option).map(|at| at as u32)
    }

    /// Where the option at this position first stands.
    #[inline]
    pub fn first_like(&self, at: usize) -> u32 {
        if self.is_distinct { at as u32 } else { self.position_of(self.options[at]).unwrap_or(at as u32) }
    }
}
