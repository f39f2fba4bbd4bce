//! Votes, answers and unasked actions.

use duskwright_engine::{Datum, Desk, Prompt, PromptKind, Rng, SeatId, SeatSet, seats_in};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::seat::{SeatOccasion, SeatVerb};

use super::{Deed, Npc, Task};
use crate::belief::Beliefs;
use crate::fact::Key;
use crate::playbook::{MAJORITY, Situation, USE, WAIT};

/// How often it starts over when the rules will not take its picks together.
const ATTEMPTS: usize = 6;

/// One pick being made.
pub(super) struct Weighing {
    pub name: Key,
    /// A position in the playbook.
    pub topic: Option<usize>,
    pub intent: Option<Intent>,
    pub is_public: bool,
    /// The seats that are still on offer.
    pub seats: SeatSet,
    pub picked: usize,
    pub repeats: i64,
    pub may_pass: bool,
    pub takes_several: bool,
    others: Vec<Other>,
    pub pick: Option<Pick>,
}

/// An option that is no seat.
struct Other {
    /// `None` stands for picking nothing more.
    position: Option<usize>,
    /// What it is worth to this NPC, and what it would be to one of the majority who knew only what is public.
    worth: [i32; 2],
}

#[derive(Clone, Copy)]
pub(super) enum Pick {
    Seat(SeatId),
    Other(usize),
    Nothing,
}

impl Weighing {
    pub fn take(&mut self, verb: SeatVerb, seat: SeatId, rng: &mut Rng) -> bool {
        let other = |other: &Other| other.position.map_or(Pick::Nothing, Pick::Other);
        self.pick = match verb {
            SeatVerb::Choose => self.seats.contains(seat).then_some(Pick::Seat(seat)),
            SeatVerb::Pass | SeatVerb::ChooseBest | SeatVerb::ChooseInnocent => {
                let worth = |other: &Other| other.worth[usize::from(verb == SeatVerb::ChooseInnocent)];
                let most = self.others.iter().map(worth).max();
                let best = || self.others.iter().filter(|other| Some(worth(other)) == most);
                best().nth(rng.index(best().count())).map(other)
            }
            SeatVerb::ChooseAny => {
                let lot = rng.index(self.seats.len() + self.others.len());
                self.seats.iter().map(Pick::Seat).chain(self.others.iter().map(other)).nth(lot)
            }
            _ => None,
        };
        self.pick.is_some()
    }
}

impl Npc {
    /// Its move in what waits for it, or an action that it takes first. `None` if nothing waits, or if it
    /// finds no pick that the rules take; a random one must then stand in.
    pub fn act(&mut self, desk: &mut Desk) -> Option<Deed> {
        self.use_ability(desk).or_else(|| desk.prompt().and_then(|prompt| self.answer(desk, &prompt)))
    }

    /// An action that it takes unasked, each at most once a phase.
    pub fn use_ability(&mut self, desk: &mut Desk) -> Option<Deed> {
        let mut offers = desk.offers();
        offers.retain(|offer| !self.notes.round.used.contains(&Key::topic(offer.kind, &offer.name)));
        offers.iter().find_map(|offer| self.answer(desk, offer))
    }

