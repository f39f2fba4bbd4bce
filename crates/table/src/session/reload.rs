//! Replays the running game under edited rules.

use std::sync::Arc;

use duskwright_engine::{Fields, Lobby, Setup};
use duskwright_project::Mode;

use super::{Session, TableNote};
use crate::error::{Result, TableError};
use crate::history::History;
use crate::rules::Rules;

impl Session {
    /// Plays the same deal and actions under `mode`, and leaves a note of how that went.
    /// If its rules are broken or refuse the deal, the last good ones keep running.
    pub fn reload(&mut self, mode: Arc<Mode>) {
        let rules = Rules::new(mode, self.company.language.as_deref());
        if rules.digest == self.history.rules.digest {
            // The edit was taken back, and with it whatever was wrong with it.
            self.note.take_if(|note| note.about_rejected_rules);
        } else if rules.mode.program().is_none() {
            self.note = Some(TableNote::broken_rules(&rules.mode));
        } else if let Err(error) = self.replay_under(rules) {
            let note = TableNote::failure(
                "The new rules cannot take over this game, so the old ones run on",
                &error,
            );
            self.note = Some(TableNote { about_rejected_rules: true, ..note });
        }
    }

    fn replay_under(&mut self, rules: Arc<Rules>) -> Result<()> {
        let (length, position, old) = (self.history.moves.len(), self.position, self.branch);
        let setup = without_dropped_settings(&rules, &self.history.setup)?;
        let mut replay = History::replay(rules, setup, self.history.actions(length))?;
        let reached = replay.history.moves.len();
        self.clock.paused &= !std::mem::take(&mut self.clock.waits_for_mended_rules);

        let note = if let Some(refusal) = replay.stopped.take() {
            let action = self.wording().action(&self.history.moves[reached].action);
            let title =
                format!("Reloaded up to action {} of {length}, which is no longer legal", reached + 1);
            let failure = TableNote::failure(&title, &TableError::Refused(refusal));
            self.fork(replay, "Edited rules")?;
            self.clock.paused = true;
            let warning = TableNote::warning(&title, format!("{action}. {}", failure.text));
            TableNote { branch: Some(old), trace: failure.trace, ..warning }
        } else if replay.history.agrees_with(&self.history) && replay.history.setup == self.history.setup {
            // The same story needs no branch, and its votings keep their clocks.
            self.store.set_branch_files(self.branch, &replay.history.rules.files.to_map())?;
            (self.history, self.game, self.position) = (replay.history, Some(replay.game), length);
            self.watch_votings();
            TableNote::success("Rules reloaded", "The game so far is the same.".to_owned())
        } else {
            self.fork(replay, "Edited rules")?;
            let text = "The same actions now play out differently.".to_owned();
            TableNote { branch: Some(old), ..TableNote::success("Rules reloaded", text) }
        };
        if position < reached {
            self.seek(position)?;
        }
        self.note = Some(note);
        Ok(())
    }
}

fn without_dropped_settings(rules: &Rules, setup: &Setup) -> Result<Setup> {
    let offered = Lobby::new(rules.program()?, setup.mode.as_deref(), &Fields::new())?.settings();
    let mut setup = setup.clone();
    setup.settings.retain(|name, _| offered.iter().any(|setting| setting.name == *name));
    Ok(setup)
}
