//! Turns what is said into evidence.

use duskwright_engine::{Ground, SeatId, SeatSet, Speech};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::seat::SeatHappening;

use super::Npc;
use super::listening::{Reach, against};
use super::notebook::Sighting;
use super::personalities::Weight;
use crate::belief::{Cause, Swap, Test};
use crate::playbook::{MAJORITY, Topic};

/// The `credulity` at which talk weighs as its properties say.
const USUAL_CREDULITY: i16 = 50;
/// How much else may be said after a question before it counts as dodged.
const PATIENCE: u8 = 2;

impl Npc {
    /// What talk weighs with this listener.
    #[inline]
    pub(super) fn credit(&self, weight: Weight) -> i16 {
        self.weight(weight) * (self.weight(Weight::Credulity).max(0) + USUAL_CREDULITY)
            / (2 * USUAL_CREDULITY)
    }

    pub(super) fn hear_speech(&mut self, by: SeatId, to: Option<SeatId>, speech: &Speech) {
        self.notes.talks += i64::from(!std::mem::replace(&mut self.notes.round.has_talk, true));
        if let Some(listener) = to.filter(|_| by == self.seat) {
            return self.hear_own_whisper(listener, speech);
        }
        self.notes.round.said += i64::from(by == self.seat);
        self.notes.speakers.set(by, true);
        match *speech {
            Speech::Claim { ref character } => self.hear_claim(by, character),
            Speech::Report { seat, hostile, ref character } => {
                self.hear_report(by, seat, hostile, character.as_deref())
            }
            Speech::Learned { ref question, ref answer } => self.hear_cards(by, question, answer),
            Speech::Swapped { one, other } => self.hear_swap(by, one, other),
            Speech::Accuse { seat, .. } => self.hear_accusation(by, seat),
            Speech::Announce { seat } => {
                self.notes.round.announced.set(by, true);
                self.hear_accusation(by, seat);
            }
            Speech::Defend { seat, .. } => self.hear_defence(by, seat),
            Speech::AskCharacter { seat } | Speech::AskSuspect { seat } => {
                return self.hear_question(
                    by,
                    seat,
                    to.is_some(),
                    matches!(speech, Speech::AskCharacter { .. }),
                );
            }
        }
        if !self.notes.round.awaited.is_empty() {
            self.wait_for_answers(1);
        }
    }

    fn hear_own_whisper(&mut self, listener: SeatId, speech: &Speech) {
        let askers = &mut self.notes.round.askers;
        match speech {
            Speech::Claim { .. } => askers.character.set(listener, false),
            Speech::Accuse { .. } | Speech::Announce { .. } => askers.suspect.set(listener, false),
            _ => {}
        }
        self.notes.whispers.push((listener, speech.clone()));
    }

    fn hear_question(&mut self, by: SeatId, seat: SeatId, is_private: bool, is_about_character: bool) {
        let round = &mut self.notes.round;
        round.has_questions |= seat == self.seat;
        let (questions, whose) = if is_private { (&mut round.askers, by) } else { (&mut round.asked, seat) };
        if !is_private || seat == self.seat {
            if is_about_character { &mut questions.character } else { &mut questions.suspect }
                .set(whose, true);
        }
        if !is_private && !round.was_asked.contains(seat) {
            round.was_asked.set(seat, true);
            round.awaited.push((seat, PATIENCE));
        }
    }

    /// Counts what else was said against the open questions.
    pub(super) fn wait_for_answers(&mut self, passed: u8) {
        let mut overdue = SeatSet::NONE;
        self.notes.round.awaited.retain_mut(|(seat, patience)| {
            *patience = patience.saturating_sub(passed);
            overdue.set(*seat, *patience == 0);
            *patience > 0
        });
        for seat in ((overdue & self.notes.living) - self.notes.dodgers).iter() {
            let cost = self.weight(Weight::Dodging);
            self.notes.dodgers.set(seat, true);
            self.weigh(self.reach_of(seat), against(seat, cost), Cause::Dodged { seat });
            self.keep_ground(seat, cost / 2, Ground::Conduct);
        }
    }

    /// A late answer is as good as any.
    #[inline]
    fn take_answer(&mut self, seat: SeatId) {
        self.notes.round.awaited.retain(|awaited| awaited.0 != seat);
        if self.notes.dodgers.contains(seat) {
            self.notes.dodgers.set(seat, false);
            self.withdraw(&Cause::Dodged { seat });
        }
    }

    fn withdraw(&mut self, cause: &Cause<usize>) {
        self.beliefs.withdraw(&self.playbook.cast, cause);
        self.onlooker.iter_mut().for_each(|onlooker| onlooker.withdraw(&self.playbook.cast, cause));
    }

