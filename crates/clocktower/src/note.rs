//! What import has to say about a file.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place in a file, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptPosition")]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// A repair that was made, or a doubt about the file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ScriptNote")]
pub struct Note {
    pub message: String,
    /// Known for a document that was just read, and not after an edit.
    pub position: Option<Position>,
}

impl Note {
    pub(crate) fn new(position: Option<Position>, message: impl Into<String>) -> Self {
        Self { message: message.into(), position }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position {
            Some(Position { line, .. }) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
