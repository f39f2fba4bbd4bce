//! The names that all templates share: templates, slots and topics.

use std::collections::{BTreeMap, BTreeSet};

use duskwright_lang::FileId;

use super::inherit::{Outline, is_droppable};
use super::report::{Meaning, Report};
use crate::syntax::{Member, MemberKind, Need, Position};
use crate::{Library, Literal, Slot, SlotKind, Vocabulary, limits};

/// Positions and meanings, by name.
pub(super) type Table = BTreeMap<String, (usize, Meaning)>;

pub(super) struct Symbols {
    /// Filled as the check goes on.
    pub library: Library,
    pub templates: Table,
    pub abstract_templates: BTreeSet<usize>,
    /// Properties, states, memories and needs.
    pub values: Table,
    pub affinities: Table,
    pub topics: Table,
    pub timers: BTreeMap<String, usize>,
    /// The slots that some template computes.
    pub computed: BTreeSet<usize>,
    /// The names of members with a syntax error.
    pub broken: BTreeSet<String>,
    pub expressions: usize,
    literals: BTreeMap<(&'static str, String), usize>,
}

pub(super) fn meaning_of(file: FileId, member: &Member, kind: &'static str, report: &Report) -> Meaning {
    let (signature, doc) = (report.heading(file, member.span), member.doc.clone());
    Meaning { kind, signature, doc, definition: Some((file, member.name.span)) }
}

impl Symbols {
    pub fn gather(vocabulary: &'static Vocabulary, outlines: &[Outline], report: &mut Report) -> Self {
        let named = |(at, outline): (usize, &Outline)| {
            (outline.declaration.name.text.clone(), (at, outline.meaning.clone()))
        };
        let mut symbols = Self {
            library: Library {
                vocabulary,
                files: report.files.iter().map(|file| file.path.clone()).collect(),
                templates: vec![],
                slots: vec![],
                topics: vec![],
                names: vec![],
                quotes: vec![],
                liked_templates: vec![],
                pairings: vec![],
            },
            templates: outlines.iter().enumerate().map(named).collect(),
            abstract_templates: (0..outlines.len())
                .filter(|at| outlines[*at].declaration.is_abstract)
                .collect(),
            values: Table::new(),
            affinities: Table::new(),
            topics: Table::new(),
            timers: BTreeMap::new(),
            computed: BTreeSet::new(),
            broken: BTreeSet::new(),
            expressions: 0,
            literals: BTreeMap::new(),
        };
        let members: Vec<(FileId, &Member)> =
            outlines.iter().flat_map(|outline| outline.own.iter().copied()).collect();
        for &(file, member) in &members {
            symbols.declare(file, member, report);
        }
        check_anchors(&members, report);
        symbols
    }

    fn declare(&mut self, file: FileId, member: &Member, report: &mut Report) {
        let name = &member.name;
        if self.library.slots.len() >= limits::SLOTS {
            report.error(
                file,
                name.span,
                format!("There can be at most {} properties and needs.", limits::SLOTS),
            );
            self.broken.insert(name.text.clone());
            return;
        }
        match &member.kind {
            MemberKind::Property(_) => {
                if let Some((family, _)) = name.text.split_once('.') {
                    self.value(family, file, member, SlotKind::Property, report);
                }
                self.value(&name.text, file, member, SlotKind::Property, report);
            }
            MemberKind::State(_) => _ = self.value(&name.text, file, member, SlotKind::State, report),
            MemberKind::Memory => _ = self.value(&name.text, file, member, SlotKind::Memory, report),
            MemberKind::Need(need) => {
                let slot = self.value(&name.text, file, member, SlotKind::Need, report);
                self.topic(file, member, "need", report);
                if matches!(need, Need::Computed(_)) {
                    self.computed.insert(slot);
                } else if matches!(need, Need::Comes { .. }) && !self.timers.contains_key(&name.text) {
                    let timer = self.slot(&name.text, SlotKind::Timer, None);
                    self.timers.insert(name.text.clone(), timer);
                }
            }
            MemberKind::Provides(_) => self.topic(file, member, "provision", report),
            MemberKind::Affinity(_) => self.affinity(file, member, report),
            MemberKind::Broken => _ = self.broken.insert(name.text.clone()),
            _ => {}
        }
    }

    fn slot(&mut self, name: &str, kind: SlotKind, doc: Option<String>) -> usize {
        self.library.slots.push(Slot { name: name.to_owned(), kind, doc });
        self.library.slots.len() - 1
    }

