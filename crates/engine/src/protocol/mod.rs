//! What crosses the engine's boundary. Everything here names things and is stored in sessions,
//! so a released field or variant never changes its meaning.

mod action;
mod attendance;
mod event;
mod setup;
mod speech;
mod view;

pub use action::*;
pub use attendance::*;
pub use event::*;
pub use setup::*;
pub use speech::*;
pub use view::*;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Stays with a seat when it moves. Dealt seats count from 0; slots follow, then seats that join.
pub type SeatId = u8;

/// Seats and slots together.
pub const MAX_SEATS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "seat", rename_all = "snake_case")]
pub enum Viewer {
    Seat(SeatId),
    /// A game master without a seat.
    GameMaster,
    Guest,
}

/// A value of the rules, by name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "snake_case")]
pub enum Datum {
    /// An empty Maybe.
    Nothing,
    Bool(bool),
    Int(#[ts(type = "number")] i64),
    Text(String),
    Seat(SeatId),
    Option(String),
    /// A character type.
    Character(String),
    Team(String),
    Card(String),
    /// Any other node, such as a phase or a label.
    Name(String),
    List(Vec<Datum>),
}

/// For a sentence.
impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nothing => out.write_str("nothing"),
            Self::Bool(value) => write!(out, "`{value}`"),
            Self::Int(value) => write!(out, "{value}"),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Seat(seat) => write!(out, "seat {seat}"),
            Self::Option(name)
            | Self::Character(name)
            | Self::Team(name)
            | Self::Card(name)
            | Self::Name(name) => {
                write!(out, "`{name}`")
            }
            Self::List(data) => {
                write!(out, "[{}]", data.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// Named values: the fields of a label or a voting, the arguments of a notice or a question.
pub type Fields = BTreeMap<String, Datum>;

/// A place in the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Frame {
    /// For instance `voting Hunt, func choice`.
    pub hook: String,
    pub file: String,
    pub line: u32,
}

/// The rules went wrong while running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct RuleError {
    pub message: String,
    pub file: String,
    pub line: u32,
    /// The hooks that led there, outermost first.
    pub trace: Vec<Frame>,
}

/// Why a game did not start or an action was not taken. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "cause", rename_all = "snake_case")]
pub enum Refusal {
    #[error("{0}")]
    NotAllowed(String),
    #[error(transparent)]
    Rule(#[from] RuleError),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    /// A win of the mode held. The winners are in ascending order, and there may be none.
    Won {
        win: String,
        winners: Vec<SeatId>,
    },
    /// No win held and at most one character was left.
    LastStanding {
        winners: Vec<SeatId>,
    },
    /// The game master, or `end_game` in the rules, named the winners.
    Declared {
        winners: Vec<SeatId>,
    },
    Aborted {
        reason: String,
    },
}

impl Outcome {
    /// `None` if the game was aborted.
    pub fn winners(&self) -> Option<&[SeatId]> {
        match self {
            Self::Won { winners, .. } | Self::LastStanding { winners } | Self::Declared { winners } => {
                Some(winners)
            }
            Self::Aborted { .. } => None,
        }
    }
}
