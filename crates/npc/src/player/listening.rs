//! Turns what happens at the table into evidence. What is said there is in `hearsay`.

use duskwright_engine::{Ground, SeatId, SeatSet, seats_in};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::seat::SeatHappening;

use super::notebook::Reading;
use super::personalities::Weight;
use super::{Npc, Task};
use crate::belief::{Cause, Swap, Test};
use crate::fact::{Choice, Fact, Key, Notice};
use crate::playbook::{Kinds, MAJORITY, death_variant, sign_in};

/// Whose view a piece of evidence goes into: its own, the one that it supposes the table to have, or both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Own,
    Table,
    Both,
}

/// Costs where the seat is of the majority.
pub(super) fn against(position: SeatId, cost: i16) -> Test {
    Test::Outside { position, sides: !SeatSet::only(MAJORITY), cost }
}

impl Npc {
    #[inline]
    pub(crate) fn listen(&mut self, fact: &Fact) {
        self.notes.count_fact();
        match *fact {
            Fact::Voted { by, seat } => self.hear_vote(by, seat),
            Fact::Said { from, to, speech } => self.hear_speech(from, to, speech),
            _ => self.hear_event(fact),
        }
    }

    fn hear_vote(&mut self, by: SeatId, seat: Option<SeatId>) {
        self.notes.take_vote(by, seat);
        if !self.notes.round.awaited.is_empty() {
            self.wait_for_answers(u8::MAX);
        }
    }

    #[inline(never)]
    fn hear_event(&mut self, fact: &Fact) {
        match *fact {
            Fact::PhaseEntered(phase) => {
                self.notes.begin_phase(phase);
                if self.playbook.cast.is_ever_recast {
                    self.notes.unseen = self.beliefs.positions();
                }
                self.react(SeatHappening::PhaseBegan, None);
            }
            Fact::Turned(key) => {
                self.weigh_deaths();
                self.notes.clear_votes();
                let (cast, topic) = (&self.playbook.cast, key.and_then(|key| self.playbook.topic(key)));
                self.notes.is_vote_harmful = topic.is_none_or(|topic| topic.intent == Some(Intent::Harm));
                self.notes.is_hushed = topic.is_some_and(|it| {
                    it.is_public && !(it.choosers & cast.sides[usize::from(MAJORITY)].kinds).any()
                });
            }
            Fact::Chosen { topic, subjects, ref choices, landslide } => {
                self.hear_choices(topic, subjects, choices, landslide)
            }
            Fact::Notice(ref notice) => self.hear_notice(notice),
            Fact::Shown { seat, character } => {
                self.learn_character(seat, character);
                self.notes.findings |= self.notes.inspected & SeatSet::only(seat);
            }
            Fact::Became { character, team } if self.notes.knows_role => self.become_other(character, team),
            Fact::Enabled { seat, enabled } => {
                self.notes.set_living(seat, enabled);
                self.notes.unseen.set(seat, true);
                self.notes.has_new_deaths = true;
                self.notes.deaths.extend((!enabled).then_some((seat, self.notes.phase)));
            }
            Fact::Became { .. } | Fact::Voted { .. } | Fact::Said { .. } => {}
        }
        self.notes.secrets.hear(self.seat, fact);
    }

    fn react(&mut self, happening: SeatHappening, by: Option<SeatId>) {
        if self.personalities.library.templates()[self.mind.template].reacts_to(happening as usize) {
            let arguments = by.map(i64::from);
            self.think(&mut Task::React, None, |run| run.react(happening as usize, arguments.as_slice()));
        }
    }

    #[inline]
    pub(super) fn react_if_meant(&mut self, happening: SeatHappening, by: SeatId, seat: SeatId) {
        if seat == self.seat && by != seat {
            self.react(happening, Some(by));
        }
    }

    #[inline]
    pub(super) fn weight(&self, weight: Weight) -> i16 {
        self.personalities.weight(&self.mind, weight)
    }

    /// For what a seat does in the open. Its own deeds tell it nothing.
    #[inline]
    pub(super) fn reach_of(&self, by: SeatId) -> Reach {
        if by == self.seat { Reach::Table } else { Reach::Both }
    }

    #[inline(always)]
    pub(super) fn weigh(&mut self, reach: Reach, test: Test, cause: Cause<usize>) {
        if self.frozen {
            return;
        }
        if let Some(onlooker) = self.onlooker.as_mut().filter(|_| reach != Reach::Own) {
            onlooker.add(test.clone(), cause.clone());
        }
        if reach != Reach::Table {
            self.beliefs.add(test, cause);
        }
    }

    /// Keeps what it would give as its reason against the seat or, if `strength` is negative, for it.
    #[inline]
    pub(super) fn keep_ground(&mut self, seat: SeatId, strength: i16, ground: Ground) {
        let page = self.notes.page_mut(seat);
        let strongest = if strength > 0 { &mut page.against } else { &mut page.favour };
        if strength.abs() >= strongest.0 {
            *strongest = (strength.abs(), ground);
        }
    }

