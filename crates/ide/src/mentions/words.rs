//! The strings of a scenario file, each with the keys that it stands under.

use duskwright_lang::Span;
use duskwright_lang::syntax::{TokenKind, lex};

pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Without the quotes.
    pub span: Span,
    pub is_key: bool,
    /// The keys above it, outermost first.
    pub path: Vec<&'a str>,
}

/// For each scenario of a file, its strings that are among `names`. JSON's tokens are a subset of the rule
/// language's, whose lexer gives the spans that a JSON parser does not.
pub(super) fn scenarios<'a>(source: &'a str, names: &[&str]) -> Vec<Vec<Word<'a>>> {
    let tokens: Vec<_> = lex(source).into_iter().filter(|token| !token.is_comment()).collect();
    let (mut scenarios, mut keys): (Vec<Vec<Word>>, Vec<&str>) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            TokenKind::OpenBrace => {
                if keys.is_empty() {
                    scenarios.push(Vec::new());
                }
                keys.push("");
            }
            TokenKind::CloseBrace => drop(keys.pop()),
            TokenKind::String => {
                let text = source[token.span.range()].trim_matches('"');
                let is_key = tokens.get(at + 1).is_some_and(|next| next.kind == TokenKind::Colon);
                if let (true, Some(key)) = (is_key, keys.last_mut()) {
                    *key = text;
                }
                if let (true, Some(scenario)) = (names.contains(&text), scenarios.last_mut()) {
                    let path = keys[..keys.len().saturating_sub(usize::from(is_key))].to_vec();
                    let start = token.span.start as usize + 1;
                    scenario.push(Word { text, span: Span::new(start, start + text.len()), is_key, path });
                }
            }
            _ => {}
        }
    }
    scenarios
}
