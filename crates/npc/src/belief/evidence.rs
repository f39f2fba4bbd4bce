//! Evidence makes some worlds cost more than others. A cost is in eighths of a bit: 8 halves a world's weight.

use duskwright_engine::{SeatId, SeatSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Worlds;
use crate::playbook::MAJORITY;

/// Larger counts share the last cost.
pub(crate) const MOST_COUNTED: usize = 7;
pub(crate) type Costs = [i16; MOST_COUNTED + 1];

/// For what the rules themselves have shown. It is still a cost, so that if every world contradicts
/// something, those that contradict least are left.
pub(crate) const PROOF: i16 = 200;

/// All positions are those of the deal.
#[derive(Clone, Debug)]
pub(crate) enum Test {
    /// The position is on none of these sides.
    Outside { position: SeatId, sides: SeatSet, cost: i16 },
    /// A member of the majority has said something false of the position.
    Lie { speaker: SeatId, position: SeatId, hostile: bool, cost: i16 },
    /// The two are together on a side whose members know each other.
    Allies { one: SeatId, other: SeatId, cost: i16 },
    /// By how many of the group are of a minority.
    Count { group: SeatSet, costs: Costs },
    /// For each world, whether the rules would have answered otherwise there.
    Contradicts { worlds: Vec<bool>, cost: i16 },
}

/// Where a piece of evidence came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cause<Name = String> {
    /// What the NPC sees of the seat, or was shown.
    Saw {
        seat: SeatId,
    },
    /// A notice answered a question.
    Told {
        notice: Name,
    },
    /// A notice that, in trials, came more often or less often with such seats in it.
    Omen {
        notice: Name,
    },
    Died {
        seat: SeatId,
    },
    /// The game would be over if these were the sides.
    GoesOn,
    Claimed {
        seat: SeatId,
        character: Name,
    },
    /// More seats claim the character than can have it.
    Contested {
        character: Name,
    },
    Reported {
        by: SeatId,
        seat: SeatId,
        hostile: bool,
    },
    Accused {
        by: SeatId,
        seat: SeatId,
    },
    Defended {
        by: SeatId,
        seat: SeatId,
    },
    /// Picked it in a choice that harms.
    Harmed {
        by: SeatId,
        seat: SeatId,
    },
    Trusted {
        by: SeatId,
        seat: SeatId,
    },
    /// Voted against a seat of whom nobody had said a bad word.
    Strayed {
        by: SeatId,
        seat: SeatId,
    },
    /// Left a question unanswered.
    Dodged {
        seat: SeatId,
    },
    /// Voted for or against a group, such as a party, in the way that would suit a minority.
    Backed {
        by: SeatId,
    },
}

impl<Name> Cause<Name> {
    pub(crate) fn with_names<Other>(
        self,
        notice: impl Fn(Name) -> Other,
        character: impl Fn(Name) -> Other,
    ) -> Cause<Other> {
        match self {
            Self::Told { notice: name } => Cause::Told { notice: notice(name) },
            Self::Omen { notice: name } => Cause::Omen { notice: notice(name) },
            Self::Claimed { seat, character: name } => Cause::Claimed { seat, character: character(name) },
            Self::Contested { character: name } => Cause::Contested { character: character(name) },
            Self::Saw { seat } => Cause::Saw { seat },
            Self::Died { seat } => Cause::Died { seat },
            Self::GoesOn => Cause::GoesOn,
            Self::Reported { by, seat, hostile } => Cause::Reported { by, seat, hostile },
            Self::Accused { by, seat } => Cause::Accused { by, seat },
            Self::Defended { by, seat } => Cause::Defended { by, seat },
            Self::Harmed { by, seat } => Cause::Harmed { by, seat },
            Self::Trusted { by, seat } => Cause::Trusted { by, seat },
            Self::Strayed { by, seat } => Cause::Strayed { by, seat },
            Self::Dodged { seat } => Cause::Dodged { seat },
            Self::Backed { by } => Cause::Backed { by },
        }
    }
}

/// Adds `cost` in each world where `holds`. It is written without branches, so that it is vectorised.
#[inline]
fn charge(totals: &mut [i16], cost: i16, holds: impl Iterator<Item = bool>) {
    for (total, holds) in totals.iter_mut().zip(holds) {
        *total = total.saturating_add(cost & -i16::from(holds));
    }
}

impl Test {
    pub fn positions(&self) -> SeatSet {
        match *self {
            Self::Outside { position, .. } => SeatSet::only(position),
            Self::Lie { speaker: one, position: other, .. } | Self::Allies { one, other, .. } => {
                SeatSet::only(one) | SeatSet::only(other)
            }
            Self::Count { group, .. } => group,
            Self::Contradicts { .. } => SeatSet::NONE,
        }
    }

    /// `informed` are the sides whose members know each other. `counts` is scratch space.
    pub fn apply(
        &self,
        worlds: &Worlds,
        informed: SeatSet,
        sides: usize,
        totals: &mut [i16],
        counts: &mut Vec<u8>,
    ) {
        match *self {
            Self::Outside { position, sides: allowed, cost } => {
                for side in (0..sides as u8).filter(|&side| !allowed.contains(side)) {
                    charge(totals, cost, worlds.row(position).iter().map(|&is| is == side));
                }
            }
            Self::Lie { speaker, position, hostile, cost } => {
                let both = worlds.row(speaker).iter().zip(worlds.row(position));
                charge(
                    totals,
                    cost,
                    both.map(|(&speaker, &is)| (speaker == MAJORITY) & ((is != MAJORITY) != hostile)),
                );
            }
            Self::Allies { one, other, cost } => {
                for side in informed.iter() {
                    let both = worlds.row(one).iter().zip(worlds.row(other));
                    charge(totals, cost, both.map(|(&one, &other)| (one == side) & (other == side)));
                }
            }
            Self::Count { group, costs } => {
                count_minority(worlds, group, counts);
                for (hits, &cost) in (0..).zip(&costs).take(group.len() + 1).filter(|(_, cost)| **cost != 0) {
                    charge(totals, cost, counts.iter().map(|&count| count.min(MOST_COUNTED as u8) == hits));
                }
            }
            Self::Contradicts { worlds: ref contradicts, cost } => {
                charge(totals, cost, contradicts.iter().copied())
            }
        }
    }
}

pub(super) fn count_minority(worlds: &Worlds, group: SeatSet, counts: &mut Vec<u8>) {
    counts.clear();
    counts.resize(worlds.count(), 0);
    for position in group.iter() {
        for (count, &side) in counts.iter_mut().zip(worlds.row(position)) {
            *count = count.wrapping_add(u8::from(side != MAJORITY));
        }
    }
}
