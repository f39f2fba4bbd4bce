//! Who dies when, and of what.

use std::collections::BTreeMap;

use duskwright_engine::{Datum, Fields, Frame, Happening, SeatId, Setup};

use super::Step;
use crate::ledger::Death;

/// The fields of a label or a notice by which rules name a cause themselves.
const CAUSE_FIELD: &str = "cause";
const VICTIM_FIELD: &str = "who";

fn named_cause(fields: &Fields) -> Option<&str> {
    match fields.get(CAUSE_FIELD)? {
        Datum::Text(cause) | Datum::Option(cause) | Datum::Card(cause) | Datum::Name(cause) => Some(cause),
        _ => None,
    }
}

pub(super) struct Deaths<'a> {
    setup: &'a Setup,
    phase: String,
    round: u32,
    phases: u32,
    /// The latest choice that put a label on each seat, and the phases until then.
    marks: BTreeMap<SeatId, (String, u32)>,
    pub counted: BTreeMap<Death, u64>,
}

/// The innermost node of one of these kinds in a chain of hooks such as `voting Hunt, func choice`.
fn innermost<'t>(trace: &'t [Frame], kinds: &[&str]) -> Option<&'t str> {
    trace.iter().rev().find_map(|frame| {
        let (kind, name) = frame.hook.split(',').next()?.split_once(' ')?;
        kinds.contains(&kind).then_some(name)
    })
}

impl<'a> Deaths<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let (marks, counted) = Default::default();
        Self { setup, phase: String::new(), round: 0, phases: 0, marks, counted }
    }

    pub fn follow(&mut self, step: &Step) {
        let mut named: BTreeMap<SeatId, &str> = BTreeMap::new();
        // A notice of a death often comes after it.
        let noticed = step.events.iter().filter_map(|event| match &event.what {
            Happening::Notice { seats, fields, .. } => Some((seats, fields, named_cause(fields)?)),
            _ => None,
        });
        for (seats, fields, cause) in noticed {
            let who = if let Some(Datum::Seat(who)) = fields.get(VICTIM_FIELD) { Some(who) } else { None };
            named.extend(seats.iter().chain(who).map(|&seat| (seat, cause)));
        }
        for event in step.events {
            let choice = || innermost(&event.trace, &["voting", "action"]);
            match &event.what {
                Happening::PhaseEntered { phase, round } => {
                    (self.phase, self.round, self.phases) = (phase.clone(), *round, self.phases + 1);
                }
                Happening::LabelAdded { seat: Some(seat), fields, .. } => {
                    let cause = named_cause(fields);
                    named.extend(cause.map(|cause| (*seat, cause)));
                    self.marks.extend(cause.or_else(choice).map(|it| (*seat, (it.to_owned(), self.phases))));
                }
                Happening::EnabledChanged { seat, enabled: false } => {
                    // A victim of the night is often found only in the morning.
                    let marked = self.marks.get(seat).filter(|(_, phases)| phases + 1 >= self.phases);
                    let cause = (named.get(seat).copied().or_else(choice))
                        .or(marked.map(|(cause, _)| &**cause))
                        .or_else(|| {
                            innermost(&event.trace, &["scene", "sequence", "event", "character", "mode"])
                        });
                    let Some(character) = self.setup.seats.get(usize::from(*seat)).cloned() else { continue };
                    let (phase, cause) = (self.phase.clone(), cause.unwrap_or("(unknown)").to_owned());
                    *self.counted.entry(Death { character, round: self.round, phase, cause }).or_default() +=
                        1;
                }
                _ => {}
            }
        }
    }
}
