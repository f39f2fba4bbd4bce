//! Text ids such as `character-Seer`, and fields as the arguments of a text.

use duskwright_lang::{Index, Span};

use super::owners;
use crate::fluent::entries;
use crate::symbol::Symbol;
use crate::text::is_name_character;

pub(super) fn find(source: &str, index: &Index, symbol: Symbol) -> Vec<Span> {
    let (name, owners) = (symbol.name(index), owners(index, symbol));
    let is_id_character = |character: char| is_name_character(character) || character == '-';
    let mut spans = Vec::new();
    for (id, range) in entries(source) {
        let entry = &source[range.clone()];
        let prefix = if owners.iter().any(|owner| owner == id) {
            "$".to_owned()
        } else {
            format!("{}-", symbol.word(index))
        };
        for (at, written) in entry.match_indices(&format!("{prefix}{name}")) {
            let rest = &entry[at + written.len()..];
            let rest = if prefix == "$" { rest.strip_prefix("_count").unwrap_or(rest) } else { rest };
            let is_code = at == 0 || prefix == "$" || entry[..at].trim_end().ends_with('{');
            if is_code && !rest.starts_with(is_id_character) {
                let start = range.start + at + prefix.len();
                spans.push(Span::new(start, start + name.len()));
            }
        }
    }
    spans
}
