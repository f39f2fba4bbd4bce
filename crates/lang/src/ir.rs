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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Const(Word),
    Local(Slot),
    Game,
    Setting(u32),
    Global(Global),
    List(Box<[Expr]>),

    Block(Box<[Expr]>),
    Let(Slot, Box<Expr>),
    /// A further value for a variable that `Let` declared.
    Assign(Slot, Box<Expr>),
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
pub type FieldValues<E = Expr> = Box<[(u32, E)]>;

#[derive(Clone, Debug, PartialEq)]
pub struct AddLabel<E = Expr> {
    pub kind: Host,
    pub host: E,
    pub label: u32,
    pub fields: FieldValues<E>,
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
pub struct SpawnVoting<E = Expr> {
    pub voting: u32,
    pub fields: FieldValues<E>,
    pub clauses: Box<[(SpawnClause, E)]>,
    pub site: Site,
}

/// A value that leaves the rules, with the type needed to name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument<E = Expr> {
    pub name: String,
    pub ty: Type,
    pub value: E,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notify<E = Expr> {
    pub name: E,
    pub seats: Option<E>,
    pub arguments: Box<[Argument<E>]>,
    /// The notice node, and for each argument its field.
    pub declared: Option<(u32, Box<[u32]>)>,
    pub viewers: Option<E>,
    pub question: Option<Question<E>>,
    pub site: Site,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question<E = Expr> {
    pub function: u32,
    pub arguments: Box<[E]>,
    /// The notice has no `answer` of its own.
    pub truthful: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ask<E = Expr> {
    pub name: String,
    pub arguments: Box<[Argument<E>]>,
    pub target: Option<E>,
    /// `None` asks for a text.
    pub choices: Option<E>,
    /// The type of one choice.
    pub choice: Type,
    /// The fewest, and the most if that differs.
    pub picks: Option<(E, Option<E>)>,
    pub truth: Option<E>,
    pub site: Site,
}

// Each `map` gives the same statement with other operands, and always visits them in the same order.

fn map_pairs<'e, K: Copy, E, T>(pairs: &'e [(K, E)], change: &mut impl FnMut(&'e E) -> T) -> Box<[(K, T)]> {
    pairs.iter().map(|(key, value)| (*key, change(value))).collect()
}

fn map_arguments<'e, E, T>(
    arguments: &'e [Argument<E>],
    change: &mut impl FnMut(&'e E) -> T,
) -> Box<[Argument<T>]> {
    arguments
        .iter()
        .map(|it| Argument { name: it.name.clone(), ty: it.ty, value: change(&it.value) })
        .collect()
}

impl<E> AddLabel<E> {
    pub fn map<'e, T>(&'e self, change: &mut impl FnMut(&'e E) -> T) -> AddLabel<T> {
        let (host, fields) = (change(&self.host), map_pairs(&self.fields, change));
        AddLabel { kind: self.kind, host, label: self.label, fields, site: self.site }
    }
}

impl<E> SpawnVoting<E> {
    pub fn map<'e, T>(&'e self, change: &mut impl FnMut(&'e E) -> T) -> SpawnVoting<T> {
        let (fields, clauses) = (map_pairs(&self.fields, change), map_pairs(&self.clauses, change));
        SpawnVoting { voting: self.voting, fields, clauses, site: self.site }
    }
}

impl<E> Notify<E> {
    pub fn map<'e, T>(&'e self, change: &mut impl FnMut(&'e E) -> T) -> Notify<T> {
        Notify {
            name: change(&self.name),
            seats: self.seats.as_ref().map(&mut *change),
            arguments: map_arguments(&self.arguments, change),
            declared: self.declared.clone(),
            viewers: self.viewers.as_ref().map(&mut *change),
            question: self.question.as_ref().map(|question| Question {
                function: question.function,
                arguments: question.arguments.iter().map(change).collect(),
                truthful: question.truthful,
            }),
            site: self.site,
        }
    }
}

impl<E> Ask<E> {
    pub fn map<'e, T>(&'e self, change: &mut impl FnMut(&'e E) -> T) -> Ask<T> {
        Ask {
            name: self.name.clone(),
            arguments: map_arguments(&self.arguments, change),
            target: self.target.as_ref().map(&mut *change),
            choices: self.choices.as_ref().map(&mut *change),
            choice: self.choice,
            picks: self
                .picks
                .as_ref()
                .map(|(fewest, most)| (change(fewest), most.as_ref().map(&mut *change))),
            truth: self.truth.as_ref().map(change),
            site: self.site,
        }
    }
}
