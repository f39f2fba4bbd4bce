//! Attaching and detaching labels.

use duskwright_lang::ir::{AddLabel, Host, Word};
use duskwright_lang::reference::Hook;

use super::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::{Label, Stored, node_of};
use crate::{Happening, SeatId, limits};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Attach,
    Detach,
}

fn label_hook(kind: Host, change: Change) -> Option<Hook> {
    let (attach, detach) = match kind {
        Host::Character => (Hook::LabelAttachCharacter, Hook::LabelDetachCharacter),
        Host::Phase => (Hook::LabelAttachPhase, Hook::LabelDetachPhase),
        Host::Scene => (Hook::LabelAttachScene, Hook::LabelDetachScene),
        Host::Voting => (Hook::LabelAttachVoting, Hook::LabelDetachVoting),
        Host::Mode => return None,
    };
    Some(if change == Change::Attach { attach } else { detach })
}

impl<'p> Machine<'p> {
    #[inline]
    pub(super) fn has_label(&mut self, kind: Host, host: Word, label: usize) -> bool {
        if kind == Host::Character {
            self.state.of_label[label].contains(host)
        } else {
            self.search_label(kind, host, label)
        }
    }

    #[inline(never)]
    fn search_label(&mut self, kind: Host, host: Word, label: usize) -> bool {
        self.charge(self.state.labels.len());
        self.state.labels.iter().any(|other| node_of(other.id) == label && other.is_on(kind, host))
    }

    #[inline(never)]
    pub(super) fn labels_on(&mut self, kind: Host, host: Word, only: Option<u32>) -> Eval<List> {
        self.spend(self.state.labels.len())?;
        let start = self.memory.arena.len();
        let ids = self.state.labels.iter().filter(|label| label.is_on(kind, host)).map(|label| label.id);
        self.memory.arena.extend(ids.filter(|&id| only.is_none_or(|only| node_of(id) == only as usize)));
        self.seal(start)
    }

    #[inline(never)]
    pub(super) fn add_label(&mut self, add: &'p AddLabel) -> Eval<Word> {
        let host = self.eval(&add.host)?;
        let fields = self.field_values(&add.fields, &self.program.labels[add.label as usize].fields)?;
        self.site = add.site;
        self.attach(add.kind, host, add.label, fields)
    }

    pub fn attach(&mut self, kind: Host, host: Word, node: u32, fields: Vec<Stored>) -> Eval<Word> {
        if self.has_label(kind, host, node as usize) {
            self.spend(self.state.labels.len())?;
            let equal = |label: &&Label| {
                node_of(label.id) == node as usize && label.is_on(kind, host) && label.fields == fields
            };
            if let Some(label) = self.state.labels.iter().find(equal) {
                return Ok(label.id);
            }
        }
        self.bound(self.state.labels.len() + 1, limits::COLLECTION, "labels in a game")?;
        let id = self.state.new_instance(node);
        self.state.labels.push(Label { id, kind, host, fields, granted: SeatSet::NONE, present: true });
        if kind == Host::Character {
            self.state.of_label[node as usize].set(host as SeatId, true);
        }
        self.react(kind, host, id, Change::Attach)?;
        Ok(id)
    }

    /// Removes the host's labels of this type that `chosen` picks, and only then runs their hooks.
    #[inline(never)]
    pub fn remove_labels(
        &mut self,
        kind: Host,
        host: Word,
        node: usize,
        chosen: impl Fn(&Label) -> bool,
    ) -> Eval<()> {
        if !self.has_label(kind, host, node) {
            return Ok(());
        }
        self.spend(self.state.labels.len())?;
        let (start, mut some_stay) = (self.memory.arena.len(), false);
        for label in
            self.state.labels.iter_mut().filter(|label| node_of(label.id) == node && label.is_on(kind, host))
        {
            label.present = !chosen(label);
            some_stay |= label.present;
            self.memory.arena.extend((!label.present).then_some(label.id));
        }
        if kind == Host::Character {
            self.state.of_label[node].set(host as SeatId, some_stay);
        }
        self.memory.has_litter = true;
        for at in self.seal(start)?.range() {
            self.react(kind, host, self.memory.arena[at], Change::Detach)?;
        }
        Ok(())
    }

    fn react(&mut self, kind: Host, host: Word, id: Word, change: Change) -> Eval<()> {
        self.note_label(id, change)?;
        if let Some(hook) = label_hook(kind, change) {
            self.fire(&self.program.labels[node_of(id)].hooks, hook, &[id, host])?;
        }
        if kind != Host::Character {
            return Ok(());
        }
        let hook = if change == Change::Attach { Hook::CharacterAttach } else { Hook::CharacterDetach };
        self.fire(&self.program.characters[self.state.seat(host).character as usize].hooks, hook, &[host, id])
    }

    #[inline]
    fn note_label(&mut self, id: Word, change: Change) -> Eval<()> {
        self.note(|machine| {
            let (label, declared) = (machine.state.label(id), &machine.program.labels[node_of(id)]);
            let seat = (label.kind == Host::Character).then_some(label.host as SeatId);
            let (label, fields) =
                (declared.name.clone(), machine.named_fields(&label.fields, &declared.fields));
            match change {
                Change::Attach => Happening::LabelAdded { seat, label, fields },
                Change::Detach => Happening::LabelRemoved { seat, label, fields },
            }
        })
    }

    #[inline(never)]
    pub(super) fn set_field(&mut self, id: Word, field: usize, value: Word) -> Eval<()> {
        let value = self.keep(value, self.program.labels[node_of(id)].fields[field].ty)?;
        self.state.label_mut(id).fields[field] = value;
        Ok(())
    }

    pub(super) fn grant_labels(&mut self, labels: List, viewers: SeatSet, visible: bool) -> Eval<()> {
        self.spend(labels.len())?;
        for at in labels.range() {
            let granted = &mut self.state.label_mut(self.memory.arena[at]).granted;
            *granted = if visible { *granted | viewers } else { *granted - viewers };
        }
        Ok(())
    }
}
