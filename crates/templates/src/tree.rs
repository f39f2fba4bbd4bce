//! What the checker makes of a template: trees with numbers in place of names.

use duskwright_lang::syntax::ast::Operator;

use crate::Place;
use crate::code::Entry;

/// A variable's position in its frame.
pub(crate) type Local = usize;

/// The trees of one template.
#[derive(Debug, Default)]
pub(crate) struct Draft {
    /// By entry.
    pub roots: Vec<Node>,
    pub functions: Vec<Entry>,
    /// By decision.
    pub plans: Vec<Plan>,
}

#[derive(Debug)]
pub(crate) enum Node {
    Constant(i64),
    Local(Local),
    Me,
    Name(usize),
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
    Ask(usize, Box<[Node]>),
    Act(usize, Box<[Node]>),
    Call(usize, Box<[Node]>),
    BuiltIn(Primitive, Box<[Node]>),
    Fold(Box<Fold>),
}

impl Node {
    /// Calls `see` with this node and all within it.
    pub fn visit(&self, see: &mut dyn FnMut(&Self)) {
        see(self);
        let parts: &[Self] = match self {
            Self::Constant(_) | Self::Local(_) | Self::Me | Self::Name(_) => &[],
            Self::Field(part, _) | Self::Computed(part, _) | Self::Not(part) | Self::Let(_, part) => {
                std::slice::from_ref(&**part)
            }
            Self::Binary(_, parts)
            | Self::And(parts)
            | Self::Or(parts)
            | Self::Set(_, parts)
            | Self::Change(_, parts)
            | Self::Is(parts) => &parts[..],
            Self::If(parts) => &parts[..],
            Self::Block(parts)
            | Self::Ask(_, parts)
            | Self::Act(_, parts)
            | Self::Call(_, parts)
            | Self::BuiltIn(_, parts) => parts,
            Self::Fold(fold) => {
                fold.list.visit(see);
                std::slice::from_ref(&fold.body)
            }
        };
        parts.iter().for_each(|part| part.visit(see));
    }

    /// Whether working it out may change a variable.
    pub fn assigns(&self) -> bool {
        let mut assigns = false;
        self.visit(&mut |node| assigns |= matches!(node, Self::Let(..)));
        assigns
    }

    /// The last of the variables that this node itself writes. Those of a list's filters lie at the same place.
    pub fn highest_variable(&self) -> Option<Local> {
        match self {
            Self::Let(local, _) => Some(*local),
            Self::Fold(fold) => Some(fold.variable),
            _ => None,
        }
    }

    /// The template, if this is `$variable == Template`.
    pub fn kind_asked_of(&self, variable: Local) -> Option<usize> {
        let Self::Is(parts) = self else { return None };
        match **parts {
            [Self::Local(local), Self::Constant(kind)] if local == variable => Some(kind as usize),
            _ => None,
        }
    }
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

impl List {
    fn visit(&self, see: &mut dyn FnMut(&Node)) {
        match self {
            Self::Host(_, nodes) | Self::Elements(nodes) => nodes.iter().for_each(|node| node.visit(see)),
            Self::Range(first, last) => [first, last].into_iter().for_each(|node| node.visit(see)),
            Self::Filter(whole, _, condition) => {
                whole.visit(see);
                condition.visit(see);
            }
        }
    }
}

/// A decision's code.
#[derive(Debug)]
pub(crate) struct Plan {
    pub clauses: Vec<Clause>,
    pub deed: Deed,
    pub deed_place: Place,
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
    /// The variables that the decision hands on, and those to keep between ticks.
    pub given: usize,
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
