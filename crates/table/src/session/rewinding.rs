//! Rewinding, branching and undo.

use duskwright_engine::{Action, Presence};
use duskwright_store::BranchId;

use super::{Session, TableNote, progress};
use crate::archive::{recorded_history, stored_branch};
use crate::bots::decider;
use crate::error::{Result, not_possible};
use crate::history::{Move, Replay};
use crate::plan::GameMaster;

const PLAYS_DIFFERENTLY: &str =
    "The game does not replay as it was stored: it is from another version of Duskwright, or was edited.";

impl Session {
    /// Runs the recorded history through this engine. Where the two disagree, the record is what is shown.
    pub(super) fn take_up_record(&mut self) {
        let length = self.history.moves.len();
        match self.history.replay_to(length) {
            Ok(replay) if replay.history.agrees_with(&self.history) => {
                self.history = replay.history;
                self.arrive(Some(replay.game), length);
            }
            other => {
                let cause = match other {
                    Ok(_) => PLAYS_DIFFERENTLY.to_owned(),
                    Err(error) => format!("This version of Duskwright cannot run its rules. {error}"),
                };
                self.arrive(None, length);
                self.note = Some(TableNote::warning("This is the stored record", cause));
            }
        }
    }

    pub(super) fn seek(&mut self, position: usize) -> Result<()> {
        let position = position.min(self.history.moves.len());
        let game = match self.game {
            Some(_) => Some(self.history.replay_to(position)?.game),
            None => None,
        };
        self.arrive(game, position);
        self.clock.paused = true;
        Ok(())
    }

    /// Makes a replay the branch that is played; the present one stays in the store.
    pub(super) fn fork(&mut self, replay: Replay, label: &str) -> Result<()> {
        let length = replay.history.moves.len();
        let branch = stored_branch(&replay.history, label, Some((self.branch, length)))?;
        self.branch = self.store.add_branch(self.id, &branch, &progress(&replay.history, &[]))?;
        self.history = replay.history;
        self.arrive(Some(replay.game), length);
        self.note = None;
        self.list_branches()
    }

    fn list_branches(&mut self) -> Result<()> {
        self.branches = self.store.session(self.id)?.branches;
        Ok(())
    }

    pub(super) fn branch_here(&mut self) -> Result<()> {
        let (was_record, old, wanted) = (self.game.is_none(), self.branch, self.position);
        if was_record {
            let replay = self.history.replay_to(wanted)?;
            let text = format!(
                "{PLAYS_DIFFERENTLY} The new branch has {} of its {wanted} actions, and the stored record is kept.",
                replay.history.moves.len()
            );
            self.fork(replay, "Played again")?;
            self.note = Some(TableNote {
                branch: Some(old),
                ..TableNote::warning("Play goes on in a new branch", text)
            });
        } else if self.is_in_the_past() {
            self.fork(self.history.replay_to(wanted)?, &format!("From action {wanted}"))?;
        }
        self.clock.paused = false;
        Ok(())
    }

    pub(super) fn switch_branch(&mut self, branch: BranchId) -> Result<()> {
        if !self.branches.iter().any(|known| known.id == branch) {
            return not_possible("This game has no such branch.");
        }
        let recorded = recorded_history(self.store.branch(branch)?, self.company.language.as_deref())?;
        self.store.switch_branch(self.id, branch, &progress(&recorded, &[]))?;
        (self.branch, self.history, self.note) = (branch, recorded, None);
        self.take_up_record();
        self.clock.paused = true;
        self.list_branches()
    }

    /// Whether a person made this move, as far as the seats and settings of now can tell.
    fn is_by_a_person(&self, step: &Move) -> bool {
        let settings = &self.company.settings;
        match &step.action {
            Action::Vote { voter: who, .. } | Action::Use { actor: who, .. } => self.is_person(*who),
            Action::Answer { .. } => step
                .events
                .iter()
                .find_map(|event| decider(&event.what))
                .is_some_and(|who| self.is_person(who)),
            Action::Finish { .. } | Action::Cancel { .. } => settings.finishes_by_hand(),
            Action::SetPacing { .. } => settings.game_master != GameMaster::Bot,
            Action::Say { from, .. } => self.is_person(Some(*from)),
            // The host would report it again at once.
            Action::Presence { change: Presence::Connect { seat } | Presence::Disconnect { seat } } => {
                !self.company.phones.contains(seat)
            }
            Action::Chat { .. } | Action::Presence { change: Presence::Elapse { .. } } => false,
            _ => true,
        }
    }

    /// The position before it.
    pub fn latest_own_move(&self) -> Option<usize> {
        self.history.moves[..self.position].iter().rposition(|step| self.is_by_a_person(step))
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        if self.undo_interjection()? {
            return Ok(());
        }
        let Some(latest) = self.position.checked_sub(1) else {
            return not_possible("Nothing has happened yet.");
        };
        let own = self.latest_own_move();
        let position = self.start_of_step(own.unwrap_or(latest));
        let undone =
            self.wording().action(&self.history.moves[position].action, self.history.events(position));
        self.check_undo_to(position)?;
        let old = self.branch;
        self.fork(self.history.replay_to(position)?, &format!("Undo at action {}", position + 1))?;
        // A bot would make the same move again at once.
        self.clock.paused |= own.is_none();
        self.note =
            Some(TableNote { branch: Some(old), ..TableNote::success("Undone", format!("{undone}.")) });
        Ok(())
    }
}
