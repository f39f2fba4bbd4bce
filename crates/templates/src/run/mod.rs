//! The evaluator. It allocates nothing once its [`Scratch`] is warm, unless it traces.

mod behave;
mod decide;
mod expressions;
mod needs;

pub use behave::{Progress, Running, Step};

use crate::code::Node;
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
    fn call(&mut self, me: i64, function: usize, arguments: &[i64]) -> i64;
    /// Appends the list's elements to `out`.
    fn list(&mut self, me: i64, list: usize, arguments: &[i64], out: &mut Vec<i64>);
    /// Does a verb at once, or refuses. Verbs that take time come as a [`Step`] instead.
    fn act(&mut self, me: i64, verb: usize, arguments: &[i64]) -> bool;
    /// The value of the string at that position in [`Library::names`].
    fn name(&mut self, literal: usize) -> i64;
    /// A number below `bound`, which is at least 1.
    fn random(&mut self, bound: u64) -> u64;
}

const STACK: usize = limits::LOCALS * (limits::CALL_DEPTH + 1);

/// The evaluator's working memory, to be kept between runs.
#[derive(Clone, Debug)]
pub struct Scratch {
    stack: Box<[i64; STACK]>,
    items: Vec<i64>,
    /// The template that last ran into a limit on work or depth. The run was cut short.
    pub overrun: Option<usize>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { stack: Box::new([0; STACK]), items: Vec::new(), overrun: None }
    }
}

pub struct Evaluator<'a, H> {
    library: &'a Library,
    scratch: &'a mut Scratch,
    host: &'a mut H,
    me: i64,
    /// `None` if `me` does not exist.
    template: Option<&'a Template>,
    /// Where the current frame starts in the stack.
    frame: usize,
    work: u32,
    trace: Option<&'a mut Trace>,
}

impl<'a, H: Host> Evaluator<'a, H> {
    #[inline]
    pub fn new(library: &'a Library, scratch: &'a mut Scratch, host: &'a mut H, me: i64) -> Self {
        let template = library.templates.get(host.template(me));
        Self { library, scratch, host, me, template, frame: 0, work: limits::WORK, trace: None }
    }

    /// Appends to `trace` as it decides. This draws the same random numbers.
    pub fn traced(mut self, trace: &'a mut Trace) -> Self {
        self.trace = Some(trace);
        self
    }

    /// Runs the reactions to a happening, the bases' first.
    pub fn react(&mut self, happening: usize, arguments: &[i64]) {
        for reaction in self.template.map_or(&[][..], |template| &template.reactions[happening]) {
            self.enter(self.me, reaction, arguments);
        }
    }

    #[inline]
    fn template_of(&mut self, subject: i64) -> Option<&'a Template> {
        self.library.templates.get(self.host.template(subject))
    }

    #[inline]
    fn local(&mut self, local: usize) -> &mut i64 {
        &mut self.scratch.stack[self.frame + local]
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
        self.scratch.overrun = Some(self.host.mind(self.me).template);
    }

    /// Evaluates `body` as `subject`, in a frame of its own. It must be of that subject's template.
    fn enter(&mut self, subject: i64, body: &'a Node, arguments: &[i64]) -> i64 {
        if let Node::Constant(value) = body {
            return *value;
        }
        if self.frame + 2 * limits::LOCALS > STACK {
            self.overrun();
            return 0;
        }
        if !self.spend() {
            return 0;
        }
        let outer = (self.me, self.template);
        if subject != self.me {
            (self.me, self.template) = (subject, self.template_of(subject));
        }
        self.frame += limits::LOCALS;
        for (local, argument) in arguments.iter().enumerate() {
            *self.local(local) = *argument;
        }
        let value = self.eval(body);
        self.frame -= limits::LOCALS;
        (self.me, self.template) = outer;
        value
    }

    #[inline]
    fn note(&mut self, place: Place, kind: NoteKind) {
        if let Some(attempt) = self.trace.as_mut().and_then(|trace| trace.attempts.last_mut()) {
            attempt.notes.push(Note { place, kind });
        }
    }
}
