//! Places in a text as editors count them, and edits.

use duskwright_lang::Span;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Both count from 0, and `character` in UTF-16 units, as CodeMirror and the language server protocol do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct TextPosition {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TextRange {
    pub start: TextPosition,
    pub end: TextPosition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TextEdit {
    pub range: TextRange,
    pub text: String,
}

/// Edits that do not overlap, in order, all counted in the text before any of them. The file may be new.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FileEdit {
    pub file: String,
    pub edits: Vec<TextEdit>,
}

/// The whole text of a file: an editor's unsaved one, or one to write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FileText {
    pub path: String,
    pub text: String,
}

/// A range of a file, with enough of its line to show in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    pub file: String,
    pub range: TextRange,
    pub before: String,
    pub text: String,
    pub after: String,
}

/// Converts between byte offsets and positions.
pub struct Text<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        Self { text, line_starts: std::iter::once(0).chain(later).collect() }
    }

    pub fn position(&self, offset: u32) -> TextPosition {
        let offset = self.text.floor_char_boundary(offset as usize);
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let character = self.text[self.line_starts[line]..offset].encode_utf16().count();
        TextPosition { line: line as u32, character: character as u32 }
    }

    /// A position past the end of its line or of the text is taken as that end.
    pub fn offset(&self, at: TextPosition) -> u32 {
        let Some(&start) = self.line_starts.get(at.line as usize) else { return self.text.len() as u32 };
        let mut units = 0;
        let before = self.text[start..].chars().take_while(|&character| {
            units += character.len_utf16();
            !matches!(character, '\r' | '\n') && units <= at.character as usize
        });
        (start + before.map(char::len_utf8).sum::<usize>()) as u32
    }

    pub fn range(&self, span: Span) -> TextRange {
        TextRange { start: self.position(span.start), end: self.position(span.end) }
    }

    pub fn edit(&self, span: Span, text: impl Into<String>) -> TextEdit {
        TextEdit { range: self.range(span), text: text.into() }
    }

    /// One edit that spans all that differs from `other`.
    pub fn edit_into(&self, other: &str) -> TextEdit {
        let shared = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        };
        let head = shared(&mut self.text.chars(), &mut other.chars());
        let tail = shared(&mut self.text[head..].chars().rev(), &mut other[head..].chars().rev());
        self.edit(Span::new(head, self.text.len() - tail), &other[head..other.len() - tail])
    }

    pub fn apply(&self, edits: &[TextEdit]) -> String {
        let mut text = self.text.to_owned();
        for TextEdit { range, text: replacement } in edits.iter().rev() {
            text.replace_range(
                self.offset(range.start) as usize..self.offset(range.end) as usize,
                replacement,
            );
        }
        text
    }

    pub(crate) fn place(&self, file: &str, span: Span) -> Place {
        const BEFORE: usize = 24;
        const AFTER: usize = 120;
        let range = self.range(span);
        let lead = self.text[self.line_starts[range.start.line as usize]..span.start as usize].trim_start();
        let before = match lead.char_indices().nth_back(BEFORE) {
            Some((at, _)) => format!("…{}", &lead[at..]),
            None => lead.to_owned(),
        };
        let after =
            self.text[span.end as usize..].chars().take_while(|&next| next != '\n').take(AFTER).collect();
        Place { file: file.to_owned(), range, before, text: self.text[span.range()].to_owned(), after }
    }
}

/// What to put at the end of `text` so that an empty line comes before whatever follows.
pub(crate) fn paragraph_break(text: &str) -> &'static str {
    match text {
        _ if text.is_empty() || text.ends_with("\n\n") => "",
        _ if text.ends_with('\n') => "\n",
        _ => "\n\n",
    }
}

pub(crate) fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
