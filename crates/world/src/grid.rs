//! The ground: what blocks walking, and what blocks sight.

use duskwright_engine::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::plan::Plan;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WorldPoint")]
pub struct Point(pub i32, pub i32);

pub(crate) const DIRECTIONS: [Point; 8] = [
    Point(1, 0),
    Point(0, 1),
    Point(-1, 0),
    Point(0, -1),
    Point(1, 1),
    Point(-1, 1),
    Point(-1, -1),
    Point(1, -1),
];

#[inline]
fn exit(Point(x, y): Point) -> u16 {
    1 << (3 * y + x + 4)
}

impl Point {
    /// A diagonal step counts as one.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        (self.0 - other.0).abs().max((self.1 - other.1).abs())
    }

    pub(crate) fn squared_distance(self, other: Self) -> i32 {
        (self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

/// Tiles are kept as the letters that draw them.
pub(crate) mod tile {
    pub const GRASS: u8 = b'.';
    pub const ROAD: u8 = b'=';
    pub const WALL: u8 = b'#';
    pub const WATER: u8 = b'~';
    pub const TREE: u8 = b'T';
    /// Becomes grass, a tree or water, by the seed.
    pub const WILD: u8 = b'?';
    /// With floor and field, which differ from grass only in looks.
    pub const ALL: &str = ".=_,#~T?";
}

#[derive(Debug)]
pub(crate) struct Grid {
    pub width: i32,
    pub height: i32,
    pub tiles: Vec<u8>,
    /// Tiles with one number can be walked between; 0 cannot be walked on.
    regions: Vec<u32>,
    largest_region: u32,
    /// By tile, a bit for each way that a step from it may go.
    exits: Vec<u16>,
}

impl Grid {
    pub fn new(plan: &Plan, seed: u64) -> Self {
        let (width, height, tiles) = (plan.width, plan.height, plan.tiles.clone());
        let mut grid = Self {
            width,
            height,
            regions: vec![0; tiles.len()],
            tiles,
            largest_region: 0,
            exits: Vec::new(),
        };
        let wild: Vec<usize> = (0..grid.tiles.len()).filter(|at| grid.tiles[*at] == tile::WILD).collect();
        let mut rng = Rng::stream(seed, u64::MAX);
        grid.scatter(tile::WATER, plan.water, 40, &wild, &mut rng);
        grid.scatter(tile::TREE, plan.trees, 7, &wild, &mut rng);
        grid.tiles.iter_mut().filter(|tile| **tile == tile::WILD).for_each(|tile| *tile = tile::GRASS);
        grid.find_regions();
        grid.exits = (0..grid.tiles.len()).map(|index| grid.find_exits(grid.point(index))).collect();
        grid
    }

    /// Covers a share of the wild tiles, in clumps that random walks leave.
    fn scatter(&mut self, cover: u8, percent: u32, clump: usize, wild: &[usize], rng: &mut Rng) {
        let mut left = wild.len() * percent as usize / 100;
        while left > 0 {
            let mut at = self.point(wild[rng.index(wild.len())]);
            for _ in 0..clump {
                if let Some(index) =
                    self.index(at).filter(|index| left > 0 && self.tiles[*index] == tile::WILD)
                {
                    self.tiles[index] = cover;
                    left -= 1;
                }
                at = at.plus(DIRECTIONS[rng.index(4)]);
            }
        }
    }

    fn find_regions(&mut self) {
        let (mut region, mut record, mut pending) = (0, 0, Vec::new());
        for start in 0..self.tiles.len() {
            let mut size = 0;
            pending.push(self.point(start));
            while let Some(at) = pending.pop() {
                let is_new =
                    |index: &usize| self.regions[*index] == 0 && !b"#~T".contains(&self.tiles[*index]);
                if let Some(index) = self.index(at).filter(is_new) {
                    (self.regions[index], size) = (region + 1, size + 1);
                    pending.extend(DIRECTIONS[..4].iter().map(|direction| at.plus(*direction)));
                }
            }
            region += u32::from(size > 0);
            if size > record {
                (record, self.largest_region) = (size, region);
            }
        }
    }

    #[inline]
    pub fn index(&self, Point(x, y): Point) -> Option<usize> {
        ((x as u32) < self.width as u32 && (y as u32) < self.height as u32)
            .then(|| (y * self.width + x) as usize)
    }

    #[inline]
    pub fn point(&self, index: usize) -> Point {
        Point(index as i32 % self.width, index as i32 / self.width)
    }

    #[inline]
    fn region(&self, at: Point) -> u32 {
        self.index(at).map_or(0, |index| self.regions[index])
    }

    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.region(at) != 0
    }

    /// Not in a pocket that trees or water have closed off.
    pub fn is_mainland(&self, at: Point) -> bool {
        self.is_open(at) && self.region(at) == self.largest_region
    }

    pub fn is_grass(&self, at: Point) -> bool {
        self.index(at).is_some_and(|index| self.tiles[index] == tile::GRASS)
    }

    pub fn connects(&self, from: Point, to: Point) -> bool {
        self.is_open(from) && self.region(from) == self.region(to)
    }

    /// A diagonal step cuts no corner.
    fn find_exits(&self, from: Point) -> u16 {
        let is_free = |x, y| (x, y) == (0, 0) || self.is_open(from.plus(Point(x, y)));
        let ways =
            DIRECTIONS.into_iter().filter(|&Point(x, y)| is_free(x, y) && is_free(x, 0) && is_free(0, y));
        ways.fold(0, |exits, way| exits | exit(way))
    }

    #[inline]
    pub fn can_step(&self, from: Point, direction: Point) -> bool {
        self.index(from).is_some_and(|index| self.exits[index] & exit(direction) != 0)
    }

    /// Whether no wall or tree stands between. It is the same from both ends.
    pub fn in_view(&self, one: Point, other: Point) -> bool {
        let (from, to) = if (one.0, one.1) < (other.0, other.1) { (one, other) } else { (other, one) };
        let steps = from.steps_to(to);
        let along = |start: i32, end: i32, step: i32| {
            start + (2 * (end - start) * step + steps).div_euclid(2 * steps)
        };
        (1..steps).all(|step| {
            let index = along(from.1, to.1, step) * self.width + along(from.0, to.0, step);
            !matches!(self.tiles[index as usize], tile::WALL | tile::TREE)
        })
    }

    pub fn nearest_open(&self, to: Point) -> Option<Point> {
        if self.is_open(to) {
            return Some(to);
        }
        let to = Point(to.0.clamp(0, self.width - 1), to.1.clamp(0, self.height - 1));
        let open = (0..self.tiles.len()).map(|index| self.point(index)).filter(|at| self.is_open(*at));
        open.min_by_key(|at| at.squared_distance(to))
    }
}
