//! What is shown of a world: plain data for the window, the terminal and scenarios.

mod inspection;
mod map;
mod questions;

pub use crate::world::Census;
pub use inspection::{Entry, EntryKind, Inspection, Line};
pub use map::{Frame, Scene};
