//! One NPC's beliefs: a weight for each possible world. All of it is in integers, so that every
//! platform believes the same.

mod evidence;
mod inquiry;
mod worlds;

pub use evidence::Cause;
pub(crate) use evidence::{Costs, MOST_COUNTED, PROOF, Test};
pub(crate) use worlds::Worlds;

use std::sync::Arc;

use duskwright_engine::{Datum, Inquiry, Rng, SeatId, SeatSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Playbook;
use crate::playbook::{Cast, Kinds, MAJORITY};

/// By cost: 8192 · 2^(-cost/8), down to 0.
const WEIGHTS: [u16; 128] = {
    let (first_bit, mut weights, mut cost) = ([8192, 7512, 6889, 6317, 5793, 5312, 4871, 4467], [0; 128], 0);
    while cost < weights.len() {
        weights[cost] = first_bit[cost % 8] >> (cost / 8);
        cost += 1;
    }
    weights
};
/// An NPC who knows enough to leave this few worlds lists its own, and does not share the table of all.
const FEW_WORLDS: usize = 32;

/// A piece of evidence, and how much it raises the odds that a seat is an enemy, in eighths of a bit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Clue {
    pub cause: Cause,
    pub weight: i32,
}

/// An exchange of two positions' characters. If someone only claims it, it happened where they are honest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swap {
    pub one: SeatId,
    pub other: SeatId,
    pub claimed_by: Option<SeatId>,
    pub lateness: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Beliefs {
    me: SeatId,
    /// What each position can have been dealt.
    pub dealt: Vec<Kinds>,
    /// The sides that positions were seen to have now, against the deal.
    changed: Vec<(SeatId, u8)>,
    swaps: Vec<Swap>,
    /// Names are positions in the cast's kinds and in `notices`.
    evidence: Vec<(Test, Cause<usize>)>,
    notices: Vec<String>,
    /// With the place of their evidence, once the rules have been asked.
    inquiries: Vec<(Inquiry, Datum, usize, Option<usize>)>,

    /// `None` until they are needed, and when they must be made anew.
    worlds: Option<Arc<Worlds>>,
    /// The same after the swaps and changes.
    present: Option<Worlds>,
    costs: Vec<i16>,
    /// How much of the evidence is in `costs`.
    weighed: usize,
    weights: Vec<u16>,
    total: u32,
    /// In thousandths, where worked out since the weights changed.
    enmity: Vec<Option<u16>>,
    is_stale: bool,
    counts: Vec<u8>,
}

impl Beliefs {
    pub fn new(cast: &Cast, me: SeatId) -> Self {
        Self {
            me,
            dealt: vec![cast.all_kinds(); cast.positions],
            changed: Vec::new(),
            swaps: Vec::new(),
            evidence: Vec::with_capacity(64),
            notices: Vec::new(),
            inquiries: Vec::new(),
            worlds: None,
            present: None,
            costs: Vec::new(),
            weighed: 0,
            weights: Vec::new(),
            total: 1,
            enmity: vec![None; cast.positions],
            is_stale: true,
            counts: Vec::new(),
        }
    }

    /// Seats that joined later have no place in any world.
    pub fn positions(&self) -> SeatSet {
        SeatSet::below(self.dealt.len())
    }

    pub fn add(&mut self, test: Test, cause: Cause<usize>) {
        if self.positions().covers(test.positions())
            && self.worlds.as_ref().is_none_or(|worlds| worlds.count() > 1)
        {
            self.evidence.push((test, cause));
            self.is_stale = true;
        }
    }

    pub fn notice_number(&mut self, name: &str) -> usize {
        self.notices.iter().position(|known| known == name).unwrap_or_else(|| {
            self.notices.push(name.to_owned());
            self.notices.len() - 1
        })
    }

    /// Where the character that a seat has now was dealt, by this NPC's own swaps.
    pub fn origin(&self, seat: SeatId) -> SeatId {
        self.swaps.iter().rev().filter(|swap| swap.claimed_by.is_none()).fold(seat, |seat, swap| match seat {
            _ if seat == swap.one => swap.other,
            _ if seat == swap.other => swap.one,
            _ => seat,
        })
    }

    /// The seat has one of these kinds now. If it cannot have been dealt one, it has changed.
    pub fn narrow(&mut self, cast: &Cast, seat: SeatId, kinds: Kinds, cause: Cause<usize>) {
        let (position, sides) = (self.origin(seat), cast.sides_of(kinds));
        match self.dealt.get(usize::from(position)) {
            Some(&dealt) if (dealt & kinds).any() => self.narrow_deal(cast, position, kinds, cause),
            _ => sides.iter().filter(|_| !sides.several()).for_each(|side| self.change(seat, side)),
        }
    }

