//! Where variables and collections live while hooks run.

use std::ops::Range;

use duskwright_lang::ir::{Slot, Word};

use super::{Eval, Halt, Machine};
use crate::seat_set::SeatSet;
use crate::state::{State, Stored, Voting};
use crate::{Action, Fault, limits};

/// Buffers that one game hands to the next, so that playing allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// The variables of the running bodies. It never shrinks.
    pub frames: Vec<Word>,
    /// The elements of unfinished collections.
    pub stack: Vec<Word>,
    /// The elements of all collections. They never change, so copying a collection copies its handle.
    pub arena: Vec<Word>,
    #[expect(clippy::vec_box, reason = "they go back into the state as they are")]
    pub spare_votings: Vec<Box<Voting>>,
    spare_values: Vec<Vec<Stored>>,
    spare_positions: Vec<Vec<u32>>,
    /// For sorting: each key with its element's position.
    pub keys: Vec<(Word, usize)>,
    pub has_closed_votings: bool,
    /// How many of the state's labels were removed.
    pub removed_labels: usize,
    /// What went wrong in this game of bots, so far.
    pub faults: Vec<Fault>,
    /// The bots' actions, in the rare game that is recorded.
    pub script: Option<Vec<Action>>,
}

impl Memory {
    /// An empty list for fields or elements.
    #[inline]
    pub fn values(&mut self) -> Vec<Stored> {
        self.spare_values.pop().unwrap_or_default()
    }

    #[inline]
    pub fn copy_values(&mut self, values: &[Stored]) -> Vec<Stored> {
        if values.is_empty() { Vec::new() } else { self.copy_some_values(values) }
    }

    fn copy_some_values(&mut self, values: &[Stored]) -> Vec<Stored> {
        let mut copy = self.values();
        for value in values {
            copy.push(match value {
                Stored::Word(word) => Stored::Word(*word),
                Stored::List(elements) => Stored::List(self.copy_values(elements)),
            });
        }
        copy
    }

    #[inline]
    pub fn give_back_values(&mut self, values: &mut Vec<Stored>) {
        if values.capacity() > 0 {
            self.give_back_some_values(std::mem::take(values));
        }
    }

    fn give_back_some_values(&mut self, mut values: Vec<Stored>) {
        while let Some(value) = values.pop() {
            if let Stored::List(mut elements) = value {
                self.give_back_values(&mut elements);
            }
        }
        self.spare_values.push(values);
    }

    /// An empty list for positions on a ballot.
    #[inline]
    pub fn positions(&mut self) -> Vec<u32> {
        self.spare_positions.pop().unwrap_or_default()
    }

    #[inline]
    pub fn give_back_positions(&mut self, mut positions: Vec<u32>) {
        positions.clear();
        self.spare_positions.push(positions);
    }

    /// Takes the buffers out of a game that is over.
    pub fn reclaim(&mut self, state: &mut State) {
        state.labels.iter_mut().for_each(|label| self.give_back_values(&mut label.fields));
        state.history.iter_mut().for_each(|record| self.give_back_values(&mut record.fields));
        self.spare_votings.append(&mut state.votings);
        self.removed_labels = 0;
    }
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
        self.memory.frames[self.base + slot as usize]
    }

    #[inline]
    pub(super) fn set_local(&mut self, slot: Slot, value: Word) {
        self.memory.frames[self.base + slot as usize] = value;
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
    #[inline(always)]
    pub fn seal(&mut self, start: usize) -> Eval<List> {
        let end = self.memory.arena.len();
        self.charge(end - start);
        if end - start > limits::COLLECTION || end > limits::WORKING_MEMORY || self.fuel < 0 {
            return Err(self.overfull(start));
        }
        Ok(List::new(start, end - start))
    }

    #[cold]
    #[inline(never)]
    fn overfull(&self, start: usize) -> Halt {
        let end = self.memory.arena.len();
        let all = || self.bound(end, limits::WORKING_MEMORY, "elements in all the collections of one hook");
        self.check_length(end - start).and_then(|()| all()).err().unwrap_or_else(|| self.out_of_fuel())
    }

    /// Makes a collection of what was pushed on the stack from `mark` on.
    #[inline]
    pub fn gather(&mut self, mark: usize) -> Eval<List> {
        let Memory { stack, arena, .. } = &mut self.memory;
        let start = arena.len();
        arena.extend(stack[mark..].iter().copied());
        stack.truncate(mark);
        self.seal(start)
    }

    #[inline]
    pub fn list_of(&mut self, elements: impl IntoIterator<Item = Word>) -> Eval<List> {
        let start = self.memory.arena.len();
        self.memory.arena.extend(elements);
        self.seal(start)
    }

    /// For the arguments of a hook, which are too few to need the check against the limits.
    #[inline]
    pub fn single(&mut self, element: Word) -> List {
        self.memory.arena.push(element);
        List::new(self.memory.arena.len() - 1, 1)
    }

    /// In seat order.
    pub fn list_seats(&mut self, seats: SeatSet) -> Eval<List> {
        let start = self.memory.arena.len();
        self.state.push_in_order(seats, &mut self.memory.arena);
        self.seal(start)
    }

    /// The seats among a collection's elements.
    #[inline]
    pub fn seats_in(&self, list: List) -> SeatSet {
        self.elements(list).iter().copied().collect()
    }
}
