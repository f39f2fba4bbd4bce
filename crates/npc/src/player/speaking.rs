//! The verbs of talk. Each gives the words, or nothing if they would be a repeat or not allowed.

use duskwright_engine::{Action, Desk, Ground, Rng, SeatId, SeatSet, Speech};
use duskwright_templates::vocabulary::seat::{SeatOccasion, SeatVerb};

use super::{Deed, Npc, Task};
use crate::belief::Swap;
use crate::playbook::{Kind, Kinds, MAJORITY};

/// Whatever the personality, nobody says more than this in one phase without being asked.
const MOST_SAID: i64 = 12;

pub(super) struct Talking {
    /// The listener, if the talk is private.
    pub to: Option<SeatId>,
    claimable: Kinds,
    pub speech: Option<Speech>,
}

fn any_of(choices: SeatSet, rng: &mut Rng) -> Option<SeatId> {
    choices.iter().nth(rng.index(choices.len()))
}

impl Npc {
    /// What it says next, if it has anything to say and may. Ask again after it has heard itself.
    pub fn talk(&mut self, desk: &mut Desk) -> Option<Deed> {
        self.speak(desk, SeatOccasion::Talk, None)
    }

    /// What it would tell this one seat in private, which takes more trust or less than the open table.
    pub fn confide(&mut self, desk: &mut Desk, to: SeatId) -> Option<Deed> {
        self.speak(desk, SeatOccasion::Confide, Some(to))
    }

    fn speak(&mut self, desk: &mut Desk, occasion: SeatOccasion, to: Option<SeatId>) -> Option<Deed> {
        let is_done = self.notes.round.said >= MOST_SAID && to.is_none() || self.notes.is_hushed;
        let is_out = !self.notes.living.contains(self.seat) && self.pooled.is_none();
        if is_out || is_done && self.is_asked(to) == (false, false) {
            return None;
        }
        self.look(desk);
        if self.pooled.is_some() {
            self.prepare_story(desk)?;
        }
        let all = self.playbook.cast.all_kinds();
        let mut deed = self.find_words(occasion, to, all).filter(|_| desk.may_talk())?;
        // Few words depend on what may be claimed, so the rules are asked only for those.
        if let [Action::Say { speech, .. }] = &deed.actions[..]
            && (speech.character().is_some() || matches!(speech, Speech::AskCharacter { .. }))
        {
            let numbers = desk.claimable().into_iter();
            let claimable: Kinds =
                numbers.filter_map(|number| Some(self.playbook.cast.kind_numbered(number)? as u8)).collect();
            if claimable != all {
                deed = self.find_words(occasion, to, claimable)?;
            }
        }
        Some(deed)
    }

    fn find_words(&mut self, occasion: SeatOccasion, to: Option<SeatId>, claimable: Kinds) -> Option<Deed> {
        self.notes.begin_thinking(occasion as u32);
        let mut task = Task::Talk(Talking { to, claimable, speech: None });
        let trace = self.decide(occasion, to, &mut task);
        let Task::Talk(Talking { speech: Some(speech), .. }) = task else { return None };
        let reason = trace.and_then(|trace| self.reason(&trace, speech.seats().next()));
        Some(Deed { actions: vec![Action::Say { from: self.seat, to, speech }], reason })
    }

    /// Whether the table, or else this listener, waits to hear who it is, and whom it suspects.
    #[inline]
    pub(super) fn is_asked(&self, to: Option<SeatId>) -> (bool, bool) {
        let round = &self.notes.round;
        let (questions, seat) = to.map_or((&round.asked, self.seat), |listener| (&round.askers, listener));
        (questions.character.contains(seat), questions.suspect.contains(seat))
    }

    #[inline]
    pub(super) fn own_kind(&self) -> Option<&Kind> {
        self.notes.role.map(|role| &self.playbook.cast.kinds[role])
    }

    /// Whether the position, as far as this NPC's own inspection shows, was dealt into a minority, and what it can be.
    pub(super) fn finding(&self, position: SeatId) -> Option<(bool, Kinds)> {
        let kinds = *self
            .beliefs
            .dealt
            .get(usize::from(position))
            .filter(|_| self.notes.findings.contains(position))?;
        let cast = &self.playbook.cast;
        let hostile = cast.copies(kinds - cast.sides[usize::from(MAJORITY)].kinds);
        Some((2 * hostile >= cast.copies(kinds) || self.notes.read_as_hostile.contains(position), kinds))
    }

