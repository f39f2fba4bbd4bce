//! The world's answers to what templates ask.

use duskwright_templates::vocabulary::Answers;
use duskwright_templates::vocabulary::world::{WorldFunction, WorldList};
use duskwright_templates::{Host, Mind, NOBODY};

use crate::object::index_of;
use crate::stage::{Pending, Stage};
use crate::tag::sift;
use crate::{LONGEST_SIDE, ObjectId};

/// The distance to what is gone.
const FAR: i64 = 9999;

impl Stage {
    #[inline(always)]
    pub fn gap(&self, one: ObjectId, other: ObjectId) -> i64 {
        self.position(one).zip(self.position(other)).map_or(FAR, |(from, to)| from.steps_to(to).into())
    }

    pub fn say(&mut self, me: ObjectId, literal: i64) {
        let words =
            self.rules.library.names().get(literal as usize).map(|literal| literal.text.as_str().into());
        let tick = self.tick;
        if let Some(object) = self.get_mut(me) {
            object.speech = words.map(|words| (words, tick));
        }
    }

    #[inline(never)]
    fn nearest(&self, me: ObjectId, kind: usize) -> Option<ObjectId> {
        let from = self.position(me).filter(|_| self.population.get(kind).is_some_and(|count| *count > 0))?;
        let templates = self.rules.library.templates();
        let fitting = self
            .present()
            .filter(|it| it.id != me && it.carrier == NOBODY && templates[it.mind.template].is(kind));
        fitting.min_by_key(|object| object.at.squared_distance(from)).map(|object| object.id)
    }

    #[inline(always)]
    fn work_out(&mut self, me: ObjectId, function: WorldFunction, first: i64, second: i64) -> i64 {
        use WorldFunction::*;
        match function {
            Now => self.tick.into(),
            Age => self.get(me).map_or(0, |object| self.tick.saturating_sub(object.born).into()),
            Night => self.is_night().into(),
            Exists => self.template_of(first).is_some().into(),
            Distance => self.gap(me, first),
            Gap => self.gap(first, second),
            Sees => self.sees(me, first).into(),
            Reaches => self
                .position(me)
                .zip(self.position(first))
                .is_some_and(|(from, to)| self.grid.connects(from, to))
                .into(),
            Carrier => self.get(first).map_or(NOBODY, |object| object.carrier),
            Population => self.population.get(first as usize).map_or(0, |count| (*count).into()),
            Nearest => self.nearest(me, first as usize).unwrap_or(NOBODY),
            Summoned => self.get(me).is_some_and(|object| object.is_summoned).into(),
            Confidant => self.get(me).map_or(NOBODY, |object| object.confidant),
            Become | Create | Remove | Give | Drop | Take | Say => {
                self.effect(me, function, first, second);
                0
            }
        }
    }

    #[inline(never)]
    fn look_around(&mut self, me: ObjectId) {
        let mut seen = std::mem::take(&mut self.seen);
        seen.clear();
        self.survey(me, self.sight(me), true, |places| seen.extend(self.tags_of(places)));
        (self.seen, self.seen_by) = (seen, me);
    }

    /// Appends the list's elements whose template `fits`.
    #[inline(always)]
    fn gather(
        &mut self,
        me: ObjectId,
        list: WorldList,
        arguments: &[i64],
        fits: impl Fn(usize) -> bool,
        out: &mut Vec<ObjectId>,
    ) {
        let start = out.len();
        match list {
            WorldList::Seen => {
                if self.seen_by != me {
                    self.look_around(me);
                }
                sift(self.seen.iter().copied(), me, fits, out);
            }
            WorldList::Here => sift(self.tags_of(self.beside(me)), me, fits, out),
            WorldList::Within => {
                let steps = arguments.first().map_or(0, |&steps| steps.clamp(0, LONGEST_SIDE.into()) as i32);
                self.gather_within(me, steps, &fits, out);
            }
            WorldList::Carried | WorldList::Load => {
                let carrier = self.get(arguments.first().copied().unwrap_or(me));
                let load = carrier.map_or(&[][..], |carrier| &carrier.load);
                out.extend(load.iter().filter(|item| self.template_of(**item).is_some_and(&fits)));
            }
        }
        if let Some((wary, decision)) = self.wary.filter(|(wary, _)| *wary == me) {
            let (object, mut at) = (&self.objects[index_of(wary)], 0..);
            out.retain(|other| at.next() < Some(start) || !object.shuns(decision, *other));
        }
    }

    #[inline(never)]
    fn gather_within(&self, me: ObjectId, steps: i32, fits: impl Fn(usize) -> bool, out: &mut Vec<ObjectId>) {
        self.survey(me, steps, false, |places| sift(self.tags_of(places), me, &fits, out));
    }

    #[inline(never)]
    fn effect(&mut self, me: ObjectId, function: WorldFunction, first: i64, second: i64) {
        match function {
            WorldFunction::Become => self.pending.push_back(Pending::Become(first, second as usize)),
            WorldFunction::Create => {
                let create = |at| Pending::Create { template: first as usize, at, parent: me };
                self.pending.extend(self.position(me).map(create));
            }
            WorldFunction::Remove => self.pending.push_back(Pending::Remove(first)),
            WorldFunction::Take => {
                self.pending.push_back(Pending::Take { taker: me, giver: first, topic: second as usize })
            }
            WorldFunction::Give => self.give(first, second),
            WorldFunction::Drop => self.position(first).into_iter().for_each(|at| self.move_to(first, at)),
            _ => self.say(me, first),
        }
    }
}

impl Answers<WorldFunction> for Stage {
    #[inline(always)]
    fn answer(&mut self, function: WorldFunction, argument: i64) -> i64 {
        self.work_out(self.asker, function, argument, NOBODY)
    }
}

impl Host for Stage {
    #[inline]
    fn mind(&mut self, subject: i64) -> &mut Mind {
        match self.objects.get_mut(index_of(subject)) {
            Some(object) if object.id == subject && object.is_present => &mut object.mind,
            _ => &mut self.blank,
        }
    }

    #[inline(always)]
    fn values(&mut self, subject: i64) -> &mut [i64] {
        if self.template_of(subject).is_some() {
            self.values_mut(index_of(subject))
        } else {
            &mut self.blank.values
        }
    }

    #[inline]
    fn template(&mut self, subject: i64) -> usize {
        self.template_of(subject).unwrap_or(usize::MAX)
    }

    #[inline(always)]
    fn ask(&mut self, me: i64, function: usize, argument: i64) -> i64 {
        self.asker = me;
        (const { &WorldFunction::answers::<Self>() })[function](self, argument)
    }

    #[inline(never)]
    fn call(&mut self, me: i64, function: usize, arguments: &[i64]) -> i64 {
        let argument = |at: usize| arguments.get(at).copied().unwrap_or(NOBODY);
        self.work_out(me, WorldFunction::ALL[function], argument(0), argument(1))
    }

    fn list(&mut self, me: i64, list: usize, arguments: &[i64], out: &mut Vec<i64>) {
        self.gather(me, WorldList::ALL[list], arguments, |_| true, out);
    }

    fn list_of(&mut self, me: i64, list: usize, arguments: &[i64], heirs: &[bool], out: &mut Vec<i64>) {
        self.gather(me, WorldList::ALL[list], arguments, |template| heirs[template], out);
    }

    /// Every verb of a world takes time, so none comes this way.
    fn act(&mut self, _: i64, _: usize, _: &[i64]) -> bool {
        false
    }

    fn name(&mut self, literal: usize) -> i64 {
        literal as i64
    }

    #[inline]
    fn random(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }
}
