//! NPC templates: `.npc` text to a checked [`Library`], and its evaluator.
//!
//! This crate knows no world and no game. A [`Vocabulary`] lists what templates may ask and do, and a
//! [`Host`] answers by number.

mod check;
mod code;
mod library;
pub mod limits;
mod lower;
mod mind;
mod run;
pub mod syntax;
mod trace;
mod tree;
pub mod vocabulary;

pub use check::{Analysis, Mention, compile};
pub use library::*;
pub use mind::Mind;
pub use run::{Evaluator, Host, Progress, Running, Scratch, Step};
pub use trace::{Attempt, Note, NoteKind, Trace, Verdict};
pub use vocabulary::seat::SEAT;
pub use vocabulary::world::WORLD;
pub use vocabulary::{Type, Vocabulary, Word};

/// The subject that stands for no seat or object.
pub const NOBODY: i64 = -1;

/// The ending of a template file's name.
pub const EXTENSION: &str = ".npc";
