//! From the evidence to a weight for each world, and from those to chances.

use std::sync::Arc;

use duskwright_engine::{Rng, SeatId, SeatSet};
use wide::i32x8;

use super::evidence::{charge, count_minority, is};
use super::worlds::{self, LANES, Lanes, MOST_SHARED};
use super::{Beliefs, Test, Worlds};
use crate::Playbook;
use crate::playbook::MAJORITY;

/// An NPC who knows enough to leave this few worlds lists its own, and does not share the table of all.
const FEW_WORLDS: usize = 32;
/// For a world whose swaps do not explain a side that was seen. A swap that nobody told of still might.
const UNEXPLAINED: i16 = 24;

/// 8192 · 2^(-cost/8), straight between whole bits, and 0 from 14 bits on. The floats only shift bits, exactly and
/// in a way that is vectorised.
#[inline]
fn weight(cost: i16) -> i16 {
    const ROUNDING: f32 = (1 << 23) as f32;
    let bits = ((127_i32 + 13) << 23).wrapping_sub(i32::from(cost) << 20);
    (f32::from_bits(bits as u32) + ROUNDING).to_bits() as i16
}

/// The weights of the worlds where `holds`, added up.
#[inline]
fn sum(weights: &[Lanes], holds: impl Iterator<Item = Lanes>) -> u32 {
    let negated =
        weights.iter().zip(holds).fold(i32x8::splat(0), |sum, (weight, holds)| sum + weight.dot(holds));
    negated.reduce_add().unsigned_abs()
}

/// Four at a time, since the steps of a loop would cost as much as the sums.
#[inline]
fn sum_of_products(weights: &[Lanes], row: &[Lanes]) -> u32 {
    let add = |sum: i32x8, weights: &[Lanes], row: &[Lanes]| {
        weights.iter().zip(row).fold(sum, |sum, (weight, &side)| sum + weight.dot(side))
    };
    let ((weights, last_weights), (row, last_sides)) = (weights.as_chunks::<4>(), row.as_chunks::<4>());
    let most = weights.iter().zip(row).fold(i32x8::splat(0), |sum, (weights, row)| add(sum, weights, row));
    add(most, last_weights, last_sides).reduce_add().unsigned_abs()
}

impl Beliefs {
    fn shared_or_own_worlds(&self, playbook: &Playbook) -> Arc<Worlds> {
        let allowed: Vec<SeatSet> = self.dealt.iter().map(|&kinds| playbook.cast.sides_of(kinds)).collect();
        let is_honest =
            allowed[..playbook.cast.players].get(usize::from(self.me)) == Some(&SeatSet::only(MAJORITY));
        let shared = playbook
            .worlds
            .table(is_honest.then_some(self.me))
            .filter(|_| playbook.pool.is_some() || worlds::ways(&playbook.cast, &allowed) > FEW_WORLDS);
        let own = || Arc::new(Worlds::allowed(&playbook.cast, &allowed, &mut Rng::stream(0, self.me.into())));
        shared.cloned().unwrap_or_else(own)
    }

    /// Leaves out the worlds that have been ruled out by sight, which saves most of the work late in a game.
    #[inline(never)]
    fn shed(&mut self, playbook: &Playbook, worlds: &mut Arc<Worlds>) {
        let Some(fitting) = playbook.worlds.fitting(&playbook.cast, self.cleared, self.exposed) else {
            return;
        };
        let (misfits, mut kept) = (&mut self.counts, 0);
        misfits.clear();
        misfits.resize(worlds.width(), Lanes::splat(0));
        for position in std::mem::take(&mut self.settled).iter() {
            let side = Lanes::splat(self.exposed.contains(position).into());
            misfits.iter_mut().zip(worlds.row(position)).for_each(|(misfit, &sides)| *misfit |= sides ^ side);
        }
        let mut costs = [0_i16; MOST_SHARED + 2 * LANES];
        for (old, misfits) in self.costs.iter().zip(&*misfits) {
            for (cost, misfit) in old.to_array().into_iter().zip(misfits.to_array()) {
                costs[kept] = cost;
                kept += usize::from(misfit == 0);
            }
        }
        let last = costs[fitting.count() - 1];
        costs[fitting.count()..][..LANES].fill(last);
        self.costs.clear();
        self.costs
            .extend(costs.as_chunks::<LANES>().0[..fitting.width()].iter().copied().map(Lanes::from_array));
        *worlds = Arc::new(fitting);
    }

    #[inline(never)]
    fn make_worlds(&mut self, playbook: &Playbook) -> Arc<Worlds> {
        let fitting = playbook.worlds.fitting(&playbook.cast, self.cleared, self.exposed);
        let worlds = fitting.map_or_else(|| self.shared_or_own_worlds(playbook), Arc::new);
        self.settled = SeatSet::NONE;
        let is_of_majority = usize::from(self.me) >= self.dealt.len()
            || worlds.row(self.me).iter().all(|&sides| sides == Lanes::splat(MAJORITY.into()));
        self.is_onlooker_alike =
            playbook.cast.sides.len() == 2 && playbook.cast.martyrs.is_none() && is_of_majority;
        (self.weighed, self.present) = (0, None);
        self.costs.clear();
        self.costs.resize(worlds.width(), Lanes::splat(0));
        self.strain.clear();
        for (.., place) in &mut self.inquiries {
            if let Some(place) = place.take() {
                self.evidence[place].0 = Test::VOID;
            }
        }
        worlds
    }

    #[inline]
    pub(super) fn update(&mut self, playbook: &Playbook) {
        if self.is_stale {
            self.weigh(playbook);
        }
    }

