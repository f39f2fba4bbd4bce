//! From source files to a [`Library`], with every problem that one run can find.

mod behaviours;
mod body;
mod calls;
mod decisions;
mod expressions;
mod inherit;
mod lists;
mod members;
mod report;
mod symbols;

use std::sync::Arc;

use duskwright_lang::{Diagnostic, SourceFile, Span};

use crate::lower::lower;
use crate::tree::Draft;
use crate::{Library, Vocabulary, syntax};
use report::Report;
use symbols::Symbols;

#[derive(Clone, Debug)]
pub struct Analysis {
    /// Set if there is no error.
    pub library: Option<Arc<Library>>,
    pub diagnostics: Vec<Diagnostic>,
    /// For editors, by file and position.
    pub mentions: Vec<Mention>,
}

/// A name where it is used or declared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub file: String,
    pub span: Span,
    pub name: String,
    /// `template`, `property`, `decision` and so on. With the name it identifies the thing.
    pub kind: &'static str,
    pub signature: String,
    pub doc: Option<String>,
    /// File and span. A word of the vocabulary has none.
    pub definition: Option<(String, Span)>,
}

/// Where the vocabulary's own files appear to be.
const BUILT_IN_FOLDER: &str = "(built in)";

/// Checks the templates of the vocabulary's kind. One in `files` replaces a built-in or library one of its name.
pub fn compile(vocabulary: &'static Vocabulary, files: &[SourceFile]) -> Analysis {
    let built_in: Vec<SourceFile> = (vocabulary.built_in.iter())
        .map(|(path, text)| SourceFile {
            library: true,
            ..SourceFile::new(format!("{BUILT_IN_FOLDER}/{path}"), *text)
        })
        .collect();
    let mut report = Report::new(built_in.iter().chain(files).collect());
    let parsed: Vec<Vec<syntax::Declaration>> =
        (0..report.files.len()).map(|file| report.parse(file)).collect();
    let outlines = inherit::outline(vocabulary, &parsed, &mut report);
    let mut symbols = Symbols::gather(vocabulary, &outlines, &mut report);
    let mut drafts = Vec::new();
    for outline in &outlines {
        let (template, draft) = members::build(outline, &mut symbols, &mut report);
        symbols.library.templates.push(template);
        drafts.push(draft);
    }
    let (diagnostics, mentions) = report.finish();
    let library =
        (!diagnostics.iter().any(Diagnostic::is_error)).then(|| Arc::new(complete(symbols.library, &drafts)));
    Analysis { library, diagnostics, mentions }
}

fn complete(mut library: Library, drafts: &[Draft]) -> Library {
    for (at, draft) in drafts.iter().enumerate() {
        library.templates[at].heirs = library.templates.iter().map(|other| other.is(at)).collect();
        library.templates[at].code = lower(&library.templates[at], draft, library.vocabulary.steady.len());
    }
    library
}
