//! How a game runs: its start, the actions that it takes, and the settling after them.

mod actions;
mod answers;
mod ballots;
mod bots;
mod counting;
mod detours;
mod evaluate;
mod flow;
mod overrides;
mod picks;
mod play_out;
mod presence;
mod sequences;
mod sizes;
mod start;
mod talk;
mod unasked;
mod votings;

pub(crate) use answers::{random_answer, reply};
pub(crate) use ballots::Awaited;
pub(crate) use bots::Move;
pub(crate) use counting::Detail;
pub(crate) use start::Deal;

use duskwright_lang::ir::Host;

use crate::Action;
use crate::machine::{Eval, Machine, NO_SITE};
use crate::state::{Stage, State};

/// How many removed labels a game of bots gathers before it sweeps them.
const LABELS_LEFT_LYING: usize = 12;

/// A unit of work. No hook runs between two of them, so a job that asks can be redone with the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Start(Deal),
    Act(Action),
    /// One round of settling.
    Advance,
    /// The win check, pauses and detours, which is all the settling under manual pacing.
    Judge,
}

impl Machine<'_> {
    /// Whether the game must settle afterwards.
    pub fn work(&mut self, job: &Job) -> Eval<bool> {
        let unsettled = match job {
            Job::Start(deal) => self.start(deal).map(|()| true),
            Job::Act(action) => self.perform(action),
            Job::Advance => self.advance_once(),
            Job::Judge => self.take_stock().map(|goes_on| goes_on == Some(true)),
        }?;
        self.tidy();
        Ok(unsettled && self.state.ending.is_none())
    }

    #[inline(never)]
    fn advance_once(&mut self) -> Eval<bool> {
        self.advance()
    }

    /// Drops what only running hooks could still refer to.
    #[inline(always)]
    pub fn tidy(&mut self) {
        self.memory.arena.clear();
        self.site = NO_SITE;
        if std::mem::take(&mut self.memory.has_closed_votings) {
            let is_alone = self.state.votings.len() == 1 && !self.compiled.has_passing_hosts;
            match self.state.votings.pop_if(|voting| is_alone && voting.stage == Stage::Closed) {
                Some(closed) => self.memory.spare_votings.push(closed),
                None => self.sweep_votings(),
            }
        }
        // A game that is kept or compared must not depend on when it was last swept.
        if self.memory.removed_labels > if self.is_unseen() { LABELS_LEFT_LYING } else { 0 } {
            self.sweep_labels();
        }
    }

    #[inline(never)]
    fn sweep_votings(&mut self) {
        let (State { votings, labels, .. }, memory) = (&mut self.state, &mut self.memory);
        memory.spare_votings.extend(votings.extract_if(.., |voting| voting.stage == Stage::Closed));
        if self.compiled.has_passing_hosts {
            for label in labels {
                if label.kind == Host::Voting && votings.iter().all(|voting| voting.id != label.host) {
                    label.present = false;
                    memory.removed_labels += 1;
                }
            }
        }
    }

    #[inline(never)]
    fn sweep_labels(&mut self) {
        self.memory.removed_labels = 0;
        for mut removed in self.state.labels.extract_if(.., |label| !label.present) {
            self.memory.give_back_values(&mut removed.fields);
        }
    }
}
