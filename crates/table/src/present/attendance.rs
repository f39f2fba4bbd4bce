//! Comings and goings in words.

use duskwright_engine::{AttendanceView, Presence, PresenceNews};
use serde::Serialize;
use ts_rs::TS;

use super::Wording;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WaitingNotice {
    pub title: String,
    /// The table's or the mode's own words.
    pub text: Option<String>,
    pub milliseconds_left: u32,
}

impl Wording<'_> {
    pub(super) fn waiting(&self, attendance: &AttendanceView) -> Option<WaitingNotice> {
        let waiting = attendance.waiting.as_ref()?;
        let mut missing = attendance.away.clone();
        missing.retain(|seat| !attendance.stand_ins.contains(seat));
        let title = match missing.is_empty() {
            true => "Waiting for the right number of players".to_owned(),
            false => format!("Waiting for {}", self.seat_list(&missing)),
        };
        Some(WaitingNotice {
            title,
            text: waiting.text.clone(),
            milliseconds_left: waiting.milliseconds_left,
        })
    }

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
