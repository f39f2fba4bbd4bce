//! What a person can pretend to have learned.

use duskwright_engine::{Speech, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::present::Emblem;

/// An example of what a character learns, to be changed at will. It says nothing of this game.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Bluff {
    pub character: Emblem,
    pub speech: Speech,
}

impl Session {
    /// Empty unless the mode draws its characters from a pool, and the NPCs have learned it.
    pub fn bluffs(&self) -> Vec<Bluff> {
        let wording = self.wording();
        let bluffs = self.npcs.tellings().into_iter().map(|telling| Bluff {
            character: wording.character(&telling.character),
            speech: Speech::Learned { question: telling.question.into(), answer: telling.answer.into() },
        });
        bluffs.collect()
    }

    /// As the seat in view would say it.
    pub fn rehearse(&self, speech: &Speech) -> String {
        let from = if let Viewer::Seat(seat) = self.viewer { seat } else { 0 };
        self.wording().speech(from, None, speech, &[])
    }
}
