//! Plays many games of a mode and counts how they end.

mod share;
mod simulation;
mod tally;

pub use share::Share;
pub use simulation::{Games, Seating, Simulation};
pub use tally::{Counts, Finding, FindingKind, LAST_STANDING, Tally};
