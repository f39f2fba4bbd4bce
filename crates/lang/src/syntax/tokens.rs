use logos::{Lexer, Logos};

use crate::Span;

/// The words that cannot be names.
pub const RESERVED: &[&str] = &[
    "abstract",
    "mode",
    "character",
    "win",
    "phase",
    "scene",
    "label",
    "voting",
    "option",
    "sequence",
    "event",
    "string",
    "int",
    "bool",
    "after",
    "before",
    "func",
    "target",
    "step",
    "spawn",
    "notify",
    "with",
    "if",
    "else",
    "let",
    "for",
    "true",
    "false",
];

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\f\u{feff}\u{a0}]+")]
pub enum TokenKind {
    /// `//` or `///` to the end of the line.
    #[token("//", line_comment)]
    Comment,
    /// May lack its `*/` at the end of the file.
    #[token("/*", block_comment)]
    BlockComment,
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Name,
    /// One of [`RESERVED`].
    Keyword,
    #[regex(r"\$[A-Za-z_][A-Za-z0-9_]*")]
    Variable,
    #[regex("@[A-Za-z_][A-Za-z0-9_]*")]
    Global,
    #[regex("[0-9]+")]
    Int,
    /// May lack its closing quote at the end of the line.
    #[token("\"", string)]
    String,
    /// `#if`, `#else` or `#end`.
    #[regex("#[a-z]+")]
    Directive,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[token(":")]
    Colon,
    #[token(".")]
    Dot,
    #[token("->")]
    Arrow,
    #[token("=")]
    Assign,
    #[token("|")]
    Pipe,
    #[token("!")]
    Not,
    /// A binary operator; `-` is also unary.
    #[regex(r"==|!=|<=|>=|<|>|&&|\|\||\+|-|\*|/|%")]
    Operator,
    /// A character that belongs to no token.
    Unknown,
    /// Only the parser sees this.
    End,
}

fn line_comment(lexer: &mut Lexer<TokenKind>) {
    lexer.bump(lexer.remainder().find(['\r', '\n']).unwrap_or(lexer.remainder().len()));
}

fn block_comment(lexer: &mut Lexer<TokenKind>) {
    lexer.bump(lexer.remainder().find("*/").map_or(lexer.remainder().len(), |at| at + 2));
}

fn string(lexer: &mut Lexer<TokenKind>) {
    let mut escaped = false;
    let end = lexer.remainder().char_indices().find_map(|(at, character)| match character {
        '\r' | '\n' => Some(at),
        '"' if !escaped => Some(at + 1),
        _ => {
            escaped = character == '\\' && !escaped;
            None
        }
    });
    lexer.bump(end.unwrap_or(lexer.remainder().len()));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

impl Token {
    pub fn is_comment(self) -> bool {
        matches!(self.kind, TokenKind::Comment | TokenKind::BlockComment)
    }
}

/// Every token and comment. What lies between them is white space.
pub fn lex(text: &str) -> Vec<Token> {
    let tokens = TokenKind::lexer(text).spanned().map(|(kind, range)| Token {
        kind: match kind {
            Ok(TokenKind::Name) if RESERVED.contains(&&text[range.clone()]) => TokenKind::Keyword,
            Ok(kind) => kind,
            Err(()) => TokenKind::Unknown,
        },
        span: Span::new(range.start, range.end),
    });
    tokens.collect()
}
