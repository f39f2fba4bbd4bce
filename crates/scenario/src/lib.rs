//! Runs and records scenarios, the regression tests of a mode.

mod actions;
mod compare;
mod document;
mod happenings;
mod json;
mod observe;
mod record;
mod run;
mod seats;
mod setup;
mod world;

use std::fmt;
use std::sync::Arc;

use duskwright_lang::Program;
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

pub use record::{record, record_fault};
pub use world::{OBJECT_EXPECTATIONS, WORLD_KEYS};

/// How one scenario went. A file that cannot be read counts as one failed scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TestResult {
    pub file: String,
    pub line: u32,
    pub name: String,
    pub failures: Vec<Failure>,
}

impl TestResult {
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "TestFailure")]
pub struct Failure {
    /// Counted from 1; `None` before the first step.
    pub step: Option<u32>,
    /// In the scenario's file.
    pub line: u32,
    pub message: String,
    pub expected: Option<String>,
    pub actual: Option<String>,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self { message, ..Self::default() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step {
            Some(step) => write!(f, "step {step} (line {}): {}", self.line, self.message)?,
            None => write!(f, "line {}: {}", self.line, self.message)?,
        }
        if let (Some(expected), Some(actual)) = (&self.expected, &self.actual) {
            write!(f, "\n  expected: {expected}\n  actual:   {actual}")?;
        }
        Ok(())
    }
}

/// Runs the scenarios in the mode's `tests/`; none if the mode has errors.
pub fn run_mode(mode: &Mode) -> Vec<TestResult> {
    let files = if mode.is_usable() { mode.scenario_files() } else { Vec::new() };
    files.iter().flat_map(|(path, text)| run_in(mode, None, path, text)).collect()
}

/// Runs each scenario of a file on the mode's game or its world, whichever the scenario is for.
pub fn run_in(mode: &Mode, name: Option<&str>, path: &str, text: &str) -> Vec<TestResult> {
    if !mode.is_usable() {
        return fail_file(path, text);
    }
    results(path, text, |document| match (&mode.npcs().world, mode.program()) {
        (Some(rules), program) if program.is_none() || world::is_for_world(document) => {
            world::run(rules, document)
        }
        (_, Some(program)) => run::run(program, name, document),
        (_, None) => vec![Failure {
            line: document.line,
            .."The mode has neither a game nor a world.".to_owned().into()
        }],
    })
}

/// Runs each scenario of a file. `mode` is for those that name none, where the rules declare several.
pub fn run_file(program: &Arc<Program>, mode: Option<&str>, path: &str, text: &str) -> Vec<TestResult> {
    results(path, text, |document| run::run(program, mode, document))
}

/// Fails each scenario of a file, for rules that have errors.
pub fn fail_file(path: &str, text: &str) -> Vec<TestResult> {
    let message = "The game cannot start, because the mode has errors.";
    results(path, text, |document| vec![Failure { line: document.line, ..message.to_owned().into() }])
}

fn results(path: &str, text: &str, run: impl Fn(&document::Document) -> Vec<Failure>) -> Vec<TestResult> {
    let stem = std::path::Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let result = |read: Result<document::Document, Failure>| match read {
        Ok(document) => TestResult {
            file: path.to_owned(),
            line: document.line,
            name: document.value["name"]
                .as_str()
                .filter(|name| !name.trim().is_empty())
                .unwrap_or(&stem)
                .to_owned(),
            failures: run(&document),
        },
        Err(failure) => TestResult {
            file: path.to_owned(),
            line: failure.line,
            name: stem.to_string(),
            failures: vec![failure],
        },
    };
    document::read(path, text).map(result).collect()
}
