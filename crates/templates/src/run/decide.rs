//! Trying decisions in order.

use std::cmp::Ordering;

use super::{Evaluator, Frame, Host};
use crate::code::{Arguments, Register, Remark};
use crate::limits::{LOCALS, SCORES};
use crate::lower::tailor;
use crate::{Attempt, NoteKind, Place, Verdict};

/// The best candidate so far of the pick under way. Picks never nest.
#[derive(Clone, Debug, Default)]
pub(super) struct Leader {
    scores: [i64; SCORES],
    pub variables: [i64; LOCALS],
}

impl<'a, H: Host> Evaluator<'a, H> {
    /// The first decision for the occasion that matches and whose verb the host accepts, as a position in
    /// the template's decisions.
    pub fn decide(&mut self, occasion: usize, arguments: &[i64]) -> Option<usize> {
        let template = self.template?;
        if self.trace.is_some() {
            return template.agenda[occasion]
                .iter()
                .copied()
                .find(|&decision| self.attempt(decision, arguments));
        }
        let (code, steady, answers) =
            (&template.code, self.library.vocabulary.steady, self.host.steady_answers());
        let known = |function: u32| {
            steady.iter().position(|&steady| steady == function as usize).map(|bit| answers >> bit & 1 != 0)
        };
        let ops = code.tailored[occasion << steady.len() | answers]
            .get_or_init(|| tailor(&code.ops, code.agenda[occasion], known));
        self.frame().fill(0, arguments);
        self.run_ops(code, ops, 0).try_into().ok()
    }

    /// Tries one decision. If it has a behaviour, [`Self::begin`] then starts that.
    #[inline]
    pub fn attempt(&mut self, position: usize, arguments: &[i64]) -> bool {
        let Some(template) = self.template else { return false };
        let mut start = template.code.decisions[position].quick;
        if let Some(trace) = &mut self.trace {
            let (verdict, place) = (Verdict::Matched, template.decisions[position].place);
            trace.attempts.push(Attempt { decision: position, verdict, place, notes: Vec::new() });
            start = template.code.decisions[position].traced;
        }
        self.frame().fill(0, arguments);
        self.run(&template.code, start) != 0
    }

    /// Makes the candidate the leader if it beats the last one, and by lot if they tie.
    #[inline(always)]
    pub(super) fn rank(&mut self, frame: Frame, fitting: Register, scores: Arguments, variables: Arguments) {
        let (earlier, tied) = (frame.get(fitting), Frame::after(fitting));
        frame.set(fitting, earlier + 1);
        if earlier > 0 && scores.count > 0 && frame.get(scores.first) < self.leader.scores[0] {
            return;
        }
        self.challenge(frame, earlier, tied, scores, variables);
    }

    #[inline(never)]
    fn challenge(
        &mut self,
        frame: Frame,
        earlier: i64,
        tied: Register,
        scores: Arguments,
        variables: Arguments,
    ) {
        let against_leader = |(at, record): (u8, &i64)| frame.get(scores.first.wrapping_add(at)).cmp(record);
        let order =
            (0..scores.count).zip(&self.leader.scores).map(against_leader).find(|order| order.is_ne());
        match if earlier == 0 { Some(Ordering::Greater) } else { order } {
            Some(Ordering::Greater) => {
                frame.set(tied, 1);
                frame.read(scores.first, &mut self.leader.scores);
            }
            Some(_) => return,
            None => {
                frame.set(tied, frame.get(tied) + 1);
                if self.host.random(frame.get(tied) as u64) != 0 {
                    return;
                }
            }
        }
        self.leader.variables[0] = frame.get(variables.first);
        if variables.count > 1 {
            frame.read(variables.first, &mut self.leader.variables[..variables.count.into()]);
        }
    }

    #[cold]
    pub(super) fn remark(&mut self, frame: Frame, (place, remark): (Place, Remark)) {
        let get = |register| frame.get(register);
        let both = |sides: Option<(Register, Register)>| sides.map(|(left, right)| (get(left), get(right)));
        let kind = match remark {
            Remark::Condition { quote, holds, sides } => {
                NoteKind::Condition { quote, holds, sides: both(sides) }
            }
            Remark::Rejected { candidate, quote, sides } => {
                NoteKind::Rejected { candidate: candidate.map(get), quote, sides: both(sides) }
            }
            Remark::Chosen { candidate, among } => {
                NoteKind::Chosen { candidate: candidate.map(get), among: get(among) as u32 }
            }
            Remark::NoneLeft { quote, of } => NoteKind::NoneLeft { quote, of: get(of) as u32 },
            Remark::Verdict(verdict) => {
                if let Some(attempt) = self.trace.as_mut().and_then(|trace| trace.attempts.last_mut()) {
                    (attempt.verdict, attempt.place) = (verdict, place);
                }
                return;
            }
        };
        self.note(place, kind);
    }
}
