//! Trying decisions in order.

use super::expressions::apply;
use super::{Evaluator, Host};
use crate::code::{Clause, Deed, Node, Pick, Test};
use crate::limits::{LOCALS, SCORES};
use crate::{Attempt, Decision, NOBODY, NoteKind, Place, Verdict};

impl<'a, H: Host> Evaluator<'a, H> {
    /// The first decision for the occasion that matches and whose verb the host accepts, as a position in
    /// the template's decisions.
    pub fn decide(&mut self, occasion: usize, arguments: &[i64]) -> Option<usize> {
        self.template?.agenda[occasion].iter().copied().find(|&decision| self.attempt(decision, arguments))
    }

    /// Tries one decision. If it has a behaviour, [`Self::begin`] then starts that.
    #[inline]
    pub fn attempt(&mut self, position: usize, arguments: &[i64]) -> bool {
        let Some(template) = self.template else { return false };
        let decision = &template.decisions[position];
        if let Some(trace) = &mut self.trace {
            let (verdict, place) = (Verdict::Matched, decision.place);
            trace.attempts.push(Attempt { decision: position, verdict, place, notes: Vec::new() });
        }
        for (local, argument) in arguments.iter().enumerate() {
            *self.local(local) = *argument;
        }
        let Err((verdict, place)) = self.follow(decision) else { return true };
        if let Some(attempt) = self.trace.as_mut().and_then(|trace| trace.attempts.last_mut()) {
            (attempt.verdict, attempt.place) = (verdict, place);
        }
        false
    }

    #[inline]
    fn follow(&mut self, decision: &'a Decision) -> Result<(), (Verdict, Place)> {
        for clause in &decision.clauses {
            match clause {
                Clause::Let(local, value) => *self.local(*local) = self.eval(value),
                Clause::Test(test) => {
                    let (holds, sides) = self.test(test);
                    self.note(test.place, NoteKind::Condition { quote: test.quote, holds, sides });
                    if !holds {
                        return Err((Verdict::Condition, test.place));
                    }
                }
                Clause::Pick(pick) => {
                    if !self.pick(pick) {
                        return Err((Verdict::NoTarget, pick.place));
                    }
                }
            }
        }
        match &decision.deed {
            Deed::Instant(deed) if self.eval(deed) == 0 => Err((Verdict::Refused, decision.deed_place)),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn test(&mut self, test: &'a Test) -> (bool, Option<(i64, i64)>) {
        match &test.node {
            Node::Binary(operator, operands) => {
                let (left, right) = (self.eval(&operands[0]), self.eval(&operands[1]));
                (apply(*operator, left, right) != 0, test.numeric.then_some((left, right)))
            }
            node => (self.eval(node) != 0, None),
        }
    }

    /// Leaves the best candidate and its variables in the frame.
    fn pick(&mut self, pick: &'a Pick) -> bool {
        let start = self.scratch.items.len();
        self.gather(&pick.list);
        // A trace names each candidate that is passed over.
        if let (None, Some(Clause::Test(Test { node: Node::LocalIs(local, kind), .. }))) =
            (&self.trace, pick.clauses.first())
            && *local == pick.locals.start
        {
            self.keep_kind(start, *kind);
            if self.scratch.items.len() == start {
                return false;
            }
        }
        let end = self.scratch.items.len();
        let locals = self.frame + pick.locals.start..self.frame + pick.locals.end;
        let (mut record, mut chosen) = ([i64::MIN; SCORES], [0; LOCALS]);
        let (mut offered, mut fitting, mut tied) = (0, 0, 0);
        for at in start..end {
            let candidate = self.scratch.items[at];
            if pick.of_subjects && candidate == NOBODY {
                continue;
            }
            offered += 1;
            self.scratch.stack[locals.start] = candidate;
            if !self.spend() || !self.admits(pick, candidate) {
                continue;
            }
            fitting += 1;
            let mut scores = [i64::MIN; SCORES];
            for (score, node) in scores.iter_mut().zip(&pick.scores) {
                *score = self.eval(node);
            }
            match scores.cmp(&record) {
                std::cmp::Ordering::Less => continue,
                std::cmp::Ordering::Equal => tied += 1,
                std::cmp::Ordering::Greater => (record, tied) = (scores, 1),
            }
            if tied == 1 || self.host.random(tied) == 0 {
                chosen[..locals.len()].copy_from_slice(&self.scratch.stack[locals.clone()]);
            }
        }
        self.scratch.items.truncate(start);
        if fitting == 0 {
            self.note(pick.place, NoteKind::NoneLeft { quote: pick.quote, of: offered });
            return false;
        }
        self.scratch.stack[locals.clone()].copy_from_slice(&chosen[..locals.len()]);
        self.note(
            pick.place,
            NoteKind::Chosen { candidate: pick.of_subjects.then_some(chosen[0]), among: fitting },
        );
        true
    }

    #[inline(always)]
    fn admits(&mut self, pick: &'a Pick, candidate: i64) -> bool {
        for clause in &pick.clauses {
            match clause {
                Clause::Let(local, value) => *self.local(*local) = self.eval(value),
                Clause::Test(test) => {
                    if let (false, sides) = self.test(test) {
                        let candidate = pick.of_subjects.then_some(candidate);
                        self.note(test.place, NoteKind::Rejected { candidate, quote: test.quote, sides });
                        return false;
                    }
                }
                Clause::Pick(_) => {}
            }
        }
        true
    }
}
