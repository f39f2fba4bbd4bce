//! What an NPC shows the designer: why it acted, whom it suspects, and how it feels.

use duskwright_engine::{Desk, SeatId};
use duskwright_templates::{Attempt, Trace, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::personalities::EVIDENCE_FAMILY;
use super::{Npc, Task};
use crate::Clue;

/// More would bury the one that mattered.
const MOST_CLUES: usize = 4;

/// It is stored with the action, and so names things.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Reason {
    pub personality: String,
    /// The decision that matched, its doc comment and its place.
    pub decision: String,
    pub about: Option<String>,
    pub file: String,
    pub line: u32,
    /// The earlier decisions, each with why it did not match. A seat stands there as `#3`.
    pub passed_over: Vec<(String, String)>,
    /// Of the seat that the action is about.
    pub suspicion: Option<Suspicion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Suspicion {
    pub seat: SeatId,
    /// In percent: the chance that the seat is an enemy, and the chance of each of the playbook's sides.
    pub enemy: u8,
    pub sides: Vec<u8>,
    /// From -100 to 100: what the seat has done to this NPC's liking for it.
    pub feeling: i8,
    pub clues: Vec<Clue>,
}

/// An NPC's properties and needs, by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Temper {
    pub personality: String,
    pub values: Vec<(String, i32)>,
}

impl Npc {
    pub(super) fn reason(&mut self, trace: &Trace, seat: Option<SeatId>) -> Option<Reason> {
        let library = self.personalities.library.clone();
        let template = &library.templates()[self.mind.template];
        let (matched, earlier) =
            trace.attempts.split_last().filter(|(last, _)| last.verdict == Verdict::Matched)?;
        let decision = &template.decisions[matched.decision];
        let why_not = |attempt: &Attempt| {
            (
                template.decisions[attempt.decision].name.clone(),
                attempt.reason(&library, &|seat| format!("#{seat}")),
            )
        };
        Some(Reason {
            personality: template.name.clone(),
            decision: decision.name.clone(),
            about: decision.doc.clone(),
            file: library.file(decision.place).to_owned(),
            line: decision.place.line,
            passed_over: earlier.iter().map(why_not).collect(),
            suspicion: seat.filter(|&seat| seat != self.seat).map(|seat| self.suspicion_of(seat)),
        })
    }

    fn suspicion_of(&mut self, seat: SeatId) -> Suspicion {
        let playbook = self.playbook.clone();
        let sides = (0..playbook.cast.sides.len() as u8)
            .filter_map(|side| self.beliefs.chance_of_side(&playbook, seat, side));
        Suspicion {
            sides: sides.map(|chance| ((chance + 5) / 10) as u8).collect(),
            enemy: self.suspicion(seat) as u8,
            feeling: self.mind.bond(seat.into()).clamp(-100, 100) as i8,
            clues: self.beliefs.clues(&playbook, seat).into_iter().take(MOST_CLUES).collect(),
            seat,
        }
    }

    /// For every seat in seat order, its own included.
    pub fn suspicions(&mut self, desk: &mut Desk) -> Vec<Suspicion> {
        self.look(desk);
        desk.seats().iter().map(|&seat| self.suspicion_of(seat)).collect()
    }

    /// [`Suspicion::enemy`] alone for every seat, which takes far less time than finding the clues.
    pub fn enmities(&mut self, desk: &mut Desk) -> Vec<u8> {
        self.look(desk);
        desk.seats().iter().map(|&seat| self.suspicion(seat) as u8).collect()
    }

    pub fn suspicion_about(&mut self, desk: &mut Desk, seat: SeatId) -> Suspicion {
        self.look(desk);
        self.suspicion_of(seat)
    }

    /// The living seat that it would most like to have a word with.
    pub fn confidant(&mut self, desk: &mut Desk) -> Option<SeatId> {
        self.look(desk);
        let others = self.notes.living.iter().filter(|&seat| seat != self.seat).collect::<Vec<_>>();
        others.into_iter().min_by_key(|&seat| 2 * self.suspicion(seat) - self.mind.bond(seat.into()))
    }

    pub fn temper(&mut self, desk: &mut Desk) -> Temper {
        self.look(desk);
        let library = self.personalities.library.clone();
        let template = &library.templates()[self.mind.template];
        let slots = template
            .initial
            .iter()
            .map(|initial| initial.slot)
            .filter(|&slot| !library.slots()[slot].name.starts_with(EVIDENCE_FAMILY))
            .chain(template.needs.iter().map(|need| need.slot));
        let values = self.think(&mut Task::React, None, |run| {
            slots
                .map(|slot| (library.slots()[slot].name.clone(), run.value(slot).clamp(-9_999, 9_999) as i32))
                .collect()
        });
        Temper { personality: template.name.clone(), values }
    }
}
