//! Source files and places in them.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SourceFile {
    /// Relative, with `/` between folders.
    pub path: String,
    pub text: String,
    /// A library's nodes may be replaced by later ones, and get no warnings.
    #[serde(default)]
    pub library: bool,
}

impl SourceFile {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into(), library: false }
    }

    /// Whether it is JSON that declares nodes and gives values, and not rules.
    pub fn is_data(&self) -> bool {
        self.path.ends_with(".json")
    }
}

/// A position in the slice of files that was compiled.
pub type FileId = usize;

/// A range of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn to(self, last: Span) -> Self {
        Self { start: self.start, end: last.end.max(self.start) }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Counts both ends, as a cursor does.
    pub fn touches(self, offset: u32) -> bool {
        (self.start..=self.end).contains(&offset)
    }
}

/// Finds the line of a byte offset.
#[derive(Clone, Debug)]
pub struct Lines {
    starts: Vec<u32>,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        Self { starts: std::iter::once(0).chain(later).collect() }
    }

    /// From 1.
    pub fn line(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    /// From 1, in characters.
    pub fn column(&self, text: &str, offset: u32) -> u32 {
        let start = self.starts[self.line(offset) as usize - 1];
        text.get(start as usize..offset as usize).map_or(0, |before| before.chars().count()) as u32 + 1
    }
}
