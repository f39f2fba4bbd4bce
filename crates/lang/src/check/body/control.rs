//! Blocks, branches and loops.

use super::{BodyChecker, Typed, Want};
use crate::ir::{Each, Expr, Purpose, Slot};
use crate::syntax::ast::{self, Name};
use crate::{Span, Type};

pub(super) fn sequence(mut statements: Vec<Expr>) -> Expr {
    if statements.len() > 1 {
        Expr::Block(statements.into())
    } else {
        statements.pop().unwrap_or(Expr::Const(0))
    }
}

impl<'a> BodyChecker<'a, '_> {
    fn block(&mut self, block: &'a ast::Block, want: Want) -> Typed {
        self.scoped(block.span, |body| body.statements(block, want))
    }

    pub(super) fn statements(&mut self, block: &'a ast::Block, want: Want) -> Typed {
        let Some((last, earlier)) = block.statements.split_last() else {
            return match want {
                Want::Discard => Typed::void(Expr::Const(0)),
                Want::Type(ty) if ty.is_list() => {
                    self.error(block.span, "This block is empty, but must give a collection.")
                        .with_help(
                            "The braces are the block's own. An empty collection inside it is `{ {} }`.",
                        )
                        .with_fix("Give an empty collection", block.span, "{ {} }");
                    Typed::unknown()
                }
                Want::Type(ty) => {
                    self.fail(block.span, format!("This block is empty, but must give {}.", ty.describe()))
                }
                Want::Any => self.fail(block.span, "This block is empty, but must give a value."),
            };
        };
        self.deeper(|body| {
            let probe = body.checker.probe(body.place, body.file, block.statements[0].span.to(last.span));
            let mut statements: Vec<Expr> = probe.map(Expr::Probe).into_iter().collect();
            statements.extend(earlier.iter().map(|statement| body.expr(statement, Want::Discard).expr));
            let value = body.expr(last, want);
            statements.push(value.expr);
            Typed::new(sequence(statements), value.ty)
        })
    }

    #[inline(never)]
    pub(super) fn if_expression(&mut self, branch: &'a ast::If, span: Span, want: Want) -> Typed {
        let valued = branch.otherwise.is_some() || want == Want::Discard;
        let each = if valued { want } else { Want::Discard };
        let (condition, slot, then) = match &branch.binding {
            None => (self.typed(&branch.condition, Type::BOOL), None, self.block(&branch.then, each)),
            Some(name) => {
                let maybe = self.expr(&branch.condition, Want::Any);
                let inner = if maybe.ty.is_maybe() {
                    maybe.ty.inner()
                } else {
                    self.mismatch(branch.condition.span, "a Maybe", maybe.ty).ty
                };
                let (slot, then) = self
                    .with_variable(name, inner, branch.then.span, |body| body.statements(&branch.then, each));
                (maybe.expr, Some(slot), then)
            }
        };
        let otherwise =
            branch.otherwise.as_ref().map_or(Typed::void(Expr::Const(0)), |block| self.block(block, each));
        let (ty, then, otherwise) = match want {
            _ if !valued => {
                let keyword = Span { start: span.start, end: branch.condition.span.end };
                return self.fail(keyword, "This `if` must give a value, so it needs an `else`.");
            }
            Want::Discard => (Type::VOID, then.expr, otherwise.expr),
            Want::Type(ty) => (ty, then.expr, otherwise.expr),
            Want::Any => match self.join(then.ty, otherwise.ty) {
                Some(ty) => (ty, self.convert(then, ty, span), self.convert(otherwise, ty, span)),
                None => {
                    let at = branch
                        .otherwise
                        .as_ref()
                        .and_then(|block| block.statements.last())
                        .map_or(span, |last| last.span);
                    let message = format!(
                        "This branch gives {}, but the first gives {}.",
                        otherwise.ty.describe(),
                        then.ty.describe()
                    );
                    return self.fail(at, message);
                }
            },
        };
        let parts = Box::new([condition, then, otherwise]);
        let expr = match slot {
            Some(slot) => Expr::IfLet(slot, parts),
            None => Expr::If(parts),
        };
        Typed::new(expr, ty)
    }

    pub(super) fn with_variable(
        &mut self,
        name: &'a Name,
        ty: Type,
        scope: Span,
        check: impl FnOnce(&mut Self) -> Typed,
    ) -> (Slot, Typed) {
        self.scoped(scope, |body| (body.bind(name, ty), check(body)))
    }

    #[inline(never)]
    pub(super) fn for_expression(
        &mut self,
        name: &'a Name,
        source: &'a ast::Expr,
        block: &'a ast::Block,
        want: Want,
    ) -> Typed {
        let value = self.expr(source, Want::Any);
        let (collection, element) = self.collection(value, source.span);
        let each = match want {
            Want::Discard => Want::Discard,
            _ => Want::Any,
        };
        let (slot, body) = self.with_variable(name, element, block.span, |body| {
            let value = body.statements(block, each);
            body.read_counter(value, block.span)
        });
        if want == Want::Discard {
            return Typed::void(self.each(Purpose::Run, slot, collection, body.expr, name.span));
        }
        Typed::new(self.each(Purpose::Map, slot, collection, body.expr, name.span), body.ty.list())
    }

    pub(super) fn each(
        &mut self,
        purpose: Purpose,
        slot: Slot,
        source: Expr,
        body: Expr,
        span: Span,
    ) -> Expr {
        Expr::Each(Box::new(Each { purpose, slot, source, body, site: self.site(span) }))
    }
}
