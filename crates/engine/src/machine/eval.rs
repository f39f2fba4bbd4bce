//! Runs compiled expressions.

use duskwright_lang::ir::{Slot, Word};
use duskwright_lang::reference::Global;

use super::compile::{Code, Operand};
use super::{Eval, Halt, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::Stage;

/// A collection that stays a set of seats if it was worked out as one.
#[derive(Clone, Copy)]
pub(crate) enum Collection {
    Seats(SeatSet),
    List(List),
}

impl Collection {
    pub const EMPTY: Self = Self::List(List::EMPTY);
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn eval(&mut self, code: &Code) -> Eval<Word> {
        match code {
            Code::Const(word) => Ok(*word),
            Code::Local(slot) => Ok(self.local(*slot)),
            Code::Run(run) => run(self),
        }
    }

    #[inline(always)]
    pub(super) fn list(&mut self, code: &Code) -> Eval<List> {
        self.eval(code).map(List)
    }

    #[inline(always)]
    pub(super) fn operand(&mut self, operand: &Operand) -> Eval<Word> {
        match operand {
            Operand::Value(code) => self.eval(code),
            Operand::Seats(_) => self.listed_operand(operand),
        }
    }

    #[inline(never)]
    fn listed_operand(&mut self, operand: &Operand) -> Eval<Word> {
        self.seat_set(operand).and_then(|seats| self.list_seats(seats)).map(|list| list.0)
    }

    #[inline(always)]
    pub fn collect(&mut self, operand: &Operand) -> Eval<Collection> {
        match operand {
            Operand::Value(code) => self.list(code).map(Collection::List),
            Operand::Seats(set) => self.seats(set).map(Collection::Seats),
        }
    }

    /// A collection of characters where neither order nor repeats matter.
    pub fn seat_set(&mut self, operand: &Operand) -> Eval<SeatSet> {
        self.collect(operand).map(|collection| self.members(collection))
    }

    #[inline]
    pub fn members(&self, collection: Collection) -> SeatSet {
        match collection {
            Collection::Seats(seats) => seats,
            Collection::List(list) => self.seats_in(list),
        }
    }

    #[inline]
    pub fn pop_first(&self, collection: &mut Collection) -> Option<Word> {
        match collection {
            Collection::Seats(seats) => self.state.pop_in_order(seats).map(Word::from),
            Collection::List(list) => {
                let first = *self.elements(*list).first()?;
                *list = list.part(1, usize::MAX);
                Some(first)
            }
        }
    }

    /// Gives the variable the Maybe's value. Whether it has one.
    #[inline(always)]
    pub(super) fn bind_first(&mut self, maybe: List, slot: Slot) -> bool {
        if !maybe.is_empty() {
            self.set_local(slot, self.memory.arena[maybe.range().start]);
        }
        !maybe.is_empty()
    }

    /// Gives where the values begin on the stack.
    #[inline]
    pub(super) fn push_all(&mut self, codes: &[Code]) -> Eval<usize> {
        let mark = self.memory.stack.len();
        for code in codes {
            let value = self.eval(code)?;
            self.memory.stack.push(value);
        }
        Ok(mark)
    }

    #[cold]
    pub(super) fn overflow(&self) -> Halt {
        self.fault("The result is too large for a number.")
    }

    pub(super) fn global(&mut self, global: Global) -> Eval<List> {
        let (start, state) = (self.memory.arena.len(), &self.state);
        let characters = &self.mode().characters;
        let arena = &mut self.memory.arena;
        match global {
            Global::CharacterTypes => arena.extend(characters.iter().map(|&character| Word::from(character))),
            Global::Votings => {
                let listed = state
                    .votings
                    .iter()
                    .filter(|voting| matches!(voting.stage, Stage::Open | Stage::Counting));
                arena.extend(listed.map(|voting| voting.id));
            }
            Global::Events => arena.extend(state.events.iter().map(|event| event.0)),
            Global::Sequences => arena.extend(state.sequences.iter().map(|sequence| sequence.id)),
            Global::Enabled | Global::Seated | Global::Slots => unreachable!("these are sets"),
        }
        self.seal(start)
    }
}
