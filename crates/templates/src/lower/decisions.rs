//! Decisions, with and without a trace, and their behaviours.

use super::expressions::comparison;
use super::{Label, Lowering, Sink};
use crate::code::{Address, Arguments, BehaviourCode, DecisionCode, Op, Register, Remark, Stop};
use crate::tree::{Behaviour, Clause, Deed, Instruction, List, Node, Pick, Plan, Test};
use crate::{NOBODY, Place, Verdict};

/// The first tests of a decision, as far as they only ask the host about things that no decision changes.
fn guards(plan: &Plan) -> impl Iterator<Item = &Node> {
    plan.clauses.iter().map_while(|clause| match clause {
        Clause::Test(Test { node, .. }) if is_same(node, node) => Some(node),
        _ => None,
    })
}

/// Whether both are sure to give the same value throughout one run.
fn is_same(one: &Node, other: &Node) -> bool {
    let all = |one: &[Node], other: &[Node]| one.iter().zip(other).all(|(one, other)| is_same(one, other));
    match (one, other) {
        (Node::Me, Node::Me) => true,
        (Node::Constant(one), Node::Constant(other)) => one == other,
        (Node::Name(one), Node::Name(other)) => one == other,
        (Node::Not(one), Node::Not(other)) => is_same(one, other),
        (Node::Ask(function, one), Node::Ask(same, other)) => function == same && all(one, other),
        (Node::Binary(operator, one), Node::Binary(same, other)) => {
            operator == same && all(&one[..], &other[..])
        }
        _ => false,
    }
}

impl<'d> Lowering<'d> {
    pub(super) fn agenda(&mut self, decisions: &[usize]) -> Address {
        let plans: Vec<&Plan> = decisions.iter().map(|&decision| &self.draft.plans[decision]).collect();
        let (start, labels) = (self.here(), (0..=plans.len()).map(|_| self.label()).collect::<Vec<_>>());
        for (at, plan) in plans.iter().enumerate() {
            self.mark(labels[at]);
            // What fails a guard also fails the decisions right after it that have the same one.
            for guard in guards(plan) {
                let alike =
                    plans[at..].iter().take_while(|plan| guards(plan).any(|other| is_same(guard, other)));
                self.node(guard, Sink::Branch(false, labels[at + alike.count()]));
            }
            self.attempt(plan, guards(plan).count(), false, decisions[at] as i64);
        }
        self.mark(labels[plans.len()]);
        self.emit(Op::Give { value: -1 });
        start
    }

    pub(super) fn decision(&mut self, plan: &'d Plan) -> DecisionCode {
        let [quick, traced] = [false, true].map(|traces| {
            let start = self.here();
            self.attempt(plan, 0, traces, 1);
            self.emit(Op::Give { value: 0 });
            start
        });
        let behaviour =
            if let Deed::Lasting(behaviour) = &plan.deed { Some(self.behaviour(behaviour)) } else { None };
        DecisionCode { quick, traced, behaviour }
    }

    fn remark(&mut self, place: Place, remark: Remark) {
        self.code.remarks.push((place, remark));
        self.emit(Op::Remark { remark: self.code.remarks.len() as u32 - 1 });
    }

    /// Gives `matched` if the decision does from its `first` clause on, and else goes on.
    fn attempt(&mut self, plan: &'d Plan, first: usize, traces: bool, matched: i64) {
        let failed = self.label();
        for clause in &plan.clauses[first..] {
            self.scoped(|this| match clause {
                Clause::Let(local, value) => this.node(value, Sink::Register(this.locals[*local])),
                Clause::Test(test) if traces => this.traced_test(test, |this, holds, sides| {
                    this.remark(test.place, Remark::Condition { quote: test.quote, holds, sides });
                    if !holds {
                        this.remark(test.place, Remark::Verdict(Verdict::Condition));
                        this.jump(failed);
                    }
                }),
                Clause::Test(test) => this.node(&test.node, Sink::Branch(false, failed)),
                Clause::Pick(pick) => this.pick(pick, traces, failed),
            });
        }
        let refused = self.label();
        if let Deed::Instant(deed) = &plan.deed {
            self.node(deed, Sink::Branch(false, refused));
        }
        self.emit(Op::Give { value: matched });
        self.mark(refused);
        if traces {
            self.remark(plan.deed_place, Remark::Verdict(Verdict::Refused));
        }
        self.mark(failed);
    }

