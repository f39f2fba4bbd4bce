//! Checks one hook, step, function or constant, and turns it into an [`Expr`].

mod builtins;
mod calls;
mod coerce;
mod control;
mod expressions;
mod labels;
mod messages;
mod operators;
mod spawn;
mod variables;

use std::collections::HashMap;

use super::declare::Origin;
use super::effects::{Caller, overreach};
use super::{Checker, DeclId};
use crate::ir::{Body, BodyId, Expr, Site, Slot, Stream};
use crate::reference::Power;
use crate::syntax::ast;
use crate::{Diagnostic, FileId, Span, Type};
use variables::Local;

pub(super) struct Job<'a> {
    pub owner: DeclId,
    /// For instance `voting Hunt, func choice`.
    pub title: String,
    pub caller: Caller,
    pub parameters: Vec<Parameter<'a>>,
    pub want: Want,
    pub code: Code<'a>,
}

pub(super) enum Code<'a> {
    /// In the order they run.
    Blocks(Vec<(FileId, &'a ast::Block)>),
    Expr(FileId, &'a ast::Expr),
}

pub(super) struct Parameter<'a> {
    pub name: &'a str,
    pub ty: Type,
    pub declared: Option<Span>,
    /// Why it cannot be used here. It still takes its slot.
    pub withheld: Option<&'static str>,
}

impl<'a> Parameter<'a> {
    pub fn declared(name: &'a ast::Name, ty: Type) -> Self {
        Self { name: &name.text, ty, declared: Some(name.span), withheld: None }
    }
}

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Want {
    Discard,
    Any,
    Type(Type),
}

impl Want {
    pub fn result(ty: Type) -> Self {
        if ty == Type::VOID { Self::Discard } else { Self::Type(ty) }
    }
}

#[derive(Clone)]
pub(super) struct Typed {
    pub expr: Expr,
    pub ty: Type,
}

impl Typed {
    fn new(expr: Expr, ty: Type) -> Self {
        Self { expr, ty }
    }

    fn void(expr: Expr) -> Self {
        Self::new(expr, Type::VOID)
    }

    /// Stands for what was reported as wrong.
    fn unknown() -> Self {
        Self::new(Expr::Const(0), Type::UNKNOWN)
    }

    /// Was reported already, or is an element of `{}` and so never there.
    fn is_vague(&self) -> bool {
        self.ty.is_unknown() || self.ty == Type::NEVER
    }
}

/// The types that later assignments give to variables, by where they are declared.
type Hints = HashMap<(FileId, Span), Type>;

struct BodyChecker<'a, 'c> {
    checker: &'c mut Checker<'a>,
    job: &'c Job<'a>,
    file: FileId,
    place: u32,
    locals: Vec<Local<'a>>,
    next_slot: Slot,
    frame: Slot,
    depth: u32,
    deepest: u32,
    /// The end of the innermost block.
    block_end: u32,
    draws: u64,
    hints: &'c mut Hints,
    /// A hint was added, so what was checked before it may be wrong.
    stale: bool,
}

impl<'a> Checker<'a> {
    pub(super) fn check_body(&mut self, job: &Job<'a>) -> (BodyId, Type) {
        // Each pass widens a variable, and a type can be widened only a few times.
        const PASSES: usize = 40;
        let place = self.place(job.title.clone());
        let (file, span) = match &job.code {
            Code::Blocks(blocks) => {
                blocks.last().map_or((0, Span::default()), |&(file, block)| (file, block.span))
            }
            Code::Expr(file, expr) => (*file, expr.span),
        };
        let site = self.site(place, file, span);
        let mut hints = Hints::new();
        let mut pass = 0;
        loop {
            let mark = Mark::of(self);
            let mut body = BodyChecker::new(self, job, file, place, &mut hints);
            let Typed { expr, ty } = body.run();
            let (frame, depth, stale) = (body.frame, body.deepest, body.stale);
            pass += 1;
            if stale && pass < PASSES {
                mark.rewind(self);
                continue;
            }
            if stale {
                self.report.error(
                    file,
                    span,
                    "The types of the variables here depend on each other too much.",
                );
            }
            self.program.bodies.push(Body { expr, frame, depth, site });
            return (self.program.bodies.len() as BodyId - 1, ty);
        }
    }
}

/// How far the checker's lists reach, so that a pass can be taken back.
struct Mark([usize; 7]);

impl Mark {
    fn of(checker: &Checker) -> Self {
        let Checker { report, program, index, effects, .. } = checker;
        let (sites, streams) = (program.sites.len(), program.streams.len());
        Self([
            report.mark(),
            sites,
            streams,
            index.uses.len(),
            index.variables.len(),
            index.messages.len(),
            effects.calls.len(),
        ])
    }

    fn rewind(self, checker: &mut Checker) {
        let [report, sites, streams, uses, variables, messages, calls] = self.0;
        checker.report.rewind(report);
        checker.program.sites.truncate(sites);
        checker.program.streams.truncate(streams);
        checker.index.uses.truncate(uses);
        checker.index.variables.truncate(variables);
        checker.index.messages.truncate(messages);
        checker.effects.calls.truncate(calls);
    }
}

impl<'a, 'c> BodyChecker<'a, 'c> {
    fn new(
        checker: &'c mut Checker<'a>,
        job: &'c Job<'a>,
        file: FileId,
        place: u32,
        hints: &'c mut Hints,
    ) -> Self {
        let slots = job.parameters.len() as Slot;
        Self {
            checker,
            job,
            file,
            place,
            locals: Vec::new(),
            next_slot: slots,
            frame: slots,
            depth: 0,
            deepest: 0,
            block_end: 0,
            draws: 0,
            hints,
            stale: false,
        }
    }

    fn run(&mut self) -> Typed {
        let blocks = match &self.job.code {
            Code::Expr(_, expr) => return self.expr(expr, self.job.want),
            Code::Blocks(blocks) => blocks,
        };
        let valued =
            blocks.iter().rposition(|(_, block)| !block.statements.is_empty()).unwrap_or(blocks.len() - 1);
        let mut parts = Vec::new();
        let mut ty = Type::VOID;
        for (position, &(file, block)) in blocks.iter().enumerate() {
            self.file = file;
            self.enter_joined(block.span);
            let part = self.statements(block, if position == valued { self.job.want } else { Want::Discard });
            if position <= valued {
                ty = part.ty;
                parts.push(part.expr);
            }
        }
        self.leave_scope(0);
        Typed::new(control::sequence(parts), ty)
    }

    fn origin(&self) -> Origin {
        Origin { file: self.file, within: self.job.owner }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.checker.report.error(self.file, span, message)
    }

    fn fail(&mut self, span: Span, message: impl Into<String>) -> Typed {
        self.error(span, message);
        Typed::unknown()
    }

    fn site(&mut self, span: Span) -> Site {
        self.checker.site(self.place, self.file, span)
    }

    fn stream(&mut self) -> Stream {
        // FNV-1a, which is the same everywhere and for ever, as stored sessions need.
        let bytes = self.job.title.bytes().chain(self.draws.to_le_bytes());
        let key = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        self.draws += 1;
        self.checker.program.streams.push(key);
        self.checker.program.streams.len() as Stream - 1
    }

    /// Notes that `deed` needs this power, and reports it if the body lacks it.
    fn require(&mut self, needed: Power, span: Span, deed: &str) {
        match self.job.caller {
            Caller::Function(function) => {
                let needs = &mut self.checker.effects.needs[function as usize];
                *needs = needed.max(*needs);
            }
            Caller::Limited(allowed, name) if allowed < needed => {
                self.error(span, overreach(&format!("`{deed}`"), needed, allowed, name));
            }
            Caller::Limited(..) => {}
        }
    }
}
