//! The types of the rule language.

use std::fmt;

use crate::reference::NodeKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// Of something that was already reported. It fits everything.
    Unknown,
    /// The elements of `{}`.
    Never,
    Void,
    Bool,
    Int,
    String,
    /// A `character`.
    Seat,
    /// An `option`: a seat or a declared option.
    Choice,
    /// A node as a value, such as `character Witch` or `card Bomb`.
    Node(NodeKind),
    /// A mode, phase, scene, label, voting, sequence, event or notice in the running game,
    /// with the node's number where that is known.
    Instance(NodeKind, Option<u32>),
    Pile,
    Counter,
    /// In the reference tables: a built-in's `T`, or what a voting or action offers.
    Generic,
}

/// A base inside up to [`Type::DEEPEST`] collections and Maybes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub base: Base,
    /// Two bits a layer, the outermost lowest.
    layers: u32,
}

const LIST: u32 = 1;
const MAYBE: u32 = 2;

impl Type {
    pub const DEEPEST: u32 = 12;

    pub const UNKNOWN: Self = Self::of(Base::Unknown);
    pub const NEVER: Self = Self::of(Base::Never);
    pub const VOID: Self = Self::of(Base::Void);
    pub const BOOL: Self = Self::of(Base::Bool);
    pub const INT: Self = Self::of(Base::Int);
    pub const STRING: Self = Self::of(Base::String);
    pub const SEAT: Self = Self::of(Base::Seat);
    pub const SEATS: Self = Self::SEAT.list();
    pub const CHOICE: Self = Self::of(Base::Choice);
    pub const CHARACTER: Self = Self::node(NodeKind::Character);
    pub const TEAM: Self = Self::node(NodeKind::Team);
    pub const CARD: Self = Self::node(NodeKind::Card);
    pub const LABEL: Self = Self::instance(NodeKind::Label);
    pub const VOTING: Self = Self::instance(NodeKind::Voting);
    pub const PILE: Self = Self::of(Base::Pile);
    pub const COUNTER: Self = Self::of(Base::Counter);
    pub const GENERIC: Self = Self::of(Base::Generic);

    pub const fn of(base: Base) -> Self {
        Self { base, layers: 0 }
    }

    pub const fn node(kind: NodeKind) -> Self {
        Self::of(Base::Node(kind))
    }

    pub const fn instance(kind: NodeKind) -> Self {
        Self::of(Base::Instance(kind, None))
    }

    pub const fn list(self) -> Self {
        Self { base: self.base, layers: self.layers << 2 | LIST }
    }

    pub const fn maybe(self) -> Self {
        Self { base: self.base, layers: self.layers << 2 | MAYBE }
    }

    pub fn is_list(self) -> bool {
        self.layers & 3 == LIST
    }

    pub fn is_maybe(self) -> bool {
        self.layers & 3 == MAYBE
    }

    /// Neither a collection nor a Maybe.
    pub fn is_single(self) -> bool {
        self.layers == 0
    }

    pub fn is_unknown(self) -> bool {
        self.base == Base::Unknown
    }

    pub fn depth(self) -> u32 {
        (32 - self.layers.leading_zeros()).div_ceil(2)
    }

    /// What a collection or a Maybe holds.
    pub fn inner(self) -> Self {
        Self { base: self.base, layers: self.layers >> 2 }
    }

    /// This type with `inner` in place of its base.
    pub fn around(self, inner: Self) -> Self {
        Self { base: inner.base, layers: inner.layers << (2 * self.depth()) | self.layers }
    }

    /// The narrowest type that values of both have as they are, without a conversion.
    pub fn common(self, other: Self) -> Option<Self> {
        if self.is_unknown() || other.is_unknown() {
            return Some(Self::UNKNOWN);
        }
        if self == Self::NEVER || other == Self::NEVER {
            return Some(if self == Self::NEVER { other } else { self });
        }
        if self.layers & 3 != other.layers & 3 {
            return None;
        }
        if !self.is_single() {
            let inner = self.inner().common(other.inner())?;
            return Some(if self.is_list() { inner.list() } else { inner.maybe() });
        }
        match (self.base, other.base) {
            (a, b) if a == b => Some(self),
            (Base::Seat, Base::Choice) | (Base::Choice, Base::Seat) => Some(Self::CHOICE),
            (Base::Instance(a, _), Base::Instance(b, _)) if a == b => Some(Self::instance(a)),
            _ => None,
        }
    }

    pub fn fits(self, wanted: Self) -> bool {
        self.common(wanted).is_some_and(|common| common == wanted || common.is_unknown())
    }

    /// For a sentence: "a collection of characters".
    pub fn describe(self) -> String {
        let name = match self.base {
            _ if self.is_maybe() => return format!("a Maybe of {}", self.inner().describe()),
            Base::Never | Base::Generic if self.depth() == 1 => return "a collection".to_owned(),
            _ if self.is_list() && self.inner().is_single() => {
                return format!("a collection of {}s", self.inner().noun());
            }
            _ if self.is_list() => return format!("a collection of the type `{self}`"),
            Base::Void => return "no value".to_owned(),
            Base::Bool => return "true or false".to_owned(),
            Base::Instance(NodeKind::Mode, _) => return "the game".to_owned(),
            _ => self.noun(),
        };
        format!("{} {name}", if name.starts_with(['a', 'e', 'o']) { "an" } else { "a" })
    }

    fn noun(self) -> String {
        match self.base {
            Base::Int => "number".to_owned(),
            Base::String => "text".to_owned(),
            Base::Unknown | Base::Never | Base::Generic => "value".to_owned(),
            _ => self.to_string(),
        }
    }
}

/// As it is written in a function's signature.
impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.base {
            _ if self.is_list() => write!(out, "{{ {} }}", self.inner()),
            _ if self.is_maybe() => write!(out, "maybe {}", self.inner()),
            Base::Node(kind @ (NodeKind::Team | NodeKind::Card)) | Base::Instance(kind, _) => {
                write!(out, "{kind}")
            }
            Base::Node(kind) => write!(out, "{kind} type"),
            Base::Unknown | Base::Never => out.write_str("_"),
            Base::Void => out.write_str("nothing"),
            Base::Bool => out.write_str("bool"),
            Base::Int => out.write_str("int"),
            Base::String => out.write_str("string"),
            Base::Seat => out.write_str("character"),
            Base::Choice => out.write_str("option"),
            Base::Pile => out.write_str("pile"),
            Base::Counter => out.write_str("counter"),
            Base::Generic => out.write_str("T"),
        }
    }
}
