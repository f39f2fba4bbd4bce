//! Lays the values of data files over the functions that they name.

use std::collections::BTreeMap;

use super::Checker;
use super::declare::Origin;
use crate::index::{Role, SymbolKind};
use crate::ir::{Expr, Word};
use crate::syntax::ast::Operator;
use crate::syntax::data::{Fact, Value, ValueKind};
use crate::{Base, FileId, Type};

/// What a function gives for each subject; under `None` if it has no parameter.
type Table = BTreeMap<Option<Word>, Expr>;

impl<'a> Checker<'a> {
    /// A later fact replaces an earlier one, as a mode's node does a library's.
    pub(super) fn apply_facts(&mut self, facts: impl Iterator<Item = (FileId, &'a Fact)>) {
        let mut tables: BTreeMap<usize, Table> = BTreeMap::new();
        for (file, fact) in facts {
            if let Some((function, subject, value)) = self.check_fact(file, fact) {
                tables.entry(function).or_default().insert(subject, value);
            }
        }
        for (function, mut table) in tables {
            if let Some(value) = table.remove(&None) {
                let body = &mut self.program.bodies[function];
                body.depth += self.program.functions[function].result.depth() + 4;
                body.expr = value;
            } else {
                let by_subject = table.into_iter().filter_map(|(subject, value)| Some((subject?, value)));
                self.overlay(function, by_subject.collect());
            }
        }
    }

    /// Makes the function give these in place of its body, by its first argument.
    pub(super) fn overlay(&mut self, function: usize, table: BTreeMap<Word, Expr>) {
        let depth = table.len().ilog2() + self.program.functions[function].result.depth() + 4;
        let body = &mut self.program.bodies[function];
        body.depth += depth;
        let own = std::mem::replace(&mut body.expr, Expr::Const(0));
        let (subjects, values): (Vec<Word>, Vec<Expr>) = table.into_iter().unzip();
        let is_given = search(&subjects, &mut |at| is(Operator::Equal, subjects[at]));
        let given = search(&subjects, &mut |at| values[at].clone());
        body.expr = Expr::If(Box::new([is_given, given, own]));
    }

    fn check_fact(&mut self, file: FileId, fact: &'a Fact) -> Option<(usize, Option<Word>, Expr)> {
        let Some(decl) = self.find(SymbolKind::Function, &fact.function.text) else {
            self.report_unknown(file, SymbolKind::Function, &fact.function);
            return None;
        };
        let origin = Origin { file, within: decl };
        self.note_use(origin, &fact.function, decl, Role::Read);
        let number = self.decls[decl].number? as usize;
        let function = &self.program.functions[number];
        let (wanted, result) = (fact.subject.as_ref().map(|(kind, _)| Type::node(*kind)), function.result);
        if function.parameters != wanted.as_slice() || result == Type::VOID {
            let takes = wanted.map_or("no parameter".to_owned(), |ty| format!("one `{ty}`"));
            let message = format!("`{}` must take {takes} and give a value to stand here.", function.name);
            self.report.error(file, fact.function.span, message);
            return None;
        }
        let subject = match &fact.subject {
            Some((kind, name)) => Some(self.resolve(origin, *kind, name, Role::Read)?.1.into()),
            None => None,
        };
        Some((number, subject, self.literal(origin, &fact.value, result)?))
    }

    fn literal(&mut self, origin: Origin, value: &'a Value, ty: Type) -> Option<Expr> {
        Some(match (&value.kind, ty.base) {
            (ValueKind::Error, _) | (_, Base::Unknown) => return None,
            (ValueKind::Nothing, _) if ty.is_maybe() => Expr::List(Box::default()),
            (ValueKind::List(values), _) if ty.is_list() => {
                let elements = values.iter().filter_map(|value| self.literal(origin, value, ty.inner()));
                Expr::List(elements.collect())
            }
            _ if !ty.is_single() => Expr::List(Box::new([self.literal(origin, value, ty.inner())?])),
            (ValueKind::Bool(value), Base::Bool) => Expr::Const(Word::from(*value)),
            (ValueKind::Int(value), Base::Int) => Expr::Const(*value),
            (ValueKind::Text(text), Base::String) => Expr::Const(self.intern(&text.text)),
            (ValueKind::Text(name), Base::Node(kind)) => {
                Expr::Const(self.resolve(origin, kind, name, Role::Read)?.1.into())
            }
            _ => {
                self.report.error(origin.file, value.span, format!("Expected {}.", ty.describe()));
                return None;
            }
        })
    }
}

/// Compares the function's parameter with a node.
fn is(operator: Operator, subject: Word) -> Expr {
    Expr::Compare(operator, Box::new([Expr::Local(0), Expr::Const(subject)]))
}

/// A binary search among ascending subjects, so that a table of any size nests shallowly.
fn search(subjects: &[Word], found: &mut dyn FnMut(usize) -> Expr) -> Expr {
    fn within(subjects: &[Word], first: usize, end: usize, found: &mut dyn FnMut(usize) -> Expr) -> Expr {
        let middle = first.midpoint(end);
        if middle == first {
            return found(first);
        }
        let (below, rest) = (within(subjects, first, middle, found), within(subjects, middle, end, found));
        Expr::If(Box::new([is(Operator::Less, subjects[middle]), below, rest]))
    }
    within(subjects, 0, subjects.len(), found)
}
