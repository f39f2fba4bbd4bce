//! A player's card, and what they have yet to be told.

use duskwright_engine::{Event, Happening, SeatId, Viewer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::SHORT_LOG;
use crate::error::{Result, not_possible};
use crate::present::TableView;
use crate::session::Session;

/// All that is on the screen while it is turned to one player. It is made from that seat's view alone.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PlayerScreen {
    pub seat: SeatId,
    pub view: TableView,
    /// Oldest first.
    pub secrets: Vec<Secret>,
}

/// Something that the seat was told or shown, and the whole table was not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SeatSecret")]
pub struct Secret {
    pub text: String,
    /// The player has not learnt it yet.
    pub fresh: bool,
}

/// Kept as words and not as a count, so that another secret in the same place after an undo is news.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Seen {
    part: Option<Part>,
    secrets: Vec<String>,
}

/// A character and a side.
type Part = [Option<String>; 2];

impl PlayerScreen {
    fn part(&self) -> Option<Part> {
        let own = self.view.seats.iter().find(|card| card.id == self.seat)?;
        Some([&own.character, &own.team].map(|emblem| emblem.as_ref().map(|emblem| emblem.id.clone())))
    }
}

impl Session {
    pub fn player_screen(&self, seat: SeatId) -> Result<PlayerScreen> {
        let screen = self.screen_of(seat, SHORT_LOG);
        if screen.part().is_some() { Ok(screen) } else { not_possible("Nobody sits in that seat.") }
    }

    pub(super) fn screen_of(&self, seat: SeatId, log_limit: usize) -> PlayerScreen {
        let viewer = Viewer::Seat(seat);
        let view = self.view_for(viewer, log_limit);
        let events = self.history.events(self.position);
        let events: Vec<&Event> = events.filter(|event| event.audience.includes(viewer)).collect();
        // The card shows a new character or side as such.
        let is_private = |number: u32| {
            let Event { audience, what, .. } = events[number as usize];
            !matches!(what, Happening::BeliefChanged { .. })
                && view.seats.iter().any(|other| !audience.includes(Viewer::Seat(other.id)))
        };
        let texts = view.knowledge.iter().filter(|entry| is_private(entry.number)).map(|entry| &entry.text);
        let seen = self.company.room.seen.get(&seat).map_or(&[][..], |seen| &seen.secrets);
        let known = texts.clone().zip(seen).take_while(|(text, seen)| text == seen).count();
        let secrets = texts.enumerate().map(|(at, text)| Secret { text: text.clone(), fresh: at >= known });
        PlayerScreen { seat, secrets: secrets.collect(), view }
    }

    pub(super) fn knows_part(&self, screen: &PlayerScreen) -> bool {
        self.company.room.seen.get(&screen.seat).is_some_and(|seen| seen.part == screen.part())
    }

    pub(super) fn mark_told(&mut self, seat: SeatId, secrets: usize) -> Result<()> {
        let screen = self.player_screen(seat)?;
        let seen = Seen {
            part: screen.part(),
            secrets: screen.secrets.into_iter().take(secrets).map(|secret| secret.text).collect(),
        };
        self.change_company(|company| drop(company.room.seen.insert(seat, seen)))
    }
}
