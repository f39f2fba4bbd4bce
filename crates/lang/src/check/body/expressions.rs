//! The dispatch over expressions, with literals, globals and names.

use super::{BodyChecker, Typed, Want};
use crate::check::DeclId;
use crate::check::members::either;
use crate::index::{Role, SymbolKind};
use crate::ir::{Expr, FIRST_OPTION, Word};
use crate::reference::{GLOBALS, Global, Power};
use crate::syntax::ast::{self, ExprKind, Name};
use crate::{NodeKind, Span, Targeting, Type, limits};

impl<'a> BodyChecker<'a, '_> {
    pub(super) fn deeper<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let result = check(self);
        self.depth -= 1;
        result
    }

    pub(super) fn typed(&mut self, expr: &'a ast::Expr, ty: Type) -> Expr {
        self.expr(expr, Want::Type(ty)).expr
    }

    pub(super) fn expr(&mut self, expr: &'a ast::Expr, want: Want) -> Typed {
        self.checker.expressions += 1;
        if self.checker.expressions > limits::EXPRESSIONS {
            let message = format!(
                "With what its nodes inherit, the mode has more than {} expressions.",
                limits::EXPRESSIONS
            );
            return if self.checker.report.has_errors() {
                Typed::unknown()
            } else {
                self.fail(expr.span, message)
            };
        }
        let value = self.deeper(|body| body.dispatch(expr, want));
        self.deliver(value, expr.span, want)
    }

    #[inline(never)]
    fn deliver(&mut self, value: Typed, span: Span, want: Want) -> Typed {
        let value = self.bounded(value, span);
        match want {
            Want::Any if value.ty == Type::VOID => {
                self.fail(span, "A value is needed here, but this gives none.")
            }
            Want::Type(ty) if value.ty == Type::VOID => {
                self.fail(span, format!("Expected {}, but this gives no value.", ty.describe()))
            }
            Want::Type(ty) => Typed::new(self.coerce(value, ty, span), ty),
            _ => value,
        }
    }

    fn dispatch(&mut self, expr: &'a ast::Expr, want: Want) -> Typed {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Error => Typed::unknown(),
            ExprKind::Bool(value) => Typed::new(Expr::Const(Word::from(*value)), Type::BOOL),
            ExprKind::Int(value) => Typed::new(Expr::Const(*value), Type::INT),
            ExprKind::String(text) => Typed::new(Expr::Const(self.checker.intern(text)), Type::STRING),
            ExprKind::Variable(name) => self.variable(name),
            ExprKind::Global(name) => self.global(name),
            ExprKind::Reference(kind, name) => self.reference(*kind, name),
            ExprKind::Collection(elements) => self.collection_literal(elements, want),
            ExprKind::Parenthesised(inner) => self.expr(inner, want),
            ExprKind::Field(owner, name) => self.field(owner, name),
            ExprKind::Call(call) => self.call(call, span),
            ExprKind::Not(inner) => {
                Typed::new(Expr::Not(Box::new(self.typed(inner, Type::BOOL))), Type::BOOL)
            }
            ExprKind::Negate(inner) => self.negate(inner, span),
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right),
            ExprKind::If(branch) => self.if_expression(branch, span, want),
            ExprKind::For(name, source, block) => self.for_expression(name, source, block, want),
            ExprKind::Ask(ask) => self.ask(ask, span),
            ExprKind::Let(name, value) => self.let_statement(name, value),
            ExprKind::LetField(owner, name, value) => self.let_field(owner, name, value, span),
            ExprKind::SpawnVoting(invocation) => self.spawn_voting(invocation, span),
            ExprKind::SpawnSequence(invocation) => self.spawn_sequence(invocation, span),
            ExprKind::SpawnEvent => self.spawn_event(span),
            ExprKind::Notify(notify) => self.notify(notify, span),
        }
    }

    #[inline(never)]
    fn collection_literal(&mut self, elements: &'a [ast::Expr], want: Want) -> Typed {
        if let Want::Type(ty) = want
            && ty.is_list()
        {
            return Typed::new(
                Expr::List(elements.iter().map(|element| self.typed(element, ty.inner())).collect()),
                ty,
            );
        }
        let (mut ty, mut values) = (Type::NEVER, Vec::new());
        for element in elements {
            let value = self.expr(element, Want::Any);
            ty = self.join(ty, value.ty).unwrap_or_else(|| {
                let message = format!(
                    "This is {}, but the element before it is {}.",
                    value.ty.describe(),
                    ty.describe()
                );
                self.fail(element.span, message).ty
            });
            values.push((value, element.span));
        }
        // Counters would otherwise be listed themselves, where their numbers are meant.
        let ty = if ty == Type::COUNTER { Type::INT } else { ty };
        Typed::new(
            Expr::List(values.into_iter().map(|(value, span)| self.coerce(value, ty, span)).collect()),
            ty.list(),
        )
    }

    #[inline(never)]
    fn global(&mut self, name: &Name) -> Typed {
        let Some(global) = GLOBALS.iter().find(|global| global.name == name.text) else {
            let names = || GLOBALS.iter().map(|global| global.name);
            self.error(name.span, format!("There is no global called `{}`.", name.text))
                .with_help(format!("It can be {}.", either(names())))
                .suggest(&name.text, names());
            return Typed::unknown();
        };
        if global.id != Global::CharacterTypes {
            self.require(Power::Look, name.span, global.name);
        }
        Typed::new(Expr::Global(global.id), global.ty)
    }

    /// What a bare name stands for. A value such as a counter goes before a type of the same name.
    pub(super) fn bare(&mut self, name: &Name) -> Option<DeclId> {
        let decls = &self.checker.decls;
        let mut found: Vec<DeclId> = self.checker.named(&name.text).to_vec();
        found.retain(|&decl| decls[decl].kind != SymbolKind::Function);
        let is_value = |decl: &DeclId| {
            use NodeKind::{Counter, Pile, Track};
            matches!(
                decls[*decl].kind,
                SymbolKind::Const | SymbolKind::Setting | SymbolKind::Node(Pile | Track | Counter)
            )
        };
        let is_concrete = |decl: &DeclId| decls[*decl].number.is_some();
        for preferred in [&is_concrete as &dyn Fn(&DeclId) -> bool, &is_value] {
            if found.iter().any(preferred) {
                found.retain(preferred);
            }
        }
        match found[..] {
            [decl] => return Some(decl),
            [] => self.unknown_name(name),
            _ => {
                let titles: Vec<String> = found.iter().map(|&decl| self.checker.title(decl)).collect();
                self.error(name.span, format!("Several things are called `{}`.", name.text))
                    .with_help(format!("Say which: {}.", either(titles.iter().map(String::as_str))));
            }
        }
        None
    }

    fn unknown_name(&mut self, name: &Name) {
        let candidates = self.checker.names_where(|kind| kind != SymbolKind::Function);
        let as_variable = format!("${}", name.text);
        let is_variable = self.has_variable(&as_variable);
        let diagnostic = self.error(name.span, format!("Nothing is called `{}`.", name.text));
        diagnostic.suggest(&name.text, candidates);
        if is_variable {
            diagnostic.with_help(format!("Did you mean `{as_variable}`?")).with_fix(
                "Add `$`",
                name.span,
                as_variable,
            );
        }
    }

    /// The node that `expr` names outright, as `add` and `history` need it.
    pub(super) fn named_node(
        &mut self,
        expr: &ast::Expr,
        wanted: NodeKind,
        role: Role,
    ) -> Option<(DeclId, u32)> {
        match &expr.kind {
            ExprKind::Reference(Some(kind), name) if *kind == wanted => {
                return self.checker.resolve(self.origin(), wanted, name, role);
            }
            ExprKind::Reference(None, name) => {
                let decl = self.bare(name)?;
                if self.checker.decls[decl].kind == SymbolKind::Node(wanted) {
                    return self.checker.resolve(self.origin(), wanted, name, role);
                }
            }
            _ => {}
        }
        self.error(expr.span, format!("Name a {wanted} here, as in `{wanted} Name`."));
        None
    }

    #[inline(never)]
    fn reference(&mut self, kind: Option<NodeKind>, name: &Name) -> Typed {
        let kind = match kind {
            Some(kind) => kind,
            None => {
                let Some(decl) = self.bare(name) else { return Typed::unknown() };
                let SymbolKind::Node(kind) = self.checker.decls[decl].kind else {
                    return self.named_value(decl, name);
                };
                kind
            }
        };
        let Some((decl, number)) = self.checker.resolve(self.origin(), kind, name, Role::Read) else {
            return Typed::unknown();
        };
        let (word, ty) = match kind {
            NodeKind::Pile | NodeKind::Track | NodeKind::Counter
                if self.checker.decls[decl].traits.targeting != Targeting::All =>
            {
                return self.fail(
                    name.span,
                    format!("Each seat has its own `{0}`. Say whose: `{0}($c)`.", name.text),
                );
            }
            NodeKind::Option => (FIRST_OPTION + Word::from(number), Type::CHOICE),
            NodeKind::Pile => (number.into(), Type::PILE),
            NodeKind::Track | NodeKind::Counter => (number.into(), Type::COUNTER),
            _ => (number.into(), Type::node(kind)),
        };
        Typed::new(Expr::Const(word), ty)
    }

    fn named_value(&mut self, decl: DeclId, name: &Name) -> Typed {
        self.checker.note_use(self.origin(), name, decl, Role::Read);
        let entry = &self.checker.decls[decl];
        match (entry.kind, entry.number, &entry.value) {
            (SymbolKind::Setting, Some(number), _) => {
                Typed::new(Expr::Setting(number), self.checker.program.settings[number as usize].ty)
            }
            (_, _, Some(value)) => value.clone(),
            _ => self.fail(name.span, format!("The constant `{}` depends on itself.", name.text)),
        }
    }
}
