//! The built-ins that make one collection of another.

use std::collections::BTreeSet;

use duskwright_lang::ir::Word;

use super::{Eval, List, Machine, Memory};
use crate::seat_set::SeatSet;

/// A set of words that allocates only for those that could not be a seat.
#[derive(Default)]
struct Seen {
    small: SeatSet,
    large: BTreeSet<Word>,
}

impl Seen {
    fn contains(&self, word: Word) -> bool {
        self.small.contains(word) || self.large.contains(&word)
    }

    /// Whether it is new.
    fn insert(&mut self, word: Word) -> bool {
        let bit = SeatSet::only(word);
        let is_new = if bit.any() { !self.small.covers(bit) } else { self.large.insert(word) };
        self.small |= bit;
        is_new
    }
}

impl Machine<'_> {
    pub(super) fn rearranged(&mut self, list: List, arrange: impl FnOnce(&mut [Word])) -> Eval<List> {
        let start = self.memory.arena.len();
        self.memory.arena.extend_from_within(list.range());
        arrange(&mut self.memory.arena[start..]);
        self.seal(start)
    }

    pub fn retained(&mut self, list: List, mut keep: impl FnMut(Word) -> bool) -> Eval<List> {
        self.spend(list.len())?;
        let start = self.memory.arena.len();
        for at in list.range() {
            let element = self.memory.arena[at];
            if keep(element) {
                self.memory.arena.push(element);
            }
        }
        self.seal(start)
    }

    pub(super) fn flatten(&mut self, lists: List) -> Eval<List> {
        self.spend(lists.len())?;
        self.check_length(self.elements(lists).iter().map(|&inner| List(inner).len()).sum())?;
        let start = self.memory.arena.len();
        for at in lists.range() {
            let inner = List(self.memory.arena[at]);
            self.memory.arena.extend_from_within(inner.range());
        }
        self.seal(start)
    }

    pub(super) fn split(&mut self, parts: usize, list: List) -> Eval<List> {
        self.check_length(parts)?;
        let mark = self.memory.stack.len();
        for part in 0..parts {
            let start = self.memory.arena.len();
            for at in list.range().skip(part).step_by(parts) {
                self.memory.arena.push(self.memory.arena[at]);
            }
            let part = self.seal(start)?;
            self.memory.stack.push(part.0);
        }
        self.gather(mark)
    }

    #[inline(never)]
    pub fn distinct(&mut self, list: List) -> Eval<List> {
        let mut seen = Seen::default();
        self.retained(list, |element| seen.insert(element))
    }

    #[inline(never)]
    pub(super) fn without(&mut self, list: List, others: List) -> Eval<List> {
        self.spend(others.len())?;
        let mut unwanted = Seen::default();
        for &other in self.elements(others) {
            unwanted.insert(other);
        }
        self.retained(list, |element| !unwanted.contains(element))
    }

    pub(super) fn index_of(&mut self, list: List, wanted: Word) -> Eval<Option<Word>> {
        self.spend(list.len())?;
        Ok(self.elements(list).iter().position(|&element| element == wanted).map(|at| at as Word))
    }

    pub(super) fn range(&mut self, from: Word, to: Word) -> Eval<List> {
        self.check_length((from..=to).size_hint().0)?;
        self.list_of(from..=to)
    }

    pub(super) fn repeat(&mut self, times: usize, element: Word) -> Eval<List> {
        self.check_length(times)?;
        self.list_of(std::iter::repeat_n(element, times))
    }

    pub(super) fn sum(&mut self, list: List) -> Eval<Word> {
        self.spend(list.len())?;
        let sum = self.elements(list).iter().try_fold(0, |sum: Word, &number| sum.checked_add(number));
        sum.ok_or_else(|| self.overflow())
    }

    /// By the keys on the stack from `mark` on, which it takes off.
    #[inline(never)]
    pub(super) fn sorted(&mut self, list: List, mark: usize) -> Eval<List> {
        let Memory { stack, keys, arena, .. } = &mut self.memory;
        keys.clear();
        keys.extend(stack.drain(mark..).zip(list.range()));
        keys.sort_unstable();
        let start = arena.len();
        keys.iter().for_each(|&(_, at)| arena.push(arena[at]));
        self.seal(start)
    }
}
