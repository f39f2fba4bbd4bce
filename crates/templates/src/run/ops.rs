//! The loop that runs code. Arithmetic saturates, and dividing by zero gives zero: nothing here fails.

use super::{Evaluator, Frame, Host, keep_kind};
use crate::code::{Address, Arguments, Code, ME, Op};
use crate::tree::Primitive;

impl<'a, H: Host> Evaluator<'a, H> {
    /// Runs this subject's code in the current frame, up to a result.
    #[inline(always)]
    pub(super) fn run(&mut self, code: &'a Code, start: Address) -> i64 {
        self.run_ops(code, &code.ops, start)
    }

    #[inline(never)]
    pub(super) fn run_ops(&mut self, code: &'a Code, ops: &[Op], start: Address) -> i64 {
        let (frame, mut rest) = (self.frame(), ops[start as usize..].iter());
        frame.set(ME, self.me);
        loop {
            let Some(op) = rest.next() else { return 0 };
            let mut jump_if = |holds: bool, then: Address| {
                if holds {
                    rest = ops[then as usize..].iter();
                }
            };
            match *op {
                Op::Load { to, value } => frame.set(to, value),
                Op::Copy { to, from } => frame.set(to, frame.get(from)),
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

                Op::Add { to, left, right } => frame.set(to, add(frame.get(left), frame.get(right))),
                Op::Subtract { to, left, right } => {
                    frame.set(to, subtract(frame.get(left), frame.get(right)))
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
                Op::Plus { to, left, value } => frame.set(to, add(frame.get(left), value)),
                Op::Times { to, left, value } => frame.set(to, frame.get(left).saturating_mul(value)),
                Op::Over { to, left, value } => {
                    frame.set(to, frame.get(left).checked_div(value).unwrap_or(0))
                }

                Op::Jump { then } => jump_if(true, then),
                Op::JumpIf { test, then } => jump_if(frame.get(test) != 0, then),
                Op::JumpUnless { test, then } => jump_if(frame.get(test) == 0, then),
                Op::IfLess { left, right, then } => jump_if(frame.get(left) < frame.get(right), then),
                Op::IfAtMost { left, right, then } => jump_if(frame.get(left) <= frame.get(right), then),
                Op::IfEqual { left, right, then } => jump_if(frame.get(left) == frame.get(right), then),
                Op::IfUnequal { left, right, then } => jump_if(frame.get(left) != frame.get(right), then),
                Op::IfBelow { left, value, then } => jump_if(frame.get(left) < value, then),
                Op::IfAbove { left, value, then } => jump_if(frame.get(left) > value, then),
                Op::IfIs { left, value, then } => jump_if(frame.get(left) == value, then),
                Op::IfIsNot { left, value, then } => jump_if(frame.get(left) != value, then),
                Op::Repeat { then } => jump_if(self.spend(), then),
                Op::Return { from } => return frame.get(from),
                Op::Give { value } => return value,

                Op::Ask { to, function, argument } => {
                    frame.set(to, self.host.ask(self.me, function as usize, frame.get(argument)));
                }
                Op::AskAndJump { function, argument, wanted, then } => {
                    let answer = self.host.ask(self.me, function as usize, frame.get(argument));
                    jump_if((answer != 0) == wanted, then);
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
                        jump_if(true, then);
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
                Op::Gather { word, arguments } => self.gather(frame, word, arguments),
                Op::GatherKind { word, arguments, kind } => self.gather_kind(frame, word, arguments, kind),
                Op::Primitive { to, primitive, arguments } => {
                    frame.set(to, self.run_primitive(frame, &code.primitives[primitive as usize], arguments));
                }
                Op::AskWith { .. }
                | Op::Act { .. }
                | Op::Call { .. }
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

    #[inline(never)]
    fn gather(&mut self, frame: Frame, word: u32, arguments: Arguments) {
        match arguments.count {
            0 => self.host.list(self.me, word as usize, &[], self.items),
            _ => self.host.list(self.me, word as usize, &frame.row(arguments)[..arguments.len()], self.items),
        }
    }

    #[inline(never)]
    fn gather_kind(&mut self, frame: Frame, word: u32, arguments: Arguments, kind: u32) {
        let heirs = &self.library.templates[kind as usize].heirs;
        match arguments.count {
            0 => self.host.list_of(self.me, word as usize, &[], heirs, self.items),
            _ => self.host.list_of(
                self.me,
                word as usize,
                &frame.row(arguments)[..arguments.len()],
                heirs,
                self.items,
            ),
        }
    }

    #[inline(never)]
    fn run_primitive(&mut self, frame: Frame, primitive: &Primitive, arguments: Arguments) -> i64 {
        self.primitive(*primitive, frame.row(arguments))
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

/// A branch that is never taken costs less than working out the limit each time.
#[inline(always)]
fn add(left: i64, right: i64) -> i64 {
    left.checked_add(right).unwrap_or_else(|| limit(right > 0))
}

#[inline(always)]
fn subtract(left: i64, right: i64) -> i64 {
    left.checked_sub(right).unwrap_or_else(|| limit(right < 0))
}

#[cold]
#[inline(never)]
fn limit(is_upper: bool) -> i64 {
    std::hint::black_box(if is_upper { i64::MAX } else { i64::MIN })
}
