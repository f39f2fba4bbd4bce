//! For a game master's screen that knows the mode, and so takes several actions as one step.

use duskwright_engine::{Action, Game};

use super::Session;
use crate::error::Result;
use crate::history::Move;

impl Session {
    /// The game at the position shown, with every secret; `None` for a stored record.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Takes all of the actions with the game master's powers, or none. After a rewind it starts a branch.
    pub fn act_together(&mut self, actions: Vec<Action>) -> Result<()> {
        let mut game = self.playable_game()?.clone();
        let take = |action: Action| Ok(Move { events: game.apply(&action)?, action, reason: None });
        let moves = actions.into_iter().map(take).collect::<Result<Vec<_>>>()?;
        if self.is_in_the_past() {
            self.branch_here()?;
        }
        self.commit(game, moves)
    }
}
