//! What the evaluator runs: operations on the registers of a frame.

use std::sync::OnceLock;

use crate::limits::{ARGUMENTS, LOCALS};
use crate::tree::Primitive;
use crate::{Place, Verdict};

/// A frame starts with the variables, and has what is being worked out after them.
pub(crate) type Register = u8;
pub(crate) const REGISTERS: usize = 1 << Register::BITS;
/// Holds the subject whose code runs.
pub(crate) const ME: Register = LOCALS as Register;

/// A position in [`Code::ops`].
pub(crate) type Address = u32;

/// An expression or block of a template, as a position in [`Code::entries`].
pub(crate) type Entry = usize;

/// All the code of one template.
#[derive(Debug, Default)]
pub(crate) struct Code {
    pub ops: Vec<Op>,
    pub entries: Vec<Start>,
    pub decisions: Vec<DecisionCode>,
    /// By occasion: tries its decisions in order, and gives the one that matches or -1.
    pub agenda: Vec<Address>,
    /// By occasion, and within that by the answers to the steady functions: the agenda without those questions.
    pub tailored: Vec<OnceLock<Box<[Op]>>>,
    pub primitives: Vec<Primitive>,
    pub remarks: Vec<(Place, Remark)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    Constant(i64),
    At(Address),
}

/// Both forms give whether it matches, and draw the same random numbers.
#[derive(Debug)]
pub(crate) struct DecisionCode {
    pub quick: Address,
    pub traced: Address,
    pub behaviour: Option<BehaviourCode>,
}

/// It runs until it needs the evaluator, and then gives a position in `stops`.
#[derive(Debug)]
pub(crate) struct BehaviourCode {
    /// By instruction. Stored worlds hold these positions, so they stay as the checker counts them.
    pub starts: Vec<Address>,
    pub stops: Vec<Stop>,
    /// The variables that the decision hands on, and those to keep between ticks.
    pub given: usize,
    pub locals: usize,
}

/// `next` and `otherwise` are instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Step { verb: usize, arguments: Arguments, place: Place, next: usize, otherwise: usize },
    Fail { reason: usize, place: Place, next: usize },
    End { success: bool, next: usize },
}

/// Registers in a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arguments {
    pub first: Register,
    pub count: u8,
}

impl Arguments {
    #[inline(always)]
    pub fn len(self) -> usize {
        usize::from(self.count).min(ARGUMENTS)
    }
}

/// Which of less, equal and greater it holds for, as bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Comparison(pub u8);

impl Comparison {
    pub const LESS: u8 = 1;
    pub const EQUAL: u8 = 2;
    pub const GREATER: u8 = 4;

    fn outcomes(self) -> [bool; 3] {
        [Self::LESS, Self::EQUAL, Self::GREATER].map(|bit| self.0 & bit != 0)
    }

    #[inline(always)]
    pub fn holds(self, left: i64, right: i64) -> bool {
        self.0 >> (u8::from(left >= right) + u8::from(left > right)) & 1 != 0
    }
}

