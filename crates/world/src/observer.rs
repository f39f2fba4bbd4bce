//! Watches a world from outside: one object's history, and the decisions to pause at. It changes nothing.

use std::collections::VecDeque;

use duskwright_templates::{Attempt, NOBODY, Note, NoteKind, Place, Progress, Trace, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::view::{Entry, EntryKind, Line};
use crate::{ObjectId, World};

/// Ticks of needs that are kept.
pub(crate) const MEMORY: usize = 300;
const ENTRIES: usize = 60;
/// Lines kept for one decision that was tried.
const DETAILS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WorldBreakpoint")]
pub struct Breakpoint {
    pub decision: String,
    /// `None` for anyone.
    pub object: Option<ObjectId>,
}

#[derive(Clone, Debug, Default)]
pub struct Observer {
    watched: Option<ObjectId>,
    pub breakpoints: Vec<Breakpoint>,
    /// Each decision that fired at a breakpoint, and whose; the caller clears it.
    pub hits: Vec<(ObjectId, String)>,
    /// The watched object's template, to notice when it becomes another.
    template: Option<String>,
    /// By decision: how it last went. `None` if it was not tried.
    pub(crate) attempts: Vec<Option<Attempt>>,
    pub(crate) latest: Option<usize>,
    pub(crate) history: VecDeque<Entry>,
    /// By tick, then in the order of the template's needs.
    pub(crate) needs: VecDeque<Vec<i64>>,
}

impl Observer {
    #[inline]
    pub fn watched(&self) -> ObjectId {
        self.watched.unwrap_or(NOBODY)
    }

    /// Starts afresh on that object.
    pub fn watch(&mut self, object: Option<ObjectId>) {
        *self =
            Self { watched: object, breakpoints: std::mem::take(&mut self.breakpoints), ..Self::default() };
    }

    /// What is kept by position in the template no longer fits.
    pub(crate) fn forget_template(&mut self) {
        (self.attempts, self.latest, self.needs) = Default::default();
    }

    fn log(
        &mut self,
        world: &World,
        kind: EntryKind,
        text: String,
        place: Option<Place>,
        details: Vec<Line>,
    ) {
        let line = world.line(text, place);
        match self.history.back_mut() {
            Some(last) if last.line == line => {
                (last.tick, last.times, last.details) = (world.tick(), last.times + 1, details)
            }
            _ => self.history.push_back(Entry { tick: world.tick(), times: 1, kind, line, details }),
        }
        if self.history.len() > ENTRIES {
            self.history.pop_front();
        }
    }

    #[inline]
    pub(crate) fn fired(&mut self, world: &World, id: ObjectId, decision: usize) {
        for breakpoint in self.breakpoints.iter().filter(|it| it.object.is_none_or(|object| object == id)) {
            if world
                .template(id)
                .is_some_and(|template| template.decisions[decision].name == breakpoint.decision)
            {
                self.hits.push((id, breakpoint.decision.clone()));
            }
        }
    }

    /// `above` is the decision under way, or the number of decisions.
    pub(crate) fn decided(&mut self, world: &World, trace: Trace, matched: Option<usize>, above: usize) {
        let Some(template) = world.template(self.watched()) else { return };
        self.attempts.resize(template.decisions.len(), None);
        let renewed = if matched.is_some() { template.decisions.len() } else { above };
        self.attempts[..renewed].fill(None);
        // One that matched only a target on which it has just failed counts as not tried.
        for attempt in trace
            .attempts
            .into_iter()
            .filter(|it| it.verdict != Verdict::Matched || matched == Some(it.decision))
        {
            let decision = attempt.decision;
            self.attempts[decision] = Some(attempt);
        }
        self.latest = matched.or(Some(above).filter(|above| *above < template.decisions.len()));
        let Some(matched) = matched else { return };
        let attempts = self.attempts[..=matched].iter().flatten();
        let details =
            attempts.flat_map(|it| details(world, &template.decisions[it.decision].name, it)).collect();
        let decision = &template.decisions[matched];
        let text = match world.doing(self.watched()) {
            Some((_, Some(target))) => format!("{}: {}", decision.name, world.name(target)),
            _ => decision.name.clone(),
        };
        self.log(world, EntryKind::Decision, text, Some(decision.place), details);
    }

    pub(crate) fn progressed(
        &mut self,
        world: &World,
        decision: usize,
        progress: Progress,
        step: Option<(Place, &str)>,
    ) {
        let Some(decision) =
            world.template(self.watched()).and_then(|template| template.decisions.get(decision))
        else {
            return;
        };
        let (text, place) = match (progress, step) {
            (Progress::Failed(Some((place, reason))), _) => {
                (format!("{} failed: {}", decision.name, world.rules.library.names()[reason].text), place)
            }
            (Progress::Failed(None), Some((place, why))) => {
                (format!("{} failed: {why}", decision.name), place)
            }
            (Progress::Failed(None), None) => (format!("{} failed", decision.name), decision.place),
            (_, Some((place, why))) => (format!("A step of {} failed: {why}", decision.name), place),
            (_, None) => return,
        };
        self.log(world, EntryKind::Failure, text, Some(place), Vec::new());
    }

    #[inline]
    pub(crate) fn took(
        &mut self,
        world: &World,
        taker: ObjectId,
        giver: ObjectId,
        topic: usize,
        place: Place,
    ) {
        let what = &world.rules.library.topics()[topic];
        if taker == self.watched() {
            self.log(
                world,
                EntryKind::Event,
                format!("Took {what} from {}", world.name(giver)),
                Some(place),
                Vec::new(),
            );
        } else if giver == self.watched() {
            self.log(
                world,
                EntryKind::Event,
                format!("Provided {what} to {}", world.name(taker)),
                Some(place),
                Vec::new(),
            );
        }
    }

    pub(crate) fn struck(
        &mut self,
        world: &World,
        [by, foe, weapon]: [ObjectId; 3],
        damage: i64,
        place: Place,
    ) {
        if ![by, foe].contains(&self.watched()) {
            return;
        }
        let with = if weapon == by || weapon == NOBODY {
            String::new()
        } else {
            format!(" with {}", world.name(weapon))
        };
        let who = if by == self.watched() { world.name(foe) } else { format!("by {}", world.name(by)) };
        self.log(
            world,
            EntryKind::Event,
            format!("Struck {who}{with} for {damage}"),
            Some(place),
            Vec::new(),
        );
    }

    pub(crate) fn after_tick(&mut self, world: &mut World) {
        let Some(id) = self.watched else { return };
        let now = world.template(id).map(|template| template.name.clone());
        if self.template.is_some() && now != self.template {
            self.forget_template();
            let text =
                now.as_ref().map_or_else(|| "Left the world".to_owned(), |name| format!("Became {name}"));
            self.log(
                world,
                EntryKind::Event,
                text,
                world.template(id).map(|template| template.place),
                Vec::new(),
            );
        }
        self.template = now;
        if let Some((words, _)) =
            world.stage.get(id).and_then(|it| it.speech.clone()).filter(|(_, when)| *when == world.tick())
        {
            self.log(world, EntryKind::Event, format!("Said “{words}”"), None, Vec::new());
        }
        self.needs.push_back(world.needs(id));
        if self.needs.len() > MEMORY {
            self.needs.pop_front();
        }
    }
}

/// An attempt's notes in words. Candidates that one test has rejected share a line.
fn details(world: &World, decision: &str, attempt: &Attempt) -> Vec<Line> {
    const NAMED: usize = 3;
    let group = |note: &Note| match note.kind {
        NoteKind::Rejected { candidate: Some(candidate), quote, sides: None } => Some((quote, candidate)),
        _ => None,
    };
    let (mut lines, mut told) = (Vec::new(), Vec::new());
    for note in &attempt.notes {
        let quote = group(note).map(|(quote, _)| quote);
        if quote.is_some_and(|quote| told.contains(&quote)) {
            continue;
        }
        told.extend(quote);
        let names = |id| {
            let alike = attempt.notes.iter().filter_map(group).filter(|(other, _)| Some(*other) == quote);
            let ids: Vec<ObjectId> = std::iter::once(id).chain(alike.map(|(_, id)| id).skip(1)).collect();
            let names = ids.iter().take(NAMED).map(|id| world.name(*id)).collect::<Vec<_>>().join(", ");
            if ids.len() > NAMED { format!("{names} and {} more", ids.len() - NAMED) } else { names }
        };
        lines.push(
            world.line(format!("{decision}: {}", note.text(&world.rules.library, &names)), Some(note.place)),
        );
    }
    lines.split_off(lines.len().saturating_sub(DETAILS))
}
