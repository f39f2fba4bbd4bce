//! From a document to a [`Script`].

mod details;
mod jinxes;
mod links;
mod members;
mod night;

use std::collections::HashMap;

pub(crate) use jinxes::{Names, is_jinx_card, meta_jinx_pair};
pub(crate) use members::entry_key;

use crate::text::listed;
use crate::{Catalogue, Document, Night, Note, Script, key};

impl Script {
    /// Never fails: what cannot be used stays in the document and is named in the warnings.
    pub fn resolve(document: &Document, catalogue: &Catalogue) -> Self {
        let mut report = Report { document, notes: Vec::new(), shared: HashMap::new() };
        let details = details::details(document, &mut report);
        let members = members::members(document, catalogue, &mut report);
        let (jinxes, mut house_rules) = jinxes::jinxes(document, &members, catalogue, &mut report);
        house_rules.splice(0..0, details::house_rules(document));
        let [first_night, other_night] =
            Night::BOTH.map(|night| night::order(night, document, &members, catalogue, &mut report));
        let by_key = members.iter().enumerate().rev().map(|(at, it)| (key(&it.character.id), at)).collect();
        let warnings = report.finish();
        Self { details, members, jinxes, first_night, other_night, house_rules, warnings, by_key }
    }
}

/// Collects warnings. A file tends to make one slip on every character, which is said once.
struct Report<'a> {
    document: &'a Document,
    /// Each note, and the names of those it is about if it is shared.
    notes: Vec<(Note, Vec<String>)>,
    shared: HashMap<String, usize>,
}

impl Report<'_> {
    const NAMES_SHOWN: usize = 4;

    fn say(&mut self, entry: Option<usize>, message: impl Into<String>) {
        let position = entry.and_then(|entry| self.document.position(entry));
        self.notes.push((Note::new(position, message), Vec::new()));
    }

    /// Says `clause` about `name`, together with all others that it is true of.
    fn about(&mut self, entry: usize, name: &str, clause: impl Into<String>) {
        let clause = clause.into();
        let index = *self.shared.entry(clause.clone()).or_insert(self.notes.len());
        if index == self.notes.len() {
            self.say(Some(entry), clause);
        }
        let names = &mut self.notes[index].1;
        if names.last().is_none_or(|last| last != name) {
            names.push(name.to_owned());
        }
    }

    fn finish(self) -> Vec<Note> {
        let sentence = |(mut note, mut names): (Note, Vec<String>)| {
            if names.len() > Self::NAMES_SHOWN + 1 {
                let more = names.split_off(Self::NAMES_SHOWN).len();
                names.push(format!("{more} more"));
            }
            if !names.is_empty() {
                note.message = format!("{}: {}.", listed(&names), note.message);
            }
            note
        };
        self.notes.into_iter().map(sentence).collect()
    }
}
