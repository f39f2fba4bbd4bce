//! Expressions and lists. Arithmetic saturates, and dividing by zero gives zero: nothing here fails.

use duskwright_lang::syntax::ast::Operator;

use super::{Evaluator, Host};
use crate::code::{Fold, FoldKind, List, Node, Primitive};
use crate::limits::{ARGUMENTS, FEELING};
use crate::{NOBODY, NoteKind, Place};

#[inline(always)]
pub(super) fn apply(operator: Operator, left: i64, right: i64) -> i64 {
    match operator {
        Operator::Or => left | right,
        Operator::And => left & right,
        Operator::Equal => (left == right).into(),
        Operator::NotEqual => (left != right).into(),
        Operator::Less => (left < right).into(),
        Operator::AtMost => (left <= right).into(),
        Operator::Greater => (left > right).into(),
        Operator::AtLeast => (left >= right).into(),
        Operator::Add => left.saturating_add(right),
        Operator::Subtract => left.saturating_sub(right),
        Operator::Multiply => left.saturating_mul(right),
        Operator::Divide => left.checked_div(right).unwrap_or(0),
        Operator::Remainder => left.checked_rem(right).unwrap_or(0),
    }
}

impl<'a, H: Host> Evaluator<'a, H> {
    /// Most nodes are leaves, which need no call.
    #[inline(always)]
    pub(super) fn eval(&mut self, node: &'a Node) -> i64 {
        match node {
            Node::Constant(value) => *value,
            Node::Local(local) => *self.local(*local),
            Node::LocalIs(local, kind) => self.local_is(*local, *kind),
            Node::LocalField(local, slot) => self.local_field(*local, *slot),
            _ => self.compound(node),
        }
    }

    #[inline]
    fn local_is(&mut self, local: usize, kind: usize) -> i64 {
        let subject = *self.local(local);
        self.template_of(subject).is_some_and(|template| template.is(kind)).into()
    }

    #[inline]
    fn local_field(&mut self, local: usize, slot: usize) -> i64 {
        let subject = *self.local(local);
        self.host.mind(subject).values[slot]
    }

    #[inline(always)]
    pub(super) fn arguments(&mut self, nodes: &'a [Node]) -> [i64; ARGUMENTS] {
        let mut values = [0; ARGUMENTS];
        for (value, node) in values.iter_mut().zip(nodes) {
            *value = self.eval(node);
        }
        values
    }

    fn compound(&mut self, node: &'a Node) -> i64 {
        match node {
            Node::Constant(value) => *value,
            Node::Local(local) => *self.local(*local),
            Node::LocalIs(local, kind) => self.local_is(*local, *kind),
            Node::LocalField(local, slot) => self.local_field(*local, *slot),
            Node::Me => self.me,
            Node::Name(literal) => self.host.name(*literal),
            Node::Own(slot) => self.host.mind(self.me).values[*slot],
            Node::Field(subject, slot) => {
                let subject = self.eval(subject);
                self.host.mind(subject).values[*slot]
            }
            Node::Computed(subject, slot) => {
                let subject = self.eval(subject);
                self.value_of(subject, *slot)
            }
            Node::Not(operand) => (self.eval(operand) == 0).into(),
            Node::Binary(operator, operands) => {
                apply(*operator, self.eval(&operands[0]), self.eval(&operands[1]))
            }
            Node::And(operands) => (self.eval(&operands[0]) != 0 && self.eval(&operands[1]) != 0).into(),
            Node::Or(operands) => (self.eval(&operands[0]) != 0 || self.eval(&operands[1]) != 0).into(),
            Node::If(parts) => {
                let branch = if self.eval(&parts[0]) != 0 { &parts[1] } else { &parts[2] };
                self.eval(branch)
            }
            Node::Block(statements) => statements.iter().fold(0, |_, statement| self.eval(statement)),
            Node::Let(local, value) => {
                *self.local(*local) = self.eval(value);
                0
            }
            Node::Set(slot, parts) | Node::Change(slot, parts) => {
                let (subject, value) = (self.eval(&parts[0]), self.eval(&parts[1]));
                let mind = self.host.mind(subject);
                if mind.template != usize::MAX {
                    let before = if matches!(node, Node::Change(..)) { mind.values[*slot] } else { 0 };
                    mind.values[*slot] = before.saturating_add(value);
                }
                0
            }
            Node::Is(parts) => {
                let (subject, kind) = (self.eval(&parts[0]), self.eval(&parts[1]));
                self.template_of(subject).is_some_and(|template| template.is(kind as usize)).into()
            }
            Node::Ask(function, nodes) => {
                let arguments = self.arguments(nodes);
                self.host.call(self.me, *function, &arguments[..nodes.len()])
            }
            Node::Act(verb, nodes) => {
                let arguments = self.arguments(nodes);
                self.host.act(self.me, *verb, &arguments[..nodes.len()]).into()
            }
            Node::Call(function, nodes) => {
                let arguments = self.arguments(nodes);
                let Some(template) = self.template else { return 0 };
                self.enter(self.me, &template.functions[*function], &arguments[..nodes.len()])
            }
            Node::BuiltIn(primitive, nodes) => self.primitive(*primitive, nodes),
            Node::Fold(fold) => self.fold(fold),
        }
    }

