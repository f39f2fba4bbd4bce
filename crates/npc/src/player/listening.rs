//! Turns what an NPC hears into evidence. The costs are in eighths of a bit, and hold for any mode.

use duskwright_engine::{Ground, SeatId, SeatSet, Speech};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::seat::SeatHappening;

use super::{Npc, Task, USUAL_CREDULITY};
use crate::belief::{Cause, Swap, Test};
use crate::fact::{Choice, Fact, Key, Notice};
use crate::playbook::{Kinds, MAJORITY, Topic, death_variant};

/// The majority seldom lies.
const LIE: i16 = 44;
/// Allies who know each other seldom harm, expose or accuse each other, and rather trust and defend.
const HARMING_AN_ALLY: i16 = 10;
const EXPOSING_AN_ALLY: i16 = 16;
const ACCUSING_AN_ALLY: i16 = 5;
const FAVOURING_AN_ALLY: i16 = -5;
/// To claim a special character invites the true one to object, and few liars dare.
const DARING_A_CLAIM: i16 = 10;
/// Only one whose card has moved on has a reason to.
const CONFESSING: i16 = 40;
const CHANGING_ONES_STORY: i16 = 20;
/// The majority votes on the strength of what was said.
const STRAYING: i16 = 8;

fn only_majority() -> SeatSet {
    SeatSet::only(MAJORITY)
}

impl Npc {
    pub(crate) fn listen(&mut self, fact: &Fact) {
        self.notes.count_fact();
        match *fact {
            Fact::PhaseEntered(phase) => {
                self.notes.begin_phase(phase);
                self.react(SeatHappening::PhaseBegan, None);
            }
            Fact::Turned => {
                self.weigh_deaths();
                self.notes.clear_votes();
            }
            Fact::Voted { by, seat } => self.notes.take_stand(by, |page| page.vote = seat),
            Fact::Chosen { topic, ref choices } => self.hear_choices(topic, choices),
            Fact::Notice(ref notice) => self.hear_notice(notice),
            Fact::Shown { seat, character } => {
                self.learn_character(seat, character);
                self.notes.findings |= self.notes.inspected & SeatSet::only(seat);
            }
            Fact::Became { character, team } => {
                let cast = &self.playbook.cast;
                let side = team.map_or(cast.side_of_character(character), |team| cast.side_named(team));
                side.into_iter().for_each(|side| self.beliefs.change(self.seat, side));
                self.notes.is_outsider = side.is_none();
            }
            Fact::Enabled { seat, enabled } => {
                self.notes.living.set(seat, enabled);
                self.notes.unseen.set(seat, true);
                self.notes.has_new_deaths = true;
                self.notes.deaths.extend((!enabled).then_some((seat, self.notes.phase)));
            }
            Fact::Said { from, speech } => self.hear_speech(from, speech),
        }
        self.notes.secrets.hear(self.seat, fact);
    }

    fn react(&mut self, happening: SeatHappening, by: Option<SeatId>) {
        if self.personalities.library.templates()[self.mind.template].reacts_to(happening as usize) {
            let arguments = by.map(i64::from);
            self.think(Task::React, None, |run| run.react(happening as usize, arguments.as_slice()));
        }
    }

    fn react_if_meant(&mut self, happening: SeatHappening, by: SeatId, seat: SeatId) {
        if seat == self.seat && by != seat {
            self.react(happening, Some(by));
        }
    }

    /// `ground` is what it would give as its reason, for a seat that the evidence weighs against (or, if negative, for).
    fn weigh(&mut self, test: Test, cause: Cause<usize>, bears_on: SeatSet, strength: i16, ground: Ground) {
        if self.frozen {
            return;
        }
        self.beliefs.add(test, cause);
        for seat in bears_on.iter() {
            let page = self.notes.page(seat);
            let strongest = if strength > 0 { &mut page.against } else { &mut page.favour };
            if strength.abs() >= strongest.0 {
                *strongest = (strength.abs(), ground);
            }
        }
    }

    fn learn_character(&mut self, seat: SeatId, character: &str) {
        let cast = &self.playbook.cast;
        match (cast.kind_named(character), cast.side_of_character(character)) {
            // What is shown at the start is no deduction.
            _ if self.frozen && self.notes.role.is_some() => {}
            (Some(kind), _) => self.beliefs.narrow(cast, seat, Kinds::only(kind as u8), Cause::Saw { seat }),
            (None, side) => side.into_iter().for_each(|side| self.beliefs.change(seat, side)),
        }
    }

