//! The objects and where they are.

use std::collections::VecDeque;
use std::sync::Arc;

use duskwright_engine::Rng;
use duskwright_templates::{Mind, NOBODY};

use crate::grid::Grid;
use crate::object::{INDEX_BITS, Object, index_of};
use crate::occupancy::{Gathering, Occupancy};
use crate::tag::{Tag, sift};
use crate::{MOST_OBJECTS, ObjectId, Point, Rules};

const DEFAULT_SIGHT: i64 = 8;
const FARTHEST_SIGHT: i64 = 40;

/// What a template asked for that must wait until its code has finished.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pending {
    Become(ObjectId, usize),
    Create { template: usize, at: Point, parent: ObjectId },
    Remove(ObjectId),
    Take { taker: ObjectId, giver: ObjectId, topic: usize },
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub rules: Arc<Rules>,
    pub grid: Arc<Grid>,
    pub seed: u64,
    pub tick: u32,
    pub objects: Vec<Object>,
    /// A row of `slots` values for each place, close together since looking around reads many objects'.
    values: Vec<i64>,
    slots: usize,
    /// By place, apart from the objects so that a tick need not touch those that never act.
    pub is_active: Vec<bool>,
    pub free: Vec<usize>,
    /// By template, heirs included.
    pub population: Vec<u32>,
    /// Names given out so far, by list.
    pub named: Vec<usize>,
    /// Set while a game says whether it is night.
    pub night: Option<bool>,
    occupancy: Occupancy,
    /// By place, like `is_active`. A spot is `None` while its object is carried.
    tags: Vec<Tag>,
    spots: Vec<Option<(i16, i16)>>,
    pub blank: Mind,
    pub rng: Rng,
    pub pending: VecDeque<Pending>,
    /// Who last looked around, and what it saw, itself included; void once anything has moved.
    pub seen_by: ObjectId,
    pub seen: Vec<Tag>,
    /// Whose question is being answered.
    pub asker: ObjectId,
    /// The object and decision being tried, if it has setbacks that lists must leave out.
    pub wary: Option<(ObjectId, usize)>,
}

