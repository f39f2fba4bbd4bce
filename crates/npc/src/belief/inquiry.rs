//! Typed private information: a guess is tested by asking the mode's own function in an imagined game.

use duskwright_engine::{Datum, Desk, Hypothesis, Inquiry, Rng, SeatId, SeatSet, seats_in};

use super::worlds::{Lanes, pack, unpack};
use super::{Beliefs, Cause, Test};
use crate::Playbook;
use crate::playbook::{Cast, Kinds};

/// A world says only which side each seat is on, so it is tried with several deals that fit it.
const DEALS_TRIED: usize = 4;
/// Less than proof, since the deals that were tried may have missed the true one.
const CONTRADICTION: i16 = 48;
/// A world that costs this much more than the best is not worth asking about.
const HOPELESS: i16 = 150;

/// Whether the answer could depend on who is who, and not only on cards or texts.
fn is_about_people(answer: &Datum) -> bool {
    match answer {
        Datum::List(elements) => elements.iter().all(is_about_people),
        Datum::Card(_) | Datum::Text(_) | Datum::Name(_) | Datum::Option(_) => false,
        _ => true,
    }
}

/// The same, whatever the order of a collection.
fn agrees(given: Option<Datum>, answer: &Datum) -> bool {
    match (given, answer) {
        (Some(Datum::List(given)), Datum::List(answer)) => {
            given.len() == answer.len() && given.iter().all(|it| answer.contains(it))
        }
        (given, answer) => given.as_ref() == Some(answer),
    }
}

/// Deals the line-up so that each position gets one of its `choices` as far as that works out.
fn deal(cast: &Cast, choices: &[Kinds], rng: &mut Rng) -> Vec<u32> {
    let mut left: Vec<u8> =
        (0..).zip(&cast.kinds).flat_map(|(at, kind)| std::iter::repeat_n(at, kind.count)).collect();
    rng.shuffle(&mut left);
    let mut order: Vec<usize> = (0..choices.len()).collect();
    order.sort_by_key(|&position| choices[position].len());
    let mut characters = vec![0; choices.len()];
    for position in order {
        let at = left.iter().position(|&kind| choices[position].contains(kind)).unwrap_or(0);
        characters[position] = cast.kinds[usize::from(left.swap_remove(at))].number;
    }
    characters
}

impl Beliefs {
    /// Keeps an answer until there is a desk to test it at.
    pub fn note_answer(&mut self, notice: &str, inquiry: &Inquiry, answer: &Datum) {
        if !is_about_people(answer) {
            return;
        }
        // The worlds are of the deal, so the seats are named by where their characters were dealt.
        fn at_deal(beliefs: &Beliefs, datum: &Datum) -> Datum {
            match datum {
                Datum::Seat(seat) => Datum::Seat(beliefs.origin(*seat)),
                Datum::List(data) => Datum::List(data.iter().map(|datum| at_deal(beliefs, datum)).collect()),
                other => other.clone(),
            }
        }
        let arguments = inquiry.arguments.iter().map(|argument| at_deal(self, argument)).collect();
        let (inquiry, notice) =
            (Inquiry { function: inquiry.function.clone(), arguments }, self.notice_number(notice));
        self.inquiries.push((inquiry, at_deal(self, answer), notice, None));
    }