    fn learn_character(&mut self, seat: SeatId, character: &str) {
        let cast = &self.playbook.cast;
        match (cast.kind_named(character), cast.side_of_character(character)) {
            // What is shown at the start is no deduction.
            _ if self.frozen && self.notes.knows_role => {}
            (Some(kind), _) => {
                self.beliefs.narrow(cast, seat, Kinds::only(kind as u8), Cause::Saw { seat });
                self.weigh_sight(seat, kind);
            }
            (None, side) => side.into_iter().for_each(|side| self.beliefs.change(seat, side)),
        }
    }

    fn become_other(&mut self, character: &str, team: Option<&str>) {
        let cast = &self.playbook.cast;
        let side = team.map_or(cast.side_of_character(character), |team| cast.side_named(team));
        (self.notes.guise, self.notes.is_outsider) = (cast.kind_named(character), side.is_none());
        self.notes.unseen = self.beliefs.positions();
        // What it took in a swap tells of the deal, and may yet move on.
        if self.beliefs.origin(self.seat) != self.seat && self.notes.guise.is_some() {
            self.learn_character(self.seat, character);
        } else {
            side.into_iter().for_each(|side| self.beliefs.change(self.seat, side));
        }
    }

    fn hear_notice(&mut self, notice: &Notice) {
        self.follow_cards(notice);
        let (omens, own) = (&self.playbook.omens, SeatSet::only(self.seat));
        if notice.private && omens.binds(notice.name) {
            self.notes.partners |= notice.about - own;
        }
        if let Some(reading) = &mut self.notes.reading
            && let Some(sign) = sign_in(notice, reading.seat)
        {
            reading.signs.push(sign);
            if notice.private {
                return;
            }
        }
        if let Some((inquiry, answer)) = notice.inquiry.filter(|_| !self.frozen || !self.notes.knows_role) {
            self.beliefs.note_answer(notice.name, inquiry, answer);
            if let Some(onlooker) = self.onlooker.as_mut().filter(|_| !notice.private) {
                onlooker.note_answer(notice.name, inquiry, answer);
            }
            // Its question tells all that the notice does, and exactly.
            if (seats_in(&inquiry.arguments) - own).any() && notice.private {
                return;
            }
        }
        let variant = self.notes.role.and_then(|role| self.notes.secrets.variant_of(notice, self.seat, role));
        let personal = variant.and_then(|variant| omens.costs(variant, notice.about - own));
        let public = omens.costs(notice.variant, notice.about).filter(|_| !notice.private);
        if personal.or(public).is_some() {
            self.notes.mentioned |= notice.about;
        }
        let shared = if personal.is_some() { Reach::Table } else { Reach::Both };
        for (reach, group, costs) in
            [(Reach::Own, notice.about - own, personal), (shared, notice.about, public)]
        {
            if let Some(Some(costs)) = costs {
                let cause = Cause::Omen { notice: self.beliefs.notice_number(notice.name) };
                self.weigh(reach, Test::Count { group, costs }, cause);
                group.iter().for_each(|seat| self.keep_ground(seat, costs[0] - costs[1], Ground::Record));
            }
        }
    }

    /// Notices may come before or after the deaths that they tell of, so these wait until the game does.
    pub(super) fn weigh_deaths(&mut self) {
        let mentioned = std::mem::take(&mut self.notes.mentioned);
        if !std::mem::take(&mut self.notes.has_new_deaths) {
            return;
        }
        while let Some((seat, phase)) = self.notes.deaths.pop() {
            let group = SeatSet::only(seat);
            if !mentioned.contains(seat)
                && let Some(Some(costs)) = self.playbook.omens.costs(death_variant(phase), group)
            {
                self.weigh(Reach::Both, Test::Count { group, costs }, Cause::Died { seat });
            }
        }
        if let Some(costs) = self.playbook.omens.going_on(self.notes.living) {
            self.weigh(Reach::Both, Test::Count { group: self.notes.living, costs }, Cause::GoesOn);
        }
    }

