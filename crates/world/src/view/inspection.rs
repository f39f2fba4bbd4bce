//! All about one object: what it needs, feels and offers, and why it acts.

use duskwright_templates::vocabulary::world::WorldVerb;
use duskwright_templates::{NOBODY, NeedKind, SlotKind, Template};
use serde::Serialize;
use ts_rs::TS;

use crate::object::{Object, index_of};
use crate::{ObjectId, Observer, Point, World};

const FEELINGS_SHOWN: usize = 10;

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "WorldInspection")]
pub struct Inspection {
    pub id: ObjectId,
    /// The name, at its template's line.
    pub name: Line,
    /// `None` once it has left the world.
    pub template: Option<String>,
    pub at: Point,
    pub sight: i32,
    /// The step under way.
    pub step: Option<Line>,
    /// First step first.
    pub path: Vec<Point>,
    pub target: Option<ObjectId>,
    pub decisions: Vec<DecisionRow>,
    pub needs: Vec<NeedRow>,
    pub properties: Vec<Value>,
    pub affinities: Vec<Value>,
    pub provides: Vec<Offer>,
    pub load: Vec<(ObjectId, String)>,
    /// Newest first.
    pub history: Vec<Entry>,
}

/// Words, and the template line that they are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "WorldLine")]
pub struct Line {
    pub text: String,
    pub file: Option<String>,
    pub line: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldEntry")]
pub struct Entry {
    /// Of the latest time.
    pub tick: u32,
    /// How often it happened in a row.
    pub times: u32,
    pub kind: EntryKind,
    pub line: Line,
    /// Conditions, rolls and rejected targets.
    pub details: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "WorldEntryKind")]
pub enum EntryKind {
    Decision,
    Failure,
    Event,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldDecision")]
pub struct DecisionRow {
    pub name: Line,
    pub doc: Option<String>,
    pub matched: bool,
    /// `None` if it was not reached.
    pub why: Option<Line>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldNeed")]
pub struct NeedRow {
    pub name: Line,
    pub kind: String,
    pub can_be_set: bool,
    /// One for each recent tick, ending with the present value.
    pub values: Vec<i64>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldValue")]
pub struct Value {
    pub name: String,
    pub doc: Option<String>,
    pub value: i64,
    pub is_state: bool,
    /// The object that it holds or is about.
    pub object: Option<(ObjectId, String)>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "WorldOffer")]
pub struct Offer {
    pub name: Line,
    pub meets: Vec<String>,
    pub is_offered: bool,
}

impl World {
    pub(crate) fn inspect(&mut self, observer: &Observer) -> Option<Inspection> {
        let id = Some(observer.watched()).filter(|id| *id != NOBODY)?;
        let history = observer.history.iter().rev().cloned().collect();
        let Some(object) = self.stage.get(id).cloned() else {
            return Some(Inspection {
                id,
                name: self.line("Not in the world".to_owned(), None),
                history,
                ..Inspection::default()
            });
        };
        let library = self.rules.library.clone();
        let template = &library.templates()[object.mind.template];
        let offers = self.provisions(id).into_iter().zip(&template.provisions).map(
            |((name, is_offered), provision)| Offer {
                name: self.line(name, Some(provision.place)),
                meets: provision.meets.iter().map(|relief| library.topics()[relief.topic].clone()).collect(),
                is_offered,
            },
        );
        let step = object.activity.step.filter(|_| object.is_busy);
        Some(Inspection {
            id,
            provides: offers.collect(),
            name: self.line(self.name(id), Some(template.place)),
            template: Some(template.name.clone()),
            at: self.position(id)?,
            sight: self.stage.sight(object.id),
            step: step.map(|step| self.line(WorldVerb::WORDS[step.verb].name.to_owned(), Some(step.place))),
            path: object.activity.path.iter().rev().copied().collect(),
            target: self.doing(id).and_then(|(_, target)| target),
            decisions: self.decision_rows(template, observer),
            needs: self.need_rows(template, observer),
            properties: self.values(
                &object,
                template,
                &[SlotKind::Property, SlotKind::State, SlotKind::Memory],
            ),
            affinities: self.affinities(&object, template),
            load: object.load.iter().map(|item| (*item, self.name(*item))).collect(),
            history,
        })
    }