    pub(super) fn hear_accusation(&mut self, by: SeatId, seat: SeatId) {
        if self.notes.round.asked.suspect.contains(by) {
            self.notes.round.asked.suspect.set(by, false);
            self.take_answer(by);
        }
        if by == self.seat {
            self.notes.round.accused.set(seat, true);
        }
        self.notes.page_mut(by).opposed.set(seat, true);
        if self.note_opposition(by, seat) && by != seat {
            // The first to accuse a seat puts it in danger, and those who join in do less and less.
            let cost = self.credit(Weight::AccusingAnAlly)
                >> self.notes.page(seat).now.heat.saturating_sub(1).min(7);
            if cost > 1 {
                self.weigh(
                    self.reach_of(by),
                    Test::Allies { one: by, other: seat, cost },
                    Cause::Accused { by, seat },
                );
            }
            self.react_if_meant(SeatHappening::Accused, by, seat);
        }
    }

    /// Whether it is the first time in this phase.
    #[inline]
    fn note_opposition(&mut self, by: SeatId, seat: SeatId) -> bool {
        self.notes.take_aim(by, Some(seat));
        self.notes.round.has_accusations = true;
        let accusers = &mut self.notes.page_mut(seat).now.accusers;
        std::mem::replace(accusers, *accusers | SeatSet::only(by)) != *accusers
    }

    fn hear_defence(&mut self, by: SeatId, seat: SeatId) {
        let defenders = &mut self.notes.page_mut(seat).now.defenders;
        if std::mem::replace(defenders, *defenders | SeatSet::only(by)) != *defenders && by != seat {
            let test = Test::Allies { one: by, other: seat, cost: self.credit(Weight::DefendingAnAlly) };
            self.weigh(self.reach_of(by), test, Cause::Defended { by, seat });
            self.react_if_meant(SeatHappening::Defended, by, seat);
        }
    }

    fn hold_against(&mut self, by: SeatId, weight: Weight, cause: Cause<usize>) {
        self.weigh(self.reach_of(by), against(by, self.credit(weight)), cause);
        self.keep_ground(by, self.weight(weight), Ground::Claim);
    }

    fn hear_claim(&mut self, by: SeatId, character: &str) {
        self.notes.round.asked.character.set(by, false);
        self.take_answer(by);
        let claimed = self.playbook.cast.kind_named(character);
        let earlier = std::mem::replace(&mut self.notes.page_mut(by).claim, claimed);
        self.notes.claimants.set(by, claimed.is_some());
        let Some(at) = claimed else {
            // Nobody was dealt that.
            return self.hold_against(by, Weight::Lie, Cause::Saw { seat: by });
        };
        if earlier == claimed {
            return;
        }
        let (cause, kinds) = (Cause::Claimed { seat: by, character: at }, &self.playbook.cast.kinds);
        let (side, is_special, count) = (kinds[at].side, kinds[at].is_special(), kinds[at].count);
        if let Some(earlier) = earlier.filter(|&earlier| kinds[earlier].is_special()) {
            self.hold_against(by, Weight::ChangingOnesStory, cause.clone());
            self.weigh_contest(earlier);
        }
        let (weight, sign) =
            if side == MAJORITY { (Weight::DaringAClaim, -1) } else { (Weight::Confessing, 1) };
        // To dispute a claim draws the table's eyes, which costs nothing only to one who is under attack already.
        let is_dispute = side == MAJORITY && self.notes.claimants_of(at).len() > count;
        let daring = if !is_dispute {
            1
        } else if self.notes.page(by).now.heat == 0 {
            2
        } else {
            0
        };
        if (is_special || side != MAJORITY) && daring > 0 {
            let test = Test::Outside {
                position: by,
                sides: SeatSet::only(side),
                cost: daring * self.credit(weight),
            };
            self.weigh(self.reach_of(by), test, cause);
            self.keep_ground(by, sign * self.weight(weight), Ground::Claim);
        }
        self.weigh_contest(at);
        for sighting in 0..self.notes.sightings.len() {
            self.weigh_clash(self.notes.sightings[sighting], by);
        }
    }

    /// Those who are known to have a character leave that many fewer for the others who claim it. Where there is a
    /// later day to speak on, even the honest pass for a common character.
    fn weigh_contest(&mut self, at: usize) {
        let kind = &self.playbook.cast.kinds[at];
        if kind.side != MAJORITY || !(kind.is_special() || self.playbook.is_short) || self.frozen {
            return;
        }
        let claimants = self.notes.claimants_of(at) & self.beliefs.positions();
        if !claimants.any() {
            return;
        }
        let was_contested = self.notes.contested.contains(at as u8);
        let (cause, count, cost) = (Cause::Contested { character: at }, kind.count, self.credit(Weight::Lie));
        let mut contested = SeatSet::NONE;
        for view in [Some(&mut self.beliefs), self.onlooker.as_deref_mut()].into_iter().flatten() {
            let holders = view.holders(at);
            // One who is known to have something else is no rival to the others.
            let may_have = |&seat: &SeatId| view.dealt[usize::from(seat)].several();
            let open: SeatSet = claimants.iter().filter(may_have).collect();
            let (group, room) = (open - holders, count.saturating_sub(holders.len()));
            if was_contested {
                view.withdraw(&self.playbook.cast, &cause);
            }
            if group.len() > room {
                let costs = std::array::from_fn(|liars| {
                    cost * group.len().saturating_sub(liars + room).min(4) as i16
                });
                view.add(Test::Count { group, costs }, cause.clone());
                contested |= group;
            }
        }
        self.notes.contested.set(at as u8, contested.any());
        contested.iter().for_each(|seat| self.keep_ground(seat, cost, Ground::Claim));
    }

