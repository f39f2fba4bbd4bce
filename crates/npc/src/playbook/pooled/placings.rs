//! The worlds of a pooled line-up: who is of the minority, and which of those is its key.

use duskwright_engine::{Rng, SeatId, SeatSet};

use crate::playbook::Cast;

/// Enough for four of twenty. Past it, worlds are sampled.
const MOST_WORLDS: usize = 20_000;

pub(crate) const RANKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    Majority,
    Minority,
    /// The one of the minority whose death loses it the game.
    Key,
}

#[derive(Clone, Debug)]
pub(crate) struct Placings {
    /// By world.
    pub minorities: Vec<SeatSet>,
    pub keys: Vec<Option<SeatId>>,
    /// By position and then by world.
    ranks: Vec<u8>,
    /// The share of the worlds in which a seat has each rank.
    pub shares: [f64; RANKS],
}

fn list(from: usize, more: usize, chosen: SeatSet, found: &mut Vec<SeatSet>) {
    if more == 0 {
        return found.push(chosen);
    }
    (more - 1..from).for_each(|seat| list(seat, more - 1, chosen | SeatSet::only(seat as SeatId), found));
}

impl Placings {
    pub(super) fn new(cast: &Cast, has_key: bool) -> Self {
        let (positions, size) = (cast.positions, cast.sides[1].size);
        let most = MOST_WORLDS / if has_key { size } else { 1 };
        let ways: f64 = (0..size).map(|at| (positions - at) as f64 / (at + 1) as f64).product();
        let mut groups = Vec::new();
        if ways <= most as f64 {
            list(positions, size, SeatSet::NONE, &mut groups);
        } else {
            let (mut rng, mut seats) = (Rng::stream(0, 0), SeatSet::below(positions).to_vec());
            groups.extend((0..most).map(|_| {
                rng.shuffle(&mut seats);
                seats[..size].iter().copied().collect::<SeatSet>()
            }));
        }
        let keys_of = |group: SeatSet| if has_key { group.iter().map(Some).collect() } else { vec![None] };
        let worlds =
            groups.into_iter().flat_map(|group| keys_of(group).into_iter().map(move |key| (group, key)));
        let (minorities, keys): (Vec<SeatSet>, Vec<Option<SeatId>>) = worlds.unzip();
        let row = |seat: SeatId| {
            let worlds = minorities.iter().zip(&keys);
            worlds.map(move |(group, key)| u8::from(group.contains(seat)) + u8::from(*key == Some(seat)))
        };
        let (ranks, keyed) = (SeatSet::below(positions).iter().flat_map(row).collect(), usize::from(has_key));
        let shares = [positions - size, size - keyed, keyed].map(|seats| seats as f64 / positions as f64);
        Self { minorities, keys, ranks, shares }
    }

    pub fn count(&self) -> usize {
        self.keys.len()
    }

    pub fn positions(&self) -> usize {
        self.ranks.len() / self.count()
    }

    /// A position's rank in each world.
    pub fn row(&self, position: SeatId) -> &[u8] {
        &self.ranks[usize::from(position) * self.count()..][..self.count()]
    }
}
