//! Problems and mentions. Inherited members are checked once for each heir, and reported once.

use std::collections::BTreeMap;

use duskwright_lang::limits::{DIAGNOSTICS, FILE_SIZE};
use duskwright_lang::syntax::ast::Name;
use duskwright_lang::{Diagnostic, FileId, Lines, Severity, SourceFile, Span};

use super::Mention;
use crate::{Place, syntax};

/// What a name stands for.
#[derive(Clone, Debug)]
pub(super) struct Meaning {
    pub kind: &'static str,
    pub signature: String,
    pub doc: Option<String>,
    pub definition: Option<(FileId, Span)>,
}

pub(super) struct Report<'s> {
    pub files: Vec<&'s SourceFile>,
    lines: Vec<Lines>,
    diagnostics: BTreeMap<(FileId, Span, Severity), Diagnostic>,
    /// Takes what is written to a diagnostic that is not kept.
    discarded: Diagnostic,
    mentions: BTreeMap<(FileId, Span), Mention>,
}

impl<'s> Report<'s> {
    pub fn new(files: Vec<&'s SourceFile>) -> Self {
        let lines = files.iter().map(|file| Lines::new(&file.text)).collect();
        let discarded = Diagnostic::at(Severity::Error, "", "", Span::default(), "");
        Self { files, lines, diagnostics: BTreeMap::new(), discarded, mentions: BTreeMap::new() }
    }

    pub fn parse(&mut self, file: FileId) -> Vec<syntax::Declaration> {
        if self.files[file].text.len() > FILE_SIZE {
            self.error(file, Span::default(), format!("This file is larger than {} MB.", FILE_SIZE >> 20));
            return Vec::new();
        }
        let (declarations, errors) = syntax::parse(&self.files[file].text);
        for error in errors {
            let diagnostic = self.error(file, error.span, error.message);
            (diagnostic.help, diagnostic.fix) = (error.help, error.fix);
        }
        declarations
    }

    pub fn error(&mut self, file: FileId, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Severity::Error, file, span, message.into())
    }

    pub fn warning(&mut self, file: FileId, span: Span, message: impl Into<String>) {
        if !self.files[file].library {
            self.add(Severity::Warning, file, span, message.into());
        }
    }

    fn add(&mut self, severity: Severity, file: FileId, span: Span, message: String) -> &mut Diagnostic {
        let room = if severity == Severity::Error { DIAGNOSTICS } else { DIAGNOSTICS / 2 };
        if self.diagnostics.len() >= room || self.diagnostics.contains_key(&(file, span, severity)) {
            return &mut self.discarded;
        }
        let (source, lines) = (self.files[file], &self.lines[file]);
        let (line, column) = (lines.line(span.start), lines.column(&source.text, span.start));
        let diagnostic = Diagnostic {
            severity,
            file: source.path.clone(),
            line,
            column,
            span,
            message,
            help: None,
            fix: None,
        };
        self.diagnostics.entry((file, span, severity)).or_insert(diagnostic)
    }

    pub fn mention(&mut self, file: FileId, name: &Name, meaning: &Meaning) {
        self.mentions.entry((file, name.span)).or_insert_with(|| Mention {
            file: self.files[file].path.clone(),
            span: name.span,
            name: name.text.clone(),
            kind: meaning.kind,
            signature: meaning.signature.clone(),
            doc: meaning.doc.clone(),
            definition: meaning.definition.map(|(file, span)| (self.files[file].path.clone(), span)),
        });
    }

    pub fn place(&self, file: FileId, span: Span) -> Place {
        Place { file: file as u32, line: self.lines[file].line(span.start) }
    }

    /// The source at `span`, on one line.
    pub fn quote(&self, file: FileId, span: Span) -> String {
        let text = self.files[file].text.get(span.range()).unwrap_or_default();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The source at `span`, up to its body.
    pub fn heading(&self, file: FileId, span: Span) -> String {
        let text = self.files[file].text.get(span.range()).unwrap_or_default();
        let line = text.lines().next().unwrap_or_default();
        line.split(['{', ';']).next().unwrap_or_default().trim().to_owned()
    }

    pub fn finish(self) -> (Vec<Diagnostic>, Vec<Mention>) {
        (self.diagnostics.into_values().collect(), self.mentions.into_values().collect())
    }
}
