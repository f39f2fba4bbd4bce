//! A game as its rules, set-up and moves. Rewinding, branching, resuming and reloading all replay them.

use std::sync::Arc;

use duskwright_engine::{Action, Event, Game, Refusal, Setup};
use serde_json::Value;

use crate::error::Result;
use crate::rules::Rules;

#[derive(Clone)]
pub(crate) struct Move {
    pub action: Action,
    pub events: Vec<Event>,
    /// Why an NPC made it. It stays in its stored form, so that a branch keeps what this version cannot read.
    pub reason: Option<Arc<Value>>,
}

impl Move {
    pub fn new(action: Action, events: Vec<Event>) -> Self {
        Self { action, events, reason: None }
    }
}

#[derive(Clone)]
pub(crate) struct History {
    pub rules: Arc<Rules>,
    pub setup: Setup,
    pub opening: Vec<Event>,
    pub moves: Vec<Move>,
}

pub(crate) struct Replay {
    pub history: History,
    pub game: Game,
    /// Why the action after the last of `history` was not taken.
    pub stopped: Option<Refusal>,
}

impl History {
    /// Plays the moves' actions until one is refused.
    pub fn replay<'a>(
        rules: Arc<Rules>,
        setup: Setup,
        earlier: impl IntoIterator<Item = &'a Move>,
    ) -> Result<Replay> {
        let (mut game, opening) = Game::start_traced(rules.program()?.clone(), &setup)?;
        let mut moves = Vec::new();
        let stopped = earlier.into_iter().find_map(|Move { action, reason, .. }| {
            let again = |events| Move { action: action.clone(), events, reason: reason.clone() };
            game.apply(action).map(|events| moves.push(again(events))).err()
        });
        Ok(Replay { history: Self { rules, setup, opening, moves }, game, stopped })
    }

    /// Plays this history's first `position` moves again.
    pub fn replay_to(&self, position: usize) -> Result<Replay> {
        Self::replay(self.rules.clone(), self.setup.clone(), &self.moves[..position])
    }

    pub fn actions(&self, position: usize) -> impl Iterator<Item = &Action> {
        self.moves[..position].iter().map(|step| &step.action)
    }

    /// Everything that had happened after `position` moves.
    pub fn events(&self, position: usize) -> impl DoubleEndedIterator<Item = &Event> {
        self.opening.iter().chain(self.moves[..position].iter().flat_map(|step| &step.events))
    }

    /// Whether both tell the same story, wherever in the rules it came from.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let same = |ours: &[Event], theirs: &[Event]| {
            ours.iter().map(|e| (&e.audience, &e.what)).eq(theirs.iter().map(|e| (&e.audience, &e.what)))
        };
        self.moves.len() == other.moves.len()
            && same(&self.opening, &other.opening)
            && self.moves.iter().zip(&other.moves).all(|(ours, theirs)| same(&ours.events, &theirs.events))
    }
}
