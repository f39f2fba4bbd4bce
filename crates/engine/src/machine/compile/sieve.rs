//! Set algebra: a collection of seats, or a test of one seat, worked out for all seats at once.
//!
//! Only what is pure gets here, so the order of the parts does not matter.

use std::sync::Arc;

use duskwright_lang::ir::{Host, Purpose, Slot, Word};
use duskwright_lang::reference::{Global, Op};
use duskwright_lang::syntax::ast::Operator;

use super::emit::{Code, Emitter};
use super::tree::{Kind, Node};
use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::Rows;

/// A test that holds for more character types than this, and fails for more, looks at each seat in turn.
const FEW_TYPES: usize = 4;

type Step = Box<dyn Fn(&mut Machine, SeatSet) -> Eval<SeatSet> + Send + Sync>;

/// Keeps some of the seats that it is given: those in all of its parts.
pub(crate) struct Sieve {
    /// Most need only these two parts, which take no branch: all seats or none, and a row.
    unless_enabled: SeatSet,
    first: Row,
    goes_further: bool,
    only_seated: bool,
    rows: Vec<Row>,
    /// Each gets what the earlier ones left, so a step that looks at a seat comes after its collection.
    steps: Vec<Step>,
}

/// One of the state's sets, or all other seats.
#[derive(Clone, Copy, PartialEq)]
struct Row {
    at: usize,
    flipped: SeatSet,
}

const EVERYONE: Row = Row { at: Rows::NOBODY, flipped: SeatSet::ALL };
/// Rows cost no steps, so one sieve must not have any number of them.
const MOST_ROWS: usize = 8;

impl Machine<'_> {
    #[inline(always)]
    pub fn sift(&mut self, sieve: &Sieve, among: SeatSet) -> Eval<SeatSet> {
        match self.sift_first(sieve, among) {
            (left, true) => Ok(left),
            (left, false) => self.sift_further(sieve, left),
        }
    }

    #[inline(always)]
    pub fn seats(&mut self, set: &Sieve) -> Eval<SeatSet> {
        self.sift(set, SeatSet::ALL)
    }

    /// The part that needs no variables, and whether that settles it.
    #[inline(always)]
    pub fn sift_first(&self, sieve: &Sieve, among: SeatSet) -> (SeatSet, bool) {
        let left = among & (self.state.enabled | sieve.unless_enabled) & self.in_row(&sieve.first);
        (left, !sieve.goes_further || left.is_empty())
    }

    #[inline(never)]
    pub fn sift_further(&mut self, sieve: &Sieve, mut among: SeatSet) -> Eval<SeatSet> {
        if sieve.only_seated {
            among &= self.state.seated;
        }
        for row in &sieve.rows {
            among &= self.in_row(row);
        }
        let Some((last, earlier)) = sieve.steps.split_last() else { return Ok(among) };
        for step in earlier {
            if among.any() {
                among = step(self, among)?;
            }
        }
        if among.any() { last(self, among) } else { Ok(among) }
    }

    #[inline(always)]
    fn in_row(&self, row: &Row) -> SeatSet {
        self.state.sets[row.at] ^ row.flipped
    }
}

impl Sieve {
    fn everyone() -> Self {
        let (rows, steps) = (Vec::new(), Vec::new());
        Self {
            unless_enabled: SeatSet::ALL,
            first: EVERYONE,
            goes_further: false,
            only_seated: false,
            rows,
            steps,
        }
    }

    fn enabled() -> Self {
        Self { unless_enabled: SeatSet::NONE, ..Self::everyone() }
    }

    fn row(at: usize) -> Self {
        Self { first: Row { at, flipped: SeatSet::NONE }, ..Self::everyone() }
    }

    fn step(step: impl Fn(&mut Machine, SeatSet) -> Eval<SeatSet> + Send + Sync + 'static) -> Self {
        let counted: Step = Box::new(move |machine, among| {
            machine.charge(1);
            step(machine, among)
        });
        Self { steps: vec![counted], goes_further: true, ..Self::everyone() }
    }

