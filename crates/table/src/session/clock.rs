//! The table's time: pauses between moves, votings that wait to be started, and time-outs.
//! The caller says how much time has passed, so tests need no real clock.

use std::collections::BTreeMap;
use std::time::Duration;

use duskwright_engine::{Action, Event, Game, Happening, Viewer, VotingRef, VotingView};

use super::{Session, SkipTo};

#[derive(Default)]
pub(super) struct Clock {
    pub paused: bool,
    /// The pause came from a rule error, and ends with the next reload.
    pub waits_for_mended_rules: bool,
    pub skipping: Option<SkipTo>,
    /// Until the table next does something by itself.
    pub wait: Duration,
    /// How many moves in a row no person has made.
    pub unattended_moves: usize,
    /// Set after a move, when the view may pass to another of the person's seats.
    pub may_hand_over: bool,
    /// The public voting before which the person last chose to say no more.
    pub floor_left: Option<u64>,
    /// A game master who plays asked for the next step, and has seen nothing come of it yet.
    pub is_stepping: bool,
    /// How long the game has waited for missing players, beyond what it was told.
    pub waited: Duration,
    /// By serial, how long each open voting has run; `None` until it is started.
    votings: BTreeMap<u32, Option<Duration>>,
}

impl Clock {
    pub fn restart(&mut self) {
        *self = Self { paused: self.paused, may_hand_over: true, ..Self::default() };
    }

    pub fn holds_votings(&self) -> bool {
        self.votings.values().any(Option::is_none)
    }

    pub fn age_votings(&mut self, elapsed: Duration) {
        for age in self.votings.values_mut().flatten() {
            *age += elapsed;
        }
    }

    pub fn start_votings(&mut self) {
        for age in self.votings.values_mut() {
            age.get_or_insert_default();
        }
    }
}

pub(super) fn open_votings(game: &Game) -> Vec<VotingView> {
    game.view(Viewer::GameMaster).votings
}

/// Counts a voting as it stands, or calls it off if it cannot be counted.
pub(super) fn closing(voting: &VotingView) -> Action {
    match voting.can_finish && !voting.options.is_empty() {
        true => Action::Finish { voting: voting.voting.clone() },
        false => Action::Cancel { voting: voting.voting.clone() },
    }
}

impl Session {
    /// Nothing happens until [`Session::run_due`].
    pub fn pass_time(&mut self, elapsed: Duration) {
        if self.clock.paused {
            return;
        }
        if self.wait_left().is_some() {
            self.clock.waited += elapsed;
            return;
        }
        self.clock.wait = self.clock.wait.saturating_sub(elapsed);
        // A time limit is for voting, not for the talk before it.
        if self.is_in_the_past() || self.times_votings() && self.is_talking() {
            return;
        }
        self.clock.age_votings(elapsed);
    }

    /// How long until [`Session::run_due`] has something to do; `None` if only a person can go on.
    pub fn wake_in(&self) -> Option<Duration> {
        if self.clock.paused {
            return self.study_poll();
        }
        if let Some(left) = self.wait_left() {
            return [left].into_iter().chain(self.study_poll()).min();
        }
        let timeout = self.clock.votings.keys().filter_map(|&serial| self.time_left(serial)).min();
        let timeout = timeout.filter(|_| self.game.as_ref().is_some_and(|game| !is_asking(game)));
        let can_move = self.is_in_the_past() || self.npcs.learning().is_none();
        let next_move = (can_move && self.is_busy()).then_some(self.clock.wait);
        next_move.into_iter().chain(timeout).chain(self.study_poll()).min()
    }

    /// Whether votings must be followed one by one, which needs the game master's view after each move.
    pub(super) fn times_votings(&self) -> bool {
        self.company.settings.starts_by_hand() || self.company.settings.voting_timeout.is_some()
    }

    pub(super) fn watch_votings(&mut self) {
        let known = std::mem::take(&mut self.clock.votings);
        let Some(game) = self.game.as_ref().filter(|_| self.times_votings()) else { return };
        let by_hand = self.company.settings.starts_by_hand();
        for voting in open_votings(game) {
            let Some(serial) = game.voting_serial(&voting.voting) else { continue };
            let has_votes = voting.options.iter().any(|tally| !tally.voters.is_empty());
            let runs = !by_hand || has_votes || voting.by_game_master;
            let age = known.get(&serial).copied().flatten().or(runs.then_some(Duration::ZERO));
            self.clock.votings.insert(serial, age);
        }
    }

    fn serial(&self, voting: &VotingRef) -> Option<u32> {
        self.game.as_ref()?.voting_serial(voting)
    }

    pub(super) fn is_held(&self, voting: &VotingRef) -> bool {
        self.serial(voting).is_some_and(|serial| self.clock.votings.get(&serial) == Some(&None))
    }

    fn time_left(&self, serial: u32) -> Option<Duration> {
        let limit = Duration::from_secs(self.company.settings.voting_timeout?.into());
        Some(limit.saturating_sub((*self.clock.votings.get(&serial)?)?))
    }

    pub(super) fn time_left_in(&self, voting: &VotingRef) -> Option<Duration> {
        self.time_left(self.serial(voting)?)
    }

    /// Closes the oldest voting whose time is up.
    pub(super) fn timed_out(&self, game: &Game) -> Option<Action> {
        self.company.settings.voting_timeout?;
        let view = game.view(Viewer::GameMaster);
        let overdue = |voting: &&VotingView| self.time_left_in(&voting.voting) == Some(Duration::ZERO);
        view.votings.iter().find(overdue).filter(|_| view.question.is_none()).map(closing)
    }

    /// Long enough to take in what the viewer saw. What they did not see takes no time, so the
    /// length of a night says nothing of who woke.
    pub(super) fn pause_after<'a>(&self, events: impl IntoIterator<Item = &'a Event>) -> Duration {
        self.company.settings.pace.beat().mul_f32(self.beats_for(events).min(3.5))
    }

    /// How much the viewer has to take in.
    pub(super) fn beats_for<'a>(&self, events: impl IntoIterator<Item = &'a Event>) -> f32 {
        let seats = self.history.setup.seats.len().max(8) as f32;
        let seen = events.into_iter().filter(|event| event.audience.includes(self.pacing_viewer()));
        let beats = seen.map(|event| match event.what {
            Happening::VoteCast { .. } => 5.0 / seats,
            Happening::PhaseEntered { .. } | Happening::Notice { .. } | Happening::Shown { .. } => 1.5,
            Happening::VotingFinished { .. } | Happening::ActionUsed { .. } | Happening::Answered { .. } => {
                0.8
            }
            Happening::Said { .. } => 1.8,
            Happening::VotingOpened { .. } | Happening::Asked { .. } => 0.6,
            _ => 0.0,
        });
        beats.sum()
    }

    pub(super) fn linger_on_the_deal(&mut self) {
        self.clock.wait = self.company.settings.pace.beat() * 2;
    }
}

fn is_asking(game: &Game) -> bool {
    game.view(Viewer::GameMaster).question.is_some()
}
