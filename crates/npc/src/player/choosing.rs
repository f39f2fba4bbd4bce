//! Votes, answers and unasked actions.

use duskwright_engine::{Datum, Desk, Prompt, PromptKind, Rng, SeatId, SeatSet};
use duskwright_lang::Intent;
use duskwright_templates::vocabulary::seat::{SeatOccasion, SeatVerb};

use super::{Deed, Npc, Task};
use crate::fact::{Key, seats_in};
use crate::playbook::{MAJORITY, Situation, USE, WAIT};

/// How often it starts over when the rules will not take its picks together.
const ATTEMPTS: usize = 6;

/// One pick being made.
pub(super) struct Weighing {
    pub name: Key,
    pub intent: Option<Intent>,
    pub is_public: bool,
    /// The seats that are still on offer.
    pub seats: SeatSet,
    pub picked: usize,
    pub may_pass: bool,
    pub takes_several: bool,
    /// The other options, each with its position and what it is worth. `None` stands for picking nothing more.
    others: Vec<(Option<usize>, i32)>,
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy)]
pub(super) enum Pick {
    Seat(SeatId),
    Other(usize),
    Nothing,
}

impl Weighing {
    pub fn take(&mut self, verb: SeatVerb, seat: SeatId, rng: &mut Rng) -> bool {
        let other = |(position, _): &(Option<usize>, i32)| position.map_or(Pick::Nothing, Pick::Other);
        self.pick = match verb {
            SeatVerb::Choose => self.seats.contains(seat).then_some(Pick::Seat(seat)),
            SeatVerb::Pass | SeatVerb::ChooseBest => {
                let most = self.others.iter().map(|other| other.1).max();
                let best = || self.others.iter().filter(|other| Some(other.1) == most);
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
        offers.retain(|offer| !self.notes.used.contains(&Key::topic(offer.kind, &offer.name)));
        offers.iter().find_map(|offer| self.answer(desk, offer))
    }

    fn answer(&mut self, desk: &mut Desk, prompt: &Prompt) -> Option<Deed> {
        self.look(desk);
        self.notes.begin_thinking(SeatOccasion::Choose as u32);
        let most = prompt.picks.map_or(1, |picks| picks.max as usize);
        for _ in 0..ATTEMPTS {
            let (mut chosen, mut reason, mut acts) = (Vec::new(), None, prompt.kind != PromptKind::Action);
            while chosen.len() < most {
                let weighing = self.weighing(prompt, &chosen);
                let (trace, task) = self.decide(SeatOccasion::Choose, None, Task::Choose(weighing));
                let Task::Choose(Weighing { pick: Some(pick), .. }) = task else { return None };
                let seat = if let Pick::Seat(seat) = pick { Some(seat) } else { None };
                reason = reason.or_else(|| self.reason(&trace?, seat));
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
        let playbook = self.playbook.clone();
        let topic = playbook.topic(Key::topic(prompt.kind, &prompt.name));
        let open = || prompt.options.iter().enumerate().filter(|(position, _)| !chosen.contains(position));
        let seats = seats_in(open().map(|(_, option)| option));
        let named = open().filter(|(_, option)| !matches!(option, Datum::Seat(_)));
        let mut others: Vec<_> =
            named.map(|(position, option)| (Some(position), Key::NONE.value(option))).collect();
        if prompt.kind == PromptKind::Action {
            others.extend(prompt.options.is_empty().then_some((Some(0), USE)));
            others.push((None, WAIT));
        } else if prompt.picks.is_some_and(|picks| chosen.len() >= picks.min as usize) {
            others.push((None, WAIT));
        }

        let (subjects, secrets) = (seats_in(prompt.fields.values()), self.notes.secrets);
        let taint = if subjects.any() && !others.is_empty() {
            i32::from(self.beliefs.taint(&playbook, subjects))
        } else {
            0
        };
        let side = if others.is_empty() { MAJORITY } else { self.likeliest_side() };
        let worth = |option| {
            let value = |tainted| {
                topic.map_or(0, |topic| topic.value(side, Situation::new(prompt, secrets, tainted), option))
            };
            // An ability that does no clear good is kept for later.
            (value(true) * taint + value(false) * (1000 - taint)) + i32::from(option == WAIT)
        };
        Weighing {
            name: Key::of(&prompt.name),
            intent: prompt
                .intent
                .or(topic.and_then(|topic| topic.intent))
                .or(Some(Intent::Trust))
                .filter(|_| seats.any()),
            is_public: topic.is_some_and(|topic| topic.is_public),
            seats,
            picked: chosen.len(),
            may_pass: !others.is_empty(),
            takes_several: prompt.picks.is_some(),
            others: others.into_iter().map(|(position, option)| (position, worth(option))).collect(),
            pick: None,
        }
    }

    fn likeliest_side(&mut self) -> u8 {
        let sides = 0..self.playbook.cast.sides.len() as u8;
        sides
            .rev()
            .max_by_key(|&side| self.beliefs.chance_of_side(&self.playbook, self.seat, side))
            .unwrap_or(MAJORITY)
    }
}
