//! Single facts about objects.

use duskwright_templates::{Evaluator, NOBODY, Place, Template};

use super::Line;
use crate::object::index_of;
use crate::{ObjectId, Point, World};

impl World {
    /// Every object, in the order of their turns.
    pub fn ids(&self) -> impl Iterator<Item = ObjectId> {
        self.stage.present().map(|object| object.id)
    }

    pub fn template(&self, id: ObjectId) -> Option<&Template> {
        self.stage.get(id).map(|object| &self.rules.library.templates()[object.mind.template])
    }

    /// Its own name, or its template's with a number.
    pub fn name(&self, id: ObjectId) -> String {
        match self.stage.get(id).zip(self.template(id)) {
            Some((object, template)) => match &object.name {
                Some(name) => name.to_string(),
                None => format!("{} {}", template.name, index_of(id)),
            },
            None if id == NOBODY => "nobody".to_owned(),
            None => "something that has gone".to_owned(),
        }
    }

    pub fn position(&self, id: ObjectId) -> Option<Point> {
        self.stage.position(id)
    }

    /// The open tile that is nearest to the middle of the map.
    pub fn middle(&self) -> Option<Point> {
        self.stage.grid.nearest_open(Point(self.stage.grid.width / 2, self.stage.grid.height / 2))
    }

    pub fn load(&self, id: ObjectId) -> &[ObjectId] {
        self.stage.get(id).map_or(&[], |object| &object.load)
    }

    /// Whom it has yet to talk to in private.
    pub fn confidant(&self, id: ObjectId) -> Option<ObjectId> {
        self.stage.get(id).map(|object| object.confidant).filter(|other| *other != NOBODY)
    }

    /// The decision under way, and whom it picked.
    pub fn doing(&self, id: ObjectId) -> Option<(&str, Option<ObjectId>)> {
        let running = &self.stage.get(id).filter(|object| object.is_busy)?.activity.running;
        Some((
            &self.template(id)?.decisions[running.decision].name,
            Some(running.target).filter(|it| *it != NOBODY),
        ))
    }

    /// Whether the object is of that template or an heir of it.
    pub fn is(&self, id: ObjectId, template: &str) -> Result<bool, String> {
        let kind = self.find_template(template)?;
        Ok(self.template(id).is_some_and(|template| template.is(kind)))
    }

    /// Heirs included.
    pub fn population(&self, template: &str) -> Result<u32, String> {
        Ok(self.stage.population[self.find_template(template)?])
    }

    /// A property, state, need, or affinity for a template or activity.
    pub fn value(&mut self, id: ObjectId, name: &str) -> Result<i64, String> {
        let slot = self.find_slot(name)?;
        Ok(self.evaluator(id).value(slot))
    }

    pub fn affinity(&mut self, id: ObjectId, other: ObjectId) -> i64 {
        self.evaluator(id).affinity(other)
    }

    /// The names of all that it could provide, and whether it does now, to a stranger or to anyone in sight.
    pub fn provisions(&mut self, id: ObjectId) -> Vec<(String, bool)> {
        let library = self.rules.library.clone();
        let Some(template) = self.stage.get(id).map(|object| &library.templates()[object.mind.template])
        else {
            return Vec::new();
        };
        let mut takers = vec![NOBODY];
        self.stage.around(id, self.stage.sight(id), true, &mut takers);
        let offers = template.provisions.iter().map(|provision| {
            let is_offered = |taker: &ObjectId| {
                Evaluator::new(&library, &mut self.scratch, &mut self.stage, *taker).is_offered(id, provision)
            };
            (library.topics()[provision.topic].clone(), takers.iter().any(is_offered))
        });
        offers.collect()
    }

    pub(crate) fn needs(&mut self, id: ObjectId) -> Vec<i64> {
        let slots: Vec<usize> =
            self.template(id).iter().flat_map(|it| &it.needs).map(|need| need.slot).collect();
        slots.into_iter().map(|slot| self.evaluator(id).value(slot)).collect()
    }

    pub(crate) fn line(&self, text: String, place: Option<Place>) -> Line {
        let file = place.map(|place| self.rules.library.file(place).to_owned());
        Line { text, file, line: place.map_or(0, |place| place.line) }
    }
}
