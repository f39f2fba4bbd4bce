//! For a game master's screen that knows the mode, and so takes several actions as one step.

use duskwright_engine::{Action, Event, Game};

use super::Session;
use crate::error::Result;
use crate::history::Move;

impl Session {
    /// The game at the position shown, with every secret; `None` for a stored record.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// All that has happened up to the position shown, with every secret.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.history.events(self.position)
    }

    /// Takes all of the actions with the game master's powers, or none. After a rewind it starts a branch.
    pub fn act_together(&mut self, actions: Vec<Action>) -> Result<()> {
        let mut game = self.playable_game()?.clone();
        let take = |action: Action| Ok(Move { events: game.apply(&action)?, action, reason: None });
        let moves = actions.into_iter().map(take).collect::<Result<Vec<_>>>()?;
        if self.is_in_the_past() {
            self.branch_here()?;
        }
        let events: Vec<Event> = moves.iter().flat_map(|step| step.events.clone()).collect();
        self.commit(game, moves)?;
        (self.clock.unattended_moves, self.clock.skipping) = (0, None);
        self.pace_after(events.iter(), false);
        Ok(())
    }
}
