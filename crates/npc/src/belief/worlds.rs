//! Possible worlds: placements of the sides on the seats and slots.

use std::sync::Arc;

use duskwright_engine::{Rng, SeatId, SeatSet};

use wide::i16x16;

use crate::playbook::{Cast, MAJORITY};

/// One number for each of so many worlds. As a mask, it has all bits set where something holds.
pub(super) type Lanes = i16x16;
pub(super) const LANES: usize = 16;

/// Up to so many, the tables of worlds are shared.
pub(super) const MOST_SHARED: usize = 500;
const MOST_LISTED: usize = 3_000;
const SAMPLES: usize = 1_500;

/// Laid out by position, so that a piece of evidence runs along one or two short rows. Copies of the last world
/// fill the rows up to whole [`Lanes`].
#[derive(Clone, Debug)]
pub(crate) struct Worlds {
    count: usize,
    width: usize,
    sides: Vec<Lanes>,
    pub is_sample: bool,
}

/// Packs one number for each of `count` worlds.
pub(super) fn pack(count: usize, number: impl Fn(usize) -> i16) -> impl Iterator<Item = Lanes> {
    let lanes = move |first: usize| {
        let mut lanes = [number(count - 1); LANES];
        lanes.iter_mut().zip(first..count).for_each(|(lane, world)| *lane = number(world));
        lanes
    };
    (0..count).step_by(LANES).map(lanes).map(Lanes::from_array)
}

pub(super) fn unpack(row: &[Lanes], world: usize) -> i16 {
    row[world / LANES].as_array()[world % LANES]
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

/// The tables that serve every NPC of a playbook, if the worlds are few.
#[derive(Clone, Debug, Default)]
pub(crate) struct SharedWorlds {
    /// For each player those in which it is of the majority, and then all.
    tables: Vec<Arc<Worlds>>,
    /// In place of those where there are two sides and no character changes. By how many positions are open, and
    /// how many of them the minority has: all ways to place it there.
    open: Vec<Vec<Worlds>>,
}

impl SharedWorlds {
    pub fn new(cast: &Cast) -> Self {
        let table = |player: usize| {
            let mut allowed = vec![SeatSet::ALL; cast.positions];
            allowed[..cast.players]
                .get_mut(player)
                .into_iter()
                .for_each(|sides| *sides = SeatSet::only(MAJORITY));
            Arc::new(Worlds::allowed(cast, &allowed, &mut Rng::stream(0, 0)))
        };
        let are_few = ways(cast, &[]) <= MOST_SHARED;
        if are_few && cast.sides.len() == 2 && !cast.is_ever_recast {
            let sizes = |open: usize| 0..=open.min(cast.sides[1].size);
            let open = (0..=cast.positions)
                .map(|open| sizes(open).map(|size| Worlds::placing(size, open)).collect::<Vec<_>>());
            return Self { tables: Vec::new(), open: open.collect() };
        }
        Self { tables: (0..=cast.players).filter(|_| are_few).map(table).collect(), open: Vec::new() }
    }

    /// All worlds that fit what is known, if they are quick to list. With more known, some are left out and the rest
    /// keep their order. `cleared` are of the majority, and `exposed` are not.
    pub(super) fn fitting(&self, cast: &Cast, cleared: SeatSet, exposed: SeatSet) -> Option<Worlds> {
        let by_size = self.open.get(cast.positions - (cleared | exposed).len())?;
        let placings = by_size.get(cast.sides[1].size.checked_sub(exposed.len())?)?;
        let (width, mut rows) = (placings.width, placings.sides.chunks(placings.width));
        let mut sides = Vec::with_capacity(cast.positions * width);
        for position in 0..cast.positions as SeatId {
            if (cleared | exposed).contains(position) {
                sides.resize(sides.len() + width, Lanes::splat(exposed.contains(position).into()));
            } else {
                sides.extend_from_slice(rows.next()?);
            }
        }
        Some(Worlds { count: placings.count, width, sides, is_sample: false })
    }

    /// One table for everyone, with these members of the one minority in each world.
    pub fn of_minorities(positions: usize, minorities: &[SeatSet]) -> Self {
        let count = minorities.len();
        let row =
            |position: usize| pack(count, move |world| minorities[world].contains(position as SeatId).into());
        let sides = (0..positions).flat_map(row).collect();
        Self {
            tables: vec![Arc::new(Worlds { count, width: count.div_ceil(LANES), sides, is_sample: false })],
            open: Vec::new(),
        }
    }

    /// `honest` is a seat that is known to be of the majority.
    pub(super) fn table(&self, honest: Option<SeatId>) -> Option<&Arc<Worlds>> {
        honest.and_then(|seat| self.tables.get(usize::from(seat))).or(self.tables.last())
    }
}

impl Worlds {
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
        search.into_worlds(is_sample)
    }

    /// All ways to place a minority of this size on so many positions.
    fn placing(size: usize, positions: usize) -> Self {
        let (allowed, order) = (&vec![SeatSet::ALL; positions], (0..positions).collect());
        let mut search = Search {
            allowed,
            order,
            left: vec![positions - size, size],
            world: vec![0; positions],
            found: Vec::new(),
        };
        search.list(0);
        search.into_worlds(false)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The length of a row.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// The side of one position in each world.
    #[inline]
    pub(super) fn row(&self, position: SeatId) -> &[Lanes] {
        &self.sides[usize::from(position) * self.width..][..self.width]
    }

    pub(super) fn side(&self, position: SeatId, world: usize) -> u8 {
        unpack(self.row(position), world) as u8
    }

    /// Exchanges two positions in the worlds for which `happened` holds.
    pub(super) fn swap(&mut self, one: SeatId, other: SeatId, happened: impl Iterator<Item = Lanes>) {
        for (at, happened) in happened.enumerate() {
            let [one, other] = [one, other].map(|position| usize::from(position) * self.width + at);
            let difference = (self.sides[one] ^ self.sides[other]) & happened;
            self.sides[one] ^= difference;
            self.sides[other] ^= difference;
        }
    }

    pub(super) fn fix(&mut self, position: SeatId, side: u8) {
        self.sides[usize::from(position) * self.width..][..self.width].fill(Lanes::splat(side.into()));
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
    fn into_worlds(self, is_sample: bool) -> Worlds {
        let (found, positions) = (&self.found, self.world.len());
        let count = found.len().checked_div(positions).unwrap_or(1);
        let row = |position: usize| pack(count, move |world| found[world * positions + position].into());
        Worlds {
            count,
            width: count.div_ceil(LANES),
            sides: (0..positions).flat_map(row).collect(),
            is_sample,
        }
    }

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
