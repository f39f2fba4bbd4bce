//! Plays many games of a mode, to find whether it is fair and whether it breaks.
//!
//! A [`Plan`] is laid out as cells, one for each version, bots and line-up. Threads play batches of their
//! games and add whole numbers to a ledger, in any order. A [`Report`] is worked out from the ledger alone,
//! which is why threads and shards cannot change it.

mod bots;
mod counts;
mod coverage;
mod difference;
mod edition;
mod fair;
mod finding;
mod layout;
mod lead;
mod ledger;
mod lineup;
mod plan;
mod play;
mod report;
mod run;
mod scenario;
mod shard;
mod share;
mod simulation;
mod summary;
mod unheld;
mod unruled;
mod watch;

pub mod export;
pub mod present;

pub use bots::{Bot, Bots};
pub use counts::{Counts, DECLARED, LAST_STANDING};
pub use difference::Difference;
pub use finding::{Finding, FindingKind, Replay};
pub use plan::{GameSeed, Goal, Plan, Seating, Study};
pub use report::*;
pub use run::{Control, check, run, run_shard, versions};
pub use shard::{Part, Shard, merge};
pub use share::Share;
pub use simulation::{Games, Simulation, Tally};
pub use unruled::Unruled;

/// Why a plan cannot be run, as a sentence. What goes wrong in a game is a [`Finding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

impl From<duskwright_engine::Refusal> for Error {
    fn from(refusal: duskwright_engine::Refusal) -> Self {
        Self(refusal.to_string())
    }
}

/// `5 to 12`, or `5, 7, 9` where there are gaps.
pub fn span(counts: &[usize]) -> String {
    match counts {
        [first, .., last] if last.checked_sub(*first) == Some(counts.len() - 1) => {
            format!("{first} to {last}")
        }
        _ => counts.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
}
