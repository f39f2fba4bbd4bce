use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::SeatId;

/// What a player says in a form that NPCs understand. None of it need be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Speech {
    /// "I was dealt this character."
    Claim {
        character: String,
    },
    /// "My ability told me this about the seat." `hostile` if it is not on the largest side.
    Report {
        seat: SeatId,
        character: Option<String>,
        hostile: bool,
    },
    /// "I exchanged the characters of these two."
    Swapped {
        one: SeatId,
        other: SeatId,
    },
    Accuse {
        seat: SeatId,
        ground: Ground,
    },
    Defend {
        seat: SeatId,
        ground: Ground,
    },
    /// Asks the seat to claim.
    AskCharacter {
        seat: SeatId,
    },
    /// Asks the seat to accuse someone.
    AskSuspect {
        seat: SeatId,
    },
    /// "I will vote against this seat."
    Announce {
        seat: SeatId,
    },
}

/// The reason that a speaker gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    Hunch,
    /// How the seat has voted, and whom it has accused and defended.
    Conduct,
    /// What somebody reported, the speaker included.
    Report,
    /// What the seat claims to be.
    Claim,
    /// What happened where the seat took part.
    Record,
    /// What the seat did to the speaker.
    Personal,
}

impl Speech {
    /// The seats and slots that it is about.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        let named = match *self {
            Self::Claim { .. } => [None, None],
            Self::Swapped { one, other } => [Some(one), Some(other)],
            Self::Report { seat, .. }
            | Self::Accuse { seat, .. }
            | Self::Defend { seat, .. }
            | Self::AskCharacter { seat }
            | Self::AskSuspect { seat }
            | Self::Announce { seat } => [Some(seat), None],
        };
        named.into_iter().flatten()
    }

    pub fn character(&self) -> Option<&str> {
        match self {
            Self::Claim { character } | Self::Report { character: Some(character), .. } => Some(character),
            _ => None,
        }
    }
}
