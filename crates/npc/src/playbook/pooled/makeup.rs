//! What a line-up from the pool is made of, and what a seat is likely to hold.

use duskwright_engine::{Datum, MAX_SEATS, Pool, Refusal, Setup};
use duskwright_lang::Program;

use super::{RANKS, Rank};
use crate::playbook::{Cast, Kinds, MAJORITY, Side};

/// How much of what a seat of the majority claims is taken for untrue, apart from what it was misled about.
const UNTRUE_CLAIMS: f64 = 0.04;

/// A chance for each kind.
pub(crate) type Spread = Vec<f64>;

#[derive(Clone, Debug)]
pub(crate) struct Makeup {
    /// By kind: how many are in an average line-up, and its team.
    pub frequencies: Vec<f64>,
    pub teams: Vec<Option<u32>>,
    team_names: Vec<String>,
    /// The kinds of the minority whose death loses it the game.
    pub keys: Kinds,
    /// The kinds of the majority that a player can be told they are.
    pub tokens: Kinds,
    /// What a seat counts as when the rules answer a question: by its rank, and by its claim if it is of the majority.
    by_rank: [Spread; RANKS],
    by_claim: Vec<Spread>,
}

/// The sides are the two teams that hold the most seats. Any other character counts to the larger.
pub(super) fn take_stock(program: &Program, pool: &Pool, deals: &[Setup]) -> Result<(Cast, Makeup), Refusal> {
    let mut names: Vec<String> = Vec::new();
    for name in pool.known().chain(pool.characters()) {
        if !names.contains(name) && names.len() < MAX_SEATS {
            names.push(name.clone());
        }
    }
    let (public, mut cast) =
        (pool.public_setup(), Cast::new(program, &Setup { seats: names, ..Setup::default() })?);
    (cast.players, cast.positions) = (public.seats.len(), public.seats.len() + public.slots.len());

    let kinds_of = |deal: &Setup| -> Vec<usize> {
        deal.seats.iter().chain(&deal.slots).filter_map(|name| cast.kind_named(name)).collect()
    };
    let lineups: Vec<Vec<usize>> = deals.iter().map(kinds_of).collect();
    let (mut frequencies, mut seats) = (vec![0.0; cast.kinds.len()], vec![0; program.teams.len()]);
    for &kind in lineups.iter().flatten() {
        frequencies[kind] += 1.0 / deals.len() as f64;
        let drawn = pool.characters().contains(&cast.kinds[kind].name);
        let side = program.side_of(cast.kinds[kind].number).filter(|_| drawn);
        side.into_iter().for_each(|side| seats[side as usize] += 1);
    }
    let mut teams: Vec<usize> = (0..seats.len()).filter(|&team| seats[team] > 0).collect();
    teams.sort_by_key(|&team| std::cmp::Reverse(seats[team]));
    let [larger, smaller, ..] = teams[..] else {
        return Err(Refusal::NotAllowed(
            "NPCs need the characters of a `pool` to be on two teams.".to_owned(),
        ));
    };
    for (at, kind) in cast.kinds.iter_mut().enumerate() {
        kind.side = u8::from(program.side_of(kind.number) == Some(smaller as u32));
        let copies = lineups.iter().map(|lineup| lineup.iter().filter(|&&dealt| dealt == at).count());
        kind.count = copies.max().unwrap_or(0).max(1);
    }

    let hostile =
        |lineup: &Vec<usize>| lineup.iter().filter(|&&kind| cast.kinds[kind].side != MAJORITY).count();
    let is_usual = |size: &usize| lineups.iter().filter(|lineup| hostile(lineup) == *size).count();
    let minority = (1..cast.positions).rev().max_by_key(is_usual).unwrap_or(1);
    let side = |at: u8, team: usize, size: usize| Side {
        name: program.teams[team].name.clone(),
        kinds: (0_u8..).zip(&cast.kinds).filter(|(_, kind)| kind.side == at).map(|(kind, _)| kind).collect(),
        size,
        informed: at != MAJORITY,
    };
    cast.sides = vec![side(MAJORITY, larger, cast.positions - minority), side(1, smaller, minority)];
    cast.informed_minorities = vec![1];
    cast.number_characters(program);
    let makeup = Makeup {
        frequencies,
        teams: cast.kinds.iter().map(|kind| program.characters[kind.number as usize].team).collect(),
        team_names: program.teams.iter().map(|team| team.name.clone()).collect(),
        keys: Kinds::NONE,
        tokens: Kinds::NONE,
        by_rank: Default::default(),
        by_claim: Vec::new(),
    };
    Ok((cast, makeup))
}

