//! One thing in the world.

use std::sync::Arc;

use duskwright_templates::{Mind, NOBODY, Running, Step};
use serde::{Deserialize, Serialize};

use crate::Point;

/// A place in the table of objects, and above it how often that place was reused: an id that is
/// remembered after its object has gone never means another one.
pub type ObjectId = i64;

pub(crate) const INDEX_BITS: u32 = 18;

#[inline]
pub(crate) fn index_of(id: ObjectId) -> usize {
    (id & ((1 << INDEX_BITS) - 1)) as usize
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Object {
    pub id: ObjectId,
    pub is_present: bool,
    /// Out of date while it is carried.
    pub at: Point,
    /// Its `values` are filled in only in a snapshot: the stage keeps everyone's in one table.
    pub mind: Mind,
    pub born: u32,
    pub carrier: ObjectId,
    pub is_busy: bool,
    pub activity: Activity,
    /// Hundredths of a step that it has saved up.
    pub stride: i32,
    /// A bit for each 64th of the map that it has searched.
    pub visited: u64,
    pub load: Vec<ObjectId>,
    pub setbacks: Vec<Setback>,
    pub name: Option<Arc<str>>,
    /// What it said last, and when.
    pub speech: Option<(Arc<str>, u32)>,
    /// Whom it struck last, and when.
    pub blow: Option<(ObjectId, u32)>,
    pub is_summoned: bool,
    pub confidant: ObjectId,
}

/// The behaviour under way, if the object is busy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Activity {
    pub running: Running,
    pub step: Option<Step>,
    /// Ticks spent on the step, and how many it may take.
    pub elapsed: u32,
    pub patience: u32,
    pub goal: Point,
    /// Last step first.
    pub path: Vec<Point>,
}

/// A behaviour that failed is not tried again at once, or it would keep all later decisions from their turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setback {
    pub decision: usize,
    pub target: ObjectId,
    pub until: u32,
}

impl Object {
    #[inline]
    pub fn stop(&mut self) {
        (self.is_busy, self.activity.step) = (false, None);
        self.activity.path.clear();
    }

    /// Makes this place a new object's, keeping its buffers.
    pub fn renew(&mut self, at: Point, born: u32) {
        self.stop();
        self.mind.forgive(100);
        self.setbacks.clear();
        (self.is_present, self.at, self.born, self.carrier, self.stride, self.visited) =
            (true, at, born, NOBODY, 0, 0);
        (self.name, self.speech, self.blow, self.is_summoned, self.confidant) =
            (None, None, None, false, NOBODY);
    }

    pub fn shuns(&self, decision: usize, target: ObjectId) -> bool {
        self.setbacks.iter().any(|setback| setback.decision == decision && setback.target == target)
    }
}
