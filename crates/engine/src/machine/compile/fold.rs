//! Puts an expression together from simplified operands, in its simplest form.

use duskwright_lang::ir::{Purpose, Site, Word};
use duskwright_lang::reference::Op;
use duskwright_lang::syntax::ast::Operator;

use super::facts::{Facts, Traits};
use super::simplify::Simplifier;
use super::tree::{Kind, Node};

#[inline(always)]
pub(super) fn compare(operator: Operator, left: Word, right: Word) -> bool {
    match operator {
        Operator::Less => left < right,
        Operator::AtMost => left <= right,
        Operator::Greater => left > right,
        Operator::AtLeast => left >= right,
        Operator::NotEqual => left != right,
        _ => left == right,
    }
}

#[inline(always)]
pub(super) fn calculate(operator: Operator, left: Word, right: Word) -> Option<Word> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        _ => left.checked_rem(right),
    }
}

/// A loop is kept even if nothing comes of it, so that one without end is still reported.
fn can_be_dropped(node: &Node) -> bool {
    !node.facts.traits.meets(Traits::IMPURE.and(Traits::LOOPS))
        && !matches!(node.kind, Kind::Let(_) | Kind::LetSeats(_))
}

fn only_operand(mut node: Node) -> Node {
    node.operands.swap_remove(0)
}

