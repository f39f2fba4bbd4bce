//! An object's turn: its needs grow, it decides, and its behaviour goes on.

mod moving;
mod verbs;

use duskwright_templates::vocabulary::world::WorldHappening;
use duskwright_templates::{Evaluator, NOBODY, Place, Progress, Trace};

use crate::object::Setback;
use crate::{ObjectId, Observer, World};

/// Ticks before a behaviour that failed is tried on the same target again.
pub(crate) const SETBACK: u32 = 25;
/// Steps that take no time, in one turn.
const INSTANT_STEPS: usize = 24;

/// How a step stands after this tick's part of it.
pub(crate) enum Outcome {
    Ongoing,
    Done,
    /// Done without using up the tick.
    Already,
    Failed(&'static str),
}

impl World {
    pub(crate) fn turn(&mut self, index: usize, observer: &mut Observer) {
        let object = &self.stage.objects[index];
        let (id, template) = (object.id, object.mind.template);
        self.stage.reseed(id);
        if self.rules.kinds[template].has_timed_needs {
            let clock = i64::from(self.stage.tick) + index as i64 * 7;
            self.evaluator(id).age_needs(clock);
        }
        if self.rules.library.templates()[template].reacts_to(WorldHappening::Tick as usize) {
            self.react(id, WorldHappening::Tick, &[]);
            self.settle();
        }
        let decisions = self.rules.library.templates()[template].decisions.len();
        if decisions > 0 && self.is_unchanged(id) && self.stage.objects[index].carrier == NOBODY {
            self.turns += 1;
            self.decide(index, decisions, observer);
            self.behave(index, observer);
        }
    }

    /// Whether it is still there, and has not become something else in this tick.
    #[inline]
    fn is_unchanged(&self, id: ObjectId) -> bool {
        self.stage.get(id).is_some_and(|object| object.born != self.stage.tick)
    }

    /// The decisions above the one under way are tried afresh, and the first that matches takes over.
    fn decide(&mut self, index: usize, decisions: usize, observer: &mut Observer) {
        let (tick, object) = (self.stage.tick, &mut self.stage.objects[index]);
        if !object.setbacks.is_empty() {
            object.setbacks.retain(|setback| setback.until > tick);
        }
        let (id, is_wary) = (object.id, !object.setbacks.is_empty());
        let above = if object.is_busy { object.activity.running.decision } else { decisions };
        let mut trace = (observer.watched() == id).then(Trace::default);
        let matched = (0..above).find(|&decision| {
            if is_wary && self.stage.objects[index].shuns(decision, NOBODY) {
                return false;
            }
            self.stage.wary = is_wary.then_some((id, decision));
            let mut evaluator = Evaluator::new(&self.rules.library, &mut self.scratch, &mut self.stage, id);
            if let Some(trace) = &mut trace {
                evaluator = evaluator.traced(trace);
            }
            if !evaluator.attempt(decision, &[]) {
                return false;
            }
            evaluator.begin(decision, &mut self.spare);
            !(is_wary && self.stage.objects[index].shuns(decision, self.spare.target))
        });
        self.stage.wary = None;
        if let Some(decision) = matched {
            let object = &mut self.stage.objects[index];
            object.stop();
            object.is_busy = true;
            std::mem::swap(&mut object.activity.running, &mut self.spare);
            self.decisions += 1;
            observer.fired(self, id, decision);
        }
        if let Some(trace) = trace {
            observer.decided(self, trace, matched, above);
        }
    }

    fn behave(&mut self, index: usize, observer: &mut Observer) {
        let (id, mut has_time, mut failure) = (self.stage.objects[index].id, true, None);
        for _ in 0..INSTANT_STEPS {
            let object = &self.stage.objects[index];
            if object.id != id || !object.is_present || !object.is_busy {
                return;
            }
            let Some(step) = object.activity.step else {
                self.resume(index, failure.take(), observer);
                continue;
            };
            if !has_time {
                return;
            }
            let outcome = self.perform(index, step, observer);
            let activity = &mut self.stage.objects[index].activity;
            match outcome {
                Outcome::Ongoing => {
                    activity.elapsed += 1;
                    return;
                }
                Outcome::Done => has_time = false,
                Outcome::Already => {}
                Outcome::Failed(why) => {
                    activity.running.fail_step();
                    failure = Some((step.place, why));
                }
            }
            activity.step = None;
            self.settle();
        }
    }

    /// Runs the behaviour to its next step or its end. `failure` is why the last step failed.
    fn resume(&mut self, index: usize, failure: Option<(Place, &'static str)>, observer: &mut Observer) {
        let object = &mut self.stage.objects[index];
        let (id, mut running) = (object.id, std::mem::take(&mut object.activity.running));
        let progress = self.evaluator(id).resume(&mut running);
        let setback =
            Setback { decision: running.decision, target: running.target, until: self.stage.tick + SETBACK };
        let object = &mut self.stage.objects[index];
        object.activity.running = running;
        match progress {
            Progress::Step(step) => {
                (object.activity.step, object.activity.elapsed) = (Some(step), 0);
                (object.activity.goal, object.activity.patience) = Default::default();
                object.activity.path.clear();
            }
            Progress::Done => object.stop(),
            Progress::Failed(_) => {
                object.stop();
                object.setbacks.push(setback);
            }
        }
        if observer.watched() == id {
            observer.progressed(self, setback.decision, progress, failure);
        }
        self.settle();
    }
}
