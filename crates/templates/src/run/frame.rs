//! The registers of one call.

use std::cell::Cell;

use crate::code::{Arguments, REGISTERS, Register};
use crate::limits::ARGUMENTS;

/// It has a cell for every number that a [`Register`] can be, so no access needs a check.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a>(pub &'a [Cell<i64>; REGISTERS]);

impl Frame<'_> {
    #[inline(always)]
    pub fn after(register: Register) -> Register {
        register.wrapping_add(1)
    }

    #[inline(always)]
    pub fn get(self, register: Register) -> i64 {
        self.0[usize::from(register)].get()
    }

    #[inline(always)]
    pub fn set(self, register: Register, value: i64) {
        self.0[usize::from(register)].set(value);
    }

    /// The arguments, and after them whatever is there.
    #[inline(always)]
    pub fn row(self, arguments: Arguments) -> [i64; ARGUMENTS] {
        let at = |offset: u8| self.get(arguments.first.wrapping_add(offset));
        [at(0), at(1), at(2), at(3), at(4), at(5)]
    }

    #[inline(always)]
    pub fn fill(self, first: Register, values: &[i64]) {
        values.iter().enumerate().for_each(|(at, value)| self.set(first.wrapping_add(at as u8), *value));
    }

    #[inline(always)]
    pub fn read(self, first: Register, values: &mut [i64]) {
        values.iter_mut().enumerate().for_each(|(at, value)| *value = self.get(first.wrapping_add(at as u8)));
    }

    /// Where the element that a walk over the list has come to stands among the scratch items.
    #[inline(always)]
    pub fn current(self, list: Register) -> usize {
        self.get(Self::after(list)) as usize - 1
    }
}
