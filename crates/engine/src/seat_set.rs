//! Seats as a bit set.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

use duskwright_lang::ir::Word;

use crate::{MAX_SEATS, SeatId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u128);

impl SeatSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    /// The ids from 0 to `count - 1`.
    #[inline]
    pub fn below(count: usize) -> Self {
        if count < MAX_SEATS { Self((1 << count) - 1) } else { Self::ALL }
    }

    /// Empty for an id that no seat can have, such as a declared option's.
    #[inline]
    pub fn only(seat: impl Into<Word>) -> Self {
        let seat = seat.into() as u64;
        if seat < MAX_SEATS as u64 { Self(1 << seat) } else { Self::NONE }
    }

    #[inline]
    pub fn maybe(seat: Option<SeatId>) -> Self {
        seat.map_or(Self::NONE, Self::only)
    }

    #[inline]
    pub fn contains(self, seat: impl Into<Word>) -> bool {
        (self & Self::only(seat)).any()
    }

    #[inline]
    pub fn set(&mut self, seat: SeatId, present: bool) {
        *self = if present { *self | Self::only(seat) } else { *self - Self::only(seat) };
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        !(other - self).any()
    }

    #[inline]
    pub fn pop_lowest(&mut self) -> Option<SeatId> {
        let lowest = self.any().then(|| self.0.trailing_zeros() as SeatId)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    /// By rising id.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = SeatId> {
        std::iter::from_fn(move || self.pop_lowest())
    }

    pub fn to_vec(self) -> Vec<SeatId> {
        self.iter().collect()
    }

    #[inline]
    pub(crate) fn to_words(self) -> [Word; 2] {
        [self.0 as Word, (self.0 >> 64) as Word]
    }

    #[inline]
    pub(crate) fn from_words([low, high]: [Word; 2]) -> Self {
        Self(u128::from(low as u64) | u128::from(high as u64) << 64)
    }
}

impl<T: Into<Word>> FromIterator<T> for SeatSet {
    fn from_iter<I: IntoIterator<Item = T>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, |set, seat| set | Self::only(seat))
    }
}

impl BitAnd for SeatSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SeatSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for SeatSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for SeatSet {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitAndAssign for SeatSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for SeatSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
