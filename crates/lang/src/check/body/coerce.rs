//! The conversions that happen by themselves.

use super::{BodyChecker, Typed};
use crate::ir::Expr;
use crate::reference::Power;
use crate::{Base, Span, Type};

/// What a pile or a counter counts as where a plain value is wanted.
pub(super) fn contents(ty: Type) -> Type {
    match ty {
        Type::PILE => Type::CARD.list(),
        Type::COUNTER => Type::INT,
        _ => ty,
    }
}

/// The type of an element when `ty` counts as a collection.
pub(super) fn element(ty: Type) -> Option<Type> {
    let ty = contents(ty);
    match ty {
        _ if ty.is_unknown() => Some(Type::UNKNOWN),
        _ if ty.is_maybe() || ty == Type::VOID => None,
        _ => Some(if ty.is_list() { ty.inner() } else { ty }),
    }
}

impl BodyChecker<'_, '_> {
    pub(super) fn converts(&self, from: Type, to: Type) -> bool {
        if from == Type::VOID {
            return false;
        }
        let wraps = !to.is_single() && !from.is_maybe();
        from.fits(to) || contents(from).fits(to) || wraps && self.converts(from, to.inner())
    }

    /// `converts` must hold.
    pub(super) fn convert(&mut self, value: Typed, to: Type, span: Span) -> Expr {
        if value.ty.fits(to) {
            value.expr
        } else if contents(value.ty).fits(to) {
            self.read(value, span).expr
        } else {
            Expr::List(Box::new([self.convert(value, to.inner(), span)]))
        }
    }

    /// Replaces a pile or a counter by what it holds now.
    pub(super) fn read(&mut self, value: Typed, span: Span) -> Typed {
        let read = match value.ty {
            Type::PILE => Expr::ReadPile,
            Type::COUNTER => Expr::ReadCounter,
            _ => return value,
        };
        self.require(Power::Look, span, &value.ty.to_string());
        Typed::new(read(Box::new(value.expr)), contents(value.ty))
    }

    pub(super) fn read_counter(&mut self, value: Typed, span: Span) -> Typed {
        if value.ty == Type::COUNTER { self.read(value, span) } else { value }
    }

    /// The type to which both convert.
    pub(super) fn join(&self, a: Type, b: Type) -> Option<Type> {
        a.common(b).or_else(|| {
            let (a, b) = (contents(a), contents(b));
            let lifted = |single: Type, list: Type| single.list().common(list).filter(|_| !single.is_maybe());
            a.common(b).or_else(|| lifted(a, b)).or_else(|| lifted(b, a))
        })
    }

    pub(super) fn coerce(&mut self, value: Typed, to: Type, span: Span) -> Expr {
        if self.converts(value.ty, to) {
            return self.convert(value, to, span);
        }
        self.mismatch(span, &to.describe(), value.ty);
        value.expr
    }

    pub(super) fn mismatch(&mut self, span: Span, wanted: &str, found: Type) -> Typed {
        if found.is_unknown() || found == Type::NEVER {
            return Typed::unknown();
        }
        let diagnostic = self.error(span, format!("Expected {wanted}, but this is {}.", found.describe()));
        if found.is_maybe() {
            diagnostic.with_help("A Maybe can be empty. Unwrap it first: `if let $x = ... { }`.");
        } else if found.is_list() && !wanted.contains("collection") {
            diagnostic.with_help("Use `for`, `any` or `get` to get at its elements.");
        } else if found.base == Base::Choice && wanted.contains("character") {
            diagnostic.with_help(
                "An option need not be a character. Use `$character`, `$characters` or `as_character`.",
            );
        }
        Typed::unknown()
    }

    /// The value as a collection, and the type of its elements.
    pub(super) fn collection(&mut self, value: Typed, span: Span) -> (Expr, Type) {
        match element(value.ty) {
            Some(element) => (self.convert(value, element.list(), span), element),
            None => (self.mismatch(span, "a collection", value.ty).expr, Type::UNKNOWN),
        }
    }

    /// Refuses a type that could not be wrapped once more.
    pub(super) fn bounded(&mut self, value: Typed, span: Span) -> Typed {
        if value.ty.depth() <= Type::DEEPEST {
            return value;
        }
        self.fail(span, format!("Collections nest at most {} deep.", Type::DEEPEST))
    }
}
