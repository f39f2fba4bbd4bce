//! Overrides while a question is open. The engine stands in the middle of a step then, so the override goes
//! before that step, which is played again with the answers that still fit.

use duskwright_engine::{Action, Event, Game, Happening, Viewer};
use duskwright_store::BranchId;

use super::Session;
use crate::error::Result;
use crate::history::Move;

/// What it takes to undo one.
pub(super) struct Interjection {
    /// The game's actions just after it.
    actions: Vec<Action>,
    left: BranchId,
}

fn is_taken_during_a_question(action: &Action) -> bool {
    use Action::*;
    matches!(action, Answer { .. } | Chat { .. } | Say { .. } | Presence { .. } | SetPacing { .. })
}

fn answered(events: &[Event]) -> Option<&Happening> {
    events.iter().map(|event| &event.what).find(|what| matches!(what, Happening::Answered { .. }))
}

impl Session {
    /// The position before the move that led to the open question.
    pub(super) fn before_question(&self) -> Option<usize> {
        self.game.as_ref()?.view(Viewer::GameMaster).question?;
        self.history.moves[..self.position].iter().rposition(|step| !is_taken_during_a_question(&step.action))
    }

    /// The game that [`Self::interject`] acts on; `None` while no question is open.
    pub fn game_before_question(&self) -> Result<Option<Game>> {
        self.before_question().map(|position| Ok(self.history.replay_to(position)?.game)).transpose()
    }

    /// As [`Self::act_together`], whether or not a question is open. If one is, the old run stays as a branch.
    pub fn interject(&mut self, actions: Vec<Action>) -> Result<()> {
        let Some(start) = self.before_question() else { return self.act_together(actions) };
        let mut replay = self.history.replay_to(start)?;
        for action in actions {
            let events = replay.game.apply(&action)?;
            replay.history.moves.push(Move::new(action, events));
        }
        for step in &self.history.moves[start..self.position] {
            let mut game = replay.game.clone();
            let Ok(events) = game.apply(&step.action) else { break };
            // A question of the same name may now be about somebody else.
            if answered(&events) != answered(&step.events) {
                break;
            }
            replay.game = game;
            replay.history.moves.push(Move { events, ..step.clone() });
        }
        let left = self.branch;
        self.fork(replay, "Override during a question")?;
        self.interjections.push(Interjection { actions: self.actions(), left });
        Ok(())
    }

    /// Takes back an override that was made during a question, if that is the last thing that a person did.
    pub fn undo_interjection(&mut self) -> Result<bool> {
        let (actions, own) = (self.actions(), self.latest_own_move());
        let is_latest = |it: &mut Interjection| {
            actions.starts_with(&it.actions) && own.is_none_or(|position| position < it.actions.len())
        };
        let Some(Interjection { left, .. }) = self.interjections.pop_if(is_latest) else { return Ok(false) };
        self.switch_branch(left)?;
        self.clock.paused = false;
        Ok(true)
    }
}
