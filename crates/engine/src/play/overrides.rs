//! What the game master may do whatever the rules say.

use duskwright_lang::ir::{Host, Word};
use duskwright_lang::{LabelDef, NodeKind};

use crate::machine::{Eval, Machine, node_named, refuse};
use crate::state::{Ending, Label, Stored, instance, store};
use crate::{Fields, Override, SeatId};

impl Machine<'_> {
    pub fn overrule(&mut self, change: &Override) -> Eval<()> {
        let program = self.program;
        let character = |name: &str| node_named(program, NodeKind::Character, name);
        let team = |name: &Option<String>| {
            name.as_ref().map(|name| node_named(program, NodeKind::Team, name)).transpose()
        };
        match change {
            Override::SetEnabled { seat, enabled } => self.set_enabled(self.seated(*seat)?, *enabled),
            Override::SetCharacter { seat, character: name } => {
                self.set_character(self.on_table(*seat)?, character(name)?)
            }
            Override::SetBelieved { seat, character: name } => {
                self.believe(self.seated(*seat)?, character(name)?)
            }
            Override::SetAlignment { seat, team: name } => {
                self.set_alignment(self.on_table(*seat)?, team(name)?)
            }
            Override::SetBelievedAlignment { seat, team: name } => {
                self.believe_alignment(self.seated(*seat)?, team(name)?)
            }
            Override::AddLabel { seat, label, fields } => self.add_named_label(*seat, label, fields),
            Override::RemoveLabel { seat, label, fields } => self.remove_named_label(*seat, label, fields),
            Override::SetCounter { counter, seat, value } => self.set_named_counter(counter, *seat, *value),
            Override::End { winners } => {
                let winners = winners.iter().map(|&seat| self.seated(seat)).collect::<Eval<_>>()?;
                self.end(Ending::Declared(winners))
            }
        }
    }

    /// A seat or a slot.
    pub(super) fn on_table(&self, seat: SeatId) -> Eval<SeatId> {
        if self.state.slots.contains(seat) { Ok(seat) } else { self.seated(seat) }
    }

    fn host_for(&self, label: &LabelDef, seat: Option<SeatId>) -> Eval<(Host, Word)> {
        let (kind, host, place) = match seat {
            Some(seat) => (Host::Character, self.on_table(seat)?.into(), "a character"),
            None => (Host::Mode, instance(self.state.terms.mode, 0), "the game"),
        };
        if !label.hosts.contains(&kind) {
            return Err(refuse(format!("The label `{}` cannot be on {place}.", label.name)));
        }
        Ok((kind, host))
    }

    /// For each field of the label, its value if one is given.
    fn given_fields(&mut self, label: &LabelDef, given: &Fields) -> Eval<Vec<Option<Stored>>> {
        let mut values = vec![None; label.fields.len()];
        for (name, datum) in given {
            let Some(at) = label.fields.iter().position(|field| field.name == *name) else {
                return Err(refuse(format!("The label `{}` has no field called `{name}`.", label.name)));
            };
            let ty = label.fields[at].ty;
            let misfit = || refuse(format!("The field `{name}` holds {}, not {datum}.", ty.describe()));
            values[at] = Some(self.import(datum, ty).ok_or_else(misfit)?);
        }
        Ok(values)
    }

    fn add_named_label(&mut self, seat: Option<SeatId>, name: &str, fields: &Fields) -> Eval<()> {
        let node = node_named(self.program, NodeKind::Label, name)?;
        let label = &self.program.labels[node as usize];
        let (kind, host) = self.host_for(label, seat)?;
        let values =
            self.given_fields(label, fields)?.into_iter().zip(&label.fields).map(|(value, field)| {
                value.ok_or_else(|| refuse(format!("The label `{name}` needs a value for `{}`.", field.name)))
            });
        self.attach(kind, host, node, values.collect::<Eval<_>>()?).map(drop)
    }

    fn remove_named_label(&mut self, seat: Option<SeatId>, name: &str, fields: &Fields) -> Eval<()> {
        let node = node_named(self.program, NodeKind::Label, name)? as usize;
        let (kind, host) = self.host_for(&self.program.labels[node], seat)?;
        let wanted = self.given_fields(&self.program.labels[node], fields)?;
        let fits = |label: &Label| {
            wanted
                .iter()
                .zip(&label.fields)
                .all(|(wanted, value)| wanted.as_ref().is_none_or(|wanted| wanted == value))
        };
        self.remove_labels(kind, host, node, &fits)
    }

    fn set_named_counter(&mut self, name: &str, seat: Option<SeatId>, value: i64) -> Eval<()> {
        let node = node_named(self.program, NodeKind::Counter, name)?;
        let owner = match (self.program.counters[node as usize].per_seat, seat) {
            (true, None) => return Err(refuse(format!("Each seat has its own `{name}`. Say whose."))),
            (false, Some(_)) => {
                return Err(refuse(format!("There is only one `{name}`, so it takes no seat.")));
            }
            (_, seat) => seat.map(|seat| self.on_table(seat)).transpose()?,
        };
        self.set_counter(store(node, owner), value)
    }
}
