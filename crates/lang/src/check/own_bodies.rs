//! A character's or a card's own body for a function of the rules that takes it first.

use std::collections::BTreeMap;

use super::body::{Job, Parameter, Want};
use super::declare::Origin;
use super::effects::Caller;
use super::members::members;
use super::nodes::joined;
use super::{Checker, DeclId};
use crate::index::{Role, SymbolKind};
use crate::ir::{Expr, Slot, Word};
use crate::syntax::ast::{self, Function, ItemKind, Member};
use crate::{NodeKind, Type};

impl<'a> Checker<'a> {
    /// The function of this name, if a node of this kind may give it a body. A hook's name goes first.
    pub(super) fn open_function(&self, kind: NodeKind, name: &str) -> Option<(DeclId, &'a Function)> {
        let decl = self.find(SymbolKind::Function, name)?;
        let ItemKind::Function(function) = &self.decls[decl].item.kind else { return None };
        // The text decides, as members are validated before any type is resolved.
        let span = function.parameters.first()?.ty.span;
        let written = self.files[self.decls[decl].file].text[span.range()].split_whitespace();
        let takes_it = match kind {
            NodeKind::Character => written.eq(["character", "type"]),
            NodeKind::Card => written.eq(["card"]),
            _ => false,
        };
        (takes_it && kind.hooks().all(|hook| hook.name != name)).then_some((decl, function))
    }

    pub(super) fn apply_own_bodies(&mut self) {
        let mut tables: BTreeMap<usize, BTreeMap<Word, Expr>> = BTreeMap::new();
        for decl in 0..self.decls.len() {
            let entry = &self.decls[decl];
            let SymbolKind::Node(kind) = entry.kind else { continue };
            // An abstract node is checked as a part of its heirs, if it has any.
            if entry.number.is_none() && entry.is_base {
                continue;
            }
            let subject = entry.number;
            let mut seen = Vec::new();
            for (file, member) in members(&entry.layers) {
                let Member::Hook(routine) = member else { continue };
                let Some((function, written)) = self.open_function(kind, &routine.name.text) else {
                    continue;
                };
                self.note_use(Origin { file, within: decl }, &routine.name, function, Role::Read);
                let Some(number) = self.decls[function].number.filter(|_| !seen.contains(&function)) else {
                    continue;
                };
                seen.push(function);
                let call = self.check_own_body(decl, number, written);
                if let Some(subject) = subject {
                    tables.entry(number as usize).or_default().insert(subject.into(), call);
                }
            }
        }
        for (function, table) in tables {
            self.overlay(function, table);
        }
    }

    /// Gives the call of the body with the function's own arguments.
    fn check_own_body(&mut self, node: DeclId, function: u32, written: &'a Function) -> Expr {
        let signature = &self.program.functions[function as usize];
        let parameter = |(written, &ty): (&'a ast::Parameter, &Type)| Parameter {
            name: &written.name.text,
            ty,
            declared: None,
            withheld: None,
        };
        let job = Job {
            owner: node,
            title: format!("{}, func {}", self.title(node), signature.name),
            caller: Caller::Function(function),
            parameters: written.parameters.iter().zip(&signature.parameters).map(parameter).collect(),
            want: Want::result(signature.result),
            code: joined(&self.hook_routines(node, &signature.name)),
        };
        let body = self.check_body(&job).0;
        let arguments = (0..written.parameters.len()).map(|slot| Expr::Local(slot as Slot));
        Expr::Call(body, self.program.bodies[body as usize].site, arguments.collect())
    }
}
