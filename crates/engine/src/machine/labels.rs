//! Attaching and detaching labels.

use duskwright_lang::ir::{AddLabel, Host, Word};
use duskwright_lang::reference::Hook;

use super::{Aspects, Eval, List, Machine, Operand};
use crate::seat_set::SeatSet;
use crate::state::{Label, State, Stored, node_of};
use crate::{Happening, SeatId, limits};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Attach,
    Detach,
}

/// For a host other than a seat.
fn label_hook(kind: Host, change: Change) -> Option<Hook> {
    let (attach, detach) = match kind {
        Host::Phase => (Hook::LabelAttachPhase, Hook::LabelDetachPhase),
        Host::Scene => (Hook::LabelAttachScene, Hook::LabelDetachScene),
        Host::Voting => (Hook::LabelAttachVoting, Hook::LabelDetachVoting),
        Host::Character | Host::Mode => return None,
    };
    Some(if change == Change::Attach { attach } else { detach })
}

impl Machine<'_> {
    #[inline]
    pub(super) fn has_label(&mut self, kind: Host, host: Word, label: usize) -> bool {
        match kind {
            Host::Character => self.state.sets[self.state.rows.label(label)].contains(host),
            Host::Mode => self.state.sets[self.state.rows.game_label(label)].any(),
            _ => self.search_label(kind, host, label),
        }
    }

    /// Keeps the sets right after a host has gained or lost a label of this type.
    #[inline(always)]
    fn index_label(&mut self, kind: Host, host: Word, label: usize, has_one: bool) {
        let (sets, rows) = (&mut self.state.sets, self.state.rows);
        match kind {
            Host::Character => sets[rows.label(label)].set(host as SeatId, has_one),
            Host::Mode => sets[rows.game_label(label)] = if has_one { SeatSet::ALL } else { SeatSet::NONE },
            _ => {}
        }
        self.changed |= Aspects::label(label);
    }

    #[inline(never)]
    fn search_label(&mut self, kind: Host, host: Word, label: usize) -> bool {
        self.charge(self.state.labels.len());
        self.state.labels.iter().any(|other| node_of(other.id) == label && other.is_on(kind, host))
    }

    #[inline]
    pub(super) fn labels_on(&mut self, kind: Host, host: Word, only: Option<u32>) -> Eval<List> {
        let is_none = only.is_some_and(|only| !self.has_label(kind, host, only as usize));
        if is_none { Ok(List::EMPTY) } else { self.list_labels(kind, host, only) }
    }

    #[inline(never)]
    fn list_labels(&mut self, kind: Host, host: Word, only: Option<u32>) -> Eval<List> {
        self.spend(self.state.labels.len())?;
        let start = self.memory.arena.len();
        let ids = self.state.labels.iter().filter(|label| label.is_on(kind, host)).map(|label| label.id);
        self.memory.arena.extend(ids.filter(|&id| only.is_none_or(|only| node_of(id) == only as usize)));
        self.seal(start)
    }

    #[inline(never)]
    pub(super) fn add_label(&mut self, add: &AddLabel<Operand>) -> Eval<Word> {
        let host = self.operand(&add.host)?;
        let fields = self.field_values(&add.fields, &self.program.labels[add.label as usize].fields)?;
        self.site = add.site;
        self.attach(add.kind, host, add.label, fields)
    }

    /// [`Self::attach`] for the usual label: on a seat, without fields. No hook runs unless it `reacts`.
    #[inline(always)]
    pub(super) fn mark(&mut self, seat: Word, node: u32, reacts: bool) -> Eval<Word> {
        let State { sets, labels, rows, .. } = &mut self.state;
        let (marked, bit) = (&mut sets[rows.label(node as usize)], SeatSet::only(seat));
        if (*marked & bit).any() || labels.len() >= limits::COLLECTION.min(labels.capacity()) {
            return self.attach(Host::Character, seat, node, Vec::new());
        }
        *marked |= bit;
        self.changed |= Aspects::label(node as usize);
        let (id, kind) = (self.state.new_instance(node), Host::Character);
        let (fields, granted) = (Vec::new(), SeatSet::NONE);
        self.state.labels.push(Label { id, kind, host: seat, fields, granted, present: true });
        if reacts || self.logs() { self.react_to_mark(seat, id) } else { Ok(id) }
    }

    #[inline(never)]
    fn react_to_mark(&mut self, seat: Word, id: Word) -> Eval<Word> {
        self.react(Host::Character, seat, id, Change::Attach).map(|()| id)
    }

    /// [`Self::remove_labels`] for the usual label.
    #[inline(always)]
    pub(super) fn unmark(&mut self, seat: Word, node: usize, reacts: bool) -> Eval<()> {
        if !self.has_label(Host::Character, seat, node) {
            Ok(())
        } else if reacts || self.logs() {
            self.detach(Host::Character, seat, node, &|_| true)
        } else {
            self.unmark_quietly(seat, node);
            Ok(())
        }
    }

    #[inline(never)]
    fn unmark_quietly(&mut self, seat: Word, node: usize) {
        self.charge(self.state.labels.len());
        let is_it = |label: &&mut Label| node_of(label.id) == node && label.is_on(Host::Character, seat);
        if let Some(label) = self.state.labels.iter_mut().rfind(is_it) {
            label.present = false;
        }
        self.memory.removed_labels += 1;
        self.index_label(Host::Character, seat, node, false);
    }

    #[inline(never)]
    pub fn attach(&mut self, kind: Host, host: Word, node: u32, mut fields: Vec<Stored>) -> Eval<Word> {
        if self.has_label(kind, host, node as usize) {
            self.spend(self.state.labels.len())?;
            let equal = |label: &&Label| {
                node_of(label.id) == node as usize && label.is_on(kind, host) && label.fields == fields
            };
            if let Some(label) = self.state.labels.iter().rfind(equal) {
                self.memory.give_back_values(&mut fields);
                return Ok(label.id);
            }
        }
        self.bound(self.state.labels.len() + 1, limits::COLLECTION, "labels in a game")?;
        let id = self.state.new_instance(node);
        self.state.labels.push(Label { id, kind, host, fields, granted: SeatSet::NONE, present: true });
        self.index_label(kind, host, node as usize, true);
        self.react(kind, host, id, Change::Attach)?;
        Ok(id)
    }

    /// Removes the host's labels of this type that `chosen` picks, and only then runs their hooks.
    #[inline]
    pub fn remove_labels(
        &mut self,
        kind: Host,
        host: Word,
        node: usize,
        chosen: &dyn Fn(&Label) -> bool,
    ) -> Eval<()> {
        if self.has_label(kind, host, node) { self.detach(kind, host, node, chosen) } else { Ok(()) }
    }

    #[inline(never)]
    fn detach(&mut self, kind: Host, host: Word, node: usize, chosen: &dyn Fn(&Label) -> bool) -> Eval<()> {
        self.spend(self.state.labels.len())?;
        let (start, mut some_stay) = (self.memory.arena.len(), false);
        for label in self.state.labels.iter_mut().rev() {
            if node_of(label.id) != node || !label.is_on(kind, host) {
                continue;
            }
            label.present = !chosen(label);
            some_stay |= label.present;
            if !label.present {
                self.memory.arena.push(label.id);
                self.memory.removed_labels += 1;
            }
            // Only fields tell a host's labels of one type apart.
            if label.fields.is_empty() {
                break;
            }
        }
        self.index_label(kind, host, node, some_stay);
        for at in self.seal(start)?.range().rev() {
            self.react(kind, host, self.memory.arena[at], Change::Detach)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn react(&mut self, kind: Host, host: Word, id: Word, change: Change) -> Eval<()> {
        self.note_label(id, change)?;
        let hooks = &self.program.labels[node_of(id)].hooks;
        if kind != Host::Character {
            return label_hook(kind, change).map_or(Ok(()), |hook| self.fire(hooks, hook, &[id, host]));
        }
        let (own, of_character) = match change {
            Change::Attach => (Hook::LabelAttachCharacter, Hook::CharacterAttach),
            Change::Detach => (Hook::LabelDetachCharacter, Hook::CharacterDetach),
        };
        self.fire(hooks, own, &[id, host])?;
        self.fire(
            &self.program.characters[self.state.seat(host).character as usize].hooks,
            of_character,
            &[host, id],
        )
    }

    #[inline]
    fn note_label(&mut self, id: Word, change: Change) -> Eval<()> {
        self.note(move |machine| {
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
        self.changed |= Aspects::FIELDS;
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
