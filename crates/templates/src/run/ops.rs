//! The loop that runs code. Arithmetic saturates, and dividing by zero gives zero: nothing here fails.

use super::{Evaluator, Frame, Host, keep_kind};
use crate::code::{Address, Code, Op};

impl<'a, H: Host> Evaluator<'a, H> {
    /// Runs this subject's code in the current frame, up to a result.
    pub(super) fn run(&mut self, code: &'a Code, start: Address) -> i64 {
        let (frame, ops, mut at) = (self.frame(), &code.ops[..], start as usize);
        loop {
            let op = &ops[at];
            at += 1;
            match *op {
                Op::Load { to, value } => frame.set(to, value),
                Op::Copy { to, from } => frame.set(to, frame.get(from)),
                Op::Me { to } => frame.set(to, self.me),
                Op::Name { to, literal } => frame.set(to, self.host.name(literal as usize)),
                Op::Own { to, slot } => frame.set(to, self.host.values(self.me)[slot as usize]),
                Op::Field { to, of, slot } => frame.set(to, self.host.values(frame.get(of))[slot as usize]),
                Op::Computed { to, of, slot } => frame.set(to, self.value_of(frame.get(of), slot as usize)),
                Op::Store { of, slot, from, adds } => {
                    if self.host.template(frame.get(of)) != usize::MAX {
                        let value = &mut self.host.values(frame.get(of))[slot as usize];
                        *value = frame.get(from).saturating_add(if adds { *value } else { 0 });
                    }
                }
                Op::Is { to, of, kind } => {
                    let template = self.template_of(frame.get(of));
                    frame.set(to, template.is_some_and(|it| it.is(frame.get(kind) as usize)).into());
                }

                Op::Add { to, left, right } => {
                    frame.set(to, frame.get(left).saturating_add(frame.get(right)))
                }
                Op::Subtract { to, left, right } => {
                    frame.set(to, frame.get(left).saturating_sub(frame.get(right)))
                }
                Op::Multiply { to, left, right } => {
                    frame.set(to, frame.get(left).saturating_mul(frame.get(right)))
                }
                Op::Divide { to, left, right } => {
                    frame.set(to, frame.get(left).checked_div(frame.get(right)).unwrap_or(0));
                }
                Op::Remainder { to, left, right } => {
                    frame.set(to, frame.get(left).checked_rem(frame.get(right)).unwrap_or(0));
                }
                Op::Plus { to, left, value } => frame.set(to, frame.get(left).saturating_add(value)),
                Op::Times { to, left, value } => frame.set(to, frame.get(left).saturating_mul(value)),
                Op::Over { to, left, value } => {
                    frame.set(to, frame.get(left).checked_div(value).unwrap_or(0))
                }

                Op::Jump { then } => at = then as usize,
                Op::JumpIf { test, then } => jump_if(frame.get(test) != 0, then, &mut at),
                Op::JumpUnless { test, then } => jump_if(frame.get(test) == 0, then, &mut at),
                Op::Compare { left, how, right, then } => {
                    jump_if(how.holds(frame.get(left), frame.get(right)), then, &mut at);
                }
                Op::CompareTo { left, how, value, then } => {
                    jump_if(how.holds(frame.get(left), value), then, &mut at)
                }
                Op::Repeat { then } => jump_if(self.spend(), then, &mut at),
                Op::Return { from } => return frame.get(from),
                Op::Give { value } => return value,

                Op::Ask { to, function, argument } => {
                    frame.set(to, self.host.call(self.me, function as usize, &[frame.get(argument)]));
                }
                Op::AskAndJump { function, argument, wanted, then } => {
                    let answer = self.host.call(self.me, function as usize, &[frame.get(argument)]);
                    jump_if((answer != 0) == wanted, then, &mut at);
                }
                Op::Affinity { to, of } => frame.set(to, self.affinity(frame.get(of))),

                Op::Open { list } => {
                    frame.set(list, self.items.len() as i64);
                    frame.set(Frame::after(list), self.items.len() as i64);
                }
                Op::Next { list, to, then } => {
                    let walked = frame.get(Frame::after(list));
                    if let Some(&item) = self.items.get(walked as usize)
                        && self.spend()
                    {
                        frame.set(to, item);
                        frame.set(Frame::after(list), walked + 1);
                        at = then as usize;
                    }
                }
                Op::Record { list, score, how, record } => {
                    let (current, score) = (frame.current(list), frame.get(score));
                    if current == frame.get(list) as usize || how.holds(score, frame.get(record)) {
                        frame.set(record, score);
                        frame.set(Frame::after(record), self.items[current]);
                    }
                }
                Op::Close { list } => self.items.truncate(frame.get(list) as usize),
                Op::Rank { fitting, scores, variables } => self.rank(frame, fitting, scores, variables),
                Op::AskWith { .. }
                | Op::Act { .. }
                | Op::Call { .. }
                | Op::Primitive { .. }
                | Op::Gather { .. }
                | Op::GatherKind { .. }
                | Op::Range { .. }
                | Op::Push { .. }
                | Op::KeepKind { .. }
                | Op::Keep { .. }
                | Op::Cut { .. }
                | Op::Recall { .. }
                | Op::Remark { .. } => self.run_long(frame, code, op),
            }
        }
    }

