//! What the table does by itself: bots' moves, finishing votings, time-outs and playing back.

use std::sync::Arc;
use std::time::Duration;

use duskwright_engine::{Action, Event, Game, Happening, Refusal, SeatId, Viewer};
use duskwright_npc::Deed;
use serde_json::Value;

use super::attendance::moves_people;
use super::clock::open_votings;
use super::{Session, SkipTo, TableNote};
use crate::bots::Actor;
use crate::error::{Result, TableError};
use crate::history::Move;
use crate::plan::GameMaster;

/// The most moves in one transaction, so that a long skip shows progress and can be paused.
const BATCH: usize = 250;
/// Rules that never end would otherwise fill the database.
const MOST_UNATTENDED_MOVES: usize = 20_000;

pub(super) struct OwnMove {
    pub actions: Vec<Action>,
    pub reason: Option<Arc<Value>>,
    /// The bot whose forced choice this uses up.
    pub forced: Option<Actor>,
}

/// What the table does next. A bot is asked for its choice only when the move is made.
enum Due {
    Move(OwnMove),
    Bot(Actor),
}

impl From<Deed> for OwnMove {
    fn from(deed: Deed) -> Self {
        let reason = deed.reason.and_then(|reason| serde_json::to_value(reason).ok()).map(Arc::new);
        Self { actions: deed.actions, reason, forced: None }
    }
}

impl From<Action> for OwnMove {
    fn from(action: Action) -> Self {
        Self { actions: vec![action], reason: None, forced: None }
    }
}

impl Session {
    /// Makes the moves whose time has come, and says whether anything changed. If they cannot be
    /// stored or the rules fail, the table pauses and its note says why.
    pub fn run_due(&mut self) -> bool {
        let has_learned = self.follow_study();
        if self.wake_in() != Some(Duration::ZERO) {
            return has_learned;
        }
        let done = if self.is_in_the_past() { self.play_back() } else { self.play_on() };
        if let Err(error) = done {
            self.npcs.forget();
            self.halt(TableNote::failure("The table has stopped", &error));
        }
        true
    }

    /// Makes every move that needs no person, at once and with no time passing.
    pub fn settle(&mut self) {
        while !self.clock.paused && self.is_busy() {
            self.npcs.wait_until_they_can_play();
            self.clock.wait = Duration::ZERO;
            self.run_due();
        }
    }

    /// For whoever caught a panic in the table's own moves: goes back to what is stored, pauses and says why.
    pub fn recover_from(&mut self, fault: &str) {
        self.bots.recount(self.history.events(self.position));
        self.npcs.forget();
        let text =
            format!("Duskwright ran into a fault of its own: {fault}. Nothing is lost. Play tries again.");
        self.halt(TableNote::failure("The table has stopped", &TableError::NotPossible(text)));
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_in_the_past() || self.has_own_move() || self.hand_over_to().is_some()
    }

    fn halt(&mut self, note: TableNote) {
        self.clock.paused = true;
        self.clock.skipping = None;
        self.note = Some(note);
    }

    pub(super) fn has_own_move(&self) -> bool {
        self.game.as_ref().is_some_and(|game| {
            game.outcome().is_none()
                && game.attendance().waiting.is_none()
                && (self.npcs.learning().is_some() || self.due(game).is_some())
        })
    }

    fn own_move(&self, game: &Game) -> Option<OwnMove> {
        match self.due(game)? {
            Due::Move(own) => Some(own),
            Due::Bot(who) => self.bot_move(game, who),
        }
    }

    fn due(&self, game: &Game) -> Option<Due> {
        if game.outcome().is_some() || self.npcs.learning().is_some() || game.attendance().waiting.is_some() {
            return None;
        }
        if let Some(word) = self.npc_word() {
            return Some(Due::Move(word));
        }
        let settings = &self.company.settings;
        if self.clock.holds_votings() && game.view(Viewer::GameMaster).question.is_none() {
            return None;
        }
        if let Some(finish) = game.ripe_voting().filter(|_| !settings.finishes_by_hand()) {
            return Some(Due::Move(finish.into()));
        }
        let awaited = game.awaited();
        if self.floor(&awaited).is_some() {
            return None;
        }
        let bot = self.awaited_bots(&awaited).into_iter().find(|&who| self.bots.choose(game, who).is_some());
        bot.map(Due::Bot).or_else(|| {
            let action = match settings.game_master {
                // A bot that took over from a person keeps a game that was paced by hand going.
                GameMaster::Bot => Action::SetPacing { manual: false },
                _ if self.clock.is_stepping && open_votings(game).is_empty() => Action::Step,
                _ => return None,
            };
            (awaited.is_empty() && game.view(Viewer::Guest).manual_pacing).then(|| Due::Move(action.into()))
        })
    }

