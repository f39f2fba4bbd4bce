//! Behaviours become instructions that can stop at a verb. One that another uses is copied into it.

use duskwright_lang::Span;
use duskwright_lang::syntax::ast::{Block, Call, Expr, ExprKind, Name, Operator};

use super::body::{Body, Signature};
use crate::tree::{Behaviour, Instruction, Label, Node};
use crate::{Type, limits};

/// Where the innermost behaviour goes when it ends.
#[derive(Clone, Copy)]
struct Exits {
    done: Label,
    failed: Label,
}

struct Assembler<'a, 'b, 's> {
    body: &'a mut Body<'b, 's>,
    code: Behaviour,
    /// The behaviours being copied, outermost first.
    within: Vec<String>,
}

impl Body<'_, '_> {
    pub fn behaviour(&mut self, block: &Block) -> Behaviour {
        let mut assembler = Assembler { body: self, code: Behaviour::default(), within: Vec::new() };
        let exits = Exits { done: assembler.label(), failed: assembler.label() };
        assembler.block(block, exits);
        for (label, success) in [(exits.done, true), (exits.failed, false)] {
            assembler.mark(label);
            assembler.emit(Instruction::End { success });
        }
        let code = assembler.code;
        if code.instructions.len() > limits::INSTRUCTIONS {
            self.error(block.span, "With the behaviours that it uses, this one is too long.");
        }
        Behaviour { given: self.variables.len(), locals: self.most_variables, ..code }
    }
}

impl<'s> Assembler<'_, '_, 's> {
    fn label(&mut self) -> Label {
        self.code.labels.push(0);
        self.code.labels.len() - 1
    }

    fn mark(&mut self, label: Label) {
        self.code.labels[label] = self.code.instructions.len();
    }

    fn emit(&mut self, instruction: Instruction) {
        self.code.instructions.push(instruction);
    }

    /// Runs `assemble` one level deeper, and in a scope of its own.
    fn nested(&mut self, span: Span, assemble: impl FnOnce(&mut Self)) {
        if self.code.instructions.len() <= limits::INSTRUCTIONS && self.body.deeper(span, |_| ()).is_some() {
            let outer = self.body.variables.len();
            self.body.depth += 1;
            assemble(self);
            self.body.depth -= 1;
            self.body.variables.truncate(outer);
        }
    }

    fn takes_time(&self, expr: &Expr) -> bool {
        let lasting = |name: &str| match self.body.routines.get(name) {
            Some(signature) => signature.function.is_none(),
            None => {
                matches!(name, "done" | "fail")
                    || self.body.vocabulary.verbs.iter().any(|verb| verb.name == name)
            }
        };
        matches!(&expr.kind, ExprKind::Call(call) if lasting(&call.name.text))
            || expr.children().into_iter().any(|child| self.takes_time(child))
    }

    fn block(&mut self, block: &Block, exits: Exits) {
        self.nested(block.span, |this| {
            block.statements.iter().for_each(|statement| this.statement(statement, exits))
        });
    }

    fn statement(&mut self, statement: &Expr, exits: Exits) {
        match &statement.kind {
            kind if matches!(kind, ExprKind::Let(..) | ExprKind::LetField(..))
                || !self.takes_time(statement) =>
            {
                let (node, _) = self.body.expression(statement, Type::Unit);
                self.emit(Instruction::Run(node));
            }
            ExprKind::If(branch) => {
                self.body.reject_binding(branch);
                let (otherwise, end) = (self.label(), self.label());
                self.condition(&branch.condition, otherwise, exits);
                self.block(&branch.then, exits);
                self.emit(Instruction::Jump(end));
                self.mark(otherwise);
                if let Some(block) = &branch.otherwise {
                    self.block(block, exits);
                }
                self.mark(end);
            }
            ExprKind::For(variable, list, block) => {
                self.nested(statement.span, |this| this.repeat(variable, list, block, exits));
            }
            _ => self.condition(statement, exits.failed, exits),
        }
    }

