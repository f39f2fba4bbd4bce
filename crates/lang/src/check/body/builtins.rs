//! Calls of built-in functions.

use super::coerce::element;
use super::{BodyChecker, Typed, Want};
use crate::check::members::either;
use crate::index::Role;
use crate::ir::{BuiltinCall, Expr, Purpose};
use crate::reference::{BUILTINS, Builtin, Form, Op, Special};
use crate::syntax::ast::{self, Call, ExprKind};
use crate::{Base, NodeKind, Span, Type};

impl Builtin {
    fn takes(&self, count: usize) -> bool {
        match self.form {
            Form::Plain { parameters, .. } => parameters.len() == count,
            // The usage spells the parameters out, and the one before "..." may be missing only in `add`.
            Form::Special(Special::Add) => count >= 2,
            Form::Special(_) if self.usage.ends_with("...") => count >= self.usage.split(',').count() - 1,
            Form::Special(_) => count == self.usage.split(',').count(),
        }
    }
}

/// What `T` is if `argument` is given for `parameter`.
fn binding(parameter: Type, argument: Type) -> Option<Type> {
    if parameter.is_single() || argument.is_unknown() {
        return Some(if argument == Type::COUNTER { Type::INT } else { argument });
    }
    let inner = if parameter.is_list() {
        element(argument)?
    } else {
        argument.is_maybe().then(|| argument.inner())?
    };
    binding(parameter.inner(), inner)
}

struct Operand {
    value: Typed,
    span: Span,
}

