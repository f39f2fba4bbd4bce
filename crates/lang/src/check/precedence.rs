//! Warns where the original compiler groups operators in another way that is also well typed.
//! It binds, tightest first: comparison, `&&` and `||` alike, `+ -`, `* /`, `!`.

use super::report::Report;
use crate::FileId;
use crate::syntax::ast::{Expr, ExprKind, File, ItemKind, Member, Operator};

pub(super) fn warn(file: FileId, tree: &File, report: &mut Report) {
    let mut pending: Vec<&Expr> = Vec::new();
    for item in &tree.items {
        let ItemKind::Node(node) = &item.kind else { continue };
        for member in &node.members {
            let routines = match member {
                Member::Hook(routine) | Member::Step(routine) => std::slice::from_ref(routine),
                Member::Trigger { steps, .. } => steps,
                _ => &[],
            };
            pending.extend(routines.iter().flat_map(|routine| &routine.body.statements));
        }
    }
    while let Some(expr) = pending.pop() {
        if !is_operation(expr) {
            pending.extend(expr.children());
            continue;
        }
        let mut chain = Vec::new();
        flatten(expr, &mut chain, &mut pending);
        if let Some(difference) = difference(&chain) {
            let message = format!("The original w5logic compiler reads this differently: {difference}.");
            report.warning(file, expr.span, message).with_help("Add parentheses to say which you mean.");
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Not,
    Binary(Operator),
}

fn is_operation(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Binary(..) | ExprKind::Not(_))
}

/// Lists the operators from left to right, and hands over their operands.
fn flatten<'a>(expr: &'a Expr, chain: &mut Vec<Mark>, operands: &mut Vec<&'a Expr>) {
    match &expr.kind {
        ExprKind::Not(inner) => {
            chain.push(Mark::Not);
            flatten(inner, chain, operands);
        }
        ExprKind::Binary(operator, left, right) => {
            flatten(left, chain, operands);
            chain.push(Mark::Binary(*operator));
            flatten(right, chain, operands);
        }
        _ => operands.push(expr),
    }
}

fn difference(chain: &[Mark]) -> Option<&'static str> {
    use Operator::*;
    let first = |wanted: &[Mark]| chain.iter().position(|mark| wanted.contains(mark));
    let last = |wanted: &[Operator]| {
        chain.iter().rposition(|mark| matches!(mark, Mark::Binary(op) if wanted.contains(op)))
    };
    let (sums, products) = (last(&[Add, Subtract]), last(&[Multiply, Divide]));
    if sums.is_some() || products.is_some() || last(&[Remainder]).is_some() {
        // Beside any other operator, the original's reading calculates with a truth value and is refused.
        let pure = chain.iter().all(|mark| matches!(mark, Mark::Binary(Add | Subtract | Multiply | Divide)));
        return (pure && sums.is_some() && products.is_some())
            .then_some("it adds and subtracts before it multiplies and divides");
    }
    let precedes =
        |earlier: Option<usize>, later: Option<usize>| earlier.zip(later).is_some_and(|(a, b)| a < b);
    if precedes(first(&[Mark::Not]), last(&[And, Or])) {
        Some("there `!` negates all that follows it")
    } else {
        precedes(first(&[Mark::Binary(Or)]), last(&[And]))
            .then_some("it reads `||` and `&&` from left to right")
    }
}
