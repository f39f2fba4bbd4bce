//! What the table tells the designer about reloads and failures.

use duskwright_engine::{Frame, Refusal};
use duskwright_lang::Severity;
use duskwright_project::Mode;
use duskwright_store::BranchId;
use serde::Serialize;
use ts_rs::TS;

use crate::error::TableError;

/// Something that the designer should know about the session.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableNote {
    pub tone: NoteTone,
    pub title: String,
    pub text: String,
    /// Where in the rules, outermost first.
    pub trace: Vec<Frame>,
    /// The branch that holds the run as it was.
    pub branch: Option<BranchId>,
    #[serde(skip)]
    pub(super) about_rejected_rules: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoteTone {
    Good,
    Warn,
    Bad,
}

impl TableNote {
    fn new(tone: NoteTone, title: &str, text: String) -> Self {
        Self {
            tone,
            title: title.to_owned(),
            text,
            trace: Vec::new(),
            branch: None,
            about_rejected_rules: false,
        }
    }

    pub(super) fn success(title: &str, text: String) -> Self {
        Self::new(NoteTone::Good, title, text)
    }

    pub(super) fn warning(title: &str, text: String) -> Self {
        Self::new(NoteTone::Warn, title, text)
    }

    pub(super) fn failure(title: &str, error: &TableError) -> Self {
        let TableError::Refused(Refusal::Rule(error)) = error else {
            return Self::new(NoteTone::Bad, title, error.to_string());
        };
        let mut trace = error.trace.clone();
        if trace.last().is_none_or(|frame| (&frame.file, frame.line) != (&error.file, error.line)) {
            trace.push(Frame { hook: "the failure".to_owned(), file: error.file.clone(), line: error.line });
        }
        Self { trace, ..Self::new(NoteTone::Bad, title, error.message.clone()) }
    }

    pub(super) fn broken_rules(mode: &Mode) -> Self {
        let first = mode.diagnostics().iter().find(|found| found.severity == Severity::Error);
        let text = first.map(|error| error.message.clone()).unwrap_or_default();
        let place = first.map(|error| Frame {
            hook: "the error".to_owned(),
            file: error.file.clone(),
            line: error.line,
        });
        Self {
            trace: place.into_iter().collect(),
            about_rejected_rules: true,
            ..Self::warning("The rules have errors, so the last good ones run on", text)
        }
    }
}
