//! Evaluates the rules. [`play`](crate::play) and [`sight`](crate::sight) decide which hooks run when.

mod collections;
mod compile;
mod eval;
mod halt;
mod hooks;
mod labels;
mod log;
mod memory;
mod messages;
mod people;
mod things;
mod values;

pub(crate) use compile::{Aspects, Operand, Voters};
pub(crate) use eval::Collection;
pub(crate) use halt::{Cause, Eval, Halt, refuse};
pub(crate) use memory::{List, Memory};
pub(crate) use messages::{Replies, Reply};
pub(crate) use values::node_named;

use duskwright_lang::ir::Site;
use duskwright_lang::{ModeDef, Program};

use crate::state::State;
use crate::{Event, RuleError, limits};
use compile::Compiled;

/// The site of what no rule caused.
pub(crate) const NO_SITE: Site = Site::MAX;

pub(crate) struct Machine<'p> {
    pub program: &'p Program,
    pub compiled: &'p Compiled,
    pub state: State,
    pub memory: Memory,
    /// What has changed since a win check found no winner.
    pub changed: Aspects,
    /// What the mode's win checks read.
    pub judged: Aspects,
    /// Where the running body's variables begin and end among the frames.
    base: usize,
    top: usize,
    depth: u32,
    /// Steps left. Evaluating only counts it down; loops and calls check it.
    fuel: i64,
    /// The place in the rules that errors and events are traced to.
    pub site: Site,
    look: Option<hooks::Look>,
    /// `None` where nobody reads the events, which are then not made.
    pub log: Option<Vec<Event>>,
    pub traced: bool,
    pub replies: Replies,
    /// Errors of hooks whose failure only hides something.
    pub problems: Vec<RuleError>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program, state: State, memory: Memory) -> Self {
        let compiled = Compiled::of(program);
        Self {
            judged: compiled.judged.get(state.terms.mode as usize).copied().unwrap_or(Aspects::ALL),
            program,
            state,
            memory,
            compiled,
            changed: Aspects::ALL,
            base: 0,
            top: 0,
            depth: 0,
            fuel: limits::STEPS,
            site: NO_SITE,
            look: None,
            log: None,
            traced: false,
            replies: Replies::default(),
            problems: Vec::new(),
        }
    }

    /// A machine for questions about a game. What it changes is its own copy.
    pub fn reading(program: &'p Program, state: &State) -> Self {
        Self::new(program, state.clone(), Memory::default())
    }

    #[inline]
    pub fn mode(&self) -> &'p ModeDef {
        &self.program.modes[self.state.terms.mode as usize]
    }

    /// Whether bots play it out, so that nobody will ever get a view or an event of it.
    #[inline]
    pub fn is_unseen(&self) -> bool {
        matches!(self.replies, Replies::Bots { .. })
    }

    #[inline]
    pub fn refuel(&mut self) {
        self.fuel = limits::STEPS;
    }

    /// Leaves it to the next loop or call to notice that none are left.
    #[inline]
    pub fn charge(&mut self, steps: usize) {
        self.fuel -= steps as i64;
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Eval<()> {
        self.charge(steps);
        if self.fuel < 0 { Err(self.out_of_fuel()) } else { Ok(()) }
    }

    /// Elements that outlive the hook cost more, which bounds the memory that one action can take.
    #[inline]
    pub fn spend_on_keeping(&mut self, elements: usize) -> Eval<()> {
        self.spend(elements * 16)
    }
}
