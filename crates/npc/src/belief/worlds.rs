//! Possible worlds: placements of the sides on the seats and slots.

use duskwright_engine::{Rng, SeatSet};

use crate::playbook::Cast;

/// Up to so many, one table of all worlds serves every NPC of a playbook.
const MOST_SHARED: usize = 500;
const MOST_LISTED: usize = 3_000;
const SAMPLES: usize = 1_500;

/// Laid out by position, so that a piece of evidence runs along one or two short rows of bytes.
#[derive(Clone, Debug)]
pub(crate) struct Worlds {
    count: usize,
    sides: Vec<u8>,
    pub is_sample: bool,
}

/// How many ways there are to place the sides, with the positions that can be on only one taken as given.
pub(super) fn ways(cast: &Cast, allowed: &[SeatSet]) -> usize {
    let (mut ways, mut placed) = (1_usize, 0);
    for (at, side) in (0_u8..).zip(&cast.sides) {
        let given = allowed.iter().filter(|&&sides| sides == SeatSet::only(at)).count();
        for member in 1..=side.size.saturating_sub(given) {
            placed += 1;
            let Some(more) = ways.checked_mul(placed) else { return usize::MAX };
            ways = more / member;
        }
    }
    ways
}

impl Worlds {
    pub fn all(cast: &Cast) -> Option<Self> {
        let anything = vec![SeatSet::ALL; cast.positions];
        (ways(cast, &anything) <= MOST_SHARED).then(|| Self::allowed(cast, &anything, &mut Rng::stream(0, 0)))
    }

    /// The worlds in which each position is on a side that it may be on. If there are none, any worlds.
    pub fn allowed(cast: &Cast, allowed: &[SeatSet], rng: &mut Rng) -> Self {
        let sizes: Vec<usize> = cast.sides.iter().map(|side| side.size).collect();
        // The narrowest first, so that a placement seldom runs into a dead end.
        let mut order: Vec<usize> = (0..cast.positions).collect();
        order.sort_by_key(|&position| allowed[position].len());
        let mut search =
            Search { allowed, order, left: sizes.clone(), world: vec![0; cast.positions], found: Vec::new() };
        let is_sample = ways(cast, allowed) > MOST_LISTED;
        if is_sample {
            for _ in 0..SAMPLES {
                search.left.copy_from_slice(&sizes);
                search.sample(rng);
            }
        } else {
            search.list(0);
        }
        if search.found.is_empty() {
            return Self::allowed(cast, &vec![SeatSet::ALL; cast.positions], rng);
        }
        let by_position = (0..cast.positions)
            .flat_map(|position| search.found.iter().skip(position).step_by(cast.positions));
        Self { count: search.found.len() / cast.positions, sides: by_position.copied().collect(), is_sample }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The side of one position in each world.
    #[inline]
    pub fn row(&self, position: impl Into<usize>) -> &[u8] {
        let start = position.into() * self.count;
        &self.sides[start..start + self.count]
    }

    /// Exchanges two positions in the worlds for which `happened` holds.
    pub fn swap(&mut self, one: usize, other: usize, happened: impl Iterator<Item = bool>) {
        for (world, _) in happened.enumerate().filter(|&(_, happened)| happened) {
            self.sides.swap(one * self.count + world, other * self.count + world);
        }
    }

    pub fn fix(&mut self, position: usize, side: u8) {
        self.sides[position * self.count..][..self.count].fill(side);
    }
}

struct Search<'a> {
    allowed: &'a [SeatSet],
    order: Vec<usize>,
    /// How many more each side needs.
    left: Vec<usize>,
    world: Vec<u8>,
    /// One world after another.
    found: Vec<u8>,
}

impl Search<'_> {
    fn places(&self, position: usize, side: usize) -> usize {
        if self.allowed[position].contains(side as u8) { self.left[side] } else { 0 }
    }

    fn list(&mut self, placed: usize) {
        let Some(&position) = self.order.get(placed) else { return self.found.extend(&self.world) };
        for side in 0..self.left.len() {
            if self.places(position, side) > 0 {
                self.world[position] = side as u8;
                self.left[side] -= 1;
                self.list(placed + 1);
                self.left[side] += 1;
            }
        }
    }

    fn sample(&mut self, rng: &mut Rng) {
        for placed in 0..self.order.len() {
            let position = self.order[placed];
            let mut lot = rng.index((0..self.left.len()).map(|side| self.places(position, side)).sum());
            let is_drawn =
                |&side: &usize| lot.checked_sub(self.places(position, side)).map(|rest| lot = rest).is_none();
            let Some(side) = (0..self.left.len()).find(is_drawn) else { return };
            self.world[position] = side as u8;
            self.left[side] -= 1;
        }
        self.found.extend(&self.world);
    }
}
