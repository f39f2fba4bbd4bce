//! Problems as plain data, and their rendering for a terminal.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Lines, SourceFile, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    /// Both from 1; the column in characters.
    pub line: u32,
    pub column: u32,
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub fix: Option<Fix>,
}

/// An edit of the diagnostic's file that mends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Fix {
    pub title: String,
    pub span: Span,
    pub replacement: String,
}

impl Diagnostic {
    pub fn at(severity: Severity, file: &str, text: &str, span: Span, message: impl Into<String>) -> Self {
        Self::located(severity, file, text, &Lines::new(text), span, message.into())
    }

    pub(crate) fn located(
        severity: Severity,
        file: &str,
        text: &str,
        lines: &Lines,
        span: Span,
        message: String,
    ) -> Self {
        let (line, column) = (lines.line(span.start), lines.column(text, span.start));
        Self { severity, file: file.to_owned(), line, column, span, message, help: None, fix: None }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn with_help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn with_fix(
        &mut self,
        title: impl Into<String>,
        span: Span,
        replacement: impl Into<String>,
    ) -> &mut Self {
        self.fix = Some(Fix { title: title.into(), span, replacement: replacement.into() });
        self
    }

    /// Offers the candidate that `written`, the text at this diagnostic's span, nearly is.
    pub fn suggest<'a>(&mut self, written: &str, candidates: impl IntoIterator<Item = &'a str>) -> &mut Self {
        if let Some(meant) = near_miss(written, candidates) {
            self.with_help(format!("Did you mean `{meant}`?"));
            self.with_fix(format!("Change to `{meant}`"), self.span, meant);
        }
        self
    }
}

/// The candidate that differs from `written` by a slip of the hand, or by a prefix or suffix.
pub fn near_miss<'a>(written: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 80;
    if written.len() > LONGEST {
        return None;
    }
    let lower = written.to_lowercase();
    let allowed = (lower.len() / 3).max(1);
    let scored =
        candidates.into_iter().filter(|name| *name != written && name.len() <= LONGEST).filter_map(|name| {
            let other = name.to_lowercase();
            let distance = strsim::osa_distance(&lower, &other);
            let overlaps =
                lower.len().min(other.len()) >= 4 && (lower.contains(&other) || other.contains(&lower));
            (distance <= allowed || overlaps).then_some((distance, name))
        });
    scored.min().map(|(_, name)| name)
}

/// Shows each diagnostic with its source line, if its file is among `files`.
pub fn render_diagnostics(diagnostics: &[Diagnostic], files: &[SourceFile], colour: bool) -> String {
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    let mut output = String::new();
    for diagnostic in diagnostics {
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let range = diagnostic.span.range();
        let source =
            files.iter().find(|file| file.path == diagnostic.file && file.text.get(range.clone()).is_some());
        let title = level.primary_title(&diagnostic.message);
        let mut group = match source {
            Some(file) => {
                // One line of a long span says where it is, and keeps the report short.
                let end =
                    file.text[range.clone()].find(['\r', '\n']).map_or(range.end, |at| range.start + at);
                let mark = AnnotationKind::Primary.span(range.start..end);
                title.element(Snippet::source(&file.text).path(&file.path).annotation(mark))
            }
            None => title
                .element(annotate_snippets::Origin::path(&diagnostic.file).line(diagnostic.line as usize)),
        };
        if let Some(help) = &diagnostic.help {
            // The renderer cleans titles and source of control characters, but not messages.
            group = group.element(Level::HELP.message(help.replace(char::is_control, " ")));
        }
        output += &renderer.render(&[group]);
        output += "\n\n";
    }
    output
}
