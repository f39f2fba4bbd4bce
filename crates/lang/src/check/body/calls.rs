//! Finds what a call means: a function of the rules, a seat's own pile or counter, or a built-in.

use super::{BodyChecker, Typed, Want};
use crate::check::DeclId;
use crate::check::effects::FunctionCall;
use crate::index::{Role, SymbolKind};
use crate::ir::Expr;
use crate::reference::BUILTINS;
use crate::syntax::ast::{self, Argument, Call, ExprKind};
use crate::{NodeKind, Span, Targeting, Type};

pub(super) fn counted(count: usize) -> String {
    if count == 1 { "1 argument".to_owned() } else { format!("{count} arguments") }
}

impl<'a> BodyChecker<'a, '_> {
    #[inline(never)]
    pub(super) fn call(&mut self, call: &'a Call, span: Span) -> Typed {
        let name = &call.name;
        let function = self.checker.find(SymbolKind::Function, &name.text).filter(|_| call.kind.is_none());
        // The rules' own names go first, so that a built-in added later cannot change what they mean.
        if let Some(decl) = function {
            return match self.function_call(decl, call) {
                Some((number, arguments)) => {
                    let function = &self.checker.program.functions[number as usize];
                    let result = function.result;
                    Typed::new(Expr::Call(number, self.site(name.span), arguments), result)
                }
                None => Typed::unknown(),
            };
        }
        let stores = [NodeKind::Pile, NodeKind::Track, NodeKind::Counter];
        let store =
            stores.into_iter().find(|&kind| self.checker.find(SymbolKind::Node(kind), &name.text).is_some());
        match call.kind.or(store) {
            Some(kind) if stores.contains(&kind) => self.owned(kind, call),
            Some(kind) => self.fail(span, format!("A {kind} takes no arguments here.")),
            None if BUILTINS.iter().any(|builtin| builtin.name == name.text) => self.builtin(call, span),
            None => {
                let mut known = self.checker.names_where(|kind| kind == SymbolKind::Function);
                known.extend(BUILTINS.iter().map(|builtin| builtin.name));
                self.error(name.span, format!("There is no function called `{}`.", name.text))
                    .suggest(&name.text, known);
                self.abandon(call)
            }
        }
    }

    /// Reports the mistakes inside a call that is wrong as a whole.
    pub(super) fn abandon(&mut self, call: &'a Call) -> Typed {
        // A leading variable may be one that the intended function binds.
        let binds = call.arguments.iter().any(|argument| matches!(&argument.value.kind, ExprKind::Variable(name) if !self.has_variable(&name.text)));
        let arguments = call.arguments.iter().map(|argument| &argument.value).filter(|_| !binds);
        for value in
            call.piped.iter().chain(arguments).filter(|value| !matches!(value.kind, ExprKind::Reference(..)))
        {
            self.expr(value, Want::Discard);
        }
        Typed::unknown()
    }

    /// The arguments, none of which may have a name.
    pub(super) fn positional(&mut self, arguments: &'a [Argument]) -> Vec<&'a ast::Expr> {
        for name in arguments.iter().filter_map(|argument| argument.name.as_ref()) {
            self.error(name.span, format!("This argument takes no name. Leave out `{} =`.", name.text));
        }
        arguments.iter().map(|argument| &argument.value).collect()
    }

    /// The piped value, then the arguments.
    pub(super) fn operands(&mut self, call: &'a Call) -> Vec<&'a ast::Expr> {
        call.piped.iter().chain(self.positional(&call.arguments)).collect()
    }

    /// The function's number and its checked arguments.
    pub(super) fn function_call(&mut self, decl: DeclId, call: &'a Call) -> Option<(u32, Box<[Expr]>)> {
        self.checker.note_use(self.origin(), &call.name, decl, Role::Read);
        let callee = self.checker.decls[decl].number?;
        let parameters = self.checker.program.functions[callee as usize].parameters.clone();
        let operands = self.operands(call);
        if operands.len() != parameters.len() {
            let signature = self.checker.index.definitions[decl].detail.clone();
            let message = format!(
                "`{}` takes {}, but gets {}.",
                call.name.text,
                counted(parameters.len()),
                operands.len()
            );
            self.error(call.name.span, message).with_help(format!("It is `{signature}`."));
            self.abandon(call);
            return None;
        }
        self.checker.effects.calls.push(FunctionCall {
            caller: self.job.caller,
            callee,
            file: self.file,
            span: call.name.span,
        });
        Some((
            callee,
            operands.into_iter().zip(parameters).map(|(operand, ty)| self.typed(operand, ty)).collect(),
        ))
    }

    fn owned(&mut self, kind: NodeKind, call: &'a Call) -> Typed {
        let name = &call.name;
        let Some((decl, number)) = self.checker.resolve(self.origin(), kind, name, Role::Read) else {
            return self.abandon(call);
        };
        if self.checker.decls[decl].traits.targeting == Targeting::All {
            self.error(name.span, format!("There is only one `{}`, so it takes no owner.", name.text))
                .with_help("With `target each;` every seat would have its own.");
            return Typed::unknown();
        }
        let [owner] = self.operands(call)[..] else {
            return self.fail(name.span, format!("`{0}` takes its owner: `{0}($c)`.", name.text));
        };
        let ty = if kind == NodeKind::Pile { Type::PILE } else { Type::COUNTER };
        Typed::new(Expr::Owned(number, Box::new(self.typed(owner, Type::SEAT))), ty)
    }
}
