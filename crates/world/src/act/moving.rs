//! The verbs that walk.

use super::Outcome;
use crate::grid::DIRECTIONS;
use crate::{LONGEST_SIDE, ObjectId, Point, World};

/// A `speed` of this much is one tile a tick.
const PACE: i32 = 100;
const CANNOT_MOVE: Outcome = Outcome::Failed("its `speed` is 0");

impl World {
    fn speed(&self, index: usize) -> i32 {
        self.rules.kinds[self.stage.objects[index].mind.template]
            .speed
            .map_or(PACE, |slot| self.stage.values_at(index)[slot].clamp(0, 5 * i64::from(PACE)) as i32)
    }

    /// The tiles that it may walk in this tick.
    fn strides(&mut self, index: usize) -> i32 {
        let saved = self.stage.objects[index].stride + self.speed(index);
        self.stage.objects[index].stride = saved % PACE;
        saved / PACE
    }

    fn plot(&mut self, index: usize, goal: Point, within: i32) -> bool {
        let object = &mut self.stage.objects[index];
        object.activity.goal = goal;
        self.pathfinder.find(&self.stage.grid, object.at, goal, within, &mut object.activity.path)
    }

    fn follow_path(&mut self, index: usize) {
        for _ in 0..self.strides(index) {
            let Some(next) = self.stage.objects[index].activity.path.pop() else { return };
            self.stage.move_to(self.stage.objects[index].id, next);
        }
    }

    pub(super) fn go(&mut self, index: usize, target: ObjectId, within: i64) -> Outcome {
        let Some(goal) = self.stage.position(target) else { return Outcome::Failed("it is gone") };
        let within = within.clamp(0, LONGEST_SIDE.into()) as i32;
        let has_arrived = |world: &Self| {
            let at = world.stage.objects[index].at;
            at.steps_to(goal) <= within && world.stage.grid.in_view(at, goal)
        };
        if has_arrived(self) {
            return Outcome::Already;
        }
        let (speed, activity) = (self.speed(index), &self.stage.objects[index].activity);
        if speed == 0 {
            return CANNOT_MOVE;
        }
        // The further off a moving target is, the less its small moves matter.
        let is_stale =
            activity.path.is_empty() || activity.goal.steps_to(goal) as usize > activity.path.len() / 4;
        if is_stale && !self.plot(index, goal, within) {
            return Outcome::Failed("no path leads there");
        }
        let activity = &mut self.stage.objects[index].activity;
        if activity.elapsed == 0 {
            activity.patience = (2 * activity.path.len() as u32 + 15) * PACE as u32 / speed as u32;
        } else if activity.elapsed > activity.patience {
            return Outcome::Failed("it keeps getting away");
        }
        self.follow_path(index);
        if has_arrived(self) { Outcome::Done } else { Outcome::Ongoing }
    }

    pub(super) fn search(&mut self, index: usize, wanted: ObjectId) -> Outcome {
        let object = &self.stage.objects[index];
        if self.stage.sees(object.id, wanted) {
            return Outcome::Already;
        }
        if self.speed(index) == 0 {
            return CANNOT_MOVE;
        }
        if object.activity.path.is_empty()
            && !self.unvisited_place(index).is_some_and(|goal| self.plot(index, goal, 0))
        {
            return Outcome::Failed("there is nowhere to go");
        }
        self.follow_path(index);
        let zone = self.zone(self.stage.objects[index].at);
        let object = &mut self.stage.objects[index];
        object.visited |= zone;
        if object.activity.path.is_empty() { Outcome::Done } else { Outcome::Ongoing }
    }

    fn zone(&self, Point(x, y): Point) -> u64 {
        1 << (y * 8 / self.stage.grid.height * 8 + x * 8 / self.stage.grid.width)
    }

    /// The nearest of a few random places that it has not been to. When it finds none, it starts over.
    fn unvisited_place(&mut self, index: usize) -> Option<Point> {
        const SAMPLES: usize = 24;
        let (from, visited) = (self.stage.objects[index].at, self.stage.objects[index].visited);
        let places: [Point; SAMPLES] =
            std::array::from_fn(|_| self.stage.grid.point(self.stage.rng.index(self.stage.grid.tiles.len())));
        let reachable = places.into_iter().filter(|at| *at != from && self.stage.grid.connects(from, *at));
        let was_visited = |at: Point| (visited | self.zone(from)) & self.zone(at) != 0;
        let goal = reachable.min_by_key(|at| (was_visited(*at), from.steps_to(*at)))?;
        if was_visited(goal) {
            self.stage.objects[index].visited = 0;
        }
        Some(goal)
    }

    pub(super) fn wander(&mut self, index: usize) -> Outcome {
        if self.strides(index) == 0 {
            return if self.speed(index) == 0 { CANNOT_MOVE } else { Outcome::Ongoing };
        }
        let (id, at, first) =
            (self.stage.objects[index].id, self.stage.objects[index].at, self.stage.rng.index(8));
        for way in (first..first + 8).map(|way| DIRECTIONS[way % 8]) {
            if self.stage.grid.can_step(at, way) {
                self.stage.move_to(id, at.plus(way));
                return Outcome::Done;
            }
        }
        Outcome::Failed("it is walled in")
    }

    pub(super) fn flee(&mut self, index: usize, threat: ObjectId, steps: i64) -> Outcome {
        let id = self.stage.objects[index].id;
        let Some(danger) = self.stage.position(threat).filter(|_| self.stage.gap(id, threat) < steps) else {
            return Outcome::Already;
        };
        if self.speed(index) == 0 {
            return CANNOT_MOVE;
        }
        for _ in 0..self.strides(index) {
            let at = self.stage.objects[index].at;
            let ways =
                DIRECTIONS.iter().filter(|way| self.stage.grid.can_step(at, **way)).map(|way| at.plus(*way));
            match ways.max_by_key(|next| next.squared_distance(danger)) {
                Some(next) if next.squared_distance(danger) > at.squared_distance(danger) => {
                    self.stage.move_to(id, next)
                }
                _ => return Outcome::Failed("it is cornered"),
            }
        }
        if self.stage.gap(id, threat) >= steps { Outcome::Done } else { Outcome::Ongoing }
    }
}
