//! Under which characters, or in which worlds, the rules' own function gives an answer.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use duskwright_engine::{Datum, Desk, Hypothesis, Inquiry, Rng, SeatId, SeatSet, seats_in};

use super::{PoolBook, RANKS, Rank};
use crate::fact::Key;
use crate::playbook::{Cast, Kinds};

/// In answers, of eight bytes each.
const MOST_KEPT: usize = 4_000_000;

/// The answers so far, which all NPCs of a playbook share. Each depends only on its key.
#[derive(Debug, Default)]
pub(crate) struct Questions {
    kept: Mutex<Kept>,
}

#[derive(Debug, Default)]
struct Kept {
    by_question: BTreeMap<Key, Arc<[Key]>>,
    answers: usize,
}

/// A value with its seats, and without the order of its collections.
pub(super) fn fingerprint(datum: &Datum) -> Key {
    // A key of a small number is nearly linear in it, so sums of plain keys would often agree.
    let scattered = |item: &Datum| Rng::stream(fingerprint(item).word() as u64, 0).next_u64();
    match datum {
        Datum::Seat(seat) => Key::NONE.and(5).and(u64::from(*seat)),
        Datum::List(items) => Key::NONE.and(items.iter().map(scattered).fold(6, u64::wrapping_add)),
        other => Key::NONE.value(other),
    }
}

/// Which cases give one answer to one question.
#[derive(Clone, Debug)]
pub(crate) struct Verdicts {
    /// The one or two seats on whose characters alone the answer is taken to depend. The cases are then their kinds,
    /// the first seat's counting highest. With none, the cases are the worlds.
    pub seats: Vec<SeatId>,
    answers: Arc<[Key]>,
    answer: Key,
    /// The kinds of the majority that the answer rules out for the seats that it does not depend on.
    pub absent: Kinds,
}

impl Verdicts {
    #[inline]
    pub fn holds(&self, case: usize) -> bool {
        self.answers[case] == self.answer
    }

    /// Whether it holds in some cases and not in others.
    pub fn divide(&self) -> bool {
        self.answers.contains(&self.answer) && self.answers.iter().any(|answer| *answer != self.answer)
    }
}

/// One question, put to imagined games.
pub(crate) struct Question<'q> {
    book: &'q PoolBook,
    cast: &'q Cast,
    inquiry: &'q Inquiry,
    seats: Vec<SeatId>,
    /// The kinds that it names, or whose team it does.
    mentioned: Kinds,
    /// For each rank, the character of a seat that has no other. It is one that the question does not mention.
    fillers: [u32; RANKS],
}

impl<'q> Question<'q> {
    /// `None` if it names a seat that has no place in the worlds.
    pub fn new(book: &'q PoolBook, cast: &'q Cast, inquiry: &'q Inquiry, answer: &Datum) -> Option<Self> {
        let named = seats_in(&inquiry.arguments);
        if !SeatSet::below(cast.positions).covers(named) {
            return None;
        }
        let is_local = named.len() <= 2 && !matches!(answer, Datum::Seat(_) | Datum::List(_));
        let mentioned =
            inquiry.arguments.iter().fold(Kinds::NONE, |all, it| all | book.makeup.mentioned_in(cast, it));
        let filler = |rank: Rank| {
            let kinds = (0..cast.kinds.len()).filter(|&kind| book.makeup.rank_of(cast, kind) == rank);
            let aptness =
                |&kind: &usize| (!mentioned.contains(kind as u8), book.makeup.frequencies[kind].to_bits());
            cast.kinds[kinds.max_by_key(aptness).unwrap_or(0)].number
        };
        let fillers = [Rank::Majority, Rank::Minority, Rank::Key].map(filler);
        Some(Self {
            book,
            cast,
            inquiry,
            seats: if is_local { named.to_vec() } else { Vec::new() },
            mentioned,
            fillers,
        })
    }

    pub fn verdicts(&self, desk: &Desk, answer: &Datum) -> Verdicts {
        let (answers, answer) = (self.answers(desk), fingerprint(answer));
        let agreeing = answers.iter().position(|given| *given == answer);
        let candidates = self.mentioned & self.cast.sides[0].kinds;
        let is_wide = self.seats.is_empty() || self.inquiry.arguments.iter().any(names_characters);
        let absent = match agreeing {
            Some(case) if candidates.any() && is_wide => self.absent(desk, case, candidates, answer),
            _ => Kinds::NONE,
        };
        Verdicts { seats: self.seats.clone(), answers, answer, absent }
    }

