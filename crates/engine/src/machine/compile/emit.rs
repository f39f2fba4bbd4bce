//! Makes closures of simplified expressions.

use duskwright_lang::ir::{BodyId, Site, Slot, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::syntax::ast::Operator;

use super::fold::{calculate, compare};
use super::sieve::Sieve;
use super::simplify::Simplifier;
use super::tree::{Kind, Node};
use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::Rows;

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
    pub any_attach: bool,
    pub any_detach: bool,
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
}
