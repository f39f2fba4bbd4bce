//! What NPCs who are out of play have yet to hear. Most never act again, and so need never hear it.

use duskwright_engine::{Happening, SeatId, SeatSet};

use crate::Npc;

/// Of a game, in events.
const USUAL_LENGTH: usize = 256;

#[derive(Default)]
pub(crate) struct Backlog {
    pub dozing: SeatSet,
    /// Each with those who missed it.
    missed: Vec<(SeatSet, Happening)>,
}

impl Backlog {
    #[inline(always)]
    pub fn keep(&mut self, hearers: SeatSet, what: Happening) {
        if (hearers & self.dozing).any() {
            self.missed.reserve(if self.missed.is_empty() { USUAL_LENGTH } else { 0 });
            self.missed.push((hearers & self.dozing, what));
        }
    }

    pub fn wake(&mut self, seat: SeatId, npc: &mut Npc) {
        if !self.dozing.contains(seat) {
            return;
        }
        self.dozing.set(seat, false);
        for (hearers, what) in self.missed.iter_mut().filter(|missed| missed.0.contains(seat)) {
            hearers.set(seat, false);
            npc.hear(what);
        }
    }
}