    /// Weighs the claims anew that bear on a seat which was seen to have this kind.
    pub(super) fn weigh_sight(&mut self, seat: SeatId, kind: usize) {
        self.weigh_contest(kind);
        self.notes
            .page(seat)
            .claim
            .into_iter()
            .filter(|&claim| claim != kind)
            .for_each(|claim| self.weigh_contest(claim));
    }

    /// One of the two lies if the claim and what was seen cannot both be true.
    fn weigh_clash(&mut self, Sighting { by, seat, kind }: Sighting, claimant: SeatId) {
        let (kinds, Some(claim)) = (&self.playbook.cast.kinds, self.notes.page(claimant).claim) else {
            return;
        };
        let clashes = match claimant == seat {
            true => claim != kind && kinds[claim].is_special() && kinds[kind].side == MAJORITY,
            false => claim == kind && kinds[kind].count == 1,
        };
        if clashes && claimant != by {
            let (hostile, mut costs) = (kinds[kind].side != MAJORITY, [0; _]);
            costs[0] = self.credit(Weight::Lie);
            let group = SeatSet::only(by) | SeatSet::only(claimant);
            self.weigh(Reach::Both, Test::Count { group, costs }, Cause::Reported { by, seat, hostile });
            group.iter().for_each(|seat| self.keep_ground(seat, costs[0], Ground::Claim));
        }
    }

    fn hear_report(&mut self, by: SeatId, seat: SeatId, hostile: bool, character: Option<&str>) {
        let page = self.notes.page_mut(by);
        let reported = if hostile { &mut page.exposed } else { &mut page.cleared };
        let is_new = std::mem::replace(reported, *reported | SeatSet::only(seat)) != *reported;
        if hostile {
            self.notes.page_mut(seat).exposers.set(by, true);
        } else {
            self.notes.vouched_for.set(seat, true);
        }
        if hostile && self.notes.living.contains(seat) {
            self.note_opposition(by, seat);
        }
        if !is_new {
            return;
        }
        // Anyone can say it. It counts for more from one who has a way to know.
        let (page, cast) = (self.notes.page(by), &self.playbook.cast);
        let has_means = page.examined.contains(seat) || page.claim.is_some_and(|kind| cast.kinds[kind].acts);
        let (kind, cost) = (
            character.and_then(|name| cast.kind_named(name)),
            self.credit(Weight::Lie) / if has_means { 1 } else { 2 },
        );
        let (cause, reach) = (Cause::Reported { by, seat, hostile }, self.reach_of(by));
        self.weigh(reach, Test::Lie { speaker: by, position: seat, hostile, cost }, cause.clone());
        self.keep_ground(
            if seat == self.seat && hostile { by } else { seat },
            if hostile { cost } else { -cost },
            Ground::Report,
        );
        if let Some(kind) = kind {
            let sighting = Sighting { by, seat, kind };
            self.notes.sightings.push(sighting);
            self.notes.claimants.iter().for_each(|claimant| self.weigh_clash(sighting, claimant));
            let dealt = self.beliefs.dealt.get(usize::from(seat));
            if !hostile && by != self.seat && dealt.is_some_and(|kinds| !kinds.contains(kind as u8)) {
                self.weigh(Reach::Own, against(by, cost), cause.clone());
                self.keep_ground(by, cost, Ground::Report);
            }
        }
        if hostile {
            self.weigh(
                reach,
                Test::Allies { one: by, other: seat, cost: self.weight(Weight::ExposingAnAlly) },
                cause,
            );
            self.react_if_meant(SeatHappening::Accused, by, seat);
        }
    }

    /// The swap that a seat would have made, by the character that it claims.
    pub(super) fn swap_claimed_by(&self, seat: SeatId) -> Option<&Topic> {
        let claim = self.notes.page(seat).claim;
        let fits = |topic: &&Topic| {
            topic.intent == Some(Intent::Swap) && claim.is_none_or(|kind| topic.choosers.contains(kind as u8))
        };
        self.playbook.topics.iter().find(fits)
    }

    fn hear_swap(&mut self, by: SeatId, one: SeatId, other: SeatId) {
        self.notes.has_told_swap |= by == self.seat;
        let Some(topic) = self.swap_claimed_by(by).filter(|_| !self.frozen) else { return };
        let swap = Swap { one, other, claimed_by: Some(by), lateness: topic.lateness };
        self.onlooker.iter_mut().for_each(|onlooker| onlooker.swap(swap));
        if by != self.seat {
            self.beliefs.swap(swap);
        }
    }
}
