//! The things in a mode's rules that can have a text and a look.

use std::collections::HashSet;

use duskwright_lang::Analysis;
use duskwright_lang::index::MessageKind;

/// A text's id is `<kind>-<Name>`.
pub(crate) const KINDS: [&str; 18] = [
    "phase",
    "scene",
    "label",
    "voting",
    "event",
    "pile",
    "track",
    "counter",
    "win",
    "action",
    "mode",
    "character",
    "team",
    "option",
    "card",
    "setting",
    "notice",
    "ask",
];

/// In the order of the rules.
#[derive(Default)]
pub(crate) struct Vocabulary {
    entries: Vec<(&'static str, String)>,
    ids: HashSet<String>,
}

impl Vocabulary {
    pub fn of(analysis: &Analysis) -> Self {
        // A library's mode is only a base where the rules have one of their own.
        let modes = analysis.program.iter().flat_map(|program| &program.modes);
        let bases: Vec<&str> = modes.filter(|mode| !mode.offered).map(|mode| &*mode.name).collect();
        let concrete = analysis.index.definitions.iter().filter(|definition| {
            !(definition.is_abstract
                || definition.kind.word() == "mode" && bases.contains(&&*definition.name))
        });
        let messages = analysis.index.messages.iter().map(|message| match message.kind {
            MessageKind::Notice => ("notice", &message.name),
            MessageKind::Ask => ("ask", &message.name),
        });
        let mut vocabulary = Self::default();
        for (kind, name) in
            concrete.map(|definition| (definition.kind.word(), &definition.name)).chain(messages)
        {
            if KINDS.contains(&kind) && vocabulary.ids.insert(format!("{kind}-{name}")) {
                vocabulary.entries.push((kind, name.clone()));
            }
        }
        vocabulary
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.entries.iter().map(|(kind, name)| (*kind, name.as_str()))
    }

    pub fn names(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.iter().filter(move |(of_kind, _)| *of_kind == kind).map(|(_, name)| name)
    }

    pub fn ids(&self) -> impl Iterator<Item = String> {
        self.iter().map(|(kind, name)| format!("{kind}-{name}"))
    }

    pub fn has(&self, kind: &str, name: &str) -> bool {
        self.has_id(&format!("{kind}-{name}"))
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.ids.contains(id)
    }
}
