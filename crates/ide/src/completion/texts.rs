//! Completion in Fluent files: the ids that have no text yet, and the arguments of a text.

use std::collections::BTreeSet;

use duskwright_lang::Span;
use duskwright_project::{FileKind, Mode};

use super::{Suggestion, SuggestionKind, Suggestions};
use crate::fluent::entries;
use crate::symbol::Symbol;
use crate::text::is_name_character;
use crate::{Text, TextPosition, text_gaps};

pub(super) fn complete(mode: &Mode, path: &str, at: TextPosition) -> Option<Suggestions> {
    let source = mode.files().text(path).filter(|_| FileKind::of(path) == Some(FileKind::Texts))?;
    let text = Text::new(&source);
    let offset = text.offset(at) as usize;
    let stem = source[..offset].trim_end_matches(|last| is_name_character(last) || last == '-');
    let (start, items) = match stem.strip_suffix('$') {
        Some(before) => {
            let (id, _) = entries(&source).into_iter().rfind(|(_, range)| range.start <= offset)?;
            let names = arguments(mode, id).into_iter();
            (
                before.len(),
                names.map(|name| Suggestion::new(SuggestionKind::Variable, format!("${name}"), "")).collect(),
            )
        }
        None if stem.is_empty() || stem.ends_with('\n') => {
            let gaps = text_gaps(mode).into_iter().filter(|gap| gap.file == path && gap.attribute.is_none());
            let items = gaps.map(|gap| {
                Suggestion::new(SuggestionKind::Node, &gap.id, "").inserting(format!("{} = ", gap.id))
            });
            (stem.len(), items.collect())
        }
        None => return None,
    };
    Some(Suggestions { range: text.range(Span::new(start, offset)), items, eager: false })
}

fn arguments<'a>(mode: &'a Mode, id: &str) -> BTreeSet<&'a str> {
    let index = &mode.analysis().index;
    let id = id.split_once('-');
    let mut names = BTreeSet::new();
    for message in
        index.messages.iter().filter(|it| id == Some((Symbol::Message(it.kind, "").word(index), &it.name)))
    {
        names.extend(message.fields.iter().map(String::as_str));
        names.extend(["seats", "count"].into_iter().filter(|_| message.has_seats));
    }
    for node in index.definitions.iter().filter(|it| id == Some((it.kind.word(), &it.name))) {
        names.extend(node.fields.iter().map(|&field| index.definitions[field].name.as_str()));
        names.extend((node.kind.word() == "voting").then_some("target"));
    }
    names
}
