//! Checked expressions, with every name resolved to a number.
//!
//! Each value is one [`Word`]. Its type, known here and not at run time, says how to read it:
//!
//! | Type | Word |
//! |---|---|
//! | `bool`, `int` | 0 or 1; itself |
//! | `string` | a position in [`Program::strings`](crate::Program), or past it for a text that a player gave |
//! | `character`, `option` | the seat's id; [`FIRST_OPTION`] plus the option's number |
//! | a node as a value | the node's number |
//! | something in the running game | the node's number in the upper half, a serial in the lower |
//! | `pile`, `counter` | the node's number in the lower half; in the upper, the owner's id plus 1 |
//! | a collection, a Maybe | the engine's handle to its elements; a Maybe has none or one |

use crate::Type;
use crate::reference::{Global, Op};
use crate::syntax::ast::Operator;

pub type Word = i64;
/// A variable's place in its body's frame.
pub type Slot = u32;
/// A position in [`Program::sites`](crate::Program).
pub type Site = u32;
/// A position in [`Program::bodies`](crate::Program).
pub type BodyId = u32;
/// A position in [`Program::streams`](crate::Program).
pub type Stream = u32;

/// Above every seat's id, so that a character is an option as it is.
pub const FIRST_OPTION: Word = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub expr: Expr,
    /// Slots for its parameters, which come first, and its variables.
    pub frame: u32,
    /// How deep its expressions nest, which bounds the stack that running it takes.
    pub depth: u32,
    pub site: Site,
    /// For a test of its last parameter, the seats that pass, where set algebra can find them all at once.
    pub passing: Option<Seats>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Const(Word),
    Local(Slot),
    Game,
    Setting(u32),
    /// Those that are not sets of seats.
    Global(Global),
    Seats(Box<Seats>),
    CountSeats(Box<Seats>),
    AnySeat(Box<Seats>),
    List(Box<[Expr]>),

    Block(Box<[Expr]>),
    Let(Slot, Box<Expr>),
    /// Takes two slots.
    LetSeats(Slot, Box<Seats>),
    /// The condition and both branches.
    If(Box<[Expr; 3]>),
    IfLet(Slot, Box<[Expr; 3]>),
    Each(Box<Each>),
    Call(BodyId, Site, Box<[Expr]>),
    Builtin(Box<BuiltinCall>),

    Not(Box<Expr>),
    And(Box<[Expr]>),
    Or(Box<[Expr]>),
    Compare(Operator, Box<[Expr; 2]>),
    Arithmetic(Operator, Site, Box<[Expr; 2]>),
    /// A seat or option, and a character type.
    IsCharacter(Box<[Expr; 2]>),
    InTeam(Box<[Expr; 2]>),
    /// Something in the running game, and a node.
    InstanceOf(Box<[Expr; 2]>),

    /// A host and a label type.
    HasLabel(Host, Box<[Expr; 2]>),
    Labels(Host, Option<u32>, Box<Expr>),
    AddLabel(Box<AddLabel>),
    /// A host and a label type.
    RemoveLabels(Host, Site, Box<[Expr; 2]>),
    /// A host and a label.
    RemoveLabel(Host, Site, Box<[Expr; 2]>),
    Field(FieldOwner, u32, Box<Expr>),
    /// The label type, the field, and the label.
    GetWith(u32, u32, Box<Expr>),
    /// The field, then the label and the value.
    SetField(u32, Site, Box<[Expr; 2]>),

    /// A seat's own pile or counter.
    Owned(u32, Box<Expr>),
    ReadPile(Box<Expr>),
    ReadCounter(Box<Expr>),
    /// The notice, and the phase since whose entry.
    History(u32, Option<Box<Expr>>),

    SpawnVoting(Box<SpawnVoting>),
    SpawnSequence(u32, Site, Box<Expr>),
    SpawnEvent(Site, Stream),
    Notify(Box<Notify>),
    Ask(Box<Ask>),

    /// Marks this position in [`Program::probes`](crate::Program) as run.
    Probe(u32),
}

/// A collection of characters that is in seat order and without repeats, and so can be a bit set.
#[derive(Clone, Debug, PartialEq)]
pub enum Seats {
    Enabled,
    Seated,
    Slots,
    Local(Slot),
    Filter(Box<Seats>, Slot, Box<Expr>),
    // The rest are tests. They may hold for ids that no seat has, so they only narrow one of the above.
    Always(bool),
    Labelled(u32),
    OfType(u32),
    InTeam(u32),
    /// The seat in this variable.
    Only(Slot),
    Not(Box<Seats>),
    And(Box<[Seats]>),
    Or(Box<[Seats]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Character,
    Phase,
    Scene,
    Voting,
    Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldOwner {
    Label,
    Voting,
    Notice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Each {
    pub purpose: Purpose,
    pub slot: Slot,
    pub source: Expr,
    pub body: Expr,
    pub site: Site,
}

/// What a loop makes of its body's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Run,
    Map,
    Filter,
    Sum,
    Sort,
    Any,
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BuiltinCall {
    pub op: Op,
    pub arguments: Box<[Expr]>,
    pub site: Site,
    /// Meaningful only if it draws.
    pub stream: Stream,
}

/// Field numbers with their values, in the order they were written.
pub type FieldValues = Box<[(u32, Expr)]>;

#[derive(Clone, Debug, PartialEq)]
pub struct AddLabel {
    pub kind: Host,
    pub host: Expr,
    pub label: u32,
    pub fields: FieldValues,
    pub site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnClause {
    Choices,
    Targets,
    Eligible,
    Viewers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpawnVoting {
    pub voting: u32,
    pub fields: FieldValues,
    pub clauses: Box<[(SpawnClause, Expr)]>,
    pub site: Site,
}

/// A value that leaves the rules, with the type needed to name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub name: String,
    pub ty: Type,
    pub value: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notify {
    pub name: Expr,
    pub seats: Option<Expr>,
    pub arguments: Box<[Argument]>,
    /// The notice node, and for each argument its field.
    pub declared: Option<(u32, Box<[u32]>)>,
    pub viewers: Option<Expr>,
    pub question: Option<Question>,
    pub site: Site,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub function: u32,
    pub arguments: Box<[Expr]>,
    /// The notice has no `answer` of its own.
    pub truthful: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    pub name: String,
    pub arguments: Box<[Argument]>,
    pub target: Option<Expr>,
    /// `None` asks for a text.
    pub choices: Option<Expr>,
    /// The type of one choice.
    pub choice: Type,
    /// The fewest, and the most if that differs.
    pub picks: Option<(Expr, Option<Expr>)>,
    pub truth: Option<Expr>,
    pub site: Site,
}