    fn value(
        &mut self,
        name: &str,
        file: FileId,
        member: &Member,
        kind: SlotKind,
        report: &mut Report,
    ) -> usize {
        let word = match kind {
            SlotKind::State => "state",
            SlotKind::Memory => "memory",
            SlotKind::Need => "need",
            _ => "property",
        };
        if !self.values.contains_key(name) {
            let slot = self.slot(name, kind, member.doc.clone());
            self.values.insert(name.to_owned(), (slot, meaning_of(file, member, word, report)));
        }
        let (slot, meaning) = &self.values[name];
        if meaning.kind != word {
            let message = format!("`{name}` is a {} elsewhere, so it cannot be a {word} here.", meaning.kind);
            report.error(file, member.name.span, message);
        } else if name == member.name.text {
            report.mention(file, &member.name, meaning);
        }
        *slot
    }

    fn topic(&mut self, file: FileId, member: &Member, kind: &'static str, report: &mut Report) {
        let (_, meaning) = self.topics.entry(member.name.text.clone()).or_insert_with(|| {
            self.library.topics.push(member.name.text.clone());
            (self.library.topics.len() - 1, meaning_of(file, member, kind, report))
        });
        report.mention(file, &member.name, meaning);
    }

    fn affinity(&mut self, file: FileId, member: &Member, report: &mut Report) {
        let name = &member.name;
        if !self.templates.contains_key(&name.text) && name.text.starts_with(char::is_uppercase) {
            let message = format!("There is no {} `{}`.", self.library.vocabulary.keyword, name.text);
            let error = report.error(file, name.span, message);
            error.with_help("An activity's name starts with a small letter.");
            error.suggest(&name.text, self.templates.keys().map(String::as_str));
        }
        self.affinity_slot(&name.text, meaning_of(file, member, "activity", report));
        report.mention(file, name, &self.templates.get(&name.text).unwrap_or(&self.affinities[&name.text]).1);
    }

    pub fn affinity_slot(&mut self, name: &str, meaning: Meaning) -> usize {
        if let Some((slot, _)) = self.affinities.get(name) {
            return *slot;
        }
        let slot = self.slot(name, SlotKind::Affinity, None);
        self.affinities.insert(name.to_owned(), (slot, meaning));
        // Without a body nobody can tell another's template.
        if let Some((template, _)) = self.templates.get(name).filter(|_| self.library.vocabulary.embodied) {
            self.library.liked_templates.push((*template, slot));
        }
        slot
    }

    pub fn literal(&mut self, kind: &'static str, text: &str) -> usize {
        *self.literals.entry((kind, text.to_owned())).or_insert_with(|| {
            self.library.names.push(Literal { kind, text: text.to_owned() });
            self.library.names.len() - 1
        })
    }

    /// The members of a family: their last names and slots.
    pub fn family<'a>(&'a self, family: &'a str) -> impl Iterator<Item = (&'a str, usize)> {
        let member = move |(name, (slot, _)): (&'a String, &(usize, Meaning))| {
            Some((name.strip_prefix(family)?.strip_prefix('.')?, *slot))
        };
        self.values.iter().filter_map(member)
    }
}

/// A mixin may name a decision that only its heirs have, so any template's will do.
fn check_anchors(members: &[(FileId, &Member)], report: &mut Report) {
    let (mut decisions, mut droppable) = (BTreeMap::new(), BTreeSet::new());
    for &(file, member) in members.iter().filter(|(_, member)| is_droppable(member)) {
        droppable.insert(member.name.text.as_str());
        if matches!(member.kind, MemberKind::Decision(_) | MemberKind::Broken) {
            let meaning = meaning_of(file, member, "decision", report);
            report.mention(file, &member.name, decisions.entry(member.name.text.as_str()).or_insert(meaning));
        }
    }
    for &(file, member) in members {
        let name = match &member.kind {
            MemberKind::Drop => &member.name,
            MemberKind::Decision(decision) => match &decision.position {
                Some(Position::Before(name) | Position::After(name)) => name,
                _ => continue,
            },
            _ => continue,
        };
        if let Some(meaning) = decisions.get(name.text.as_str()) {
            report.mention(file, name, meaning);
        } else if !matches!(member.kind, MemberKind::Drop) {
            let error = report.error(file, name.span, format!("There is no decision `{}`.", name.text));
            error.suggest(&name.text, decisions.keys().copied());
        } else if !droppable.contains(name.text.as_str()) {
            let message =
                format!("There is no decision, need, provision or affinity `{}` to drop.", name.text);
            report.error(file, name.span, message).suggest(&name.text, droppable.iter().copied());
        }
    }
}
