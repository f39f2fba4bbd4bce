//! Seats that are played from afar, and which of their moves are taken.

use std::collections::BTreeSet;
use std::time::Duration;

use duskwright_engine::{Action, AttendanceView, Refusal, SeatId, Speech, View, Viewer, VotingRef};

use super::{Session, home_viewer};
use crate::bots::decider;
use crate::error::{Result, TableError, not_possible};
use crate::history::Move;
use crate::plan::Player;
use crate::present::{Voices, table_view};

/// The one answer to every move that is not on offer, so that trying moves finds out nothing.
const NOT_ON_OFFER: &str = "That is not one of your moves right now.";

fn mover(step: &Move) -> Option<SeatId> {
    match &step.action {
        Action::Vote { voter: who, .. } | Action::Use { actor: who, .. } => *who,
        Action::Say { from, .. } => Some(*from),
        Action::Answer { .. } => step.events.iter().find_map(|event| decider(&event.what)).flatten(),
        _ => None,
    }
}

impl Session {
    pub(super) fn voices_for_phones(&self) -> Voices {
        // "The Seer" or "a Seer" would tell how many were dealt.
        let mut voices = Voices { unique: BTreeSet::new(), ..self.voices() };
        // What a stand-in said must read the same once the player is back.
        voices.personalities.retain(|seat, _| !self.company.phones.contains(seat));
        voices
    }

    /// Only the game master may undo what a player on a phone did, or be told what it was.
    pub(super) fn check_undo_to(&self, position: usize) -> Result<()> {
        let mut movers = self.history.moves[position..self.position].iter().filter_map(mover);
        if self.viewer != Viewer::GameMaster && movers.any(|seat| self.company.phones.contains(&seat)) {
            return not_possible("That would undo a move from a phone. The timeline takes everyone back.");
        }
        Ok(())
    }

    /// Clockwise, with those who are away.
    pub fn seating(&self) -> (Vec<(SeatId, Player)>, AttendanceView) {
        let seats = self.game.iter().flat_map(|game| game.view(Viewer::Guest).seats);
        let seated = seats.filter_map(|seat| Some((seat.id, self.company.players.get(&seat.id)?.clone())));
        (seated.collect(), self.attendance())
    }

    pub fn home(&self) -> Viewer {
        home_viewer(&self.company)
    }

    /// Paused by its user, or showing something other than the game as it stands.
    pub fn is_on_hold(&self) -> bool {
        self.clock.paused || self.is_in_the_past()
    }

    /// Whether the game stands at its latest move and has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.is_in_the_past() && self.game.as_ref().is_some_and(|game| game.outcome().is_none())
    }

    /// The table's own screen never turns to these seats by itself. Says whether anything changed.
    pub fn set_phones(&mut self, seats: BTreeSet<SeatId>) -> Result<bool> {
        if self.company.phones == seats {
            return Ok(false);
        }
        let was_home = self.viewer == self.home();
        self.change_company(|company| company.phones = seats)?;
        if was_home || matches!(self.viewer, Viewer::Seat(seat) if self.company.phones.contains(&seat)) {
            self.viewer = self.home();
        }
        Ok(true)
    }

    /// With phones at the table only public events take time, so the length of a night tells nothing of bots.
    pub(super) fn pacing_viewer(&self) -> Viewer {
        if self.company.phones.is_empty() { self.viewer } else { Viewer::Guest }
    }

    /// Takes a move only if the seat's own view offers it. A refusal holds nothing that the seat may not know.
    pub fn act_from_afar(&mut self, seat: SeatId, mut action: Action) -> Result<()> {
        let view = self.playable_game()?.view(Viewer::Seat(seat));
        let is_chat = matches!(action, Action::Chat { .. });
        if self.is_in_the_past() || !is_chat && (self.clock.paused || view.attendance.waiting.is_some()) {
            return not_possible("The game is paused.");
        }
        if !self.is_person(Some(seat)) {
            return not_possible("An NPC plays your seat.");
        }
        if !self.offers(&view, seat, &action) {
            return not_possible(NOT_ON_OFFER);
        }
        // Which characters count as enemies depends on the deal, so no phone is told.
        if let Action::Say { speech: Speech::Report { character: Some(name), hostile, .. }, .. } = &mut action
        {
            *hostile = self.minority(&table_view(&view, &[], &self.wording(), 0)).contains(name);
        }
        match self.take(action) {
            Err(TableError::Refused(Refusal::NotAllowed(reason))) if is_chat => not_possible(reason),
            Err(TableError::Refused(Refusal::NotAllowed(_))) => not_possible(NOT_ON_OFFER),
            Err(TableError::Refused(_)) => {
                not_possible("The rules failed at this move. The host can see why.")
            }
            Err(_) => not_possible("The host could not store this move."),
            Ok(()) => Ok(()),
        }
    }

    /// Lets the bots vote, if they wait for this seat's word.
    pub fn leave_floor_from_afar(&mut self, seat: SeatId) -> Result<()> {
        let awaited = self.playable_game()?.awaited();
        if let Some(round) = self.floor(&awaited).filter(|_| awaited.contains(&Some(seat))) {
            (self.clock.floor_left, self.clock.wait) = (Some(round), Duration::ZERO);
        }
        Ok(())
    }

    fn offers(&self, view: &View, seat: SeatId, action: &Action) -> bool {
        let open = |voting: &VotingRef| {
            view.votings.iter().find(|open| open.voting == *voting).filter(|_| !self.is_held(voting))
        };
        match action {
            Action::Vote { voting, voter, .. } => {
                *voter == Some(seat) && open(voting).is_some_and(|open| open.can_vote)
            }
            Action::Finish { voting } => open(voting)
                .is_some_and(|open| open.picks.is_some() && (open.can_vote || voting.target == Some(seat))),
            Action::Use { action, actor, .. } => {
                *actor == Some(seat) && view.actions.iter().any(|offer| offer.name == *action)
            }
            Action::Answer { .. } => view.question.as_ref().is_some_and(|asked| asked.seat == Some(seat)),
            Action::Chat { from, .. } => *from == Some(seat) && view.can_chat,
            Action::Say { from, .. } => *from == seat && view.can_chat,
            _ => false,
        }
    }
}
