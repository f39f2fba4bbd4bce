use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Datum, Fields, Frame, Outcome, PresenceNews, SeatId, Speech, Tally, Viewer};

/// Something that happened, with those who may learn of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Event {
    pub audience: Audience,
    pub what: Happening,
    /// The hooks that led to it, outermost first; empty unless the game is traced.
    /// It betrays secrets, so it is for the designer alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Frame>>", optional)]
    pub trace: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "seats", rename_all = "snake_case")]
pub enum Audience {
    /// Every seat, the guests and the game master.
    Everyone,
    /// These seats, which may be none, and the game master.
    Seats(Vec<SeatId>),
    /// These seats alone: the game master gets a fuller event of their own.
    OnlySeats(Vec<SeatId>),
    /// The same for every seat and the guests.
    AllButGameMaster,
}

impl Audience {
    pub fn includes(&self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Everyone, _) | (Self::Seats(_), Viewer::GameMaster) => true,
            (Self::AllButGameMaster, _) => viewer != Viewer::GameMaster,
            (Self::Seats(seats) | Self::OnlySeats(seats), Viewer::Seat(seat)) => seats.contains(&seat),
            _ => false,
        }
    }
}

/// An event as one viewer receives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SeenEvent {
    /// Counts this viewer's events from 0, so that gaps betray nothing.
    pub number: u32,
    pub what: Happening,
}

/// The door through which events leave: what `viewer` receives of a game's whole log.
pub fn events_for<'a>(viewer: Viewer, log: impl IntoIterator<Item = &'a Event>) -> Vec<SeenEvent> {
    let seen = log.into_iter().filter(|event| event.audience.includes(viewer));
    (0..).zip(seen).map(|(number, event)| SeenEvent { number, what: event.what.clone() }).collect()
}

/// The call of a named function whose value a notice claims to give in its `answer` argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Inquiry {
    pub function: String,
    pub arguments: Vec<Datum>,
}

/// A seat of `None` is the game master, or the game itself where it holds a label or a counter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening {
    /// `round` counts the entries into this phase from 1.
    PhaseEntered {
        phase: String,
        round: u32,
    },
    SceneEntered {
        scene: String,
    },
    VotingOpened {
        voting: String,
        target: Option<SeatId>,
        fields: Fields,
    },
    /// `withdrawn` if a `multi_each` vote toggled the option off.
    VoteCast {
        voting: String,
        target: Option<SeatId>,
        voter: Option<SeatId>,
        option: Datum,
        withdrawn: bool,
    },
    /// `tallies` has the options that got votes, as far as the ballot shows them.
    VotingFinished {
        voting: String,
        target: Option<SeatId>,
        fields: Fields,
        tallies: Vec<Tally>,
    },
    VotingCancelled {
        voting: String,
        target: Option<SeatId>,
    },
    /// `seats` are those of `notify character Name(...)`; `private` if it was sent `with viewer`.
    Notice {
        name: String,
        seats: Vec<SeatId>,
        fields: Fields,
        private: bool,
        inquiry: Option<Inquiry>,
    },
    /// The rules showed a character as it was at that moment.
    Shown {
        seat: SeatId,
        character: String,
    },
    Asked {
        question: String,
        seat: Option<SeatId>,
        fields: Fields,
    },
    Answered {
        question: String,
        seat: Option<SeatId>,
        fields: Fields,
        answer: Datum,
    },
    ActionUsed {
        action: String,
        actor: Option<SeatId>,
        option: Option<Datum>,
    },
    Chat {
        from: Option<SeatId>,
        text: String,
    },
    Said {
        from: SeatId,
        to: Option<SeatId>,
        speech: Speech,
    },
    EnabledChanged {
        seat: SeatId,
        enabled: bool,
    },
    CharacterChanged {
        seat: SeatId,
        character: String,
    },
    /// What the seat now takes itself for.
    BeliefChanged {
        seat: SeatId,
        character: String,
        team: Option<String>,
    },
    AlignmentChanged {
        seat: SeatId,
        team: Option<String>,
    },
    LabelAdded {
        seat: Option<SeatId>,
        label: String,
        fields: Fields,
    },
    LabelRemoved {
        seat: Option<SeatId>,
        label: String,
        fields: Fields,
    },
    CounterChanged {
        counter: String,
        seat: Option<SeatId>,
        #[ts(type = "number")]
        value: i64,
    },
    /// The pile's new contents, top first.
    PileChanged {
        pile: String,
        seat: Option<SeatId>,
        cards: Vec<String>,
    },
    EventStarted {
        event: String,
    },
    SeatJoined {
        seat: SeatId,
    },
    SeatLeft {
        seat: SeatId,
    },
    SeatMoved {
        seat: SeatId,
        position: u8,
    },
    Presence {
        news: PresenceNews,
    },
    Ended {
        outcome: Outcome,
    },
}
