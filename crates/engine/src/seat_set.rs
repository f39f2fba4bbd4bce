//! Seats as a bit set.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub};

use duskwright_lang::ir::Word;

use crate::{MAX_SEATS, SeatId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u128);

/// Each seat alone, and then none. Looking one up is cheaper than shifting two words.
static SINGLES: [SeatSet; MAX_SEATS + 1] = {
    let (mut singles, mut seat) = ([SeatSet::NONE; MAX_SEATS + 1], 0);
    while seat < MAX_SEATS {
        singles[seat] = SeatSet(1 << seat);
        seat += 1;
    }
    singles
};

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
        SINGLES[(seat.into() as u64).min(MAX_SEATS as u64) as usize]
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
        // Counting is slow without the processor's help, and few tables reach into the upper half.
        let [low, high] = self.to_words();
        (low.count_ones() + if high == 0 { 0 } else { count_rarely(high) }) as usize
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        !(other - self).any()
    }

    #[inline]
    pub fn pop_lowest(&mut self) -> Option<SeatId> {
        let [low, high] = self.to_words();
        if low != 0 {
            *self = Self::from_words([low & low.wrapping_sub(1), high]);
            return Some(low.trailing_zeros() as SeatId);
        }
        *self = Self::from_words([0, high & high.wrapping_sub(1)]);
        (high != 0).then(|| 64 + high.trailing_zeros() as SeatId)
    }

    /// By rising id.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = SeatId> {
        std::iter::from_fn(move || self.pop_lowest())
    }

    pub fn to_vec(self) -> Vec<SeatId> {
        let mut seats = Vec::with_capacity(self.len());
        self.push_mapped(&mut seats, |seat| seat);
        seats
    }

    /// Adds something for each seat, by rising id. Knowing how many there are saves a check for each.
    #[inline(always)]
    pub(crate) fn push_mapped<T>(self, to: &mut Vec<T>, mut make: impl FnMut(SeatId) -> T) {
        let [mut low, high] = self.to_words();
        to.extend((0..low.count_ones()).map(|_| {
            // The highest bit spares the check for a word without any.
            let seat = (low | Word::MIN).trailing_zeros() as SeatId;
            low &= low.wrapping_sub(1);
            make(seat)
        }));
        if high != 0 {
            push_rarely(Self::from_words([0, high]), to, make);
        }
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

#[cold]
#[inline(never)]
fn push_rarely<T>(seats: SeatSet, to: &mut Vec<T>, make: impl FnMut(SeatId) -> T) {
    to.extend(seats.iter().map(make));
}

#[cold]
#[inline(never)]
fn count_rarely(bits: Word) -> u32 {
    bits.count_ones()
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

impl BitXor for SeatSet {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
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