impl<'a> BodyChecker<'a, '_> {
    pub(super) fn builtin(&mut self, call: &'a Call, span: Span) -> Typed {
        let name = &call.name;
        let count = call.arguments.len() + usize::from(call.piped.is_some());
        let forms = || BUILTINS.iter().filter(|builtin| builtin.name == name.text);
        let fitting: Vec<&Builtin> = forms().filter(|builtin| builtin.takes(count)).collect();
        match fitting.first().map(|builtin| (builtin, builtin.form)) {
            None => {
                let usages: Vec<String> =
                    forms().map(|builtin| format!("{}({})", builtin.name, builtin.usage)).collect();
                let diagnostic = self.error(
                    name.span,
                    format!("`{}` cannot take {}.", name.text, super::calls::counted(count)),
                );
                diagnostic.with_help(format!("It is written {}.", either(usages.iter().map(String::as_str))));
                if name.text == "count" && count == 1 {
                    diagnostic.with_help("To count all elements, use `length`.").with_fix(
                        "Change to `length`",
                        name.span,
                        "length",
                    );
                }
                self.abandon(call)
            }
            Some((builtin, Form::Special(special))) => {
                self.require(builtin.power, name.span, builtin.name);
                self.special(special, call, span)
            }
            Some((_, Form::Plain { piped, .. })) => {
                let check =
                    |expr: &'a ast::Expr| Operand { value: self.expr(expr, Want::Any), span: expr.span };
                let written: Vec<&ast::Expr> =
                    call.piped.iter().chain(call.arguments.iter().map(|a| &a.value)).collect();
                let mut operands: Vec<Operand> = written.into_iter().map(check).collect();
                self.positional(&call.arguments);
                if call.piped.is_some() {
                    operands[..=piped].rotate_left(1);
                }
                self.plain(&fitting, operands, name.span)
            }
        }
    }

    /// The parameters' types with `T` filled in from the operands, and `T`.
    fn instantiate(&self, parameters: &[Type], operands: &[Operand]) -> (Vec<Type>, Type) {
        let generic =
            parameters.iter().zip(operands).filter(|(parameter, _)| parameter.base == Base::Generic);
        let bindings = generic.filter_map(|(parameter, operand)| binding(*parameter, operand.value.ty));
        let bound = bindings.fold(Type::NEVER, |bound, next| self.join(bound, next).unwrap_or(bound));
        (
            parameters
                .iter()
                .map(|&ty| if ty.base == Base::Generic { ty.around(bound) } else { ty })
                .collect(),
            bound,
        )
    }

    fn accepts(&self, parameter: Type, argument: Type) -> bool {
        // Passing a plain value where a Maybe is unwrapped is surely a mistake.
        self.converts(argument, parameter)
            && (argument.is_maybe() || argument.is_unknown() || !parameter.is_maybe())
    }

    #[inline(never)]
    fn plain(&mut self, forms: &[&Builtin], operands: Vec<Operand>, span: Span) -> Typed {
        let candidates = forms.iter().filter_map(|builtin| match builtin.form {
            Form::Plain { op, parameters, .. } => {
                let (types, bound) = self.instantiate(parameters, &operands);
                let misfits = types
                    .iter()
                    .zip(&operands)
                    .filter(|(ty, operand)| !self.accepts(**ty, operand.value.ty))
                    .count();
                // An element of `{}` fits every form, and must not pick one that changes the game.
                let vague = operands.iter().any(|operand| operand.value.is_vague());
                Some(((misfits, (vague || misfits > 0).then_some(builtin.power)), *builtin, op, types, bound))
            }
            Form::Special(_) => None,
        });
        let Some((_, builtin, op, types, bound)) = candidates.min_by_key(|candidate| candidate.0) else {
            return Typed::unknown();
        };
        self.require(builtin.power, span, builtin.name);
        let mut failed = false;
        let mut arguments = Vec::new();
        for (Operand { value, span }, ty) in operands.into_iter().zip(types) {
            if self.accepts(ty, value.ty) {
                arguments.push(self.convert(value, ty, span));
            } else {
                failed = true;
                self.mismatch(
                    span,
                    &if ty.is_maybe() { "a Maybe".to_owned() } else { ty.describe() },
                    value.ty,
                );
            }
        }
        let compares =
            matches!(op, Op::Distinct | Op::Without | Op::Contains | Op::IndexOf | Op::Votes | Op::Voters);
        if compares && !bound.is_single() {
            return self.fail(
                span,
                format!("`{}` compares single values, but gets {}.", builtin.name, bound.describe()),
            );
        }
        let result = match builtin.result {
            result if result.base != Base::Generic => result,
            _ if failed => Type::UNKNOWN,
            result => result.around(bound),
        };
        Typed::new(self.operation(op, arguments, span), result)
    }

    fn operation(&mut self, op: Op, arguments: Vec<Expr>, span: Span) -> Expr {
        self.checker.program.reads_votes |= matches!(op, Op::Votes | Op::Voters);
        self.checker.program.swaps |= matches!(op, Op::Swap);
        self.checker.recasts |= matches!(op, Op::Become | Op::Recast | Op::Swap | Op::SetAlignment);
        self.checker.jumps |= matches!(op, Op::GoToPhase | Op::GoToScene);
        let draws = matches!(op, Op::Rand | Op::Shuffle | Op::Pick | Op::ShufflePile);
        let stream = if draws { self.stream() } else { 0 };
        Expr::Builtin(Box::new(BuiltinCall {
            op,
            arguments: arguments.into(),
            site: self.site(span),
            stream,
        }))
    }

    fn special(&mut self, special: Special, call: &'a Call, span: Span) -> Typed {
        match special {
            Special::Has
            | Special::HasNot
            | Special::HasCharacter
            | Special::HasNotCharacter
            | Special::HasTeam => self.has(special, call),
            Special::Filter | Special::Count => self.over_elements(special, Purpose::Filter, call, span),
            Special::Sum => self.over_elements(special, Purpose::Sum, call, span),
            Special::Map => self.over_elements(special, Purpose::Map, call, span),
            Special::Sort => self.over_elements(special, Purpose::Sort, call, span),
            Special::Any => self.over_elements(special, Purpose::Any, call, span),
            Special::All => self.over_elements(special, Purpose::All, call, span),
            Special::Labels => self.labels(call),
            Special::Add => self.add(call),
            Special::Remove => self.remove(call),
            Special::GetWith => self.get_with(call),
            Special::History => self.history(call),
        }
    }

    #[inline(never)]
    fn over_elements(&mut self, special: Special, purpose: Purpose, call: &'a Call, span: Span) -> Typed {
        let [source, variable, each] = self.operands(call)[..] else { return Typed::unknown() };
        let value = self.expr(source, Want::Any);
        let (collection, element) = self.collection(value, source.span);
        let ExprKind::Variable(name) = &variable.kind else {
            return self.fail(variable.span, "Name a variable for the element here, such as `$x`.");
        };
        let want = match purpose {
            Purpose::Map => Want::Any,
            Purpose::Sum | Purpose::Sort => Want::Type(Type::INT),
            _ => Want::Type(Type::BOOL),
        };
        let (slot, body) = self.with_variable(name, element, span, |body| {
            let value = body.expr(each, want);
            body.read_counter(value, each.span)
        });
        let ty = match purpose {
            Purpose::Filter | Purpose::Sort => element.list(),
            Purpose::Map => body.ty.list(),
            _ => body.ty,
        };
        let expr = self.each(purpose, slot, collection, body.expr, call.name.span);
        if special == Special::Count {
            return Typed::new(self.operation(Op::Length, vec![expr], span), Type::INT);
        }
        Typed::new(expr, ty)
    }

    #[inline(never)]
    fn history(&mut self, call: &'a Call) -> Typed {
        let operands = self.operands(call);
        let notice = self.named_node(operands[0], NodeKind::Notice, Role::Read);
        let since = operands.get(1).map(|phase| Box::new(self.typed(phase, Type::node(NodeKind::Phase))));
        notice.map_or(Typed::unknown(), |(_, notice)| {
            Typed::new(
                Expr::History(notice, since),
                Type::of(Base::Instance(NodeKind::Notice, Some(notice))).list(),
            )
        })
    }
}
