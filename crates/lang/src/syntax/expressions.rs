//! Expressions, by precedence climbing.

use super::TokenKind;
use super::ast::*;
use super::cursor::{Parsed, Parser};
use super::strings::unescape;
use crate::Span;
use crate::reference::NodeKind;

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.binary(0)
    }

    fn spanned(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { span: self.since(start), kind }
    }

    fn operator(&self) -> Option<Operator> {
        Some(match self.word(0) {
            "||" => Operator::Or,
            "&&" => Operator::And,
            "==" => Operator::Equal,
            "!=" => Operator::NotEqual,
            "<" => Operator::Less,
            "<=" => Operator::AtMost,
            ">" => Operator::Greater,
            ">=" => Operator::AtLeast,
            "+" => Operator::Add,
            "-" if self.continues() => Operator::Subtract,
            "*" => Operator::Multiply,
            "/" => Operator::Divide,
            "%" => Operator::Remainder,
            _ => return None,
        })
    }

    /// Parses operators that bind tighter than `level`.
    fn binary(&mut self, level: u8) -> Parsed<Expr> {
        let first = self.unary()?;
        self.chain(first, |parser, left| {
            let Some(operator) = parser.operator().filter(|operator| operator.level() > level) else {
                return Ok(Err(left));
            };
            parser.skip();
            let right = parser.nested(parser.bracketed, |parser| parser.binary(operator.level()))?;
            Ok(Ok(ExprKind::Binary(operator, Box::new(left), Box::new(right))))
        })
    }

    /// Wraps `first` for as long as `link` finds a continuation; `link` hands the expression back at the end.
    /// Each link puts all that came before one level deeper in the tree.
    fn chain(
        &mut self,
        first: Expr,
        mut link: impl FnMut(&mut Self, Expr) -> Parsed<Result<ExprKind, Expr>>,
    ) -> Parsed<Expr> {
        let (start, outer) = (first.span, self.depth);
        let (mut expr, mut height) = (first, None);
        loop {
            match link(self, expr)? {
                Ok(kind) => expr = self.spanned(start, kind),
                Err(whole) => return Ok(whole),
            }
            let grown =
                height.map_or_else(|| tree_height(&expr), |height: u32| height.max(last_height(&expr)) + 1);
            height = Some(grown);
            self.depth = outer + grown - 1;
            let verdict = self.deepen();
            self.depth = outer;
            verdict?;
        }
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let wrap: fn(Box<Expr>) -> ExprKind = match self.word(0) {
            "!" => ExprKind::Not,
            "-" => ExprKind::Negate,
            _ => return self.postfix(),
        };
        self.skip();
        let operand = self.nested(self.bracketed, Self::unary)?;
        Ok(self.spanned(start, wrap(Box::new(operand))))
    }

    fn postfix(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let kind = self.primary()?;
        self.chain(self.spanned(start, kind), |parser, subject| {
            Ok(if parser.eat(".") {
                Ok(ExprKind::Field(Box::new(subject), parser.name("a field's name")?))
            } else if parser.eat("|") {
                let name = parser.name("a function's name")?;
                let arguments = parser.arguments()?;
                Ok(ExprKind::Call(Box::new(Call { kind: None, name, piped: Some(subject), arguments })))
            } else {
                Err(subject)
            })
        })
    }

    fn primary(&mut self) -> Parsed<ExprKind> {
        match (self.kind(0), self.word(0)) {
            (TokenKind::Int | TokenKind::String, _) => self.literal(),
            (TokenKind::Variable, _) => Ok(ExprKind::Variable(self.advance())),
            (TokenKind::Global, _) => Ok(ExprKind::Global(self.advance())),
            (_, "true" | "false") => Ok(ExprKind::Bool(self.advance().text == "true")),
            (_, "(") => {
                self.skip();
                let inner = self.nested(true, Self::expression)?;
                self.expect(")").map(|()| ExprKind::Parenthesised(Box::new(inner)))
            }
            (_, "{") => {
                self.skip();
                self.separated("}", Self::expression).map(ExprKind::Collection)
            }
            (_, "if") => self.if_expression(),
            (_, "for") => self.for_expression(),
            (_, "ask") if self.precedes_name() || self.word(1) == "string" => {
                self.skip();
                let wants_text = self.eat("string");
                Ok(ExprKind::Ask(Box::new(Ask {
                    wants_text,
                    invocation: self.invocation("the question's name")?,
                })))
            }
            (TokenKind::Keyword, word) if NodeKind::from_word(word).is_some() && !self.at_declaration() => {
                self.reference(NodeKind::from_word(word))
            }
            (TokenKind::Name, word) => {
                self.reference(NodeKind::from_word(word).filter(|_| self.precedes_name()))
            }
            _ => Err(self.expected("a value")),
        }
    }

    fn literal(&mut self) -> Parsed<ExprKind> {
        let (is_string, token) = (self.kind(0) == TokenKind::String, self.advance());
        let value = if is_string {
            unescape(&token.text).map(ExprKind::String)
        } else {
            token
                .text
                .parse()
                .map(ExprKind::Int)
                .map_err(|_| format!("A number can be at most {}.", i64::MAX))
        };
        value.map_err(|message| self.fail(token.span, message, None))
    }

    fn reference(&mut self, kind: Option<NodeKind>) -> Parsed<ExprKind> {
        if kind.is_some() {
            self.skip();
        }
        let name = self.name("a name")?;
        if self.at("(") && self.continues() {
            return Ok(ExprKind::Call(Box::new(Call {
                kind,
                name,
                piped: None,
                arguments: self.arguments()?,
            })));
        }
        Ok(ExprKind::Reference(kind, name))
    }

    fn if_expression(&mut self) -> Parsed<ExprKind> {
        self.skip();
        let binding = if self.at("let") { Some(self.binding()?) } else { None };
        let condition = self.nested(true, Self::expression)?;
        if self.at("=") {
            let fix =
                crate::Fix { title: "Change to `==`".into(), span: self.span(), replacement: "==".into() };
            return Err(self.fail(self.span(), "Write `==` to compare two values.".to_owned(), Some(fix)));
        }
        let then = self.block()?;
        let otherwise = if !self.eat("else") {
            None
        } else if self.at("if") {
            let start = self.span();
            let kind = self.nested(self.bracketed, Self::if_expression)?;
            Some(Block { span: self.since(start), statements: vec![self.spanned(start, kind)] })
        } else {
            Some(self.block()?)
        };
        Ok(ExprKind::If(Box::new(If { binding, condition, then, otherwise })))
    }

    fn for_expression(&mut self) -> Parsed<ExprKind> {
        self.skip();
        let variable = self.binding()?;
        let collection = self.nested(true, Self::expression)?;
        Ok(ExprKind::For(variable, Box::new(collection), self.block()?))
    }

    pub(super) fn binding(&mut self) -> Parsed<Name> {
        self.expect("let")?;
        let variable = self.variable()?;
        self.expect("=").map(|()| variable)
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Argument>> {
        self.expect("(")?;
        self.separated(")", |parser| {
            let name = if parser.word(1) == "=" { Some(parser.name("a field's name")?) } else { None };
            if name.is_some() {
                parser.skip();
            }
            Ok(Argument { name, value: parser.expression()? })
        })
    }

    /// Entries between commas, up to and with the `closing` mark. A comma may follow the last.
    pub fn separated<T>(
        &mut self,
        closing: &str,
        mut entry: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.nested(true, |parser| {
            let mut entries = Vec::new();
            while !parser.eat(closing) {
                entries.push(entry(parser)?);
                if !parser.eat(",") && !parser.at(closing) {
                    return Err(if parser.at_close() || parser.at(";") || parser.at("{") {
                        parser.missing(closing)
                    } else if parser.starts_line(0) {
                        parser.fail(
                            parser.previous(),
                            format!("A `,` or `{closing}` is missing after this."),
                            None,
                        )
                    } else {
                        parser.expected(&format!("`,` or `{closing}`"))
                    });
                }
            }
            Ok(entries)
        })
    }
}

fn tree_height(expr: &Expr) -> u32 {
    1 + expr.children().into_iter().map(tree_height).max().unwrap_or(0)
}

/// The height of what the newest link of a chain added.
fn last_height(expr: &Expr) -> u32 {
    expr.children().into_iter().skip(1).map(tree_height).max().unwrap_or(0)
}
