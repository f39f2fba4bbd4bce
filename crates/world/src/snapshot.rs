//! A world with the names of its templates and properties, so that it can be stored, and go on under
//! changed templates.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_templates::vocabulary::world::WorldVerb;
use duskwright_templates::{InitialValue, Library, NOBODY};
use serde::{Deserialize, Serialize};

use crate::object::{Object, index_of};
use crate::world::Census;
use crate::{MOST_OBJECTS, Rules, World};

/// By slot.
type Ranges = BTreeMap<String, (i64, i64)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: u32,
    /// As text, since JSON readers round large numbers.
    seed: String,
    slots: Vec<String>,
    /// Each template's name, and the range that it starts each of its slots in.
    templates: Vec<(String, Ranges)>,
    objects: Vec<Object>,
    free: Vec<usize>,
    named: Vec<usize>,
    night: Option<bool>,
    census: Census,
    decisions: u64,
    turns: u64,
}

fn slot_keys(library: &Library) -> Vec<String> {
    library.slots().iter().map(|slot| format!("{:?} {}", slot.kind, slot.name)).collect()
}

fn starting_ranges(library: &Library) -> Vec<(String, Ranges)> {
    let keys = slot_keys(library);
    let ranges = library.templates().iter().map(|template| {
        let mut ranges = BTreeMap::new();
        for initial in &template.initial {
            let range = match initial.value {
                InitialValue::Between(low, high) => (low, high),
                InitialValue::Like(family) => ranges.get(&keys[family]).copied().unwrap_or_default(),
            };
            ranges.insert(keys[initial.slot].clone(), range);
        }
        (template.name.clone(), ranges)
    });
    ranges.collect()
}

impl World {
    pub fn snapshot(&self) -> Snapshot {
        let stage = &self.stage;
        let kept = |(index, object): (usize, &Object)| {
            if !object.is_present {
                return Object { id: object.id, ..Object::default() };
            }
            let mut kept = object.clone();
            kept.mind.values = stage.values_at(index).to_vec();
            if object.is_busy { kept } else { Object { activity: Default::default(), ..kept } }
        };
        Snapshot {
            tick: stage.tick,
            seed: stage.seed.to_string(),
            slots: slot_keys(&self.rules.library),
            templates: starting_ranges(&self.rules.library),
            objects: stage.objects.iter().enumerate().map(kept).collect(),
            free: stage.free.clone(),
            named: stage.named.clone(),
            night: stage.night,
            census: self.census.clone(),
            decisions: self.decisions,
            turns: self.turns,
        }
    }
}

impl Snapshot {
    /// Objects keep their values, but for properties that are new or now start differently. Those whose
    /// template has gone are removed. Behaviours under way go on only with `same_code`.
    pub fn restore(&self, rules: Arc<Rules>, same_code: bool) -> Result<World, String> {
        let seed = self.seed.parse().ok().filter(|_| self.is_sound());
        let mut world = World::empty(rules.clone(), seed.ok_or("This world's record is damaged.")?);
        let (library, stage) = (&rules.library, &mut world.stage);
        (stage.tick, stage.night, stage.free) = (self.tick, self.night, self.free.clone());
        stage.named.iter_mut().zip(&self.named).for_each(|(named, stored)| *named = *stored);
        let (keys, ranges) = (slot_keys(library), starting_ranges(library));
        let old_slots: Vec<Option<usize>> =
            keys.iter().map(|key| self.slots.iter().position(|old| old == key)).collect();
        let mut orphans = Vec::new();
        for old in &self.objects {
            let stored = self.templates.get(old.mind.template).filter(|_| old.is_present);
            let template = stored
                .and_then(|(name, _)| library.find(name))
                .filter(|at| !library.templates()[*at].is_abstract);
            let (Some((_, old_ranges)), Some(template), Some(at)) =
                (stored, template, stage.grid.nearest_open(old.at))
            else {
                stage.free.extend(old.is_present.then_some(stage.objects.len()));
                stage.push(Object { id: old.id, ..Object::default() });
                orphans.extend(old.load.iter().map(|item| (*item, old.at)));
                continue;
            };
            let mut object = Object { at, ..old.clone() };
            stage.reseed(old.id);
            object.mind.reroll(library, template, |bound| stage.rng.below(bound));
            for (slot, _) in keys
                .iter()
                .enumerate()
                .filter(|(_, key)| old_ranges.get(*key) == ranges[template].1.get(*key))
            {
                if let Some(value) = old_slots[slot].and_then(|old_slot| old.mind.values.get(old_slot)) {
                    object.mind.values[slot] = *value;
                }
            }
            let fits = old.activity.running.decision < library.templates()[template].decisions.len()
                && old.activity.step.is_none_or(|step| step.verb < WorldVerb::ALL.len())
                && old
                    .activity
                    .path
                    .iter()
                    .chain([&old.activity.goal])
                    .all(|at| stage.grid.index(*at).is_some());
            if !(same_code && fits) {
                object.stop();
                object.setbacks.clear();
            }
            stage.push(object);
        }
        for index in 0..stage.objects.len() {
            let mut load = std::mem::take(&mut stage.objects[index].load);
            load.retain(|item| stage.get(*item).is_some());
            stage.objects[index].load = load;
        }
        for (item, at) in orphans {
            stage.release(item, stage.grid.nearest_open(at).unwrap_or_default());
        }
        (world.census, world.decisions, world.turns) = (self.census.clone(), self.decisions, self.turns);
        Ok(world)
    }

    /// Whether it holds together, since it may come from someone else's file.
    fn is_sound(&self) -> bool {
        let get = |id| self.objects.get(index_of(id)).filter(|it| it.id == id && it.is_present);
        let mut free = self.free.clone();
        free.sort_unstable();
        let holds = |(index, object): (usize, &Object)| {
            let carriers = std::iter::successors(Some(object), |item| get(item.carrier));
            (0..1 << 52).contains(&object.id)
                && index_of(object.id) == index
                && (0..100).contains(&object.stride)
                && object
                    .load
                    .iter()
                    .all(|item| object.is_present && get(*item).is_some_and(|item| item.carrier == object.id))
                && (!object.is_present
                    || object.carrier == NOBODY
                    || get(object.carrier)
                        .is_some_and(|it| it.load.iter().filter(|item| **item == object.id).count() == 1)
                        && carriers.take(self.objects.len() + 1).count() <= self.objects.len())
        };
        self.objects.len() <= MOST_OBJECTS
            && self.census.every > 0
            && self.tick / self.census.every <= 1_000
            && self.tick < u32::MAX / 2
            && free.into_iter().eq((0..self.objects.len()).filter(|index| !self.objects[*index].is_present))
            && self.objects.iter().enumerate().all(holds)
    }
}
