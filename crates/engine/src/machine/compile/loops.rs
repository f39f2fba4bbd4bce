//! Closures that make collections and go through them.

use duskwright_lang::ir::{Host, Purpose, Site, Slot, Word};

use super::emit::{Code, Emitter, listed, run};
use super::tree::{Kind, Node};
use crate::machine::{Eval, Machine};
use crate::seat_set::SeatSet;

impl Emitter<'_> {
    #[inline(never)]
    pub(super) fn collection(&self, node: &Node) -> Code {
        let parts = &node.operands[..];
        let Kind::Joined(site) = node.kind else {
            return match node.constants() {
                Some(words) => run(move |machine| listed(machine.list_of(words.iter().copied()))),
                None if parts.len() == 1 => {
                    self.with(parts, |machine, [only]| listed(machine.list_of([only])))
                }
                None => {
                    let elements = self.codes(parts);
                    run(move |machine| {
                        machine.push_all(&elements).and_then(|mark| listed(machine.gather(mark)))
                    })
                }
            };
        };
        if let [first, second] = parts
            && first.facts.is_set
            && let Some(words) = second.constants()
        {
            let set = self.members(first);
            return run(move |machine| {
                let (seats, start) = (machine.seats(&set)?, machine.memory.arena.len());
                machine.state.push_in_order(seats, &mut machine.memory.arena);
                words.iter().for_each(|&word| machine.memory.arena.push(word));
                machine.site = site;
                listed(machine.seal(start))
            });
        }
        let parts = self.codes(parts);
        run(move |machine| {
            let mark = machine.push_all(&parts)?;
            machine.site = site;
            machine.gather(mark).and_then(|lists| listed(machine.flatten(lists)))
        })
    }

    #[inline(never)]
    pub(super) fn each(&self, purpose: Purpose, slot: Slot, site: Site, operands: &[Node]) -> Code {
        let body = self.closure(&operands[1]);
        let turn = move |machine: &mut Machine, element: Word| -> Eval<Word> {
            machine.set_local(slot, element);
            let value = body(machine)?;
            machine.site = site;
            machine.spend(1).map(|()| value)
        };
        if purpose == Purpose::Run && operands[0].facts.is_set {
            let (set, needed) = (self.members(&operands[0]), self.labels_needed(&operands[1], slot));
            let concerned = move |machine: &Machine| match &needed {
                Some(rows) => rows.iter().fold(SeatSet::NONE, |seats, &row| seats | machine.state.sets[row]),
                None => SeatSet::ALL,
            };
            return run(move |machine| {
                let (mut rest, mut worth_a_turn) = (machine.seats(&set)?, concerned(machine));
                while (rest & worth_a_turn).any()
                    && let Some(seat) = machine.state.pop_in_order(&mut rest)
                {
                    if worth_a_turn.contains(seat) {
                        turn(machine, seat.into())?;
                        worth_a_turn = concerned(machine);
                    }
                }
                Ok(0)
            });
        }
        let source = self.code(&operands[0]);
        run(move |machine| {
            let (source, mark, mut sum) = (machine.list(&source)?, machine.memory.stack.len(), 0 as Word);
            for at in source.range() {
                let element = machine.memory.arena[at];
                let value = turn(machine, element)?;
                match purpose {
                    Purpose::Map | Purpose::Sort => machine.memory.stack.push(value),
                    Purpose::Filter if value != 0 => machine.memory.stack.push(element),
                    Purpose::Sum => sum = sum.checked_add(value).ok_or_else(|| machine.overflow())?,
                    Purpose::Any if value != 0 => return Ok(1),
                    Purpose::All if value == 0 => return Ok(0),
                    _ => {}
                }
            }
            match purpose {
                Purpose::Map | Purpose::Filter => listed(machine.gather(mark)),
                Purpose::Sort => listed(machine.sorted(source, mark)),
                Purpose::All => Ok(1),
                Purpose::Run | Purpose::Sum | Purpose::Any => Ok(sum),
            }
        })
    }

    /// The rows of a few labels, if the statement does nothing for a seat in `subject` that has none of them.
    fn labels_needed(&self, statement: &Node, subject: Slot) -> Option<Vec<usize>> {
        const FEW: usize = 8;
        let label = match (&statement.kind, &statement.operands[..]) {
            (Kind::Block, statements) if statements.len() <= FEW => {
                let each = statements.iter().map(|statement| self.labels_needed(statement, subject));
                return each.collect::<Option<Vec<_>>>().map(|rows| rows.concat());
            }
            (Kind::RemoveLabels(Host::Character, _), [seat, label]) if seat.is_local(subject) => {
                label.constant()? as usize
            }
            (Kind::Each(Purpose::Run, ..), [source, _]) => match source.kind {
                Kind::Labels(Host::Character, Some(label)) if source.operands[0].is_local(subject) => {
                    label as usize
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(vec![self.rows.label(label)])
    }
}
