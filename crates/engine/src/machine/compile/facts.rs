//! What is known of an expression without running it.

use std::ops::{BitOr, BitOrAssign};

use duskwright_lang::ir::{Host, Purpose, Slot};
use duskwright_lang::reference::{Global, Op};
use duskwright_lang::syntax::ast::Operator;

use super::tree::{Kind, Node};

/// Parts of a game's state, as those that an expression reads or that have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aspects(u64);

impl Aspects {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    /// All that has no aspect of its own, and so must be taken to have changed.
    pub const UNTRACKED: Self = Self(1);
    /// Who is seated where, and who is in play.
    pub const LIFE: Self = Self(1 << 1);
    /// Character types and alignments.
    pub const CAST: Self = Self(1 << 2);
    pub const PHASE: Self = Self(1 << 3);
    pub const SCENE: Self = Self(1 << 4);
    pub const COUNTERS: Self = Self(1 << 5);
    pub const PILES: Self = Self(1 << 6);
    pub const FIELDS: Self = Self(1 << 7);
    pub const VOTES: Self = Self(1 << 8);
    /// No win was checked yet. Only [`Self::ALL`] has it.
    pub const UNJUDGED: Self = Self(1 << 9);
    const LABELS: Self = Self(u64::MAX << 32);

    /// Several labels may share one.
    #[inline]
    pub fn label(node: usize) -> Self {
        Self(1 << (32 + node % 32))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Aspects {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Aspects {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Traits(u8);

impl Traits {
    const NONE: Self = Self(0);
    /// It changes the game, draws, asks or runs hooks.
    pub const ACTS: Self = Self(1);
    /// It can end in a rule error that is not one of the limits.
    const FAILS: Self = Self(1 << 1);
    pub const ASSIGNS: Self = Self(1 << 2);
    const PROBES: Self = Self(1 << 3);
    /// Its time is not bounded by its size.
    pub const LOOPS: Self = Self(1 << 4);
    const CALLS: Self = Self(1 << 5);
    /// It filters a set of seats, with no loop or filter inside.
    const SIFTS: Self = Self(1 << 6);

    pub const IMPURE: Self = Self::ACTS.and(Self::FAILS).and(Self::ASSIGNS).and(Self::PROBES);
    /// Such a function keeps its frame, for the traces of its events and errors and for the limit on depth.
    pub const NEEDS_FRAME: Self = Self::ACTS.and(Self::FAILS).and(Self::ASSIGNS).and(Self::CALLS);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    pub traits: Traits,
    pub reads: Aspects,
    pub size: u32,
    pub height: u32,
    /// As a number, it is less than two to this power in size.
    bits: u32,
    /// It is a pure collection of seats that is in seat order and without repeats.
    pub is_set: bool,
    /// The slots that it reads, modulo 64.
    locals: u64,
}

impl Facts {
    /// `callee` is what is known of a called body.
    pub fn of(kind: &Kind, operands: &[Node], callee: Option<Self>) -> Self {
        let bits = bits(kind, operands);
        let (traits, reads) = match (kind, callee) {
            (Kind::Call(..), Some(callee)) => (
                Traits(callee.traits.0 & !Traits::ASSIGNS.0).and(Traits::CALLS).and(Traits::LOOPS),
                callee.reads,
            ),
            (Kind::Arithmetic(..), _) if bits >= 63 => (Traits::FAILS, Aspects::NONE),
            _ => own(kind, operands),
        };
        let locals = if let Kind::Local(slot) = kind { 1 << (slot % 64) } else { 0 };
        let mut facts = Self { traits, reads, size: 1, height: 1, bits, is_set: false, locals };
        for operand in operands.iter().map(|operand| &operand.facts) {
            facts.traits = facts.traits.and(operand.traits);
            facts.reads |= operand.reads;
            facts.size = facts.size.saturating_add(operand.size);
            facts.height = facts.height.max(operand.height + 1);
            facts.locals |= operand.locals;
        }
        facts.is_set = !facts.traits.meets(Traits::IMPURE) && is_set(kind, operands);
        facts
    }

    /// For a variable that holds a value with these facts.
    pub fn holding(self, value: Self) -> Self {
        Self { bits: value.bits, ..self }
    }

    pub fn may_read_local(&self, slot: Slot) -> bool {
        self.locals >> (slot % 64) & 1 != 0
    }
}

fn is_set(kind: &Kind, operands: &[Node]) -> bool {
    match (kind, operands) {
        (Kind::Global(Global::Enabled | Global::Seated | Global::Slots) | Kind::SeatsLocal(_), _) => true,
        (Kind::Each(Purpose::Filter, ..) | Kind::Builtin(Op::Without, ..), [source, _]) => {
            source.facts.is_set
        }
        (Kind::Block, [.., last]) => last.facts.is_set,
        (Kind::If, [_, branches @ ..]) => {
            branches.iter().all(|branch| branch.facts.is_set || branch.constant() == Some(0))
                && branches.iter().any(|branch| branch.facts.is_set)
        }
        _ => false,
    }
}

fn bits(kind: &Kind, operands: &[Node]) -> u32 {
    let of = |at: usize| operands[at].facts.bits;
    let bits = match kind {
        Kind::Const(word) => 64 - word.unsigned_abs().leading_zeros(),
        Kind::Builtin(Op::Length | Op::Round, ..) => 32,
        Kind::Builtin(Op::Min | Op::Max, ..) => of(0).max(of(1)),
        Kind::If | Kind::IfLet(_) => of(1).max(of(2)),
        Kind::Block => of(operands.len() - 1),
        Kind::Arithmetic(Operator::Add | Operator::Subtract, _) => of(0).max(of(1)) + 1,
        Kind::Arithmetic(Operator::Multiply, _) => of(0) + of(1),
        Kind::Arithmetic(..) if operands[1].constant().is_some_and(|divisor| divisor != 0) => of(0),
        _ => 64,
    };
    bits.min(64)
}

const ACTING: (Traits, Aspects) = (Traits::ACTS, Aspects::ALL);

/// Without those of its operands.
fn own(kind: &Kind, operands: &[Node]) -> (Traits, Aspects) {
    let reading = |aspects| (Traits::NONE, aspects);
    let labels = |host: Host, only: Option<usize>| match host {
        Host::Character | Host::Mode => reading(only.map_or(Aspects::LABELS, Aspects::label)),
        Host::Phase | Host::Scene | Host::Voting => reading(Aspects::UNTRACKED),
    };
    match kind {
        Kind::Builtin(op, ..) => of_builtin(*op),
        Kind::Global(Global::Enabled | Global::Seated | Global::Slots) => reading(Aspects::LIFE),
        Kind::Global(_) | Kind::History(_) => reading(Aspects::UNTRACKED),
        Kind::IsCharacter | Kind::InTeam | Kind::ByType(_) => reading(Aspects::CAST),
        Kind::HasLabel(host) => labels(*host, operands[1].constant().map(|label| label as usize)),
        Kind::Labels(host, only) => labels(*host, only.map(|label| label as usize)),
        Kind::Field(..) | Kind::GetWith(..) => reading(Aspects::FIELDS),
        Kind::ReadPile => reading(Aspects::PILES),
        Kind::ReadCounter => reading(Aspects::COUNTERS),
        Kind::Each(Purpose::Sum, ..) => (Traits::LOOPS.and(Traits::FAILS), Aspects::NONE),
        Kind::Each(Purpose::Filter, ..)
            if operands[0].facts.is_set
                && !operands[1].facts.traits.meets(Traits::LOOPS.and(Traits::SIFTS)) =>
        {
            (Traits::SIFTS, Aspects::NONE)
        }
        Kind::Each(..) => (Traits::LOOPS, Aspects::NONE),
        Kind::Assign(_) => (Traits::ASSIGNS, Aspects::NONE),
        Kind::Probe(_) => (Traits::PROBES, Aspects::NONE),
        Kind::Call(..)
        | Kind::AddLabel(_)
        | Kind::RemoveLabels(..)
        | Kind::RemoveLabel(..)
        | Kind::SetField(..)
        | Kind::SpawnVoting(_)
        | Kind::SpawnSequence(..)
        | Kind::SpawnEvent(..)
        | Kind::Notify(_)
        | Kind::Ask(_) => ACTING,
        Kind::Const(_)
        | Kind::Local(_)
        | Kind::SeatsLocal(_)
        | Kind::Variable(_)
        | Kind::SeatOfType(_)
        | Kind::Game
        | Kind::Setting(_)
        | Kind::List
        | Kind::Joined(_)
        | Kind::Block
        | Kind::Let(_)
        | Kind::LetSeats(_)
        | Kind::If
        | Kind::IfLet(_)
        | Kind::Not
        | Kind::And
        | Kind::Or
        | Kind::Compare(_)
        | Kind::Arithmetic(..)
        | Kind::InstanceOf
        | Kind::Owned(_) => reading(Aspects::NONE),
    }
}

#[rustfmt::skip]
fn of_builtin(op: Op) -> (Traits, Aspects) {
    use Op::*;
    let reads = match op {
        Empty | Any | Length | Get | Get2 | First | Last | Take | Flatten | Reverse | Distinct | Without | Plus
        | Contains | IndexOf | Or | Nothing | Min | Max | AsSeat | TeamOf | Dealt => Aspects::NONE,
        Split | Range | Repeat | Sum | Abs => return (Traits::FAILS, Aspects::NONE),
        IsEnabled | Clockwise | Neighbours | NextSeat => Aspects::LIFE,
        TypeOf | Alignment => Aspects::CAST,
        Believed | Connected | Absent => Aspects::UNTRACKED,
        Peek => Aspects::PILES,
        Voters => Aspects::VOTES | Aspects::UNTRACKED,
        Round | DuringPhase => Aspects::PHASE,
        DuringScene => Aspects::SCENE,
        // `Votes` runs the voting's `weight`. A built-in that is not sorted here is taken to do anything.
        _ => return ACTING,
    };
    (Traits::NONE, reads)
}
