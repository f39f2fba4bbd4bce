//! The evaluator. It allocates nothing once its [`Scratch`] is warm, unless it traces.

mod behave;
mod decide;
mod frame;
mod needs;
mod ops;
mod primitives;

pub use behave::{Progress, Running, Step};

use std::cell::Cell;

use self::decide::Leader;
use self::frame::Frame;
use crate::code::{Entry, REGISTERS, Start};
use crate::{Library, Mind, Note, NoteKind, Place, Template, Trace, limits};

/// Answers a vocabulary. Words are given by their position in its tables, and `me` is who asks.
pub trait Host {
    /// For a subject that does not exist, [`Mind::blank`]. Without a body, only `me` is asked for.
    fn mind(&mut self, subject: i64) -> &mut Mind;
    /// The same as its mind's, for a host that has a quicker way to it.
    #[inline]
    fn template(&mut self, subject: i64) -> usize {
        self.mind(subject).template
    }
    /// The same as its mind's, for a host that keeps them elsewhere.
    #[inline]
    fn values(&mut self, subject: i64) -> &mut [i64] {
        &mut self.mind(subject).values
    }
    /// A function without parameters is given one argument that means nothing.
    fn call(&mut self, me: i64, function: usize, arguments: &[i64]) -> i64;
    /// The same for at most one argument, for a host that has a quicker way to it.
    #[inline(always)]
    fn ask(&mut self, me: i64, function: usize, argument: i64) -> i64 {
        self.call(me, function, &[argument])
    }
    /// A bit for each of the vocabulary's `steady` functions, the first the lowest: whether it holds.
    #[inline]
    fn steady_answers(&mut self) -> usize {
        0
    }
    /// Appends the list's elements to `out`. None of them is `nobody`.
    fn list(&mut self, me: i64, list: usize, arguments: &[i64], out: &mut Vec<i64>);
    /// Appends those of them whose template is marked in `heirs`.
    #[inline]
    fn list_of(&mut self, me: i64, list: usize, arguments: &[i64], heirs: &[bool], out: &mut Vec<i64>) {
        let start = out.len();
        self.list(me, list, arguments, out);
        keep_kind(self, heirs, out, start);
    }
    /// Does a verb at once, or refuses. Verbs that take time come as a [`Step`] instead.
    fn act(&mut self, me: i64, verb: usize, arguments: &[i64]) -> bool;
    /// The value of the string at that position in [`Library::names`].
    fn name(&mut self, literal: usize) -> i64;
    /// A number below `bound`, which is at least 1.
    fn random(&mut self, bound: u64) -> u64;
}

/// Keeps the items from `start` on whose template is marked in `heirs`. It has no branch to mispredict.
#[inline]
fn keep_kind<H: Host + ?Sized>(host: &mut H, heirs: &[bool], items: &mut Vec<i64>, start: usize) {
    let mut kept = start;
    for at in start..items.len() {
        let item = items[at];
        items[kept] = item;
        kept += usize::from(heirs.get(host.template(item)).is_some_and(|is| *is));
    }
    items.truncate(kept);
}

const FRAMES: usize = limits::CALL_DEPTH + 1;

/// The evaluator's working memory, to be kept between runs.
#[derive(Debug)]
pub struct Scratch {
    frames: Box<[[i64; REGISTERS]; FRAMES]>,
    items: Vec<i64>,
    leader: Leader,
    /// The template that last ran into a limit on work or depth. The run was cut short.
    pub overrun: Option<usize>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            frames: Box::new([[0; REGISTERS]; FRAMES]),
            items: Vec::new(),
            leader: Leader::default(),
            overrun: None,
        }
    }
}

/// Only `overrun` outlasts a run.
impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self { overrun: self.overrun, ..Self::default() }
    }
}

pub struct Evaluator<'a, H> {
    library: &'a Library,
    /// The current frame, and those that are free for calls.
    frames: &'a [Cell<[i64; REGISTERS]>],
    items: &'a mut Vec<i64>,
    leader: &'a mut Leader,
    overrun: &'a mut Option<usize>,
    host: &'a mut H,
    me: i64,
    /// `None` if `me` does not exist.
    template: Option<&'a Template>,
    work: u32,
    trace: Option<&'a mut Trace>,
}

impl<'a, H: Host> Evaluator<'a, H> {
    #[inline]
    pub fn new(library: &'a Library, scratch: &'a mut Scratch, host: &'a mut H, me: i64) -> Self {
        let (Scratch { frames, items, leader, overrun }, template) =
            (scratch, library.templates.get(host.template(me)));
        let frames = Cell::from_mut(&mut frames[..]).as_slice_of_cells();
        Self { library, frames, items, leader, overrun, host, me, template, work: limits::WORK, trace: None }
    }

    /// Appends to `trace` as it decides. This draws the same random numbers.
    pub fn traced(mut self, trace: &'a mut Trace) -> Self {
        self.trace = Some(trace);
        self
    }

    /// Runs the reactions to a happening, the bases' first.
    pub fn react(&mut self, happening: usize, arguments: &[i64]) {
        for &reaction in self.template.map_or(&[][..], |template| &template.reactions[happening]) {
            self.enter(self.me, reaction, arguments);
        }
    }

    #[inline]
    fn template_of(&mut self, subject: i64) -> Option<&'a Template> {
        self.library.templates.get(self.host.template(subject))
    }

    #[inline]
    fn frame(&self) -> Frame<'a> {
        Frame(self.frames[0].as_array_of_cells())
    }

    /// Counts one piece of work, and tells whether it may be done.
    #[inline]
    fn spend(&mut self) -> bool {
        if self.work == 0 {
            self.overrun();
            return false;
        }
        self.work -= 1;
        true
    }

    #[cold]
    fn overrun(&mut self) {
        *self.overrun = Some(self.host.template(self.me));
    }

    /// Runs an entry of the subject's template as that subject, in a frame of its own.
    fn enter(&mut self, subject: i64, entry: Entry, arguments: &[i64]) -> i64 {
        let template = if subject == self.me { self.template } else { self.template_of(subject) };
        let Some(code) = template.map(|template| &template.code) else { return 0 };
        let start = match code.entries[entry] {
            Start::Constant(value) => return value,
            Start::At(start) => start,
        };
        if self.frames.len() == 1 {
            self.overrun();
            return 0;
        }
        if !self.spend() {
            return 0;
        }
        let outer = (self.me, self.template, self.frames);
        (self.me, self.template, self.frames) = (subject, template, &outer.2[1..]);
        self.frame().fill(0, arguments);
        let value = self.run(code, start);
        (self.me, self.template, self.frames) = outer;
        value
    }

    #[inline]
    fn note(&mut self, place: Place, kind: NoteKind) {
        if let Some(attempt) = self.trace.as_mut().and_then(|trace| trace.attempts.last_mut()) {
            attempt.notes.push(Note { place, kind });
        }
    }
}
