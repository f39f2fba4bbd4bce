//! Where variables and collections live while hooks run.

use std::ops::Range;

use duskwright_lang::ir::{Site, Slot, Word};

use super::{Eval, Machine};
use crate::seat_set::SeatSet;
use crate::state::Voting;
use crate::{Action, Fault, limits};

/// Buffers that one game hands to the next, so that playing allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// The variables of the running bodies, and above them the elements of unfinished collections.
    pub stack: Vec<Word>,
    /// The elements of all collections. They never change, so copying a collection copies its handle.
    pub arena: Vec<Word>,
    pub callers: Vec<Site>,
    pub spare_votings: Vec<Voting>,
    /// Whether the state holds removed labels or closed votings.
    pub has_litter: bool,
    /// What went wrong in this game of bots, so far.
    pub faults: Vec<Fault>,
    /// The bots' actions, in the rare game that is recorded.
    pub script: Option<Vec<Action>>,
}

/// A collection or a Maybe: a stretch of the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct List(pub Word);

impl List {
    pub const EMPTY: Self = Self(0);

    #[inline]
    fn new(start: usize, length: usize) -> Self {
        Self((start as Word) << 32 | length as Word)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        let start = (self.0 >> 32) as usize;
        start..start + self.len()
    }

    /// At most `length` elements from `from` on.
    #[inline]
    pub fn part(self, from: usize, length: usize) -> Self {
        let from = from.min(self.len());
        Self::new(self.range().start + from, length.min(self.len() - from))
    }
}

impl Machine<'_> {
    #[inline]
    pub(super) fn local(&self, slot: Slot) -> Word {
        self.memory.stack[self.base + slot as usize]
    }

    #[inline]
    pub(super) fn set_local(&mut self, slot: Slot, value: Word) {
        self.memory.stack[self.base + slot as usize] = value;
    }

    #[inline]
    pub fn elements(&self, list: List) -> &[Word] {
        &self.memory.arena[list.range()]
    }

    #[inline]
    pub(super) fn check_length(&self, length: usize) -> Eval<()> {
        self.bound(length, limits::COLLECTION, "elements in a collection")
    }

    /// Makes a collection of what was added to the arena from `start` on.
    #[inline]
    pub fn seal(&mut self, start: usize) -> Eval<List> {
        let end = self.memory.arena.len();
        self.check_length(end - start)?;
        self.bound(end, limits::WORKING_MEMORY, "elements in all the collections of one hook")?;
        self.spend(end - start)?;
        Ok(List::new(start, end - start))
    }

    /// Makes a collection of what was pushed on the stack from `mark` on.
    #[inline]
    pub fn gather(&mut self, mark: usize) -> Eval<List> {
        let Memory { stack, arena, .. } = &mut self.memory;
        let start = arena.len();
        arena.extend_from_slice(&stack[mark..]);
        stack.truncate(mark);
        self.seal(start)
    }

    #[inline]
    pub fn list_of(&mut self, elements: impl IntoIterator<Item = Word>) -> Eval<List> {
        let start = self.memory.arena.len();
        self.memory.arena.extend(elements);
        self.seal(start)
    }

    /// In seat order.
    pub fn list_seats(&mut self, mut seats: SeatSet) -> Eval<List> {
        let start = self.memory.arena.len();
        while let Some(seat) = self.state.pop_in_order(&mut seats) {
            self.memory.arena.push(seat.into());
        }
        self.seal(start)
    }

    /// The seats among a collection's elements.
    #[inline]
    pub fn seats_in(&self, list: List) -> SeatSet {
        self.elements(list).iter().copied().collect()
    }
}
