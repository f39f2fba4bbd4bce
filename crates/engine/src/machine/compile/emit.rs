//! Makes closures of simplified expressions.

use duskwright_lang::ir::{BodyId, FieldOwner, Host, Purpose, Site, Slot, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::syntax::ast::Operator;

use super::facts::Traits;
use super::fold::{calculate, compare};
use super::sieve::Sieve;
use super::simplify::Simplifier;
use super::tree::{Kind, Node};
use crate::SeatId;
use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::{Rows, Subject, instance, node_of, store};

pub(crate) type Closure = Box<dyn Fn(&mut Machine) -> Eval<Word> + Send + Sync>;

pub(crate) enum Code {
    Const(Word),
    Local(Slot),
    Run(Closure),
}

/// A value for which a set of seats may do as well as a collection.
pub(crate) enum Operand {
    Value(Code),
    Seats(Sieve),
}

/// An operand that takes no call. A closure with only these saves no registers.
enum Leaf {
    Const(Word),
    Local(Slot),
}

fn leaf(code: &Code) -> Option<Leaf> {
    match *code {
        Code::Const(word) => Some(Leaf::Const(word)),
        Code::Local(slot) => Some(Leaf::Local(slot)),
        Code::Run(_) => None,
    }
}

#[inline(never)]
fn leaves<const N: usize>(codes: &[Code; N]) -> Option<[Leaf; N]> {
    codes.iter().map(leaf).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(super) struct Emitter<'a> {
    pub rows: Rows,
    /// Whether any character has these hooks.
    any_attach: bool,
    any_detach: bool,
    pub bodies: &'a Simplifier<'a>,
}

/// Each closure is one step.
pub(super) fn run(work: impl Fn(&mut Machine) -> Eval<Word> + Send + Sync + 'static) -> Code {
    Code::Run(Box::new(move |machine| {
        machine.charge(1);
        work(machine)
    }))
}

pub(super) fn listed(list: Eval<List>) -> Eval<Word> {
    list.map(|list| list.0)
}

pub(super) fn done(result: Eval<()>) -> Eval<Word> {
    result.map(|()| 0)
}

impl<'a> Emitter<'a> {
    pub fn new(bodies: &'a Simplifier<'a>) -> Self {
        let any =
            |hook| bodies.program.characters.iter().any(|character| character.hooks.get(hook).is_some());
        let (any_attach, any_detach) = (any(Hook::CharacterAttach), any(Hook::CharacterDetach));
        Self { rows: Rows::of(bodies.program), any_attach, any_detach, bodies }
    }

    pub fn operand(&self, node: &Node) -> Operand {
        if node.facts.is_set { Operand::Seats(self.members(node)) } else { Operand::Value(self.code(node)) }
    }

    pub fn closure(&self, node: &Node) -> Closure {
        match self.code(node) {
            Code::Const(word) => Box::new(move |_| Ok(word)),
            Code::Local(slot) => Box::new(move |machine| Ok(machine.local(slot))),
            Code::Run(closure) => closure,
        }
    }

    fn closures(&self, nodes: &[Node]) -> Box<[Closure]> {
        nodes.iter().map(|node| self.closure(node)).collect()
    }

    pub fn codes(&self, nodes: &[Node]) -> Box<[Code]> {
        nodes.iter().map(|node| self.code(node)).collect()
    }

    /// Evaluates the `N` operands from left to right, and hands them to `work`.
    pub fn with<const N: usize>(
        &self,
        operands: &[Node],
        work: impl Fn(&mut Machine, [Word; N]) -> Eval<Word> + Send + Sync + 'static,
    ) -> Code {
        let operands: [Code; N] = self.array(operands);
        if N > 0
            && let Some(leaves) = leaves(&operands)
        {
            return run(move |machine| {
                let values = std::array::from_fn(|at| match leaves[at] {
                    Leaf::Const(word) => word,
                    Leaf::Local(slot) => machine.local(slot),
                });
                work(machine, values)
            });
        }
        run(move |machine| {
            let mut values = [0; N];
            for at in 0..N {
                values[at] = machine.eval(&operands[at])?;
            }
            work(machine, values)
        })
    }

    /// Works out a set of seats, and hands it to `work`.
    pub fn of_set(
        &self,
        set: &Node,
        work: impl Fn(&mut Machine, SeatSet) -> Eval<Word> + Send + Sync + 'static,
    ) -> Code {
        let set = self.members(set);
        if set.is_short() {
            run(move |machine| {
                let (seats, _) = machine.sift_first(&set, SeatSet::ALL);
                work(machine, seats)
            })
        } else {
            run(move |machine| machine.seats(&set).and_then(|seats| work(machine, seats)))
        }
    }

    /// As [`Self::with`], for work that is traced to `site`.
    pub fn at<const N: usize>(
        &self,
        site: Site,
        operands: &[Node],
        work: impl Fn(&mut Machine, [Word; N]) -> Eval<Word> + Send + Sync + 'static,
    ) -> Code {
        self.with(
            operands,
            #[inline(always)]
            move |machine, values| {
                machine.site = site;
                work(machine, values)
            },
        )
    }

    #[inline(never)]
    fn array<const N: usize>(&self, operands: &[Node]) -> [Code; N] {
        std::array::from_fn(|at| self.code(&operands[at]))
    }

    pub fn first_row(&self, test: &Kind) -> usize {
        match test {
            Kind::IsCharacter => self.rows.character(0),
            Kind::InTeam => self.rows.team(0),
            _ => self.rows.label(0),
        }
    }

    pub fn code(&self, node: &Node) -> Code {
        let operands = &node.operands[..];
        match node.kind {
            Kind::Const(word) => Code::Const(word),
            Kind::Local(slot) | Kind::Variable(slot) => Code::Local(slot),
            _ if node.facts.is_set => self.of_set(node, |machine, seats| listed(machine.list_seats(seats))),
            Kind::Builtin(op, site, stream) => self.builtin(op, site, stream, operands),
            Kind::Each(purpose, slot, site) => self.each(purpose, slot, site, operands),
            Kind::Call(body, site) => self.call(body, site, operands),
            Kind::List | Kind::Joined(_) => self.collection(node),
            Kind::Block | Kind::Let(_) | Kind::Assign(_) | Kind::LetSeats(_) | Kind::If | Kind::IfLet(_) => {
                self.control(&node.kind, operands)
            }
            Kind::Not | Kind::And | Kind::Or | Kind::Compare(_) | Kind::Arithmetic(..) => {
                self.operator(&node.kind, operands)
            }
            Kind::AddLabel(_) | Kind::SpawnVoting(_) | Kind::Notify(_) | Kind::Ask(_) => {
                self.statement(&node.kind, operands)
            }
            _ => self.access(&node.kind, operands),
        }
    }

    #[inline(never)]
    fn control(&self, kind: &Kind, operands: &[Node]) -> Code {
        match *kind {
            Kind::Let(slot) | Kind::Assign(slot) => self.with(operands, move |machine, [value]| {
                machine.set_local(slot, value);
                Ok(0)
            }),
            Kind::LetSeats(slot) => self.of_set(&operands[0], move |machine, seats| {
                let [low, high] = seats.to_words();
                machine.set_local(slot, low);
                machine.set_local(slot + 1, high);
                Ok(0)
            }),
            Kind::If => {
                let (condition, [then, otherwise]) = (self.closure(&operands[0]), self.array(&operands[1..]));
                run(move |machine| {
                    let branch = if condition(machine)? != 0 { &then } else { &otherwise };
                    machine.eval(branch)
                })
            }
            Kind::IfLet(slot) => {
                let [then, otherwise] = self.array(&operands[1..]);
                self.with(
                    operands,
                    #[inline(always)]
                    move |machine, [maybe]| {
                        let branch = if machine.bind_first(List(maybe), slot) { &then } else { &otherwise };
                        machine.eval(branch)
                    },
                )
            }
            _ => match operands {
                [first, last] => {
                    let (first, last) = (self.closure(first), self.closure(last));
                    run(move |machine| first(machine).and_then(|_| last(machine)))
                }
                [first, second, last] => {
                    let [first, second, last] = [first, second, last].map(|node| self.closure(node));
                    run(move |machine| {
                        first(machine).and_then(|_| second(machine)).and_then(|_| last(machine))
                    })
                }
                _ => {
                    let statements = self.closures(operands);
                    run(move |machine| statements.iter().try_fold(0, |_, statement| statement(machine)))
                }
            },
        }
    }

    #[inline(never)]
    fn operator(&self, kind: &Kind, operands: &[Node]) -> Code {
        // One closure for each operator, so that none has to ask which it is.
        macro_rules! comparing {
            ($name:ident) => {
                self.with(operands, |_, [left, right]| Ok(compare(Operator::$name, left, right).into()))
            };
        }
        match *kind {
            Kind::Compare(Operator::Less) => comparing!(Less),
            Kind::Compare(Operator::AtMost) => comparing!(AtMost),
            Kind::Compare(Operator::Greater) => comparing!(Greater),
            Kind::Compare(Operator::AtLeast) => comparing!(AtLeast),
            Kind::Compare(Operator::NotEqual) => comparing!(NotEqual),
            Kind::Compare(_) => comparing!(Equal),
            Kind::Arithmetic(operator, site) => self.with(operands, move |machine, [left, right]| {
                calculate(operator, left, right).ok_or_else(|| {
                    machine.site = site;
                    if right == 0 { machine.fault("This divides by zero.") } else { machine.overflow() }
                })
            }),
            Kind::Not => {
                self.is_empty(&operands[0]).unwrap_or_else(|| self.with(operands, |_, [holds]| Ok(holds ^ 1)))
            }
            _ if operands.len() == 2 => {
                let (first, second) = (self.closure(&operands[0]), self.closure(&operands[1]));
                let decisive = Word::from(matches!(kind, Kind::Or));
                run(move |machine| if first(machine)? == decisive { Ok(decisive) } else { second(machine) })
            }
            _ => {
                let (tests, decisive) = (self.closures(operands), Word::from(matches!(kind, Kind::Or)));
                run(move |machine| {
                    for test in &tests {
                        if test(machine)? == decisive {
                            return Ok(decisive);
                        }
                    }
                    Ok(decisive ^ 1)
                })
            }
        }
    }

    #[inline(never)]
    fn collection(&self, node: &Node) -> Code {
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
    fn each(&self, purpose: Purpose, slot: Slot, site: Site, operands: &[Node]) -> Code {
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

    #[inline(never)]
    fn call(&self, body: BodyId, site: Site, arguments: &[Node]) -> Code {
        match arguments.len() {
            0 => self.at(site, arguments, move |machine, []| machine.run(body, &[])),
            1 => self.at(site, arguments, move |machine, values: [Word; 1]| machine.run(body, &values)),
            2 => self.at(site, arguments, move |machine, values: [Word; 2]| machine.run(body, &values)),
            _ => {
                let arguments = self.codes(arguments);
                run(move |machine| {
                    let mark = machine.push_all(&arguments)?;
                    machine.site = site;
                    machine.run_on_stack(body, mark)
                })
            }
        }
    }

    #[inline(never)]
    fn statement(&self, kind: &Kind, operands: &[Node]) -> Code {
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

    /// Reads or changes the game.
    #[inline(never)]
    fn access(&self, kind: &Kind, operands: &[Node]) -> Code {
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
