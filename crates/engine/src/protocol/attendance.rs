use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::SeatId;

/// Connections and time, as they enter a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Presence {
    Disconnect {
        seat: SeatId,
    },
    /// The player is back, and takes the seat from an NPC that stands in.
    Connect {
        seat: SeatId,
    },
    /// An NPC plays the seat of a disconnected player until they are back.
    HandOver {
        seat: SeatId,
    },
    /// Only a countdown notices it.
    Elapse {
        milliseconds: u32,
    },
    /// This table's wait time and waiting text, for the pauses to come. `None` leaves it to the mode.
    SetWait {
        seconds: Option<u32>,
        text: Option<String>,
    },
}

/// Everyone is told of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PresenceNews {
    Disconnected { seat: SeatId },
    Connected { seat: SeatId },
    HandedOver { seat: SeatId },
    TakenBack { seat: SeatId },
    Paused { seconds: u32 },
    Resumed { time_was_up: bool },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AttendanceView {
    /// The seats whose players are not connected.
    pub away: Vec<SeatId>,
    /// Those of them that an NPC plays.
    pub stand_ins: Vec<SeatId>,
    /// Set while the game is paused.
    pub waiting: Option<Waiting>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Waiting {
    /// As of the latest [`Presence::Elapse`].
    pub milliseconds_left: u32,
    /// The table's or the mode's own words.
    pub text: Option<String>,
}
