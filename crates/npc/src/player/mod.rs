//! One NPC in its seat.

mod choosing;
mod host;
mod listening;
mod notebook;
mod reason;
mod speaking;

pub use reason::{Reason, Suspicion, Temper};

use std::cell::RefCell;
use std::sync::Arc;

use duskwright_engine::{Action, Desk, Happening, Rng, SeatId, SeatSet, Sight};
use duskwright_templates::vocabulary::seat::SeatOccasion;
use duskwright_templates::{Evaluator, Library, Mind, Scratch, Trace};

use self::choosing::Weighing;
use self::host::Seat;
use self::notebook::Notebook;
use crate::Playbook;
use crate::belief::{Beliefs, Cause};
use crate::fact::{Fact, Key};
use crate::playbook::{Kinds, MAJORITY};

/// Keeps the NPCs' random streams apart from those of the rules.
const STREAMS: u64 = 0x4e5043 << 40;
/// The `credulity` at which talk weighs as the listening code says.
const USUAL_CREDULITY: i64 = 50;

thread_local! {
    /// It holds nothing between two thoughts, and is too large to make for each NPC.
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// Compiled `personality` templates.
#[derive(Clone)]
pub struct Personalities {
    library: Arc<Library>,
    /// The value of each name that the templates spell out.
    names: Arc<[i64]>,
    credulity: Option<usize>,
}

impl Personalities {
    pub fn new(library: Arc<Library>) -> Self {
        let names = library.names().iter().map(|name| Key::of(&name.text).word()).collect();
        Self { credulity: library.slot("credulity"), names, library }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The number of one that can be seated.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.library.find(name).filter(|&found| !self.library.templates()[found].is_abstract)
    }

    /// Those that are dealt when nobody picks: all but the abstract ones and those that never talk.
    pub fn dealt(&self) -> Vec<usize> {
        let templates = self.library.templates().iter().enumerate();
        templates
            .filter(|(_, it)| {
                !it.is_abstract
                    && it.decisions.iter().any(|decision| decision.occasion == SeatOccasion::Talk as usize)
            })
            .map(|(at, _)| at)
            .collect()
    }
}

/// What an NPC does, as actions to apply in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub actions: Vec<Action>,
    /// Kept only by an NPC that [explains](Npc::explaining) itself.
    pub reason: Option<Reason>,
}

/// It gets nothing but the events for its seat and its [`Desk`], and remembers its own moves by their
/// events too. So an NPC that hears a stored game again picks up where it was.
pub struct Npc {
    seat: SeatId,
    seed: u64,
    playbook: Arc<Playbook>,
    personalities: Personalities,
    mind: Mind,
    beliefs: Beliefs,
    notes: Notebook,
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
            mind: Mind::roll(&personalities.library, personality, |bound| rng.below(bound)),
            beliefs: Beliefs::new(&playbook.cast, seat),
            notes: Notebook::new(&playbook.cast),
            frozen: false,
            explains: false,
            seat,
            seed,
            playbook,
            personalities,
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
        Fact::of(what).into_iter().for_each(|fact| self.listen(&fact));
    }

    /// Looks at the table as it is dealt. Call it once after the opening events, since its character may
    /// change before its first move.
    pub fn sit_down(&mut self, desk: &mut Desk) {
        self.look(desk);
    }

    /// Catches up with what can only be seen at the table.
    fn look(&mut self, desk: &mut Desk) {
        let (playbook, is_first_look) = (self.playbook.clone(), self.notes.role.is_none());
        if is_first_look {
            self.take_role(desk);
        }
        let unseen = std::mem::take(&mut self.notes.unseen) - SeatSet::only(self.seat);
        if self.frozen && !is_first_look {
            return;
        }
        self.weigh_deaths();
        for seat in unseen.iter() {
            let kinds = match (desk.sees(seat), self.notes.role) {
                (Some((mask, Sight::Appearance)), Some(role)) if !self.beliefs.has_changes() => {
                    playbook.cast.behind_mask(role, mask)
                }
                (Some((character, Sight::Revealed)), _) => {
                    playbook.cast.kind_numbered(character).map_or(Kinds::NONE, |kind| Kinds::only(kind as u8))
                }
                _ => continue,
            };
            self.beliefs.narrow(&playbook.cast, seat, kinds, Cause::Saw { seat });
        }
        self.notes.findings |= self.beliefs.test_answers(&playbook, desk) & self.notes.inspected;
    }

    fn take_role(&mut self, desk: &mut Desk) {
        let cast = &self.playbook.cast;
        // One that has only now come to the table sees what it has become, and must make do with that.
        let seen = desk.sees(self.seat).and_then(|(character, _)| cast.kind_numbered(character));
        let role =
            seen.unwrap_or_else(|| cast.sides[usize::from(MAJORITY)].kinds.iter().next().unwrap_or(0).into());
        self.notes.role = Some(role);
        self.beliefs.narrow_deal(cast, self.seat, Kinds::only(role as u8), Cause::Saw { seat: self.seat });
    }

    /// Runs the personality. Its draws depend on how much it has heard, so they survive a restart.
    fn think<T>(
        &mut self,
        task: Task,
        trace: Option<&mut Trace>,
        work: impl FnOnce(&mut Evaluator<Seat>) -> T,
    ) -> (T, Task) {
        let library = self.personalities.library.clone();
        let (me, rng) = (
            self.seat.into(),
            Rng::stream(self.seed, STREAMS | u64::from(self.seat) << 32 | self.notes.next_draw()),
        );
        let mut host = Seat { npc: self, task, rng };
        let result = SCRATCH.with_borrow_mut(|scratch| {
            let run = Evaluator::new(&library, scratch, &mut host, me);
            work(&mut match trace {
                Some(trace) => run.traced(trace),
                None => run,
            })
        });
        (result, host.task)
    }

    /// Gives the trace, if one is kept, and the task with what the matching decision made of it.
    fn decide(&mut self, occasion: SeatOccasion, about: Option<SeatId>, task: Task) -> (Option<Trace>, Task) {
        let mut trace = self.explains.then(Trace::default);
        let (_, task) = self.think(task, trace.as_mut(), |run| {
            run.decide(occasion as usize, about.map(i64::from).as_slice())
        });
        (trace, task)
    }

    fn credulity(&self) -> i64 {
        self.personalities.credulity.map_or(USUAL_CREDULITY, |slot| self.mind.values[slot].clamp(0, 100))
    }

    /// Whether it plays for a minority, as far as it can tell.
    fn hides(&mut self) -> bool {
        let dealt = self.notes.role.map_or(MAJORITY, |role| self.playbook.cast.kinds[role].side);
        match self.beliefs.has_changes() {
            _ if self.notes.is_outsider => true,
            true => self
                .beliefs
                .chance_of_side(&self.playbook, self.seat, MAJORITY)
                .is_some_and(|chance| chance < 500),
            false => dealt != MAJORITY,
        }
    }

    /// From 0 to 100: how likely the seat is an enemy.
    fn suspicion(&mut self, seat: SeatId) -> i64 {
        /// Of a seat that joined late, and so is in no world.
        const STRANGER: u16 = 300;
        match () {
            () if seat == self.seat || self.notes.partners.contains(seat) => 0,
            () if self.notes.is_outsider => 100,
            () => i64::from(self.beliefs.enmity(&self.playbook, seat).unwrap_or(STRANGER) + 5) / 10,
        }
    }
}

/// What the personality is being asked for, and what it has come up with.
enum Task {
    React,
    Talk(speaking::Talking),
    Choose(Weighing),
}
