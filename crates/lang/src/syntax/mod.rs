//! Text to tokens to syntax tree. Parsing always yields a tree, and the errors beside it.

pub mod ast;
mod cursor;
pub(crate) mod data;
mod expressions;
mod items;
mod statements;
mod strings;
mod tokens;

pub use cursor::{Parsed, Parser, Reported};
pub use tokens::{RESERVED, Token, TokenKind, lex};

use crate::{Fix, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub fix: Option<Fix>,
}

pub fn parse(text: &str) -> (ast::File, Vec<SyntaxError>) {
    let mut parser = cursor::Parser::new(text);
    let file = parser.file();
    (file, parser.errors)
}