    /// The operations that are long or rare, apart so that the loop keeps its own values in registers.
    #[inline(never)]
    fn run_long(&mut self, frame: Frame<'a>, code: &'a Code, op: &Op) {
        match *op {
            Op::AskWith { to, function, arguments } => {
                let values = frame.row(arguments);
                frame.set(to, self.host.call(self.me, function as usize, &values[..arguments.len()]));
            }
            Op::Act { to, verb, arguments } => {
                let values = frame.row(arguments);
                frame.set(to, self.host.act(self.me, verb as usize, &values[..arguments.len()]).into());
            }
            Op::Call { to, entry, arguments } => {
                frame.set(to, self.enter(self.me, entry as usize, &frame.row(arguments)[..arguments.len()]));
            }
            Op::Primitive { to, primitive, arguments } => {
                frame.set(to, self.primitive(code.primitives[primitive as usize], frame.row(arguments)));
            }
            Op::Gather { word, arguments } => {
                self.host.list(self.me, word as usize, &frame.row(arguments)[..arguments.len()], self.items);
            }
            Op::GatherKind { word, arguments, kind } => {
                let (values, heirs) = (frame.row(arguments), &self.library.templates[kind as usize].heirs);
                self.host.list_of(self.me, word as usize, &values[..arguments.len()], heirs, self.items);
            }
            Op::Range { first, last } => {
                for number in frame.get(first)..=frame.get(last) {
                    if !self.spend() {
                        break;
                    }
                    self.items.push(number);
                }
            }
            Op::Push { from } => self.items.push(frame.get(from)),
            Op::KeepKind { list, kind } => {
                let heirs = &self.library.templates[kind as usize].heirs;
                keep_kind(self.host, heirs, self.items, frame.get(list) as usize);
            }
            Op::Keep { list, kept } => {
                self.items[frame.get(kept) as usize] = self.items[frame.current(list)];
                frame.set(kept, frame.get(kept) + 1);
            }
            Op::Cut { list, kept } => {
                self.items.truncate(frame.get(kept) as usize);
                frame.set(Frame::after(list), frame.get(list));
            }
            Op::Recall { variables } => {
                frame.fill(variables.first, &self.leader.variables[..variables.count.into()])
            }
            Op::Remark { remark } => self.remark(frame, code.remarks[remark as usize]),
            _ => {}
        }
    }
}

/// A real branch: a conditional move would make the next operation wait for the test.
#[inline(always)]
fn jump_if(holds: bool, then: Address, at: &mut usize) {
    if holds {
        *at = std::hint::black_box(then) as usize;
    }
}
