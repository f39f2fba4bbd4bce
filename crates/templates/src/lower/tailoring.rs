//! A copy of an agenda for a subject whose answers to the steady functions are known.

use std::collections::BTreeSet;

use crate::code::{Address, Op};

/// The copy starts at its first operation. `known` gives a function's answer, if it is steady.
pub(crate) fn tailor(ops: &[Op], start: Address, known: impl Fn(u32) -> Option<bool>) -> Box<[Op]> {
    // Where the work really goes on. Every loop has a `Next` in it, so this ends.
    let arrival = |mut at: Address| loop {
        at = match ops[at as usize] {
            Op::Jump { then } => then,
            Op::AskAndJump { function, wanted, then, .. } => match known(function) {
                Some(answer) if answer == wanted => then,
                Some(_) => at + 1,
                None => return at,
            },
            _ => return at,
        }
    };
    let successor = |at: Address| {
        (!matches!(ops[at as usize], Op::Give { .. } | Op::Return { .. })).then(|| arrival(at + 1))
    };
    let (mut reached, mut open) = (BTreeSet::new(), vec![arrival(start)]);
    while let Some(at) = open.pop() {
        if reached.insert(at) {
            let mut op = ops[at as usize];
            open.extend(op.jump().map(|then| arrival(*then)).into_iter().chain(successor(at)));
        }
    }

    let reached = Vec::from_iter(reached);
    let (mut copy, mut addresses, mut expected) = (Vec::new(), Vec::new(), Some(start));
    for &at in &reached {
        copy.extend(expected.filter(|&next| arrival(next) != at).map(|then| Op::Jump { then }));
        addresses.push(copy.len() as Address);
        copy.push(ops[at as usize]);
        expected = successor(at);
    }
    copy.extend(expected.map(|then| Op::Jump { then }));
    for then in copy.iter_mut().filter_map(Op::jump) {
        let target = arrival(*then);
        *then = addresses[reached.partition_point(|&at| at < target)];
    }
    copy.into()
}
