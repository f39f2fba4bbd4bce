//! The designer's look into the NPCs: whom they suspect, and why they acted. All of it betrays secrets.

use duskwright_engine::{Action, Happening, SeatId, Viewer};
use duskwright_npc::{Npc, Reason};
use duskwright_project::readable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Session;
use crate::error::{Result, not_possible};
use crate::history::Move;
use crate::present::{NpcReason, SuspicionView};

/// What each NPC thinks of each seat, at the position shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct SuspicionGrid {
    /// The columns.
    pub seats: Vec<SeatId>,
    pub rows: Vec<SuspicionRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SuspicionRow {
    pub seat: SeatId,
    /// For each column, the chance in percent that it is this NPC's enemy.
    pub enemy: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct NpcMind {
    /// Its properties and needs.
    pub temper: Vec<(String, i32)>,
    /// Of the seat that was asked about, with the evidence.
    pub suspicion: Option<SuspicionView>,
    /// The latest first.
    pub deeds: Vec<NpcDeed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NpcDeed {
    /// On the timeline, just after it.
    pub position: usize,
    pub phase: String,
    pub text: String,
    pub decision: String,
}

/// `None` too for a reason in a form that this version does not know.
fn stored_reason(step: &Move) -> Option<Reason> {
    Reason::deserialize(step.reason.as_deref()?).ok()
}

/// A submit is left out, since its picks carry the same reason.
fn doer(step: &Move) -> Option<SeatId> {
    match &step.action {
        Action::Say { from, .. } => Some(*from),
        _ => step.events.iter().find_map(|event| crate::bots::decider(&event.what))?,
    }
}

impl Session {
    /// Empty while the NPCs learn the rules.
    pub fn suspicions(&self) -> SuspicionGrid {
        let Some(game) = &self.game else { return SuspicionGrid::default() };
        let seats: Vec<SeatId> = game.view(Viewer::Guest).seats.iter().map(|seat| seat.id).collect();
        let row = |&seat: &SeatId| {
            Some(SuspicionRow { seat, enemy: self.with_npcs(|npcs| npcs.ask(seat, Npc::enmities))?? })
        };
        SuspicionGrid { rows: seats.iter().filter_map(row).collect(), seats }
    }

    /// One NPC, with what it holds against the seat that it is asked `about`.
    pub fn mind(&self, seat: SeatId, about: Option<SeatId>) -> NpcMind {
        let about = about.filter(|other| self.company.players.contains_key(other));
        let thoughts = self.with_npcs(|npcs| {
            npcs.ask(seat, |npc, desk| {
                (npc.temper(desk), about.map(|other| npc.suspicion_about(desk, other)))
            })
        });
        let (temper, suspicion) = thoughts.flatten().unzip();
        let values = temper.into_iter().flat_map(|temper| temper.values);
        NpcMind {
            temper: values.map(|(name, value)| (readable(&name), value)).collect(),
            suspicion: suspicion.flatten().map(|suspicion| self.wording().suspicion(&suspicion)),
            deeds: self.deeds(seat),
        }
    }

    fn deeds(&self, seat: SeatId) -> Vec<NpcDeed> {
        let wording = self.wording();
        let title = |what: &Happening| match what {
            Happening::PhaseEntered { phase, round } => Some(wording.phase_title(phase, *round)),
            _ => None,
        };
        let mut phase = self.history.events(0).rev().find_map(|event| title(&event.what)).unwrap_or_default();
        let mut deeds = Vec::new();
        for (position, step) in (1..).zip(&self.history.moves[..self.position]) {
            if let Some(reason) = (doer(step) == Some(seat)).then(|| stored_reason(step)).flatten() {
                let text = wording.action(&step.action, self.history.events(position - 1));
                let decision = readable(&reason.decision);
                deeds.push(NpcDeed { position, phase: phase.clone(), text, decision });
            }
            phase = step.events.iter().rev().find_map(|event| title(&event.what)).unwrap_or(phase);
        }
        deeds.reverse();
        deeds
    }

    /// Why an NPC took the action that led to this position on the timeline.
    pub fn reason(&self, position: usize) -> Result<NpcReason> {
        let step = position.checked_sub(1).and_then(|at| self.history.moves.get(at));
        match step.and_then(stored_reason) {
            Some(reason) => Ok(self.wording().reason(&reason)),
            None => not_possible(format!("No NPC gave a reason for action {position}.")),
        }
    }
}
