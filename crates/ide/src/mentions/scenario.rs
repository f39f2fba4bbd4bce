//! Names in a game's scenarios. What a string names follows from the keys that it stands under.

use duskwright_lang::{Index, Span};

use super::words::{Word, scenarios};
use crate::symbol::Symbol;

pub(super) fn find(source: &str, index: &Index, symbol: Symbol) -> Vec<Span> {
    let (kind, name) = (symbol.word(index), symbol.name(index));
    let namesakes = index.definitions.iter().filter(|it| it.name == name && it.kind.word() == kind).count();
    if kind == "field" && namesakes > 1 {
        return Vec::new();
    }
    let mut spans = Vec::new();
    for scenario in scenarios(source, &[name]) {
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
