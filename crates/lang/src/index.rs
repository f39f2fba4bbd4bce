//! What the checker learned about the source, for editors. It is filled for broken rules too.

use crate::reference::NodeKind;
use crate::syntax::ast::{Item, ItemKind};
use crate::{FileId, Span};

#[derive(Clone, Debug, Default)]
pub struct Index {
    pub definitions: Vec<Definition>,
    /// Each place stands once for every node that inherits it.
    pub uses: Vec<Use>,
    /// A variable of an inherited body stands once for every node that inherits it.
    pub variables: Vec<Variable>,
    pub messages: Vec<Message>,
    /// The string literals in `background` hooks.
    pub backgrounds: Vec<(FileId, Span, String)>,
}

/// A position in [`Index::definitions`].
pub type DefinitionId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SymbolKind {
    Node(NodeKind),
    Function,
    Const,
    Setting,
    Field,
}

impl SymbolKind {
    pub fn of(item: &Item) -> Self {
        match &item.kind {
            ItemKind::Node(node) => Self::Node(node.kind),
            ItemKind::Function(_) => Self::Function,
            ItemKind::Const(_) => Self::Const,
            ItemKind::Setting { .. } => Self::Setting,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Node(kind) => kind.word(),
            Self::Function => "function",
            Self::Const => "constant",
            Self::Setting => "setting",
            Self::Field => "field",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub kind: SymbolKind,
    pub name: String,
    pub file: FileId,
    pub name_span: Span,
    pub span: Span,
    pub doc: Option<String>,
    pub is_abstract: bool,
    /// A function's signature, or the type of a constant, a setting or a field.
    pub detail: String,
    /// A node's fields, inherited ones included.
    pub fields: Vec<DefinitionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    /// In an expression.
    Read,
    /// In a member, such as `after { A }` or `phase Day;`.
    Listed,
    Base,
    Extend,
    Spawn,
    /// The label of an `add`.
    Add,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Use {
    pub file: FileId,
    /// Of the name alone.
    pub span: Span,
    pub definition: DefinitionId,
    pub role: Role,
    /// The node, function or constant that it is part of, after inheritance.
    pub within: DefinitionId,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// With its `$`.
    pub name: String,
    pub ty: String,
    /// The node whose fields follow a dot.
    pub fields_of: Option<DefinitionId>,
    pub file: FileId,
    /// `None` for a hook's own variables.
    pub declared: Option<Span>,
    pub scope: Span,
    /// Reads and assignments.
    pub uses: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    Notice,
    Ask,
}

/// A `notify`, `record` or `ask` by name, which wants a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub kind: MessageKind,
    pub name: String,
    pub file: FileId,
    pub span: Span,
    pub fields: Vec<String>,
    /// Written as `notify character`.
    pub has_seats: bool,
}
