//! One NPC in its seat.

mod cards;
mod choosing;
mod hearsay;
mod host;
mod judging;
mod listening;
mod looking;
mod notebook;
mod personalities;
mod pooled;
mod reason;
mod speaking;

pub use personalities::Personalities;
pub use reason::{Reason, Suspicion, Temper};

use std::cell::RefCell;
use std::sync::Arc;

use duskwright_engine::{Action, Happening, Rng, SeatId};
use duskwright_templates::vocabulary::seat::SeatOccasion;
use duskwright_templates::{Evaluator, Mind, Scratch, Trace};

use self::choosing::Weighing;
use self::host::Seat;
use self::notebook::Notebook;
use self::pooled::Pooled;
use crate::Playbook;
use crate::belief::Beliefs;
use crate::fact::Fact;

/// Keeps the NPCs' random streams apart from those of the rules.
const STREAMS: u64 = 0x4e5043 << 40;

thread_local! {
    /// It holds nothing between two thoughts, and is too large to make for each NPC.
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// What an NPC does, as actions to apply in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub actions: Vec<Action>,
    /// Kept only by an NPC that [explains](Npc::explaining) itself.
    pub reason: Option<Reason>,
}

/// It gets nothing but the events for its seat and its [`Desk`](duskwright_engine::Desk), and remembers its own moves by their
/// events too. So an NPC that hears a stored game again picks up where it was.
pub struct Npc {
    seat: SeatId,
    seed: u64,
    playbook: Arc<Playbook>,
    /// Each thought takes a handle, which is slow on a count that threads share.
    personalities: Arc<Personalities>,
    mind: Mind,
    beliefs: Beliefs,
    /// What it supposes the table to believe, if it may have anything to hide.
    onlooker: Option<Box<Beliefs>>,
    notes: Notebook,
    /// What it keeps track of besides, where the line-up is drawn from a pool.
    pooled: Option<Box<Pooled>>,
    /// It keeps the beliefs that it began with.
    frozen: bool,
    explains: bool,
}

impl Npc {
    /// `personality` is a number from [`Personalities::find`] or [`Personalities::dealt`].
    pub fn new(
        playbook: Arc<Playbook>,
        personalities: Personalities,
        personality: usize,
        seat: SeatId,
        seed: u64,
    ) -> Self {
        let mut rng = Rng::stream(seed, STREAMS | u64::from(seat) << 32);
        Self {
            mind: personalities.roll(personality, &mut rng),
            beliefs: Beliefs::new(&playbook.cast, seat),
            onlooker: None,
            notes: Notebook::new(&playbook.cast),
            pooled: playbook.pool.as_ref().map(|_| Box::new(Pooled::new(&playbook.cast))),
            frozen: false,
            explains: false,
            seat,
            seed,
            playbook,
            personalities: Arc::new(personalities),
        }
    }

    /// It gives a [`Reason`] with each deed.
    pub fn explaining(self) -> Self {
        Self { explains: true, ..self }
    }

    /// It learns nothing after its first look at the table. This measures what deduction is worth.
    pub fn frozen(self) -> Self {
        Self { frozen: true, ..self }
    }

    /// Takes one of the events that reach its seat.
    pub fn hear(&mut self, what: &Happening) {
        if self.pooled.is_some() {
            return self.hear_pooled(what, Fact::of(what).as_ref());
        }
        Fact::of(what).into_iter().for_each(|fact| self.listen(&fact));
    }

    /// Runs the personality. Its draws depend on how much it has heard, so they survive a restart.
    fn think<T>(
        &mut self,
        task: &mut Task,
        trace: Option<&mut Trace>,
        work: impl FnOnce(&mut Evaluator<Seat>) -> T,
    ) -> T {
        let (personalities, me) = (self.personalities.clone(), self.seat.into());
        let rng = Rng::stream(self.seed, STREAMS | u64::from(self.seat) << 32 | self.notes.next_draw());
        let mut host = Seat::new(self, task, rng);
        SCRATCH.with_borrow_mut(|scratch| {
            let mut run = Evaluator::new(&personalities.library, scratch, &mut host, me);
            match trace {
                Some(trace) => work(&mut run.traced(trace)),
                None => work(&mut run),
            }
        })
    }

    /// Leaves in the task what the matching decision made of it, and gives the trace if one is kept.
    fn decide(&mut self, occasion: SeatOccasion, about: Option<SeatId>, task: &mut Task) -> Option<Trace> {
        if self.pooled.is_some()
            && let Some(trace) = self.decide_pooled(occasion, about, task)
        {
            return trace;
        }
        let mut trace = self.explains.then(Trace::default);
        self.think(task, trace.as_mut(), |run| {
            run.decide(occasion as usize, about.map(i64::from).as_slice())
        });
        trace
    }
}

/// What the personality is being asked for, and what it has come up with.
enum Task {
    React,
    Talk(speaking::Talking),
    Choose(Weighing),
}
