//! Expressions and blocks. `hint` is the type that the place wants: it says what a bare name or a text means.

use duskwright_lang::Span;
use duskwright_lang::syntax::ast::{Block, Expr, ExprKind, If, Name, Operator};

use super::body::{Body, Typed, WRONG};
use crate::tree::Node;
use crate::{NOBODY, SlotKind, Type};

/// A slot of some subject.
pub(super) struct Access {
    pub subject: Node,
    pub slot: usize,
}

impl Body<'_, '_> {
    pub fn expression(&mut self, expr: &Expr, hint: Type) -> Typed {
        self.deeper(expr.span, |body| body.by_kind(expr, hint)).unwrap_or(WRONG)
    }

    fn by_kind(&mut self, expr: &Expr, hint: Type) -> Typed {
        match &expr.kind {
            ExprKind::Error => WRONG,
            ExprKind::Bool(value) => (Node::Constant((*value).into()), Type::Bool),
            ExprKind::Int(value) => (Node::Constant(*value), Type::Int),
            ExprKind::String(text) => match hint {
                Type::Named(kind) => (Node::Name(self.symbols.literal(kind, text)), hint),
                _ => (Node::Constant(self.symbols.literal("string", text) as i64), Type::Text),
            },
            ExprKind::Variable(name) => self.variable(name),
            ExprKind::Reference(None, name) => self.reference(expr, name, hint),
            ExprKind::Field(..) => self.access(expr).map_or(WRONG, |access| self.read(access)),
            ExprKind::Parenthesised(inner) => self.expression(inner, hint),
            ExprKind::Not(operand) => (Node::Not(Box::new(self.expect(operand, Type::Bool))), Type::Bool),
            ExprKind::Negate(operand) => match self.expect(operand, Type::Int) {
                Node::Constant(value) => (Node::Constant(value.saturating_neg()), Type::Int),
                node => (Node::Binary(Operator::Subtract, Box::new([Node::Constant(0), node])), Type::Int),
            },
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right).0,
            ExprKind::If(branch) => self.branch(expr.span, branch, hint),
            ExprKind::Call(call) => self.call(expr.span, call),
            ExprKind::For(variable, list, block) => self.each(variable, list, block),
            ExprKind::Let(name, value) => (self.assign(name, value), Type::Unit),
            ExprKind::LetField(owner, field, value) => {
                let place = Expr {
                    span: owner.span.to(field.span),
                    kind: ExprKind::Field(owner.clone(), field.clone()),
                };
                self.require_change(place.span, "let");
                self.store(&place, value, false)
            }
            ExprKind::Global(_) | ExprKind::Collection(_) => self.misplaced_list(expr.span),
            _ => self.wrong(expr.span, "This belongs in a game's rules; templates do not have it."),
        }
    }

    pub fn misplaced_list(&mut self, span: Span) -> Typed {
        self.error(span, "This is a list, and one value is needed here.").with_help(
            "Lists stand after `from` and `for`, and before `| count()`, `| any(...)` and the like.",
        );
        WRONG
    }

    fn variable(&mut self, name: &Name) -> Typed {
        if let Some(local) = self.find_variable(name) {
            return (Node::Local(local), self.variables[local].ty);
        }
        if name.text == "$self" {
            return (Node::Me, Type::Subject);
        }
        let visible = self.variables[self.visible_from..].iter().map(|variable| variable.name.as_str());
        let error =
            self.report.error(self.file, name.span, format!("There is no variable `{}` here.", name.text));
        if self.symbols.values.contains_key(&name.text[1..]) {
            error.with_help("A property is written without `$`.").with_fix(
                "Remove `$`",
                name.span,
                &name.text[1..],
            );
        } else {
            error.suggest(&name.text, visible.chain(["$self"]));
        }
        WRONG
    }

    fn reference(&mut self, expr: &Expr, name: &Name, hint: Type) -> Typed {
        if hint == Type::Topic {
            if let Some((topic, meaning)) = self.symbols.topics.get(&name.text) {
                self.report.mention(self.file, name, meaning);
                return (Node::Constant(*topic as i64), Type::Topic);
            }
            if !self.symbols.broken.contains(&name.text) {
                let message = format!("Nothing needs or provides `{}`.", name.text);
                let topics = self.symbols.topics.keys().map(String::as_str);
                self.report.error(self.file, name.span, message).suggest(&name.text, topics);
            }
            return WRONG;
        }
        if name.text == "nobody" {
            return (Node::Constant(NOBODY), Type::Subject);
        }
        if let Some((template, meaning)) = self.symbols.templates.get(&name.text) {
            self.report.mention(self.file, name, meaning);
            let node = Node::Constant(*template as i64);
            self.require_body(name.span, "tell what another is");
            return (node, Type::Template);
        }
        self.access(expr).map_or(WRONG, |access| self.read(access))
    }

    /// `health`, `$cow.health`, `resistance.fire` or `$cow.resistance.fire`.
    pub fn access(&mut self, expr: &Expr) -> Option<Access> {
        let (subject, name) = match &expr.kind {
            ExprKind::Reference(None, name) => (None, name.clone()),
            ExprKind::Field(owner, field) => {
                let (outer, family) = match &owner.kind {
                    ExprKind::Reference(None, family) => (None, Some(family)),
                    ExprKind::Field(outer, family) => (Some(&**outer), Some(family)),
                    _ => (None, None),
                };
                let is_number = |name: &&Name| {
                    self.symbols.values.get(&name.text).is_some_and(|(_, m)| m.kind == "property")
                };
                match family.filter(is_number) {
                    Some(family) => (
                        outer,
                        Name {
                            text: format!("{}.{}", family.text, field.text),
                            span: family.span.to(field.span),
                        },
                    ),
                    None => (Some(&**owner), field.clone()),
                }
            }
            ExprKind::Error => return None,
            _ => {
                self.error(expr.span, "Expected a property, such as `health` or `$other.health`.");
                return None;
            }
        };
        let subject = subject.map_or(Node::Me, |subject| self.expect(subject, Type::Subject));
        if !matches!(subject, Node::Me) {
            self.require_body(expr.span, "read another's properties");
        }
        let Some((slot, meaning)) = self.symbols.values.get(&name.text) else {
            self.unknown_value(&name);
            return None;
        };
        self.report.mention(self.file, &name, meaning);
        Some(Access { subject, slot: *slot })
    }

    fn unknown_value(&mut self, name: &Name) {
        let text = name.text.as_str();
        if self.symbols.broken.contains(text) {
            return;
        }
        let callable = self.routines.contains_key(text)
            || self.vocabulary.functions.iter().any(|word| word.name == text);
        let variable = self.variables.iter().any(|variable| variable.name.get(1..) == Some(text));
        let error = self.report.error(
            self.file,
            name.span,
            format!("There is no property, need or template `{text}`."),
        );
        if callable {
            error.with_help("A call has brackets.").with_fix("Add `()`", name.span, format!("{text}()"));
        } else if variable {
            error.with_help("A variable starts with `$`.").with_fix("Add `$`", name.span, format!("${text}"));
        } else {
            let names = self.symbols.values.keys().chain(self.symbols.templates.keys());
            error.suggest(text, names.map(String::as_str).chain(["nobody"]));
        }
    }

    fn slot_type(&self, slot: usize) -> Type {
        match self.symbols.library.slots[slot].kind {
            SlotKind::State => Type::Bool,
            SlotKind::Memory => Type::Subject,
            _ => Type::Int,
        }
    }

    fn read(&self, Access { subject, slot }: Access) -> Typed {
        let node = if self.symbols.computed.contains(&slot) { Node::Computed } else { Node::Field };
        (node(Box::new(subject), slot), self.slot_type(slot))
    }

    /// `set`, or with `adds`, `change`.
    pub fn store(&mut self, place: &Expr, value: &Expr, adds: bool) -> Typed {
        let Some(Access { subject, slot }) = self.access(place) else { return WRONG };
        let ty = self.slot_type(slot);
        if self.symbols.computed.contains(&slot) {
            self.error(place.span, "This need is worked out from other things, so it cannot be set.");
        }
        if adds {
            self.agree(place.span, Type::Int, ty);
        }
        let parts = Box::new([subject, self.expect(value, if adds { Type::Int } else { ty })]);
        (if adds { Node::Change(slot, parts) } else { Node::Set(slot, parts) }, Type::Unit)
    }

    /// Also tells whether it compares two numbers.
    pub fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> (Typed, bool) {
        if let Operator::And | Operator::Or = operator {
            let operands = Box::new([self.expect(left, Type::Bool), self.expect(right, Type::Bool)]);
            return (
                (
                    if operator == Operator::And { Node::And(operands) } else { Node::Or(operands) },
                    Type::Bool,
                ),
                false,
            );
        }
        if !matches!(operator, Operator::Equal | Operator::NotEqual) {
            let operands = Box::new([self.expect(left, Type::Int), self.expect(right, Type::Int)]);
            let compares = operator.level() == Operator::COMPARISON;
            return (
                (Node::Binary(operator, operands), if compares { Type::Bool } else { Type::Int }),
                compares,
            );
        }
        // The side that is no text says what the text names.
        let (left, right) =
            if matches!(left.kind, ExprKind::String(_)) { (right, left) } else { (left, right) };
        let (first, ty) = self.expression(left, Type::Unknown);
        let (second, other) = self.expression(right, ty);
        let is = match (ty, other) {
            (Type::Subject, Type::Template) => Node::Is(Box::new([first, second])),
            (Type::Template, Type::Subject) => Node::Is(Box::new([second, first])),
            _ => {
                self.agree(right.span, ty, other);
                return ((Node::Binary(operator, Box::new([first, second])), Type::Bool), ty == Type::Int);
            }
        };
        ((if operator == Operator::Equal { is } else { Node::Not(Box::new(is)) }, Type::Bool), false)
    }

    pub fn reject_binding(&mut self, branch: &If) {
        if let Some(binding) = &branch.binding {
            self.error(binding.span, "Templates have no `if let`.")
                .with_help("Compare with `nobody` instead.");
        }
    }

    fn branch(&mut self, span: Span, branch: &If, hint: Type) -> Typed {
        self.reject_binding(branch);
        let condition = self.expect(&branch.condition, Type::Bool);
        let (then, ty) = self.block(&branch.then, hint);
        let (otherwise, other) = match &branch.otherwise {
            Some(block) => self.block(block, if hint == Type::Unknown { ty } else { hint }),
            None => (Node::Constant(0), Type::Unit),
        };
        let node = Node::If(Box::new([condition, then, otherwise]));
        if hint == Type::Unit || other == Type::Unit && hint == Type::Unknown {
            return (node, Type::Unit);
        }
        if branch.otherwise.is_none() && ty != Type::Bool {
            return self.wrong(span, "This `if` gives a value, so it needs an `else`.");
        }
        if let Some(block) = &branch.otherwise {
            self.agree(block.statements.last().map_or(block.span, |last| last.span), ty, other);
        }
        (node, ty)
    }

    pub fn assign(&mut self, name: &Name, value: &Expr) -> Node {
        if let Some(local) = self.find_variable(name) {
            return Node::Let(local, Box::new(self.expect(value, self.variables[local].ty)));
        }
        let (node, ty) = self.expression(value, Type::Unknown);
        if ty == Type::Unit {
            self.error(value.span, "This gives no value to keep.");
        }
        Node::Let(self.declare(name, ty), Box::new(node))
    }

    /// Its value is its last statement's.
    pub fn block(&mut self, block: &Block, hint: Type) -> Typed {
        self.scoped(|body| {
            let (mut nodes, mut ty) = (Vec::new(), Type::Unit);
            for (at, statement) in block.statements.iter().enumerate() {
                let last = at + 1 == block.statements.len();
                let (node, found) = body.expression(statement, if last { hint } else { Type::Unit });
                nodes.push(node);
                ty = found;
            }
            (if nodes.len() == 1 { nodes.remove(0) } else { Node::Block(nodes.into()) }, ty)
        })
    }
}
