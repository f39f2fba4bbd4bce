//! Players who are away, and the countdown that waits for them. Only its end is stored as an action.

use std::time::Duration;

use duskwright_engine::{Action, AttendanceView, Game, Happening, Presence, PresenceNews, SeatId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Session;
use crate::error::Result;
use crate::history::Move;
use crate::present::TableView;

/// How long this table waits for a missing player, and with which words. `None` leaves it to the mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OwnWait {
    pub seconds: Option<u32>,
    pub text: Option<String>,
}

pub(super) fn moves_people(step: &Move) -> bool {
    step.events.iter().any(|event| matches!(event.what, Happening::Presence { .. }))
}

impl Session {
    pub(super) fn attendance(&self) -> AttendanceView {
        self.game.as_ref().map(Game::attendance).unwrap_or_default()
    }

    /// A seat whose bot has been disconnected waits for someone, like a person's.
    pub(super) fn is_played_by_bot(&self, seat: SeatId) -> bool {
        match self.present.away.contains(&seat) {
            true => self.present.stand_ins.contains(&seat),
            false => self.company.players.get(&seat).is_none_or(|player| player.bot),
        }
    }

    pub(super) fn follow_attendance(&mut self, moves: &[Move]) {
        let mut events = moves.iter().flat_map(|step| &step.events);
        if events.any(|event| matches!(event.what, Happening::Presence { news: PresenceNews::Paused { .. } }))
        {
            self.clock.waited = Duration::ZERO;
        }
    }

    /// `None` unless the game is paused for its size.
    pub(super) fn wait_left(&self) -> Option<Duration> {
        let left = self.attendance().waiting.filter(|_| !self.is_in_the_past())?.milliseconds_left;
        Some(Duration::from_millis(left.into()).saturating_sub(self.clock.waited))
    }

    pub(super) fn end_of_wait(&self) -> Option<Action> {
        let waiting = self.attendance().waiting.filter(|_| self.wait_left() == Some(Duration::ZERO))?;
        Some(Action::Presence { change: Presence::Elapse { milliseconds: waiting.milliseconds_left } })
    }

    /// Moves the countdown on, or else the time limits of the votings.
    pub(super) fn advance_clock(&mut self, seconds: u32) -> Result<()> {
        let step = Duration::from_secs(seconds.into());
        let Some(waiting) = self.attendance().waiting else {
            self.clock.age_votings(step);
            return Ok(());
        };
        let milliseconds = match self.wait_left().is_some_and(|left| left <= step) {
            true => waiting.milliseconds_left,
            false => seconds.saturating_mul(1000),
        };
        self.take(Action::Presence { change: Presence::Elapse { milliseconds } })
    }

    pub(super) fn add_countdown(&self, view: &mut TableView) {
        if let (Some(waiting), Some(left)) = (&mut view.waiting, self.wait_left()) {
            waiting.milliseconds_left = left.as_millis() as u32;
        }
    }

    pub(super) fn adopt_wait(&mut self, wait: &OwnWait) -> Result<()> {
        if *wait == self.own_wait() {
            return Ok(());
        }
        let OwnWait { seconds, text } = wait.clone();
        self.take(Action::Presence { change: Presence::SetWait { seconds, text } })
    }

    pub(super) fn own_wait(&self) -> OwnWait {
        let latest = self.history.moves[..self.position].iter().rev().find_map(|step| match &step.action {
            Action::Presence { change: Presence::SetWait { seconds, text } } => {
                Some(OwnWait { seconds: *seconds, text: text.clone() })
            }
            _ => None,
        });
        latest.unwrap_or_default()
    }
}
