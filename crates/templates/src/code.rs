//! The resolved form that the evaluator runs: numbers in place of names.

use duskwright_lang::syntax::ast::Operator;

use crate::Place;

/// A variable's position in its frame.
pub(crate) type Local = usize;

#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Node {
    Constant(i64),
    Local(Local),
    Me,
    Name(usize),
    /// A slot of the evaluating subject.
    Own(usize),
    Field(Box<Node>, usize),
    /// A slot that some template computes.
    Computed(Box<Node>, usize),
    Not(Box<Node>),
    Binary(Operator, Box<[Node; 2]>),
    And(Box<[Node; 2]>),
    Or(Box<[Node; 2]>),
    If(Box<[Node; 3]>),
    Block(Box<[Node]>),
    Let(Local, Box<Node>),
    /// Subject and value.
    Set(usize, Box<[Node; 2]>),
    Change(usize, Box<[Node; 2]>),
    /// Subject and template.
    Is(Box<[Node; 2]>),
    /// `Is` and `Field` for a variable, which is what filters mostly ask.
    LocalIs(Local, usize),
    LocalField(Local, usize),
    Ask(usize, Box<[Node]>),
    Act(usize, Box<[Node]>),
    Call(usize, Box<[Node]>),
    BuiltIn(Primitive, Box<[Node]>),
    Fold(Box<Fold>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Primitive {
    Die(Place),
    Between(Place),
    Chance(Place),
    Min,
    Max,
    Abs,
    Clamp,
    Affinity,
    Feel,
    /// For the template or activity with this slot.
    FeelFor(usize),
    Forgive,
    Provides,
    CouldProvide,
    Usefulness,
    /// A position in the library's pairings of families.
    Resisted(usize),
}

#[derive(Debug)]
pub(crate) struct Fold {
    pub kind: FoldKind,
    pub list: List,
    pub variable: Local,
    pub body: Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FoldKind {
    Sum,
    Any,
    All,
    Highest,
    Lowest,
    Best,
    Each,
}

#[derive(Debug)]
pub(crate) enum List {
    Host(usize, Box<[Node]>),
    Range(Node, Node),
    Elements(Box<[Node]>),
    Filter(Box<List>, Local, Node),
}

/// One of the `&&`-joined parts of a `when` or `where`, so that a trace can name the part that failed.
#[derive(Debug)]
pub(crate) struct Test {
    pub node: Node,
    pub place: Place,
    /// A position in the library's quotations.
    pub quote: usize,
    /// Whether it compares two numbers, which a trace then shows.
    pub numeric: bool,
}

#[derive(Debug)]
pub(crate) enum Clause {
    Let(Local, Node),
    Test(Test),
    Pick(Pick),
}

#[derive(Debug)]
pub(crate) struct Pick {
    pub list: List,
    pub place: Place,
    pub quote: usize,
    /// The candidate, then the variables that are worked out for each.
    pub locals: std::ops::Range<Local>,
    pub of_subjects: bool,
    /// `Let` and `Test` only.
    pub clauses: Vec<Clause>,
    pub scores: Vec<Node>,
}

#[derive(Debug)]
pub(crate) enum Deed {
    /// Done at once; false if the host refuses.
    Instant(Node),
    Lasting(Behaviour),
}

#[derive(Debug, Default)]
pub(crate) struct Behaviour {
    pub instructions: Vec<Instruction>,
    /// The instruction that each label stands before.
    pub labels: Vec<usize>,
    /// The variables to keep between ticks.
    pub locals: usize,
}

pub(crate) type Label = usize;

#[derive(Debug)]
pub(crate) enum Instruction {
    Run(Node),
    Jump(Label),
    Unless(Node, Label),
    Step { verb: usize, arguments: Box<[Node]>, place: Place, otherwise: Label },
    Fail { reason: usize, place: Place, then: Label },
    End { success: bool },
}
