//! Plays a compiled mode: actions in, events and views out.

mod protocol;

pub use protocol::*;