    fn decision_rows(&self, template: &Template, observer: &Observer) -> Vec<DecisionRow> {
        let tried = observer.latest.unwrap_or(observer.attempts.len());
        let rows = template.decisions.iter().enumerate().map(|(at, decision)| {
            let why = match observer.attempts.get(at) {
                Some(Some(attempt)) => {
                    Some((attempt.reason(&self.rules.library, &|id| self.name(id)), attempt.place))
                }
                _ if at < tried => Some(("it failed a moment ago, and waits".to_owned(), decision.place)),
                _ => None,
            };
            DecisionRow {
                name: self.line(decision.name.clone(), Some(decision.place)),
                doc: decision.doc.clone(),
                matched: observer.latest == Some(at),
                why: why.map(|(text, place)| self.line(text, Some(place))),
            }
        });
        rows.collect()
    }

    fn need_rows(&mut self, template: &Template, observer: &Observer) -> Vec<NeedRow> {
        let (now, earlier) = (self.needs(observer.watched()), observer.needs.len().saturating_sub(1));
        let rows = template.needs.iter().enumerate().map(|(at, need)| NeedRow {
            name: self.line(self.rules.library.slots()[need.slot].name.clone(), Some(need.place)),
            kind: match need.kind {
                NeedKind::Volatile => "comes and goes",
                NeedKind::Incremental => "grows with time",
                NeedKind::StateBased => "from its state",
                NeedKind::AffinityBased => "from its affinities",
            }
            .to_owned(),
            can_be_set: !need.is_computed(),
            values: observer
                .needs
                .iter()
                .take(earlier)
                .chain([&now])
                .filter_map(|values| values.get(at).copied())
                .collect(),
        });
        rows.collect()
    }

    fn values(&self, object: &Object, template: &Template, kinds: &[SlotKind]) -> Vec<Value> {
        let slots =
            self.rules.library.slots().iter().zip(self.stage.values_at(index_of(object.id))).enumerate();
        let shown = slots.filter(|(at, (slot, value))| {
            let is_declared = template.initial.iter().any(|initial| initial.slot == *at);
            kinds.contains(&slot.kind) && (is_declared || **value != self.stage.blank.values[*at])
        });
        let value = |(_, (slot, value)): (usize, (&duskwright_templates::Slot, &i64))| Value {
            name: slot.name.clone(),
            doc: slot.doc.clone(),
            value: *value,
            is_state: slot.kind == SlotKind::State,
            object: (slot.kind == SlotKind::Memory).then(|| (*value, self.name(*value))),
        };
        shown.map(value).collect()
    }

    /// For templates and activities, then for the individuals that it knows or sees, the strongest first.
    fn affinities(&mut self, object: &Object, template: &Template) -> Vec<Value> {
        let mut others: Vec<ObjectId> = object.mind.bonds().iter().map(|(other, _)| *other).collect();
        self.stage.around(object.id, self.stage.sight(object.id), true, &mut others);
        others.retain(|other| self.template(*other).is_some_and(|template| !template.decisions.is_empty()));
        others.sort_unstable();
        others.dedup();
        let mut felt: Vec<(ObjectId, i64)> =
            others.into_iter().map(|other| (other, self.affinity(object.id, other))).collect();
        felt.retain(|(_, feeling)| *feeling != 0);
        felt.sort_by_key(|(_, feeling)| std::cmp::Reverse(feeling.unsigned_abs()));
        let individuals = felt.into_iter().take(FEELINGS_SHOWN).map(|(other, value)| Value {
            name: self.name(other),
            doc: None,
            value,
            is_state: false,
            object: Some((other, self.name(other))),
        });
        self.values(object, template, &[SlotKind::Affinity]).into_iter().chain(individuals).collect()
    }
}
