//! The ability builder: what a designer composes in a character's form, as rules and as words.
//!
//! One [`Ability`] serves Clocktower scripts and modes such as Werewolf, because `roles/automation` and
//! `modes/lib/building` offer the same hooks. A user's words go into texts, never into the rules.

mod check;
mod code;
mod game;
mod model;
mod proposal;
mod starters;
mod words;
mod write;

pub use check::{Problem, check};
pub use code::{Code, declared_texts};
pub use game::{Entry, Family, Game, MY_SIDE};
pub use model::*;
pub use proposal::{Proposal, Turn, propose};
pub use starters::starters;
pub use words::describe;
pub use write::{Written, write};
