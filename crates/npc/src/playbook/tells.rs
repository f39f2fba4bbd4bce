//! Inspections that answer with a label or a plain notice, whose meaning only trials can show.

use std::collections::BTreeMap;

use duskwright_engine::{Desk, SeatId, SeatSet};

use super::statistics::eighths_of_a_bit;
use crate::fact::{Key, Notice};

/// Picks of the majority, and of a minority, below which nothing is concluded.
const FEW: f64 = 15.0;

/// The sign that a notice gives of a seat that was just picked, if it can be one.
pub(crate) fn sign_in(notice: &Notice, seat: SeatId) -> Option<Key> {
    (notice.inquiry.is_none() && SeatSet::only(seat).covers(notice.about)).then_some(notice.variant)
}

pub(crate) fn signs_on(desk: &mut Desk, seat: SeatId) -> impl Iterator<Item = Key> + use<> {
    desk.labels(seat)
        .into_iter()
        .map(|label| label.fields.values().fold(Key::of(&label.name).and(0), Key::value))
}

/// A sign that follows a pick far more often for one side than for the others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tell {
    sign: Key,
    /// What it costs that the seat is of the majority, against that it is not: without the sign, and with it.
    costs: [i16; 2],
}

impl Tell {
    pub fn against_majority(self, signs: &[Key]) -> i16 {
        self.costs[usize::from(signs.contains(&self.sign))]
    }
}

/// The counts are of picks of the majority, and of a minority.
#[derive(Default)]
pub(super) struct Survey {
    picks: [f64; 2],
    signs: BTreeMap<Key, [f64; 2]>,
}

impl Survey {
    pub fn add(&mut self, signs: &[Key], is_minority: bool) {
        self.picks[usize::from(is_minority)] += 1.0;
        signs.iter().for_each(|&sign| self.signs.entry(sign).or_default()[usize::from(is_minority)] += 1.0);
    }

    pub fn conclude(&self) -> Option<Tell> {
        let shares = |seen: &[f64; 2]| [0, 1].map(|side| (seen[side] + 0.2) / (self.picks[side] + 0.4));
        let lead = |[majority, minority]: [f64; 2]| (majority - minority).abs();
        let signs = self.signs.iter().map(|(&sign, seen)| (sign, shares(seen)));
        let (sign, [majority, minority]) =
            signs.max_by(|one, other| lead(one.1).total_cmp(&lead(other.1)))?;
        let costs = [(1.0 - minority) / (1.0 - majority), minority / majority].map(eighths_of_a_bit);
        let is_telling = self.picks.iter().all(|&picks| picks >= FEW) && lead([majority, minority]) > 0.55;
        is_telling.then_some(Tell { sign, costs })
    }
}