    fn play_on(&mut self) -> Result<()> {
        let Some(mut game) = self.game.clone() else { return Ok(()) };
        let (mut moves, mut failure) = (Vec::new(), None);
        let counted = self.bots.clone();
        let overdue = self.end_of_wait().or_else(|| self.timed_out(&game));
        let mut next = overdue.map(OwnMove::from).or_else(|| self.own_move(&game));
        if next.is_none() {
            self.viewer = self.hand_over_to().map_or(self.viewer, Viewer::Seat);
            self.clock.may_hand_over = false;
        }
        while let Some(own) = next {
            let (first, could_act) = (moves.len(), self.offers_action_while_skipping(&game));
            failure = own.actions.into_iter().find_map(|action| match game.apply(&action) {
                Ok(events) => {
                    let step = Move { action, events, reason: own.reason.clone() };
                    self.with_npcs(|npcs| npcs.follow(&step));
                    moves.push(step);
                    None
                }
                Err(refusal) => Some((action, refusal)),
            });
            if let Some(who) = own.forced {
                self.bots.forced.remove(&who);
            }
            let events = || moves[first..].iter().flat_map(|step| &step.events);
            self.bots.count(events());
            if !could_act && self.offers_action_while_skipping(&game) {
                self.clock.skipping = None;
            }
            if self.clock.skipping == Some(SkipTo::EndOfTalk) && self.npc_word().is_none() {
                self.clock.skipping = None;
            }
            self.pace_after(events(), game.ripe_voting().is_some());
            if moves.last().is_some_and(|step| self.private_talk_goes_on(&step.action)) {
                self.clock.wait = Duration::ZERO;
            }
            let goes_on = failure.is_none()
                && self.clock.wait.is_zero()
                && moves.len() < BATCH
                && !moves[first..].iter().any(moves_people);
            // Only a stored move updates the votings' clocks.
            next = if goes_on && !self.times_votings() { self.own_move(&game) } else { None };
        }
        let forced = std::mem::take(&mut self.bots.forced);
        self.bots = counted;
        if !moves.is_empty() {
            self.clock.unattended_moves += moves.len();
            self.commit(game, moves)?;
            self.clock.may_hand_over = true;
        }
        self.bots.forced = forced;
        self.stop_if_needed(failure);
        Ok(())
    }

    fn stop_if_needed(&mut self, failure: Option<(Action, Refusal)>) {
        if let Some((action, refusal)) = failure {
            let failed = self.wording().action(&action, self.history.events(self.position));
            let title = format!("The rules failed when {failed}");
            self.halt(TableNote::failure(&title, &refusal.into()));
            self.clock.waits_for_mended_rules = true;
        } else if self.clock.unattended_moves >= MOST_UNATTENDED_MOVES {
            self.clock.unattended_moves = 0;
            let text = format!(
                "The bots have made {MOST_UNATTENDED_MOVES} moves in a row. The rules may never end."
            );
            self.halt(TableNote::warning("No end in sight", text));
        } else if !self.has_own_move() {
            self.clock.skipping = None;
        }
    }

    fn offers_action_while_skipping(&self, game: &Game) -> bool {
        self.clock.skipping == Some(SkipTo::Prompt)
            && matches!(self.viewer, Viewer::Seat(_))
            && !game.view(self.viewer).actions.is_empty()
    }

    /// `about_to_count` leaves a moment to read the final tally.
    pub(super) fn pace_after<'a>(
        &mut self,
        events: impl Iterator<Item = &'a Event> + Clone,
        about_to_count: bool,
    ) {
        let new_phase = events.clone().any(|event| matches!(event.what, Happening::PhaseEntered { .. }));
        self.clock.skipping.take_if(|to| *to == SkipTo::Phase && new_phase);
        self.clock.is_stepping &= self.beats_for(events.clone()) == 0.0;
        self.clock.wait = match self.pause_after(events) {
            _ if self.clock.skipping.is_some() => Duration::ZERO,
            pause if about_to_count && !pause.is_zero() => pause.max(self.company.settings.pace.beat()),
            pause => pause,
        };
    }

    /// Shows the stored moves again, and stops at the latest.
    fn play_back(&mut self) -> Result<()> {
        while self.is_in_the_past() && self.clock.wait.is_zero() {
            let step = self.history.moves[self.position].clone();
            if let Some(game) = &mut self.game {
                game.apply(&step.action)?;
            }
            self.position += 1;
            self.bots.count(&step.events);
            self.pace_after(step.events.iter(), false);
        }
        self.watch_votings();
        if !self.is_in_the_past() {
            self.clock.paused = true;
            self.clock.skipping = None;
        }
        Ok(())
    }

    /// For a person who plays several seats: the one that the game waits for, if not the one in view.
    pub(super) fn hand_over_to(&self) -> Option<SeatId> {
        let Viewer::Seat(seat) = self.viewer else { return None };
        let awaited = self.game.as_ref()?.awaited();
        let stays = !self.clock.may_hand_over || !self.is_person(Some(seat)) || awaited.contains(&Some(seat));
        awaited
            .into_iter()
            .flatten()
            .filter(|other| !self.company.phones.contains(other))
            .find(|&other| !stays && self.is_person(Some(other)) && !self.present.away.contains(&other))
    }
}