    fn answers(&self, desk: &Desk) -> Arc<[Key]> {
        // A question of a seat or two is put of the first seats, so that all like it share their answers.
        let stand_ins: Vec<SeatId> = (0..self.seats.len() as SeatId).collect();
        let arguments =
            self.inquiry.arguments.iter().map(|it| renamed(it, &self.seats, &stand_ins)).collect();
        let inquiry = Inquiry { function: self.inquiry.function.clone(), arguments };
        let table = desk.seats().iter().fold(Key::of(&inquiry.function), |key, &seat| key.and(seat.into()));
        let key = inquiry.arguments.iter().fold(table.and(stand_ins.len() as u64), in_order);
        let kept = || self.book.questions.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answers) = kept().by_question.get(&key) {
            return answers.clone();
        }
        let cases = match stand_ins.len() {
            0 => self.book.placings.count(),
            seats => self.cast.kinds.len().pow(seats as u32),
        };
        let mut game = desk.imagine().at_the_start();
        let answers: Arc<[Key]> =
            (0..cases).map(|case| ask(&mut game, self.deal(case, &stand_ins), &inquiry)).collect();
        let mut kept = kept();
        if kept.answers > MOST_KEPT {
            *kept = Kept::default();
        }
        kept.answers += cases;
        kept.by_question.insert(key, answers.clone());
        answers
    }

    fn deal(&self, case: usize, seats: &[SeatId]) -> Vec<u32> {
        let (positions, kinds) = (0..self.cast.positions as SeatId, &self.cast.kinds);
        if seats.is_empty() {
            return positions
                .map(|seat| self.fillers[usize::from(self.book.placings.row(seat)[case])])
                .collect();
        }
        let (mut deal, mut rest) = (vec![self.fillers[0]; self.cast.positions], case);
        for &seat in seats.iter().rev() {
            (deal[usize::from(seat)], rest) = (kinds[rest % kinds.len()].number, rest / kinds.len());
        }
        deal
    }

    /// Those of the candidates that spoil a case which gives the answer, when a bystander has them.
    fn absent(&self, desk: &Desk, case: usize, candidates: Kinds, answer: Key) -> Kinds {
        let (deal, mut game) = (self.deal(case, &self.seats), desk.imagine().at_the_start());
        let is_bystander = |&at: &usize| deal[at] == self.fillers[0] && !self.seats.contains(&(at as SeatId));
        let Some(bystander) = (0..deal.len()).find(is_bystander) else { return Kinds::NONE };
        let mut spoils = |kind: u8| {
            let mut deal = deal.clone();
            deal[bystander] = self.cast.kinds[usize::from(kind)].number;
            ask(&mut game, deal, self.inquiry) != answer
        };
        candidates.iter().filter(|&kind| spoils(kind)).collect()
    }
}

fn ask(game: &mut Hypothesis, deal: Vec<u32>, inquiry: &Inquiry) -> Key {
    game.suppose(deal);
    game.answer(inquiry).map_or(Key::NONE, |answer| fingerprint(&answer))
}

fn in_order(key: Key, datum: &Datum) -> Key {
    match datum {
        Datum::List(items) => items.iter().fold(key.and(items.len() as u64), in_order),
        other => key.with(fingerprint(other)),
    }
}

fn names_characters(datum: &Datum) -> bool {
    matches!(datum, Datum::List(items) if items.iter().any(|item| matches!(item, Datum::Character(_))))
}

/// With each of the seats `from` replaced by its like in `to`.
pub(crate) fn renamed(datum: &Datum, from: &[SeatId], to: &[SeatId]) -> Datum {
    match datum {
        Datum::Seat(seat) => Datum::Seat(
            from.iter().position(|it| it == seat).and_then(|at| to.get(at)).copied().unwrap_or(*seat),
        ),
        Datum::List(items) => Datum::List(items.iter().map(|item| renamed(item, from, to)).collect()),
        other => other.clone(),
    }
}