    fn all_or_none(all: bool) -> Self {
        if all { Self::everyone() } else { Self::row(Rows::NOBODY) }
    }

    /// Whether [`Machine::sift_first`] is all that it takes.
    pub(super) fn is_short(&self) -> bool {
        !self.goes_further
    }

    fn and(mut self, other: Self) -> Self {
        if self.rows.len() + other.rows.len() >= MOST_ROWS
            && (other.first != EVERYONE || !other.rows.is_empty())
        {
            return self.and(Self::step(move |machine, among| machine.sift(&other, among)));
        }
        self.unless_enabled &= other.unless_enabled;
        self.only_seated |= other.only_seated;
        for row in [other.first].into_iter().chain(other.rows).filter(|row| *row != EVERYONE) {
            if self.first == EVERYONE { self.first = row } else { self.rows.push(row) }
        }
        self.steps.extend(other.steps);
        self.goes_further = self.only_seated || !self.rows.is_empty() || !self.steps.is_empty();
        self
    }

    fn not(mut self) -> Self {
        if self.goes_further {
            Self::step(move |machine, among| Ok(among - machine.sift(&self, among)?))
        } else if self.unless_enabled.any() {
            self.first.flipped = !self.first.flipped;
            self
        } else {
            Self::step(move |machine, among| Ok(among - machine.sift_first(&self, among).0))
        }
    }

    fn any_of(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            return parts.swap_remove(0);
        }
        Self::step(move |machine, among| {
            let mut rest = among;
            for part in &parts {
                machine.charge(1);
                rest = rest - machine.sift(part, rest)?;
                if rest.is_empty() {
                    break;
                }
            }
            Ok(among - rest)
        })
    }
}

