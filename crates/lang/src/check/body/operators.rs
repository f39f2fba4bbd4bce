//! Logic, comparison and arithmetic.

use super::{BodyChecker, Typed, Want};
use crate::ir::Expr;
use crate::syntax::ast::{self, Operator};
use crate::{Base, NodeKind, Span, Type};

type MakeTest = fn(Box<[Expr; 2]>) -> Expr;

/// The test for `value == node`, if that asks for the value's type.
fn type_test(value: Type, node: Type) -> Option<MakeTest> {
    match (value.base, node.base) {
        _ if !value.is_single() || !node.is_single() => None,
        (Base::Seat | Base::Choice, Base::Node(NodeKind::Character)) => Some(Expr::IsCharacter),
        (Base::Seat | Base::Choice, Base::Node(NodeKind::Team)) => Some(Expr::InTeam),
        (Base::Instance(a, _), Base::Node(b)) if a == b => Some(Expr::InstanceOf),
        _ => None,
    }
}

impl<'a> BodyChecker<'a, '_> {
    #[inline(never)]
    pub(super) fn negate(&mut self, inner: &'a ast::Expr, span: Span) -> Typed {
        let expr = match self.typed(inner, Type::INT) {
            Expr::Const(value) if value != i64::MIN => Expr::Const(-value),
            operand => {
                Expr::Arithmetic(Operator::Subtract, self.site(span), Box::new([Expr::Const(0), operand]))
            }
        };
        Typed::new(expr, Type::INT)
    }

    #[inline(never)]
    pub(super) fn binary(&mut self, operator: Operator, left: &'a ast::Expr, right: &'a ast::Expr) -> Typed {
        let expr = match operator {
            Operator::And | Operator::Or => {
                let mut tests = match (operator, self.typed(left, Type::BOOL)) {
                    (Operator::And, Expr::And(tests)) | (Operator::Or, Expr::Or(tests)) => tests.into_vec(),
                    (_, test) => vec![test],
                };
                tests.push(self.typed(right, Type::BOOL));
                if operator == Operator::And { Expr::And(tests.into()) } else { Expr::Or(tests.into()) }
            }
            Operator::Equal => self.equality(left, right),
            Operator::NotEqual => Expr::Not(Box::new(self.equality(left, right))),
            _ => {
                let operands = Box::new([self.typed(left, Type::INT), self.typed(right, Type::INT)]);
                if operator.level() != Operator::COMPARISON {
                    return Typed::new(
                        Expr::Arithmetic(operator, self.site(right.span), operands),
                        Type::INT,
                    );
                }
                Expr::Compare(operator, operands)
            }
        };
        Typed::new(expr, Type::BOOL)
    }

    fn equality(&mut self, left: &'a ast::Expr, right: &'a ast::Expr) -> Expr {
        let [a, b] = [left, right].map(|side| {
            let value = self.expr(side, Want::Any);
            let value = self.read_counter(value, side.span);
            if value.ty.is_single() {
                value
            } else {
                self.mismatch(side.span, "a single value to compare", value.ty)
            }
        });
        if let Some(test) = type_test(a.ty, b.ty) {
            return test(Box::new([a.expr, b.expr]));
        }
        if let Some(test) = type_test(b.ty, a.ty) {
            return test(Box::new([b.expr, a.expr]));
        }
        if a.ty.common(b.ty).is_none() {
            let message =
                format!("This compares {} with {}, which are never equal.", a.ty.describe(), b.ty.describe());
            let diagnostic = self.error(left.span.to(right.span), message);
            if [a.ty, b.ty].contains(&Type::node(NodeKind::Label)) {
                diagnostic.with_help("To ask for a label on something, use `has`.");
            }
        }
        Expr::Compare(Operator::Equal, Box::new([a.expr, b.expr]))
    }
}