    fn answer(&mut self, desk: &mut Desk, prompt: &Prompt) -> Option<Deed> {
        self.look(desk);
        self.face(desk, prompt);
        self.notes.begin_thinking(SeatOccasion::Choose as u32);
        let most = prompt.picks.map_or(1, |picks| picks.max as usize);
        for _ in 0..ATTEMPTS {
            let (mut chosen, mut reason, mut acts) = (Vec::new(), None, prompt.kind != PromptKind::Action);
            while chosen.len() < most {
                let mut task = Task::Choose(self.weighing(prompt, &chosen));
                let trace = self.decide(SeatOccasion::Choose, None, &mut task);
                let Task::Choose(Weighing { pick: Some(pick), .. }) = task else { return None };
                let seat = if let Pick::Seat(seat) = pick { Some(seat) } else { None };
                reason = reason.or_else(|| self.reason(&trace?, seat.or(self.accused())));
                acts |= !matches!(pick, Pick::Nothing);
                match pick {
                    Pick::Seat(seat) => {
                        chosen.extend(prompt.options.iter().position(|option| *option == Datum::Seat(seat)))
                    }
                    Pick::Other(position) if position < prompt.options.len() => chosen.push(position),
                    Pick::Other(_) | Pick::Nothing => break,
                }
            }
            if !acts {
                return None;
            }
            // The first picks are the best, so the last ones go if the rules want fewer.
            if let Some(actions) =
                (0..=chosen.len()).rev().find_map(|count| desk.choose(prompt, &chosen[..count]))
            {
                return Some(Deed { actions, reason });
            }
        }
        None
    }

    fn weighing(&mut self, prompt: &Prompt, chosen: &[usize]) -> Weighing {
        let key = Key::topic(prompt.kind, &prompt.name);
        let at = self.playbook.topics.iter().position(|topic| topic.key == key);
        let (mut seats, mut others) = (SeatSet::NONE, Vec::new());
        for (position, option) in prompt.options.iter().enumerate() {
            match option {
                _ if !chosen.is_empty() && chosen.contains(&position) => {}
                Datum::Seat(seat) => seats |= SeatSet::only(*seat),
                _ => others.push((Some(position), Key::NONE.value(option))),
            }
        }
        if prompt.kind == PromptKind::Action {
            others.extend(prompt.options.is_empty().then_some((Some(0), USE)));
            others.push((None, WAIT));
        } else if prompt.picks.is_some_and(|picks| chosen.len() >= picks.min as usize) {
            others.push((None, WAIT));
        }

        let views = if others.is_empty() {
            [(MAJORITY, 0); 2]
        } else {
            self.views_of(seats_in(prompt.fields.values()))
        };
        let (topic, situation) =
            (at.map(|at| &self.playbook.topics[at]), Situation::new(prompt, self.notes.secrets));
        let weigh = |(position, option): (Option<usize>, Key)| {
            let worth = views.map(|(side, taint)| {
                let value =
                    |tainted| topic.map_or(0, |topic| topic.worth.of(side, option, tainted, situation));
                // An ability that does no clear good is kept for later.
                value(true) * taint + value(false) * (1000 - taint) + i32::from(option == WAIT)
            });
            Other { position, worth }
        };
        Weighing {
            name: Key::of(&prompt.name),
            topic: at,
            intent: prompt
                .intent
                .or(topic.and_then(|topic| topic.intent))
                .or(Some(Intent::Trust))
                .filter(|_| seats.any()),
            is_public: topic.is_some_and(|topic| topic.is_public),
            seats,
            picked: chosen.len(),
            repeats: self.notes.choices.iter().find(|choice| choice.0 == key).map_or(0, |choice| choice.1),
            may_pass: !others.is_empty(),
            takes_several: prompt.picks.is_some(),
            others: others.into_iter().map(weigh).collect(),
            pick: None,
        }
    }

    /// A side, and the chance in thousandths that the subjects include one of a minority: for itself, and for an onlooker.
    fn views_of(&mut self, subjects: SeatSet) -> [(u8, i32); 2] {
        let taint =
            |view: &mut Beliefs| if subjects.any() { view.taint(&self.playbook, subjects).into() } else { 0 };
        let own = taint(&mut self.beliefs);
        let public = self.onlooker.as_deref_mut().map_or(own, taint);
        let (side, proposed) = (self.likeliest_side(), self.notes.round.proposed);
        // Whoever proposed the group stands by it.
        if proposed.any() && subjects.covers(proposed) {
            return [(side, if side == MAJORITY { 0 } else { own }), (MAJORITY, 0)];
        }
        [(side, own), (MAJORITY, public)]
    }
}
