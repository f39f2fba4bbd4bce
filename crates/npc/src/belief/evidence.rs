//! Evidence makes some worlds cost more than others. A cost is in eighths of a bit: 8 halves a world's weight.

use duskwright_engine::{SeatId, SeatSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::worlds::{Lanes, Worlds};
use crate::playbook::{Cast, MAJORITY};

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
    /// The voter is of a minority, and whether the group holds one is not as its vote would suggest.
    Backs { voter: SeatId, group: SeatSet, tainted: bool, cost: i16 },
    /// A mask of the worlds in which the rules would have answered otherwise.
    Contradicts { worlds: Vec<Lanes>, cost: i16 },
    /// A cost for each world.
    Priced { costs: Vec<Lanes> },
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
    /// The seat lived through a deed that might have killed it.
    Survived {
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
    /// What the seat says that it learned.
    Testified {
        by: SeatId,
    },
    /// More seats claim characters of one team than are likely to have been dealt.
    Overclaimed,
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
            Self::Survived { seat } => Cause::Survived { seat },
            Self::GoesOn => Cause::GoesOn,
            Self::Testified { by } => Cause::Testified { by },
            Self::Overclaimed => Cause::Overclaimed,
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

/// Adds `cost` in each world where `holds`.
#[inline]
pub(super) fn charge(totals: &mut [Lanes], cost: i16, holds: impl Iterator<Item = Lanes>) {
    let cost = Lanes::splat(cost);
    for (total, holds) in totals.iter_mut().zip(holds) {
        *total = total.saturating_add(cost & holds);
    }
}

#[inline]
pub(super) fn is(sides: Lanes, side: u8) -> Lanes {
    sides.simd_eq(Lanes::splat(side.into()))
}

impl Test {
    /// What is left of evidence that no longer counts.
    pub const VOID: Self = Self::Contradicts { worlds: Vec::new(), cost: 0 };

    /// The test that takes this one's costs off again.
    pub(super) fn negated(mut self) -> Self {
        match &mut self {
            Self::Priced { costs } => costs.iter_mut().for_each(|costs| *costs = Lanes::splat(0) - *costs),
            Self::Count { costs, .. } => *costs = costs.map(|cost| -cost),
            Self::Outside { cost, .. }
            | Self::Lie { cost, .. }
            | Self::Allies { cost, .. }
            | Self::Backs { cost, .. }
            | Self::Contradicts { cost, .. } => *cost = -*cost,
        }
        self
    }

    /// Whether it is about positions below this number alone.
    #[inline(always)]
    pub(super) fn is_within(&self, positions: usize) -> bool {
        match *self {
            Self::Outside { position, .. } => usize::from(position) < positions,
            Self::Lie { speaker: one, position: other, .. } | Self::Allies { one, other, .. } => {
                usize::from(one.max(other)) < positions
            }
            Self::Count { group, .. } => SeatSet::below(positions).covers(group),
            Self::Backs { voter, group, .. } => {
                SeatSet::below(positions).covers(group | SeatSet::only(voter))
            }
            Self::Contradicts { .. } | Self::Priced { .. } => true,
        }
    }

    /// `counts` is scratch space.
    pub(super) fn apply(&self, worlds: &Worlds, cast: &Cast, totals: &mut [Lanes], counts: &mut Vec<Lanes>) {
        let mask = |holds: bool| Lanes::splat(-i16::from(holds));
        match *self {
            // With two sides, a side is 0 or 1.
            Self::Outside { position, sides: allowed, cost } if cast.sides.len() == 2 => {
                let [low, high] =
                    [0_u8, 1].map(|side| Lanes::splat(if allowed.contains(side) { 0 } else { cost }));
                for (total, &side) in totals.iter_mut().zip(worlds.row(position)) {
                    *total = total.saturating_add(low + side * (high - low));
                }
            }
            Self::Outside { position, sides: allowed, cost } => {
                for side in (0..cast.sides.len() as u8).filter(|&side| !allowed.contains(side)) {
                    charge(totals, cost, worlds.row(position).iter().map(|&sides| is(sides, side)));
                }
            }
            Self::Lie { speaker, position, hostile, cost } => {
                let (both, friendly) = (worlds.row(speaker).iter().zip(worlds.row(position)), mask(!hostile));
                charge(
                    totals,
                    cost,
                    both.map(|(&speaker, &seat)| is(speaker, MAJORITY) & (is(seat, MAJORITY) ^ friendly)),
                );
            }
            Self::Allies { one, other, cost }
                if cast.sides.len() == 2 && !cast.informed_minorities.is_empty() =>
            {
                // The commonest evidence in the commonest kind of game, where a side is 0 or 1.
                let (both, cost) = (worlds.row(one).iter().zip(worlds.row(other)), Lanes::splat(cost));
                for (total, (&one, &other)) in totals.iter_mut().zip(both) {
                    *total = total.saturating_add((one & other) * cost);
                }
            }
            Self::Allies { one, other, cost } => {
                for &side in &cast.informed_minorities {
                    let both = worlds.row(one).iter().zip(worlds.row(other));
                    charge(totals, cost, both.map(|(&one, &other)| is(one, side) & is(other, side)));
                }
            }
            Self::Count { group, costs } => {
                // Only so many of the minorities fit outside the group, and inside it.
                let (size, minority) = (group.len(), cast.positions - cast.sides[usize::from(MAJORITY)].size);
                let possible = minority.saturating_sub(cast.positions - size)..=minority.min(size);
                let cost_of = |hits: usize| costs[hits.min(MOST_COUNTED)];
                let mut charged = possible.filter(|&hits| cost_of(hits) != 0).peekable();
                if charged.peek().is_some() {
                    // Those outside a large group are quicker to count.
                    let is_large = 2 * size > cast.positions;
                    count_minority(
                        worlds,
                        if is_large { SeatSet::below(cast.positions) - group } else { group },
                        counts,
                    );
                    charged.for_each(|hits| {
                        let counted = if is_large { minority - hits } else { hits } as u8;
                        charge(totals, cost_of(hits), counts.iter().map(|&count| is(count, counted)))
                    });
                }
            }
            Self::Backs { voter, group, tainted, cost } => {
                count_minority(worlds, group, counts);
                let (both, clean) = (worlds.row(voter).iter().zip(&*counts), mask(!tainted));
                charge(
                    totals,
                    cost,
                    both.map(|(&voter, &count)| !is(voter, MAJORITY) & (is(count, 0) ^ clean)),
                );
            }
            Self::Priced { ref costs } => {
                totals.iter_mut().zip(costs).for_each(|(total, &cost)| *total = total.saturating_add(cost))
            }
            Self::Contradicts { worlds: ref contradicts, cost } => {
                charge(totals, cost, contradicts.iter().copied())
            }
        }
    }
}

pub(super) fn count_minority(worlds: &Worlds, group: SeatSet, counts: &mut Vec<Lanes>) {
    counts.clear();
    counts.resize(worlds.width(), Lanes::splat(0));
    for position in group.iter() {
        for (count, &side) in counts.iter_mut().zip(worlds.row(position)) {
            *count += side.min(Lanes::splat(1));
        }
    }
}