    fn hear_notice(&mut self, notice: &Notice) {
        let (omens, own) = (&self.playbook.omens, SeatSet::only(self.seat));
        if notice.private && omens.binds(notice.name) {
            self.notes.partners |= notice.about - own;
        }
        if let Some((inquiry, answer)) = notice.inquiry.filter(|_| !self.frozen || self.notes.role.is_none())
        {
            self.beliefs.note_answer(notice.name, inquiry, answer);
            // Its question tells all that the notice does, and exactly.
            if (crate::fact::seats_in(&inquiry.arguments) - own).any() && notice.private {
                return;
            }
        }
        let personal =
            self.notes.role.and_then(|role| self.notes.secrets.variant_of(notice, self.seat, role));
        let known = (personal
            .and_then(|variant| Some((notice.about - own, omens.costs(variant, notice.about - own)?))))
        .or_else(|| Some((notice.about, omens.costs(notice.variant, notice.about)?)));
        if let Some((group, costs)) = known {
            self.notes.mentioned |= notice.about;
            if let Some(costs) = costs {
                let cause = Cause::Omen { notice: self.beliefs.notice_number(notice.name) };
                self.weigh(Test::Count { group, costs }, cause, group, costs[0] - costs[1], Ground::Record);
            }
        }
    }

    /// Notices may come before or after the deaths that they tell of, so these wait until the game does.
    pub(super) fn weigh_deaths(&mut self) {
        let mentioned = std::mem::take(&mut self.notes.mentioned);
        while let Some((seat, phase)) = self.notes.deaths.pop() {
            let group = SeatSet::only(seat);
            if let Some(costs) = self
                .playbook
                .omens
                .costs(death_variant(phase), group)
                .flatten()
                .filter(|_| !mentioned.contains(seat))
            {
                self.weigh(
                    Test::Count { group, costs },
                    Cause::Died { seat },
                    SeatSet::NONE,
                    0,
                    Ground::Record,
                );
            }
        }
        let group = self.notes.living;
        if let Some(costs) =
            self.playbook.omens.going_on(group).filter(|_| std::mem::take(&mut self.notes.has_new_deaths))
        {
            self.weigh(Test::Count { group, costs }, Cause::GoesOn, SeatSet::NONE, 0, Ground::Record);
        }
    }

    fn hear_choices(&mut self, key: Key, choices: &[Choice]) {
        let playbook = self.playbook.clone();
        let own = choices.iter().find(|choice| choice.by == self.seat);
        self.notes.used.extend(own.map(|_| key));
        self.notes.clear_votes();
        let Some(topic) = playbook.topic(key) else { return };
        own.into_iter().for_each(|own| self.remember_own(topic, own));
        // Nobody has to explain a vote among a few, as in a run-off.
        let is_first_vote =
            topic.intent == Some(Intent::Harm) && !std::mem::replace(&mut self.notes.has_voted, true);
        let talked_of = self.notes.who(|page| page.accusers.any());
        let me = self.seat;
        for &Choice { by, seats, .. } in choices.iter().filter(|choice| topic.is_public && choice.by != me) {
            for seat in seats.iter() {
                match topic.intent {
                    Some(Intent::Harm) => {
                        let strays = is_first_vote
                            && choices.len() > 1
                            && talked_of.any()
                            && !talked_of.contains(seat);
                        self.hear_harm(by, seat, strays);
                    }
                    Some(Intent::Trust | Intent::Protect) if by != seat => {
                        let test = Test::Allies { one: by, other: seat, cost: FAVOURING_AN_ALLY / 2 };
                        self.weigh(test, Cause::Trusted { by, seat }, SeatSet::NONE, 0, Ground::Conduct);
                        self.react_if_meant(SeatHappening::Trusted, by, seat);
                    }
                    _ => {}
                }
            }
        }
    }

