use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Datum, Fields, Presence, SeatId, Speech};

/// Names an open voting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct VotingRef {
    pub name: String,
    pub target: Option<SeatId>,
    /// Which of the open votings with this name and target, from 0 for the oldest.
    pub nth: u32,
    /// If set, `nth` counts only the votings that this seat knows of, so that it betrays no others.
    pub seen_by: Option<SeatId>,
}

/// Everything that can change a game. A seat of `None` is the game master.
///
/// The engine checks an action against the rules. Who may send it is the table's business.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// In a `multi_each` voting this toggles the option.
    Vote {
        voting: VotingRef,
        voter: Option<SeatId>,
        option: Datum,
    },
    /// Counts the votes and runs the result hook. For `multi_each` it is the submit.
    Finish {
        voting: VotingRef,
    },
    /// Closes one voting without a result.
    Cancel {
        voting: VotingRef,
    },
    /// Closes every open voting without a result.
    Skip,
    /// Answers the open `ask`; with a [`Datum::List`] if it takes several picks.
    Answer {
        question: String,
        answer: Datum,
    },
    /// Takes one of the mode's `action`s.
    Use {
        action: String,
        actor: Option<SeatId>,
        option: Option<Datum>,
    },
    Chat {
        from: Option<SeatId>,
        text: String,
    },
    /// Typed talk, which NPCs understand. It reaches those whom chat would, or only `to` of them.
    Say {
        from: SeatId,
        to: Option<SeatId>,
        speech: Speech,
    },
    /// Under manual pacing, runs one sequence step or enters one scene.
    Step,
    SetPacing {
        manual: bool,
    },
    /// Adds a seat at this place in the seat order, or else at the end.
    Join {
        character: String,
        position: Option<u8>,
    },
    Leave {
        seat: SeatId,
    },
    Move {
        seat: SeatId,
        position: u8,
    },
    Override {
        change: Override,
    },
    Presence {
        change: Presence,
    },
}

/// What a game master may do whatever the rules say. Hooks run as if the rules had done it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Override {
    SetEnabled {
        seat: SeatId,
        enabled: bool,
    },
    /// Changes the true character, and not what the player believes.
    SetCharacter {
        seat: SeatId,
        character: String,
    },
    SetBelieved {
        seat: SeatId,
        character: String,
    },
    /// With `None` the alignment follows the character again.
    SetAlignment {
        seat: SeatId,
        team: Option<String>,
    },
    SetBelievedAlignment {
        seat: SeatId,
        team: Option<String>,
    },
    /// On the game itself if `seat` is `None`.
    AddLabel {
        seat: Option<SeatId>,
        label: String,
        fields: Fields,
    },
    /// Removes the labels of this type that have all the given field values.
    RemoveLabel {
        seat: Option<SeatId>,
        label: String,
        fields: Fields,
    },
    SetCounter {
        counter: String,
        seat: Option<SeatId>,
        #[ts(type = "number")]
        value: i64,
    },
    End {
        winners: Vec<SeatId>,
    },
}
