//! Which decision matched, and why the earlier ones did not.

use crate::{Library, Place};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// In the order they were tried.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// A position in the template's decisions.
    pub decision: usize,
    pub verdict: Verdict,
    /// The line that settled it.
    pub place: Place,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Matched,
    Condition,
    NoTarget,
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub place: Place,
    pub kind: NoteKind,
}

/// `sides` are the two numbers of a comparison. A `candidate` is `None` unless it is a subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    Condition { quote: usize, holds: bool, sides: Option<(i64, i64)> },
    Rejected { candidate: Option<i64>, quote: usize, sides: Option<(i64, i64)> },
    Chosen { candidate: Option<i64>, among: u32 },
    NoneLeft { quote: usize, of: u32 },
    Roll { low: i64, high: i64, result: i64 },
    Chance { percent: i64, hit: bool },
}

impl Attempt {
    /// One clause that says why it matched or did not.
    pub fn reason(&self, library: &Library, name: &dyn Fn(i64) -> String) -> String {
        let telling =
            |note: &&Note| matches!(note.kind, NoteKind::Condition { .. } | NoteKind::Chosen { .. });
        match self.verdict {
            Verdict::Refused => "it could not be done".to_owned(),
            Verdict::Matched => {
                let parts: Vec<String> =
                    self.notes.iter().filter(telling).map(|note| note.text(library, name)).collect();
                if parts.is_empty() { "it has no condition".to_owned() } else { parts.join("; ") }
            }
            Verdict::Condition | Verdict::NoTarget => {
                self.notes.last().map(|note| note.text(library, name)).unwrap_or_default()
            }
        }
    }
}

impl Note {
    pub fn text(&self, library: &Library, name: &dyn Fn(i64) -> String) -> String {
        let quoted = |quote: usize| library.quotes.get(quote).map_or("", String::as_str);
        let figures = |sides: Option<(i64, i64)>| {
            sides.map_or_else(String::new, |(left, right)| format!(" ({left} against {right})"))
        };
        let who = |candidate: Option<i64>| candidate.map_or_else(|| "one".to_owned(), name);
        match self.kind {
            NoteKind::Condition { quote, holds, sides } => {
                format!(
                    "`{}` {}{}",
                    quoted(quote),
                    if holds { "holds" } else { "does not hold" },
                    figures(sides)
                )
            }
            NoteKind::Rejected { candidate, quote, sides } => {
                format!("passed over {}: `{}` does not hold{}", who(candidate), quoted(quote), figures(sides))
            }
            NoteKind::Chosen { candidate, among: 1 } => {
                format!("chose {}, the only one that fits", who(candidate))
            }
            NoteKind::Chosen { candidate, among } => format!("chose {} among {among}", who(candidate)),
            NoteKind::NoneLeft { quote, of: 0 } => format!("`{}` is empty", quoted(quote)),
            NoteKind::NoneLeft { quote, of: 1 } => {
                format!("the only one in `{}` does not fit", quoted(quote))
            }
            NoteKind::NoneLeft { quote, of } => format!("none of the {of} in `{}` fits", quoted(quote)),
            NoteKind::Roll { low, high, result } => format!("rolled {result} on {low} to {high}"),
            NoteKind::Chance { percent, hit } => {
                format!("a chance of {percent}% {}", if hit { "came up" } else { "did not come up" })
            }
        }
    }
}