    #[inline(never)]
    fn weigh(&mut self, playbook: &Playbook) {
        let mut worlds = self.worlds.take().unwrap_or_else(|| self.make_worlds(playbook));
        // Answers and changes are kept world by world.
        if self.settled.any() && self.inquiries.is_empty() && !self.has_changes() {
            self.shed(playbook, &mut worlds);
        }
        if worlds.count() > 1 {
            for (test, _) in &self.evidence[self.weighed..] {
                // It would only add to worlds that are ruled out already.
                let is_moot = matches!(*test, Test::Allies { one, other, .. } if self.cleared.contains(one) || self.cleared.contains(other));
                if !is_moot {
                    test.apply(&worlds, &playbook.cast, &mut self.costs, &mut self.counts);
                }
            }
        }
        if self.present.is_none() && self.has_changes() {
            self.present = Some(self.after_changes(&worlds));
        }
        let least =
            self.costs.iter().fold(Lanes::splat(i16::MAX), |least, &costs| least.min(costs)).reduce_min();
        self.weights.resize(self.costs.len(), Lanes::splat(0));
        for (costs, weights) in self.costs.iter_mut().zip(&mut self.weights) {
            *costs = costs.saturating_sub(Lanes::splat(least));
            *weights = Lanes::from_array(costs.min(Lanes::splat(127)).to_array().map(weight));
        }
        if let Some(last) = self.weights.last_mut() {
            last.as_mut_array()[(worlds.count() - 1) % LANES + 1..].fill(0);
        }
        self.total = sum(&self.weights, std::iter::repeat(Lanes::splat(-1)));
        self.enmity.fill(None);
        self.edition = self.edition.wrapping_add(1);
        (self.worlds, self.weighed, self.is_stale) = (Some(worlds), self.evidence.len(), false);
    }

    #[inline(never)]
    fn after_changes(&mut self, dealt: &Worlds) -> Worlds {
        let mut present = dealt.clone();
        for swap in &self.swaps {
            let is_honest =
                |at: usize| swap.claimed_by.map_or(Lanes::splat(-1), |by| is(dealt.row(by)[at], MAJORITY));
            present.swap(swap.one, swap.other, (0..dealt.width()).map(is_honest));
        }
        let mut strain = vec![Lanes::splat(0); dealt.width()];
        for &(seat, side) in &self.changed {
            charge(&mut strain, UNEXPLAINED, present.row(seat).iter().map(|&sides| !is(sides, side)));
            present.fix(seat, side);
        }
        self.strain.resize(dealt.width(), Lanes::splat(0));
        for ((costs, before), now) in self.costs.iter_mut().zip(&self.strain).zip(&strain) {
            *costs = costs.saturating_add(*now - *before);
        }
        self.strain = strain;
        present
    }

    /// `update` must have run.
    pub(super) fn present(&self) -> &Worlds {
        self.present.as_ref().or(self.worlds.as_deref()).expect("the worlds are made by `update`")
    }

    /// In thousandths.
    #[inline]
    fn chance(&self, holds: impl Iterator<Item = Lanes>) -> u16 {
        self.share(sum(&self.weights, holds))
    }

    #[inline]
    fn share(&self, weight: u32) -> u16 {
        (u64::from(weight) * 1000 / u64::from(self.total)) as u16
    }

    /// The chance in percent that the seat is now on a side that this NPC, or else the majority, would harm.
    #[inline(always)]
    pub fn enmity(&mut self, playbook: &Playbook, seat: SeatId) -> Option<u8> {
        match self.enmity.get(usize::from(seat))? {
            Some(known) if !self.is_stale => Some(*known),
            _ => Some(self.work_out_enmity(playbook, seat)),
        }
    }

    #[inline(never)]
    fn work_out_enmity(&mut self, playbook: &Playbook, seat: SeatId) -> u8 {
        self.update(playbook);
        let harmless = match &self.worlds {
            // A side is then 0 or 1, and so a mask as it is.
            Some(worlds) if self.is_onlooker_alike && self.present.is_none() => {
                self.share(self.total - sum_of_products(&self.weights, worlds.row(seat)))
            }
            _ => self.chance_of_being_harmless(playbook, seat),
        };
        *self.enmity[usize::from(seat)].insert(((1004 - harmless) / 10) as u8)
    }

    #[inline(never)]
    fn chance_of_being_harmless(&self, playbook: &Playbook, seat: SeatId) -> u16 {
        let (present, has_seat) = (self.present(), usize::from(self.me) < self.dealt.len());
        let theirs = present.row(seat).iter();
        let own = |at: usize| if has_seat { present.row(self.me)[at] } else { Lanes::splat(MAJORITY.into()) };
        match playbook.cast.martyrs {
            Some(martyrs) => {
                self.chance(theirs.enumerate().map(|(at, &it)| it.simd_eq(own(at)) | is(it, martyrs)))
            }
            None if has_seat => {
                self.chance(theirs.zip(present.row(self.me)).map(|(it, &own)| it.simd_eq(own)))
            }
            None => self.chance(theirs.map(|&it| is(it, MAJORITY))),
        }
    }

    /// The chance in thousandths that the seat is now on this side.
    pub fn chance_of_side(&mut self, playbook: &Playbook, seat: SeatId, side: u8) -> Option<u16> {
        self.update(playbook);
        self.positions()
            .contains(seat)
            .then(|| self.chance(self.present().row(seat).iter().map(|&it| is(it, side))))
    }

    /// The chance in thousandths that the group holds a member of a minority.
    pub fn taint(&mut self, playbook: &Playbook, group: SeatSet) -> u16 {
        self.update(playbook);
        let mut counts = std::mem::take(&mut self.counts);
        count_minority(self.present(), group & self.positions(), &mut counts);
        let chance = self.chance(counts.iter().map(|&count| !is(count, 0)));
        self.counts = counts;
        chance
    }
}
