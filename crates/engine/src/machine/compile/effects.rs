//! Closures that read or change the game.

use duskwright_lang::ir::{FieldOwner, Host, Word};
use duskwright_lang::reference::Hook;

use super::emit::{Code, Emitter, done, listed, run};
use super::facts::Traits;
use super::tree::{Kind, Node};
use crate::SeatId;
use crate::state::{Subject, instance, node_of, store};

impl Emitter<'_> {
    #[inline(never)]
    pub(super) fn statement(&self, kind: &Kind, operands: &[Node]) -> Code {
        let mut rest = operands.iter();
        let mut next = |_: &()| self.operand(rest.next().expect("an operand for each that was taken out"));
        match kind {
            Kind::AddLabel(add) if add.fields.is_empty() && add.kind == Host::Character => {
                let label = add.label;
                let reacts = self.reacts(label as usize, Hook::LabelAttachCharacter, Hook::CharacterAttach);
                self.at(
                    add.site,
                    operands,
                    #[inline(always)]
                    move |machine, [seat]| machine.mark(seat, label, reacts),
                )
            }
            Kind::SpawnVoting(spawn) if operands.is_empty() => {
                let voting = spawn.voting;
                self.at(spawn.site, operands, move |machine, []| done(machine.spawn_as_declared(voting)))
            }
            Kind::AddLabel(add) => {
                let add = add.map(&mut next);
                run(move |machine| machine.add_label(&add))
            }
            Kind::SpawnVoting(spawn) => {
                let spawn = spawn.map(&mut next);
                run(move |machine| done(machine.spawn_voting(&spawn)))
            }
            Kind::Ask(ask) => {
                let ask = ask.map(&mut next);
                run(move |machine| machine.ask(&ask))
            }
            Kind::Notify(notify) => {
                let answer = notify.question.as_ref().filter(|question| question.truthful);
                let is_answer_pure = answer.is_none_or(|question| {
                    self.bodies.facts_of(question.function).is_some_and(|it| !it.traits.meets(Traits::IMPURE))
                });
                let is_only_event =
                    notify.declared.is_none() && is_answer_pure && operands.iter().all(Node::is_pure);
                let notify = notify.map(&mut next);
                run(
                    move |machine| {
                        if is_only_event && !machine.logs() { Ok(0) } else { done(machine.notify(&notify)) }
                    },
                )
            }
            _ => unreachable!("`code` sends only statements"),
        }
    }

    /// Whether it names a label type that has no fields.
    fn is_bare(&self, label: &Node) -> bool {
        let declared = label.constant().and_then(|label| self.bodies.program.labels.get(label as usize));
        declared.is_some_and(|label| label.fields.is_empty())
    }

    /// Whether a hook may run when the label comes to a seat, or goes.
    fn reacts(&self, label: usize, own: Hook, of_character: Hook) -> bool {
        let character_reacts =
            if of_character == Hook::CharacterAttach { self.any_attach } else { self.any_detach };
        character_reacts || self.bodies.program.labels[label].hooks.get(own).is_some()
    }

    #[inline(never)]
    pub(super) fn access(&self, kind: &Kind, operands: &[Node]) -> Code {
        match *kind {
            Kind::Game => run(|machine| Ok(instance(machine.state.terms.mode, 0))),
            Kind::Setting(at) => run(move |machine| Ok(machine.state.terms.settings[at as usize])),
            Kind::Global(global) => run(move |machine| listed(machine.global(global))),
            Kind::IsCharacter | Kind::InTeam | Kind::HasLabel(Host::Character) => {
                let first = self.first_row(kind);
                self.with(operands, move |machine, [seat, node]| {
                    Ok(machine.state.sets[first + node as usize].contains(seat).into())
                })
            }
            Kind::ByType(ref table) => {
                let table = table.clone();
                self.with(operands, move |machine, [seat]| {
                    Ok(table[machine.state.seat(seat).character as usize])
                })
            }
            Kind::InstanceOf => {
                self.with(operands, |_, [value, node]| Ok((node_of(value) as Word == node).into()))
            }
            Kind::HasLabel(Host::Mode) if operands[0].is_pure() => {
                let first = self.rows.game_label(0);
                self.with(&operands[1..], move |machine, [label]| {
                    Ok(machine.state.sets[first + label as usize].any().into())
                })
            }
            Kind::HasLabel(kind) => self.with(operands, move |machine, [host, label]| {
                Ok(machine.has_label(kind, host, label as usize).into())
            }),
            Kind::Labels(kind, only) => {
                self.with(operands, move |machine, [host]| listed(machine.labels_on(kind, host, only)))
            }
            Kind::RemoveLabels(Host::Character, site) if self.is_bare(&operands[1]) => {
                let label = operands[1].constant().unwrap_or_default() as usize;
                let reacts = self.reacts(label, Hook::LabelDetachCharacter, Hook::CharacterDetach);
                self.at(
                    site,
                    operands,
                    #[inline(always)]
                    move |machine, [seat]| done(machine.unmark(seat, label, reacts)),
                )
            }
            Kind::RemoveLabels(kind, site) => self.at(site, operands, move |machine, [host, label]| {
                done(machine.remove_labels(kind, host, label as usize, &|_| true))
            }),
            Kind::RemoveLabel(kind, site) => self.at(site, operands, move |machine, [host, id]| {
                done(machine.remove_labels(kind, host, node_of(id), &|label| label.id == id))
            }),
            Kind::Field(owner, field) => {
                self.with(operands, move |machine, [value]| machine.field(owner, value, field))
            }
            Kind::GetWith(label, field) => self.with(operands, move |machine, [value]| {
                let fits = node_of(value) == label as usize;
                let field = fits.then(|| machine.field(FieldOwner::Label, value, field)).transpose()?;
                listed(machine.list_of(field))
            }),
            Kind::SetField(field, site) => self.at(site, operands, move |machine, [label, value]| {
                done(machine.set_field(label, field as usize, value))
            }),
            Kind::Owned(node) => {
                self.with(operands, move |_, [owner]| Ok(store(node, Some(owner as SeatId))))
            }
            Kind::ReadPile => {
                self.with(operands, |machine, [pile]| listed(machine.top_cards(pile, usize::MAX)))
            }
            Kind::ReadCounter => self.with(operands, |machine, [counter]| Ok(machine.state.counter(counter))),
            Kind::History(notice) if operands.is_empty() => {
                run(move |machine| listed(machine.history(notice, None)))
            }
            Kind::History(notice) => {
                self.with(operands, move |machine, [since]| listed(machine.history(notice, Some(since))))
            }
            Kind::SpawnSequence(sequence, site) => self.at(site, operands, move |machine, [target]| {
                done(machine.push_sequence(sequence, Subject::Seat(target as SeatId), site))
            }),
            Kind::SpawnEvent(site, stream) => {
                self.at(site, operands, move |machine, []| done(machine.spawn_event(stream)))
            }
            Kind::Probe(probe) => run(move |machine| {
                machine.program.probes[probe as usize].hit();
                Ok(0)
            }),
            _ => {
                unreachable!("`code` takes the other expressions, and a seat of any type stays in its trial")
            }
        }
    }
}
