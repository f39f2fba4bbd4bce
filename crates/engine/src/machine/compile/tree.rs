//! Expressions in a form whose operands are all in one list, so that one rule can serve every kind.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use duskwright_lang::ir::{
    AddLabel, Ask, BodyId, Expr, FieldOwner, Host, Notify, Purpose, Site, Slot, SpawnVoting, Stream, Word,
};
use duskwright_lang::reference::{Global, Op};
use duskwright_lang::syntax::ast::Operator;

use super::facts::{Facts, Traits};

#[derive(Clone)]
pub(super) struct Node {
    pub kind: Kind,
    pub operands: Vec<Node>,
    /// Known once it is simplified.
    pub facts: Facts,
}

/// Most are those of [`Expr`]. The empty collection is `Const(0)`.
#[derive(Clone)]
pub(super) enum Kind {
    Const(Word),
    /// A variable that keeps its first value.
    Local(Slot),
    /// The same with a set of seats, in two slots.
    SeatsLocal(Slot),
    /// A variable that is assigned again.
    Variable(Slot),
    /// Any seat of this character type, while a function is tried out for each.
    SeatOfType(u32),
    Game,
    Setting(u32),
    Global(Global),
    List,
    /// Its operands' elements, one after the other.
    Joined(Site),

    Block,
    Let(Slot),
    LetSeats(Slot),
    Assign(Slot),
    If,
    IfLet(Slot),
    /// The source and the body.
    Each(Purpose, Slot, Site),
    Call(BodyId, Site),
    Builtin(Op, Site, Stream),

    Not,
    And,
    Or,
    Compare(Operator),
    Arithmetic(Operator, Site),
    IsCharacter,
    InTeam,
    InstanceOf,
    /// The value for the character type of a seat.
    ByType(Arc<[Word]>),

    HasLabel(Host),
    Labels(Host, Option<u32>),
    AddLabel(Rc<AddLabel<()>>),
    RemoveLabels(Host, Site),
    RemoveLabel(Host, Site),
    Field(FieldOwner, u32),
    GetWith(u32, u32),
    SetField(u32, Site),

    Owned(u32),
    ReadPile,
    ReadCounter,
    History(u32),

    SpawnVoting(Rc<SpawnVoting<()>>),
    SpawnSequence(u32, Site),
    SpawnEvent(Site, Stream),
    Notify(Rc<Notify<()>>),
    Ask(Rc<Ask<()>>),
    Probe(u32),
}

impl Node {
    pub fn constant(&self) -> Option<Word> {
        if let Kind::Const(word) = self.kind { Some(word) } else { None }
    }

    /// The elements of a collection that is written out in constants.
    pub fn constants(&self) -> Option<Box<[Word]>> {
        match self.kind {
            Kind::Const(0) => Some(Box::default()),
            Kind::List => self.operands.iter().map(Node::constant).collect(),
            _ => None,
        }
    }

    pub fn is_builtin(&self, wanted: Op) -> bool {
        matches!(self.kind, Kind::Builtin(op, ..) if op == wanted)
    }

    pub fn is_local(&self, wanted: Slot) -> bool {
        matches!(self.kind, Kind::Local(slot) if slot == wanted)
    }

    /// Whether nobody can tell when and how often it is evaluated, short of the limits.
    pub fn is_pure(&self) -> bool {
        !self.facts.traits.meets(Traits::IMPURE)
    }

    pub fn mentions(&self, slot: Slot) -> bool {
        self.facts.may_read_local(slot)
            && (self.is_local(slot) || self.operands.iter().any(|operand| operand.mentions(slot)))
    }
}

/// A body as it was checked.
pub(super) struct Plain {
    pub tree: Node,
    pub size: usize,
    pub callees: Vec<BodyId>,
    pub assigned: BTreeSet<Slot>,
}

impl Plain {
    pub fn of(expr: &Expr) -> Self {
        let blank = Node { kind: Kind::Const(0), operands: Vec::new(), facts: Facts::default() };
        let mut plain = Self { tree: blank, size: 0, callees: Vec::new(), assigned: BTreeSet::new() };
        plain.tree = plain.lower(expr);
        plain
    }

