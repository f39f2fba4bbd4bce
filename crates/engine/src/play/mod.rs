//! How a game runs: its start, the actions that it takes, and the settling after them.

mod actions;
mod answers;
mod ballots;
mod bots;
mod detours;
mod evaluate;
mod flow;
mod overrides;
mod presence;
mod sequences;
mod sizes;
mod start;
mod talk;
mod unasked;
mod votings;

pub(crate) use answers::{random_answer, reply};
pub(crate) use ballots::Detail;
pub(crate) use bots::Move;
pub(crate) use start::Deal;

use duskwright_lang::ir::Host;

use crate::Action;
use crate::machine::{Eval, Machine, NO_SITE};
use crate::state::Stage;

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
            Job::Advance => self.advance(),
            Job::Judge => self.take_stock().map(|goes_on| goes_on == Some(true)),
        }?;
        self.tidy();
        Ok(unsettled && self.state.ending.is_none())
    }

    /// Drops what only running hooks could still refer to.
    #[inline]
    pub fn tidy(&mut self) {
        self.memory.arena.clear();
        self.site = NO_SITE;
        if std::mem::take(&mut self.memory.has_litter) {
            self.sweep();
        }
    }

    fn sweep(&mut self) {
        let closed = self.state.votings.extract_if(.., |voting| voting.stage == Stage::Closed);
        self.memory.spare_votings.extend(closed);
        let is_open = |id| self.state.votings.iter().any(|voting| voting.id == id);
        self.state
            .labels
            .retain(|label| label.present && (label.kind != Host::Voting || is_open(label.host)));
    }
}
