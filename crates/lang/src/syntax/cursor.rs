//! The parser's place in the tokens, its errors, and how it finds its feet after one.

use super::ast::Name;
use super::{SyntaxError, Token, TokenKind, lex};
use crate::reference::NodeKind;
use crate::{Fix, Span, limits};

/// The error has been reported; a caller skips to a place where it can go on.
pub struct Reported;
pub type Parsed<T> = Result<T, Reported>;

/// Public for NPC templates, whose declarations hold this language's expressions.
pub struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    comments: Vec<Token>,
    pub position: usize,
    pub errors: Vec<SyntaxError>,
    pub depth: u32,
    /// Inside brackets no statement can start, so a line break means nothing.
    pub bracketed: bool,
    /// A `{` whose `}` is indented less than its line: the likely culprit if one is missing.
    pub suspect_brace: Option<Span>,
    /// The words that start another language's declarations.
    pub declarations: &'static [&'static str],
    /// Where the last error was noticed. One error there is enough.
    failed_at: Option<usize>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        let (comments, mut tokens): (Vec<Token>, Vec<Token>) =
            lex(text).into_iter().partition(|t| t.is_comment());
        let end = tokens.last().map_or(0, |token| token.span.end);
        tokens.push(Token { kind: TokenKind::End, span: Span { start: end, end } });
        let unclosed = comments.last().copied().filter(|comment| {
            comment.kind == TokenKind::BlockComment && !text[comment.span.range()][2..].ends_with("*/")
        });
        let mut parser = Self {
            text,
            tokens,
            comments,
            position: 0,
            errors: Vec::new(),
            depth: 0,
            bracketed: false,
            suspect_brace: None,
            declarations: &[],
            failed_at: None,
        };
        if let Some(comment) = unclosed {
            parser.report(comment.span, "This comment has no closing `*/`.");
        }
        parser
    }

    fn token(&self, ahead: usize) -> Token {
        self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]
    }

    pub fn kind(&self, ahead: usize) -> TokenKind {
        self.token(ahead).kind
    }

    pub fn word(&self, ahead: usize) -> &'a str {
        &self.text[self.token(ahead).span.range()]
    }

    pub fn span(&self) -> Span {
        self.token(0).span
    }

    pub fn previous(&self) -> Span {
        self.position.checked_sub(1).map_or(Span::default(), |at| self.tokens[at].span)
    }

    pub fn since(&self, start: Span) -> Span {
        start.to(self.previous())
    }

    pub fn at(&self, word: &str) -> bool {
        self.word(0) == word
    }

    pub fn at_end(&self) -> bool {
        self.kind(0) == TokenKind::End
    }

    pub fn advance(&mut self) -> Name {
        let name = Name { text: self.word(0).to_owned(), span: self.span() };
        self.skip();
        name
    }

    pub fn skip(&mut self) {
        self.position += usize::from(!self.at_end());
    }

    pub fn eat(&mut self, word: &str) -> bool {
        let found = self.at(word);
        self.position += usize::from(found);
        found
    }

    pub fn starts_line(&self, ahead: usize) -> bool {
        let Some(before) = (self.position + ahead).checked_sub(1).and_then(|at| self.tokens.get(at)) else {
            return true;
        };
        let gap = self.text.get(before.span.end as usize..self.token(ahead).span.start as usize);
        gap.is_some_and(|gap| gap.contains('\n'))
    }

    /// Whether a `(` or `-` here goes on with the expression before it.
    pub fn continues(&self) -> bool {
        self.bracketed || !self.starts_line(0)
    }

    /// Whether the word here is followed by a name, where a name could not be: it is then a keyword.
    pub fn precedes_name(&self) -> bool {
        self.kind(1) == TokenKind::Name && !self.starts_line(1)
    }

    /// The indentation of the line that `span` starts in, if that line is short enough to tell.
    fn indentation(&self, span: Span) -> Option<usize> {
        let before = &self.text.as_bytes()[..span.start as usize];
        let length = before.iter().rev().take(400).position(|&byte| byte == b'\n')?;
        Some(before[before.len() - length..].iter().take_while(|byte| byte.is_ascii_whitespace()).count())
    }

    /// Whether the next declaration surely starts here, so that whatever is open lacks its end.
    pub fn at_declaration(&self) -> bool {
        if !self.starts_line(0) || self.indentation(self.span()) != Some(0) {
            return false;
        }
        let named = self.kind(1) == TokenKind::Name;
        match self.word(0) {
            "abstract" => true,
            word if !self.declarations.is_empty() => named && self.declarations.contains(&word),
            "extend" => NodeKind::from_word(self.word(1)).is_some(),
            "const" | "setting" => named && self.word(2) == "=",
            "func" => named && self.word(2) == "(",
            word => named && NodeKind::from_word(word).is_some() && matches!(self.word(2), "{" | ":"),
        }
    }

    /// Whether no list of members, statements or elements can go on here.
    pub fn at_close(&self) -> bool {
        self.at("}") || self.at_end() || self.at_declaration()
    }

    pub fn doc_comment(&self) -> Option<String> {
        let (from, to) = (self.previous().end, self.span().start);
        let between = &self.comments[self.comments.partition_point(|comment| comment.span.start < from)..];
        let texts =
            between.iter().take_while(|comment| comment.span.start < to).map(|c| &self.text[c.span.range()]);
        let lines: Vec<&str> = texts.filter_map(|text| text.strip_prefix("///")).map(str::trim).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    pub fn report(&mut self, span: Span, message: impl Into<String>) {
        if self.errors.len() <= limits::DIAGNOSTICS {
            self.errors.push(SyntaxError { span, message: message.into(), help: None, fix: None });
        }
    }

    /// Reports an error unless one was already noticed at this token.
    pub fn fail(&mut self, span: Span, message: String, fix: Option<Fix>) -> Reported {
        if self.failed_at.replace(self.position) != Some(self.position)
            && self.errors.len() <= limits::DIAGNOSTICS
        {
            self.errors.push(SyntaxError { span, message, help: None, fix });
        }
        Reported
    }

    pub fn expected(&mut self, what: &str) -> Reported {
        let found: String = self.word(0).chars().take(40).collect();
        let message = match self.kind(0) {
            TokenKind::End => format!("Expected {what}, but the file ends here."),
            TokenKind::Unknown if "“”„'‘’".contains(&found) => {
                format!("Expected {what}, but found `{found}`. A text stands in straight double quotes.")
            }
            _ => format!("Expected {what}, but found `{found}`."),
        };
        self.fail(self.span(), message, None)
    }

    /// Reports that the mark is missing after the previous token.
    pub fn missing(&mut self, mark: &str) -> Reported {
        let end = Span { start: self.previous().end, end: self.previous().end };
        let fix = Fix { title: format!("Add `{mark}`"), span: end, replacement: mark.to_owned() };
        self.fail(self.previous(), format!("A `{mark}` is missing after this."), Some(fix))
    }

    pub fn expect(&mut self, mark: &str) -> Parsed<()> {
        if self.eat(mark) {
            Ok(())
        } else if self.starts_line(0) {
            Err(self.missing(mark))
        } else {
            Err(self.expected(&format!("`{mark}`")))
        }
    }

    /// Goes on as if the `;` were there when the statement plainly ends here.
    pub fn semicolon(&mut self) -> Parsed<()> {
        if !self.at(";") && (self.starts_line(0) || self.at_close() || self.kind(0) == TokenKind::Keyword) {
            self.missing(";");
            return Ok(());
        }
        self.expect(";")
    }

    pub fn close_brace(&mut self, opening: Span) {
        if !self.at("}") {
            let culprit = self.suspect_brace.take().unwrap_or(opening);
            self.fail(culprit, "This `{` is never closed.".to_owned(), None);
            return;
        }
        if self.suspect_brace.is_none() && self.starts_line(0) {
            let outdented =
                self.indentation(self.span()).zip(self.indentation(opening)).is_some_and(|(a, b)| a < b);
            self.suspect_brace = outdented.then_some(opening);
        }
        self.skip();
    }

    pub fn name(&mut self, what: &str) -> Parsed<Name> {
        match self.kind(0) {
            TokenKind::Name => Ok(self.advance()),
            TokenKind::Keyword if !self.starts_line(0) => {
                self.report(
                    self.span(),
                    format!("`{}` is a reserved word and cannot be a name.", self.word(0)),
                );
                Ok(self.advance())
            }
            _ => Err(self.expected(what)),
        }
    }

    pub fn variable(&mut self) -> Parsed<Name> {
        match self.kind(0) {
            TokenKind::Variable => Ok(self.advance()),
            TokenKind::Name => {
                let text = format!("${}", self.word(0));
                let fix = Fix {
                    title: format!("Change to `{text}`"),
                    span: self.span(),
                    replacement: text.clone(),
                };
                self.fail(self.span(), "A variable's name starts with `$`.".to_owned(), Some(fix));
                Ok(Name { text, span: self.advance().span })
            }
            _ => Err(self.expected("a variable such as `$x`")),
        }
    }

    /// Counts one more level of the tree.
    pub fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth <= limits::NESTING {
            return Ok(());
        }
        let message =
            format!("This is nested more than {} levels deep. Split it up with `let`.", limits::NESTING);
        Err(self.fail(self.span(), message, None))
    }

    /// Runs `parse` one level deeper, and restores the level and the meaning of line breaks.
    pub fn nested<T>(&mut self, bracketed: bool, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = (self.depth, std::mem::replace(&mut self.bracketed, bracketed));
        let result = self.deepen().and_then(|()| parse(self));
        (self.depth, self.bracketed) = outer;
        result
    }

    /// Skips the rest of a broken member or statement that began at token `start`.
    pub fn recover(&mut self, start: usize) {
        let balance = |kind| match kind {
            TokenKind::OpenBrace => 1,
            TokenKind::CloseBrace => -1,
            _ => 0,
        };
        let mut open: i32 = self.tokens[start..self.position].iter().map(|token| balance(token.kind)).sum();
        if self.position == start {
            open += balance(self.kind(0));
            self.skip();
        }
        while !self.at_end() && !self.at_declaration() && !matches!(self.word(0), "func" | "step") {
            let fresh =
                matches!(self.word(0), "let" | "if" | "for" | "spawn" | "notify" | "#if" | "#else" | "#end");
            if open <= 0 && (self.at("}") || self.eat(";") || fresh && self.starts_line(0)) {
                break;
            }
            open += balance(self.kind(0));
            self.skip();
        }
    }
}