    /// The seats that it has reported on to the table, or else to this listener.
    pub(super) fn reported(&self, to: Option<SeatId>) -> SeatSet {
        let page = self.notes.page(self.seat);
        let whispered = self.notes.whispered_to(to).filter(|speech| matches!(speech, Speech::Report { .. }));
        whispered
            .flat_map(Speech::seats)
            .fold(page.exposed | page.cleared, |seats, seat| seats | SeatSet::only(seat))
    }

    pub(super) fn words(
        &self,
        talking: &Talking,
        verb: SeatVerb,
        seat: SeatId,
        flag: bool,
        rng: &mut Rng,
    ) -> Option<Speech> {
        let (me, notes, to) = (self.seat, &self.notes, talking.to);
        let (is_other, now) = (seat != me && notes.living.contains(seat), &notes.page(seat).now);
        // There is no vote to announce where the table holds none.
        let verb =
            if verb == SeatVerb::Announce && !self.playbook.has_trials { SeatVerb::Accuse } else { verb };
        let speech = match verb {
            SeatVerb::ClaimStory | SeatVerb::ClaimPower if self.pooled.is_some() => {
                self.claim(talking, SeatSet::maybe(self.story().map(|kind| kind as u8)), rng)
            }
            SeatVerb::Tell | SeatVerb::Fabricate | SeatVerb::TipOff => self.telling(verb, to),
            SeatVerb::ClaimTruth => {
                self.claim(talking, SeatSet::maybe(notes.role.map(|role| role as u8)), rng)
            }
            SeatVerb::ClaimPlain => self.claim(talking, self.covers(|kind| !kind.is_special()), rng),
            SeatVerb::ClaimInspector => self.claim(talking, self.covers(|kind| kind.inspects), rng),
            SeatVerb::ClaimPower => self.claim(talking, self.safe_powers(), rng),
            SeatVerb::ClaimAs => {
                let theirs = SeatSet::maybe(notes.page(seat).claim.map(|kind| kind as u8));
                self.claim(talking, self.covers(|_| true) & theirs, rng)
            }
            SeatVerb::Report if !self.reported(to).contains(seat) => {
                let (hostile, kinds) = self.finding(seat)?;
                // It tells what it was told and not what follows from that, as a liar would have to.
                let names_characters = self.own_kind().is_some_and(|kind| kind.sees_characters);
                Some(self.report(talking, seat, hostile, if names_characters { kinds } else { Kinds::NONE }))
            }
            SeatVerb::Invent if is_other && !self.reported(to).contains(seat) => {
                self.invent(talking, seat, flag)
            }
            SeatVerb::TellCards | SeatVerb::InventCards => self.tell_cards(verb == SeatVerb::TellCards),
            SeatVerb::TellSwap if !notes.has_told_swap => {
                self.beliefs.own_swap().map(|Swap { one, other, .. }| Speech::Swapped { one, other })
            }
            SeatVerb::InventSwap if !notes.has_told_swap && notes.claimants.contains(me) => {
                self.invent_swap(rng)
            }
            SeatVerb::Accuse if is_other && self.may_accuse(seat, to) => {
                Some(Speech::Accuse { seat, ground: self.ground_against(seat) })
            }
            SeatVerb::Announce
                if is_other
                    && (!notes.round.announced.contains(me) || notes.page(me).now.aim != Some(seat)) =>
            {
                Some(Speech::Announce { seat })
            }
            SeatVerb::Defend if notes.living.contains(seat) && !now.defenders.contains(me) => {
                let is_own_finding = notes.page(me).cleared.contains(seat);
                Some(Speech::Defend {
                    seat,
                    ground: if is_own_finding { Ground::Report } else { notes.page(seat).favour.1 },
                })
            }
            SeatVerb::AskCharacter | SeatVerb::AskSuspect
                if !is_other || notes.round.was_asked.contains(seat) =>
            {
                None
            }
            SeatVerb::AskCharacter if !notes.claimants.contains(seat) => {
                // With one honest answer, everyone would give it.
                let honest = self.playbook.cast.sides[usize::from(MAJORITY)].kinds;
                (talking.claimable & honest).several().then_some(Speech::AskCharacter { seat })
            }
            SeatVerb::AskSuspect if now.aim.is_none() => Some(Speech::AskSuspect { seat }),
            _ => None,
        }?;
        let is_answer = match speech {
            Speech::Claim { .. } => self.is_asked(to).0,
            Speech::Accuse { .. } => self.is_asked(to).1,
            _ => false,
        };
        (is_answer || notes.whispered_to(to).all(|said| *said != speech)).then_some(speech)
    }

    fn may_accuse(&self, seat: SeatId, to: Option<SeatId>) -> bool {
        let has_gossiped = self.notes.whispered_to(to).any(|said| matches!(said, Speech::Accuse { .. }));
        let is_old_news = to.is_none() && !self.playbook.has_trials && self.notes.grievances.contains(seat);
        self.is_asked(to).1
            || !has_gossiped && !is_old_news && !self.notes.page(seat).now.accusers.contains(self.seat)
    }