fn normalised(mut spread: Spread) -> Spread {
    let total = spread.iter().sum::<f64>().max(1e-9);
    spread.iter_mut().for_each(|share| *share /= total);
    spread
}

impl Makeup {
    pub fn rank_of(&self, cast: &Cast, kind: usize) -> Rank {
        match () {
            () if cast.kinds[kind].side == MAJORITY => Rank::Majority,
            () if self.keys.contains(kind as u8) => Rank::Key,
            () => Rank::Minority,
        }
    }

    /// The kinds that a value names, or whose team it does.
    pub fn mentioned_in(&self, cast: &Cast, datum: &Datum) -> Kinds {
        match datum {
            Datum::Character(name) => Kinds::maybe(cast.kind_named(name).map(|kind| kind as u8)),
            Datum::Team(name) => {
                let is_named =
                    |team: &Option<u32>| team.is_some_and(|team| self.team_names[team as usize] == *name);
                (0_u8..).zip(&self.teams).filter(|(_, team)| is_named(team)).map(|(kind, _)| kind).collect()
            }
            Datum::List(items) => {
                items.iter().fold(Kinds::NONE, |all, item| all | self.mentioned_in(cast, item))
            }
            _ => Kinds::NONE,
        }
    }

    /// The tokens that are in play at least as often as most.
    pub fn common(&self) -> Kinds {
        let frequency = |kind: u8| self.frequencies[usize::from(kind)];
        let usual = self.tokens.iter().map(frequency).sum::<f64>() / self.tokens.len().max(1) as f64;
        self.tokens.iter().filter(|&kind| frequency(kind) >= 0.8 * usual).collect()
    }

    pub fn spread(&self, rank: usize, claim: Option<usize>) -> &[f64] {
        let claimed =
            claim.filter(|&kind| rank == Rank::Majority as usize && self.tokens.contains(kind as u8));
        claimed.map_or(&self.by_rank[rank], |kind| &self.by_claim[kind])
    }

    /// `behind` counts for each token the kinds that were shown it. `posing` is how often each kind passes for one of
    /// the other side.
    pub(super) fn conclude(&mut self, cast: &Cast, behind: &[Spread], posing: &[f64]) {
        let kinds = 0..cast.kinds.len();
        let among = |fits: &dyn Fn(Rank) -> bool| {
            normalised(
                kinds
                    .clone()
                    .map(|it| self.frequencies[it] * f64::from(fits(self.rank_of(cast, it))))
                    .collect(),
            )
        };
        let (majority, minority) =
            (among(&|rank| rank == Rank::Majority), among(&|rank| rank != Rank::Majority));
        let as_seen = |truth: Spread, others: &Spread| -> Spread {
            let posed: f64 = truth.iter().zip(posing).map(|(share, posing)| share * posing).sum();
            kinds.clone().map(|it| truth[it] * (1.0 - posing[it]) + posed * others[it]).collect()
        };
        let claimed = |token: usize| {
            let mut truth = behind[token].clone();
            truth[token] += 1.0;
            let truth = normalised(truth).into_iter().zip(&majority);
            as_seen(
                truth.map(|(told, any)| told * (1.0 - UNTRUE_CLAIMS) + any * UNTRUE_CLAIMS).collect(),
                &minority,
            )
        };
        let by_claim = kinds.clone().map(claimed).collect();
        let by_rank = [
            as_seen(majority.clone(), &minority),
            as_seen(among(&|rank| rank == Rank::Minority), &majority),
            as_seen(among(&|rank| rank == Rank::Key), &majority),
        ];
        // One that was dealt several times and never shown to its player cannot be claimed.
        let is_token = |&kind: &usize| {
            behind[kind].iter().sum::<f64>() > 0.0
                || behind.iter().map(|shown| shown[kind]).sum::<f64>() == 0.0
        };
        self.tokens = kinds.filter(is_token).map(|kind| kind as u8).collect::<Kinds>() & cast.sides[0].kinds;
        (self.by_rank, self.by_claim) = (by_rank, by_claim);
    }
}