impl Emitter<'_> {
    /// For a pure collection in which neither order nor repeats matter.
    pub fn members(&self, node: &Node) -> Sieve {
        match (&node.kind, &node.operands[..]) {
            (Kind::Const(_), _) => Sieve::all_or_none(false),
            (Kind::List, [only]) => self.only(only),
            (Kind::Joined(_), parts) => Sieve::any_of(parts.iter().map(|part| self.members(part)).collect()),
            (Kind::Global(Global::Enabled), _) => Sieve::enabled(),
            (Kind::Global(Global::Seated), _) => {
                Sieve { only_seated: true, goes_further: true, ..Sieve::everyone() }
            }
            (Kind::Global(Global::Slots), _) => Sieve::step(|machine, among| Ok(among & machine.state.slots)),
            (&Kind::SeatsLocal(slot), _) => Sieve::step(move |machine, among| {
                Ok(among & SeatSet::from_words([machine.local(slot), machine.local(slot + 1)]))
            }),
            _ if !node.facts.is_set => {
                let list = self.code(node);
                Sieve::step(move |machine, among| {
                    machine.list(&list).map(|list| among & machine.seats_in(list))
                })
            }
            (Kind::Each(_, slot, _), [source, test]) => self.members(source).and(self.test(test, *slot)),
            (Kind::Builtin(..), [source, Node { kind: Kind::List, operands, .. }]) if operands.len() == 1 => {
                self.members(source).and(self.all_but(&operands[0]))
            }
            (Kind::Builtin(..), [source, others]) => self.members(source).and(self.members(others).not()),
            (Kind::If, [condition, then, otherwise]) => {
                self.either(condition, self.members(then), self.members(otherwise))
            }
            (_, [statements @ .., last]) => self.after(statements, self.members(last)),
            _ => unreachable!("nothing else is a set"),
        }
    }

    /// The seats for which a pure test holds when they are in the variable `subject`.
    pub fn test(&self, node: &Node, subject: Slot) -> Sieve {
        let is_fixed = |node: &Node| !node.mentions(subject);
        let is_subject = |node: &Node| node.is_local(subject);
        let tests = |nodes: &[Node]| nodes.iter().map(|node| self.test(node, subject)).collect::<Vec<_>>();
        let rows = self.rows;
        match (&node.kind, &node.operands[..]) {
            (Kind::Const(word), _) => Sieve::all_or_none(*word != 0),
            (Kind::Not, [Node { kind: Kind::Compare(Operator::Equal), operands: pair, .. }])
                if pair.iter().any(is_subject) && pair.iter().any(is_fixed) =>
            {
                self.all_but(&pair[usize::from(is_subject(&pair[0]))])
            }
            (Kind::Not, [Node { kind: Kind::And, operands: parts, .. }])
                if is_fixed(&parts[0]) && !is_fixed(node) =>
            {
                let rest = tests(&parts[1..]).into_iter().fold(Sieve::everyone(), Sieve::and);
                self.unless(&parts[0], 0, rest.not())
            }
            (Kind::Not, [inner]) if !is_fixed(inner) || matches!(inner.kind, Kind::HasLabel(Host::Mode)) => {
                self.test(inner, subject).not()
            }
            (Kind::HasLabel(Host::Mode), [_, Node { kind: Kind::Const(label), .. }]) => {
                Sieve::row(rows.game_label(*label as usize))
            }
            _ if is_fixed(node) => {
                let holds = self.code(node);
                Sieve::step(move |machine, among| {
                    Ok(if machine.eval(&holds)? != 0 { among } else { SeatSet::NONE })
                })
            }
            (Kind::And, parts) => tests(parts).into_iter().fold(Sieve::everyone(), Sieve::and),
            (Kind::Or, [first, rest @ ..]) if is_fixed(first) => {
                self.unless(first, 1, Sieve::any_of(tests(rest)))
            }
            (Kind::Or, parts) => Sieve::any_of(tests(parts)),
            (Kind::Builtin(Op::IsEnabled, ..), [seat]) if is_subject(seat) => Sieve::enabled(),
            (Kind::HasLabel(Host::Character) | Kind::IsCharacter | Kind::InTeam, [seat, node_of_row])
                if is_subject(seat) && is_fixed(node_of_row) =>
            {
                self.in_row(self.first_row(&node.kind), node_of_row)
            }
            (Kind::ByType(table), [seat]) if is_subject(seat) => self.of_types(table),
            (Kind::Compare(Operator::Equal), [seat, other] | [other, seat])
                if is_subject(seat) && is_fixed(other) =>
            {
                self.only(other)
            }
            (Kind::Builtin(Op::Contains, ..), [list, seat]) if is_subject(seat) && is_fixed(list) => {
                self.members(list)
            }
            (Kind::Block, [statements @ .., last]) if statements.iter().all(is_fixed) => {
                self.after(statements, self.test(last, subject))
            }
            (Kind::If, [condition, then, otherwise]) => self.branching(
                self.test(condition, subject),
                self.test(then, subject),
                self.test(otherwise, subject),
            ),
            (Kind::IfLet(slot), [maybe, then, otherwise]) if is_fixed(maybe) => {
                self.unwrapping(maybe, *slot, self.test(then, subject), self.test(otherwise, subject))
            }
            (Kind::Each(Purpose::All, slot, _), [source, test]) if is_fixed(source) => {
                self.for_all(source, *slot, self.test(test, subject))
            }
            (Kind::Each(Purpose::Any, slot, _), [source, test]) if is_fixed(source) => {
                self.for_all(source, *slot, self.test(test, subject).not()).not()
            }
            _ => self.one_by_one(node, subject),
        }
    }

    fn one_by_one(&self, test: &Node, subject: Slot) -> Sieve {
        let test = self.code(test);
        Sieve::step(move |machine, among| {
            let mut kept = SeatSet::NONE;
            for seat in among.iter() {
                machine.spend(1)?;
                machine.set_local(subject, seat.into());
                if machine.eval(&test)? != 0 {
                    kept |= SeatSet::only(seat);
                }
            }
            Ok(kept)
        })
    }

    fn only(&self, seat: &Node) -> Sieve {
        let seat = self.code(seat);
        Sieve::step(move |machine, among| Ok(among & SeatSet::only(machine.eval(&seat)?)))
    }

    fn all_but(&self, seat: &Node) -> Sieve {
        match self.code(seat) {
            Code::Local(slot) => {
                Sieve::step(move |machine, among| Ok(among - SeatSet::only(machine.local(slot))))
            }
            seat => Sieve::step(move |machine, among| Ok(among - SeatSet::only(machine.eval(&seat)?))),
        }
    }

    /// All pass if the condition gives `decisive`.
    fn unless(&self, condition: &Node, decisive: Word, rest: Sieve) -> Sieve {
        let condition = self.closure(condition);
        Sieve::step(
            move |machine, among| {
                if condition(machine)? == decisive { Ok(among) } else { machine.sift(&rest, among) }
            },
        )
    }

    fn in_row(&self, first: usize, node: &Node) -> Sieve {
        if let Some(node) = node.constant() {
            return Sieve::row(first + node as usize);
        }
        let node = self.code(node);
        Sieve::step(move |machine, among| {
            machine.eval(&node).map(|node| among & machine.state.sets[first + node as usize])
        })
    }

    fn of_types(&self, table: &Arc<[Word]>) -> Sieve {
        let rows_of = |passes: bool| {
            let types = (0..table.len()).filter(move |&character| (table[character] != 0) == passes);
            types.map(|character| Sieve::row(self.rows.character(character)).not())
        };
        let (passing, failing) = (rows_of(true).count(), rows_of(false).count());
        let none_of = |passes| rows_of(passes).fold(Sieve::everyone(), Sieve::and);
        if passing.min(failing) <= FEW_TYPES {
            return if failing <= passing { none_of(false) } else { none_of(true).not() };
        }
        let table = table.clone();
        Sieve::step(move |machine, among| {
            Ok(among.iter().filter(|&seat| table[machine.state.seat(seat).character as usize] != 0).collect())
        })
    }

    fn after(&self, statements: &[Node], last: Sieve) -> Sieve {
        let statements = self.codes(statements);
        Sieve::step(move |machine, among| {
            for statement in &statements {
                machine.eval(statement)?;
            }
            machine.sift(&last, among)
        })
    }

    fn either(&self, condition: &Node, then: Sieve, otherwise: Sieve) -> Sieve {
        let condition = self.code(condition);
        Sieve::step(move |machine, among| {
            let branch = if machine.eval(&condition)? != 0 { &then } else { &otherwise };
            machine.sift(branch, among)
        })
    }

    fn branching(&self, condition: Sieve, then: Sieve, otherwise: Sieve) -> Sieve {
        Sieve::step(move |machine, among| {
            let holding = machine.sift(&condition, among)?;
            Ok(machine.sift(&then, holding)? | machine.sift(&otherwise, among - holding)?)
        })
    }

    fn unwrapping(&self, maybe: &Node, slot: Slot, then: Sieve, otherwise: Sieve) -> Sieve {
        let maybe = self.code(maybe);
        Sieve::step(move |machine, among| {
            let branch = if machine.list(&maybe).map(|maybe| machine.bind_first(maybe, slot))? {
                &then
            } else {
                &otherwise
            };
            machine.sift(branch, among)
        })
    }

    fn for_all(&self, source: &Node, slot: Slot, test: Sieve) -> Sieve {
        let source = self.code(source);
        Sieve::step(move |machine, mut among| {
            for at in List(machine.eval(&source)?).range() {
                machine.spend(1)?;
                machine.set_local(slot, machine.memory.arena[at]);
                among = machine.sift(&test, among)?;
            }
            Ok(among)
        })
    }
}
