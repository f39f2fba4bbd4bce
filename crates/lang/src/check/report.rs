//! Collects diagnostics.

use std::collections::HashSet;

use crate::{Diagnostic, FileId, Lines, Severity, SourceFile, Span, limits};

pub(super) struct Report<'a> {
    files: &'a [SourceFile],
    lines: Vec<Lines>,
    diagnostics: Vec<Diagnostic>,
    /// An inherited body is checked once for each heir, and must be reported once.
    seen: HashSet<(FileId, Span, Severity)>,
    keys: Vec<(FileId, Span, Severity)>,
    /// Takes the help for a diagnostic that is not kept.
    dropped: Diagnostic,
    errors: usize,
}

impl<'a> Report<'a> {
    pub fn new(files: &'a [SourceFile]) -> Self {
        Self {
            files,
            lines: files.iter().map(|file| Lines::new(&file.text)).collect(),
            diagnostics: Vec::new(),
            seen: HashSet::new(),
            keys: Vec::new(),
            dropped: Diagnostic::at(Severity::Error, "", "", Span::default(), ""),
            errors: 0,
        }
    }

    pub fn line(&self, file: FileId, span: Span) -> u32 {
        self.lines[file].line(span.start)
    }

    pub fn error(&mut self, file: FileId, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Error, file, span, message.into())
    }

    pub fn warning(&mut self, file: FileId, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Warning, file, span, message.into())
    }

    fn add(&mut self, severity: Severity, file: FileId, span: Span, message: String) -> &mut Diagnostic {
        let source = &self.files[file];
        let is_error = severity == Severity::Error;
        let wanted =
            if is_error { !self.is_full() } else { !source.library && self.mark() < limits::DIAGNOSTICS };
        if !wanted || !self.seen.insert((file, span, severity)) {
            return &mut self.dropped;
        }
        self.errors += usize::from(is_error);
        self.keys.push((file, span, severity));
        let at = self.diagnostics.len();
        self.diagnostics.push(Diagnostic::located(
            severity,
            &source.path,
            &source.text,
            &self.lines[file],
            span,
            message,
        ));
        &mut self.diagnostics[at]
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Further errors are dropped, so the search for their near misses can be spared.
    pub fn is_full(&self) -> bool {
        self.errors >= limits::DIAGNOSTICS
    }

    pub fn mark(&self) -> usize {
        self.diagnostics.len()
    }

    /// Forgets what was reported since the mark.
    pub fn rewind(&mut self, mark: usize) {
        self.diagnostics.truncate(mark);
        for key in self.keys.drain(mark..) {
            self.errors -= usize::from(key.2 == Severity::Error);
            self.seen.remove(&key);
        }
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.diagnostics.sort_by(|a, b| (&a.file, a.span.start).cmp(&(&b.file, b.span.start)));
        self.diagnostics
    }
}
