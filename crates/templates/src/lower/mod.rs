//! From a template's checked trees to its [`Code`].

mod decisions;
mod expressions;
mod lists;
mod tailoring;

pub(crate) use tailoring::tailor;

use crate::Template;
use crate::code::{Address, Arguments, Code, Entry, ME, Op, Register, Start};
use crate::library::NeedRule;
use crate::limits::LOCALS;
use crate::tree::{Draft, Local, Node};

/// A function is copied to where it is called if it has at most so many nodes, while the frame has room
/// and the template's code has not grown by too many.
const SMALL_FUNCTION: usize = 60;
const ROOMY_FRAME: Register = 96;
const MOST_COPIED: usize = 8_000;

/// Stands for an address until all are known.
#[derive(Clone, Copy)]
struct Label(Address);

/// What becomes of a node's value. A register is written only by the node's last operation.
#[derive(Clone, Copy)]
enum Sink {
    Register(Register),
    Discard,
    /// Jumps if it is this, and else goes on.
    Branch(bool, Label),
}

struct Lowering<'d> {
    draft: &'d Draft,
    template: &'d Template,
    code: Code,
    labels: Vec<Address>,
    /// The first free register. The limits on nesting and variables keep it within the frame.
    top: Register,
    /// Where each variable of the code at hand is.
    locals: [Register; LOCALS],
    /// The functions being copied, and how many nodes have been.
    within: Vec<Entry>,
    copied: usize,
}

pub(crate) fn lower(template: &Template, draft: &Draft, steady_functions: usize) -> Code {
    let mut lowering = Lowering {
        draft,
        template,
        code: Code::default(),
        labels: Vec::new(),
        top: ME + 1,
        locals: std::array::from_fn(|local| local as Register),
        within: Vec::new(),
        copied: 0,
    };
    // These run most, so they get the first copies.
    lowering.code.agenda = template.agenda.iter().map(|decisions| lowering.agenda(decisions)).collect();
    lowering.code.entries = draft.roots.iter().map(|root| lowering.entry(root)).collect();
    lowering.code.decisions = draft.plans.iter().map(|plan| lowering.decision(plan)).collect();
    let Lowering { mut code, labels, .. } = lowering;
    code.ops.iter_mut().filter_map(Op::jump).for_each(|then| *then = labels[*then as usize]);
    code.tailored.resize_with(code.agenda.len() << steady_functions, Default::default);
    code
}

impl<'d> Lowering<'d> {
    fn entry(&mut self, root: &'d Node) -> Start {
        if let Node::Constant(value) = root {
            return Start::Constant(*value);
        }
        let start = self.here();
        self.scoped(|this| {
            let from = this.value(root);
            this.emit(Op::Return { from });
        });
        Start::At(start)
    }

    fn here(&self) -> Address {
        self.code.ops.len() as Address
    }

    fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as Address - 1)
    }

    fn mark(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.here();
    }

    fn jump(&mut self, label: Label) {
        self.emit(Op::Jump { then: label.0 });
    }

    /// The first of so many registers, which are taken until the scope ends.
    fn reserve(&mut self, count: usize) -> Register {
        let first = self.top;
        self.top = first.saturating_add(count as Register);
        first
    }

    fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let top = self.top;
        let result = lower(self);
        self.top = top;
        result
    }

    /// Works the node out into a register of its own.
    fn temporary(&mut self, node: &'d Node) -> Register {
        self.node(node, Sink::Register(self.top));
        self.reserve(1)
    }

    fn value(&mut self, node: &'d Node) -> Register {
        match node {
            Node::Local(local) => self.locals[*local],
            Node::Me => ME,
            _ => self.temporary(node),
        }
    }

    fn pair(&mut self, left: &'d Node, right: &'d Node) -> (Register, Register) {
        let left = if right.assigns() { self.temporary(left) } else { self.value(left) };
        (left, self.value(right))
    }

    fn arguments(&mut self, nodes: &'d [Node]) -> Arguments {
        let first = match nodes {
            [only] => self.value(only),
            _ => {
                let first = self.top;
                nodes.iter().for_each(|node| _ = self.temporary(node));
                first
            }
        };
        Arguments { first, count: nodes.len() as u8 }
    }

    /// The code of this template's own need in that slot, if it is worked out when read.
    fn computed(&self, slot: usize) -> Option<Entry> {
        match self.template.needs.iter().find(|need| need.slot == slot)?.rule {
            NeedRule::Computed(entry) => Some(entry),
            _ => None,
        }
    }

    fn call(&mut self, entry: Entry, nodes: &'d [Node], sink: Sink) {
        let body = &self.draft.roots[entry];
        let (mut size, mut variables) = (0, nodes.len());
        body.visit(&mut |node| {
            size += if matches!(node, Node::Fold(_)) { 6 } else { 1 };
            variables = variables.max(node.highest_variable().map_or(0, |local: Local| local + 1));
        });
        let is_worth_copying = size <= SMALL_FUNCTION
            && self.top < ROOMY_FRAME
            && self.copied < MOST_COPIED
            && self.within.len() < 4
            && !self.within.contains(&entry);
        if !is_worth_copying {
            let arguments = self.arguments(nodes);
            return self.compute(sink, |to| Op::Call { to, entry: entry as u32, arguments });
        }
        let may_share = !body.assigns() && !nodes.iter().any(Node::assigns);
        let mut locals = self.locals;
        for (local, node) in locals.iter_mut().zip(nodes) {
            *local = if may_share { self.value(node) } else { self.temporary(node) };
        }
        locals[nodes.len()..variables].fill_with(|| self.reserve(1));
        let outer = std::mem::replace(&mut self.locals, locals);
        self.within.push(entry);
        self.copied += size;
        self.node(body, sink);
        self.within.pop();
        self.locals = outer;
    }
}