    fn remember_own(&mut self, topic: &Topic, choice: &Choice) {
        let mut picks = choice.seats.iter();
        match (topic.intent, picks.next(), picks.next()) {
            (Some(Intent::Inspect), ..) => self.notes.inspected |= choice.seats,
            (Some(Intent::Protect), Some(seat), None) if seat != self.seat => {
                if let Some(costs) = self.playbook.omens.costs(topic.key, choice.seats).flatten() {
                    let test = Test::Count { group: choice.seats, costs };
                    self.weigh(test, Cause::Saw { seat }, choice.seats, costs[0] - costs[1], Ground::Record);
                }
            }
            (Some(Intent::Swap), Some(one), other) => {
                self.beliefs.swap(Swap {
                    one,
                    other: other.unwrap_or(self.seat),
                    claimed_by: None,
                    lateness: topic.lateness,
                });
            }
            _ => {}
        }
    }

    fn hear_harm(&mut self, by: SeatId, seat: SeatId, strays: bool) {
        self.notes.page(by).harmed.set(seat, true);
        if by != seat {
            let test = Test::Allies { one: by, other: seat, cost: HARMING_AN_ALLY };
            self.weigh(test, Cause::Harmed { by, seat }, SeatSet::only(by), 1, Ground::Conduct);
            self.react_if_meant(SeatHappening::VotedAgainst, by, seat);
        }
        if strays || by == seat {
            let test = Test::Outside { position: by, sides: !only_majority(), cost: STRAYING };
            self.weigh(test, Cause::Strayed { by, seat }, SeatSet::only(by), STRAYING, Ground::Conduct);
        }
    }

    /// What talk weighs with this listener.
    fn credit(&self, cost: i16) -> i16 {
        (i64::from(cost) * (self.credulity() + USUAL_CREDULITY) / (2 * USUAL_CREDULITY)) as i16
    }

    fn hear_speech(&mut self, by: SeatId, speech: &Speech) {
        self.notes.talks += i64::from(!std::mem::replace(&mut self.notes.has_talk, true));
        self.notes.said += i64::from(by == self.seat);
        match *speech {
            Speech::Claim { ref character } => self.hear_claim(by, character),
            Speech::Report { seat, hostile, .. } => self.hear_report(by, seat, hostile),
            Speech::Swapped { .. } if by == self.seat => self.notes.has_told_swap = true,
            Speech::Swapped { one, other } => self.hear_swap(by, one, other),
            Speech::Accuse { seat, .. } | Speech::Announce { seat } => {
                self.notes.asked_suspect.set(by, false);
                self.notes.announced |=
                    SeatSet::maybe(matches!(speech, Speech::Announce { .. }).then_some(by));
                self.notes.take_stand(by, |page| page.aim = Some(seat));
                self.notes.page(by).accused.set(seat, true);
                let is_new = !self.notes.page(seat).accusers.contains(by);
                self.notes.page(seat).accusers.set(by, true);
                if is_new && by != self.seat {
                    let test = Test::Allies { one: by, other: seat, cost: self.credit(ACCUSING_AN_ALLY) };
                    self.weigh(test, Cause::Accused { by, seat }, SeatSet::NONE, 0, Ground::Conduct);
                    self.react_if_meant(SeatHappening::Accused, by, seat);
                }
            }
            Speech::Defend { seat, .. } => {
                let is_new = !self.notes.page(seat).defenders.contains(by);
                self.notes.page(seat).defenders.set(by, true);
                if is_new && by != self.seat && by != seat {
                    let test = Test::Allies { one: by, other: seat, cost: self.credit(FAVOURING_AN_ALLY) };
                    self.weigh(test, Cause::Defended { by, seat }, SeatSet::NONE, 0, Ground::Conduct);
                    self.react_if_meant(SeatHappening::Defended, by, seat);
                }
            }
            Speech::AskCharacter { seat } | Speech::AskSuspect { seat } => {
                let notes = &mut self.notes;
                notes.was_asked.set(seat, true);
                let about_character = matches!(speech, Speech::AskCharacter { .. });
                if about_character { &mut notes.asked_character } else { &mut notes.asked_suspect }
                    .set(seat, true);
            }
        }
    }

