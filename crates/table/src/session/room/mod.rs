//! A game among people who share one screen: what the game master reads out, shows and jots down.

mod aloud;
mod cards;
mod hands;
mod jottings;

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use duskwright_engine::{Action, SeatId, Viewer, VotingRef, events_for};
use duskwright_store::BranchId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use aloud::{SpokenKind, SpokenLine};
pub use cards::{PlayerScreen, Secret};
pub use hands::RaisedHand;
pub use jottings::Jottings;

use super::{Session, TableCommand};
use crate::error::Result;
use crate::plan::Player;
use crate::present::{TableView, table_view};
use crate::record::recorded_view;

/// Enough for the latest news, which is all that a card or the public window draws of the log.
const SHORT_LOG: usize = 80;

/// What a session keeps of the room. It is no part of the game, so undo and branches leave it alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomMemory {
    seen: BTreeMap<SeatId, cards::Seen>,
    jottings: BTreeMap<SeatId, Jottings>,
    note: String,
    timer: Option<Timer>,
    /// The moves that the latest show of hands made in its branch.
    latest_hands: Option<(BranchId, Range<usize>)>,
}

/// The game master's kitchen timer, in milliseconds. Nothing in the game depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "RoomTimer")]
pub enum Timer {
    Running {
        /// Since 1970, so that it runs on through a restart.
        #[ts(type = "number")]
        until: u64,
    },
    Paused {
        left: u32,
    },
}

/// For the game master alone.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RoomState {
    pub seats: Vec<RoomSeat>,
    pub note: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RoomSeat {
    pub seat: SeatId,
    /// They have seen their card at least once.
    pub is_dealt: bool,
    /// They have learnt the character and the side that they now take themselves for.
    pub knows_part: bool,
    pub secrets: Vec<Secret>,
    pub jottings: Jottings,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomCommand {
    /// A move on a player's card, with that seat's powers whoever is in view.
    Act {
        seat: SeatId,
        action: Action,
    },
    /// Enters all of the votes or none. With `count`, the voting then ends although some have not voted.
    ShowOfHands {
        voting: VotingRef,
        hands: Vec<RaisedHand>,
        count: bool,
    },
    /// The player has learnt their character, their side and their first so many secrets.
    Told {
        seat: SeatId,
        secrets: usize,
    },
    /// On the game itself if `seat` is `None`.
    SetNote {
        seat: Option<SeatId>,
        text: String,
    },
    SetReminder {
        seat: SeatId,
        text: String,
        on: bool,
    },
    SetTimer {
        timer: Option<Timer>,
    },
}

impl Session {
    pub fn room(&self) -> RoomState {
        let memory = &self.company.room;
        let seats = self.view_for(Viewer::Guest, 0).seats.into_iter().map(|card| {
            let screen = self.screen_of(card.id, 0);
            RoomSeat {
                seat: card.id,
                is_dealt: memory.seen.contains_key(&card.id),
                knows_part: self.knows_part(&screen),
                secrets: screen.secrets,
                jottings: memory.jottings.get(&card.id).cloned().unwrap_or_default(),
            }
        });
        RoomState { seats: seats.collect(), note: memory.note.clone() }
    }

    /// Clockwise as they sit now, with those who joined and without those who left.
    pub fn seated_players(&self) -> Vec<Player> {
        let seats = self.view_for(Viewer::Guest, 0).seats;
        seats.iter().filter_map(|card| self.company.players.get(&card.id).cloned()).collect()
    }

    pub fn timer(&self) -> Option<Timer> {
        self.company.room.timer
    }

    /// What a guest sees, whoever is in view.
    pub fn public_view(&self) -> TableView {
        TableView { claimable: Vec::new(), ..self.view_for(Viewer::Guest, SHORT_LOG) }
    }

    pub fn room_command(&mut self, command: RoomCommand) -> Result<()> {
        match command {
            RoomCommand::Act { seat, action } => {
                let viewer = std::mem::replace(&mut self.viewer, Viewer::Seat(seat));
                let done = self.command(TableCommand::Act { action });
                self.viewer = viewer;
                done.map(|()| self.move_on_at_once())
            }
            RoomCommand::ShowOfHands { voting, hands, count } => {
                self.show_of_hands(&voting, hands, count).map(|()| self.move_on_at_once())
            }
            RoomCommand::Told { seat, secrets } => self.mark_told(seat, secrets),
            RoomCommand::SetNote { seat, text } => self.set_note(seat, &text),
            RoomCommand::SetReminder { seat, text, on } => self.set_reminder(seat, &text, on),
            RoomCommand::SetTimer { timer } => self.change_company(|company| company.room.timer = timer),
        }
    }

    /// What comes of an answer must be on the card before the player hands the screen back.
    fn move_on_at_once(&mut self) {
        (self.clock.paused, self.clock.wait) = (false, Duration::ZERO);
        self.run_due();
    }

    fn view_for(&self, viewer: Viewer, log_limit: usize) -> TableView {
        let events = events_for(viewer, self.history.events(self.position));
        let view = match &self.game {
            Some(game) => game.view(viewer),
            None => recorded_view(&self.history.setup, viewer, &events),
        };
        let mut view = table_view(&view, &events, &self.wording(), log_limit);
        self.add_clocks(&mut view);
        self.add_countdown(&mut view);
        view
    }
}
