//! Edits to Fluent files that leave the rest of the file as its author wrote it.

use std::collections::BTreeMap;
use std::ops::Range;

use duskwright_lang::Span;
use duskwright_project::{FileKind, Mode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::paragraph_break;
use crate::{FileEdit, QuickFix, Text};

/// A text that one language lacks, and the file that it belongs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TextGap {
    pub file: String,
    pub id: String,
    pub attribute: Option<String>,
    pub suggestion: String,
}

/// For each language of the mode, its own first.
pub fn text_gaps(mode: &Mode) -> Vec<TextGap> {
    let mut languages = mode.languages();
    languages.retain(|language| *language != mode.language() && own_files(mode, language).next().is_some());
    languages.insert(0, mode.language());
    let gaps = languages.iter().flat_map(|language| {
        mode.missing_texts(Some(language)).into_iter().map(|missing| TextGap {
            file: file_for(mode, language, &missing.id),
            id: missing.id,
            attribute: missing.attribute,
            suggestion: missing.suggestion,
        })
    });
    gaps.collect()
}

/// Writes each gap's suggestion, and selects the first of them to be reworded.
pub fn add_texts(mode: &Mode, gaps: &[TextGap]) -> QuickFix {
    let mut by_file: BTreeMap<&str, Vec<&TextGap>> = BTreeMap::new();
    gaps.iter().for_each(|gap| by_file.entry(&gap.file).or_default().push(gap));
    let mut fix = QuickFix { title: "Add the missing texts".to_owned(), edits: Vec::new(), reveal: None };
    for (file, gaps) in by_file {
        let before = mode.files().text(file).unwrap_or_default();
        let after = gaps.iter().fold(before.clone(), |source, gap| fill(mode, &source, gap));
        if let (None, Some(range)) = (fix.reveal, find(&after, &gaps[0].id)) {
            let written = escape(&gaps[0].suggestion);
            let entry = &after[range.clone()];
            let line =
                if gaps[0].attribute.is_some() { entry } else { entry.lines().next().unwrap_or(entry) };
            let start = line.rfind(&written).map(|at| range.start + at);
            fix.reveal = start.map(|start| Text::new(&after).range(Span::new(start, start + written.len())));
        }
        fix.edits.push(FileEdit { file: file.to_owned(), edits: vec![Text::new(&before).edit_into(&after)] });
    }
    fix
}

fn fill(mode: &Mode, source: &str, gap: &TextGap) -> String {
    let mut source = source.to_owned();
    // An entry replaces a library's as a whole, so it must bring the name along.
    if gap.attribute.is_some() && find(&source, &gap.id).is_none() {
        let (kind, name) = gap.id.split_once('-').unwrap_or_default();
        source = set(&source, &gap.id, None, &mode.texts(None).name(kind, name));
    }
    set(&source, &gap.id, gap.attribute.as_deref(), &gap.suggestion)
}

/// Sets a message's value or one of its attributes to plain words, and keeps its other parts.
pub(crate) fn set(source: &str, id: &str, attribute: Option<&str>, words: &str) -> String {
    let entry = find(source, id).map_or_else(|| format!("{id} ="), |range| source[range].to_owned());
    let mut parts: Vec<String> = Vec::new();
    for line in entry.lines() {
        match parts.last_mut().filter(|_| !line.trim_start().starts_with('.')) {
            Some(part) => *part += &format!("\n{line}"),
            None => parts.push(line.to_owned()),
        }
    }
    let key = attribute.map_or_else(|| id.to_owned(), |attribute| format!("    .{attribute}"));
    let written = format!("{key} = {}", escape(words));
    match parts.iter_mut().find(|part| part.split('=').next().map(str::trim) == Some(key.trim())) {
        Some(part) => *part = written,
        None => parts.push(written),
    }
    put(source, id, &parts.join("\n"))
}

pub(crate) fn remove(source: &str, id: &str) -> String {
    let Some(old) = find(source, id) else { return source.to_owned() };
    let rest = &source[old.end..];
    format!("{}{}", &source[..old.start], rest.strip_prefix('\n').unwrap_or(rest))
}

/// Replaces the entry with this id, or adds it after the last entry of its kind, or at the end.
fn put(source: &str, id: &str, entry: &str) -> String {
    let kind = |id: &str| id.split('-').next().map(str::to_owned);
    let relative = entries(source).into_iter().rfind(|(other, _)| kind(other) == kind(id));
    match (find(source, id), relative) {
        (Some(old), _) => format!("{}{entry}{}", &source[..old.start], &source[old.end..]),
        (None, Some((_, last))) => format!("{}\n{entry}{}", &source[..last.end], &source[last.end..]),
        (None, None) => format!("{source}{}{entry}\n", paragraph_break(source)),
    }
}

fn find(source: &str, id: &str) -> Option<Range<usize>> {
    entries(source).into_iter().rfind(|(other, _)| *other == id).map(|(_, range)| range)
}

/// Each message's id and its lines, without the last line break.
pub(crate) fn entries(source: &str) -> Vec<(&str, Range<usize>)> {
    let mut entries: Vec<(&str, Range<usize>)> = Vec::new();
    let (mut start, mut is_open) = (0, false);
    for line in source.split_inclusive('\n') {
        let end = start + line.trim_end().len();
        if line.starts_with([' ', '\t', '}', '[', '*', '.', '\n']) {
            if let Some((_, range)) = entries.last_mut().filter(|_| is_open && end > start) {
                range.end = end;
            }
        } else {
            let id = line.split_once('=').map(|(id, _)| id.trim_end()).filter(|_| !line.starts_with('#'));
            entries.extend(id.map(|id| (id, start..end)));
            is_open = id.is_some();
        }
        start += line.len();
    }
    entries
}

/// A user's words as one line of plain text.
fn escape(words: &str) -> String {
    let literal = |character| match character {
        '{' | '}' => format!("{{\"{character}\"}}"),
        _ => character.to_string(),
    };
    words.split_whitespace().collect::<Vec<_>>().join(" ").chars().map(literal).collect()
}

/// The mode's own file of this language that has the id, else its first, else a new one.
pub(crate) fn file_for(mode: &Mode, language: &str, id: &str) -> String {
    let has_id = |path: &&str| mode.files().text(path).is_some_and(|source| find(&source, id).is_some());
    let path = own_files(mode, language).find(has_id).or_else(|| own_files(mode, language).next());
    path.map_or_else(|| format!("texts/{language}.ftl"), str::to_owned)
}

fn own_files<'a>(mode: &'a Mode, language: &str) -> impl Iterator<Item = &'a str> {
    mode.files().paths().filter(move |path| {
        let tag = path.strip_prefix("texts/").and_then(|rest| rest.split(['/', '.']).next());
        FileKind::of(path) == Some(FileKind::Texts)
            && tag.is_some_and(|tag| tag.replace('_', "-").eq_ignore_ascii_case(language))
    })
}