    fn hear_claim(&mut self, by: SeatId, character: &str) {
        let playbook = self.playbook.clone();
        let (claimed, speaker) = (playbook.cast.kind_named(character), SeatSet::only(by));
        self.notes.asked_character.set(by, false);
        let earlier = std::mem::replace(&mut self.notes.page(by).claim, claimed);
        if by == self.seat || earlier == claimed && claimed.is_some() {
            return;
        }
        let liar = |cost| Test::Outside { position: by, sides: !only_majority(), cost };
        let Some((at, kind)) = claimed.map(|at| (at, &playbook.cast.kinds[at])) else {
            // Nobody was dealt that.
            return self.weigh(liar(self.credit(LIE)), Cause::Saw { seat: by }, speaker, LIE, Ground::Claim);
        };
        let cause = || Cause::Claimed { seat: by, character: at };
        if earlier.is_some_and(|earlier| playbook.cast.kinds[earlier].is_special()) {
            self.weigh(
                liar(self.credit(CHANGING_ONES_STORY)),
                cause(),
                speaker,
                CHANGING_ONES_STORY,
                Ground::Claim,
            );
        }
        if kind.side != MAJORITY {
            let test = Test::Outside {
                position: by,
                sides: SeatSet::only(kind.side),
                cost: self.credit(CONFESSING),
            };
            return self.weigh(test, cause(), speaker, CONFESSING, Ground::Claim);
        }
        if !kind.is_special() {
            return;
        }
        let test = Test::Outside { position: by, sides: only_majority(), cost: self.credit(DARING_A_CLAIM) };
        self.weigh(test, cause(), speaker, -DARING_A_CLAIM, Ground::Claim);

        // Those whom this NPC knows to have the character, itself included, leave that many fewer for the claimants.
        let has = |kinds: &Kinds| *kinds == Kinds::only(at as u8);
        let holders: SeatSet =
            (0_u8..).zip(&self.beliefs.dealt).filter(|(_, kinds)| has(kinds)).map(|(seat, _)| seat).collect();
        let group = (self.notes.who(|page| page.claim == claimed) & self.beliefs.positions())
            - holders
            - SeatSet::only(self.seat);
        let own_story = usize::from(self.notes.role == claimed && !holders.contains(self.seat));
        let room = kind.count.saturating_sub(holders.len() + own_story);
        if group.len() > room {
            let cost = self.credit(LIE);
            let costs =
                std::array::from_fn(|liars| cost * group.len().saturating_sub(liars + room).min(4) as i16);
            self.weigh(
                Test::Count { group, costs },
                Cause::Contested { character: at },
                group,
                LIE,
                Ground::Claim,
            );
        }
    }

    fn hear_report(&mut self, by: SeatId, seat: SeatId, hostile: bool) {
        let page = self.notes.page(by);
        let is_new = !if hostile { page.exposed } else { page.cleared }.contains(seat);
        if hostile { &mut page.exposed } else { &mut page.cleared }.set(seat, true);
        if hostile {
            self.notes.take_stand(by, |page| page.aim = Some(seat));
            self.notes.page(seat).accusers.set(by, true);
        }
        if by == self.seat || !is_new {
            return;
        }
        // Anyone can say it. It counts for more from one who claims a way to know.
        let has_means = self.notes.page(by).claim.is_some_and(|kind| self.playbook.cast.kinds[kind].acts);
        let cost = self.credit(if has_means { LIE } else { LIE / 2 });
        let (cause, strength) = (Cause::Reported { by, seat, hostile }, if hostile { cost } else { -cost });
        let bears_on = SeatSet::only(if seat == self.seat && hostile { by } else { seat });
        self.weigh(
            Test::Lie { speaker: by, position: seat, hostile, cost },
            cause.clone(),
            bears_on,
            strength,
            Ground::Report,
        );
        if hostile {
            self.weigh(
                Test::Allies { one: by, other: seat, cost: EXPOSING_AN_ALLY },
                cause,
                SeatSet::NONE,
                0,
                Ground::Report,
            );
            self.react_if_meant(SeatHappening::Accused, by, seat);
        }
    }

    fn hear_swap(&mut self, by: SeatId, one: SeatId, other: SeatId) {
        let claim = self.notes.page(by).claim;
        let fits = |topic: &&Topic| {
            topic.intent == Some(Intent::Swap) && claim.is_none_or(|kind| topic.choosers.contains(kind as u8))
        };
        if let Some(topic) = self.playbook.topics.iter().find(fits).filter(|_| !self.frozen) {
            self.beliefs.swap(Swap { one, other, claimed_by: Some(by), lateness: topic.lateness });
        }
    }
}
