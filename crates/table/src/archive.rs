//! The shape in which a session lies in the store. Released fields keep their meaning.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use duskwright_engine::{Event, SeatId};
use duskwright_project::{Files, Mode};
use duskwright_store::{Branch, BranchId, Step};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, to_value};

use crate::error::Result;
use crate::history::{History, Move};
use crate::npcs::Casting;
use crate::plan::{Player, TableSettings};
use crate::rules::Rules;
use crate::session::RoomMemory;

/// What belongs to a session as a whole, whichever branch is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Company {
    pub players: BTreeMap<SeatId, Player>,
    pub casting: Casting,
    pub settings: TableSettings,
    pub language: Option<String>,
    /// The characters that the designer pinned, kept for a rematch.
    pub pins: Vec<Option<String>>,
    /// The seats that are played from phones.
    pub phones: BTreeSet<SeatId>,
    pub room: RoomMemory,
}

/// Traces are left out: they are long, and a replay gives them back.
fn stored_events(events: &[Event]) -> Result<Value> {
    let bare =
        |event: &Event| Event { audience: event.audience.clone(), what: event.what.clone(), trace: vec![] };
    Ok(to_value(events.iter().map(bare).collect::<Vec<_>>())?)
}

pub(crate) fn stored_steps(moves: &[Move]) -> Result<Vec<Step>> {
    let step = |step: &Move| {
        Ok(Step {
            action: to_value(&step.action)?,
            reason: step.reason.as_deref().cloned(),
            events: stored_events(&step.events)?,
        })
    };
    moves.iter().map(step).collect()
}

pub(crate) fn stored_branch(
    history: &History,
    label: &str,
    fork: Option<(BranchId, usize)>,
) -> Result<Branch> {
    Ok(Branch {
        label: label.to_owned(),
        parent: fork.map(|(parent, _)| parent),
        forked_at: fork.map_or(0, |(_, position)| position),
        engine_version: env!("CARGO_PKG_VERSION").to_owned(),
        files: history.rules.files.to_map(),
        setup: to_value(&history.setup)?,
        opening: stored_events(&history.opening)?,
        steps: stored_steps(&history.moves)?,
    })
}

/// The branch as it was recorded, without running any rule.
pub(crate) fn recorded_history(branch: Branch, language: Option<&str>) -> Result<History> {
    let files: Files = branch.files.into_iter().collect();
    let step = |step: Step| {
        Ok(Move {
            action: from_value(step.action)?,
            events: from_value(step.events)?,
            reason: step.reason.map(Arc::new),
        })
    };
    Ok(History {
        rules: Rules::new(Arc::new(Mode::from_files(files)), language),
        setup: from_value(branch.setup)?,
        opening: from_value(branch.opening)?,
        moves: branch.steps.into_iter().map(step).collect::<Result<_>>()?,
    })
}
