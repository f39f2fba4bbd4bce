//! Completion.

mod code;
pub(crate) mod context;
mod declarations;
mod texts;

use duskwright_lang::index::SymbolKind;
use duskwright_lang::{Index, NodeKind, Span};
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

use self::context::{Context, Scope};
use crate::symbol::Cursor;
use crate::{Help, Text, TextPosition, TextRange, help};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Suggestions {
    /// What an item replaces. The editor filters the items by what was typed there.
    pub range: TextRange,
    pub items: Vec<Suggestion>,
    /// Only these few can stand here, so they are worth showing before a letter is typed.
    pub eager: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Suggestion {
    pub label: String,
    pub kind: SuggestionKind,
    /// Its type, or what it is.
    pub detail: String,
    pub help: Option<Help>,
    /// What to insert if not the label. `${1:text}` is a place to fill, and a tab is one level of indentation.
    pub snippet: Option<String>,
    /// Lower ranks come first.
    pub rank: u8,
}

/// In the order that they are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SuggestionKind {
    Field,
    Variable,
    Hook,
    Function,
    Keyword,
    Node,
}

impl Suggestion {
    pub(crate) fn new(kind: SuggestionKind, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { label: label.into(), kind, detail: detail.into(), help: None, snippet: None, rank: kind as u8 }
    }

    pub(crate) fn keyword(label: &str) -> Self {
        Self::new(SuggestionKind::Keyword, label, "")
    }

    pub(crate) fn with_help(self, help: Help) -> Self {
        Self { help: Some(help), ..self }
    }

    pub(crate) fn inserting(self, snippet: impl Into<String>) -> Self {
        Self { snippet: Some(snippet.into()), ..self }
    }
}

pub fn complete(mode: &Mode, path: &str, at: TextPosition) -> Suggestions {
    if crate::templates::is_template_file(path) {
        return crate::templates::complete(mode, path, at).unwrap_or_default();
    }
    let Some(cursor) = Cursor::at(mode, path, at) else {
        return texts::complete(mode, path, at).unwrap_or_default();
    };
    let Some(context) = Context::at(cursor.source, cursor.offset) else { return Suggestions::default() };
    let index = &mode.analysis().index;
    let (mut items, eager) = match (context.wanted_kind(), context.scope) {
        (Some(kind), Scope::File) => (nodes_of(index, kind, true), true),
        (Some(kind), _) => (nodes_of(index, kind, false), true),
        (None, Scope::Code(_)) => code::complete(index, &context, cursor),
        (None, _) => declarations::complete(&context, cursor),
    };
    // A name in front of its arguments or its body is only exchanged.
    if cursor.source[context.word.end as usize..].trim_start_matches(' ').starts_with(['(', '{']) {
        items
            .iter_mut()
            .filter(|item| item.kind != SuggestionKind::Keyword)
            .for_each(|item| item.snippet = None);
    }
    let replaced = if context.word.start == cursor.offset {
        Span { end: cursor.offset, ..context.word }
    } else {
        context.word
    };
    Suggestions { range: Text::new(cursor.source).range(replaced), items, eager }
}

fn nodes_of(index: &Index, kind: NodeKind, with_abstract: bool) -> Vec<Suggestion> {
    let nodes = index
        .definitions
        .iter()
        .filter(|it| it.kind == SymbolKind::Node(kind) && (with_abstract || !it.is_abstract));
    nodes
        .map(|node| {
            Suggestion::new(SuggestionKind::Node, &node.name, kind.word())
                .with_help(help::definition(index, node))
        })
        .collect()
}
