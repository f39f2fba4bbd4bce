//! How many connected players the rules demand, and where.

use crate::{Hooks, Program};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeDef {
    pub name: String,
    pub hooks: Hooks,
    pub bound: Bound,
    pub threshold: Threshold,
    pub scope: SizeScope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    Minimum,
    Maximum,
    Exact,
}

impl Bound {
    pub const ALL: [Self; 3] = [Self::Minimum, Self::Maximum, Self::Exact];

    pub fn word(self) -> &'static str {
        match self {
            Self::Minimum => "minimum",
            Self::Maximum => "maximum",
            Self::Exact => "exact",
        }
    }

    /// By how many players `count` misses `wanted`.
    pub fn gap(self, wanted: u32, count: u32) -> u32 {
        match self {
            Self::Minimum => wanted.saturating_sub(count),
            Self::Maximum => count.saturating_sub(wanted),
            Self::Exact => count.abs_diff(wanted),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threshold {
    Players(u32),
    /// `@`
    AtEntry,
    /// `*`
    AnyChange,
    Off,
}

/// From the outermost to the innermost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SizeScope {
    Everywhere,
    Mode(u32),
    Phase(u32),
    Scene(u32),
}

impl Program {
    /// For each of [`Bound::ALL`], the innermost size at this point of a game, unless that is `off`.
    pub fn sizes_in(&self, mode: u32, phase: Option<u32>, scene: Option<u32>) -> [Option<u32>; 3] {
        let applies = |size: &SizeDef| match size.scope {
            SizeScope::Everywhere => true,
            SizeScope::Mode(number) => number == mode,
            SizeScope::Phase(number) => Some(number) == phase,
            SizeScope::Scene(number) => Some(number) == scene,
        };
        Bound::ALL.map(|bound| {
            let sizes = self.sizes.iter().zip(0..).filter(|(size, _)| size.bound == bound && applies(size));
            let (size, number) = sizes.max_by_key(|(size, _)| size.scope)?;
            (size.threshold != Threshold::Off).then_some(number)
        })
    }
}
