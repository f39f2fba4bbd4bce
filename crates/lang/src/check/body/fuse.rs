//! Turns loops over seats into operations on bit sets.

use crate::ir::{Each, Expr, Purpose, Seats, Slot};
use crate::reference::Op;
use crate::syntax::ast::Operator;

/// The seats for which `test` holds when they are in `slot`, if it asks only what sets can answer.
pub(super) fn passing(test: &Expr, slot: Slot) -> Option<Seats> {
    let subject = Expr::Local(slot);
    let all = |tests: &[Expr]| tests.iter().map(|test| passing(test, slot)).collect::<Option<Box<[Seats]>>>();
    let node = |pair: &[Expr; 2]| match pair {
        [tested, Expr::Const(node)] if *tested == subject => Some(*node as u32),
        _ => None,
    };
    Some(match test {
        Expr::Const(value) => Seats::Always(*value != 0),
        Expr::Not(inner) => Seats::Not(Box::new(passing(inner, slot)?)),
        Expr::And(tests) => Seats::And(all(tests)?),
        Expr::Or(tests) => Seats::Or(all(tests)?),
        Expr::HasLabel(_, pair) => Seats::Labelled(node(pair)?),
        Expr::IsCharacter(pair) => Seats::OfType(node(pair)?),
        Expr::InTeam(pair) => Seats::InTeam(node(pair)?),
        Expr::Builtin(call) if call.op == Op::IsEnabled && call.arguments[0] == subject => Seats::Enabled,
        Expr::Compare(Operator::Equal, pair) => match **pair {
            [Expr::Local(a), Expr::Local(b)] if (a == slot) != (b == slot) => {
                Seats::Only(if a == slot { b } else { a })
            }
            _ => return None,
        },
        _ => return None,
    })
}

fn narrow(source: Seats, test: Seats) -> Seats {
    let mut parts = match source {
        Seats::And(parts) => parts.into_vec(),
        other => vec![other],
    };
    parts.push(test);
    Seats::And(parts.into())
}

pub(super) fn each(each: Each) -> Expr {
    let Each { purpose, slot, source: Expr::Seats(source), body, site } = each else {
        return Expr::Each(Box::new(each));
    };
    match (purpose, passing(&body, slot)) {
        (Purpose::Filter, Some(test)) => Expr::Seats(Box::new(narrow(*source, test))),
        (Purpose::Filter, None) => Expr::Seats(Box::new(Seats::Filter(source, slot, Box::new(body)))),
        (Purpose::Any, Some(test)) => Expr::AnySeat(Box::new(narrow(*source, test))),
        _ => Expr::Each(Box::new(Each { purpose, slot, source: Expr::Seats(source), body, site })),
    }
}

/// A built-in that a bit set answers without listing its seats; else the arguments come back.
pub(super) fn builtin(op: Op, mut arguments: Vec<Expr>) -> Result<Expr, Vec<Expr>> {
    let measure: fn(Box<Seats>) -> Expr = match op {
        Op::Length => Expr::CountSeats,
        Op::Any => Expr::AnySeat,
        Op::Empty => |seats| Expr::Not(Box::new(Expr::AnySeat(seats))),
        _ => return Err(arguments),
    };
    match arguments.pop() {
        Some(Expr::Seats(seats)) => Ok(measure(seats)),
        other => Err(other.into_iter().collect()),
    }
}
