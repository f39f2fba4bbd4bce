//! Lists, and the loops over them.

use super::{Label, Lowering, Sink};
use crate::NOBODY;
use crate::code::{Comparison, Op, Register};
use crate::tree::{Fold, FoldKind, List, Local, Node};

/// Splits a condition on a variable into the template that it first asks for, which the host can sift by, and
/// the parts that remain.
fn sieve(variable: Local, condition: &Node) -> (Option<usize>, Vec<&Node>) {
    let (mut first, mut rest) = (condition, Vec::new());
    while let Node::And(operands) = first {
        first = &operands[0];
        rest.push(&operands[1]);
    }
    let kind = first.kind_asked_of(variable);
    rest.extend(kind.is_none().then_some(first));
    rest.reverse();
    (kind, rest)
}

impl<'d> Lowering<'d> {
    /// Gathers the elements, or those of one template, and gives the list's register.
    pub(super) fn open(&mut self, source: &'d List, kind: Option<usize>) -> Register {
        let list = self.reserve(2);
        self.emit(Op::Open { list });
        self.gather(source, list, kind);
        list
    }

    fn gather(&mut self, source: &'d List, list: Register, kind: Option<usize>) {
        let top = self.top;
        match source {
            List::Host(word, nodes) => {
                let (word, arguments) = (*word as u32, self.arguments(nodes));
                self.top = top;
                return self.emit(match kind {
                    Some(kind) => Op::GatherKind { word, arguments, kind: kind as u32 },
                    None => Op::Gather { word, arguments },
                });
            }
            List::Range(first, last) => {
                let (first, last) = self.pair(first, last);
                self.emit(Op::Range { first, last });
            }
            List::Elements(nodes) => {
                for node in nodes {
                    let from = self.scoped(|this| this.value(node));
                    self.emit(Op::Push { from });
                }
            }
            List::Filter(whole, variable, condition) => {
                let (kind, parts) = sieve(*variable, condition);
                self.gather(whole, list, kind);
                if !parts.is_empty() {
                    let kept = self.reserve(1);
                    self.emit(Op::Copy { to: kept, from: list });
                    self.walk(list, *variable, |this, next| {
                        this.require(&parts, next);
                        this.emit(Op::Keep { list, kept });
                    });
                    self.emit(Op::Cut { list, kept });
                }
            }
        }
        self.top = top;
        kind.into_iter().for_each(|kind| self.emit(Op::KeepKind { list, kind: kind as u32 }));
    }

    fn require(&mut self, conditions: &[&'d Node], otherwise: Label) {
        conditions.iter().for_each(|condition| self.node(condition, Sink::Branch(false, otherwise)));
    }

    /// `body` is given the label of the next turn.
    pub(super) fn walk(&mut self, list: Register, variable: Local, body: impl FnOnce(&mut Self, Label)) {
        let (start, next) = (self.label(), self.label());
        self.jump(next);
        self.mark(start);
        self.scoped(|this| body(this, next));
        self.mark(next);
        self.emit(Op::Next { list, to: self.locals[variable], then: start.0 });
    }

    pub(super) fn fold(&mut self, fold: &'d Fold, sink: Sink) {
        let Fold { kind, list: source, variable, body } = fold;
        let counts = *kind == FoldKind::Sum
            && (matches!(body, Node::And(_)) || body.kind_asked_of(*variable).is_some());
        let (wanted, conditions) =
            if counts || *kind == FoldKind::Any { sieve(*variable, body) } else { (None, vec![body]) };
        let (list, end) = (self.open(source, wanted), self.label());
        let record = self.reserve(2);
        let (result, empty) = match kind {
            FoldKind::Best => (record.saturating_add(1), NOBODY),
            _ => (record, (*kind == FoldKind::All).into()),
        };
        self.emit(Op::Load { to: result, value: empty });
        self.walk(list, *variable, |this, next| match kind {
            FoldKind::Each => this.node(body, Sink::Discard),
            FoldKind::Sum if counts => {
                this.require(&conditions, next);
                this.emit(Op::Plus { to: result, left: result, value: 1 });
            }
            FoldKind::Sum => {
                let right = this.value(body);
                this.emit(Op::Add { to: result, left: result, right });
            }
            FoldKind::Any | FoldKind::All => {
                let goes_on = Sink::Branch(*kind == FoldKind::All, next);
                conditions.iter().for_each(|condition| this.node(condition, goes_on));
                this.emit(Op::Load { to: result, value: 1 - empty });
                this.jump(end);
            }
            FoldKind::Highest | FoldKind::Lowest | FoldKind::Best => {
                let how = Comparison(if *kind == FoldKind::Lowest {
                    Comparison::LESS
                } else {
                    Comparison::GREATER
                });
                let score = this.value(body);
                this.emit(Op::Record { list, score, how, record });
            }
        });
        self.mark(end);
        self.emit(Op::Close { list });
        self.deliver(result, sink);
    }
}
