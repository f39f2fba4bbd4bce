use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Datum, Inquiry, SeatId};
use crate::SeatSet;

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
    /// "My ability gave me this answer to this question", as a notice `with question` would have it.
    Learned {
        question: Box<Inquiry>,
        answer: Box<Datum>,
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

/// The seats among the data, also within lists.
pub fn seats_in<'a>(data: impl IntoIterator<Item = &'a Datum>) -> SeatSet {
    data.into_iter().fold(SeatSet::NONE, |seats, datum| match datum {
        Datum::Seat(seat) => seats | SeatSet::only(*seat),
        Datum::List(inner) => seats | seats_in(inner),
        _ => seats,
    })
}

impl Speech {
    /// The seats and slots that it is about.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        let mut more = SeatSet::NONE;
        let named = match *self {
            Self::Learned { ref question, ref answer } => {
                more = seats_in(&question.arguments) | seats_in([&**answer]);
                [None, None]
            }
            Self::Claim { .. } => [None, None],
            Self::Swapped { one, other } => [Some(one), Some(other)],
            Self::Report { seat, .. }
            | Self::Accuse { seat, .. }
            | Self::Defend { seat, .. }
            | Self::AskCharacter { seat }
            | Self::AskSuspect { seat }
            | Self::Announce { seat } => [Some(seat), None],
        };
        named.into_iter().flatten().chain(more.iter())
    }

    pub fn character(&self) -> Option<&str> {
        match self {
            Self::Claim { character } | Self::Report { character: Some(character), .. } => Some(character),
            _ => None,
        }
    }
}
