//! The benchmark mode with random bots and no engine: the limit that the engine is tuned against.
//!
//! It draws the same random numbers as the engine, so each seed gives the same game in both. It allocates
//! nothing, and keeps only what bears on who wins.

use std::ops::{BitAnd, BitOr, Not};

use duskwright_engine::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Villager,
    Werewolf,
    Seer,
    Witch,
    Hunter,
}

/// In the order of the mode's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Village,
    Wolves,
}

/// A set of seats in the smallest word that holds the table.
pub trait Seats:
    Copy + Eq + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn only(seat: u8) -> Self;
    fn lowest(self) -> u8;
    fn highest(self) -> u8;
    fn without_lowest(self) -> Self;

    fn any(self) -> bool {
        self != Self::default()
    }

    fn each(self) -> impl Iterator<Item = u8> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let seat = rest.any().then(|| rest.lowest())?;
            rest = rest.without_lowest();
            Some(seat)
        })
    }

    fn nth(self, place: usize) -> Self {
        let rest = (0..place).fold(self, |rest, _| rest.without_lowest());
        rest & !rest.without_lowest()
    }
}

macro_rules! seats {
    ($($word:ty),*) => {$(
        impl Seats for $word {
            fn only(seat: u8) -> Self { 1 << seat }
            fn lowest(self) -> u8 { self.trailing_zeros() as u8 }
            fn highest(self) -> u8 { self.ilog2() as u8 }
            fn without_lowest(self) -> Self { self & self.wrapping_sub(1) }
        }
    )*};
}
seats!(u32, u128);

/// The engine's keys for the random streams: of the seating, of the votes, and of a hook's first draw.
const SEATING: u64 = 1;
const VOTES: u64 = 2;
const HUNT_LOTS: u64 = first_draw_in("voting Hunt, func unanimous");
const GALLOWS_LOTS: u64 = first_draw_in("voting Gallows, func unanimous");

const fn first_draw_in(hook: &str) -> u64 {
    let (mut hash, mut at) = (0xcbf2_9ce4_8422_2325_u64, 0);
    while at < hook.len() + 8 {
        let byte = if at < hook.len() { hook.as_bytes()[at] } else { 0 };
        hash = (hash ^ byte as u64).wrapping_mul(0x100_0000_01b3);
        at += 1;
    }
    hash
}

/// `Err` ends the game.
type Going = Result<(), Side>;

struct Game<S, const N: usize> {
    seed: u64,
    votes: Rng,
    hunt_lots: u64,
    gallows_lots: u64,
    alive: S,
    wolves: S,
    seers: S,
    hunters: S,
    scried: S,
    antidotes: S,
    hemlocks: S,
    /// Hunters who are slain and have yet to fall.
    dying: S,
    pack: usize,
    folk: usize,
}

/// Plays one game. `S` must have a bit for each of the `N` seats.
pub fn play<S: Seats, const N: usize>(lineup: &[Role; N], seed: u64) -> Side {
    let (mut roles, mut of_role) = (*lineup, [S::default(); 5]);
    Rng::stream(seed, SEATING).shuffle(&mut roles);
    let mut pack = 0;
    for (seat, role) in (0..).zip(roles) {
        of_role[role as usize] = of_role[role as usize] | S::only(seat);
        pack += usize::from(role == Role::Werewolf);
    }
    let [villagers, wolves, seers, witches, hunters] = of_role;
    let mut game = Game::<S, N> {
        seed,
        votes: Rng::stream(seed, VOTES),
        hunt_lots: HUNT_LOTS,
        gallows_lots: GALLOWS_LOTS,
        alive: villagers | wolves | seers | witches | hunters,
        wolves,
        seers,
        hunters,
        scried: S::default(),
        antidotes: witches,
        hemlocks: witches,
        dying: S::default(),
        pack,
        folk: N - pack,
    };
    let mut going = game.judge();
    loop {
        match going {
            Ok(()) => going = game.round(),
            Err(side) => return side,
        }
    }
}

