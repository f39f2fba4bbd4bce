//! Faults in a mode's text files, and the texts that it lacks.

use std::collections::HashSet;

use duskwright_lang::{Diagnostic, Severity};
use fluent_syntax::ast::Entry;
use serde::Serialize;
use ts_rs::TS;

use super::language_of;
use super::source::Source;
use crate::report::{MAX_FAULTS, Report};
use crate::vocabulary::Vocabulary;
use crate::{FileKind, Mode, pasted_character, readable, suggest};

/// Something in the rules that players would see under its bare identifier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MissingText {
    pub id: String,
    pub attribute: Option<String>,
    /// A text to start from.
    pub suggestion: String,
}

impl Mode {
    /// What `language`, or the mode's own, lacks: every name, and what each character does.
    pub fn missing_texts(&self, language: Option<&str>) -> Vec<MissingText> {
        let own = self.language();
        let (texts, fallback) = (self.texts_in([language.unwrap_or(&own)]), self.texts(None));
        let mut missing = Vec::new();
        for (kind, name) in self.vocabulary.iter() {
            let id = format!("{kind}-{name}");
            let needs_about = kind == "character" && !self.look(&id).mask;
            for attribute in [None].into_iter().chain(needs_about.then_some(Some("about"))) {
                if texts.message(&id, attribute, None).is_none() {
                    let suggestion =
                        fallback.message(&id, attribute, None).filter(|text| !text.contains('{'));
                    missing.push(MissingText {
                        id: id.clone(),
                        attribute: attribute.map(str::to_owned),
                        suggestion: suggestion.unwrap_or_else(|| readable(name)),
                    });
                }
            }
        }
        missing
    }
}

/// `vocabulary` is `None` while the rules are broken, as it may then be incomplete.
pub(crate) fn check(mode: &Mode, vocabulary: Option<&Vocabulary>, found: &mut Vec<Diagnostic>) {
    for layer in mode.layers() {
        for file in mode.paths_of(layer, FileKind::Texts) {
            let text = mode.files().text(file).unwrap_or_default();
            let mut report = Report { file, text: &text, found };
            if language_of(&file[layer.prefix.len()..]).is_some() {
                check_file(&mut report, vocabulary.filter(|_| layer.prefix.is_empty()));
            } else {
                let help = "Name it by its language, like `texts/en.ftl` or `texts/en/roles.ftl`.";
                report.warning(0..0, "This file of texts is not used.".into(), Some(help.into()));
            }
        }
    }
}

fn check_file(report: &mut Report, vocabulary: Option<&Vocabulary>) {
    let Source { text: source, too_complex } = Source::of(report.text);
    for start in too_complex {
        let help = "Split it into several messages that refer to each other.";
        report.error(start..start, "This text has too many placeables or calls.".into(), Some(help.into()));
    }
    let (resource, errors) = match fluent_syntax::parser::parse_runtime(source.as_str()) {
        Ok(resource) => (resource, Vec::new()),
        Err(recovered) => recovered,
    };
    for error in errors.into_iter().take(MAX_FAULTS) {
        let help = "Write `id = text`, and indent further lines and `.attribute = text` under it.";
        let help = pasted_character(report.text, error.pos.start).unwrap_or_else(|| help.into());
        report.error(error.pos, format!("This text cannot be read. {}.", error.kind), Some(help));
    }
    let ids: Vec<&str> = resource
        .body
        .iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
        .collect();
    let written: HashSet<&str> = ids.iter().copied().collect();
    let unwritten: Vec<String> =
        vocabulary.into_iter().flat_map(Vocabulary::ids).filter(|id| !written.contains(&**id)).collect();
    let mut seen = HashSet::new();
    for id in ids {
        if report.is_full(Severity::Warning) {
            break;
        }
        // The parser keeps no positions, but each id is a slice of the source.
        let start = id.as_ptr().addr() - source.as_ptr().addr();
        let span = start..start + id.len();
        if !seen.insert(id) {
            report.warning(span, format!("`{id}` is written twice; this one counts."), None);
        } else if vocabulary.is_some_and(|vocabulary| !vocabulary.has_id(id))
            && let Some(meant) = slip_for(id, &unwritten)
        {
            let help = format!("Did you mean `{meant}`?");
            report.warning(span, format!("The rules have nothing called `{id}`."), Some(help));
        }
    }
}

/// Other unknown ids are left alone: messages may refer to them, or rules may build their names.
fn slip_for<'a>(id: &str, unwritten: &'a [String]) -> Option<&'a str> {
    let (kind, name) = id.split_once('-')?;
    unwritten.iter().map(String::as_str).find(|other| {
        other.split_once('-').is_some_and(|(other_kind, other_name)| {
            (kind == other_kind && suggest(name, [other_name]).is_some())
                || (name == other_name && suggest(kind, [other_kind]).is_some())
        })
    })
}