    /// `branch` is also given the two numbers that the test compares, if it does.
    fn traced_test(
        &mut self,
        test: &'d Test,
        mut branch: impl FnMut(&mut Self, bool, Option<(Register, Register)>),
    ) {
        let compared = match &test.node {
            Node::Binary(operator, operands) if test.numeric => {
                comparison(*operator, true).zip(Some(operands))
            }
            _ => None,
        };
        let Some((how, operands)) = compared else {
            return self.either(&test.node, |this, holds| branch(this, holds, None));
        };
        let ((left, right), holds) = (self.pair(&operands[0], &operands[1]), self.label());
        self.emit(Op::compare(left, how, right, holds.0));
        branch(self, false, Some((left, right)));
        self.mark(holds);
        branch(self, true, Some((left, right)));
    }

    /// Leaves the best candidate and its variables in the frame.
    fn pick(&mut self, pick: &'d Pick, traces: bool, failed: Label) {
        // A trace names each candidate that is passed over, so nothing is sifted out for one.
        let kind = match pick.clauses.first() {
            Some(Clause::Test(test)) if !traces => test.node.kind_asked_of(pick.locals.start),
            _ => None,
        };
        let (list, fitting, offered) = (self.open(&pick.list, kind), self.reserve(2), self.reserve(1));
        let variables = Arguments { first: self.locals[pick.locals.start], count: pick.locals.len() as u8 };
        let candidate = pick.of_subjects.then_some(variables.first);
        self.emit(Op::Load { to: fitting, value: 0 });
        if traces {
            self.emit(Op::Load { to: offered, value: 0 });
        }
        self.walk(list, pick.locals.start, |this, next| {
            if let Some(left) = candidate.filter(|_| !matches!(pick.list, List::Host(..))) {
                this.emit(Op::IfIs { left, value: NOBODY, then: next.0 });
            }
            if traces {
                this.emit(Op::Plus { to: offered, left: offered, value: 1 });
            }
            for clause in &pick.clauses[usize::from(kind.is_some())..] {
                this.scoped(|this| this.sift(clause, candidate, traces, next));
            }
            let scores = this.arguments(&pick.scores);
            this.emit(Op::Rank { fitting, scores, variables });
        });
        self.emit(Op::Close { list });
        let none_left = if traces { self.label() } else { failed };
        self.deliver(fitting, Sink::Branch(false, none_left));
        self.emit(Op::Recall { variables });
        if traces {
            let end = self.label();
            self.remark(pick.place, Remark::Chosen { candidate, among: fitting });
            self.jump(end);
            self.mark(none_left);
            self.remark(pick.place, Remark::NoneLeft { quote: pick.quote, of: offered });
            self.remark(pick.place, Remark::Verdict(Verdict::NoTarget));
            self.jump(failed);
            self.mark(end);
        }
    }

    fn sift(&mut self, clause: &'d Clause, candidate: Option<Register>, traces: bool, next: Label) {
        match clause {
            Clause::Let(local, value) => self.node(value, Sink::Register(self.locals[*local])),
            Clause::Test(test) if traces => self.traced_test(test, |this, holds, sides| {
                if !holds {
                    this.remark(test.place, Remark::Rejected { candidate, quote: test.quote, sides });
                    this.jump(next);
                }
            }),
            Clause::Test(test) => self.node(&test.node, Sink::Branch(false, next)),
            Clause::Pick(_) => {}
        }
    }

    fn behaviour(&mut self, behaviour: &'d Behaviour) -> BehaviourCode {
        let labels: Vec<Label> = behaviour.instructions.iter().map(|_| self.label()).collect();
        let (mut starts, mut stops) = (Vec::new(), Vec::new());
        for (at, instruction) in behaviour.instructions.iter().enumerate() {
            self.mark(labels[at]);
            starts.push(self.here());
            let stop = match instruction {
                Instruction::Run(node) => {
                    self.node(node, Sink::Discard);
                    continue;
                }
                Instruction::Unless(condition, label) => {
                    self.node(condition, Sink::Branch(false, labels[behaviour.labels[*label]]));
                    continue;
                }
                Instruction::Jump(label) => {
                    self.emit(Op::Repeat { then: labels[behaviour.labels[*label]].0 });
                    Stop::End { success: false, next: at }
                }
                Instruction::Step { verb, arguments, place, otherwise } => {
                    let arguments = self.scoped(|this| this.arguments(arguments));
                    let otherwise = behaviour.labels[*otherwise];
                    Stop::Step { verb: *verb, arguments, place: *place, next: at + 1, otherwise }
                }
                Instruction::Fail { reason, place, then } => {
                    Stop::Fail { reason: *reason, place: *place, next: behaviour.labels[*then] }
                }
                Instruction::End { success } => Stop::End { success: *success, next: at + 1 },
            };
            self.emit(Op::Give { value: stops.len() as i64 });
            stops.push(stop);
        }
        BehaviourCode { starts, stops, given: behaviour.given, locals: behaviour.locals }
    }
}
