//! Comings and goings in words.

use duskwright_engine::{Presence, PresenceNews};

use super::Wording;

impl Wording<'_> {
    pub(super) fn presence_news(&self, news: &PresenceNews) -> String {
        match *news {
            PresenceNews::Disconnected { seat } => format!("{} has dropped out.", self.seat(seat)),
            PresenceNews::Connected { seat } => format!("{} is back.", self.seat(seat)),
            PresenceNews::HandedOver { seat } => format!("An NPC plays for {}.", self.seat(seat)),
            PresenceNews::TakenBack { seat } => {
                format!("{} is back and takes over from the NPC.", self.seat(seat))
            }
            PresenceNews::Paused { seconds } => format!("The game pauses for up to {seconds} s."),
            PresenceNews::Resumed { time_was_up: true } => "The wait is over.".to_owned(),
            PresenceNews::Resumed { time_was_up: false } => "The game goes on.".to_owned(),
        }
    }

    pub(super) fn presence(&self, change: &Presence) -> String {
        match *change {
            Presence::Disconnect { seat } => format!("{} drops out", self.seat(seat)),
            Presence::Connect { seat } => format!("{} comes back", self.seat(seat)),
            Presence::HandOver { seat } => format!("An NPC takes the seat of {}", self.seat(seat)),
            Presence::Elapse { .. } => "Time passes".to_owned(),
            Presence::SetWait { .. } => "The table's wait is changed".to_owned(),
        }
    }
}
