//! What an answer, its own or one that another tells of, says about each world.

use duskwright_engine::{Datum, Inquiry, SeatId, SeatSet};

use crate::belief::{Cause, Entry};
use crate::playbook::eighths_of_a_bit;
use crate::playbook::pooled::{PoolBook, RANKS, Rank, Verdicts};

/// No answer is taken for more surprising than this, or for more certain than the rest of it.
const RAREST: f64 = 0.002;

pub(super) struct Heard {
    /// `None` if the rules told it.
    pub by: Option<SeatId>,
    pub is_public: bool,
    pub question: Inquiry,
    pub answer: Datum,
    pub cause: Cause<usize>,
}

pub(super) struct Testimony {
    pub heard: Heard,
    pub verdicts: Verdicts,
    /// How often it is the plain truth when it is honest.
    pub reliability: f64,
    /// How often the same player has given the same answer before.
    pub repeats: u32,
    /// By view.
    pub entries: [Entry; 2],
}

/// How much likelier than usual an honest player is to give an answer, in each world. A liar is as likely in all.
pub(super) struct Likelihood<'t> {
    book: &'t PoolBook,
    verdicts: &'t Verdicts,
    speaker: Option<&'t [u8]>,
    rows: Vec<&'t [u8]>,
    /// By the ranks of the seats that it depends on, or else by whether it holds.
    pub ratios: [f64; RANKS * RANKS],
    /// Those who claim a character that the answer rules out, and the ratio where any of them is of the majority.
    gainsaid: (SeatSet, f64),
}

/// [`eighths_of_a_bit`] ends at about six bits.
fn cost_of(ratio: f64) -> i16 {
    if ratio < 1.0 / 64.0 { 48 + cost_of(ratio * 64.0) } else { eighths_of_a_bit(1.0 / ratio) }
}

/// The chance of the answer for each pair of ranks of the seats that it depends on.
fn chances(
    book: &PoolBook,
    verdicts: &Verdicts,
    claim: &dyn Fn(SeatId) -> Option<usize>,
) -> [f64; RANKS * RANKS] {
    let spreads = |seat: SeatId| -> [&[f64]; RANKS] {
        std::array::from_fn(|rank| book.makeup.spread(rank, claim(seat)))
    };
    let (kinds, mut chances) = (book.makeup.frequencies.len(), [0.0; RANKS * RANKS]);
    let given = |spreads: &[&[f64]; RANKS], first_case: usize| {
        let mut sums = [0.0; RANKS];
        for kind in (0..kinds).filter(|kind| verdicts.holds(first_case + kind)) {
            sums.iter_mut().zip(spreads).for_each(|(sum, spread)| *sum += spread[kind]);
        }
        sums
    };
    match verdicts.seats[..] {
        [seat] => chances[..RANKS].copy_from_slice(&given(&spreads(seat), 0)),
        [one, other] => {
            let (first, second) = (spreads(one), spreads(other));
            for kind in 0..kinds {
                let (shares, sums) = (first.map(|spread| spread[kind]), given(&second, kind * kinds));
                for (pair, chance) in chances.iter_mut().enumerate() {
                    *chance += shares[pair / RANKS] * sums[pair % RANKS];
                }
            }
        }
        _ => chances[1] = 1.0,
    }
    chances
}

impl<'t> Likelihood<'t> {
    pub fn new(
        book: &'t PoolBook,
        verdicts: &'t Verdicts,
        speaker: Option<SeatId>,
        reliability: f64,
        claim: &dyn Fn(SeatId) -> Option<usize>,
    ) -> Self {
        let (placings, shares) = (&book.placings, book.placings.shares);
        let usual = |chances: &[f64; RANKS * RANKS]| -> f64 {
            let chance = match verdicts.seats.len() {
                0 => {
                    (0..placings.count()).filter(|&world| verdicts.holds(world)).count() as f64
                        / placings.count() as f64
                }
                1 => chances.iter().zip(shares).map(|(chance, share)| chance * share).sum(),
                _ => (0..RANKS * RANKS).map(|it| chances[it] * shares[it / RANKS] * shares[it % RANKS]).sum(),
            };
            chance.clamp(RAREST, 1.0 - RAREST)
        };
        let (claimed, unclaimed) =
            (chances(book, verdicts, claim), usual(&chances(book, verdicts, &|_| None)));
        // A liar fits the answer to the claims, and may fit a claim to a wrong answer.
        let expected = usual(&claimed).max(unclaimed);
        let wrong = (1.0 - reliability) / (1.0 - unclaimed).max(0.2) * (unclaimed / expected).sqrt();
        let ratio = |chance: f64| reliability * chance / expected + wrong * (1.0 - chance).max(0.0);
        let players = SeatSet::below(placings.positions()) - SeatSet::maybe(speaker);
        let is_ruled_out =
            |&seat: &SeatId| claim(seat).is_some_and(|kind| verdicts.absent.contains(kind as u8));
        Self {
            book,
            verdicts,
            speaker: speaker.map(|seat| placings.row(seat)),
            rows: verdicts.seats.iter().map(|&seat| placings.row(seat)).collect(),
            ratios: if verdicts.seats.is_empty() && !verdicts.divide() {
                [1.0; _]
            } else {
                claimed.map(ratio)
            },
            gainsaid: (
                players.iter().filter(|_| verdicts.absent.any()).filter(is_ruled_out).collect(),
                1.0 - reliability,
            ),
        }
    }

    /// The place in `ratios`, and whether an honest claim gainsays it. `None` where the speaker may be lying.
    #[inline]
    fn case(&self, world: usize) -> Option<(usize, bool)> {
        if self.speaker.is_some_and(|ranks| ranks[world] != Rank::Majority as u8) {
            return None;
        }
        let case = match self.rows[..] {
            [] => usize::from(self.verdicts.holds(world)),
            _ => self.rows.iter().fold(0, |case, row| case * RANKS + usize::from(row[world])),
        };
        Some((case, !self.book.placings.minorities[world].covers(self.gainsaid.0)))
    }

    pub fn ratio(&self, world: usize) -> f64 {
        self.case(world).map_or(1.0, |(case, is_gainsaid)| {
            self.ratios[case] * if is_gainsaid { self.gainsaid.1 } else { 1.0 }
        })
    }

    /// `weigh` makes of each cost what the hearer does.
    pub fn costs(&self, weigh: impl Fn(i16) -> i16) -> impl Fn(usize) -> i16 {
        let cost = |ratio: f64| weigh(cost_of(ratio.max(1e-9)));
        let (costs, gainsaid) = (self.ratios.map(cost), cost(self.gainsaid.1));
        move |world| {
            self.case(world).map_or(0, |(case, is_gainsaid)| costs[case] + gainsaid * i16::from(is_gainsaid))
        }
    }
}
