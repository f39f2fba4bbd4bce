//! What crosses the WebSocket, as JSON text.

use duskwright_engine::{Action, SeatId};
use duskwright_grimoire::{Cast, PlayerCard, TownVote};
use duskwright_project::Paragraph;
use duskwright_table::Timer;
use duskwright_table::present::{Emblem, LogEntry, RulebookCharacter, SeatCard, TableView};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PhoneRequest")]
pub enum Request {
    /// The first message on every connection.
    Hello { token: Option<String> },
    /// Asks the host for a seat, or with `watch` to be a guest.
    Ask { name: String, watch: bool },
    /// Sent again with the same `id`, it gets the same receipt and is not taken twice.
    Act {
        id: String,
        /// Of the [`Book`] under which the move was chosen.
        run: String,
        /// The scene's `log_omitted` when it was chosen.
        seen: usize,
        action: Action,
    },
    /// Lets the NPCs vote.
    LeaveFloor,
    /// The answer to each [`Message::Beat`].
    Beat,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PhoneMessage")]
pub enum Message<'a> {
    /// Comes at a fixed rate, whatever the game does.
    Beat,
    /// Not admitted. `reason` says why a token or a request was turned down.
    Stranger {
        reason: Option<&'a str>,
        locked: bool,
    },
    /// The host has yet to decide.
    Asking,
    /// The token is told once, at the admission.
    Admitted {
        token: Option<&'a str>,
    },
    /// `None` while no game is on the table.
    Book {
        book: Option<&'a Book>,
    },
    /// Sent only when this viewer's own scene or log has changed. `log` replaces all from `log_from` on.
    Update {
        scene: &'a Scene,
        log_from: usize,
        log: &'a [LogEntry],
        /// The host's time, while the game master's timer runs by it.
        now: Option<u64>,
    },
    Receipt {
        id: &'a str,
        refusal: Option<&'a str>,
    },
    /// The last message on a connection that broke the rules.
    Closed {
        reason: &'a str,
    },
}

/// What is the same for everyone and all game long. It comes from the rules, never from the deal.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "PhoneBook")]
pub struct Book {
    /// Names the game, for the notes that a phone keeps.
    pub game: String,
    /// Differs after every start of the host, which then no longer knows which moves it has taken.
    pub run: String,
    /// Changes with the mode's images.
    pub digest: String,
    pub title: String,
    pub about: Option<String>,
    pub rules: Vec<Paragraph>,
    pub characters: Vec<RulebookCharacter>,
    pub wins: Vec<Emblem>,
    pub script: Option<Cast>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PhoneScene")]
pub struct Scene {
    /// Its log is empty; `log_omitted` counts all of the viewer's own events.
    pub view: TableView,
    /// As a guest sees them, the seats of which this viewer knows more. The page shows these until touched.
    pub veiled: Vec<SeatCard>,
    pub npcs: Vec<SeatId>,
    /// By the host, with no countdown.
    pub paused: bool,
    pub has_floor: bool,
    pub timer: Option<Timer>,
    /// In a script: the night action that this player is awake for.
    pub card: Option<PlayerCard>,
    pub vote: Option<TownVote>,
}
