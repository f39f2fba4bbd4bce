//! The syntax tree of a `.npc` file. Expressions and blocks are the rule language's.

mod members;
mod templates;

use duskwright_lang::Span;
use duskwright_lang::syntax::ast::{Block, Expr, Name};
use duskwright_lang::syntax::{Parser, SyntaxError};

/// The words that declare a template, one for each vocabulary.
pub const KINDS: &[&str] = &["template", "personality"];
pub const MEMBERS: &[&str] = &[
    "property",
    "state",
    "memory",
    "need",
    "affinity",
    "provides",
    "decision",
    "drop",
    "behaviour",
    "func",
    "on",
    "icon",
    "colour",
];
pub const CLAUSES: &[&str] = &["when", "pick", "where", "best", "let", "do"];

#[derive(Debug)]
pub struct Declaration {
    pub kind: &'static str,
    pub name: Name,
    pub span: Span,
    pub doc: Option<String>,
    pub is_abstract: bool,
    pub is_extension: bool,
    pub bases: Vec<Name>,
    pub members: Vec<Member>,
}

#[derive(Debug)]
pub struct Member {
    /// A family's member is named `family.member`.
    pub name: Name,
    pub span: Span,
    pub doc: Option<String>,
    pub kind: MemberKind,
}

#[derive(Debug)]
pub enum MemberKind {
    /// `icon` or `colour`
    Attribute(String),
    Property(Range),
    State(bool),
    Memory,
    Need(Need),
    /// For a template or an activity.
    Affinity(Range),
    /// For whatever the expression finds in an individual.
    AffinityRule(Name, Expr),
    Provides(Provision),
    Decision(Decision),
    Drop,
    Behaviour(Routine),
    Function(Routine),
    Reaction(Block),
    /// It could not be read. Its name is still known, so that its uses are not reported too.
    Broken,
}

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

#[derive(Debug)]
pub enum Need {
    Computed(Expr),
    Grows { every: Expr, limit: Option<Expr> },
    Comes { every: Expr, lasts: Expr, strength: Expr },
}

#[derive(Debug, Default)]
pub struct Provision {
    pub conditions: Vec<Expr>,
    pub meets: Vec<(Name, Expr)>,
    pub taken: Option<Block>,
}

#[derive(Debug)]
pub struct Decision {
    pub occasion: Option<Name>,
    pub position: Option<Position>,
    pub clauses: Vec<Clause>,
    /// A syntax error swallowed a clause.
    pub damaged: bool,
}

#[derive(Debug)]
pub enum Position {
    Before(Name),
    After(Name),
    Last,
}

#[derive(Debug)]
pub struct Clause {
    pub span: Span,
    pub kind: ClauseKind,
}

#[derive(Debug)]
pub enum ClauseKind {
    Let(Name, Expr),
    When(Expr),
    Pick(Name, Expr),
    Where(Expr),
    Best(Vec<Expr>),
    Do(Block),
}

#[derive(Debug)]
pub struct Routine {
    /// Names and types.
    pub parameters: Vec<(Name, Name)>,
    pub result: Option<Name>,
    pub body: Block,
}

/// Always gives what could be read, and the errors beside it.
pub fn parse(text: &str) -> (Vec<Declaration>, Vec<SyntaxError>) {
    let mut parser = Parser::new(text);
    parser.declarations = &["template", "personality"];
    let declarations = templates::file(&mut parser);
    (declarations, parser.errors)
}
