//! The little markup that a mode's longer texts may use.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ParagraphKind {
    Plain,
    Heading,
    Item,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Paragraph {
    pub kind: ParagraphKind,
    pub text: String,
}

/// Blank lines part paragraphs. A line that starts with `# ` is a heading, and with `- ` an item of a list.
pub fn paragraphs(text: &str) -> Vec<Paragraph> {
    use ParagraphKind::{Heading, Item, Plain};
    let (mut found, mut is_open) = (Vec::<Paragraph>::new(), false);
    for line in text.lines().map(str::trim) {
        let heading = line.strip_prefix('#').map(|rest| (Heading, rest.trim_start_matches('#')));
        let marked = heading.or(line.strip_prefix(['-', '•']).map(|rest| (Item, rest)));
        match (marked.filter(|(_, rest)| rest.starts_with(' ')), found.last_mut()) {
            (Some((kind, rest)), _) => found.push(Paragraph { kind, text: rest.trim().to_owned() }),
            (None, _) if line.is_empty() => {}
            (None, Some(last)) if is_open && last.kind != Heading => last.text += &format!(" {line}"),
            (None, _) => found.push(Paragraph { kind: Plain, text: line.to_owned() }),
        }
        is_open = !line.is_empty();
    }
    found
}