impl Stage {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let grid = Arc::new(Grid::new(&rules.plan, seed));
        Self {
            occupancy: Occupancy::new(grid.tiles.len()),
            tags: Vec::new(),
            spots: Vec::new(),
            values: Vec::new(),
            slots: rules.library.slots().len(),
            population: vec![0; rules.kinds.len()],
            named: vec![0; rules.plan.names.len()],
            blank: Mind::blank(&rules.library),
            rng: Rng::stream(seed, 0),
            rules,
            grid,
            seed,
            tick: 0,
            objects: Vec::new(),
            is_active: Vec::new(),
            free: Vec::new(),
            night: None,
            pending: VecDeque::new(),
            seen_by: NOBODY,
            seen: Vec::new(),
            asker: NOBODY,
            wary: None,
        }
    }

    /// Each object draws from its own stream in each tick, so that one change does not redraw the rest.
    #[inline]
    pub fn reseed(&mut self, key: i64) {
        self.rng = Rng::stream(self.seed ^ u64::from(self.tick) << 32, key as u64);
    }

    #[inline]
    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        self.objects.get(index_of(id)).filter(|object| object.id == id && object.is_present)
    }

    #[inline]
    pub fn get_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.objects.get_mut(index_of(id)).filter(|object| object.id == id && object.is_present)
    }

    #[inline]
    pub fn values_at(&self, index: usize) -> &[i64] {
        &self.values[index * self.slots..][..self.slots]
    }

    #[inline]
    pub fn values_mut(&mut self, index: usize) -> &mut [i64] {
        &mut self.values[index * self.slots..][..self.slots]
    }

    pub fn present(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| object.is_present)
    }

    /// The template of each object.
    pub fn templates(&self) -> impl Iterator<Item = usize> {
        self.tags.iter().filter(|tag| tag.id() != NOBODY).map(|tag| tag.template())
    }

    pub fn len(&self) -> usize {
        self.objects.len() - self.free.len()
    }

    #[inline(always)]
    pub fn template_of(&self, id: ObjectId) -> Option<usize> {
        self.tags.get(index_of(id)).filter(|tag| tag.id() == id).map(|tag| tag.template())
    }

    #[inline]
    pub fn position(&self, id: ObjectId) -> Option<Point> {
        self.template_of(id)?;
        self.spots[index_of(id)]
            .map(|(x, y)| Point(x.into(), y.into()))
            .or_else(|| self.position_of_carrier(id))
    }

    #[inline(never)]
    fn position_of_carrier(&self, id: ObjectId) -> Option<Point> {
        let mut object = self.get(id)?;
        while let Some(carrier) = self.get(object.carrier) {
            object = carrier;
        }
        Some(object.at)
    }

    pub fn is_night(&self) -> bool {
        let day = self.rules.plan.day;
        self.night.unwrap_or(day > 0 && self.tick % day >= day - day / 3)
    }

    #[inline(always)]
    pub fn sight(&self, id: ObjectId) -> i32 {
        let Some(template) = self.template_of(id) else { return 0 };
        let sight =
            self.rules.kinds[template].sight.map_or(DEFAULT_SIGHT, |slot| self.values_at(index_of(id))[slot]);
        sight.clamp(0, FARTHEST_SIGHT) as i32
    }

    pub fn sees(&self, me: ObjectId, other: ObjectId) -> bool {
        let (Some(from), Some(to)) = (self.position(me), self.position(other)) else { return false };
        from.steps_to(to) <= self.sight(me) && self.grid.in_view(from, to)
    }

    /// Appends the objects on the ground around `me`, but not itself.
    pub fn around(&self, me: ObjectId, steps: i32, in_view: bool, out: &mut Vec<ObjectId>) {
        self.survey(me, steps, in_view, |places| sift(self.tags_of(places), me, |_| true, out));
    }

    #[inline(always)]
    pub fn tags_of(&self, places: &[u32]) -> impl ExactSizeIterator<Item = Tag> {
        let tags = &self.tags[..];
        places.iter().map(move |&place| tags[place as usize])
    }

    /// The places of the objects on the ground where `me` is.
    #[inline(always)]
    pub fn beside(&self, me: ObjectId) -> &[u32] {
        self.position(me).map_or(&[][..], |at| self.occupancy.on((at.1 * self.grid.width + at.0) as usize))
    }

    /// Hands on the places of the objects on the ground around `me`, some at a time.
    #[inline(always)]
    pub fn survey(&self, me: ObjectId, steps: i32, in_view: bool, mut hand_on: impl FnMut(&[u32])) {
        let Some(centre) = self.position(me) else { return };
        let tile = |x: i32, y: i32| (y * self.grid.width + x) as usize;
        let (left, right) = ((centre.0 - steps).max(0), (centre.0 + steps + 1).min(self.grid.width));
        let mut room = Gathering::ROOM;
        let mut gathered = Gathering::new(&mut room);
        for y in (centre.1 - steps).max(0)..(centre.1 + steps + 1).min(self.grid.height) {
            let row = tile(left, y)..tile(right, y);
            // Nothing can stand between neighbours.
            if in_view && steps > 1 {
                let is_seen = |offset: usize| self.grid.in_view(centre, Point(left + offset as i32, y));
                self.occupancy.gather(
                    row,
                    |offset, is_empty| !is_empty && is_seen(offset),
                    &mut gathered,
                    &mut hand_on,
                );
            } else {
                self.occupancy.gather(row, |_, _| true, &mut gathered, &mut hand_on);
            }
        }
        hand_on(gathered.take());
    }

    pub fn is_vacant(&self, at: Point) -> bool {
        self.grid.index(at).is_some_and(|tile| self.occupancy.on(tile).is_empty())
    }

    #[inline]
    fn lay_down(&mut self, index: usize, at: Point) {
        (self.objects[index].at, self.objects[index].carrier) = (at, NOBODY);
        (self.spots[index], self.seen_by) = (Some((at.0 as i16, at.1 as i16)), NOBODY);
        self.occupancy.add((at.1 * self.grid.width + at.0) as usize, index as u32);
    }

    /// Takes it off the ground, or out of its carrier's hands.
    #[inline]
    fn lift(&mut self, index: usize) {
        let Object { id, carrier, at, .. } = self.objects[index];
        self.seen_by = NOBODY;
        match self.get_mut(carrier) {
            Some(carrier) => carrier.load.retain(|item| *item != id),
            None => self.occupancy.remove((at.1 * self.grid.width + at.0) as usize, index as u32),
        }
    }

    #[inline]
    pub fn move_to(&mut self, id: ObjectId, at: Point) {
        if self.get(id).is_some() {
            self.lift(index_of(id));
            self.lay_down(index_of(id), at);
        }
    }

    /// Lays down an item whose carrier is no longer in the table.
    pub fn release(&mut self, item: ObjectId, at: Point) {
        if self.get(item).is_some() {
            self.lay_down(index_of(item), at);
        }
    }

    /// What is carried can be given nothing, which rules out circles.
    pub fn give(&mut self, item: ObjectId, to: ObjectId) {
        if item != to && self.get(item).is_some() && self.get(to).is_some_and(|taker| taker.carrier == NOBODY)
        {
            self.lift(index_of(item));
            self.objects[index_of(item)].carrier = to;
            self.spots[index_of(item)] = None;
            self.objects[index_of(item)].stop();
            self.objects[index_of(to)].load.push(item);
        }
    }

    fn count(&mut self, index: usize, change: i32) {
        let Object { id, ref mind, .. } = self.objects[index];
        let kind = &self.rules.kinds[mind.template];
        self.tags[index] = if change > 0 { Tag::new(id, mind.template) } else { Tag::FREE };
        self.is_active[index] = kind.is_active && change > 0;
        for template in &kind.lineage {
            self.population[*template] = self.population[*template].saturating_add_signed(change);
        }
    }

    /// Adds a place to the table, with an object that a snapshot held or with none.
    pub fn push(&mut self, mut object: Object) {
        let (index, at) = (self.objects.len(), object.at);
        let (is_present, is_carried) = (object.is_present, object.carrier != NOBODY);
        self.values.extend(std::mem::take(&mut object.mind.values));
        self.values.resize((index + 1) * self.slots, 0);
        self.objects.push(object);
        self.tags.push(Tag::FREE);
        self.spots.push(None);
        self.is_active.push(false);
        if is_present {
            self.count(index, 1);
        }
        if is_present && !is_carried {
            self.lay_down(index, at);
        }
    }

    /// `None` if the world is full. Its `born` has yet to run.
    pub fn spawn(&mut self, template: usize, at: Point) -> Option<ObjectId> {
        let index = match self.free.pop() {
            Some(index) => {
                self.objects[index].id += 1 << INDEX_BITS;
                index
            }
            None if self.objects.len() >= MOST_OBJECTS => return None,
            None => {
                self.push(Object { id: self.objects.len() as ObjectId, ..Object::default() });
                self.objects.len() - 1
            }
        };
        self.objects[index].renew(at, self.tick);
        self.shape(index, template);
        self.lay_down(index, at);
        Some(self.objects[index].id)
    }

    fn shape(&mut self, index: usize, template: usize) {
        let object = &mut self.objects[index];
        object.mind.template = template;
        let values = &mut self.values[index * self.slots..][..self.slots];
        self.rules.library.roll(template, values, |bound| self.rng.below(bound));
        if let (None, Some(list)) = (&object.name, self.rules.kinds[template].names) {
            let names = &self.rules.plan.names[list].1;
            let (name, round) = (&names[self.named[list] % names.len()], self.named[list] / names.len());
            object.name =
                Some(if round == 0 { name.as_str().into() } else { format!("{name} {}", round + 1).into() });
            self.named[list] += 1;
        }
        self.count(index, 1);
    }

    pub fn transform(&mut self, id: ObjectId, template: usize) -> bool {
        let tick = self.tick;
        let Some(object) = self.get_mut(id) else { return false };
        object.stop();
        object.setbacks.clear();
        object.born = tick;
        self.count(index_of(id), -1);
        self.shape(index_of(id), template);
        self.seen.iter_mut().filter(|seen| seen.id() == id).for_each(|seen| *seen = Tag::new(id, template));
        true
    }

    pub fn remove(&mut self, id: ObjectId) {
        let (Some(at), index) = (self.position(id), index_of(id)) else { return };
        while let Some(&item) = self.objects[index].load.last() {
            self.move_to(item, at);
        }
        self.lift(index);
        self.count(index, -1);
        self.objects[index].is_present = false;
        self.free.push(index);
    }
}
