//! Labels on their hosts, the `has` family, and fields.

use super::control::sequence;
use super::{BodyChecker, Typed, Want};
use crate::check::DeclId;
use crate::check::members::either;
use crate::index::Role;
use crate::ir::{AddLabel, Expr, FieldOwner, FieldValues, Host, Purpose};
use crate::reference::{Power, Special};
use crate::syntax::ast::{self, Argument, Call, ExprKind, Name};
use crate::{Base, NodeKind, Span, Type};

const LABEL_TYPE: Type = Type::node(NodeKind::Label);

fn label_of(number: Option<u32>) -> Type {
    Type::of(Base::Instance(NodeKind::Label, number))
}

impl<'a> BodyChecker<'a, '_> {
    /// `None` if it cannot bear labels, which is then reported.
    fn host_kind(&mut self, ty: Type, span: Span) -> Option<Host> {
        match ty.base {
            _ if !ty.is_single() => {}
            Base::Seat => return Some(Host::Character),
            Base::Instance(NodeKind::Phase, _) => return Some(Host::Phase),
            Base::Instance(NodeKind::Scene, _) => return Some(Host::Scene),
            Base::Instance(NodeKind::Voting, _) => return Some(Host::Voting),
            Base::Instance(NodeKind::Mode, _) => return Some(Host::Mode),
            _ => {}
        }
        self.mismatch(span, "a character, a phase, a scene, a voting or `$game`", ty);
        None
    }

    fn host(&mut self, expr: &'a ast::Expr) -> (Expr, Option<Host>) {
        let value = self.expr(expr, Want::Any);
        (value.expr, self.host_kind(value.ty, expr.span))
    }

    fn check_host(&mut self, label: u32, host: Option<Host>, span: Span) {
        let decl = self.checker.numbered(NodeKind::Label, label);
        let hosts = &self.checker.decls[decl].traits.hosts;
        if let Some(host) = host.filter(|host| !hosts.is_empty() && !hosts.contains(host)) {
            let help = format!("Its `target` lists only {}.", either(hosts.iter().map(|host| host.word())));
            let message = format!("The {} cannot be on a {}.", self.checker.title(decl), host.word());
            self.error(span, message).with_help(help);
        }
    }

    fn label_type(&mut self, value: Typed, host: Option<Host>, span: Span) -> Expr {
        if let (Expr::Const(label), LABEL_TYPE) = (&value.expr, value.ty) {
            self.check_host(*label as u32, host, span);
        }
        self.coerce(value, LABEL_TYPE, span)
    }

    #[inline(never)]
    pub(super) fn has(&mut self, special: Special, call: &'a Call) -> Typed {
        let operands = self.operands(call);
        let (subject, span) = (self.expr(operands[0], Want::Any), operands[0].span);
        let piped = call.piped.is_some();
        let (subject, ty) = if piped { self.collection(subject, span) } else { (subject.expr, subject.ty) };
        let of_labels = matches!(special, Special::Has | Special::HasNot);
        let host = if of_labels { self.host_kind(ty, span) } else { None };
        if !of_labels && !ty.fits(Type::CHOICE) {
            self.mismatch(span, "a character", ty);
        }
        self.scoped(span, |body| {
            let slot = body.allocate(1);
            let simple = !piped && matches!(subject, Expr::Local(_) | Expr::Game);
            let tested = if simple { subject.clone() } else { Expr::Local(slot) };
            let test = body.has_test(special, &tested, host, &operands[1..]);
            match (piped, simple) {
                (true, _) => {
                    Typed::new(body.each(Purpose::Filter, slot, subject, test, call.name.span), ty.list())
                }
                (_, true) => Typed::new(test, Type::BOOL),
                _ => Typed::new(sequence(vec![Expr::Let(slot, Box::new(subject)), test]), Type::BOOL),
            }
        })
    }

    fn has_test(
        &mut self,
        special: Special,
        tested: &Expr,
        host: Option<Host>,
        wanted: &[&'a ast::Expr],
    ) -> Expr {
        let tests = wanted.iter().map(|&node| match special {
            Special::Has | Special::HasNot => {
                let value = self.expr(node, Want::Any);
                let label = self.label_type(value, host, node.span);
                Expr::HasLabel(host.unwrap_or(Host::Mode), Box::new([tested.clone(), label]))
            }
            Special::HasTeam => Expr::InTeam(Box::new([tested.clone(), self.typed(node, Type::TEAM)])),
            _ => Expr::IsCharacter(Box::new([tested.clone(), self.typed(node, Type::CHARACTER)])),
        });
        let mut tests: Vec<Expr> = tests.collect();
        let negated = matches!(special, Special::HasNot | Special::HasNotCharacter);
        let test = match tests.len() {
            1 => tests.remove(0),
            _ if negated => Expr::And(tests.into()),
            _ => Expr::Or(tests.into()),
        };
        if negated { Expr::Not(Box::new(test)) } else { test }
    }

    #[inline(never)]
    pub(super) fn labels(&mut self, call: &'a Call) -> Typed {
        let operands = self.operands(call);
        let (host, kind) = self.host(operands[0]);
        let mut only = None;
        if let Some(label) = operands.get(1) {
            let Some((_, number)) = self.named_node(label, NodeKind::Label, Role::Read) else {
                return Typed::unknown();
            };
            self.check_host(number, kind, label.span);
            only = Some(number);
        }
        Typed::new(Expr::Labels(kind.unwrap_or(Host::Mode), only, Box::new(host)), label_of(only).list())
    }

    #[inline(never)]
    pub(super) fn add(&mut self, call: &'a Call) -> Typed {
        let (leading, fields) = call.arguments.split_at(if call.piped.is_some() { 1 } else { 2 });
        let operands: Vec<&ast::Expr> = call.piped.iter().chain(self.positional(leading)).collect();
        let (host, kind) = self.host(operands[0]);
        let Some((decl, label)) = self.named_node(operands[1], NodeKind::Label, Role::Add) else {
            return Typed::unknown();
        };
        self.check_host(label, kind, operands[1].span);
        let (fields, site) = (self.field_values(decl, fields, operands[1].span), self.site(call.name.span));
        let add = AddLabel { kind: kind.unwrap_or(Host::Mode), host, label, fields, site };
        Typed::new(Expr::AddLabel(Box::new(add)), label_of(Some(label)))
    }

    #[inline(never)]
    pub(super) fn remove(&mut self, call: &'a Call) -> Typed {
        let [host, label] = self.operands(call)[..] else { return Typed::unknown() };
        let (host, kind) = self.host(host);
        let (value, site) = (self.expr(label, Want::Any), self.site(call.name.span));
        Typed::void(if value.ty.fits(Type::LABEL) {
            Expr::RemoveLabel(kind.unwrap_or(Host::Mode), site, Box::new([host, value.expr]))
        } else {
            Expr::RemoveLabels(
                kind.unwrap_or(Host::Mode),
                site,
                Box::new([host, self.label_type(value, kind, label.span)]),
            )
        })
    }

    #[inline(never)]
    pub(super) fn get_with(&mut self, call: &'a Call) -> Typed {
        let [label, node, field] = self.operands(call)[..] else { return Typed::unknown() };
        let label = self.typed(label, Type::LABEL);
        let Some((decl, number)) = self.named_node(node, NodeKind::Label, Role::Read) else {
            return Typed::unknown();
        };
        let ExprKind::Reference(None, name) = &field.kind else {
            return self.fail(field.span, "Name one of the label's fields here.");
        };
        self.find_field(decl, name).map_or(Typed::unknown(), |(field, ty)| {
            Typed::new(Expr::GetWith(number, field, Box::new(label)), ty.maybe())
        })
    }

    fn find_field(&mut self, decl: DeclId, name: &Name) -> Option<(u32, Type)> {
        let fields = self.checker.decls[decl].traits.fields.clone();
        let names: Vec<String> =
            fields.iter().map(|field| self.checker.index.definitions[field.0].name.clone()).collect();
        let Some(at) = names.iter().position(|other| *other == name.text) else {
            let message = format!("The {} has no field called `{}`.", self.checker.title(decl), name.text);
            let (diagnostic, names) = (self.error(name.span, message), names.iter().map(String::as_str));
            if !fields.is_empty() {
                diagnostic.with_help(format!("Use {}.", either(names.clone()))).suggest(&name.text, names);
            }
            return None;
        };
        self.checker.note_use(self.origin(), name, fields[at].0, Role::Read);
        Some((at as u32, fields[at].1))
    }

    /// One value for each of the node's fields. A missing one is reported at `span`.
    pub(super) fn field_values(
        &mut self,
        decl: DeclId,
        arguments: &'a [Argument],
        span: Span,
    ) -> FieldValues {
        let mut values: Vec<(u32, Expr)> = Vec::new();
        let mut complete = true;
        for argument in arguments {
            let field = match &argument.name {
                Some(name) => self.find_field(decl, name),
                None => {
                    self.error(argument.value.span, "Say which field this is for: `name = value`.");
                    None
                }
            };
            complete &= field.is_some();
            let value = self.expr(&argument.value, field.map_or(Want::Any, |(_, ty)| Want::Type(ty))).expr;
            match (field, &argument.name) {
                (Some((field, _)), Some(name)) if values.iter().any(|other| other.0 == field) => {
                    self.error(name.span, format!("`{}` is given twice.", name.text));
                }
                _ => values.extend(field.map(|(field, _)| (field, value))),
            }
        }
        let fields = (0..).zip(&self.checker.decls[decl].traits.fields);
        let missing = fields.filter(|(field, _)| !values.iter().any(|value| value.0 == *field));
        let missing: Vec<String> =
            missing.map(|(_, field)| format!("`{}`", self.checker.index.definitions[field.0].name)).collect();
        if complete && !missing.is_empty() {
            self.error(
                span,
                format!("The {} needs a value for {}.", self.checker.title(decl), missing.join(" and ")),
            );
        }
        values.into()
    }

    fn owned_field(&mut self, owner: &'a ast::Expr, name: &Name) -> Option<(Expr, FieldOwner, u32, Type)> {
        let value = self.expr(owner, Want::Any);
        match value.ty.base {
            Base::Instance(kind, Some(number)) if value.ty.is_single() => {
                let (field, ty) = self.find_field(self.checker.numbered(kind, number), name)?;
                let owner = match kind {
                    NodeKind::Label => FieldOwner::Label,
                    NodeKind::Voting => FieldOwner::Voting,
                    _ => FieldOwner::Notice,
                };
                return Some((value.expr, owner, field, ty));
            }
            Base::Instance(kind @ (NodeKind::Label | NodeKind::Voting), None) if value.ty.is_single() => {
                let diagnostic = self.error(
                    owner.span,
                    format!("This {kind} can be of any type, so its fields are not known."),
                );
                if kind == NodeKind::Label {
                    diagnostic.with_help("Use `get_with`, or take it from `labels(x, label L)`.");
                }
            }
            _ => drop(self.mismatch(owner.span, "a label, a voting or a notice", value.ty)),
        }
        None
    }

    #[inline(never)]
    pub(super) fn field(&mut self, owner: &'a ast::Expr, name: &Name) -> Typed {
        self.owned_field(owner, name).map_or(Typed::unknown(), |(owner, kind, field, ty)| {
            Typed::new(Expr::Field(kind, field, Box::new(owner)), ty)
        })
    }

    #[inline(never)]
    pub(super) fn let_field(
        &mut self,
        owner: &'a ast::Expr,
        name: &Name,
        value: &'a ast::Expr,
        span: Span,
    ) -> Typed {
        self.require(Power::Change, span, &format!("let .{}", name.text));
        let found = self.owned_field(owner, name);
        let value = self.expr(value, found.as_ref().map_or(Want::Any, |field| Want::Type(field.3))).expr;
        match found {
            Some((label, FieldOwner::Label, field, _)) => {
                Typed::void(Expr::SetField(field, self.site(span), Box::new([label, value])))
            }
            Some(_) => self.fail(name.span, "Only a label's fields can change."),
            None => Typed::unknown(),
        }
    }
}