    /// The position was dealt one of these kinds.
    pub fn narrow_deal(&mut self, cast: &Cast, position: SeatId, kinds: Kinds, cause: Cause<usize>) {
        let Some(dealt) = self.dealt.get_mut(usize::from(position)).filter(|dealt| (**dealt & kinds).any())
        else {
            return;
        };
        let before = std::mem::replace(dealt, *dealt & kinds);
        let sides = cast.sides_of(before & kinds);
        if sides != cast.sides_of(before) {
            self.worlds.take_if(|worlds| worlds.is_sample || worlds.count() == 1);
            self.add(Test::Outside { position, sides, cost: PROOF }, cause);
        }
    }

    pub fn change(&mut self, seat: SeatId, side: u8) {
        if self.positions().contains(seat) && !self.changed.contains(&(seat, side)) {
            self.changed.retain(|changed| changed.0 != seat);
            self.changed.push((seat, side));
            (self.present, self.is_stale) = (None, true);
        }
    }

    pub fn swap(&mut self, swap: Swap) {
        if [swap.one, swap.other]
            .into_iter()
            .chain(swap.claimed_by)
            .all(|seat| self.positions().contains(seat))
        {
            self.swaps.retain(|other| other.claimed_by.is_none() || other.claimed_by != swap.claimed_by);
            self.swaps.insert(self.swaps.partition_point(|other| other.lateness <= swap.lateness), swap);
            (self.present, self.is_stale) = (None, true);
        }
    }

    pub fn own_swap(&self) -> Option<Swap> {
        self.swaps.iter().copied().find(|swap| swap.claimed_by.is_none())
    }

    fn make_worlds(&mut self, playbook: &Playbook) -> Arc<Worlds> {
        let allowed: Vec<SeatSet> = self.dealt.iter().map(|&kinds| playbook.cast.sides_of(kinds)).collect();
        let shared = playbook.worlds.clone().filter(|_| worlds::ways(&playbook.cast, &allowed) > FEW_WORLDS);
        let mut rng = Rng::stream(self.evidence.len() as u64, self.me.into());
        let worlds = shared.unwrap_or_else(|| Arc::new(Worlds::allowed(&playbook.cast, &allowed, &mut rng)));
        (self.costs, self.weighed, self.present, self.is_stale) = (vec![0; worlds.count()], 0, None, true);
        for (.., place) in &mut self.inquiries {
            if let Some(place) = place.take() {
                self.evidence[place].0 = Test::Contradicts { worlds: Vec::new(), cost: 0 };
            }
        }
        self.worlds.insert(worlds).clone()
    }

    fn worlds(&mut self, playbook: &Playbook) -> Arc<Worlds> {
        self.worlds.clone().unwrap_or_else(|| self.make_worlds(playbook))
    }

    #[inline]
    fn update(&mut self, playbook: &Playbook) {
        if self.is_stale || self.worlds.is_none() {
            self.weigh(playbook);
        }
    }

    fn weigh(&mut self, playbook: &Playbook) {
        let (worlds, cast) = (self.worlds(playbook), &playbook.cast);
        for (test, _) in &self.evidence[self.weighed..] {
            test.apply(
                &worlds,
                cast.informed_minorities(),
                cast.sides.len(),
                &mut self.costs,
                &mut self.counts,
            );
        }
        let least = self.costs.iter().copied().min().unwrap_or(0);
        self.weights.clear();
        self.weights.extend(self.costs.iter_mut().map(|cost| {
            *cost = cost.saturating_sub(least);
            WEIGHTS[(*cost as usize).min(WEIGHTS.len() - 1)]
        }));
        self.total = self.weights.iter().map(|&weight| u32::from(weight)).sum();
        if self.present.is_none() && !(self.swaps.is_empty() && self.changed.is_empty()) {
            self.present = Some(self.after_changes(&worlds));
        }
        self.enmity.fill(None);
        (self.weighed, self.is_stale) = (self.evidence.len(), false);
    }

