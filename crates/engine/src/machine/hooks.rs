//! Calling hooks and functions, and drawing random numbers in them.

use duskwright_lang::Hooks;
use duskwright_lang::ir::{Body, BodyId, Stream, Word};
use duskwright_lang::reference::{HOOKS, Hook, Power};

use super::{Eval, List, Machine};
use crate::limits;
use crate::rng::{Rng, mix};
use crate::seat_set::SeatSet;

/// What the engine's own functions between two bodies add to the depth.
const CALL_DEPTH: u32 = 5;

/// The outermost running hook that only looks at the game.
#[derive(Clone, Copy)]
pub(super) struct Look {
    hook: Hook,
    /// Where its arguments are on the stack.
    base: usize,
    draws: u64,
}

impl<'p> Machine<'p> {
    /// Runs `work` in the frame of a body whose arguments are on the stack from `base` on.
    #[inline]
    pub(super) fn enter<T>(
        &mut self,
        body: &Body,
        base: usize,
        work: impl FnOnce(&mut Self) -> Eval<T>,
    ) -> Eval<T> {
        self.spend(1)?;
        let outer = (self.base, self.depth, self.site);
        if self.depth + body.depth + CALL_DEPTH > limits::DEPTH {
            return Err(
                self.fault("Hooks and functions call each other too deeply. Do they go round in a circle?")
            );
        }
        self.memory.stack.resize(base + body.frame as usize, 0);
        self.memory.callers.push(self.site);
        (self.base, self.depth, self.site) = (base, self.depth + body.depth + CALL_DEPTH, body.site);
        let result = work(self);
        (self.base, self.depth, self.site) = outer;
        self.memory.callers.pop();
        self.memory.stack.truncate(base);
        result
    }

    #[inline]
    fn push_arguments(&mut self, arguments: &[Word]) -> usize {
        let base = self.memory.stack.len();
        arguments.iter().for_each(|&argument| self.memory.stack.push(argument));
        base
    }

    pub fn run(&mut self, body: BodyId, arguments: &[Word]) -> Eval<Word> {
        let (body, base) = (&self.program.bodies[body as usize], self.push_arguments(arguments));
        self.enter(body, base, |machine| machine.eval(&body.expr))
    }

    fn look(&mut self, hook: Hook, body: BodyId, arguments: &[Word]) -> Eval<Word> {
        if self.look.is_some() {
            return self.run(body, arguments);
        }
        // One runaway hook must leave steps for the rest of the view.
        let reserve = (self.fuel - limits::STEPS_PER_LOOK).max(0);
        self.fuel -= reserve;
        self.look = Some(Look { hook, base: self.memory.stack.len(), draws: 0 });
        let result = self.run(body, arguments);
        self.look = None;
        self.fuel += reserve;
        result
    }

    /// `None` if the node has no such hook.
    #[inline]
    pub fn hook(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<Word>> {
        match hooks.get(hook) {
            None => Ok(None),
            Some(body) if HOOKS[hook as usize].power == Power::Look => {
                self.look(hook, body, arguments).map(Some)
            }
            Some(body) => self.run(body, arguments).map(Some),
        }
    }

    /// For a hook that gives no collection, so that those it made can be dropped.
    #[inline]
    pub fn value(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<Word>> {
        let mark = self.memory.arena.len();
        let value = self.hook(hooks, hook, arguments)?;
        self.memory.arena.truncate(mark);
        Ok(value)
    }

    #[inline]
    pub fn holds(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word], default: bool) -> Eval<bool> {
        Ok(self.value(hooks, hook, arguments)?.map_or(default, |value| value != 0))
    }

    #[inline]
    pub fn fire(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<()> {
        self.value(hooks, hook, arguments).map(drop)
    }

    #[inline]
    pub fn listed(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<List>> {
        Ok(self.hook(hooks, hook, arguments)?.map(List))
    }

    /// Those of `among` for whom a hook holds when they follow `leading` as its last argument.
    pub fn passing(
        &mut self,
        hooks: &Hooks,
        hook: Hook,
        leading: &[Word],
        among: SeatSet,
        default: bool,
    ) -> Eval<SeatSet> {
        let Some(body) = hooks.get(hook).filter(|_| among.any()) else {
            return Ok(if default { among } else { SeatSet::NONE });
        };
        let body = &self.program.bodies[body as usize];
        if let Some(passing) = &body.passing {
            let base = self.push_arguments(leading);
            return Ok(among & self.enter(body, base, |machine| machine.seats(passing))?);
        }
        let (mut arguments, last) = ([0; 3], leading.len());
        arguments[..last].copy_from_slice(leading);
        let mut passed = SeatSet::NONE;
        for seat in among.iter() {
            arguments[last] = seat.into();
            passed.set(seat, self.holds(hooks, hook, &arguments[..=last], default)?);
        }
        Ok(passed)
    }

    /// The generator for one draw. Each place in the rules counts its own draws, so that an edit
    /// elsewhere does not change them. Looking counts nothing: it draws by the hook's arguments.
    pub fn draw(&mut self, stream: Stream) -> Rng {
        let count = &mut self.state.draws[stream as usize];
        let occasion = match &mut self.look {
            None => {
                *count = count.wrapping_add(1);
                u64::from(*count)
            }
            Some(look) => {
                look.draws += 1;
                let look = *look;
                self.occasion(look)
            }
        };
        Rng::stream(self.state.seed, self.program.streams[stream as usize].wrapping_add(occasion))
    }

    fn occasion(&self, look: Look) -> u64 {
        let arguments = HOOKS[look.hook as usize].variables.iter().zip(&self.memory.stack[look.base..]);
        let words = arguments.flat_map(|((_, ty), word)| {
            if ty.is_single() { std::slice::from_ref(word) } else { self.elements(List(*word)) }
        });
        words.fold(mix(look.draws), |hash, &word| mix(hash.wrapping_add(word as u64)))
    }
}