    #[inline(never)]
    fn primitive(&mut self, primitive: Primitive, nodes: &'a [Node]) -> i64 {
        let [first, second, third, ..] = self.arguments(nodes);
        match primitive {
            Primitive::Die(place) => return self.roll(place, first.clamp(0, 1), first),
            Primitive::Between(place) => return self.roll(place, first, second),
            Primitive::Chance(place) => {
                let hit = (self.host.random(100) as i64) < first;
                self.note(place, NoteKind::Chance { percent: first, hit });
                return hit.into();
            }
            Primitive::Min => return first.min(second),
            Primitive::Max => return first.max(second),
            Primitive::Abs => return first.saturating_abs(),
            Primitive::Clamp => return first.min(third).max(second),
            Primitive::Affinity => return self.affinity(first),
            Primitive::Provides => return self.offer(first, second as usize).is_some().into(),
            Primitive::CouldProvide => {
                let provisions = self.template_of(first).map_or(&[][..], |template| &template.provisions);
                return provisions.iter().any(|provision| provision.serves(second as usize)).into();
            }
            Primitive::Usefulness => return self.usefulness(first),
            Primitive::Resisted(pairing) => return self.resisted(pairing, first, second),
            Primitive::Feel => self.host.mind(self.me).feel(first, second),
            Primitive::FeelFor(slot) => {
                let feeling = &mut self.host.mind(self.me).values[slot];
                *feeling = feeling.saturating_add(first).clamp(-FEELING, FEELING);
            }
            Primitive::Forgive => self.host.mind(self.me).forgive(first),
        }
        0
    }

    fn roll(&mut self, place: Place, low: i64, high: i64) -> i64 {
        if high <= low {
            return low;
        }
        let result = low.wrapping_add(self.host.random(high.abs_diff(low).saturating_add(1)) as i64);
        self.note(place, NoteKind::Roll { low, high, result });
        result
    }

    fn resisted(&mut self, pairing: usize, source: i64, bearer: i64) -> i64 {
        let hundredths = self.library.pairings[pairing].iter().fold(0_i64, |total, &(force, guard)| {
            let passing = 100_i64.saturating_sub(self.host.mind(bearer).values[guard]).max(0);
            total.saturating_add(self.host.mind(source).values[force].saturating_mul(passing))
        });
        hundredths / 100
    }

    #[inline(never)]
    fn fold(&mut self, fold: &'a Fold) -> i64 {
        let start = self.scratch.items.len();
        self.gather(&fold.list);
        if let (FoldKind::Any | FoldKind::Sum, Node::LocalIs(local, kind)) = (fold.kind, &fold.body)
            && *local == fold.variable
        {
            self.keep_kind(start, *kind);
        }
        let (mut result, mut record) = (i64::from(fold.kind == FoldKind::All), None);
        for at in start..self.scratch.items.len() {
            if !self.spend() {
                break;
            }
            let item = self.scratch.items[at];
            *self.local(fold.variable) = item;
            let value = self.eval(&fold.body);
            match fold.kind {
                FoldKind::Sum => result = result.saturating_add(value),
                FoldKind::Any | FoldKind::All if value != result => {
                    result = value;
                    break;
                }
                FoldKind::Highest | FoldKind::Best if record.is_none_or(|record| value > record) => {
                    (record, result) = (Some(value), if fold.kind == FoldKind::Best { item } else { value });
                }
                FoldKind::Lowest if record.is_none_or(|record| value < record) => {
                    (record, result) = (Some(value), value)
                }
                _ => {}
            }
        }
        self.scratch.items.truncate(start);
        if fold.kind == FoldKind::Best && record.is_none() { NOBODY } else { result }
    }

    /// Keeps the scratch items from `start` on that are of a template. Most filters begin so, and this loop
    /// has no branch to mispredict.
    pub(super) fn keep_kind(&mut self, start: usize, kind: usize) {
        let mut kept = start;
        for at in start..self.scratch.items.len() {
            let item = self.scratch.items[at];
            self.scratch.items[kept] = item;
            kept += usize::from(self.template_of(item).is_some_and(|template| template.is(kind)));
        }
        self.scratch.items.truncate(kept);
    }

    /// Appends the list's elements to the scratch items.
    pub(super) fn gather(&mut self, list: &'a List) {
        match list {
            List::Host(word, nodes) => {
                let arguments = self.arguments(nodes);
                self.host.list(self.me, *word, &arguments[..nodes.len()], &mut self.scratch.items);
            }
            List::Range(first, last) => {
                for number in self.eval(first)..=self.eval(last) {
                    if !self.spend() {
                        break;
                    }
                    self.scratch.items.push(number);
                }
            }
            List::Elements(nodes) => {
                for node in nodes {
                    let element = self.eval(node);
                    self.scratch.items.push(element);
                }
            }
            List::Filter(whole, variable, condition) => {
                let mut kept = self.scratch.items.len();
                let start = kept;
                self.gather(whole);
                if let Node::LocalIs(local, kind) = condition
                    && local == variable
                {
                    return self.keep_kind(start, *kind);
                }
                for at in start..self.scratch.items.len() {
                    let item = self.scratch.items[at];
                    *self.local(*variable) = item;
                    if self.spend() && self.eval(condition) != 0 {
                        self.scratch.items[kept] = item;
                        kept += 1;
                    }
                }
                self.scratch.items.truncate(kept);
            }
        }
    }
}
