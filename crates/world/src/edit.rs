//! What is done to a world from outside. An edit names things, so that it can be stored.

use duskwright_lang::near_miss;
use duskwright_templates::vocabulary::world::WorldHappening;
use duskwright_templates::{NOBODY, SlotKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::object::index_of;
use crate::{MOST_OBJECTS, ObjectId, Point, Rules, Sources, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "WorldEdit")]
pub enum Edit {
    Place {
        template: String,
        at: Point,
        name: Option<String>,
    },
    Remove {
        object: ObjectId,
    },
    Move {
        object: ObjectId,
        to: Point,
    },
    /// A property, state (0 or 1), memory, timed need, or affinity for a template or activity.
    Set {
        object: ObjectId,
        property: String,
        value: i64,
    },
    #[ts(skip)]
    Give {
        item: ObjectId,
        to: ObjectId,
    },
    /// Sets the feeling for an individual.
    #[ts(skip)]
    Feel {
        object: ObjectId,
        other: ObjectId,
        value: i64,
    },
    /// From now on, other templates and another map.
    #[ts(skip)]
    Reload {
        sources: Sources,
    },
    #[ts(skip)]
    Cue {
        cue: Cue,
    },
}

/// How a game drives its players on the map. Their template decides what to make of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Night(bool),
    Summon(ObjectId, bool),
    Confide(ObjectId, ObjectId),
    Say(ObjectId, String),
}

fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let hint = near_miss(name, known).map_or_else(String::new, |meant| format!(" Did you mean `{meant}`?"));
    format!("There is no {what} `{name}`.{hint}")
}

impl World {
    /// Gives the object that was placed. A refused edit changes nothing.
    pub fn apply(&mut self, edit: &Edit) -> Result<Option<ObjectId>, String> {
        match edit {
            Edit::Place { template, at, name } => return self.put(template, *at, name.as_deref()).map(Some),
            Edit::Remove { object } => self.stage.remove(self.existing(*object)?),
            Edit::Move { object, to } => {
                self.stage.move_to(self.existing(*object)?, self.open(*to)?);
                self.stage.get_mut(*object).into_iter().for_each(|object| object.stop());
            }
            Edit::Set { object, property, value } => self.set(*object, property, *value)?,
            Edit::Give { item, to } => self.stage.give(self.existing(*item)?, self.existing(*to)?),
            Edit::Feel { object, other, value } => {
                if let Some(object) = self.stage.get_mut(*object) {
                    object.mind.feel(*other, value.saturating_sub(object.mind.bond(*other)));
                }
            }
            Edit::Reload { sources } => {
                *self = self.snapshot().restore(Rules::from_sources(sources.clone())?, false)?
            }
            Edit::Cue { cue } => self.cue(cue),
        }
        Ok(None)
    }

    fn existing(&self, id: ObjectId) -> Result<ObjectId, String> {
        self.stage.get(id).map(|_| id).ok_or_else(|| "That object is no longer in the world.".to_owned())
    }

    fn open(&self, at: Point) -> Result<Point, String> {
        match self.stage.grid.index(at) {
            None => Err(format!("[{}, {}] is off the map.", at.0, at.1)),
            Some(_) if !self.stage.grid.is_open(at) => {
                Err("Nothing can stand on a wall, a tree or water.".to_owned())
            }
            Some(_) => Ok(at),
        }
    }

    pub(crate) fn find_template(&self, name: &str) -> Result<usize, String> {
        let library = &self.rules.library;
        library
            .find(name)
            .ok_or_else(|| unknown("template", name, library.templates().iter().map(|it| it.name.as_str())))
    }

    /// A property or need by this name, else an affinity.
    pub(crate) fn find_slot(&self, name: &str) -> Result<usize, String> {
        let slots = self.rules.library.slots();
        let found = self.rules.library.slot(name).or_else(|| slots.iter().position(|slot| slot.name == name));
        found.ok_or_else(|| unknown("property or need", name, slots.iter().map(|slot| slot.name.as_str())))
    }

    fn put(&mut self, name: &str, at: Point, own_name: Option<&str>) -> Result<ObjectId, String> {
        let (template, at) = (self.find_template(name)?, self.open(at)?);
        if self.rules.library.templates()[template].is_abstract {
            return Err(format!("`{name}` is abstract, so no object can be of it."));
        }
        self.stage.reseed(-2 - self.stage.len() as i64);
        let id = self
            .stage
            .spawn(template, at)
            .ok_or_else(|| format!("A world holds at most {MOST_OBJECTS} objects."))?;
        if let (Some(object), Some(name)) = (self.stage.get_mut(id), own_name) {
            object.name = Some(name.into());
        }
        self.react(id, WorldHappening::Born, &[NOBODY]);
        self.settle();
        Ok(id)
    }

    fn set(&mut self, id: ObjectId, name: &str, value: i64) -> Result<(), String> {
        let (id, slot) = (self.existing(id)?, self.find_slot(name)?);
        if self
            .template(id)
            .is_some_and(|template| template.needs.iter().any(|need| need.slot == slot && need.is_computed()))
        {
            return Err(format!("`{name}` is worked out from other things, so it cannot be set."));
        }
        let value = if self.rules.library.slots()[slot].kind == SlotKind::State {
            (value != 0).into()
        } else {
            value
        };
        if self.stage.get(id).is_some() {
            self.stage.values_mut(index_of(id))[slot] = value;
        }
        Ok(())
    }

    /// A cue for someone who has gone is lost, as a game cannot know the map.
    fn cue(&mut self, cue: &Cue) {
        let tick = self.stage.tick;
        let (Cue::Summon(id, _) | Cue::Confide(id, _) | Cue::Say(id, _)) = cue else {
            self.stage.night = Some(*cue == Cue::Night(true));
            return;
        };
        match (self.stage.get_mut(*id), cue) {
            (Some(object), Cue::Summon(_, is_summoned)) => object.is_summoned = *is_summoned,
            (Some(object), Cue::Confide(_, other)) => object.confidant = *other,
            (Some(object), Cue::Say(_, words)) => object.speech = Some((words.as_str().into(), tick)),
            _ => {}
        }
    }
}
