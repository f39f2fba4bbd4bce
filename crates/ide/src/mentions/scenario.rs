//! Names in scenarios. What a string names follows from the keys that it stands under.

use duskwright_lang::syntax::{TokenKind, lex};
use duskwright_lang::{Index, Span};

use crate::symbol::Symbol;

/// A string of a JSON text.
struct Word<'a> {
    /// Without the quotes.
    span: Span,
    is_key: bool,
    /// The keys above it, outermost first.
    path: Vec<&'a str>,
}

pub(super) fn find(source: &str, index: &Index, symbol: Symbol) -> Vec<Span> {
    let (kind, name) = (symbol.word(index), symbol.name(index));
    let namesakes = index.definitions.iter().filter(|it| it.name == name && it.kind.word() == kind).count();
    if kind == "field" && namesakes > 1 {
        return Vec::new();
    }
    let mut spans = Vec::new();
    for scenario in scenarios(source, name) {
        // Where a seat is called like the node, a bare value means the seat.
        let is_seat = scenario.iter().any(|word| word.is_key && matches!(word.path[..], ["seats" | "slots"]));
        let naming = scenario.iter().filter(|word| kinds(word, is_seat).contains(&kind));
        spans.extend(naming.map(|word| word.span));
    }
    spans
}

/// What may be named at this place.
fn kinds(word: &Word, is_seat: bool) -> &'static [&'static str] {
    const OFFERED: &[&str] = &["option", "card", "team", "character"];
    if word.is_key {
        return match word.path[..] {
            ["settings"] => &["setting"],
            [.., "piles"] => &["pile"],
            [.., "tracks"] => &["track", "counter"],
            [.., "label_fields", _] => &["label"],
            [.., "fields"] | [.., "label_fields", _, _] => &["field"],
            _ => &[],
        };
    }
    match word.path[..] {
        [.., "fields", _]
        | [.., "label_fields", _, _, _]
        | [.., "option" | "options" | "value" | "truth"] => {
            if is_seat {
                &[]
            } else {
                OFFERED
            }
        }
        ["seats", ..] => &["character"],
        ["mode"] => &["mode"],
        [.., "phase"] => &["phase"],
        [.., "scene"] => &["scene"],
        [.., "win"] => &["win"],
        [.., "voting" | "votings"] => &["voting"],
        [.., "action" | "actions"] | [.., "actions", "name"] => &["action"],
        [.., "question"] | [.., "question", "name"] => &["ask"],
        [.., "notices" | "notices_include"] | [.., "notices" | "notices_include", "name"] => &["notice"],
        [.., "counter"] => &["track", "counter"],
        _ => word.path.iter().rev().find_map(|key| per_seat_kinds(key)).unwrap_or_default(),
    }
}

/// For keys whose values may be nested by seat.
fn per_seat_kinds(key: &str) -> Option<&'static [&'static str]> {
    Some(match key {
        "character" | "characters" | "dealt" | "believed" | "sees" | "slots" => &["character"],
        "labels" | "game_labels" | "sees_labels" | "add_label" | "remove_label" => &["label"],
        "team" | "alignment" | "alignments" | "believed_alignment" => &["team"],
        "card" | "piles" => &["card"],
        _ => return None,
    })
}

/// For each scenario of a file, its strings that equal `name`. JSON's tokens are a subset of the rule
/// language's, whose lexer gives the spans that a JSON parser does not.
fn scenarios<'a>(source: &'a str, name: &str) -> Vec<Vec<Word<'a>>> {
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
                if let (true, Some(scenario)) = (text == name, scenarios.last_mut()) {
                    let path = keys[..keys.len().saturating_sub(usize::from(is_key))].to_vec();
                    let start = token.span.start as usize + 1;
                    scenario.push(Word { span: Span::new(start, start + text.len()), is_key, path });
                }
            }
            _ => {}
        }
    }
    scenarios
}
