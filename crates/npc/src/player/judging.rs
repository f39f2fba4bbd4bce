//! What an NPC makes of a seat, and of its own place at the table.

use duskwright_engine::{SeatId, SeatSet};

use super::Npc;
use crate::playbook::{Kind, MAJORITY};

/// The suspicion of a seat that joined late, and so is in no world.
const STRANGER: u8 = 30;
/// A seat below this suspicion is taken for an ally.
const ALLY: i64 = 10;

impl Npc {
    /// Whether it plays for a minority, as far as it can tell.
    #[inline]
    pub(super) fn hides(&mut self) -> bool {
        match self.beliefs.has_changes() {
            _ if self.notes.is_outsider => true,
            true => self
                .beliefs
                .chance_of_side(&self.playbook, self.seat, MAJORITY)
                .is_some_and(|chance| chance < 500),
            false => self.own_kind().is_some_and(|kind| kind.side != MAJORITY),
        }
    }

    pub(super) fn likeliest_side(&mut self) -> u8 {
        if !self.beliefs.has_changes() {
            return self.own_kind().map_or(MAJORITY, |kind| kind.side);
        }
        let sides = (0..self.playbook.cast.sides.len() as u8).rev();
        sides
            .max_by_key(|&side| self.beliefs.chance_of_side(&self.playbook, self.seat, side))
            .unwrap_or(MAJORITY)
    }

    /// From 0 to 100: how likely the seat is an enemy.
    #[inline(always)]
    pub(super) fn suspicion(&mut self, seat: SeatId) -> i64 {
        match () {
            () if seat == self.seat || self.notes.partners.any() && self.notes.partners.contains(seat) => 0,
            () if self.notes.is_outsider => 100,
            () => self.beliefs.enmity(&self.playbook, seat).unwrap_or(STRANGER).into(),
        }
    }

    /// From 0 to 100: how suspect the seat is to someone who knows only what is public.
    #[inline(always)]
    pub(super) fn reputation(&mut self, seat: SeatId) -> i64 {
        match &mut self.onlooker {
            Some(onlooker) => onlooker.enmity(&self.playbook, seat).unwrap_or(STRANGER).into(),
            None => self.suspicion(seat),
        }
    }

    #[inline]
    pub(super) fn others(&self) -> SeatSet {
        self.notes.living - SeatSet::only(self.seat)
    }

    pub(super) fn average(&mut self, of: impl Fn(&mut Self, SeatId) -> i64) -> i64 {
        let (sum, count) =
            self.others().iter().fold((0, 0), |(sum, count), seat| (sum + of(self, seat), count + 1));
        sum / count.max(1)
    }

    pub(super) fn is_watched(&mut self) -> bool {
        (self.notes.speakers - SeatSet::only(self.seat)).iter().any(|speaker| self.suspicion(speaker) > 50)
    }

    /// How many more enemies than allies are in play.
    pub(super) fn margin(&mut self) -> i64 {
        (self.notes.living.iter().map(|seat| 2 * self.suspicion(seat) - 100).sum::<i64>() + 50)
            .div_euclid(100)
    }

    pub(super) fn count_allies(&mut self, seats: SeatSet) -> i64 {
        (seats & self.others()).iter().filter(|&seat| self.suspicion(seat) < ALLY).count() as i64
    }

    pub(super) fn allies_on(&mut self, seat: SeatId) -> i64 {
        let now = &self.notes.page(seat).now;
        if now.heat == 0 && now.votes == 0 {
            return 0;
        }
        self.count_allies(self.notes.who(|page| page.now.target() == Some(seat)))
    }

    #[inline]
    pub(super) fn claimed_by(&self, seat: SeatId) -> Option<&Kind> {
        self.notes.page(seat).claim.map(|kind| &self.playbook.cast.kinds[kind])
    }

    /// The kind that the seat is known to have, or else claims.
    pub(super) fn taken_for(&self, seat: SeatId) -> Option<usize> {
        let known = self.beliefs.dealt.get(usize::from(seat)).filter(|kinds| !kinds.several());
        known.and_then(|kinds| kinds.iter().next()).map(usize::from).or(self.notes.page(seat).claim)
    }

    /// The others who claim this NPC's own character, if there cannot be that many.
    pub(super) fn rivals(&self) -> SeatSet {
        let (Some(role), Some(kind)) = (self.notes.role, self.own_kind().filter(|kind| kind.is_special()))
        else {
            return SeatSet::NONE;
        };
        let claimants = self.notes.claimants_of(role) - SeatSet::only(self.seat);
        if claimants.any() && claimants.len() >= kind.count {
            claimants & self.notes.living
        } else {
            SeatSet::NONE
        }
    }

    /// How many characters that protect are not known to be out of play.
    pub(super) fn shields(&self) -> i64 {
        let (kinds, dead) = (&self.playbook.cast.kinds, self.beliefs.positions() - self.notes.living);
        let gone =
            dead.iter().filter(|&seat| self.taken_for(seat).is_some_and(|kind| kinds[kind].protects)).count();
        kinds.iter().filter(|kind| kind.protects).map(|kind| kind.count).sum::<usize>().saturating_sub(gone)
            as i64
    }

    /// From 0 to 100: how much a minority has to gain from being rid of the seat.
    pub(super) fn threat(&mut self, seat: SeatId) -> i64 {
        let by_character = match self.taken_for(seat).map(|kind| &self.playbook.cast.kinds[kind]) {
            Some(kind) if kind.is_hunted => 80,
            Some(kind) if kind.inspects => 60,
            Some(kind) if kind.protects => 45,
            Some(kind) if kind.is_special() => 30,
            _ => 0,
        };
        // Someone who keeps picking out this NPC's side seems to know something.
        let (opposed, insight) = (self.notes.page(seat).opposed, i64::from(self.notes.page(seat).insight));
        let hits: i64 = opposed.iter().map(|target| if self.suspicion(target) < ALLY { 6 } else { -3 }).sum();
        let is_vouched_for = self.notes.vouched_for.contains(seat);
        (10 + by_character + (hits + 2 * insight).clamp(-10, 30) + 10 * i64::from(is_vouched_for))
            .clamp(0, 100)
    }
}
