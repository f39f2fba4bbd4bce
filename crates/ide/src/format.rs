//! The formatter. It sets indentation and spacing, and keeps every token, comment and line break: a `(` or
//! `-` that starts a line begins a new statement, so joining or splitting lines could change the rules.

use duskwright_lang::Lines;
use duskwright_lang::syntax::{Token, TokenKind, lex, parse};

const INDENT: &str = "    ";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line} must be mended before the file can be formatted. {message}")]
pub struct Unformattable {
    pub line: u32,
    pub message: String,
}

/// The formatted text, with the line endings that it came with.
pub fn format(text: &str) -> Result<String, Unformattable> {
    let is_templates = crate::templates::holds_templates(text);
    let errors = if is_templates { duskwright_templates::syntax::parse(text).1 } else { parse(text).1 };
    if let Some(error) = errors.into_iter().next() {
        return Err(Unformattable { line: Lines::new(text).line(error.span.start), message: error.message });
    }
    let unix = text.replace("\r\n", "\n").replace('\r', "\n");
    let tokens = if is_templates { crate::templates::tokens(&unix) } else { lex(&unix) };
    let formatted = Printer { text: &unix, ..Printer::default() }.print(&tokens);
    Ok(if text.contains("\r\n") { formatted.replace('\n', "\r\n") } else { formatted })
}

/// An open `{`, `(` or `#if`.
struct Bracket {
    /// The indentation of its closing mark. What it holds is one deeper.
    indent: usize,
    line: usize,
}

#[derive(Default)]
struct Printer<'a> {
    text: &'a str,
    output: String,
    open: Vec<Bracket>,
    line: usize,
    /// How many brackets were open where this line began, if it goes on with the one before.
    continued_at: Option<usize>,
    /// The last token that is not a comment.
    code: Option<Token>,
    after_sign: bool,
}

impl<'a> Printer<'a> {
    fn word(&self, token: Token) -> &'a str {
        &self.text[token.span.range()]
    }

    fn print(mut self, tokens: &[Token]) -> String {
        let mut next_code = 0;
        for (at, &token) in tokens.iter().enumerate() {
            next_code = next_code.max(at);
            while tokens.get(next_code).is_some_and(|next| next.is_comment()) {
                next_code += 1;
            }
            let closed = if self.closes(token) { self.open.pop() } else { None };
            let mut starts_line = at == 0;
            if let Some(&previous) = at.checked_sub(1).map(|before| &tokens[before]) {
                let gap = &self.text[previous.span.end as usize..token.span.start as usize];
                starts_line = gap.contains('\n');
                if starts_line {
                    let parted = gap.matches('\n').count() > 1 && closed.is_none() && !self.opens(previous);
                    self.break_line(parted, closed, tokens.get(next_code).copied());
                } else {
                    self.output += self.space(previous, gap, token);
                }
            }
            self.output += self.word(token).trim_end();
            if self.opens(token) {
                self.open_bracket(token);
            }
            if !token.is_comment() {
                let touches_next = tokens.get(at + 1).is_some_and(|next| next.span.start == token.span.end);
                self.after_sign =
                    self.word(token) == "-" && (!self.after_value() || starts_line && touches_next);
                self.code = Some(token);
            }
        }
        self.output + if tokens.is_empty() { "" } else { "\n" }
    }

    fn opens(&self, token: Token) -> bool {
        matches!(self.word(token), "{" | "(" | "#if" | "#else")
    }

    fn closes(&self, token: Token) -> bool {
        matches!(self.word(token), "}" | ")" | "#else" | "#end")
    }

    fn level(&self) -> usize {
        self.open.last().map_or(0, |bracket| bracket.indent + 1)
    }

    /// A comment is indented like the code that follows it.
    fn break_line(&mut self, parted: bool, closed: Option<Bracket>, next_code: Option<Token>) {
        let continued = closed.is_none() && next_code.is_some_and(|next| self.continues(next));
        let indent = closed.map_or(self.level() + usize::from(continued), |bracket| bracket.indent);
        self.output += if parted { "\n\n" } else { "\n" };
        self.output += &INDENT.repeat(indent);
        self.line += 1;
        self.continued_at = continued.then_some(self.open.len());
    }

    fn open_bracket(&mut self, token: Token) {
        let indent = match self.open.last() {
            Some(outer) if outer.line == self.line => outer.indent,
            // The block of a condition that spans lines belongs to the statement, not to its last line.
            _ if token.kind != TokenKind::OpenParen => self.level(),
            _ => self.level() + usize::from(self.continued_at == Some(self.open.len())),
        };
        self.open.push(Bracket { indent, line: self.line });
    }

    fn after_value(&self) -> bool {
        use TokenKind::*;
        self.code.is_some_and(|last| {
            matches!(last.kind, Name | Variable | Global | Int | String | CloseParen | CloseBrace)
        })
    }

    /// Whether a line that starts with `first` goes on with the expression of the line before.
    fn continues(&self, first: Token) -> bool {
        use TokenKind::*;
        let Some(last) = self.code else { return false };
        match self.word(first) {
            _ if matches!(last.kind, Operator | Pipe | Assign | Arrow | Colon) => true,
            "with" => !matches!(last.kind, Semicolon | OpenBrace | CloseBrace),
            "-" => {
                self.after_value() && self.text[first.span.end as usize..].starts_with(char::is_whitespace)
            }
            _ => matches!(first.kind, Operator | Pipe | Dot | Arrow | Colon),
        }
    }

    fn space(&self, previous: Token, gap: &'a str, token: Token) -> &'a str {
        use TokenKind::*;
        match (previous.kind, token.kind) {
            // Authors line up the comments at the ends of lines.
            (_, Comment) if !gap.is_empty() && gap.bytes().all(|byte| byte == b' ') => gap,
            (_, Comment) => " ",
            (_, Comma | Semicolon | CloseParen | Dot) | (OpenParen | Dot | Not, _) => "",
            (OpenBrace, CloseBrace) | (Variable, Colon) | (Name, OpenParen) => "",
            (Keyword, OpenParen) if self.word(previous) == "target" => "",
            (Operator, _) if self.after_sign => "",
            _ => " ",
        }
    }
}