    fn lower(&mut self, expr: &Expr) -> Node {
        let mut operands = Vec::new();
        let kind = take_apart(expr, &mut operands);
        match kind {
            Kind::Call(body, _) => self.callees.push(body),
            Kind::Assign(slot) => drop(self.assigned.insert(slot)),
            _ => {}
        }
        self.size += 1;
        let mut lowered = Vec::with_capacity(operands.len());
        for operand in operands {
            lowered.push(self.lower(operand));
        }
        Node { kind, operands: lowered, facts: Facts::default() }
    }
}

#[inline(never)]
fn take_apart<'e>(expr: &'e Expr, operands: &mut Vec<&'e Expr>) -> Kind {
    use std::slice::from_ref;
    let mut add = |operand: &'e Expr| operands.push(operand);
    let (kind, listed): (Kind, &'e [Expr]) = match expr {
        Expr::Const(word) => (Kind::Const(*word), &[]),
        Expr::Local(slot) => (Kind::Local(*slot), &[]),
        Expr::Game => (Kind::Game, &[]),
        Expr::Setting(setting) => (Kind::Setting(*setting), &[]),
        Expr::Global(global) => (Kind::Global(*global), &[]),
        Expr::List(elements) => (Kind::List, elements),
        Expr::Block(statements) => (Kind::Block, statements),
        Expr::Let(slot, value) => (Kind::Let(*slot), from_ref(&**value)),
        Expr::Assign(slot, value) => (Kind::Assign(*slot), from_ref(&**value)),
        Expr::If(parts) => (Kind::If, &**parts),
        Expr::IfLet(slot, parts) => (Kind::IfLet(*slot), &**parts),
        Expr::Each(each) => {
            add(&each.source);
            (Kind::Each(each.purpose, each.slot, each.site), from_ref(&each.body))
        }
        Expr::Call(body, site, arguments) => (Kind::Call(*body, *site), arguments),
        Expr::Builtin(call) => (Kind::Builtin(call.op, call.site, call.stream), &call.arguments),
        Expr::Not(inner) => (Kind::Not, from_ref(&**inner)),
        Expr::And(tests) => (Kind::And, tests),
        Expr::Or(tests) => (Kind::Or, tests),
        Expr::Compare(operator, pair) => (Kind::Compare(*operator), &**pair),
        Expr::Arithmetic(operator, site, pair) => (Kind::Arithmetic(*operator, *site), &**pair),
        Expr::IsCharacter(pair) => (Kind::IsCharacter, &**pair),
        Expr::InTeam(pair) => (Kind::InTeam, &**pair),
        Expr::InstanceOf(pair) => (Kind::InstanceOf, &**pair),
        Expr::HasLabel(host, pair) => (Kind::HasLabel(*host), &**pair),
        Expr::Labels(kind, only, host) => (Kind::Labels(*kind, *only), from_ref(&**host)),
        Expr::AddLabel(label) => (Kind::AddLabel(Rc::new(label.map(&mut add))), &[]),
        Expr::RemoveLabels(host, site, pair) => (Kind::RemoveLabels(*host, *site), &**pair),
        Expr::RemoveLabel(host, site, pair) => (Kind::RemoveLabel(*host, *site), &**pair),
        Expr::Field(owner, field, value) => (Kind::Field(*owner, *field), from_ref(&**value)),
        Expr::GetWith(label, field, value) => (Kind::GetWith(*label, *field), from_ref(&**value)),
        Expr::SetField(field, site, pair) => (Kind::SetField(*field, *site), &**pair),
        Expr::Owned(node, owner) => (Kind::Owned(*node), from_ref(&**owner)),
        Expr::ReadPile(pile) => (Kind::ReadPile, from_ref(&**pile)),
        Expr::ReadCounter(counter) => (Kind::ReadCounter, from_ref(&**counter)),
        Expr::History(notice, since) => (Kind::History(*notice), since.as_deref().map_or(&[], from_ref)),
        Expr::SpawnVoting(spawn) => (Kind::SpawnVoting(Rc::new(spawn.map(&mut add))), &[]),
        Expr::SpawnSequence(sequence, site, target) => {
            (Kind::SpawnSequence(*sequence, *site), from_ref(&**target))
        }
        Expr::SpawnEvent(site, stream) => (Kind::SpawnEvent(*site, *stream), &[]),
        Expr::Notify(notify) => (Kind::Notify(Rc::new(notify.map(&mut add))), &[]),
        Expr::Ask(ask) => (Kind::Ask(Rc::new(ask.map(&mut add))), &[]),
        Expr::Probe(probe) => (Kind::Probe(*probe), &[]),
    };
    operands.extend(listed);
    kind
}
