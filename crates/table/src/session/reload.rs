//! Replays the running game under edited rules.

use std::sync::Arc;

use duskwright_engine::{Fields, Lobby, Setup};
use duskwright_project::Mode;
use duskwright_store::BranchId;

use super::{Session, TableNote};
use crate::error::{Result, TableError};
use crate::history::{History, Move};
use crate::present::Wording;
use crate::rules::Rules;

/// The actions that edited rules refused, from the first of them on.
#[derive(Clone)]
pub(super) struct CutOff {
    /// Where the game stopped.
    branch: BranchId,
    position: usize,
    old_run: BranchId,
    moves: Vec<Move>,
}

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
        let (length, position) = (self.history.moves.len(), self.position);
        let setup = without_dropped_settings(&rules, &self.history.setup)?;
        // They are tried again for as long as nobody has played on without them.
        let earlier = self.cut_off.clone().filter(|cut| (cut.branch, cut.position) == (self.branch, length));
        let old = earlier.as_ref().map_or(self.branch, |cut| cut.old_run);
        let moves: Vec<Move> =
            self.history.moves.iter().chain(earlier.iter().flat_map(|cut| &cut.moves)).cloned().collect();
        let mut replay = History::replay(rules, setup, &moves)?;
        let (reached, stopped) = (replay.history.moves.len(), replay.stopped.take());
        self.clock.paused &= !std::mem::take(&mut self.clock.waits_for_mended_rules);

        let is_same = replay.history.agrees_with(&self.history) && replay.history.setup == self.history.setup;
        if is_same {
            // The same story needs no branch, and its votings keep their clocks.
            self.store.set_branch_files(self.branch, &replay.history.rules.files.to_map())?;
            (self.history, self.game, self.position) = (replay.history, Some(replay.game), length);
            self.seat_npcs();
            self.watch_votings();
        } else {
            self.fork(replay, "Edited rules")?;
        }
        self.cut_off = stopped.is_some().then(|| CutOff {
            branch: self.branch,
            position: reached,
            old_run: old,
            moves: moves[reached..].to_vec(),
        });
        let reloaded = |text: &str| TableNote::success("Rules reloaded", text.to_owned());
        let note = if let Some(refusal) = stopped {
            let title =
                format!("Reloaded up to action {} of {}, which is no longer legal", reached + 1, moves.len());
            let (wording, failure) =
                (self.wording(), TableNote::failure(&title, &TableError::Refused(refusal)));
            let text = format!(
                "{}. {}",
                wording.action(&moves[reached].action, self.history.events(self.position)),
                with_names(&failure.text, &wording)
            );
            self.clock.paused = true;
            TableNote { branch: Some(old), trace: failure.trace, ..TableNote::warning(&title, text) }
        } else if earlier.is_some() {
            self.clock.paused = false;
            reloaded("The actions that were cut off are legal again, and are back.")
        } else if is_same {
            reloaded("The game so far is the same.")
        } else {
            TableNote { branch: Some(old), ..reloaded("The same actions now play out differently.") }
        };
        if position < reached.min(length) {
            self.seek(position)?;
        }
        self.note = Some(note);
        Ok(())
    }
}

/// The engine knows seats only by their ids, which the table does not show.
fn with_names(reason: &str, wording: &Wording) -> String {
    let mut words: Vec<String> = Vec::new();
    for word in reason.split(' ') {
        let id = word.trim_end_matches('.');
        match id.parse() {
            Ok(seat) if words.pop_if(|last| last.eq_ignore_ascii_case("seat")).is_some() => {
                words.push(wording.seat(seat) + &word[id.len()..])
            }
            _ => words.push(word.to_owned()),
        }
    }
    words.join(" ")
}

fn without_dropped_settings(rules: &Rules, setup: &Setup) -> Result<Setup> {
    let offered = Lobby::new(rules.program()?, setup.mode.as_deref(), &Fields::new())?.settings();
    let mut setup = setup.clone();
    setup.settings.retain(|name, _| offered.iter().any(|setting| setting.name == *name));
    Ok(setup)
}
