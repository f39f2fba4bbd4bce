//! The syntax tree. What could not be parsed is left out, or stands as [`ExprKind::Error`].

use crate::Span;
use crate::reference::NodeKind;

/// A variable's name has its `$`, a global's its `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct File {
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub name: Name,
    pub span: Span,
    /// The `///` lines before it.
    pub doc: Option<String>,
    pub kind: ItemKind,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Node(Node),
    Function(Function),
    Const(Expr),
    Setting { default: Expr, choices: Option<Expr> },
}

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub is_abstract: bool,
    /// Written with `extend`: it adds to a node that is declared elsewhere.
    pub is_extension: bool,
    pub bases: Vec<Name>,
    pub members: Vec<Member>,
    /// A syntax error may have swallowed a member.
    pub damaged: bool,
}

#[derive(Clone, Debug)]
pub enum Member {
    Hook(Routine),
    Step(Routine),
    /// `character { A, B }`, `win`, `after`, `before` and a label's `target`.
    List {
        key: Name,
        names: Vec<Name>,
    },
    /// `phase Day;`, `target each;`, `ballot secret;` and the like.
    Property {
        key: Name,
        value: Name,
    },
    /// `choose card;`
    Choose {
        key: Name,
        ty: TypeName,
    },
    Field(Parameter),
    /// An event's `target now`, `target phase P` or `target scene S`.
    Trigger {
        key: Name,
        on: Option<(NodeKind, Name)>,
        steps: Vec<Routine>,
    },
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub name: Name,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub parameters: Vec<Parameter>,
    pub result: Option<TypeName>,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    pub ty: TypeName,
}

#[derive(Clone, Debug)]
pub struct TypeName {
    pub span: Span,
    pub kind: TypeNameKind,
}

#[derive(Clone, Debug)]
pub enum TypeNameKind {
    /// `int`, `character type`, `label Debt`
    Words(Name, Option<Name>),
    List(Box<TypeName>),
    Maybe(Box<TypeName>),
}

#[derive(Clone, Debug)]
pub struct Block {
    pub span: Span,
    pub statements: Vec<Expr>,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Error,
    Bool(bool),
    Int(i64),
    String(String),
    Variable(Name),
    Global(Name),
    /// `label Cursed`, or the bare name of anything.
    Reference(Option<NodeKind>, Name),
    Collection(Vec<Expr>),
    Parenthesised(Box<Expr>),
    Field(Box<Expr>, Name),
    Call(Box<Call>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    If(Box<If>),
    For(Name, Box<Expr>, Block),
    Ask(Box<Ask>),
    // The rest stand only as statements.
    Let(Name, Box<Expr>),
    /// `let $label.field = value;`
    LetField(Box<Expr>, Name, Box<Expr>),
    SpawnVoting(Box<Invocation>),
    SpawnSequence(Box<Invocation>),
    SpawnEvent,
    Notify(Box<Notify>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    pub const COMPARISON: u8 = 3;

    /// Higher binds tighter.
    pub fn level(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Add | Self::Subtract => 4,
            Self::Multiply | Self::Divide | Self::Remainder => 5,
            _ => Self::COMPARISON,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Call {
    /// Set for `pile Hand($c)` and the like.
    pub kind: Option<NodeKind>,
    pub name: Name,
    /// What stands before the `|`.
    pub piped: Option<Expr>,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub name: Option<Name>,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct If {
    /// Set for `if let`.
    pub binding: Option<Name>,
    pub condition: Expr,
    pub then: Block,
    pub otherwise: Option<Block>,
}

/// `Name(arguments) with clause(...) with clause(...)`, where all but the name may be missing.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub name: Name,
    pub arguments: Vec<Argument>,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub name: Name,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Ask {
    pub wants_text: bool,
    pub invocation: Invocation,
}

#[derive(Clone, Debug)]
pub struct Notify {
    pub form: NotifyForm,
    pub sequence: Option<Name>,
    /// Its name is empty in the `Text` form.
    pub invocation: Invocation,
}

#[derive(Clone, Debug)]
pub enum NotifyForm {
    Named,
    /// `notify character`: the first argument is the characters.
    Characters,
    /// A string or a variable.
    Text(Expr),
    Record,
}

impl Expr {
    /// The expressions directly inside this one, in the order they are written.
    pub fn children(&self) -> Vec<&Expr> {
        fn values(arguments: &[Argument]) -> impl Iterator<Item = &Expr> {
            arguments.iter().map(|argument| &argument.value)
        }
        fn invoked(invocation: &Invocation) -> impl Iterator<Item = &Expr> {
            let clauses = invocation.clauses.iter().flat_map(|clause| values(&clause.arguments));
            values(&invocation.arguments).chain(clauses)
        }
        use ExprKind::*;
        match &self.kind {
            Error | Bool(_) | Int(_) | String(_) | Variable(_) | Global(_) | Reference(..) | SpawnEvent => {
                Vec::new()
            }
            Collection(elements) => elements.iter().collect(),
            Parenthesised(inner) | Field(inner, _) | Not(inner) | Negate(inner) | Let(_, inner) => {
                vec![inner]
            }
            Binary(_, left, right) | LetField(left, _, right) => vec![left, right],
            Call(call) => call.piped.iter().chain(values(&call.arguments)).collect(),
            If(branch) => {
                let blocks = std::iter::once(&branch.then).chain(&branch.otherwise);
                std::iter::once(&branch.condition).chain(blocks.flat_map(|block| &block.statements)).collect()
            }
            For(_, collection, body) => std::iter::once(&**collection).chain(&body.statements).collect(),
            Ask(ask) => invoked(&ask.invocation).collect(),
            SpawnVoting(invocation) | SpawnSequence(invocation) => invoked(invocation).collect(),
            Notify(notify) => match &notify.form {
                NotifyForm::Text(text) => std::iter::once(text).chain(invoked(&notify.invocation)).collect(),
                _ => invoked(&notify.invocation).collect(),
            },
        }
    }
}
