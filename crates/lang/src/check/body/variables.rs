//! Scopes, `let`, and the reading of variables.

use super::{BodyChecker, Typed, Want};
use crate::index::Variable;
use crate::ir::{Expr, Slot};
use crate::reference::Power;
use crate::syntax::ast::{self, Name};
use crate::{Base, NodeKind, Span, Type};

pub(super) struct Local<'a> {
    name: &'a str,
    ty: Type,
    slot: Slot,
    kind: LocalKind,
    /// Its position in the index.
    entry: usize,
    read: bool,
    /// Declared by a base's part of a joined body.
    inherited: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum LocalKind {
    Game,
    /// A hook's variable, a parameter, or one that a loop or an `if let` binds.
    Fixed,
    Let,
}

const GAME: Type = Type::instance(NodeKind::Mode);

impl<'a> BodyChecker<'a, '_> {
    /// Begins the next of the blocks that make up the body. It sees what the earlier ones declared.
    pub(super) fn enter_joined(&mut self, scope: Span) {
        self.block_end = scope.end;
        self.locals.retain(|local| local.kind == LocalKind::Let);
        self.locals.iter_mut().for_each(|local| local.inherited = true);
        if !matches!(self.job.caller, super::Caller::Limited(Power::Lobby, _)) {
            self.push_local("$game", GAME, 0, LocalKind::Game, None, scope);
        }
        for (slot, parameter) in self.job.parameters.iter().enumerate() {
            if let Some(span) = parameter.declared.filter(|_| self.local(parameter.name).is_some()) {
                self.error(span, format!("The name `{}` is taken.", parameter.name));
            }
            if parameter.withheld.is_none() {
                self.push_local(
                    parameter.name,
                    parameter.ty,
                    slot as Slot,
                    LocalKind::Fixed,
                    parameter.declared,
                    scope,
                );
            }
        }
    }

    fn push_local(
        &mut self,
        name: &'a str,
        ty: Type,
        slot: Slot,
        kind: LocalKind,
        declared: Option<Span>,
        scope: Span,
    ) {
        let fields_of = match ty.base {
            Base::Instance(kind, Some(number)) if ty.is_single() => Some(self.checker.numbered(kind, number)),
            _ => None,
        };
        let variables = &mut self.checker.index.variables;
        let (entry, file) = (variables.len(), self.file);
        variables.push(Variable {
            name: name.to_owned(),
            ty: ty.to_string(),
            fields_of,
            file,
            declared,
            scope,
            uses: Vec::new(),
        });
        self.locals.push(Local { name, ty, slot, kind, entry, read: false, inherited: false });
    }

    pub(super) fn allocate(&mut self, slots: Slot) -> Slot {
        self.next_slot += slots;
        self.frame = self.frame.max(self.next_slot);
        self.next_slot - slots
    }

    /// Runs `check` in a scope of its own, which ends with `span`.
    pub(super) fn scoped<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.locals.len(), self.next_slot, std::mem::replace(&mut self.block_end, span.end));
        let result = check(self);
        self.leave_scope(outer.0);
        (_, self.next_slot, self.block_end) = outer;
        result
    }

    pub(super) fn leave_scope(&mut self, outer: usize) {
        for local in self.locals.split_off(outer) {
            let variable = &self.checker.index.variables[local.entry];
            let unused = local.kind == LocalKind::Let && !local.read && !local.name.starts_with("$_");
            if let Some(span) = variable.declared.filter(|_| unused && !local.ty.is_unknown()) {
                self.checker.report.warning(variable.file, span, format!("`{}` is never read.", local.name));
            }
        }
    }

    /// Binds the variable of a loop, a filter or an `if let` in the current scope.
    pub(super) fn bind(&mut self, name: &'a Name, ty: Type) -> Slot {
        let slot = self.allocate(1);
        if name.text != "$_" {
            let scope = Span { start: name.span.end, end: self.block_end };
            self.push_local(&name.text, ty, slot, LocalKind::Fixed, Some(name.span), scope);
        }
        slot
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local.name == name)
    }

    pub(super) fn has_variable(&self, name: &str) -> bool {
        self.local(name).is_some()
    }

    fn note_variable(&mut self, local: usize, name: &Name) {
        let variable = &mut self.checker.index.variables[self.locals[local].entry];
        if variable.file == self.file {
            variable.uses.push(name.span);
        }
    }

    #[inline(never)]
    pub(super) fn variable(&mut self, name: &Name) -> Typed {
        let Some(found) = self.local(&name.text) else { return self.unknown_variable(name) };
        self.note_variable(found, name);
        let local = &mut self.locals[found];
        local.read = true;
        let (ty, slot) = (local.ty, local.slot);
        let expr = match local.kind {
            LocalKind::Game => {
                self.require(Power::Look, name.span, "$game");
                Expr::Game
            }
            LocalKind::Fixed | LocalKind::Let => Expr::Local(slot),
        };
        Typed::new(expr, ty)
    }

    fn unknown_variable(&mut self, name: &Name) -> Typed {
        if name.text == "$game" {
            self.require(Power::Look, name.span, "$game");
            return Typed::unknown();
        }
        let withheld = self.job.parameters.iter().find(|p| p.name == name.text).and_then(|p| p.withheld);
        let mut known: Vec<&str> = self.locals.iter().rev().take(100).rev().map(|local| local.name).collect();
        known.dedup();
        let diagnostic = self.error(name.span, format!("There is no variable `{}` here.", name.text));
        match withheld {
            Some(reason) => diagnostic.with_help(reason),
            None if known.is_empty() => diagnostic,
            None => diagnostic
                .with_help(format!("Here you can use {}.", known.join(", ")))
                .suggest(&name.text, known),
        };
        Typed::unknown()
    }

    #[inline(never)]
    pub(super) fn let_statement(&mut self, name: &'a Name, value: &'a ast::Expr) -> Typed {
        let checked = self.expr(value, Want::Any);
        let checked = self.read_counter(checked, value.span);
        if name.text == "$_" {
            return Typed::void(checked.expr);
        }
        let existing = self
            .local(&name.text)
            .filter(|&found| !self.locals[found].inherited || self.locals[found].ty == checked.ty);
        match existing {
            Some(found) => self.assign(found, name, checked, value.span),
            None => self.declare(name, checked, value.span),
        }
    }

    fn declare(&mut self, name: &'a Name, value: Typed, value_span: Span) -> Typed {
        let hint =
            self.hints.get(&(self.file, name.span)).map(|hint| value.ty.common(*hint).unwrap_or(value.ty));
        let ty = hint.unwrap_or(value.ty);
        let slot = self.allocate(1);
        self.push_local(
            &name.text,
            ty,
            slot,
            LocalKind::Let,
            Some(name.span),
            Span { start: value_span.end, end: self.block_end },
        );
        Typed::void(Expr::Let(slot, Box::new(value.expr)))
    }

    fn assign(&mut self, found: usize, name: &Name, value: Typed, value_span: Span) -> Typed {
        self.note_variable(found, name);
        let Local { ty, slot, kind, entry, .. } = self.locals[found];
        if matches!(kind, LocalKind::Game | LocalKind::Fixed) {
            self.error(
                name.span,
                format!("`{}` cannot be assigned, because `let` did not declare it.", name.text),
            )
            .with_help("Choose another name for your variable.");
            return Typed::void(value.expr);
        }
        // `{}` has yet to show what it holds, and a label or voting of one type may be followed by another.
        let open = matches!(ty.base, Base::Never | Base::Instance(_, Some(_)));
        let wider = self
            .join(ty, value.ty)
            .filter(|wider| open && ty.fits(*wider) && !wider.is_unknown())
            .unwrap_or(ty);
        if wider != ty {
            let variable = &self.checker.index.variables[entry];
            self.hints.insert((variable.file, variable.declared.unwrap_or_default()), wider);
            self.locals[found].ty = wider;
            self.stale = true;
        }
        if !self.converts(value.ty, wider) {
            let message = format!(
                "`{}` holds {}, so it cannot be given {}.",
                name.text,
                ty.describe(),
                value.ty.describe()
            );
            self.error(value_span, message).with_help(
                "`let` assigns to a variable that is already declared. Choose another name for a new one.",
            );
            return Typed::void(value.expr);
        }
        Typed::void(Expr::Assign(slot, Box::new(self.convert(value, wider, value_span))))
    }
}