    fn after_changes(&self, dealt: &Worlds) -> Worlds {
        let mut present = dealt.clone();
        for swap in &self.swaps {
            let is_honest =
                |world: usize| swap.claimed_by.is_none_or(|speaker| dealt.row(speaker)[world] == MAJORITY);
            present.swap(swap.one.into(), swap.other.into(), (0..dealt.count()).map(is_honest));
        }
        self.changed.iter().for_each(|&(seat, side)| present.fix(seat.into(), side));
        present
    }

    /// `update` must have run.
    fn present(&self) -> &Worlds {
        self.present.as_ref().or(self.worlds.as_deref()).expect("the worlds are made by `update`")
    }

    /// In thousandths.
    #[inline]
    fn chance(&self, holds: impl Iterator<Item = bool>) -> u16 {
        let weighted = self
            .weights
            .iter()
            .zip(holds)
            .map(|(&weight, holds)| u32::from(weight & u16::from(holds).wrapping_neg()));
        (u64::from(weighted.fold(0, u32::wrapping_add)) * 1000 / u64::from(self.total)) as u16
    }

    /// The chance in thousandths that the seat is now on another side than this NPC.
    #[inline]
    pub fn enmity(&mut self, playbook: &Playbook, seat: SeatId) -> Option<u16> {
        self.update(playbook);
        self.enmity.get(usize::from(seat))?.or_else(|| Some(self.work_out_enmity(seat)))
    }

    fn work_out_enmity(&mut self, seat: SeatId) -> u16 {
        let present = self.present();
        let chance = match self.positions().contains(self.me) {
            true => self.chance(
                present.row(seat).iter().zip(present.row(self.me)).map(|(theirs, own)| theirs != own),
            ),
            false => self.chance(present.row(seat).iter().map(|&theirs| theirs != MAJORITY)),
        };
        *self.enmity[usize::from(seat)].insert(chance)
    }

    /// The chance in thousandths that the seat is now on this side.
    pub fn chance_of_side(&mut self, playbook: &Playbook, seat: SeatId, side: u8) -> Option<u16> {
        self.update(playbook);
        self.positions()
            .contains(seat)
            .then(|| self.chance(self.present().row(seat).iter().map(|&is| is == side)))
    }

    /// The chance in thousandths that the group holds a member of a minority.
    pub fn taint(&mut self, playbook: &Playbook, group: SeatSet) -> u16 {
        self.update(playbook);
        let mut counts = std::mem::take(&mut self.counts);
        evidence::count_minority(self.present(), group & self.positions(), &mut counts);
        let chance = self.chance(counts.iter().map(|&count| count > 0));
        self.counts = counts;
        chance
    }

    pub fn has_changes(&self) -> bool {
        !(self.swaps.is_empty() && self.changed.is_empty())
    }

    /// What bears on whether the seat is of a minority, the weightiest first.
    pub fn clues(&mut self, playbook: &Playbook, seat: SeatId) -> Vec<Clue> {
        self.update(playbook);
        if !self.positions().contains(seat) {
            return Vec::new();
        }
        let (worlds, cast) = (self.worlds(playbook), &playbook.cast);
        // The cheapest world in which the seat is of the majority, against the cheapest in which it is not.
        let lead = |costs: &mut dyn Iterator<Item = i32>| {
            let mut least = [i32::from(PROOF); 2];
            for (cost, &side) in costs.zip(self.present().row(seat)) {
                least[usize::from(side != MAJORITY)] = cost.min(least[usize::from(side != MAJORITY)]);
            }
            least[0] - least[1]
        };
        let with_all = lead(&mut self.costs.iter().map(|&cost| i32::from(cost)));
        let clue = |(test, cause): &(Test, Cause<usize>)| {
            let mut own = vec![0; worlds.count()];
            test.apply(&worlds, cast.informed_minorities(), cast.sides.len(), &mut own, &mut Vec::new());
            let without =
                lead(&mut self.costs.iter().zip(own).map(|(&cost, own)| i32::from(cost) - i32::from(own)));
            // Where the worlds were made to fit what was seen, leaving it out changes nothing.
            let weight = match test {
                Test::Outside { position, cost: PROOF, .. } if *position == self.origin(seat) => with_all,
                _ => with_all - without,
            };
            let cause =
                cause.clone().with_names(|at| self.notices[at].clone(), |at| cast.kinds[at].name.clone());
            Clue { cause, weight }
        };
        let mut clues: Vec<Clue> = self.evidence.iter().map(clue).filter(|clue| clue.weight != 0).collect();
        clues.retain(|clue| clue.cause != Cause::Saw { seat: self.me });
        clues.sort_by_key(|clue| -clue.weight.abs());
        clues
    }
}
