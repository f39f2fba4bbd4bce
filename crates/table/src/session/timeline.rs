//! The timeline as it is drawn: its stops, its phases and the branches.

use duskwright_engine::{Event, Happening, Viewer};
use duskwright_store::BranchId;
use serde::Serialize;
use ts_rs::TS;

use super::Session;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Timeline {
    pub position: usize,
    pub length: usize,
    /// The positions that the viewer can tell apart, ending with `length`. Counting these and not the
    /// actions keeps from a player how much happened in a night.
    pub stops: Vec<usize>,
    pub marks: Vec<TimelineMark>,
    pub branch: BranchId,
    pub branches: Vec<TimelineBranch>,
}

/// The position at which a phase has begun.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TimelineMark {
    pub position: usize,
    pub title: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TimelineBranch {
    pub id: BranchId,
    pub label: String,
    pub length: usize,
}

impl Session {
    pub(super) fn timeline(&self) -> Timeline {
        let wording = self.wording();
        let history = &self.history;
        let batches = std::iter::once(&history.opening).chain(history.moves.iter().map(|step| &step.events));
        let marks = batches.enumerate().filter_map(|(position, events)| {
            events.iter().rev().find_map(|event| match &event.what {
                Happening::PhaseEntered { phase, round } => {
                    Some(TimelineMark { position, title: wording.phase_title(phase, *round) })
                }
                _ => None,
            })
        });
        let branches = self.branches.iter().map(|branch| TimelineBranch {
            id: branch.id,
            label: branch.label.clone(),
            length: if branch.id == self.branch { history.moves.len() } else { branch.steps },
        });
        let is_seen = |&position: &usize| {
            let seen = |event: &Event| event.audience.includes(self.viewer);
            self.viewer == Viewer::GameMaster
                || history.moves.get(position).is_none_or(|next| next.events.iter().any(seen))
        };
        Timeline {
            stops: (0..=history.moves.len()).filter(is_seen).collect(),
            position: self.position,
            length: history.moves.len(),
            marks: marks.collect(),
            branch: self.branch,
            branches: branches.collect(),
        }
    }
}