    fn ground_against(&self, seat: SeatId) -> Ground {
        match self.notes.page(seat).against {
            _ if self.notes.page(self.seat).exposed.contains(seat) => Ground::Report,
            (0..=4, _) if self.mind.bond(seat.into()) < 0 => Ground::Personal,
            (_, ground) => ground,
        }
    }

    /// The characters of the majority that `fit`, but for those whose holders the table has all seen.
    fn covers(&self, fit: impl Fn(&Kind) -> bool) -> Kinds {
        let cast = &self.playbook.cast;
        let is_open = |at: usize| {
            self.onlooker.as_ref().is_none_or(|table| table.holders(at).len() < cast.kinds[at].count)
        };
        let honest = cast.sides[usize::from(MAJORITY)].kinds.iter();
        honest.filter(|&at| fit(&cast.kinds[usize::from(at)]) && is_open(at.into())).collect()
    }

    /// Special characters that nobody has claimed, and of those the ones that it knows no living player to have.
    fn safe_powers(&self) -> Kinds {
        let powers = self.covers(|kind| kind.is_special() && !kind.inspects).iter();
        let unclaimed: Kinds = powers.filter(|&kind| !self.notes.claimants_of(kind.into()).any()).collect();
        let held_among = |seats: SeatSet| -> Kinds {
            unclaimed.iter().filter(|&kind| (self.beliefs.holders(kind.into()) & seats).any()).collect()
        };
        let spare = held_among(!self.notes.living);
        if spare.any() { spare } else { unclaimed - held_among(self.notes.living - SeatSet::only(self.seat)) }
    }

    /// One of these. A story is kept once it is told, and repeated when asked for. Only a plain claim may be taken
    /// back, or any for the truth.
    fn claim(&self, talking: &Talking, choices: Kinds, rng: &mut Rng) -> Option<Speech> {
        let cast = &self.playbook.cast;
        let whispered =
            self.notes.whispered_to(talking.to).filter(|said| matches!(said, Speech::Claim { .. })).last();
        let told = whispered
            .and_then(|said| cast.kind_named(said.character()?))
            .or(self.notes.page(self.seat).claim);
        let chosen = any_of(choices & talking.claimable, rng).map(usize::from);
        let may_replace = |&chosen: &usize| {
            told.is_none_or(|told| {
                told != chosen
                    && (Some(chosen) == self.notes.role
                        || cast.kinds[chosen].is_special() && !cast.kinds[told].is_special())
            })
        };
        let repeated =
            told.filter(|&told| self.is_asked(talking.to).0 && talking.claimable.contains(told as u8));
        Some(Speech::Claim { character: cast.kinds[chosen.filter(may_replace).or(repeated)?].name.clone() })
    }

    fn invent(&self, talking: &Talking, seat: SeatId, hostile: bool) -> Option<Speech> {
        let (cast, claim) = (&self.playbook.cast, self.notes.page(seat).claim);
        // The likeliest thing to have seen: what the seat claims, or the commonest character of that side.
        let fitting = (0_u8..).zip(&cast.kinds).filter(|(_, kind)| (kind.side != MAJORITY) == hostile);
        let likeliest = fitting.max_by_key(|&(at, kind)| (claim == Some(at.into()), kind.count))?.0;
        let names_characters =
            self.notes.page(self.seat).claim.is_some_and(|claim| cast.kinds[claim].sees_characters);
        Some(self.report(
            talking,
            seat,
            hostile,
            if names_characters { Kinds::only(likeliest) } else { Kinds::NONE },
        ))
    }

    fn invent_swap(&self, rng: &mut Rng) -> Option<Speech> {
        let (topic, seats) = (self.swap_claimed_by(self.seat)?, SeatSet::below(self.playbook.cast.players));
        let offered = if topic.is_of_slots {
            self.beliefs.positions() - seats
        } else {
            seats - SeatSet::only(self.seat)
        };
        let one = any_of(offered, rng)?;
        let other = if topic.is_of_pairs { any_of(offered - SeatSet::only(one), rng)? } else { self.seat };
        Some(Speech::Swapped { one, other })
    }

    fn report(&self, talking: &Talking, seat: SeatId, hostile: bool, kinds: Kinds) -> Speech {
        let exact = kinds.iter().next().filter(|&kind| !kinds.several() && talking.claimable.contains(kind));
        Speech::Report {
            seat,
            character: exact.map(|kind| self.playbook.cast.kinds[usize::from(kind)].name.clone()),
            hostile,
        }
    }
}
