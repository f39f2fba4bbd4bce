use std::ops::Range;

use duskwright_lang::{Diagnostic, Severity, Span};

/// Of each severity in one file. More would help nobody, and each costs a pass over the file.
pub(crate) const MAX_FAULTS: usize = 100;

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

    pub fn is_full(&self, severity: Severity) -> bool {
        let of_file = self.found.iter().rev().take_while(|found| found.file == self.file);
        of_file.filter(|found| found.severity == severity).count() >= MAX_FAULTS
    }

    fn add(&mut self, severity: Severity, span: Range<usize>, message: String, help: Option<String>) {
        if self.is_full(severity) {
            return;
        }
        // Parsers of other formats may point past the end, or into a character.
        let offset = |offset| self.text.floor_char_boundary(offset);
        let span = Span::new(offset(span.start), offset(span.end.max(span.start)));
        self.found.push(Diagnostic { help, ..Diagnostic::at(severity, self.file, self.text, span, message) });
    }
}
