//! The mode's diagnostics, each with the edits that would mend it.

use duskwright_lang::index::SymbolKind;
use duskwright_lang::{Diagnostic, Index, NodeKind, Severity, Span};
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

use crate::completion::context::{Context, Scope};
use crate::symbol::{find_definition, nodes};
use crate::text::{is_name_character, paragraph_break};
use crate::{FileEdit, Text, TextRange, snippets};

/// Finding where a name stands reads its whole file, so only a file's first errors get such fixes.
const ERRORS_WITH_DECLARATIONS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub range: TextRange,
    pub message: String,
    pub help: Option<String>,
    pub fixes: Vec<QuickFix>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct QuickFix {
    pub title: String,
    pub edits: Vec<FileEdit>,
    /// What to select afterwards in the first edited file.
    pub reveal: Option<TextRange>,
}

/// Errors first, each in the order of the files.
pub fn problems(mode: &Mode) -> Vec<Problem> {
    let mut problems = Vec::new();
    for in_file in mode.diagnostics().chunk_by(|a, b| a.file == b.file) {
        let path = in_file[0].file.as_str();
        let source = mode.files().text(path).unwrap_or_default();
        let fixer = Fixer { index: &mode.analysis().index, path, source: &source, text: Text::new(&source) };
        let rules = mode.sources().iter().position(|file| file.path == path);
        for (number, diagnostic) in in_file.iter().enumerate() {
            let mut fixes = Vec::new();
            fixes.extend(
                diagnostic.fix.as_ref().map(|fix| fixer.fix(fix.title.clone(), fix.span, &fix.replacement)),
            );
            if let Some(file) = rules.filter(|_| diagnostic.is_error() && number < ERRORS_WITH_DECLARATIONS) {
                fixes.extend(fixer.declare(diagnostic.span).or_else(|| fixer.add_hooks(file, diagnostic)));
            }
            fixes.retain(|_| !mode.is_library_file(path));
            let Diagnostic { severity, file, span, message, help, .. } = diagnostic.clone();
            problems.push(Problem { severity, file, range: fixer.text.range(span), message, help, fixes });
        }
    }
    problems.sort_by_key(|problem| problem.severity);
    problems
}

struct Fixer<'a> {
    index: &'a Index,
    path: &'a str,
    source: &'a str,
    text: Text<'a>,
}

impl Fixer<'_> {
    fn fix(&self, title: String, span: Span, replacement: &str) -> QuickFix {
        let edits =
            vec![FileEdit { file: self.path.to_owned(), edits: vec![self.text.edit(span, replacement)] }];
        QuickFix { title, edits, reveal: None }
    }

    /// A node's snippet, with a phase that exists where it needs one.
    fn plain(&self, snippet: &str) -> String {
        let phase =
            nodes(self.index, NodeKind::Phase).next().map_or("Night", |id| &self.index.definitions[id].name);
        snippets::filled(&snippet.replace("${2:Night}", phase).replace("${2:Day}", phase))
    }

    /// Declares the node that `span` names, at the end of the file.
    fn declare(&self, span: Span) -> Option<QuickFix> {
        let written = self.source.get(span.range())?;
        let name = written.rsplit(|character| !is_name_character(character)).next()?;
        let context = Context::at(self.source, span.end).filter(|it| it.word.range().len() == name.len())?;
        let kind =
            context.wanted_kind().filter(|_| name.starts_with(|first: char| !first.is_ascii_digit()))?;
        if find_definition(self.index, SymbolKind::Node(kind), name).is_some() {
            return None;
        }
        let is_base = matches!((context.scope, context.before.last()), (Scope::File, Some(&(":" | ","))));
        let prefix = format!("{}{}", paragraph_break(self.source), if is_base { "abstract " } else { "" });
        let added = format!("{prefix}{}\n", self.plain(&snippets::node(kind, name)));
        let (end, start) = (self.source.len(), self.source.len() + prefix.len() + kind.word().len() + 1);
        let reveal =
            Text::new(&format!("{}{added}", self.source)).range(Span::new(start, start + name.len()));
        Some(QuickFix {
            reveal: Some(reveal),
            ..self.fix(format!("Declare {kind} `{name}`"), Span::new(end, end), &added)
        })
    }

    /// Adds the required hooks that an error at a node's name asks for.
    fn add_hooks(&self, file: usize, diagnostic: &Diagnostic) -> Option<QuickFix> {
        let node =
            self.index.definitions.iter().find(|it| it.file == file && it.name_span == diagnostic.span)?;
        let SymbolKind::Node(kind) = node.kind else { return None };
        let is_asked_for = |name: &str| diagnostic.message.contains(&format!("{name}`"));
        let hooks: Vec<_> =
            kind.hooks().filter(|hook| hook.default.is_none() && is_asked_for(hook.name)).collect();
        let body = self.source[..node.span.end as usize].strip_suffix('}').filter(|_| !hooks.is_empty())?;
        let lines = hooks.iter().map(|hook| match hook.name {
            "next" => "\n\tfunc next { phase ${2:Day} }".to_owned(),
            _ => format!("\n\tfunc {}", snippets::hook(hook).replace('\n', "\n\t")),
        });
        let names: Vec<&str> = hooks.iter().map(|hook| hook.name).collect();
        let title = format!("Add `{}`", names.join("`, `"));
        Some(self.fix(
            title,
            Span::new(body.trim_end().len(), body.len()),
            &self.plain(&(lines.collect::<String>() + "\n")),
        ))
    }
}
