//! Players who drop out and come back, the NPCs that stand in for them, and the pause in between.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use super::sizes::Shift;
use super::talk::check_text;
use crate::machine::{Eval, Machine, refuse};
use crate::seat_set::SeatSet;
use crate::{Action, AttendanceView, Happening, Presence, PresenceNews, SeatId, Waiting};

const USUAL_WAIT_SECONDS: Word = 30;
const LONGEST_WAIT_SECONDS: u32 = 24 * 60 * 60;

impl Action {
    /// A pause stops play. Talk among people, and the game master's mending of the table, go on.
    pub(crate) fn goes_on_in_a_pause(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Presence { .. }
                | Chat { .. }
                | SetPacing { .. }
                | Join { .. }
                | Leave { .. }
                | Move { .. }
                | Override { .. }
        )
    }
}

impl Machine<'_> {
    /// Away, with no NPC in their place.
    pub fn absent(&self) -> SeatSet {
        (self.state.attendance.away - self.state.attendance.stand_ins) & self.state.seated
    }

    pub(super) fn head_count(&self) -> u32 {
        (self.state.seated - self.absent()).len() as u32
    }

    #[inline]
    pub fn is_paused(&self) -> bool {
        self.state.attendance.countdown.is_some() && self.state.ending.is_none()
    }

    fn spread(&mut self, news: PresenceNews) -> Eval<()> {
        self.announce(|_| Happening::Presence { news })
    }

    pub fn change_presence(&mut self, change: &Presence) -> Eval<()> {
        match change {
            Presence::Disconnect { seat } => self.disconnect(self.seated(*seat)?),
            Presence::Connect { seat } => self.connect(self.seated(*seat)?),
            Presence::HandOver { seat } if !self.absent().contains(self.seated(*seat)?) => {
                Err(refuse(format!("Seat {seat} is not vacant.")))
            }
            Presence::HandOver { seat } => self.hand_over(SeatSet::only(*seat)),
            Presence::Elapse { milliseconds } => self.elapse(*milliseconds),
            Presence::SetWait { seconds, text } => self.set_wait(*seconds, text.as_deref()),
        }
    }

    fn disconnect(&mut self, seat: SeatId) -> Eval<()> {
        if self.state.attendance.away.contains(seat) {
            return Err(refuse(format!("Seat {seat} is not connected.")));
        }
        let before = self.head_count();
        self.state.attendance.away.set(seat, true);
        self.spread(PresenceNews::Disconnected { seat })?;
        self.recount(Shift { seat, before, by_stand_in: false })
    }

    fn connect(&mut self, seat: SeatId) -> Eval<()> {
        let (before, attendance) = (self.head_count(), &mut self.state.attendance);
        if !attendance.away.contains(seat) {
            return Err(refuse(format!("Seat {seat} is connected already.")));
        }
        let was_played = attendance.stand_ins.contains(seat);
        attendance.away.set(seat, false);
        attendance.stand_ins.set(seat, false);
        if was_played {
            self.spread(PresenceNews::TakenBack { seat })?;
            return self.recover_after_stand_in(seat);
        }
        self.spread(PresenceNews::Connected { seat })?;
        self.recount(Shift { seat, before, by_stand_in: false })
    }

    /// Passes over the seats that are not vacant.
    pub fn hand_over(&mut self, seats: SeatSet) -> Eval<()> {
        for seat in seats.iter() {
            if self.absent().contains(seat) {
                let before = self.head_count();
                self.state.attendance.stand_ins.set(seat, true);
                self.spread(PresenceNews::HandedOver { seat })?;
                self.recount(Shift { seat, before, by_stand_in: true })?;
            }
        }
        Ok(())
    }

    fn set_wait(&mut self, seconds: Option<u32>, text: Option<&str>) -> Eval<()> {
        if seconds.is_some_and(|seconds| seconds > LONGEST_WAIT_SECONDS) {
            return Err(refuse(format!("A table waits for at most {LONGEST_WAIT_SECONDS} seconds.")));
        }
        text.map(check_text).transpose()?;
        let attendance = &mut self.state.attendance;
        (attendance.wait_seconds, attendance.wait_text) = (seconds, text.map(str::to_owned));
        Ok(())
    }

    /// Without `seconds`, for the table's or the mode's wait time. A running countdown stays as it is.
    pub fn pause(&mut self, seconds: Option<Word>) -> Eval<()> {
        if self.state.attendance.countdown.is_some() {
            return Ok(());
        }
        let seconds = match seconds.or(self.state.attendance.wait_seconds.map(Word::from)) {
            Some(seconds) => seconds,
            None => self.value(&self.mode().hooks, Hook::ModeWaitTime, &[])?.unwrap_or(USUAL_WAIT_SECONDS),
        };
        let seconds = seconds.clamp(0, LONGEST_WAIT_SECONDS.into()) as u32;
        self.state.attendance.countdown = Some(seconds * 1000);
        self.state.attendance.needs_care = true;
        self.spread(PresenceNews::Paused { seconds })
    }

    pub fn resume(&mut self, time_was_up: bool) -> Eval<()> {
        match self.state.attendance.countdown.take() {
            Some(_) => self.spread(PresenceNews::Resumed { time_was_up }),
            None => Ok(()),
        }
    }

    fn elapse(&mut self, milliseconds: u32) -> Eval<()> {
        let Some(left) = &mut self.state.attendance.countdown else { return Ok(()) };
        *left = left.saturating_sub(milliseconds);
        if *left > 0 {
            return Ok(());
        }
        self.resume(true)?;
        self.lapse_breaches()
    }

    pub fn attendance_view(&mut self) -> AttendanceView {
        let attendance = &self.state.attendance;
        let [away, stand_ins] =
            [attendance.away, attendance.stand_ins].map(|seats| (seats & self.state.seated).to_vec());
        let countdown = attendance.countdown.filter(|_| self.is_paused());
        let waiting =
            countdown.map(|milliseconds_left| Waiting { milliseconds_left, text: self.wait_text() });
        AttendanceView { away, stand_ins, waiting }
    }

    fn wait_text(&mut self) -> Option<String> {
        self.state.attendance.wait_text.clone().or_else(|| {
            let text =
                self.attempt(|machine| machine.value(&machine.mode().hooks, Hook::ModeWaitText, &[]))??;
            Some(self.text(text).to_owned())
        })
    }
}
