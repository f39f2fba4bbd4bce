//! Weighs answers and claims against each other, and finds the likely key seat.

use duskwright_engine::{Datum, Desk, Ground, SeatId, SeatSet, Speech};

use super::testimony::{Heard, Likelihood, Testimony};
use super::{VIEWS, View};
use crate::belief::{Cause, PROOF};
use crate::playbook::pooled::{Question, RANKS};
use crate::playbook::{Kinds, eighths_of_a_bit};
use crate::player::Npc;
use crate::player::personalities::Weight;

/// The most that it heeds of what one player says they learned.
const MOST_HEEDED: usize = 40;
/// The most that an answer of its own weighs, which it knows to be honest.
const OWN_ANSWER: i16 = 48;
/// What one of a minority is told of its side is true.
const BRIEFED: f64 = 0.999_999;
/// No line-up is taken for rarer than this, since a game master may have made it.
const RAREST_LINEUP: f64 = 0.03;

impl Npc {
    pub(in crate::player) fn weigh_pooled(&mut self, desk: &Desk) {
        if self.pool().order != desk.seats() {
            self.pool_mut().order = desk.seats().to_vec();
        }
        let known = self.pool().testimonies.len();
        for heard in std::mem::take(&mut self.pool_mut().unread) {
            self.read_answer(desk, heard);
        }
        let new_claims = std::mem::take(&mut self.pool_mut().new_claims);
        if new_claims.is_empty() && known == self.pool().testimonies.len() {
            return;
        }
        let mut testimonies = std::mem::take(&mut self.pool_mut().testimonies);
        for (at, testimony) in testimonies.iter_mut().enumerate() {
            let verdicts = &testimony.verdicts;
            let is_touched = verdicts.seats.iter().any(|&seat| new_claims.contains(seat));
            if at >= known || is_touched || verdicts.absent.any() && new_claims.any() {
                VIEWS.into_iter().for_each(|view| self.weigh_testimony(view, testimony));
            }
        }
        self.pool_mut().testimonies = testimonies;
        if new_claims.any() {
            VIEWS.into_iter().for_each(|view| self.weigh_census(view));
        }
    }

    fn read_answer(&mut self, desk: &Desk, heard: Heard) {
        let (playbook, book) = (self.playbook.clone(), self.book());
        let earlier = || self.pool().testimonies.iter().filter(|it| it.heard.by == heard.by);
        if heard
            .by
            .is_some_and(|by| !self.beliefs.positions().contains(by) || earlier().count() >= MOST_HEEDED)
        {
            return;
        }
        let repeats = earlier()
            .filter(|it| (&it.heard.question, &it.heard.answer) == (&heard.question, &heard.answer))
            .count();
        let Some(question) = Question::new(&book, &playbook.cast, &heard.question, &heard.answer) else {
            return;
        };
        let verdicts = question.verdicts(desk, &heard.answer);
        if !verdicts.divide() && verdicts.absent.is_empty() {
            return;
        }
        let mut reliability = book.findings.reliability(&heard.question, &heard.answer);
        if !heard.is_public && self.hides() {
            match (heard.by, &verdicts.seats[..], &heard.answer) {
                (None, &[seat], Datum::Character(name)) => {
                    let kind = playbook.cast.kind_named(name);
                    let sighted = &mut self.pool_mut().sighted;
                    sighted.retain(|sighted| sighted.0 != seat);
                    sighted.extend(kind.map(|kind| (seat, kind)));
                    if repeats > 0 {
                        return;
                    }
                }
                (None, ..) => reliability = BRIEFED,
                (Some(_), ..) => {}
            }
            if verdicts.absent.any() && heard.by.is_none_or(|by| self.suspicion(by) < 50) {
                let (question, answer) = (Box::new(heard.question.clone()), Box::new(heard.answer.clone()));
                self.pool_mut().spare = verdicts.absent & book.makeup.tokens;
                self.pool_mut().tip = heard.by.is_none().then_some(Speech::Learned { question, answer });
            }
        }
        let testimony =
            Testimony { heard, verdicts, reliability, repeats: repeats as u32, entries: Default::default() };
        self.pool_mut().testimonies.push(testimony);
    }

