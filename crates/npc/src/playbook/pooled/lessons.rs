//! What the player of each character is told, when, and about whom. A liar needs it to make up the like.

use duskwright_engine::{Datum, Inquiry, SeatId, SeatSet, seats_in};

use super::Round;

const MOST_EXAMPLES: usize = 24;
const OCCASIONS: usize = 4;

/// A question that the player of a character gets an answer to, as in one of the trials.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Telling {
    pub character: String,
    pub question: Inquiry,
    pub answer: Datum,
}

/// Which seats a question names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Everyone,
    /// The nearest in play on either side of the player.
    Neighbours,
    Condemned,
    Any,
}

impl Relation {
    const FIXED: [Self; 3] = [Self::Everyone, Self::Neighbours, Self::Condemned];

    /// `order` has the seats round the table. `None` if any will do.
    pub fn seats(self, me: SeatId, round: &Round, order: &[SeatId]) -> Option<SeatSet> {
        Some(match self {
            Self::Everyone => order.iter().copied().collect(),
            Self::Neighbours => {
                let (before, after) = order.split_at(order.iter().position(|&seat| seat == me)?);
                let mut ring =
                    after[1..].iter().chain(before).copied().filter(|&seat| round.living().contains(seat));
                SeatSet::maybe(ring.next()) | SeatSet::maybe(ring.next_back())
            }
            Self::Condemned => SeatSet::maybe(round.condemned),
            Self::Any => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub question: Inquiry,
    pub answer: Datum,
    pub relation: Relation,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lesson {
    pub examples: Vec<Example>,
    /// For each occasion: how often it came, and how often the player was told something.
    occasions: [[u32; 2]; OCCASIONS],
    /// For each function: how often it was asked, and how often of the seats of each fixed relation.
    relations: Vec<(String, u32, [u32; 3])>,
}

/// The first round; a later one, without or with a death in the open before it; and that of one's own unexplained death.
fn occasion(me: SeatId, round: &Round) -> Option<usize> {
    match () {
        () if !round.living_at_start.contains(me) => None,
        () if round.is_first => Some(0),
        () if round.lost.contains(me) => Some(3),
        () => Some(1 + usize::from(round.condemned.is_some())),
    }
}

impl Lesson {
    pub fn is_due(&self, me: SeatId, round: &Round) -> bool {
        occasion(me, round).is_some_and(|at| 2 * self.occasions[at][1] > self.occasions[at][0])
    }

    /// In percent of the later rounds.
    pub fn later_rate(&self) -> i64 {
        let [_, quiet, eventful, _] = self.occasions;
        i64::from(100 * (quiet[1] + eventful[1]) / (quiet[0] + eventful[0]).max(1))
    }

    pub(super) fn add(
        &mut self,
        me: SeatId,
        round: &Round,
        order: &[SeatId],
        told: Option<(&Inquiry, &Datum)>,
    ) {
        if let Some(at) = occasion(me, round) {
            self.occasions[at][0] += 1;
            self.occasions[at][1] += u32::from(told.is_some());
        }
        let Some((question, answer)) = told else { return };
        let at = self.relations.iter().position(|known| known.0 == question.function).unwrap_or_else(|| {
            self.relations.push((question.function.clone(), 0, [0; 3]));
            self.relations.len() - 1
        });
        let (named, (_, asked, fits)) = (seats_in(&question.arguments), &mut self.relations[at]);
        *asked += 1;
        for (fits, relation) in fits.iter_mut().zip(Relation::FIXED) {
            *fits += u32::from(named.any() && relation.seats(me, round, order) == Some(named));
        }
        if self.examples.len() < MOST_EXAMPLES {
            self.examples.push(Example {
                question: question.clone(),
                answer: answer.clone(),
                relation: Relation::Any,
            });
        }
    }

    pub(super) fn conclude(&mut self) {
        for example in &mut self.examples {
            let known = self.relations.iter().find(|known| known.0 == example.question.function);
            let Some((_, asked, fits)) = known else { continue };
            let usual = Relation::FIXED.into_iter().zip(fits).find(|&(_, fits)| 10 * fits >= 7 * asked);
            example.relation = usual.map_or(Relation::Any, |(relation, _)| relation);
        }
    }

    pub(super) fn tellings(&self, character: &str) -> Vec<Telling> {
        let first_of = |function: &String| self.examples.iter().find(|it| it.question.function == *function);
        let telling = |example: &Example| Telling {
            character: character.to_owned(),
            question: example.question.clone(),
            answer: example.answer.clone(),
        };
        self.relations.iter().filter_map(|known| first_of(&known.0)).map(telling).collect()
    }
}
