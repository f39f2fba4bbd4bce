//! A seeded map on which NPC templates live. It knows no creature: those are templates.
//!
//! [`Rules`] and a seed make a [`World`]; a [`Run`] adds edits, keyframes and rewinding.

mod act;
mod edit;
mod grid;
mod host;
mod object;
mod observer;
mod occupancy;
mod paths;
mod plan;
mod rules;
mod run;
mod snapshot;
mod stage;
mod tag;
pub mod view;
mod world;

pub use edit::{Cue, Edit};
pub use grid::Point;
pub use object::ObjectId;
pub use observer::{Breakpoint, Observer};
pub use plan::{PLAN_FILE, templates_in_plan};
pub use rules::{Checked, KNOWN_PROPERTIES, Rules, Sources};
pub use run::{Record, Run};
pub use snapshot::Snapshot;
pub use world::World;

/// Objects in one world.
pub const MOST_OBJECTS: usize = 200_000;
/// Tiles along one side of a map.
pub const LONGEST_SIDE: i32 = 1_000;
