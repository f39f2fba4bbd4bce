use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{AttendanceView, Datum, Fields, Outcome, SeatId, Viewer, VotingRef};

/// All that one viewer may know of a game's present state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    pub viewer: Viewer,
    pub mode: String,
    /// `None` while a question holds up the start.
    pub phase: Option<PhaseView>,
    pub scene: Option<String>,
    /// In seat order, clockwise. Seats that left are not listed.
    pub seats: Vec<SeatView>,
    pub slots: Vec<SeatView>,
    /// Oldest first.
    pub votings: Vec<VotingView>,
    /// While a question is open, the game takes only its answer and chat.
    pub question: Option<QuestionView>,
    /// What the viewer may do unasked. The game master also gets every seat's.
    pub actions: Vec<ActionView>,
    pub piles: Vec<PileView>,
    /// Tracks, and for the game master also counters.
    pub tracks: Vec<TrackView>,
    /// The labels on the game itself; for the game master alone.
    pub labels: Vec<LabelView>,
    pub settings: Fields,
    pub can_chat: bool,
    /// The character types that a [`Speech`](super::Speech) may name.
    pub claimable: Vec<String>,
    pub manual_pacing: bool,
    #[serde(default)]
    pub attendance: AttendanceView,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PhaseView {
    pub name: String,
    pub round: u32,
    /// Both as the rules give them: not yet known to be a colour or a file.
    pub theme: String,
    pub background: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SeatView {
    pub id: SeatId,
    pub enabled: bool,
    /// What the viewer sees, which may be a mask.
    pub character: Option<String>,
    pub sight: Sight,
    /// The side that goes with `character`; the true alignment for the game master and at the end.
    pub alignment: Option<String>,
    /// For the game master and at the end, where they differ from `character`.
    pub dealt: Option<String>,
    pub believed: Option<String>,
    pub labels: Vec<LabelView>,
}

/// How the viewer comes to see a seat's character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    Hidden,
    /// The character's `view` hook decided; it may lie.
    Appearance,
    /// Shown earlier; it may have changed since.
    Snapshot,
    /// The viewer's own seat, as they believe it to be.
    Own,
    Revealed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LabelView {
    pub name: String,
    /// Empty unless the viewer is the game master or the label's `view_fields` holds.
    pub fields: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BallotKind {
    /// Votes show as they are cast.
    Open,
    /// Votes show by name when the voting finishes.
    Sealed,
    /// Only the totals show, when the voting finishes.
    Secret,
    /// Nothing shows.
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tally {
    pub option: Datum,
    /// The weighted votes; `None` if the viewer may not know.
    #[ts(type = "number | null")]
    pub votes: Option<i64>,
    /// Empty if the viewer may not know.
    pub voters: Vec<SeatId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct VotingView {
    pub voting: VotingRef,
    pub fields: Fields,
    pub ballot: BallotKind,
    /// The game master alone votes.
    pub by_game_master: bool,
    /// Set for `multi_each`: votes toggle, and the picks are submitted with a finish.
    pub picks: Option<Picks>,
    pub options: Vec<Tally>,
    /// Whether the viewer may cast or change a vote right now.
    pub can_vote: bool,
    pub my_votes: Vec<Datum>,
    /// The options that the viewer may not pick, though they may vote.
    pub barred: Vec<Datum>,
    /// Who may vote, and who of them has yet to. Others than the game master learn both only where
    /// the voting's `public_voters` holds, because who may vote can betray a character.
    pub voters: Option<Vec<SeatId>>,
    pub waiting_for: Option<Vec<SeatId>>,
    /// Whose turn it is, where the hand goes round.
    pub turn: Option<SeatId>,
    #[ts(type = "number | null")]
    pub threshold: Option<i64>,
    /// False while a `multi_each` voting may not be submitted.
    pub can_finish: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Picks {
    pub min: u32,
    pub max: u32,
}

impl Picks {
    /// The bounds that the rules give, as far as so many choices can meet them.
    pub(crate) fn within(fewest: i64, most: i64, choices: usize) -> Self {
        let min = fewest.clamp(0, choices as i64);
        Self { min: min as u32, max: most.clamp(min, choices as i64) as u32 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct QuestionView {
    pub name: String,
    /// Who is asked; `None` for the game master.
    pub seat: Option<SeatId>,
    pub fields: Fields,
    /// Empty if the answer is free text. Yes or no is two [`Datum::Bool`]s.
    pub options: Vec<Datum>,
    /// Set if the answer is a list of `options`, each at most as often as it is offered.
    pub picks: Option<Picks>,
    /// The true answer, for the game master.
    pub truth: Option<Datum>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ActionView {
    pub name: String,
    pub actor: Option<SeatId>,
    /// Empty if the action takes no pick.
    pub options: Vec<Datum>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PileView {
    pub name: String,
    /// Set for a hand.
    pub seat: Option<SeatId>,
    pub size: u32,
    /// Top first; `None` if they lie face down for this viewer.
    pub cards: Option<Vec<String>>,
    /// Set if the pile is laid out as a row with this many places.
    pub places: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TrackView {
    pub name: String,
    pub seat: Option<SeatId>,
    #[ts(type = "number")]
    pub value: i64,
    /// `None` for a plain number.
    pub places: Option<u32>,
}

/// The machinery behind a game, for the designer's debugger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Inspection {
    pub labels: Vec<HostedLabel>,
    /// Newest, and so next to run, first.
    pub sequences: Vec<SequenceView>,
    pub events: Vec<String>,
    /// The declared notices sent so far, oldest first.
    pub history: Vec<LabelView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct HostedLabel {
    /// `game`, `phase Night`, `scene Hunt`, `voting Trial` or `seat`.
    pub host: String,
    pub seat: Option<SeatId>,
    pub label: LabelView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SequenceView {
    pub name: String,
    pub target: Option<SeatId>,
    pub steps_left: Vec<String>,
}
