//! Feeds damaged input to the parsers, and to what reads their results. A panic is a find.
//!
//! `cargo xtask fuzz` runs the targets under libFuzzer; the tests run a seeded sample without it.

mod bundle;
mod mutation;
mod seeds;
mod targets;
mod werewolf;

pub use mutation::mutate;
pub use seeds::Seed;
pub use targets::{TARGETS, Target};
