//! Plays many games of a mode and counts how they end.

mod bots;
mod share;
mod simulation;
mod tally;

pub use bots::{Bot, Bots};
pub use share::Share;
pub use simulation::{Games, Seating, Simulation};
pub use tally::{Counts, Finding, FindingKind, LAST_STANDING, Tally};
