//! Declarations, and how the parser finds its feet after an error.

use duskwright_lang::syntax::{Parsed, Parser};
use duskwright_lang::{Fix, near_miss};

use super::members::member;
use super::{Declaration, KINDS, MEMBERS};

pub(super) fn file(parser: &mut Parser) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    while !parser.at_end() {
        let first = parser.position;
        parser.suspect_brace = None;
        if parser.eat(";") {
            continue;
        }
        match declaration(parser) {
            Ok(declaration) => declarations.push(declaration),
            Err(_) => {
                if parser.position == first {
                    parser.skip();
                }
                while !(parser.at_end() || parser.at_declaration() || parser.at("extend")) {
                    parser.skip();
                }
            }
        }
    }
    declarations
}

fn declaration(parser: &mut Parser) -> Parsed<Declaration> {
    let (start, doc) = (parser.span(), parser.doc_comment());
    let is_abstract = parser.eat("abstract");
    let is_extension = !is_abstract && parser.eat("extend");
    let kind = keyword(parser, KINDS, "`template` or `personality`")?;
    let name = parser.name(&format!("the {kind}'s name"))?;
    let mut bases = Vec::new();
    while parser.eat(if bases.is_empty() { ":" } else { "," }) {
        bases.push(parser.name("the name of a base")?);
    }
    let mut members = Vec::new();
    if !parser.eat(";") {
        braced(parser, MEMBERS, |parser| member(parser, &mut members))?;
    }
    Ok(Declaration { kind, name, span: parser.since(start), doc, is_abstract, is_extension, bases, members })
}

/// One of `words`. After a slip of the hand it goes on with the likely one.
pub(super) fn keyword(parser: &mut Parser, words: &[&'static str], what: &str) -> Parsed<&'static str> {
    let (written, span) = (parser.word(0), parser.span());
    let word = match words.iter().find(|word| **word == written) {
        Some(word) => word,
        None => {
            let meant = near_miss(written, words.iter().copied()).ok_or_else(|| parser.expected(what))?;
            let fix = Fix { title: format!("Change to `{meant}`"), span, replacement: meant.to_owned() };
            parser.fail(span, format!("`{written}` means nothing here. Did you mean `{meant}`?"), Some(fix));
            meant
        }
    };
    parser.skip();
    Ok(word)
}

/// Entries in braces, each starting with one of `starters`. Tells whether all could be read.
pub(super) fn braced(
    parser: &mut Parser,
    starters: &[&str],
    mut entry: impl FnMut(&mut Parser) -> Parsed<()>,
) -> Parsed<bool> {
    let opening = parser.span();
    parser.expect("{")?;
    let mut whole = true;
    // A member inside a member means that a `}` is missing.
    let outer = |parser: &Parser| !starters.contains(&parser.word(0)) && at_start_of(parser, MEMBERS);
    while !parser.at_close() && !outer(parser) {
        let start = parser.position;
        if !parser.eat(";") && entry(parser).is_err() {
            whole = false;
            recover(parser, start, starters);
        }
    }
    parser.close_brace(opening);
    Ok(whole)
}

fn at_start_of(parser: &Parser, starters: &[&str]) -> bool {
    parser.starts_line(0) && starters.contains(&parser.word(0)) && parser.word(1) != "("
}

/// Skips the broken entry that began at token `start`.
fn recover(parser: &mut Parser, start: usize, starters: &[&str]) {
    let failed_at = std::mem::replace(&mut parser.position, start);
    let mut open = 0;
    loop {
        open += i32::from(parser.at("{")) - i32::from(parser.at("}"));
        let ended = open <= 0 && (parser.at(";") || parser.at("}"));
        parser.skip();
        let fresh =
            at_start_of(parser, MEMBERS) || open <= 0 && (parser.at("}") || at_start_of(parser, starters));
        if parser.at_end() || parser.at_declaration() || parser.position >= failed_at && (ended || fresh) {
            return;
        }
    }
}
