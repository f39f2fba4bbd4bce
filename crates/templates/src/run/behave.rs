//! Behaviours, which stop at each verb and go on when the host has done it.

use serde::{Deserialize, Serialize};

use super::{Evaluator, Host};
use crate::code::{Behaviour, Deed, Instruction};
use crate::limits::ARGUMENTS;
use crate::{NOBODY, Place};

/// A behaviour under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Running {
    /// A position in the template's decisions.
    pub decision: usize,
    /// Whom the decision picked, or [`NOBODY`].
    pub target: i64,
    at: usize,
    /// Where it goes on if the pending step fails.
    otherwise: usize,
    locals: Vec<i64>,
}

impl Running {
    /// Tells it that the pending step has failed.
    pub fn fail_step(&mut self) {
        self.at = self.otherwise;
    }
}

/// A verb for the host to do, over as many ticks as it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub verb: usize,
    pub arguments: [i64; ARGUMENTS],
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Step(Step),
    Done,
    /// With the line and the literal of the `fail` that caused it, unless a step did.
    Failed(Option<(Place, usize)>),
}

impl<'a, H: Host> Evaluator<'a, H> {
    fn behaviour(&self, decision: usize) -> Option<&'a Behaviour> {
        match &self.template?.decisions.get(decision)?.deed {
            Deed::Lasting(behaviour) => Some(behaviour),
            Deed::Instant(_) => None,
        }
    }

    /// Starts the behaviour of the decision that has just matched.
    #[inline]
    pub fn begin(&mut self, decision: usize, running: &mut Running) {
        let target = self.template.and_then(|template| template.decisions[decision].target);
        running.target = target.map_or(NOBODY, |local| *self.local(local));
        (running.decision, running.at) = (decision, 0);
        running.locals.clear();
        let kept = self.behaviour(decision).map_or(0, |behaviour| behaviour.locals);
        running.locals.extend_from_slice(&self.scratch.stack[..kept]);
    }

    /// Runs to the next step, or to the end.
    pub fn resume(&mut self, running: &mut Running) -> Progress {
        let Some(behaviour) = self.behaviour(running.decision) else { return Progress::Done };
        if running.locals.len() != behaviour.locals {
            return Progress::Failed(None);
        }
        self.scratch.stack[..behaviour.locals].copy_from_slice(&running.locals);
        let mut failure = None;
        while let Some(instruction) = behaviour.instructions.get(running.at).filter(|_| self.spend()) {
            running.at += 1;
            match instruction {
                Instruction::Run(node) => _ = self.eval(node),
                Instruction::Jump(label) => running.at = behaviour.labels[*label],
                Instruction::Unless(condition, label) => {
                    if self.eval(condition) == 0 {
                        running.at = behaviour.labels[*label];
                    }
                }
                Instruction::Step { verb, arguments, place, otherwise } => {
                    let step = Step { verb: *verb, arguments: self.arguments(arguments), place: *place };
                    running.otherwise = behaviour.labels[*otherwise];
                    running.locals.copy_from_slice(&self.scratch.stack[..behaviour.locals]);
                    return Progress::Step(step);
                }
                Instruction::Fail { reason, place, then } => {
                    (failure, running.at) = (Some((*place, *reason)), behaviour.labels[*then]);
                }
                Instruction::End { success: true } => return Progress::Done,
                Instruction::End { success: false } => break,
            }
        }
        Progress::Failed(failure)
    }
}
