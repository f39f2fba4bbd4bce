//! Checked templates, with their inheritance worked out.

use serde::{Deserialize, Serialize};

use crate::code::{Code, Entry};
use crate::{NOBODY, Vocabulary};

#[derive(Debug)]
pub struct Library {
    pub vocabulary: &'static Vocabulary,
    pub(crate) files: Vec<String>,
    pub(crate) templates: Vec<Template>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) topics: Vec<String>,
    pub(crate) names: Vec<Literal>,
    /// Pieces of source that traces show.
    pub(crate) quotes: Vec<String>,
    /// Each template that there is an affinity for, and its slot.
    pub(crate) liked_templates: Vec<(usize, usize)>,
    /// For each `resisted`, the slots that are set against each other.
    pub(crate) pairings: Vec<Vec<(usize, usize)>>,
}

impl Library {
    pub fn templates(&self) -> &[Template] {
        &self.templates
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.templates.iter().position(|template| template.name == name)
    }

    /// Every number that some template keeps. A [`crate::Mind`] has a value for each.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The slot of a property, state, memory or need.
    pub fn slot(&self, name: &str) -> Option<usize> {
        let named =
            |slot: &Slot| slot.name == name && !matches!(slot.kind, SlotKind::Affinity | SlotKind::Timer);
        self.slots.iter().position(named)
    }

    /// Sets `values`, one for each slot, as a new object of the template has them. `random` gives a number below
    /// its bound.
    pub fn roll(&self, template: usize, values: &mut [i64], mut random: impl FnMut(u64) -> u64) {
        for (value, slot) in values.iter_mut().zip(&self.slots) {
            *value = if slot.kind == SlotKind::Memory { NOBODY } else { 0 };
        }
        for initial in self.templates.get(template).map_or(&[][..], |template| &template.initial) {
            values[initial.slot] = match initial.value {
                InitialValue::Between(low, high) if low == high => low,
                InitialValue::Between(low, high) => low + random(high.abs_diff(low) + 1) as i64,
                InitialValue::Like(family) => values[family],
            };
        }
    }

    /// The names of needs and of what is provided.
    pub fn topics(&self) -> &[String] {
        &self.topics
    }

    /// The string literals.
    pub fn names(&self) -> &[Literal] {
        &self.names
    }

    pub fn file(&self, place: Place) -> &str {
        self.files.get(place.file as usize).map_or("", String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    /// The name of its type.
    pub kind: &'static str,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub file: u32,
    /// From 1.
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    pub kind: SlotKind,
    pub doc: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    Property,
    State,
    Memory,
    Need,
    /// For the template or activity that it is named after.
    Affinity,
    /// The ticks until the volatile need of this name passes.
    Timer,
}

#[derive(Debug, Default)]
pub struct Template {
    pub name: String,
    pub doc: Option<String>,
    pub is_abstract: bool,
    pub place: Place,
    /// What it declares or inherits.
    pub initial: Vec<Initial>,
    pub needs: Vec<Need>,
    pub provisions: Vec<Provision>,
    pub affinity_rules: Vec<AffinityRule>,
    /// In the order they are tried.
    pub decisions: Vec<Decision>,
    pub(crate) attributes: Vec<(String, String)>,
    /// By template: whether this is one.
    pub(crate) lineage: Vec<bool>,
    /// By template: whether that is one of this.
    pub(crate) heirs: Vec<bool>,
    pub(crate) code: Code,
    /// By happening.
    pub(crate) reactions: Vec<Vec<Entry>>,
    /// By occasion: positions in `decisions`.
    pub(crate) agenda: Vec<Vec<usize>>,
}

impl Template {
    /// `icon` or `colour`.
    pub fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Whether this is that template, or derives from it.
    #[inline]
    pub fn is(&self, template: usize) -> bool {
        self.lineage.get(template).is_some_and(|is| *is)
    }

    #[inline]
    pub fn reacts_to(&self, happening: usize) -> bool {
        !self.reactions[happening].is_empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Initial {
    pub slot: usize,
    pub value: InitialValue,
}

#[derive(Clone, Copy, Debug)]
pub enum InitialValue {
    Between(i64, i64),
    /// A family's member that the template does not declare starts as the family's own slot.
    Like(usize),
}

#[derive(Debug)]
pub struct Need {
    pub slot: usize,
    pub topic: usize,
    pub kind: NeedKind,
    pub place: Place,
    pub(crate) rule: NeedRule,
}

impl Need {
    /// Whether it is worked out when read, and so cannot be set.
    pub fn is_computed(&self) -> bool {
        matches!(self.rule, NeedRule::Computed(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeedKind {
    Volatile,
    Incremental,
    StateBased,
    AffinityBased,
}

#[derive(Debug)]
pub(crate) enum NeedRule {
    Computed(Entry),
    Grows { every: Entry, limit: Entry },
    Comes { every: Entry, lasts: Entry, strength: Entry, timer: usize },
}

#[derive(Debug)]
pub struct Provision {
    pub topic: usize,
    pub place: Place,
    pub meets: Vec<Relief>,
    pub(crate) condition: Entry,
    pub(crate) taken: Entry,
}

impl Provision {
    /// Whether this has that name, or meets that need.
    #[inline]
    pub fn serves(&self, topic: usize) -> bool {
        self.topic == topic || self.meets.iter().any(|relief| relief.topic == topic)
    }
}

#[derive(Debug)]
pub struct Relief {
    pub topic: usize,
    pub slot: usize,
    pub(crate) amount: Entry,
}

#[derive(Debug)]
pub struct AffinityRule {
    pub name: String,
    pub place: Place,
    pub(crate) value: Entry,
}

#[derive(Debug)]
pub struct Decision {
    pub name: String,
    pub doc: Option<String>,
    pub occasion: usize,
    pub place: Place,
    /// The variable of the first `pick` among subjects.
    pub(crate) target: Option<usize>,
}