/// A `list` is a stretch of the scratch items up to their end. Its register holds where it starts, and the
/// next one how far it has been walked.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Op {
    Load {
        to: Register,
        value: i64,
    },
    Copy {
        to: Register,
        from: Register,
    },
    Name {
        to: Register,
        literal: u32,
    },
    Own {
        to: Register,
        slot: u32,
    },
    Field {
        to: Register,
        of: Register,
        slot: u32,
    },
    Computed {
        to: Register,
        of: Register,
        slot: u32,
    },
    Store {
        of: Register,
        slot: u32,
        from: Register,
        adds: bool,
    },
    Is {
        to: Register,
        of: Register,
        kind: Register,
    },

    Add {
        to: Register,
        left: Register,
        right: Register,
    },
    Subtract {
        to: Register,
        left: Register,
        right: Register,
    },
    Multiply {
        to: Register,
        left: Register,
        right: Register,
    },
    Divide {
        to: Register,
        left: Register,
        right: Register,
    },
    Remainder {
        to: Register,
        left: Register,
        right: Register,
    },
    Plus {
        to: Register,
        left: Register,
        value: i64,
    },
    Times {
        to: Register,
        left: Register,
        value: i64,
    },
    Over {
        to: Register,
        left: Register,
        value: i64,
    },

    Jump {
        then: Address,
    },
    JumpIf {
        test: Register,
        then: Address,
    },
    JumpUnless {
        test: Register,
        then: Address,
    },
    IfLess {
        left: Register,
        right: Register,
        then: Address,
    },
    IfAtMost {
        left: Register,
        right: Register,
        then: Address,
    },
    IfEqual {
        left: Register,
        right: Register,
        then: Address,
    },
    IfUnequal {
        left: Register,
        right: Register,
        then: Address,
    },
    IfBelow {
        left: Register,
        value: i64,
        then: Address,
    },
    IfAbove {
        left: Register,
        value: i64,
        then: Address,
    },
    IfIs {
        left: Register,
        value: i64,
        then: Address,
    },
    IfIsNot {
        left: Register,
        value: i64,
        then: Address,
    },
    /// Jumps if there is work left to spend.
    Repeat {
        then: Address,
    },
    Return {
        from: Register,
    },
    Give {
        value: i64,
    },

    /// For a function of at most one value, which most are.
    Ask {
        to: Register,
        function: u32,
        argument: Register,
    },
    AskAndJump {
        function: u32,
        argument: Register,
        wanted: bool,
        then: Address,
    },
    AskWith {
        to: Register,
        function: u32,
        arguments: Arguments,
    },
    Act {
        to: Register,
        verb: u32,
        arguments: Arguments,
    },
    Call {
        to: Register,
        entry: u32,
        arguments: Arguments,
    },
    Affinity {
        to: Register,
        of: Register,
    },
    Primitive {
        to: Register,
        primitive: u32,
        arguments: Arguments,
    },

    Open {
        list: Register,
    },
    Gather {
        word: u32,
        arguments: Arguments,
    },
    GatherKind {
        word: u32,
        arguments: Arguments,
        kind: u32,
    },
    Range {
        first: Register,
        last: Register,
    },
    Push {
        from: Register,
    },
    KeepKind {
        list: Register,
        kind: u32,
    },
    /// Takes the next element and jumps, if there is one.
    Next {
        list: Register,
        to: Register,
        then: Address,
    },
    /// Moves the element at hand to `kept`, which counts on.
    Keep {
        list: Register,
        kept: Register,
    },
    /// Ends the list at `kept`, to be walked again.
    Cut {
        list: Register,
        kept: Register,
    },
    /// Puts `score` in `record` and the element in the register after it, if it is the first or beats the record.
    Record {
        list: Register,
        score: Register,
        how: Comparison,
        record: Register,
    },
    Close {
        list: Register,
    },

    /// A candidate of a pick fits. `fitting` counts them, and the register after it those that tie for best.
    Rank {
        fitting: Register,
        scores: Arguments,
        variables: Arguments,
    },
    /// Brings back the variables of the best candidate.
    Recall {
        variables: Arguments,
    },
    Remark {
        remark: u32,
    },
}

impl Op {
    pub fn compare(left: Register, how: Comparison, right: Register, then: Address) -> Self {
        match how.outcomes() {
            [true, false, false] => Self::IfLess { left, right, then },
            [true, true, false] => Self::IfAtMost { left, right, then },
            [false, false, true] => Self::IfLess { left: right, right: left, then },
            [false, true, true] => Self::IfAtMost { left: right, right: left, then },
            [_, true, _] => Self::IfEqual { left, right, then },
            [_, false, _] => Self::IfUnequal { left, right, then },
        }
    }

    pub fn compare_to(left: Register, how: Comparison, value: i64, then: Address) -> Self {
        let always = Self::Jump { then };
        match how.outcomes() {
            [true, false, false] => Self::IfBelow { left, value, then },
            [true, true, false] => {
                value.checked_add(1).map_or(always, |value| Self::IfBelow { left, value, then })
            }
            [false, false, true] => Self::IfAbove { left, value, then },
            [false, true, true] => {
                value.checked_sub(1).map_or(always, |value| Self::IfAbove { left, value, then })
            }
            [_, true, _] => Self::IfIs { left, value, then },
            [_, false, _] => Self::IfIsNot { left, value, then },
        }
    }

    pub fn jump(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { then }
            | Self::JumpIf { then, .. }
            | Self::JumpUnless { then, .. }
            | Self::IfLess { then, .. }
            | Self::IfAtMost { then, .. }
            | Self::IfEqual { then, .. }
            | Self::IfUnequal { then, .. }
            | Self::IfBelow { then, .. }
            | Self::IfAbove { then, .. }
            | Self::IfIs { then, .. }
            | Self::IfIsNot { then, .. }
            | Self::AskAndJump { then, .. }
            | Self::Repeat { then }
            | Self::Next { then, .. } => Some(then),
            _ => None,
        }
    }
}

/// A [`crate::NoteKind`] whose numbers are still in registers, or the end of an attempt.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remark {
    Condition { quote: usize, holds: bool, sides: Option<(Register, Register)> },
    Rejected { candidate: Option<Register>, quote: usize, sides: Option<(Register, Register)> },
    Chosen { candidate: Option<Register>, among: Register },
    NoneLeft { quote: usize, of: Register },
    Verdict(Verdict),
}
