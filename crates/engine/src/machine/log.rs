//! Making events.

use duskwright_lang::reference::Hook;

use super::{Eval, Machine};
use crate::seat_set::SeatSet;
use crate::{Action, Audience, Event, Happening, limits};

/// Only runaway rules make more events in one action, and their traces would fill the memory.
const TRACED_EVENTS: usize = 10_000;

impl Machine<'_> {
    #[inline]
    pub fn logs(&self) -> bool {
        self.log.is_some()
    }

    /// `make` runs only if someone reads the events.
    #[inline]
    pub fn emit(&mut self, make: impl FnOnce(&mut Self) -> Eval<(Audience, Happening)>) -> Eval<()> {
        if self.logs() { self.make_and_log(make) } else { Ok(()) }
    }

    #[inline(never)]
    fn make_and_log(&mut self, make: impl FnOnce(&mut Self) -> Eval<(Audience, Happening)>) -> Eval<()> {
        let (audience, what) = make(self)?;
        self.push_event(audience, what)
    }

    pub fn push_event(&mut self, audience: Audience, what: Happening) -> Eval<()> {
        let count = self.log.as_ref().map_or(0, Vec::len);
        self.bound(count + 1, limits::EVENTS, "events between two actions")?;
        let trace = if self.traced && count < TRACED_EVENTS { self.trace() } else { Vec::new() };
        if let Some(log) = &mut self.log {
            log.push(Event { audience, what, trace });
        }
        Ok(())
    }

    /// `spell` runs only in a game of bots that is recorded.
    #[inline]
    pub fn record(&mut self, spell: impl FnOnce(&mut Self) -> Eval<Vec<Action>>) -> Eval<()> {
        if self.memory.script.is_some() { self.spell_and_record(spell) } else { Ok(()) }
    }

    #[cold]
    #[inline(never)]
    fn spell_and_record(&mut self, spell: impl FnOnce(&mut Self) -> Eval<Vec<Action>>) -> Eval<()> {
        let actions = spell(self)?;
        self.memory.script.get_or_insert_default().extend(actions);
        Ok(())
    }

    /// An event for the game master alone.
    #[inline]
    pub fn note(&mut self, make: impl FnOnce(&Self) -> Happening) -> Eval<()> {
        self.emit(|machine| Ok((Audience::Seats(Vec::new()), make(machine))))
    }

    #[inline]
    pub fn announce(&mut self, make: impl FnOnce(&Self) -> Happening) -> Eval<()> {
        self.emit(|machine| Ok((Audience::Everyone, make(machine))))
    }

    #[inline]
    pub fn tell(&mut self, seats: SeatSet, make: impl FnOnce(&Self) -> Happening) -> Eval<()> {
        self.emit(|machine| Ok((Audience::Seats(seats.to_vec()), make(machine))))
    }

    pub fn open_to_guests(&mut self) -> bool {
        self.attempt(|machine| machine.holds(&machine.mode().hooks, Hook::ModeOpenToGuests, &[], false))
            == Some(true)
    }

    /// Whether the guests may see what these seats see.
    pub fn is_public(&mut self, seats: SeatSet) -> bool {
        seats.covers(self.state.seated) && self.open_to_guests()
    }

    /// These seats and the game master, and the guests if the mode lets them see what all seats see.
    pub fn audience(&mut self, seats: SeatSet) -> Audience {
        if self.is_public(seats) { Audience::Everyone } else { Audience::Seats(seats.to_vec()) }
    }
}
