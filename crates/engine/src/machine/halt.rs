//! Why the machine stops early.

use duskwright_lang::ir::Site;

use super::Machine;
use crate::{Frame, QuestionView, Refusal, RuleError};

pub(crate) type Eval<T> = Result<T, Halt>;

/// Boxed, so that a result fits in registers.
#[derive(Debug)]
pub(crate) struct Halt(pub Box<Cause>);

#[derive(Debug)]
pub(crate) enum Cause {
    Refused(Refusal),
    /// An `ask` has no answer yet.
    Question(QuestionView),
    /// Bots have answered questions without end.
    Stalled,
    /// The rules sent the game elsewhere while a question was open.
    Dropped,
}

impl From<Cause> for Halt {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        match *halt.0 {
            Cause::Refused(refusal) => refusal,
            Cause::Question(question) => {
                Self::NotAllowed(format!("Nobody can answer `{}` here.", question.name))
            }
            Cause::Stalled => Self::NotAllowed("The questions do not end.".to_owned()),
            Cause::Dropped => Self::NotAllowed("The question was dropped.".to_owned()),
        }
    }
}

#[cold]
pub(crate) fn refuse(reason: impl Into<String>) -> Halt {
    Cause::Refused(Refusal::NotAllowed(reason.into())).into()
}

/// A longer chain of hooks keeps its two ends.
const OUTER_FRAMES: usize = 4;
const INNER_FRAMES: usize = 12;

impl Machine<'_> {
    fn frame(&self, site: Site) -> Option<Frame> {
        let site = self.program.sites.get(site as usize)?;
        Some(Frame {
            hook: self.program.places[site.place as usize].clone(),
            file: self.program.files[site.file as usize].clone(),
            line: site.line,
        })
    }

    pub fn trace(&self) -> Vec<Frame> {
        let callers = self.callers();
        let (outer, rest) = callers.split_at(callers.len().min(OUTER_FRAMES));
        let inner = &rest[rest.len().saturating_sub(INNER_FRAMES)..];
        outer.iter().chain(inner).chain([&self.site]).filter_map(|&site| self.frame(site)).collect()
    }

    /// A rule error at the current site.
    #[cold]
    #[inline(never)]
    pub fn fault(&self, message: impl Into<String>) -> Halt {
        let (message, trace) = (message.into(), self.trace());
        let Some(Frame { file, line, .. }) = trace.last().cloned() else { return refuse(message) };
        Cause::Refused(Refusal::Rule(RuleError { message, file, line, trace })).into()
    }

    #[cold]
    #[inline(never)]
    pub(super) fn out_of_fuel(&self) -> Halt {
        self.fault("The rules take too many steps here. Is there a loop without end?")
    }

    /// Fails if there are more than `most` of something.
    #[inline]
    pub fn bound(&self, count: usize, most: usize, what: &str) -> Eval<()> {
        if count > most { Err(self.too_many(most, what)) } else { Ok(()) }
    }

    #[cold]
    #[inline(never)]
    fn too_many(&self, most: usize, what: &str) -> Halt {
        self.fault(format!("There can be at most {most} {what}."))
    }

    /// Runs hooks whose failure must not stop the game, and notes it instead.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Eval<T>) -> Option<T> {
        let (stack, arena) = (self.memory.stack.len(), self.memory.arena.len());
        let halt = match work(self) {
            Ok(value) => return Some(value),
            Err(halt) => halt,
        };
        self.memory.stack.truncate(stack);
        self.memory.arena.truncate(arena);
        if let Cause::Refused(Refusal::Rule(error)) = *halt.0
            && !self.problems.iter().any(|known| (&known.file, known.line) == (&error.file, error.line))
        {
            self.problems.push(error);
        }
        None
    }
}
