//! What NPCs who are out of play have yet to hear. Most never act again, and so need never hear it.

use duskwright_engine::{Happening, SeatId, SeatSet, Speech};

use crate::Npc;
use crate::fact::Fact;

/// Of a game, in facts.
const USUAL_LENGTH: usize = 160;

/// Whole events would hold on to many small allocations, which slows down those that follow.
enum Missed {
    Fact(Fact<'static>),
    Said { from: SeatId, to: Option<SeatId>, speech: Speech },
    Other(Box<Happening>),
}

#[derive(Default)]
pub(crate) struct Backlog {
    pub dozing: SeatSet,
    /// Each with those who missed it.
    missed: Vec<(SeatSet, Missed)>,
}

impl Backlog {
    #[inline]
    pub fn keep(&mut self, hearers: SeatSet, fact: &Fact, what: &Happening) {
        if (hearers & self.dozing).is_empty() {
            return;
        }
        let missed = match *fact {
            Fact::Said { from, to, speech } => Missed::Said { from, to, speech: speech.clone() },
            Fact::Voted { by, seat } => Missed::Fact(Fact::Voted { by, seat }),
            Fact::Turned(topic) => Missed::Fact(Fact::Turned(topic)),
            Fact::PhaseEntered(phase) => Missed::Fact(Fact::PhaseEntered(phase)),
            Fact::Enabled { seat, enabled } => Missed::Fact(Fact::Enabled { seat, enabled }),
            Fact::Chosen { topic, subjects, ref choices, landslide } => {
                Missed::Fact(Fact::Chosen { topic, subjects, choices: choices.clone(), landslide })
            }
            _ => Missed::Other(Box::new(what.clone())),
        };
        if self.missed.is_empty() {
            self.missed.reserve(USUAL_LENGTH);
        }
        self.missed.push((hearers & self.dozing, missed));
    }

    #[inline]
    pub fn wake(&mut self, seat: SeatId, npc: &mut Npc) {
        if !self.dozing.contains(seat) {
            return;
        }
        self.dozing.set(seat, false);
        for (hearers, missed) in self.missed.iter_mut().filter(|missed| missed.0.contains(seat)) {
            hearers.set(seat, false);
            match *missed {
                Missed::Fact(ref fact) => npc.listen(fact),
                Missed::Said { from, to, ref speech } => npc.listen(&Fact::Said { from, to, speech }),
                Missed::Other(ref what) => npc.hear(what),
            }
        }
    }
}
