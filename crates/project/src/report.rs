use std::ops::Range;

use duskwright_lang::{Diagnostic, Severity, Span};

/// Collects diagnostics about one file.
pub(crate) struct Report<'a> {
    pub file: &'a str,
    pub text: &'a str,
    pub found: &'a mut Vec<Diagnostic>,
}

impl Report<'_> {
    pub fn error(&mut self, span: Range<usize>, message: String, help: Option<String>) {
        self.add(Severity::Error, span, message, help);
    }

    pub fn warning(&mut self, span: Range<usize>, message: String, help: Option<String>) {
        self.add(Severity::Warning, span, message, help);
    }

    fn add(&mut self, severity: Severity, span: Range<usize>, message: String, help: Option<String>) {
        // Parsers of other formats may point past the end, or into a character.
        let offset = |offset| self.text.floor_char_boundary(offset);
        let span = Span::new(offset(span.start), offset(span.end.max(span.start)));
        self.found.push(Diagnostic { help, ..Diagnostic::at(severity, self.file, self.text, span, message) });
    }
}
