//! A* on the grid, with buffers that are reused, and ties broken the same way in every release.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{DIRECTIONS, Grid, Point, tile};

const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
/// What a step costs more off the road, so that walkers keep to it.
const ROUGH: u32 = 4;

#[derive(Debug, Default)]
pub(crate) struct Pathfinder {
    /// By tile: the search that last reached it, at what cost, and from which direction.
    reached: Vec<(u32, u32, u8)>,
    search: u32,
    open: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

/// The buffers are no part of a world's state.
impl Clone for Pathfinder {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Pathfinder {
    /// Fills `path`, last step first, to a tile in view of `goal` and at most `within` steps from it.
    pub fn find(
        &mut self,
        grid: &Grid,
        from: Point,
        goal: Point,
        within: i32,
        path: &mut Vec<Point>,
    ) -> bool {
        path.clear();
        let Some(start) = grid.index(from).filter(|_| grid.connects(from, goal)) else { return false };
        if within == 0
            && from.steps_to(goal) == 1
            && grid.can_step(from, Point(goal.0 - from.0, goal.1 - from.1))
        {
            path.push(goal);
            return true;
        }
        if self.reached.len() != grid.tiles.len() || self.search == u32::MAX {
            (self.reached, self.search) = (vec![(0, 0, 0); grid.tiles.len()], 0);
        }
        self.search += 1;
        self.reached[start] = (self.search, 0, 0);
        self.open.clear();
        self.open.push(Reverse((0, 0, start as u32)));
        while let Some(Reverse((_, _, index))) = self.open.pop() {
            let (mut at, cost) = (grid.point(index as usize), self.reached[index as usize].1);
            if at.steps_to(goal) <= within && grid.in_view(at, goal) {
                while let Some(index) = grid.index(at).filter(|_| at != from) {
                    path.push(at);
                    let Point(x, y) = DIRECTIONS[usize::from(self.reached[index].2)];
                    at = at.plus(Point(-x, -y));
                }
                return true;
            }
            for (way, direction) in DIRECTIONS.iter().enumerate().filter(|(_, way)| grid.can_step(at, **way))
            {
                let next = at.plus(*direction);
                let index = (next.1 * grid.width + next.0) as usize;
                let rough = if grid.tiles[index] == tile::ROAD { 0 } else { ROUGH };
                let cost = cost + rough + if way < 4 { STRAIGHT } else { DIAGONAL };
                if self.reached[index].0 != self.search || cost < self.reached[index].1 {
                    self.reached[index] = (self.search, cost, way as u8);
                    let (across, down) = (next.0.abs_diff(goal.0), next.1.abs_diff(goal.1));
                    let rest =
                        (STRAIGHT + ROUGH / 2) * across.max(down) + (DIAGONAL - STRAIGHT) * across.min(down);
                    self.open.push(Reverse((cost + rest, rest, index as u32)));
                }
            }
        }
        false
    }
}
