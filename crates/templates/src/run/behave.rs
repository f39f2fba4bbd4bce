//! Behaviours, which stop at each verb and go on when the host has done it.

use serde::{Deserialize, Serialize};

use super::{Evaluator, Host};
use crate::code::{BehaviourCode, Code, Register, Stop};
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
    fn behaviour(&self, decision: usize) -> Option<(&'a Code, &'a BehaviourCode)> {
        let code = &self.template?.code;
        Some((code, code.decisions.get(decision)?.behaviour.as_ref()?))
    }

    /// Starts the behaviour of the decision that has just matched.
    #[inline]
    pub fn begin(&mut self, decision: usize, running: &mut Running) {
        let (frame, target) =
            (self.frame(), self.template.and_then(|template| template.decisions[decision].target));
        running.target = target.map_or(NOBODY, |local| frame.get(local as Register));
        (running.decision, running.at) = (decision, 0);
        let (given, kept) = self.behaviour(decision).map_or((0, 0), |(_, it)| (it.given, it.locals));
        running.locals.clear();
        running
            .locals
            .extend((0..kept).map(|local| if local < given { frame.get(local as Register) } else { 0 }));
    }

    /// Runs to the next step, or to the end.
    #[inline]
    pub fn resume(&mut self, running: &mut Running) -> Progress {
        let Some((code, behaviour)) = self.behaviour(running.decision) else { return Progress::Done };
        if running.locals.len() != behaviour.locals {
            return Progress::Failed(None);
        }
        let (frame, mut failure) = (self.frame(), None);
        frame.fill(0, &running.locals);
        while let Some(&start) = behaviour.starts.get(running.at).filter(|_| self.spend()) {
            match behaviour.stops[self.run(code, start) as usize] {
                Stop::Step { verb, arguments, place, next, otherwise } => {
                    (running.at, running.otherwise) = (next, otherwise);
                    frame.read(0, &mut running.locals);
                    let mut values = [0; ARGUMENTS];
                    frame.read(arguments.first, &mut values[..arguments.len()]);
                    return Progress::Step(Step { verb, arguments: values, place });
                }
                Stop::Fail { reason, place, next } => (failure, running.at) = (Some((place, reason)), next),
                Stop::End { success, next } => {
                    running.at = next;
                    return if success { Progress::Done } else { Progress::Failed(failure) };
                }
            }
        }
        Progress::Failed(failure)
    }
}