impl Simplifier<'_> {
    pub fn constant(&self, word: impl Into<Word>) -> Node {
        self.unfolded(Kind::Const(word.into()), Vec::new())
    }

    fn unfolded(&self, kind: Kind, operands: Vec<Node>) -> Node {
        let callee = if let Kind::Call(body, _) = kind { self.facts_of(body) } else { None };
        Node { facts: Facts::of(&kind, &operands, callee), kind, operands }
    }

    #[inline(never)]
    pub fn make(&self, kind: Kind, mut operands: Vec<Node>) -> Node {
        if let Some(word) = self.value_of(&kind, &operands) {
            return self.constant(word);
        }
        let is = |at: usize, op: Op| operands.get(at).is_some_and(|operand| operand.is_builtin(op));
        match (&kind, &operands[..]) {
            (Kind::Block, _) => self.block(operands),
            (Kind::And, _) => self.until(Kind::And, operands, 0),
            (Kind::Or, _) => self.until(Kind::Or, operands, 1),
            (Kind::Not, [Node { kind: Kind::Not, .. }]) => only_operand(operands.swap_remove(0)),
            (
                Kind::Compare(operator),
                [Node { kind: Kind::ByType(table), .. }, Node { kind: Kind::Const(right), .. }],
            ) => {
                let table = table.iter().map(|&left| compare(*operator, left, *right).into()).collect();
                self.unfolded(Kind::ByType(table), operands.swap_remove(0).operands)
            }
            (Kind::Compare(Operator::Equal), [left, right])
                if (is(0, Op::TypeOf) || is(1, Op::TypeOf)) && left.is_pure() && right.is_pure() =>
            {
                let typed = usize::from(!is(0, Op::TypeOf));
                let seat = only_operand(operands.swap_remove(typed));
                operands.insert(0, seat);
                self.make(Kind::IsCharacter, operands)
            }
            (Kind::Each(purpose @ (Purpose::Any | Purpose::All), slot, site), [source, test])
                if source.facts.is_set && can_be_dropped(test) =>
            {
                // All pass if none fails.
                let turned =
                    |node| if *purpose == Purpose::All { self.make(Kind::Not, vec![node]) } else { node };
                let test = turned(operands.swap_remove(1));
                operands.push(test);
                let found = self.make(Kind::Each(Purpose::Filter, *slot, *site), operands);
                turned(self.make(Kind::Builtin(Op::Any, *site, 0), vec![found]))
            }
            (Kind::Builtin(op, site, _), _) => self.builtin(*op, *site, kind.clone(), operands),
            _ => self.unfolded(kind, operands),
        }
    }

    fn value_of(&self, kind: &Kind, operands: &[Node]) -> Option<Word> {
        let word = |at: usize| operands[at].constant();
        let type_of = |at: usize| match operands[at].kind {
            Kind::SeatOfType(character) => Some(Word::from(character)),
            _ => None,
        };
        Some(match kind {
            Kind::List if operands.is_empty() => 0,
            Kind::Not => word(0)? ^ 1,
            Kind::Compare(operator) => compare(*operator, word(0)?, word(1)?).into(),
            Kind::Arithmetic(operator, _) => calculate(*operator, word(0)?, word(1)?)?,
            Kind::IsCharacter => (type_of(0)? == word(1)?).into(),
            Kind::ByType(table) => table[type_of(0)? as usize],
            Kind::Each(purpose, ..) if word(0) == Some(0) => (*purpose == Purpose::All).into(),
            Kind::Builtin(Op::Nothing, ..) => 0,
            Kind::Builtin(Op::TypeOf, ..) => type_of(0)?,
            Kind::Builtin(Op::Any, ..) => (!operands[0].constants()?.is_empty()).into(),
            Kind::Builtin(Op::Length, ..) => operands[0].constants()?.len() as Word,
            Kind::Builtin(Op::Contains, ..) => {
                word(1).zip(operands[0].constants()).map(|(x, all)| all.contains(&x))?.into()
            }
            _ => return None,
        })
    }

    fn builtin(&self, op: Op, site: Site, kind: Kind, mut operands: Vec<Node>) -> Node {
        match (op, &operands[..]) {
            (Op::Empty, _) => {
                self.make(Kind::Not, vec![self.make(Kind::Builtin(Op::Any, site, 0), operands)])
            }
            (Op::Plus, _) => self.unfolded(Kind::Joined(site), operands),
            (Op::Flatten, [Node { kind: Kind::List, .. }]) => {
                self.unfolded(Kind::Joined(site), operands.swap_remove(0).operands)
            }
            (Op::TeamOf, [Node { kind: Kind::Const(character), .. }]) => {
                // Code that can never run may have a number that is no character's.
                let team = self.program.characters.get(*character as usize).and_then(|it| it.team);
                self.make(Kind::List, team.map(|team| self.constant(team)).into_iter().collect())
            }
            (Op::Or, [Node { kind: Kind::Const(0), .. }, _]) => operands.swap_remove(1),
            (Op::Or, [Node { kind: Kind::List, .. }, default]) if can_be_dropped(default) => {
                only_operand(operands.swap_remove(0))
            }
            _ => self.unfolded(kind, operands),
        }
    }

    fn block(&self, statements: Vec<Node>) -> Node {
        let mut kept: Vec<Node> = Vec::new();
        for statement in statements {
            kept.pop_if(|last| can_be_dropped(last));
            if matches!(statement.kind, Kind::Block) {
                kept.extend(statement.operands)
            } else {
                kept.push(statement)
            }
        }
        if kept.len() == 1 { kept.swap_remove(0) } else { self.unfolded(Kind::Block, kept) }
    }

    /// `&&` and `||`, whose tests count up to the first that gives `decisive`.
    fn until(&self, kind: Kind, tests: Vec<Node>, decisive: Word) -> Node {
        let mut kept: Vec<Node> = Vec::new();
        for test in tests {
            match test.constant() {
                Some(word) if word != decisive => {}
                Some(_) if kept.iter().all(can_be_dropped) => return test,
                Some(_) => {
                    kept.push(test);
                    break;
                }
                None if matches!((&kind, &test.kind), (Kind::And, Kind::And) | (Kind::Or, Kind::Or)) => {
                    kept.extend(test.operands);
                }
                None => kept.push(test),
            }
        }
        match kept.len() {
            0 => self.constant(decisive ^ 1),
            1 => kept.swap_remove(0),
            _ => self.unfolded(kind, kept),
        }
    }
}