    /// Gives the seats of which an answer told something on their own.
    pub fn test_answers(&mut self, playbook: &Playbook, desk: &Desk) -> SeatSet {
        let mut learned_of = SeatSet::NONE;
        if self.inquiries.iter().all(|inquiry| inquiry.3.is_some()) && self.worlds.is_some()
            || self.inquiries.is_empty()
        {
            return learned_of;
        }
        let (mut game, mut rng) = (desk.imagine(), Rng::stream(self.inquiries.len() as u64, self.me.into()));
        // Those about one seat first, since they can call for new worlds.
        for (inquiry, answer, notice, place) in std::mem::take(&mut self.inquiries) {
            let others = seats_in(&inquiry.arguments) - SeatSet::only(self.me);
            let is_about_one = others.len() == 1 && !matches!(answer, Datum::List(_) | Datum::Seat(_));
            match others.iter().next().filter(|&seat| is_about_one && self.positions().contains(seat)) {
                Some(position) => {
                    let fitting = self.fitting_kinds(&playbook.cast, position, &mut rng, |deal| {
                        game.suppose(deal);
                        agrees(game.answer(&inquiry), &answer)
                    });
                    // Back from the deal to the seat, which `narrow` expects.
                    let seat = self
                        .positions()
                        .iter()
                        .find(|&seat| self.origin(seat) == position)
                        .unwrap_or(position);
                    self.narrow(&playbook.cast, seat, fitting, Cause::Told { notice });
                    learned_of.set(seat, fitting.any());
                }
                None => self.inquiries.push((inquiry, answer, notice, place)),
            }
        }
        for at in 0..self.inquiries.len() {
            self.update(playbook);
            if self.inquiries[at].3.is_none() {
                let worlds = self.contradicted(&playbook.cast, at, &mut game, &mut rng);
                self.inquiries[at].3 = Some(self.evidence.len());
                self.evidence.push((
                    Test::Contradicts { worlds, cost: CONTRADICTION },
                    Cause::Told { notice: self.inquiries[at].2 },
                ));
                self.is_stale = true;
            }
        }
        learned_of
    }

    fn fitting_kinds(
        &self,
        cast: &Cast,
        position: SeatId,
        rng: &mut Rng,
        mut fits: impl FnMut(Vec<u32>) -> bool,
    ) -> Kinds {
        let mut choices = self.dealt.clone();
        let mut fits_as = |kind: u8| {
            choices[usize::from(position)] = Kinds::only(kind);
            (0..DEALS_TRIED / 2).any(|_| {
                let mut characters = deal(cast, &choices, rng);
                characters[usize::from(position)] = cast.kinds[usize::from(kind)].number;
                fits(characters)
            })
        };
        cast.all_kinds().iter().filter(|&kind| fits_as(kind)).collect()
    }

    fn contradicted(&self, cast: &Cast, at: usize, game: &mut Hypothesis, rng: &mut Rng) -> Vec<Lanes> {
        let (Some(worlds), (inquiry, answer, ..)) = (&self.worlds, &self.inquiries[at]) else {
            return Vec::new();
        };
        // An answer about named seats is taken to depend on them alone, so worlds that agree on them share a verdict.
        let named = seats_in(&inquiry.arguments) & self.positions();
        let deciding =
            if named.several() && !matches!(answer, Datum::List(_)) { named } else { SeatSet::NONE };
        let mut verdicts: Vec<(u64, bool)> = Vec::new();
        let mut choices = self.dealt.clone();
        let contradicts = |world: usize| {
            if unpack(&self.costs, world) > HOPELESS || worlds.count() == 1 {
                return true;
            }
            let pattern = deciding
                .iter()
                .fold(0, |pattern: u64, seat| pattern.rotate_left(5) ^ u64::from(worlds.side(seat, world)));
            if let Some(known) = verdicts.iter().find(|known| known.0 == pattern) {
                return known.1;
            }
            for (position, choice) in choices.iter_mut().enumerate() {
                *choice = self.dealt[position]
                    & cast.sides[usize::from(worlds.side(position as SeatId, world))].kinds;
            }
            let contradicts = !(0..DEALS_TRIED).any(|_| {
                game.suppose(deal(cast, &choices, rng));
                agrees(game.answer(inquiry), answer)
            });
            verdicts.extend(deciding.any().then_some((pattern, contradicts)));
            contradicts
        };
        let verdicts: Vec<bool> = (0..worlds.count()).map(contradicts).collect();
        pack(verdicts.len(), |world| -i16::from(verdicts[world])).collect()
    }
}
