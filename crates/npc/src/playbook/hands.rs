//! What players can say of the cards that they were given: which hand best excuses what came of it, and which two
//! players' hands seldom go together.

use std::collections::BTreeMap;

use duskwright_engine::{Datum, Happening, Inquiry, SeatId, SeatSet};

use super::statistics::eighths_of_a_bit;
use super::trial::Trial;
use super::{Cast, MAJORITY};
use crate::fact::{Fact, Key, Notice, hearers_of};

/// Sightings added to both sides of a ratio, and the least cost that counts, in eighths of a bit.
const DOUBT: f64 = 1.5;
const WEAKEST: i16 = 6;

/// Cards that a notice showed one player, as the answer to a question.
#[derive(Clone, Debug)]
pub(crate) struct Hand {
    notice: Key,
    pub question: Inquiry,
    pub cards: Datum,
}

impl Hand {
    pub fn in_notice(notice: &Notice) -> Option<Self> {
        let (question, cards) = notice.inquiry.filter(|_| notice.private)?;
        matches!(cards, Datum::List(cards) if matches!(cards.first(), Some(Datum::Card(_)))).then(|| Self {
            notice: Key::of(notice.name),
            question: question.clone(),
            cards: cards.clone(),
        })
    }

    /// All that is heard of a hand when it is told.
    pub fn told(question: &Inquiry, cards: &Datum) -> Key {
        Key::of(&question.function).value(cards)
    }
}

/// A sequel is the first public notice that names a hand's holder, such as of the card that they played.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hands {
    /// By the sequel's variant and the hand's notice: what one of the majority most often held.
    excuses: BTreeMap<Key, BTreeMap<Key, Datum>>,
    /// What it costs that two of the majority held these hands before one sequel.
    clashes: BTreeMap<(Key, Key), i16>,
}

impl Hands {
    #[inline]
    pub fn is_sequel(&self, notice: &Notice) -> bool {
        !self.excuses.is_empty() && !notice.private && self.excuses.contains_key(&notice.variant)
    }

    pub fn excuse(&self, hand: &Hand, sequel: Key) -> Option<&Datum> {
        self.excuses.get(&sequel)?.get(&hand.notice)
    }

    pub fn clash(&self, one: Key, other: Key) -> Option<i16> {
        self.clashes.get(&(one, other)).or_else(|| self.clashes.get(&(other, one))).copied()
    }
}

#[derive(Default)]
pub(super) struct Survey {
    /// By sequel, notice and hand.
    held: BTreeMap<(Key, Key, Key), (u32, Datum)>,
    /// The earlier hand first.
    pairs: BTreeMap<(Key, Key), f64>,
}

impl Survey {
    pub fn add(&mut self, cast: &Cast, trial: &Trial) {
        let mut held: Vec<(SeatId, Hand)> = Vec::new();
        for event in &trial.events {
            if matches!(event.what, Happening::PhaseEntered { .. }) {
                held.clear();
            }
            let is_notice = matches!(event.what, Happening::Notice { .. });
            let Some(Fact::Notice(notice)) = is_notice.then(|| Fact::of(&event.what)).flatten() else {
                continue;
            };
            if let Some(hand) = Hand::in_notice(&notice) {
                let hearers = hearers_of(&event.audience) & SeatSet::below(cast.players);
                let honest = hearers.iter().filter(|&seat| trial.side(cast, seat) == MAJORITY);
                held.extend(honest.map(|seat| (seat, hand.clone())));
            } else if !notice.private {
                let named: Vec<_> = held.extract_if(.., |(seat, _)| notice.about.contains(*seat)).collect();
                self.add_sequel(notice.variant, &named);
            }
        }
    }

    fn add_sequel(&mut self, sequel: Key, hands: &[(SeatId, Hand)]) {
        let told = |hand: &Hand| Hand::told(&hand.question, &hand.cards);
        for (_, hand) in hands {
            self.held
                .entry((sequel, hand.notice, told(hand)))
                .or_insert_with(|| (0, hand.cards.clone()))
                .0 += 1;
        }
        if let [(_, first), (_, second)] = hands {
            *self.pairs.entry((told(first), told(second))).or_default() += 1.0;
        }
    }

    pub fn conclude(self) -> Hands {
        let mut hands = Hands::default();
        let mut held = Vec::from_iter(self.held);
        held.sort_by_key(|(_, (count, _))| *count);
        for ((sequel, notice, _), (_, cards)) in held {
            hands.excuses.entry(sequel).or_default().insert(notice, cards);
        }
        let (mut firsts, mut seconds) = (BTreeMap::<Key, f64>::new(), BTreeMap::<Key, f64>::new());
        for (&(first, second), &count) in &self.pairs {
            *firsts.entry(first).or_default() += count;
            *seconds.entry(second).or_default() += count;
        }
        let all: f64 = self.pairs.values().sum();
        for (&first, &as_first) in &firsts {
            for (&second, &as_second) in &seconds {
                let seen = self.pairs.get(&(first, second)).copied().unwrap_or(0.0);
                let cost = eighths_of_a_bit((as_first * as_second / all + DOUBT) / (seen + DOUBT));
                hands.clashes.extend((cost >= WEAKEST).then_some(((first, second), cost)));
            }
        }
        hands
    }
}
