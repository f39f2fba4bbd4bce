//! Plain search through a mode's text files.

use duskwright_lang::Span;
use duskwright_project::{FileKind, Mode};
use serde::Serialize;
use ts_rs::TS;

use crate::{Place, Text};

const MOST_RESULTS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SearchResult {
    pub places: Vec<Place>,
    /// The list was cut short.
    pub more: bool,
}

/// The mode's own files come before its libraries'.
pub fn search(mode: &Mode, query: &str, match_case: bool) -> SearchResult {
    let is_text = |path: &&str| FileKind::of(path).is_some_and(FileKind::is_text);
    let mut paths: Vec<&str> = mode.files().paths().filter(is_text).collect();
    paths.sort_by_key(|path| mode.is_library_file(path));
    let fold = |text: &str| if match_case { text.to_owned() } else { lower_in_place(text) };
    let query = fold(query);
    let mut places = Vec::new();
    for path in paths.into_iter().filter(|_| !query.is_empty()) {
        let source = mode.files().text(path).unwrap_or_default();
        let (text, folded) = (Text::new(&source), fold(&source));
        let found = folded.match_indices(&query).take(MOST_RESULTS + 1 - places.len());
        places.extend(found.map(|(at, _)| text.place(path, Span::new(at, at + query.len()))));
    }
    let more = places.len() > MOST_RESULTS;
    places.truncate(MOST_RESULTS);
    SearchResult { places, more }
}

/// Lower case wherever that takes as many bytes, so that offsets hold for the original.
fn lower_in_place(text: &str) -> String {
    let lower =
        |letter: char| letter.to_lowercase().next().filter(|small| small.len_utf8() == letter.len_utf8());
    text.chars().map(|letter| lower(letter).unwrap_or(letter)).collect()
}
