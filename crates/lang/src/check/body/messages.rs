//! `notify`, `record` and `ask`.

use super::{BodyChecker, Typed, Want};
use crate::check::effects::{Caller, FunctionCall};
use crate::index::{Message, MessageKind, Role, SymbolKind};
use crate::ir::{self, Argument, Expr, Question};
use crate::reference::Power;
use crate::syntax::ast::{self, ExprKind, Name, NotifyForm};
use crate::{Base, NodeKind, Span, Type};

const ANSWER: &str = "answer";

impl<'a> BodyChecker<'a, '_> {
    /// The named values of a message that no node declares.
    fn free_arguments(&mut self, arguments: &'a [ast::Argument]) -> Vec<Argument> {
        let mut checked: Vec<Argument> = Vec::new();
        for ast::Argument { name, value } in arguments {
            let typed = self.expr(value, Want::Any);
            let Typed { expr, ty } = self.read(typed, value.span);
            match name {
                None => {
                    self.error(value.span, "Give this value a name: `name = value`.")
                        .with_help("A notice about some characters is written `notify character Name(...)`.");
                }
                Some(name) if checked.iter().any(|other| other.name == name.text) => {
                    self.error(name.span, format!("`{}` is given twice.", name.text));
                }
                Some(_) if matches!(ty.base, Base::Pile | Base::Counter) => {
                    self.error(value.span, format!("A message cannot carry {}.", ty.describe()));
                }
                Some(name) => checked.push(Argument { name: name.text.clone(), ty, value: expr }),
            }
        }
        checked
    }

    fn note_message(&mut self, kind: MessageKind, name: &Name, fields: Vec<String>, has_seats: bool) {
        let message =
            Message { kind, name: name.text.clone(), file: self.file, span: name.span, fields, has_seats };
        self.checker.index.messages.push(message);
    }

    #[inline(never)]
    pub(super) fn notify(&mut self, written: &'a ast::Notify, span: Span) -> Typed {
        let is_record = matches!(written.form, NotifyForm::Record);
        let keyword = if is_record { "record" } else { "notify" };
        self.require(Power::Change, span, keyword);
        if let Some(sequence) = &written.sequence {
            self.checker.resolve_any(self.origin(), NodeKind::Sequence, sequence, Role::Read);
        }
        let (name, mut arguments) = (&written.invocation.name, &written.invocation.arguments[..]);
        let mut notify = ir::Notify {
            name: match &written.form {
                NotifyForm::Text(text) => self.typed(text, Type::STRING),
                _ => Expr::Const(self.checker.intern(&name.text)),
            },
            seats: None,
            arguments: Box::default(),
            declared: None,
            viewers: is_record.then(|| Expr::List(Box::default())),
            question: None,
            site: self.site(span),
        };
        if matches!(written.form, NotifyForm::Characters) {
            let Some((ast::Argument { name: None, value }, rest)) = arguments.split_first() else {
                return self.fail(
                    name.span,
                    format!("Say whom the notice is about: `notify character {}($who);`.", name.text),
                );
            };
            (notify.seats, arguments) = (Some(self.typed(value, Type::SEATS)), rest);
        }
        self.notice_arguments(&mut notify, name, arguments, is_record);
        for clause in self.clauses(keyword, &written.invocation) {
            match clause.name {
                "viewer" => notify.viewers = Some(self.typed(clause.value, Type::SEATS)),
                _ => notify.question = self.question(clause.value, &notify.arguments),
            }
        }
        if !matches!(written.form, NotifyForm::Text(_)) {
            let answer =
                notify.question.as_ref().filter(|question| question.truthful).map(|_| ANSWER.to_owned());
            let fields =
                notify.arguments.iter().map(|argument| argument.name.clone()).chain(answer).collect();
            self.note_message(MessageKind::Notice, name, fields, notify.seats.is_some());
        }
        Typed::void(Expr::Notify(Box::new(notify)))
    }

    fn notice_arguments(
        &mut self,
        notify: &mut ir::Notify,
        name: &Name,
        arguments: &'a [ast::Argument],
        is_record: bool,
    ) {
        if !is_record && self.checker.find(SymbolKind::Node(NodeKind::Notice), &name.text).is_none() {
            notify.arguments = self.free_arguments(arguments).into();
            return;
        }
        let Some((decl, notice)) = self.checker.resolve(self.origin(), NodeKind::Notice, name, Role::Spawn)
        else {
            return;
        };
        let values = self.field_values(decl, arguments, name.span);
        notify.declared = Some((notice, values.iter().map(|value| value.0).collect()));
        let named = values.into_iter().map(|(field, value)| {
            let (id, ty) = self.checker.decls[decl].traits.fields[field as usize];
            Argument { name: self.checker.index.definitions[id].name.clone(), ty, value }
        });
        notify.arguments = named.collect();
    }

    fn question(&mut self, expr: &'a ast::Expr, arguments: &[Argument]) -> Option<Question> {
        let named = match &expr.kind {
            ExprKind::Call(call) => {
                self.checker.find(SymbolKind::Function, &call.name.text).map(|decl| (decl, call))
            }
            _ => None,
        };
        let Some((decl, call)) = named else {
            self.error(expr.span, "A question is the call of a function that the rules define with `func`.");
            return None;
        };
        let (function, values) = self.function_call(decl, call)?;
        // A bot evaluates the question in games that it imagines, where nobody can be asked.
        let caller = Caller::Limited(Power::Look, "question");
        self.checker.effects.calls.push(FunctionCall {
            caller,
            callee: function,
            file: self.file,
            span: call.name.span,
        });
        let result = self.checker.program.functions[function as usize].result;
        let answer = arguments.iter().find(|argument| argument.name == ANSWER);
        if result == Type::VOID {
            self.error(expr.span, format!("`{}` gives no value, so it is no question.", call.name.text));
        } else if let Some(answer) = answer.filter(|answer| !answer.ty.fits(result)) {
            self.error(
                expr.span,
                format!(
                    "This gives {}, but the notice's `answer` is {}.",
                    result.describe(),
                    answer.ty.describe()
                ),
            );
        }
        Some(Question { function, arguments: values, truthful: answer.is_none() })
    }

    #[inline(never)]
    pub(super) fn ask(&mut self, written: &'a ast::Ask, span: Span) -> Typed {
        self.require(Power::Ask, span, "ask");
        self.checker.program.asks = true;
        let name = &written.invocation.name;
        let mut ask = ir::Ask {
            name: name.text.clone(),
            arguments: self.free_arguments(&written.invocation.arguments).into(),
            target: None,
            choices: (!written.wants_text).then(|| Expr::List(Box::new([Expr::Const(1), Expr::Const(0)]))),
            choice: if written.wants_text { Type::STRING } else { Type::BOOL },
            picks: None,
            truth: None,
            site: self.site(span),
        };
        let mut clauses = self.clauses("ask", &written.invocation);
        // The truth has the answer's type, which the other clauses decide.
        clauses.sort_by_key(|clause| clause.name == "truth");
        let answer = |ask: &ir::Ask| if ask.picks.is_some() { ask.choice.list() } else { ask.choice };
        for clause in clauses {
            match clause.name {
                "target" => ask.target = Some(self.typed(clause.value, Type::SEAT)),
                "truth" => ask.truth = Some(self.typed(clause.value, answer(&ask))),
                _ if written.wants_text => {
                    drop(self.fail(clause.span, format!("A question for a text has no `{}`.", clause.name)))
                }
                "picks" => {
                    ask.picks = Some((
                        self.typed(clause.value, Type::INT),
                        clause.second.map(|most| self.typed(most, Type::INT)),
                    ))
                }
                _ => {
                    let value = self.expr(clause.value, Want::Any);
                    let (choices, choice) = self.collection(value, clause.value.span);
                    if !choice.is_single()
                        || matches!(choice.base, Base::Instance(..) | Base::Pile | Base::Counter)
                    {
                        self.error(clause.value.span, format!("An answer cannot be {}.", choice.describe()));
                    }
                    (ask.choices, ask.choice) = (Some(choices), choice);
                }
            }
        }
        self.note_message(
            MessageKind::Ask,
            name,
            ask.arguments.iter().map(|argument| argument.name.clone()).collect(),
            false,
        );
        let ty = answer(&ask);
        Typed::new(Expr::Ask(Box::new(ask)), ty)
    }
}
