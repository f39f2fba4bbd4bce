//! `spawn`, and the `with` clauses of statements.

use super::{BodyChecker, Typed, Want};
use crate::check::members::either;
use crate::index::Role;
use crate::ir::{Expr, SpawnClause, SpawnVoting};
use crate::reference::{CLAUSES, Power};
use crate::syntax::ast::{self, Invocation};
use crate::{NodeKind, Span, Targeting, Type};

pub(super) struct CheckedClause<'a> {
    pub name: &'static str,
    pub span: Span,
    pub value: &'a ast::Expr,
    /// The upper bound of `picks`.
    pub second: Option<&'a ast::Expr>,
}

impl<'a> BodyChecker<'a, '_> {
    /// The clauses that `statement` knows, each once and with the right number of arguments.
    pub(super) fn clauses(&mut self, statement: &str, invocation: &'a Invocation) -> Vec<CheckedClause<'a>> {
        let known =
            || CLAUSES.iter().filter(|clause| clause.statement == statement).map(|clause| clause.name);
        let mut checked: Vec<CheckedClause> = Vec::new();
        for ast::Clause { name: written, arguments } in &invocation.clauses {
            let spelt = if written.text == "eligable" { "eligible" } else { &written.text };
            let span = written.span;
            match (known().find(|name| *name == spelt), &self.positional(arguments)[..]) {
                (None, _) => {
                    let diagnostic =
                        self.error(span, format!("`{statement}` has no clause called `{spelt}`."));
                    if known().next().is_some() {
                        diagnostic
                            .with_help(format!("It takes {}.", either(known())))
                            .suggest(spelt, known());
                    }
                }
                (Some(name), _) if checked.iter().any(|clause| clause.name == name) => {
                    self.error(span, format!("`with {name}` stands twice."));
                }
                (Some(name), &[value]) => checked.push(CheckedClause { name, span, value, second: None }),
                (Some(name @ "picks"), &[value, most]) => {
                    checked.push(CheckedClause { name, span, value, second: Some(most) })
                }
                (Some(name), _) => {
                    self.error(span, format!("`with {name}` takes one value."))
                        .with_help("Several stand in braces: `{ a, b }`.");
                }
            }
        }
        checked
    }

    #[inline(never)]
    pub(super) fn spawn_voting(&mut self, invocation: &'a Invocation, span: Span) -> Typed {
        self.require(Power::Change, span, "spawn");
        let node = self.checker.resolve(self.origin(), NodeKind::Voting, &invocation.name, Role::Spawn);
        let traits = node.map(|(decl, _)| &self.checker.decls[decl].traits);
        let choice = traits.map_or(Type::UNKNOWN, |traits| traits.choice.unwrap_or(Type::CHOICE));
        let shared = traits.is_some_and(|traits| traits.targeting == Targeting::All);
        let fields =
            node.map(|(decl, _)| self.field_values(decl, &invocation.arguments, invocation.name.span));
        let mut clauses = Vec::new();
        for clause in self.clauses("spawn voting", invocation) {
            let (kind, ty) = match clause.name {
                "choices" => (SpawnClause::Choices, choice.list()),
                "targets" => (SpawnClause::Targets, Type::SEATS),
                "eligible" => (SpawnClause::Eligible, Type::SEATS),
                _ => (SpawnClause::Viewers, Type::SEATS),
            };
            if shared && kind == SpawnClause::Targets {
                let message = format!(
                    "The voting `{}` is `target all`, so its targets are ignored.",
                    invocation.name.text
                );
                self.checker.report.warning(self.file, clause.span, message);
            }
            clauses.push((kind, self.typed(clause.value, ty)));
        }
        let (voting, fields) = (node.map_or(0, |node| node.1), fields.unwrap_or_default());
        Typed::void(Expr::SpawnVoting(Box::new(SpawnVoting {
            voting,
            fields,
            clauses: clauses.into(),
            site: self.site(span),
        })))
    }

    #[inline(never)]
    pub(super) fn spawn_sequence(&mut self, invocation: &'a Invocation, span: Span) -> Typed {
        self.require(Power::Change, span, "spawn");
        self.clauses("spawn sequence", invocation);
        let name = &invocation.name;
        let node = self.checker.resolve(self.origin(), NodeKind::Sequence, name, Role::Spawn);
        let [target] = self.positional(&invocation.arguments)[..] else {
            return self.fail(
                name.span,
                format!("A sequence is about one character: `spawn sequence {}($c);`.", name.text),
            );
        };
        let target = self.expr(target, Want::Type(Type::SEAT)).expr;
        Typed::void(Expr::SpawnSequence(node.map_or(0, |node| node.1), self.site(span), Box::new(target)))
    }

    #[inline(never)]
    pub(super) fn spawn_event(&mut self, span: Span) -> Typed {
        self.require(Power::Change, span, "spawn");
        Typed::void(Expr::SpawnEvent(self.site(span), self.stream()))
    }
}
