//! Expressions and statements.

use duskwright_lang::syntax::ast::Operator;

use super::{Label, Lowering, Sink};
use crate::code::{Comparison, ME, Op, Register};
use crate::tree::{Node, Primitive};

/// The comparison that holds where the operator gives `wanted`.
pub(super) fn comparison(operator: Operator, wanted: bool) -> Option<Comparison> {
    let bits = match operator {
        Operator::Equal => Comparison::EQUAL,
        Operator::NotEqual => Comparison::LESS | Comparison::GREATER,
        Operator::Less => Comparison::LESS,
        Operator::AtMost => Comparison::LESS | Comparison::EQUAL,
        Operator::Greater => Comparison::GREATER,
        Operator::AtLeast => Comparison::GREATER | Comparison::EQUAL,
        _ => return None,
    };
    Some(Comparison(if wanted { bits } else { !bits }))
}

impl<'d> Lowering<'d> {
    pub(super) fn node(&mut self, node: &'d Node, sink: Sink) {
        self.scoped(|this| this.by_kind(node, sink));
    }

    /// Emits the operation that gives a node's value.
    pub(super) fn compute(&mut self, sink: Sink, op: impl FnOnce(Register) -> Op) {
        let to = if let Sink::Register(to) = sink { to } else { self.top };
        self.emit(op(to));
        self.deliver(to, sink);
    }

    pub(super) fn deliver(&mut self, from: Register, sink: Sink) {
        match sink {
            Sink::Register(to) if to != from => self.emit(Op::Copy { to, from }),
            Sink::Branch(true, Label(then)) => self.emit(Op::JumpIf { test: from, then }),
            Sink::Branch(false, Label(then)) => self.emit(Op::JumpUnless { test: from, then }),
            _ => {}
        }
    }

    pub(super) fn constant(&mut self, value: i64, sink: Sink) {
        match sink {
            Sink::Register(to) => self.emit(Op::Load { to, value }),
            Sink::Branch(wanted, label) if wanted == (value != 0) => self.jump(label),
            _ => {}
        }
    }

    fn by_kind(&mut self, node: &'d Node, sink: Sink) {
        match node {
            Node::Constant(value) => self.constant(*value, sink),
            Node::Local(local) => self.deliver(self.locals[*local], sink),
            Node::Me => self.deliver(ME, sink),
            Node::Name(literal) => self.compute(sink, |to| Op::Name { to, literal: *literal as u32 }),
            Node::Field(subject, slot) | Node::Computed(subject, slot) if matches!(**subject, Node::Me) => {
                match self.computed(*slot) {
                    Some(entry) => self.call(entry, &[], sink),
                    None => self.compute(sink, |to| Op::Own { to, slot: *slot as u32 }),
                }
            }
            Node::Field(subject, slot) => {
                let of = self.value(subject);
                self.compute(sink, |to| Op::Field { to, of, slot: *slot as u32 });
            }
            Node::Computed(subject, slot) => {
                let of = self.value(subject);
                self.compute(sink, |to| Op::Computed { to, of, slot: *slot as u32 });
            }
            Node::Binary(operator, operands) if comparison(*operator, true).is_none() => {
                self.arithmetic(*operator, operands, sink);
            }
            Node::Not(_) | Node::And(_) | Node::Or(_) | Node::Binary(..) => self.logic(node, sink),
            Node::If(parts) => {
                self.either(&parts[0], |this, holds| this.node(&parts[2 - usize::from(holds)], sink))
            }
            Node::Block(statements) => match statements.split_last() {
                Some((last, earlier)) => {
                    earlier.iter().for_each(|statement| self.node(statement, Sink::Discard));
                    self.node(last, sink);
                }
                None => self.constant(0, sink),
            },
            Node::Let(local, value) => {
                self.node(value, Sink::Register(self.locals[*local]));
                self.constant(0, sink);
            }
            Node::Set(slot, parts) | Node::Change(slot, parts) => {
                let (of, from) = self.pair(&parts[0], &parts[1]);
                self.emit(Op::Store { of, slot: *slot as u32, from, adds: matches!(node, Node::Change(..)) });
                self.constant(0, sink);
            }
            Node::Is(parts) => {
                let (of, kind) = self.pair(&parts[0], &parts[1]);
                self.compute(sink, |to| Op::Is { to, of, kind });
            }
            Node::Ask(function, nodes) => {
                let arguments = self.arguments(nodes);
                let (function, argument) = (*function as u32, arguments.first);
                match sink {
                    _ if nodes.len() > 1 => self.compute(sink, |to| Op::AskWith { to, function, arguments }),
                    Sink::Branch(wanted, Label(then)) => {
                        self.emit(Op::AskAndJump { function, argument, wanted, then })
                    }
                    _ => self.compute(sink, |to| Op::Ask { to, function, argument }),
                }
            }
            Node::Act(verb, nodes) => {
                let arguments = self.arguments(nodes);
                self.compute(sink, |to| Op::Act { to, verb: *verb as u32, arguments });
            }
            Node::Call(function, nodes) => self.call(self.draft.functions[*function], nodes, sink),
            Node::BuiltIn(Primitive::Affinity, nodes) => {
                let of = self.arguments(nodes).first;
                self.compute(sink, |to| Op::Affinity { to, of });
            }
            Node::BuiltIn(primitive, nodes) => {
                let arguments = self.arguments(nodes);
                self.code.primitives.push(*primitive);
                let primitive = self.code.primitives.len() as u32 - 1;
                self.compute(sink, |to| Op::Primitive { to, primitive, arguments });
            }
            Node::Fold(fold) => self.fold(fold, sink),
        }
    }

