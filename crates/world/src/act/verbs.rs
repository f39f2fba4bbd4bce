//! The primitives that behaviours are made of.

use duskwright_templates::vocabulary::world::{WorldHappening, WorldVerb};
use duskwright_templates::{NOBODY, Step};

use super::Outcome;
use crate::{ObjectId, Observer, World};

const EARSHOT: i64 = 2;
/// How far off a blow can be noticed by those who see it.
const WITNESS_RANGE: i32 = 12;

impl World {
    #[inline]
    pub(super) fn perform(&mut self, index: usize, step: Step, observer: &mut Observer) -> Outcome {
        let (me, [first, second, third, fourth, ..]) = (self.stage.objects[index].id, step.arguments);
        let is_gone = self.stage.template_of(first).is_none();
        match WorldVerb::ALL[step.verb] {
            WorldVerb::Wander => self.wander(index),
            WorldVerb::Search => self.search(index, first),
            WorldVerb::Rest if first <= 0 => Outcome::Already,
            WorldVerb::Rest if i64::from(self.stage.objects[index].activity.elapsed) + 1 < first => {
                Outcome::Ongoing
            }
            WorldVerb::Rest => Outcome::Done,
            WorldVerb::Flee if is_gone => Outcome::Already,
            WorldVerb::Flee => self.flee(index, first, second),
            _ if is_gone => Outcome::Failed("it is gone"),
            WorldVerb::Go => self.go(index, first, second),
            WorldVerb::Look if self.stage.sees(me, first) => Outcome::Done,
            WorldVerb::Look => Outcome::Failed("it is not in sight"),
            WorldVerb::Consume if self.stage.gap(me, first) > 1 => Outcome::Failed("it is out of reach"),
            WorldVerb::Consume => {
                match self.evaluator(me).take(first, second as usize).map(|taken| taken.topic) {
                    Some(topic) => {
                        observer.took(self, me, first, topic, step.place);
                        Outcome::Done
                    }
                    None => Outcome::Failed("it has none to give"),
                }
            }
            WorldVerb::Attack if self.stage.gap(me, first) > fourth.max(1) => {
                Outcome::Failed("it is out of reach")
            }
            WorldVerb::Attack if !self.stage.sees(me, first) => Outcome::Failed("it is not in sight"),
            WorldVerb::Attack => {
                observer.struck(self, [me, first, second], third.max(0), step.place);
                self.stage.objects[index].blow = Some((first, self.stage.tick));
                self.strike(me, first, second, third.max(0));
                Outcome::Done
            }
            WorldVerb::Talk if self.stage.gap(me, first) > EARSHOT => Outcome::Failed("it is out of earshot"),
            WorldVerb::Talk => {
                self.stage.say(me, second);
                if self.stage.objects[index].confidant == first {
                    self.stage.objects[index].confidant = NOBODY;
                }
                self.react(first, WorldHappening::Addressed, &[me]);
                Outcome::Done
            }
        }
    }

    #[inline(never)]
    fn strike(&mut self, me: ObjectId, foe: ObjectId, weapon: ObjectId, damage: i64) {
        let mut bystanders = Vec::new();
        self.stage.around(foe, WITNESS_RANGE, false, &mut bystanders);
        for witness in bystanders.into_iter().filter(|witness| *witness != me) {
            let template =
                self.stage.get(witness).map(|object| &self.rules.library.templates()[object.mind.template]);
            if template.is_some_and(|it| it.reacts_to(WorldHappening::Witnessed as usize))
                && self.stage.sees(witness, foe)
            {
                self.react(witness, WorldHappening::Witnessed, &[me, foe]);
            }
        }
        self.react(foe, WorldHappening::Attacked, &[me, weapon, damage]);
    }
}
