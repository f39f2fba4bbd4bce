//! Functions, constants and settings.

use super::body::{Code, Job, Parameter, Typed, Want};
use super::declare::Origin;
use super::effects::Caller;
use super::{Checker, DeclId};
use crate::index::SymbolKind;
use crate::ir::{Body, BodyId, Expr, Word};
use crate::reference::Power;
use crate::syntax::ast::{self, ExprKind, ItemKind};
use crate::{FunctionDef, SettingDef, Type};

impl<'a> Checker<'a> {
    pub(super) fn check_values(&mut self) {
        let items: Vec<&'a ast::Item> = self.decls.iter().map(|decl| decl.item).collect();
        for (decl, item) in items.iter().enumerate() {
            match &item.kind {
                ItemKind::Function(function) => self.declare_function(decl, function),
                ItemKind::Setting { default, .. } => self.declare_setting(decl, default),
                _ => {}
            }
        }
        self.check_constants();
        for (decl, item) in items.iter().enumerate() {
            match &item.kind {
                ItemKind::Function(function) => self.check_function(decl, function),
                ItemKind::Setting { choices: Some(choices), .. } => self.check_choices(decl, choices),
                _ => {}
            }
        }
    }

    fn origin(&self, decl: DeclId) -> Origin {
        Origin { file: self.decls[decl].file, within: decl }
    }

    fn number(&self, decl: DeclId) -> usize {
        self.decls[decl].number.unwrap_or_default() as usize
    }

    fn declare_function(&mut self, decl: DeclId, function: &ast::Function) {
        let origin = self.origin(decl);
        let parameters: Vec<Type> =
            function.parameters.iter().map(|p| self.type_from_name(origin, &p.ty)).collect();
        let result = function.result.as_ref().map_or(Type::VOID, |name| self.type_from_name(origin, name));
        let item = self.decls[decl].item;
        let heading = item.span.start as usize..function.body.span.start as usize;
        let words: Vec<&str> = self.files[origin.file].text[heading].split_whitespace().collect();
        self.index.definitions[decl].detail = words.join(" ");
        // A function's body has the function's number, so that it can be called before it is checked.
        let body = self.program.bodies.len() as BodyId;
        self.program.bodies.push(Body { expr: Expr::Const(0), frame: 0, depth: 0, site: 0 });
        self.program.functions.push(FunctionDef {
            name: item.name.text.clone(),
            parameters,
            result,
            body,
            needs_game: false,
        });
        self.effects.needs.push(Power::Lobby);
    }

    fn check_function(&mut self, decl: DeclId, function: &'a ast::Function) {
        let number = self.number(decl);
        let signature = &self.program.functions[number];
        let parameters = function.parameters.iter().zip(&signature.parameters);
        let job = Job {
            owner: decl,
            title: format!("func {}", signature.name),
            caller: Caller::Function(number as u32),
            parameters: parameters.map(|(written, &ty)| Parameter::declared(&written.name, ty)).collect(),
            want: Want::result(signature.result),
            code: Code::Blocks(vec![(self.decls[decl].file, &function.body)]),
        };
        self.check_body(&job);
        self.program.bodies.swap_remove(number);
    }

    fn declare_setting(&mut self, decl: DeclId, default: &'a ast::Expr) {
        let literal =
            |expr: &ast::Expr| if let ExprKind::Int(value) = expr.kind { Some(value) } else { None };
        let (ty, default) = match &default.kind {
            ExprKind::Bool(value) => (Type::BOOL, Word::from(*value)),
            ExprKind::Int(value) => (Type::INT, *value),
            ExprKind::Negate(inner) if literal(inner).is_some() => {
                (Type::INT, -literal(inner).unwrap_or_default())
            }
            ExprKind::String(text) => (Type::STRING, self.intern(text)),
            _ => {
                let message = "A setting's default is `true`, `false`, a number or a text.";
                self.report.error(self.decls[decl].file, default.span, message);
                (Type::UNKNOWN, 0)
            }
        };
        self.index.definitions[decl].detail = ty.to_string();
        self.program.settings.push(SettingDef {
            name: self.name_of(decl).to_owned(),
            ty,
            default,
            choices: None,
        });
    }

    fn check_expression(
        &mut self,
        decl: DeclId,
        keyword: &'static str,
        expr: &'a ast::Expr,
        want: Want,
    ) -> (BodyId, Type) {
        self.check_body(&Job {
            owner: decl,
            title: format!("{keyword} {}", self.name_of(decl)),
            caller: Caller::Limited(Power::Lobby, keyword),
            parameters: Vec::new(),
            want,
            code: Code::Expr(self.decls[decl].file, expr),
        })
    }

    fn check_choices(&mut self, decl: DeclId, choices: &'a ast::Expr) {
        let number = self.number(decl);
        let want = Want::Type(self.program.settings[number].ty.list());
        self.program.settings[number].choices = Some(self.check_expression(decl, "setting", choices, want).0);
    }

    /// Checks each constant after those that it names, since its type follows from theirs.
    fn check_constants(&mut self) {
        let mut opened = vec![false; self.decls.len()];
        let mut pending: Vec<DeclId> = (0..self.decls.len()).rev().collect();
        while let Some(decl) = pending.pop() {
            let ItemKind::Const(expr) = &self.decls[decl].item.kind else { continue };
            if self.decls[decl].value.is_some() {
                continue;
            }
            if !std::mem::replace(&mut opened[decl], true) {
                pending.push(decl);
                pending.extend(self.constants_in(expr).into_iter().filter(|&other| !opened[other]));
                continue;
            }
            let streams = self.program.streams.len();
            let (body, ty) = self.check_expression(decl, "const", expr, Want::Any);
            if self.program.streams.len() > streams {
                let message = "A constant cannot be random. Make it a function.";
                self.report.error(self.decls[decl].file, self.decls[decl].item.name.span, message);
            }
            let checked = &self.program.bodies[body as usize];
            let expr = match checked.expr {
                Expr::Const(word) => Expr::Const(word),
                _ => Expr::Call(body, checked.site, Box::default()),
            };
            self.index.definitions[decl].detail = ty.to_string();
            self.decls[decl].value = Some(Typed { expr, ty });
        }
    }

    fn constants_in(&self, root: &ast::Expr) -> Vec<DeclId> {
        let (mut found, mut pending) = (Vec::new(), vec![root]);
        while let Some(expr) = pending.pop() {
            if let ExprKind::Reference(None, name) = &expr.kind {
                found.extend(self.find(SymbolKind::Const, &name.text));
            }
            pending.extend(expr.children());
        }
        found
    }
}