    fn weigh_testimony(&mut self, view: View, testimony: &mut Testimony) {
        let Testimony { heard, verdicts, reliability, repeats, entries } = testimony;
        if view == View::Table && !(heard.is_public && self.onlooker.is_some()) {
            return;
        }
        let (playbook, book) = (self.playbook.clone(), self.book());
        let likelihood =
            Likelihood::new(&book, verdicts, heard.by, *reliability, &|seat| self.claim_in(view, seat));
        let most = match heard.by {
            Some(_) => self.credit(Weight::Testimony).max(0),
            None if *reliability == BRIEFED => PROOF,
            None => OWN_ANSWER,
        };
        // One who is wrong once may well be wrong each time.
        let costs = likelihood.costs(|cost| cost.clamp(-most, most) / (1 << (*repeats).min(8)));
        // Its own words tell it nothing.
        let is_news = view == View::Table || heard.by != Some(self.seat);
        if let Some(beliefs) = self.view(view).filter(|_| is_news) {
            beliefs.price(
                &playbook,
                &mut entries[view as usize],
                heard.cause.clone(),
                book.placings.count(),
                costs,
            );
        }
        if heard.is_public && view == self.outward_view() {
            let hostile = if verdicts.seats.len() == 2 { [RANKS, 1] } else { [1, 1] };
            for (&seat, hostile) in verdicts.seats.iter().zip(hostile) {
                let ratios = &likelihood.ratios;
                let lead = eighths_of_a_bit(ratios[hostile].max(ratios[2 * hostile]) / ratios[0].max(1e-9));
                self.keep_ground(seat, lead / 2, Ground::Report);
            }
        }
    }

    /// Only so many of the majority can be of each team.
    fn weigh_census(&mut self, view: View) {
        let (playbook, book) = (self.playbook.clone(), self.book());
        let claimants = |kinds: Kinds| -> SeatSet {
            let claims =
                |&seat: &SeatId| self.claim_in(view, seat).is_some_and(|kind| kinds.contains(kind as u8));
            self.beliefs.positions().iter().filter(claims).collect()
        };
        let costs_of = |shares: &[f64]| {
            shares.iter().map(|share| eighths_of_a_bit(1.0 / share.max(RAREST_LINEUP))).collect()
        };
        let teams = book.findings.census.iter().map(|(kinds, shares)| (claimants(*kinds), shares));
        let crowded: Vec<(SeatSet, Vec<i16>)> = teams
            .filter(|(seats, shares)| shares[seats.len()] < 0.9)
            .map(|(seats, shares)| (seats, costs_of(shares)))
            .collect();
        let minorities = &book.placings.minorities;
        let cost = |world: usize| {
            crowded.iter().map(|(seats, costs)| costs[(*seats - minorities[world]).len()]).sum()
        };
        let mut entry = self.pool().census[view as usize];
        match self.view(view) {
            Some(beliefs) if crowded.is_empty() => beliefs.strike_out(&playbook, &mut entry),
            Some(beliefs) => beliefs.price(&playbook, &mut entry, Cause::Overclaimed, minorities.len(), cost),
            None => {}
        }
        self.pool_mut().census[view as usize] = entry;
    }

    /// In percent. Where the key seat of a world has died and the game goes on, any ally in play may have taken over.
    pub(super) fn key_chance(&mut self, view: View, seat: SeatId) -> i64 {
        let (Some(pooled), Some(book)) = (&mut self.pooled, &self.playbook.pool) else { return 0 };
        let beliefs = match (view, &mut self.onlooker) {
            (View::Table, Some(onlooker)) => onlooker,
            _ => &mut self.beliefs,
        };
        let (known, living) = (&mut pooled.keys[view as usize], pooled.course.living);
        // It knows whether it has taken over itself.
        let is_key = self.notes.role.is_some_and(|role| book.makeup.keys.contains(role as u8));
        let me = SeatSet::maybe((view == View::Own).then_some(self.seat)) & living;
        let candidates = if is_key && me.any() { me } else { living - me };
        let edition = Some((beliefs.edition(&self.playbook), living, candidates));
        if known.edition != edition {
            let (mut sums, mut total) = (vec![0_u64; self.playbook.cast.positions], 0);
            for (world, weight) in beliefs.live_worlds(&self.playbook) {
                let (key, weight) =
                    (SeatSet::maybe(book.placings.keys[world]) & living, u64::from(weight) << 8);
                let heirs = if key.any() { key } else { book.placings.minorities[world] & candidates };
                heirs.iter().for_each(|heir| sums[usize::from(heir)] += weight / heirs.len() as u64);
                total += weight;
            }
            known.chances =
                sums.into_iter().map(|sum| ((100 * sum + total / 2) / total.max(1)) as u8).collect();
            known.edition = edition;
        }
        known.chances.get(usize::from(seat)).copied().unwrap_or(0).into()
    }
}