    /// Emits one branch for where the condition holds, and one for where it does not.
    pub(super) fn either(&mut self, condition: &'d Node, mut branch: impl FnMut(&mut Self, bool)) {
        let (otherwise, end) = (self.label(), self.label());
        self.node(condition, Sink::Branch(false, otherwise));
        branch(self, true);
        self.jump(end);
        self.mark(otherwise);
        branch(self, false);
        self.mark(end);
    }

    fn logic(&mut self, node: &'d Node, sink: Sink) {
        let Sink::Branch(wanted, label) = sink else {
            return self.either(node, |this, holds| this.constant(holds.into(), sink));
        };
        match node {
            Node::Not(operand) => self.node(operand, Sink::Branch(!wanted, label)),
            Node::And(operands) | Node::Or(operands) => {
                let (settling, end) = (matches!(node, Node::Or(_)), self.label());
                self.node(&operands[0], Sink::Branch(settling, if settling == wanted { label } else { end }));
                self.node(&operands[1], sink);
                self.mark(end);
            }
            Node::Binary(operator, operands) => {
                let (Some(how), then) = (comparison(*operator, wanted), label.0) else { return };
                let op = match &**operands {
                    [left, Node::Constant(value)] => Op::compare_to(self.value(left), how, *value, then),
                    [left, right] => {
                        let (left, right) = self.pair(left, right);
                        Op::compare(left, how, right, then)
                    }
                };
                self.emit(op);
            }
            _ => self.node(node, sink),
        }
    }

    fn arithmetic(&mut self, operator: Operator, operands: &'d [Node; 2], sink: Sink) {
        use Node::Constant;
        match (operator, operands) {
            (Operator::Add, [node, Constant(value)] | [Constant(value), node]) => {
                let left = self.value(node);
                self.compute(sink, |to| Op::Plus { to, left, value: *value });
            }
            // Scores are often sums of such terms, most of which add nothing.
            (Operator::Add | Operator::Subtract, [node, Node::If(parts)])
                if matches!(parts[2], Constant(0)) =>
            {
                let (left, end) = (self.temporary(node), self.label());
                self.node(&parts[0], Sink::Branch(false, end));
                let right = self.value(&parts[1]);
                self.emit(match operator {
                    Operator::Add => Op::Add { to: left, left, right },
                    _ => Op::Subtract { to: left, left, right },
                });
                self.mark(end);
                self.deliver(left, sink);
            }
            (Operator::Subtract, [node, Constant(value)]) if *value != i64::MIN => {
                let left = self.value(node);
                self.compute(sink, |to| Op::Plus { to, left, value: -value });
            }
            (Operator::Multiply, [node, Constant(value)] | [Constant(value), node]) => {
                let left = self.value(node);
                self.compute(sink, |to| Op::Times { to, left, value: *value });
            }
            (Operator::Divide, [node, Constant(value)]) => {
                let left = self.value(node);
                self.compute(sink, |to| Op::Over { to, left, value: *value });
            }
            (_, [left, right]) => {
                let (left, right) = self.pair(left, right);
                self.compute(sink, |to| match operator {
                    Operator::Add => Op::Add { to, left, right },
                    Operator::Subtract => Op::Subtract { to, left, right },
                    Operator::Multiply => Op::Multiply { to, left, right },
                    Operator::Divide => Op::Divide { to, left, right },
                    _ => Op::Remainder { to, left, right },
                });
            }
        }
    }
}