    fn repeat(&mut self, variable: &Name, list: &Expr, block: &Block, exits: Exits) {
        let crate::tree::List::Range(first, last) = self.body.list(list).0 else {
            (self.body.error(list.span, "A loop that takes time can only count, as in `range(1, 5)`."))
                .with_help("A list of objects would be out of date after the first step.");
            return;
        };
        let (limit, counter) = (self.body.hidden(list.span), self.body.declare(variable, Type::Int));
        let (again, end) = (self.label(), self.label());
        let with_counter = |operator, other| Node::Binary(operator, Box::new([Node::Local(counter), other]));
        self.emit(Instruction::Run(Node::Let(limit, Box::new(last))));
        self.emit(Instruction::Run(Node::Let(counter, Box::new(first))));
        self.mark(again);
        self.emit(Instruction::Unless(with_counter(Operator::AtMost, Node::Local(limit)), end));
        self.block(block, exits);
        self.emit(Instruction::Run(Node::Let(
            counter,
            Box::new(with_counter(Operator::Add, Node::Constant(1))),
        )));
        self.emit(Instruction::Jump(again));
        self.mark(end);
    }

    /// Goes on if `expr` holds or succeeds, and else jumps to `otherwise`.
    fn condition(&mut self, expr: &Expr, otherwise: Label, exits: Exits) {
        let lasting = self.takes_time(expr);
        self.nested(expr.span, |this| match &expr.kind {
            ExprKind::Parenthesised(inner) if lasting => this.condition(inner, otherwise, exits),
            ExprKind::Not(inner) if lasting => {
                let failed = this.label();
                this.condition(inner, failed, exits);
                this.emit(Instruction::Jump(otherwise));
                this.mark(failed);
            }
            ExprKind::Binary(Operator::And, left, right) if lasting => {
                this.condition(left, otherwise, exits);
                this.condition(right, otherwise, exits);
            }
            ExprKind::Binary(Operator::Or, left, right) if lasting => {
                let (second, end) = (this.label(), this.label());
                this.condition(left, second, exits);
                this.emit(Instruction::Jump(end));
                this.mark(second);
                this.condition(right, otherwise, exits);
                this.mark(end);
            }
            ExprKind::Call(call) if this.step(call, otherwise, exits) => {}
            _ => {
                let node = this.body.expect(expr, Type::Bool);
                this.emit(Instruction::Unless(node, otherwise));
            }
        });
    }

    /// Tells whether the call is a verb, a behaviour or an ending.
    fn step(&mut self, call: &Call, otherwise: Label, exits: Exits) -> bool {
        let (name, place, routines) = (&call.name, self.body.place(call.name.span), self.body.routines);
        if let Some(signature) = routines.get(name.text.as_str()) {
            if signature.function.is_none() {
                self.copy(call, signature, otherwise);
            }
            return signature.function.is_none();
        }
        if let Some((verb, word)) = self.body.word(self.body.vocabulary.verbs, "verb", name) {
            let arguments = self.body.word_arguments(call, word);
            self.emit(Instruction::Step { verb, arguments, place, otherwise });
            return true;
        }
        let instruction = match name.text.as_str() {
            "done" => {
                self.body.arguments(call, &[]);
                Instruction::Jump(exits.done)
            }
            "fail" => {
                let reason = match self.body.arguments(call, &[Type::Text]).first() {
                    Some(Node::Constant(reason)) => *reason as usize,
                    _ => self.body.symbols.literal("string", "it gave up"),
                };
                Instruction::Fail { reason, place, then: exits.failed }
            }
            _ => return false,
        };
        self.body.mention_built_in(name);
        self.emit(instruction);
        true
    }

    fn copy(&mut self, call: &Call, signature: &Signature<'s>, failed: Label) {
        let name = &call.name;
        self.body.report.mention(self.body.file, name, &signature.meaning);
        if self.within.contains(&name.text) {
            (self.body.error(name.span, format!("`{}` uses itself.", name.text)))
                .with_help("Repeat with `for let $try = range(1, 10) { ... }`.");
            return;
        }
        // The parameters' places are kept free, since working out an argument may need variables too.
        let first = self.body.variables.len();
        signature.parameters.iter().for_each(|_| _ = self.body.hidden(name.span));
        for (at, argument) in self.body.arguments(call, &signature.parameters).into_iter().enumerate() {
            self.emit(Instruction::Run(Node::Let(first + at, Box::new(argument))));
        }
        self.body.variables.truncate(first);
        let caller = (self.body.file, self.body.visible_from);
        (self.body.file, self.body.visible_from) = (signature.file, first);
        for ((parameter, _), ty) in signature.routine.parameters.iter().zip(&signature.parameters) {
            self.body.declare(parameter, *ty);
        }
        let done = self.label();
        self.within.push(name.text.clone());
        self.block(&signature.routine.body, Exits { done, failed });
        self.within.pop();
        self.mark(done);
        (self.body.file, self.body.visible_from) = caller;
    }
}
