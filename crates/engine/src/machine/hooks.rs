//! Calling hooks and functions, and drawing random numbers in them.

use duskwright_lang::Hooks;
use duskwright_lang::ir::{BodyId, Site, Stream, Word};
use duskwright_lang::reference::{HOOKS, Hook, Power};

use super::compile::{Routine, Sieve};
use super::{Collection, Eval, List, Machine};
use crate::limits;
use crate::rng::{Rng, mix};
use crate::seat_set::SeatSet;

/// What the frames grow by, beyond the need of the moment.
const SPARE_SLOTS: usize = 64;
/// With fewer steps left, even a simple routine gets a place in the trace of the error that is near.
const STEPS_TO_SPARE: i64 = 100_000;

/// The outermost running hook that only looks at the game.
#[derive(Clone, Copy)]
pub(super) struct Look {
    hook: Hook,
    /// Where its arguments are among the frames.
    base: usize,
    draws: u64,
}

impl Machine<'_> {
    /// Puts the arguments where the next frame begins.
    #[inline(always)]
    fn pass(&mut self, arguments: &[Word]) {
        let (start, end) = (self.top, self.top + arguments.len());
        if arguments.is_empty() {
            return;
        }
        if end > self.memory.frames.len() {
            self.extend_frames(end);
        }
        // One by one, they go from their registers to their places.
        for (place, &argument) in self.memory.frames[start..end].iter_mut().zip(arguments) {
            *place = argument;
        }
    }

    #[cold]
    #[inline(never)]
    fn extend_frames(&mut self, end: usize) {
        self.memory.frames.resize(end + SPARE_SLOTS, 0);
    }

    /// Runs `work` in the frame of a routine whose arguments were passed.
    #[inline(always)]
    fn enter<T>(&mut self, routine: &Routine, work: impl FnOnce(&mut Self) -> Eval<T>) -> Eval<T> {
        let (base, top, depth) = (self.top, self.top + routine.frame, self.depth + routine.depth);
        self.charge(1);
        if self.fuel < 0 || depth > limits::DEPTH || top > self.memory.frames.len() {
            self.make_room(routine)?;
        }
        self.memory.frames[top - 1] = Word::from(self.site) << 32 | base as Word;
        let outer = (self.base, self.depth, self.site);
        (self.base, self.top, self.depth, self.site) = (base, top, depth, routine.site);
        let result = work(self);
        self.top = self.base;
        (self.base, self.depth, self.site) = outer;
        result
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self, routine: &Routine) -> Eval<()> {
        self.spend(0)?;
        if self.depth + routine.depth > limits::DEPTH {
            return Err(
                self.fault("Hooks and functions call each other too deeply. Do they go round in a circle?")
            );
        }
        self.extend_frames(self.top + routine.frame);
        Ok(())
    }

    /// Where each running routine was called from, the outermost first.
    pub(super) fn callers(&self) -> Vec<Site> {
        let way_back = |top: usize| top.checked_sub(1).map(|last| self.memory.frames[last]);
        let ways = std::iter::successors(way_back(self.top), |&way| way_back(way as u32 as usize));
        let mut callers: Vec<Site> = ways.map(|way| (way >> 32) as Site).collect();
        callers.reverse();
        callers
    }

    /// The same for a simple routine, which calls nothing and so needs no place in a trace. `None` if
    /// the frames or the steps have run out, which is for [`Self::enter`] to deal with.
    #[inline(always)]
    fn enter_simply<T>(&mut self, routine: &Routine, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if !routine.is_simple
            || self.fuel < STEPS_TO_SPARE
            || self.top + routine.frame > self.memory.frames.len()
        {
            return None;
        }
        self.charge(1);
        let outer = (std::mem::replace(&mut self.base, self.top), self.site);
        let result = work(self);
        (self.base, self.site) = outer;
        Some(result)
    }

    #[inline(never)]
    fn invoke(&mut self, routine: &Routine) -> Eval<Word> {
        self.enter(routine, &routine.run)
    }

    #[inline(always)]
    pub fn run(&mut self, body: BodyId, arguments: &[Word]) -> Eval<Word> {
        self.pass(arguments);
        self.invoke(&self.compiled.routines[body as usize])
    }

    /// With the arguments that are on the stack from `mark` on, which it takes off.
    pub(super) fn run_on_stack(&mut self, body: BodyId, mark: usize) -> Eval<Word> {
        let mut stack = std::mem::take(&mut self.memory.stack);
        self.pass(&stack[mark..]);
        stack.truncate(mark);
        self.memory.stack = stack;
        self.run(body, &[])
    }

    /// Runs `work` on a share of the steps, so that one runaway hook leaves some for the rest of the view.
    #[inline(always)]
    fn rationed<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let reserve = (self.fuel - limits::STEPS_PER_LOOK).max(0);
        self.fuel -= reserve;
        let result = work(self);
        self.fuel += reserve;
        result
    }

    #[inline(never)]
    fn look(&mut self, hook: Hook, routine: &Routine) -> Eval<Word> {
        if self.look.is_some() {
            return self.invoke(routine);
        }
        self.look = Some(Look { hook, base: self.top, draws: 0 });
        let result = self.rationed(|machine| machine.invoke(routine));
        self.look = None;
        result
    }

    /// `None` if the node has no such hook.
    #[inline(always)]
    pub fn hook(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<Word>> {
        let Some(body) = hooks.get(hook) else { return Ok(None) };
        let (routine, power) = (&self.compiled.routines[body as usize], HOOKS[hook as usize].power);
        if let Some(word) = routine.constant {
            return Ok(Some(word));
        }
        self.pass(arguments);
        if power != Power::Change
            && let Some(result) = self.enter_simply(routine, &routine.run)
        {
            return result.map(Some);
        }
        if power == Power::Look { self.look(hook, routine) } else { self.invoke(routine) }.map(Some)
    }

    /// For a hook that gives a collection, and may ask.
    #[inline(always)]
    pub fn collection(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<Collection>> {
        let Some(body) = hooks.get(hook) else { return Ok(None) };
        let routine = &self.compiled.routines[body as usize];
        let Some(set) = &routine.set else {
            self.pass(arguments);
            return self.invoke(routine).map(|list| Some(Collection::List(List(list))));
        };
        let (mut seats, is_done) = self.sift_first(set, SeatSet::ALL);
        if !is_done {
            self.pass(arguments);
            seats = self.sift_in_frame(routine, set, seats)?;
        }
        Ok(Some(Collection::Seats(seats)))
    }

    #[inline(never)]
    fn sift_in_frame(&mut self, routine: &Routine, sieve: &Sieve, among: SeatSet) -> Eval<SeatSet> {
        self.enter(routine, |machine| machine.sift_further(sieve, among))
    }

    /// For a hook that gives no collection, so that those it made can be dropped.
    #[inline(always)]
    pub fn value(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<Word>> {
        if hooks.get(hook).is_none() {
            return Ok(None);
        }
        let mark = self.memory.arena.len();
        let value = self.hook(hooks, hook, arguments)?;
        self.memory.arena.truncate(mark);
        Ok(value)
    }

    #[inline(always)]
    pub fn holds(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word], default: bool) -> Eval<bool> {
        Ok(self.value(hooks, hook, arguments)?.map_or(default, |value| value != 0))
    }

    #[inline(always)]
    pub fn fire(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<()> {
        self.value(hooks, hook, arguments).map(drop)
    }

    #[inline]
    pub fn listed(&mut self, hooks: &Hooks, hook: Hook, arguments: &[Word]) -> Eval<Option<List>> {
        Ok(self.hook(hooks, hook, arguments)?.map(List))
    }

    /// Those of `among` for whom a hook holds when they follow `leading` as its last argument.
    #[inline(always)]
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
        if let Some(word) = self.compiled.routines[body as usize].constant {
            return Ok(if word != 0 { among } else { SeatSet::NONE });
        }
        match self.passing_at_once(body, leading, among) {
            Some(passed) => Ok(passed),
            None => self.passing_one_by_one(hooks, hook, leading, among),
        }
    }

    /// `None` if the hook has to be run for each seat, be it only to report its error.
    #[inline(always)]
    pub fn passing_at_once(&mut self, body: BodyId, leading: &[Word], among: SeatSet) -> Option<SeatSet> {
        let routine = &self.compiled.routines[body as usize];
        let sieve = routine.passing.as_ref()?;
        let (left, is_done) = self.sift_first(sieve, among);
        if is_done {
            return Some(left);
        }
        self.pass(leading);
        self.try_steps(routine, sieve, left)
    }

    #[inline(never)]
    fn try_steps(&mut self, routine: &Routine, sieve: &Sieve, among: SeatSet) -> Option<SeatSet> {
        let (stack, arena) = (self.memory.stack.len(), self.memory.arena.len());
        let passed =
            self.rationed(|machine| machine.enter(routine, |machine| machine.sift_further(sieve, among)));
        self.memory.stack.truncate(stack);
        self.memory.arena.truncate(arena);
        passed.ok()
    }

    #[inline(never)]
    fn passing_one_by_one(
        &mut self,
        hooks: &Hooks,
        hook: Hook,
        leading: &[Word],
        among: SeatSet,
    ) -> Eval<SeatSet> {
        let (mut arguments, last) = ([0; 3], leading.len());
        arguments[..last].copy_from_slice(leading);
        let mut passed = SeatSet::NONE;
        for seat in among.iter() {
            arguments[last] = seat.into();
            passed.set(seat, self.holds(hooks, hook, &arguments, false)?);
        }
        Ok(passed)
    }

    /// The generator for one draw. Each place in the rules counts its own draws, so that an edit
    /// elsewhere does not change them. Looking counts nothing: it draws by the hook's arguments.
    #[inline]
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

    #[inline(never)]
    fn occasion(&self, look: Look) -> u64 {
        let arguments = HOOKS[look.hook as usize].variables.iter().zip(&self.memory.frames[look.base..]);
        let words = arguments.flat_map(|((_, ty), word)| {
            if ty.is_single() { std::slice::from_ref(word) } else { self.elements(List(*word)) }
        });
        words.fold(mix(look.draws), |hash, &word| mix(hash.wrapping_add(word as u64)))
    }
}
