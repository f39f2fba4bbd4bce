//! Blocks and the forms that stand only in them.

use super::TokenKind;
use super::ast::*;
use super::cursor::{Parsed, Parser};

impl Parser<'_> {
    pub fn block(&mut self) -> Parsed<Block> {
        let opening = self.span();
        self.expect("{")?;
        let mut statements = self.nested(false, |parser| Ok(parser.statements(false)))?;
        if !self.at("}") {
            // The block's value may be among what is missing.
            statements.push(Expr { span: opening, kind: ExprKind::Error });
        }
        self.close_brace(opening);
        Ok(Block { span: self.since(opening), statements })
    }

    fn statements(&mut self, in_directive: bool) -> Vec<Expr> {
        let mut statements = Vec::new();
        while !self.at_close() {
            match self.word(0) {
                "func" | "step" => break,
                "#else" | "#end" if in_directive => break,
                ";" => self.skip(),
                _ => {
                    let (first, start) = (self.position, self.span());
                    let kind = self.statement().unwrap_or_else(|_| {
                        self.recover(first);
                        ExprKind::Error
                    });
                    statements.push(Expr { span: self.since(start), kind });
                }
            }
        }
        statements
    }

    fn statement(&mut self) -> Parsed<ExprKind> {
        let kind = match self.word(0) {
            "let" => return self.let_statement(),
            "#if" => return self.nested(false, Self::directive),
            "spawn" => self.spawn()?,
            "notify" => self.notify()?,
            "record" if self.precedes_name() => {
                self.skip();
                let invocation = self.invocation("the notice's name")?;
                ExprKind::Notify(Box::new(Notify { form: NotifyForm::Record, sequence: None, invocation }))
            }
            _ if self.kind(0) == TokenKind::Variable && self.word(1) == "=" => {
                return Err(self.expected_let());
            }
            _ => return Ok(self.expression()?.kind),
        };
        self.semicolon()?;
        Ok(kind)
    }

    fn expected_let(&mut self) -> super::cursor::Reported {
        let replacement = format!("let {}", self.word(0));
        let fix = crate::Fix { title: "Add `let`".to_owned(), span: self.span(), replacement };
        self.fail(self.span(), "An assignment starts with `let`.".to_owned(), Some(fix))
    }

    fn let_statement(&mut self) -> Parsed<ExprKind> {
        let (first, _) = (self.position, self.skip());
        let name = self.variable()?;
        let field = if self.eat(".") { Some(self.name("a field's name")?) } else { None };
        self.expect("=")?;
        let start = self.span();
        // The variable is declared even if its value is broken, or each use would be an error too.
        let value =
            self.expression().and_then(|value| self.semicolon().map(|()| value)).unwrap_or_else(|_| {
                self.recover(first);
                Expr { span: start, kind: ExprKind::Error }
            });
        Ok(match field {
            Some(field) => {
                let owner = Expr { span: name.span, kind: ExprKind::Variable(name) };
                ExprKind::LetField(Box::new(owner), field, Box::new(value))
            }
            None => ExprKind::Let(name, Box::new(value)),
        })
    }

    fn directive(&mut self) -> Parsed<ExprKind> {
        let opening = self.advance().span;
        let binding = if self.at("let") { Some(self.binding()?) } else { None };
        let condition = self.expression()?;
        let then = self.directive_block();
        let otherwise = self.eat("#else").then(|| self.directive_block());
        if !self.eat("#end") {
            self.fail(opening, "This `#if` has no `#end`.".to_owned(), None);
        }
        Ok(ExprKind::If(Box::new(If { binding, condition, then, otherwise })))
    }

    fn directive_block(&mut self) -> Block {
        let start = self.previous();
        let statements = self.statements(true);
        Block { span: start.to(self.span()), statements }
    }

    fn spawn(&mut self) -> Parsed<ExprKind> {
        self.skip();
        if self.eat("voting") {
            Ok(ExprKind::SpawnVoting(Box::new(self.invocation("the voting's name")?)))
        } else if self.eat("sequence") {
            Ok(ExprKind::SpawnSequence(Box::new(self.invocation("the sequence's name")?)))
        } else if self.eat("event") {
            self.expect("*").map(|()| ExprKind::SpawnEvent)
        } else {
            Err(self.expected("`voting`, `sequence` or `event`"))
        }
    }

    fn notify(&mut self) -> Parsed<ExprKind> {
        self.skip();
        let sequence = if self.eat("sequence") { Some(self.name("the sequence's name")?) } else { None };
        let (form, invocation) = if matches!(self.kind(0), TokenKind::String | TokenKind::Variable) {
            let text = self.expression()?;
            let name = Name { text: String::new(), span: text.span };
            (NotifyForm::Text(text), Invocation { name, arguments: Vec::new(), clauses: self.clauses()? })
        } else {
            let form = if self.eat("character") { NotifyForm::Characters } else { NotifyForm::Named };
            (form, self.invocation("the notice's name")?)
        };
        Ok(ExprKind::Notify(Box::new(Notify { form, sequence, invocation })))
    }

    pub(super) fn invocation(&mut self, what: &str) -> Parsed<Invocation> {
        let name = self.name(what)?;
        let arguments = if self.at("(") { self.arguments()? } else { Vec::new() };
        Ok(Invocation { name, arguments, clauses: self.clauses()? })
    }

    fn clauses(&mut self) -> Parsed<Vec<Clause>> {
        let mut clauses = Vec::new();
        while self.eat("with") {
            let name = if self.at("target") { self.advance() } else { self.name("the name of a clause")? };
            clauses.push(Clause { name, arguments: self.arguments()? });
        }
        Ok(clauses)
    }
}
