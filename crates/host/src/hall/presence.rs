//! Tells the game whose phone is there.

use std::time::Instant;

use duskwright_engine::{Presence, SeatId};
use duskwright_table::{Session, TableCommand};

use super::Hall;
use crate::HostError;

/// Where no size asks, a drop is nobody's business: a phone that is unlocked at night would show who was woken.
pub(super) fn has_sizes(session: &Session) -> bool {
    session.rules().program().is_ok_and(|program| !program.sizes.is_empty())
}

impl Hall {
    /// Compares states and not events, so that it is also right after an undo, a branch or a restart.
    pub(super) fn report_presence(&mut self, session: &mut Session) -> Result<(), HostError> {
        let counts_drops = self.roster.door.reports_drops && !session.is_on_hold() && has_sizes(session);
        let phones = self.seating.iter().filter_map(|(seat, player)| {
            let holder = self.roster.holder(*seat).filter(|_| !player.bot)?;
            Some((*seat, self.is_connected(holder.id)))
        });
        for (seat, is_connected) in phones.collect::<Vec<_>>() {
            let is_away = self.attendance.away.contains(&seat);
            let change = if is_connected || is_away || !counts_drops {
                self.missing.remove(&seat);
                (is_connected && is_away).then_some(Presence::Connect { seat })
            } else {
                let since = *self.missing.entry(seat).or_insert_with(Instant::now);
                (since.elapsed() >= self.limits.grace).then_some(Presence::Disconnect { seat })
            };
            if let Some(change) = change.filter(|_| session.is_under_way()) {
                self.tell_the_game(session, change)?;
            }
        }
        Ok(())
    }

    pub(super) fn stand_in(&mut self, session: &mut Session, seat: SeatId) -> Result<(), HostError> {
        if self.roster.holder(seat).is_none_or(|holder| self.is_connected(holder.id)) {
            return Err(HostError("An NPC stands in only for a phone that is not connected.".to_owned()));
        }
        if !self.attendance.away.contains(&seat) {
            self.tell_the_game(session, Presence::Disconnect { seat })?;
        }
        if self.attendance.stand_ins.contains(&seat) {
            return Ok(());
        }
        self.tell_the_game(session, Presence::HandOver { seat })
    }

    fn tell_the_game(&mut self, session: &mut Session, change: Presence) -> Result<(), HostError> {
        session.command(TableCommand::Presence { change })?;
        (self.seating, self.attendance) = session.seating();
        self.note_change();
        Ok(())
    }
}
