//! What a name in the rules stands for, and where else it stands.

use std::collections::BTreeSet;

use duskwright_lang::index::{DefinitionId, MessageKind, SymbolKind, Variable};
use duskwright_lang::{FileId, Index, NodeKind, Span};
use duskwright_project::Mode;

use crate::{Text, TextPosition, mentions};

/// A cursor in a rule file.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub file: FileId,
    pub source: &'a str,
    pub offset: u32,
}

impl<'a> Cursor<'a> {
    pub fn at(mode: &'a Mode, path: &str, at: TextPosition) -> Option<Self> {
        let file = mode.sources().iter().position(|source| source.path == path)?;
        let source = mode.sources()[file].text.as_str();
        Some(Self { file, source, offset: Text::new(source).offset(at) })
    }

    fn touches(self, file: FileId, span: Span) -> bool {
        file == self.file && span.touches(self.offset)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Symbol<'a> {
    Defined(DefinitionId),
    Variable(&'a Variable),
    /// A notice or a question that has no declaration.
    Message(MessageKind, &'a str),
}

impl<'a> Symbol<'a> {
    /// The symbol at a position of any file, with the span of its name there.
    pub fn at(mode: &'a Mode, path: &str, at: TextPosition) -> Option<(Self, Span)> {
        match Cursor::at(mode, path, at) {
            Some(cursor) => Self::in_rules(&mode.analysis().index, cursor),
            None => mentions::symbol_at(mode, path, at),
        }
    }

    fn in_rules(index: &'a Index, cursor: Cursor) -> Option<(Self, Span)> {
        let declared =
            index.definitions.iter().enumerate().map(|(id, it)| (Self::Defined(id), it.file, it.name_span));
        let used = index.uses.iter().map(|it| (Self::Defined(it.definition), it.file, it.span));
        let variables = index.variables.iter().flat_map(|variable| {
            variable
                .declared
                .iter()
                .chain(&variable.uses)
                .map(move |&span| (Self::Variable(variable), variable.file, span))
        });
        let messages = index.messages.iter().map(|it| (Self::Message(it.kind, &it.name), it.file, it.span));
        let mut all = declared.chain(used).chain(variables).chain(messages);
        all.find(|&(_, file, span)| cursor.touches(file, span)).map(|(symbol, _, span)| (symbol, span))
    }

    pub fn name(self, index: &'a Index) -> &'a str {
        match self {
            Self::Defined(id) => &index.definitions[id].name,
            Self::Variable(variable) => &variable.name,
            Self::Message(_, name) => name,
        }
    }

    /// The word before the dash in its text id, such as `character` or `ask`.
    pub fn word(self, index: &Index) -> &'static str {
        match self {
            Self::Defined(id) => index.definitions[id].kind.word(),
            Self::Variable(_) => "variable",
            Self::Message(MessageKind::Notice, _) => NodeKind::Notice.word(),
            Self::Message(MessageKind::Ask, _) => "ask",
        }
    }

    /// Every place in the rules that names it, its declaration included.
    pub fn occurrences(self, index: &Index) -> BTreeSet<(FileId, Span)> {
        let messages = |kind, name: &str| -> BTreeSet<_> {
            index
                .messages
                .iter()
                .filter(|it| it.kind == kind && it.name == name)
                .map(|it| (it.file, it.span))
                .collect()
        };
        match self {
            Self::Defined(id) => {
                let definition = &index.definitions[id];
                let is_notice = definition.kind == SymbolKind::Node(NodeKind::Notice);
                let mut found =
                    if is_notice { messages(MessageKind::Notice, &definition.name) } else { BTreeSet::new() };
                found.insert((definition.file, definition.name_span));
                found.extend(index.uses.iter().filter(|it| it.definition == id).map(|it| (it.file, it.span)));
                found
            }
            Self::Variable(variable) => {
                let spans = variable.declared.iter().chain(&variable.uses);
                spans.map(|&span| (variable.file, span)).collect()
            }
            Self::Message(kind, name) => messages(kind, name),
        }
    }
}

pub(crate) fn find_definition(index: &Index, kind: SymbolKind, name: &str) -> Option<DefinitionId> {
    index.definitions.iter().rposition(|definition| definition.kind == kind && definition.name == name)
}

/// The nodes of one kind that can be used, in the order of reading.
pub(crate) fn nodes(index: &Index, kind: NodeKind) -> impl Iterator<Item = DefinitionId> {
    let all = index.definitions.iter().enumerate();
    all.filter(move |(_, it)| it.kind == SymbolKind::Node(kind) && !it.is_abstract).map(|(id, _)| id)
}