    fn hear_choices(&mut self, key: Key, subjects: SeatSet, choices: &[Choice], landslide: Option<SeatId>) {
        let own = choices.iter().find(|choice| choice.by == self.seat);
        own.into_iter().for_each(|_| self.notes.count_choice(key));
        self.notes.clear_votes();
        let Some(at) = self.playbook.topics.iter().position(|topic| topic.key == key) else { return };
        own.into_iter().for_each(|own| self.remember_own(at, own));
        let topic = &self.playbook.topics[at];
        let picks = choices.iter().flat_map(|choice| choice.seats.iter().map(|seat| (choice.by, seat)));
        match topic.intent {
            _ if !topic.is_public => {}
            Some(Intent::Harm) => {
                // Nobody has to explain a vote among a few, as in a run-off.
                let is_first_vote = !std::mem::replace(&mut self.notes.round.has_voted, true);
                let follows_talk = is_first_vote && choices.len() > 1 && self.notes.round.has_accusations;
                for choice in choices {
                    choice.seats.iter().for_each(|seat| {
                        self.hear_harm(choice.by, seat, follows_talk, landslide == Some(seat))
                    });
                }
            }
            Some(Intent::Trust | Intent::Protect) => {
                for (by, seat) in picks.filter(|pick| pick.0 != pick.1) {
                    self.react_if_meant(SeatHappening::Trusted, by, seat);
                    // Backing the one whom nearly all back shows no alliance.
                    if landslide == Some(seat) {
                        continue;
                    }
                    let test =
                        Test::Allies { one: by, other: seat, cost: self.weight(Weight::TrustingAnAlly) };
                    self.weigh(self.reach_of(by), test, Cause::Trusted { by, seat });
                }
            }
            Some(Intent::Inspect) => {
                picks.for_each(|(by, seat)| self.notes.page_mut(by).examined.set(seat, true))
            }
            Some(Intent::Swap) => {}
            None if subjects.any() => {
                choices.iter().for_each(|choice| self.hear_backing(at, subjects, choice))
            }
            None => {}
        }
    }

    fn remember_own(&mut self, topic: usize, choice: &Choice) {
        let (topic, mut picks) = (&self.playbook.topics[topic], choice.seats.iter());
        match (topic.intent, picks.next(), picks.next()) {
            (Some(Intent::Inspect), Some(seat), other) => {
                self.notes.inspected |= choice.seats;
                let tell = topic.tell.filter(|_| other.is_none());
                self.notes.reading = tell.map(|tell| Reading { seat, tell, signs: Vec::new() });
            }
            (Some(Intent::Trust), ..) if topic.is_public => self.notes.round.proposed = choice.seats,
            (Some(Intent::Harm), ..) if !topic.is_public => self.notes.struck = choice.seats,
            (Some(Intent::Protect), Some(seat), None) if seat != self.seat => {
                if let Some(costs) = self.playbook.omens.costs(topic.key, choice.seats).flatten() {
                    self.weigh(Reach::Own, Test::Count { group: choice.seats, costs }, Cause::Saw { seat });
                    self.keep_ground(seat, costs[0] - costs[1], Ground::Record);
                }
            }
            (Some(Intent::Swap), Some(one), other) => {
                self.notes.inspected |= SeatSet::maybe(other.is_none().then_some(one));
                let other = other.unwrap_or(self.seat);
                self.beliefs.swap(Swap { one, other, claimed_by: None, lateness: topic.lateness });
            }
            _ => {}
        }
    }

    #[inline]
    fn hear_harm(&mut self, by: SeatId, seat: SeatId, follows_talk: bool, is_landslide: bool) {
        let reach = self.reach_of(by);
        self.notes.page_mut(by).opposed.set(seat, true);
        let cost = self.weight(if is_landslide { Weight::JoiningALandslide } else { Weight::HarmingAnAlly });
        if by != seat && cost != 0 {
            self.weigh(reach, Test::Allies { one: by, other: seat, cost }, Cause::Harmed { by, seat });
            self.keep_ground(by, 1, Ground::Conduct);
        }
        self.react_if_meant(SeatHappening::VotedAgainst, by, seat);
        if let Some(martyrs) = self.playbook.cast.martyrs.filter(|_| by == seat) {
            let test = Test::Outside {
                position: by,
                sides: SeatSet::only(martyrs),
                cost: self.weight(Weight::Straying),
            };
            self.weigh(reach, test, Cause::Strayed { by, seat });
        }
        if by == seat || follows_talk && !self.notes.page(seat).now.accusers.any() {
            let cost = self.weight(Weight::Straying);
            self.weigh(reach, against(by, cost), Cause::Strayed { by, seat });
            self.keep_ground(by, cost, Ground::Conduct);
        }
    }

    /// An open vote for or against a group.
    fn hear_backing(&mut self, topic: usize, group: SeatSet, &Choice { by, other, .. }: &Choice) {
        let (cast, worth) = (&self.playbook.cast, &self.playbook.topics[topic].worth);
        let suits = |&side: &u8| worth.suits_tainted(side, other?);
        let Some(tainted) = cast.informed_minorities.first().and_then(suits) else { return };
        let is_known_hostile = |seat: SeatId| {
            self.beliefs
                .dealt
                .get(usize::from(seat))
                .is_some_and(|&kinds| !cast.sides_of(kinds).contains(MAJORITY))
        };
        if self.onlooker.is_some() {
            let insight = &mut self.notes.page_mut(by).insight;
            *insight =
                insight.saturating_add(if group.iter().any(is_known_hostile) == tainted { -1 } else { 1 });
        }
        let test = Test::Backs { voter: by, group, tainted, cost: self.weight(Weight::Backing) };
        self.weigh(self.reach_of(by), test, Cause::Backed { by });
    }
}