impl<S: Seats, const N: usize> Game<S, N> {
    fn round(&mut self) -> Going {
        self.look();
        let place = most_voted::<S, N>(&mut self.votes, self.pack, self.folk, self.seed, &mut self.hunt_lots);
        let prey = (self.alive & !self.wolves).nth(place);
        let bitten = self.heal(prey);
        let found = bitten | self.poison(bitten);
        self.slay(found)?;

        let living = self.pack + self.folk;
        let place = most_voted::<S, N>(&mut self.votes, living, living, self.seed, &mut self.gallows_lots);
        self.slay(self.alive.nth(place))
    }

    fn look(&mut self) {
        let (seers, strangers) = (self.alive & self.seers, self.alive & !(self.seers | self.scried));
        if seers.any() && strangers.any() {
            let count = strangers.each().count();
            for _ in seers.each() {
                self.scried = self.scried | strangers.nth(self.votes.index(count));
            }
        }
    }

    /// Who is still bitten afterwards.
    fn heal(&mut self, mut bitten: S) -> S {
        for witch in (self.alive & self.antidotes).each() {
            if self.votes.index(2) == 0 {
                (bitten, self.antidotes) = (S::default(), self.antidotes & !S::only(witch));
            }
        }
        bitten
    }

    fn poison(&mut self, bitten: S) -> S {
        let mut poisoned = S::default();
        for witch in (self.alive & self.hemlocks).each().map(S::only) {
            let count = self.pack + self.folk - 1 - usize::from((bitten & !witch).any());
            let place = self.votes.index(count + 1);
            if place < count {
                poisoned = poisoned | (self.alive & !(bitten | witch)).nth(place);
                self.hemlocks = self.hemlocks & !witch;
            }
        }
        poisoned
    }

    fn slay(&mut self, slain: S) -> Going {
        let mut hunters = slain & self.hunters;
        self.dying = self.dying | hunters;
        (slain & !hunters).each().for_each(|seat| self.fall(S::only(seat)));
        self.judge()?;
        while hunters.any() {
            let hunter = S::only(hunters.highest());
            hunters = hunters & !hunter;
            let in_sight = self.alive & !self.dying;
            let place = self.votes.index(in_sight.each().count());
            self.slay(in_sight.nth(place))?;
            self.dying = self.dying & !hunter;
            self.fall(hunter);
            self.judge()?;
        }
        Ok(())
    }

    fn fall(&mut self, seat: S) {
        let is_wolf = (seat & self.wolves).any();
        self.alive = self.alive & !seat;
        self.pack -= usize::from(is_wolf);
        self.folk -= usize::from(!is_wolf);
    }

    fn judge(&self) -> Going {
        if self.pack == 0 {
            Err(Side::Village)
        } else if self.pack >= self.folk && !self.dying.any() {
            Err(Side::Wolves)
        } else {
            Ok(())
        }
    }
}

/// The place on the ballot of the option that wins a voting, if need be by lot.
fn most_voted<S: Seats, const N: usize>(
    rng: &mut Rng,
    voters: usize,
    options: usize,
    seed: u64,
    lots: &mut u64,
) -> usize {
    let (mut totals, mut most, mut leaders) = ([0_u8; N], 0, S::default());
    for _ in 0..voters {
        let place = rng.index(options);
        totals[place] += 1;
        let (total, option) = (totals[place], S::only(place as u8));
        leaders = if total > most { S::default() } else { leaders };
        most = most.max(total);
        leaders = if total == most { leaders | option } else { leaders };
    }
    if !leaders.without_lowest().any() {
        return leaders.lowest().into();
    }
    let (mut tied, mut count) = ([0_u8; N], 0);
    for place in leaders.each() {
        tied[count] = place;
        count += 1;
    }
    *lots = lots.wrapping_add(1);
    Rng::stream(seed, *lots).shuffle(&mut tied[..count]);
    tied[0].into()
}
