//! Small helpers for words that people read.

use std::borrow::Cow;

pub use duskwright_lang::near_miss as suggest;
use unicode_normalization::UnicodeNormalization;

/// `LittleGirl` and `little_girl` as `Little Girl`. A text that is no identifier stays as it is.
pub fn readable(name: &str) -> String {
    if !name.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-')) {
        return name.to_owned();
    }
    let letters: Vec<char> = name.chars().collect();
    let mut text = String::new();
    for (index, &letter) in letters.iter().enumerate().filter(|(_, letter)| letter.is_alphanumeric()) {
        let before = index.checked_sub(1).map_or('_', |index| letters[index]);
        let ends_acronym = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
        let starts_word = !before.is_alphanumeric()
            || (letter.is_uppercase() && (!before.is_uppercase() || ends_acronym))
            || (letter.is_numeric() && before.is_lowercase());
        if starts_word && !text.is_empty() {
            text.push(' ');
        }
        text.push(if starts_word { letter.to_ascii_uppercase() } else { letter });
    }
    if text.is_empty() { name.to_owned() } else { text }
}

/// [`suggest`] as a sentence.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    suggest(word, candidates).map(|meant| format!("Did you mean `{meant}`?"))
}

/// Names a character on the line at `offset` that came with pasting, as from a word processor.
pub fn pasted_character(text: &str, offset: usize) -> Option<String> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next()?;
    if line.trim_start().starts_with("```") {
        return Some("The ``` marks came along from a chat or a web page; delete their lines.".into());
    }
    line.chars().zip(1..).find_map(|(letter, column)| {
        let advice = match letter {
            '\u{a0}' | '\u{202f}' | '\u{3000}' => "a no-break or wide space; type a plain one",
            '\u{200b}' | '\u{feff}' => "an invisible character; delete it",
            '“' | '”' | '„' => "a curly quote; type a straight one",
            _ => return None,
        };
        Some(format!("Column {column} has {advice}."))
    })
}

/// One spelling for text that looks the same: macOS writes `é` as `e` and an accent.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Spells out the characters by which a text could command a terminal or reverse a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| {
        (letter.is_control() && !matches!(letter, '\n' | '\t'))
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unsafe(letter) {
            safe.push_str(&format!("\\u{:04x}", u32::from(letter)));
        } else {
            safe.push(letter);
        }
    }
    Cow::Owned(safe)
}

/// A field that no spreadsheet takes for a formula, nor splits at a semicolon or a tab.
pub fn csv_field(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}
