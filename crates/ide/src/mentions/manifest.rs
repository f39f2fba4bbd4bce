//! The keys of `[looks]`, and the characters in `[lineups]`.

use std::ops::Range;

use duskwright_lang::{Index, Span};
use toml_edit::{Document, Item, TableLike};

use super::name_within;
use crate::symbol::Symbol;

pub(super) fn find(source: &str, index: &Index, symbol: Symbol) -> Vec<Span> {
    let Ok(manifest) = Document::parse(source) else { return Vec::new() };
    let (word, name) = (symbol.word(index), symbol.name(index));
    let table = |key| manifest.get(key).and_then(Item::as_table_like);
    let key_in = |table: &dyn TableLike, key: &str| table.get_key_value(key)?.0.span();

    let mut written: Vec<Range<usize>> = Vec::new();
    written.extend(table("looks").and_then(|looks| key_in(looks, &format!("{word}-{name}"))));
    for (_, lineup) in
        table("lineups").filter(|_| word == "character").into_iter().flat_map(|lineups| lineups.iter())
    {
        written.extend(lineup.as_table_like().and_then(|counts| key_in(counts, name)));
        let listed = lineup.as_array().into_iter().flatten();
        written.extend(listed.filter(|value| value.as_str() == Some(name)).filter_map(|value| value.span()));
    }
    let mut spans: Vec<Span> =
        written.into_iter().filter_map(|range| name_within(source, range, name)).collect();
    spans.sort_unstable();
    spans
}
