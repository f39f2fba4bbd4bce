//! The designer's look behind the table. All of it betrays secrets.

use duskwright_engine::{Action, Frame, LabelView, Viewer, VotingView};
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::error::{Result, not_possible};
use crate::present::{NpcReason, Wording};

/// Why something happened.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Explanation {
    /// The action that set it off; `None` for the start of the game.
    pub action: Option<String>,
    /// The position on the timeline just after it.
    pub position: usize,
    /// The hooks that led to it, outermost first.
    pub trace: Vec<Frame>,
    /// If the action was an NPC's.
    pub reason: Option<NpcReason>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct InspectedSection {
    pub title: String,
    pub items: Vec<InspectedItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct InspectedItem {
    /// As the rules spell it.
    pub name: String,
    /// What it is on, or for.
    pub host: Option<String>,
    pub details: Vec<String>,
}

impl Session {
    /// Explains the current viewer's log entry with this number.
    pub fn why(&self, number: u32) -> Result<Explanation> {
        let opening = self.history.opening.iter().map(|event| (0, None::<&Action>, event));
        let later = (1..).zip(&self.history.moves[..self.position]).flat_map(|(position, step)| {
            step.events.iter().map(move |event| (position, Some(&step.action), event))
        });
        let mut seen = opening.chain(later).filter(|(_, _, event)| event.audience.includes(self.viewer));
        let Some((position, action, event)) = seen.nth(number as usize) else {
            return not_possible("That entry is no longer in the log.");
        };
        let action = action.map(|action| self.wording().action(action, self.history.events(position - 1)));
        Ok(Explanation { action, position, trace: event.trace.clone(), reason: self.reason(position).ok() })
    }

    /// The labels, votings, sequences, events and remembered notices at the position shown.
    pub fn inspect(&self) -> Vec<InspectedSection> {
        let Some(game) = &self.game else { return Vec::new() };
        let (wording, inspection, view) = (self.wording(), game.inspect(), game.view(Viewer::GameMaster));
        let with_fields = |label: &LabelView, host| InspectedItem {
            name: label.name.clone(),
            host,
            details: label
                .fields
                .iter()
                .map(|(name, value)| format!("{name} = {}", wording.datum(value)))
                .collect(),
        };
        let labels = inspection.labels.iter().map(|hosted| {
            with_fields(
                &hosted.label,
                Some(hosted.seat.map_or(hosted.host.clone(), |seat| wording.seat(seat))),
            )
        });
        let question = view.question.iter().map(|question| {
            let asked = LabelView { name: format!("ask {}", question.name), fields: question.fields.clone() };
            with_fields(&asked, Some(wording.actor(question.seat)))
        });
        let votings = view.votings.iter().map(|voting| inspected_voting(voting, &wording));
        let sequences = inspection.sequences.iter().map(|sequence| InspectedItem {
            name: sequence.name.clone(),
            host: sequence.target.map(|seat| wording.seat(seat)),
            details: sequence.steps_left.iter().map(|step| format!("step {step}")).collect(),
        });
        let events = inspection.events.iter().map(|name| InspectedItem {
            name: name.clone(),
            host: None,
            details: vec![],
        });
        let counters = view.tracks.iter().map(|track| InspectedItem {
            name: track.name.clone(),
            host: track.seat.map(|seat| wording.seat(seat)),
            details: vec![track.value.to_string()],
        });
        let section = |title: &str, items| InspectedSection { title: title.to_owned(), items };
        vec![
            section("Open votings", question.chain(votings).collect()),
            section("Labels", labels.collect()),
            section("Sequences", sequences.collect()),
            section("Events", events.collect()),
            section("Counters", counters.collect()),
            section(
                "Remembered notices",
                inspection.history.iter().map(|notice| with_fields(notice, None)).collect(),
            ),
        ]
    }
}

fn inspected_voting(voting: &VotingView, wording: &Wording) -> InspectedItem {
    let options: Vec<String> = voting.options.iter().map(|tally| wording.datum(&tally.option)).collect();
    let seats = |title, seats: &Option<Vec<_>>| {
        seats.as_ref().map(|seats| format!("{title}: {}", wording.seat_list(seats)))
    };
    let details = [
        (!voting.fields.is_empty()).then(|| wording.fields(&voting.fields)),
        Some(format!("options: {}", options.join(", "))),
        seats("voters", &voting.voters),
        seats("waiting for", &voting.waiting_for),
    ];
    InspectedItem {
        name: voting.voting.name.clone(),
        host: voting.voting.target.map(|seat| wording.seat(seat)),
        details: details.into_iter().flatten().collect(),
    }
}
