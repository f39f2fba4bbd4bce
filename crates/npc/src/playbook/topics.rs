//! What each voting, question and action does, as far as the trials show.

use std::collections::BTreeMap;

use duskwright_engine::{Audience, Event, Happening, SeatId, SeatSet, Viewer, seats_in};
use duskwright_lang::Intent;

use super::races::Races;
use super::statistics::{Mean, effect};
use super::tells::{self, Tell};
use super::trial::{Decision, Trial};
use super::worth::{self, Worth};
use super::{Cast, Kinds, MAJORITY};
use crate::fact::Key;

/// The two options of an action that is on offer.
pub(crate) const USE: Key = Key::NONE.and(u64::MAX);
pub(crate) const WAIT: Key = Key::NONE.and(u64::MAX - 1);

/// The least changes that count: in the picked seat's chance to die, and in the picker's chance to win by
/// picking one character.
const DEADLY: f64 = 0.015;
const DECISIVE: f64 = 0.3;

#[derive(Clone, Debug)]
pub(crate) struct Topic {
    pub key: Key,
    pub name: String,
    pub intent: Option<Intent>,
    /// The intent was declared or seen, and is not merely the default.
    is_evident: bool,
    /// Whether the whole table sees the picks.
    pub is_public: bool,
    pub choosers: Kinds,
    pub is_for_everyone: bool,
    /// The kinds of the majority whose being picked wins the game for an enemy.
    pub quarry: Kinds,
    /// The sides that gain by being picked.
    pub favoured: SeatSet,
    /// Whether the picker is shown the picked seat's character, or else how they can tell its side.
    pub shows: bool,
    pub tell: Option<Tell>,
    /// Whether slots and no seats are on offer, and whether most picks are of two.
    pub is_of_slots: bool,
    pub is_of_pairs: bool,
    /// In hundredths, for each game.
    pub turns_per_player: u32,
    /// Swaps take effect in the order of this.
    pub lateness: u32,
    pub worth: Worth,
    /// By the picker's side and the picked kind: what that clearly adds to the chance to win, in percent.
    gains: BTreeMap<(u8, usize), i64>,
}

impl Topic {
    pub fn gain(&self, side: u8, kind: usize) -> i64 {
        self.gains.get(&(side, kind)).copied().unwrap_or(0)
    }

    pub(super) fn has_habits(&self) -> bool {
        self.intent.is_none() && self.worth.has_habits()
    }

    pub(super) fn is_understood(&self) -> bool {
        self.is_evident || self.worth.is_clear
    }
}

#[derive(Default)]
struct Observed {
    name: String,
    declared: Option<Intent>,
    choosers: Kinds,
    offered: SeatSet,
    decisions: usize,
    public: Mean,
    deaths: Mean,
    reveals: Mean,
    shows: Mean,
    pairs: Mean,
    swaps: Mean,
    conversions: Mean,
    lateness: Mean,
    /// What a pick does to the picked seat's chance to win: in all, and by its side.
    fortune: Mean,
    fortunes: Vec<Mean>,
    /// By the picker's side, and within that by the picked kind.
    gains: Vec<Mean>,
    worth: worth::Survey,
    tells: tells::Survey,
}

#[derive(Default)]
pub(super) struct Topics {
    observed: BTreeMap<Key, Observed>,
    /// Each side's share of wins so far. Taking it off the outcomes lowers the noise.
    wins: Vec<Mean>,
    races: Races,
    games: usize,
}

/// A trial with what many of its decisions ask about it.
struct Review<'t> {
    cast: &'t Cast,
    trial: &'t Trial,
    /// When the phases began and the seats died, as numbers of events.
    phases: Vec<usize>,
    deaths: Vec<(usize, SeatId)>,
    /// By side: its positions, and how much better than usual it fared.
    sides: Vec<(SeatSet, f64)>,
    /// The positions whose kind there is only one of.
    unique: SeatSet,
}

impl<'t> Review<'t> {
    fn new(cast: &'t Cast, trial: &'t Trial, wins: &mut [Mean]) -> Self {
        let (mut phases, mut deaths) = (Vec::new(), Vec::new());
        for (time, event) in trial.events.iter().enumerate() {
            match event.what {
                Happening::PhaseEntered { .. } => phases.push(time),
                Happening::EnabledChanged { seat, enabled: false } => deaths.push((time, seat)),
                _ => {}
            }
        }
        let positions = SeatSet::below(cast.positions);
        let side = |(side, wins): (u8, &mut Mean)| {
            let members: SeatSet = positions.iter().filter(|&seat| trial.side(cast, seat) == side).collect();
            let seated = members & SeatSet::below(cast.players);
            let won = (seated & trial.winners).len() as f64 / seated.len().max(1) as f64;
            if seated.any() {
                wins.add(won);
            }
            (members, if seated.any() { won - wins.value() } else { 0.0 })
        };
        let unique =
            positions.iter().filter(|&at| cast.kinds[trial.dealt[usize::from(at)]].count == 1).collect();
        Self { cast, trial, phases, deaths, sides: (0..).zip(wins).map(side).collect(), unique }
    }

    /// The end of the phase of `time`, or of one that many phases later.
    fn phase_end(&self, time: usize, later: usize) -> usize {
        let next = self.phases.partition_point(|&start| start < time);
        self.phases.get(next + later).copied().unwrap_or(self.trial.events.len())
    }

    /// A night's victim often dies only at dawn.
    fn dying_soon(&self, time: usize) -> SeatSet {
        let soon = time..self.phase_end(time, 1);
        self.deaths.iter().filter(|death| soon.contains(&death.0)).map(|death| death.1).collect()
    }

    fn reaches_all(&self, audience: &Audience) -> bool {
        (0..self.cast.players as SeatId).all(|seat| audience.includes(Viewer::Seat(seat)))
    }
}

impl Topics {
    pub fn forget_worth(&mut self) {
        self.observed.values_mut().for_each(|observed| observed.worth.forget_effects());
        self.wins.clear();
    }

    pub fn add(&mut self, cast: &Cast, trial: &Trial) {
        self.games += 1;
        self.wins.resize(cast.sides.len(), Mean::default());
        let (review, minority) = (Review::new(cast, trial, &mut self.wins), trial.minority(cast));
        let won: Vec<f64> =
            review.sides.iter().zip(&self.wins).map(|(side, wins)| side.1 + wins.value()).collect();
        let course = self.races.add(trial, &won, &self.wins);
        for decision in &trial.decisions {
            let (side, observed) =
                (trial.side(cast, decision.by), self.observed.entry(decision.topic).or_default());
            let gain = f64::from(trial.winners.contains(decision.by)) - self.wins[usize::from(side)].value();
            if let Some((name, declared)) = &decision.introduction {
                (observed.name, observed.declared) = (name.clone(), *declared);
            }
            trial
                .dealt
                .get(usize::from(decision.by))
                .into_iter()
                .for_each(|&kind| observed.choosers.set(kind as u8, true));
            observed.decisions += 1;
            observed.offered |= decision.offered;
            let tainted = (decision.subjects & minority).any();
            observed.worth.add(decision, side, tainted, gain);
            // A vote on a group does the same whoever casts it, and what one of two sides gains the other loses.
            if decision.subjects.any() && cast.sides.len() == 2 {
                observed.worth.add(decision, 1 - side, tainted, -gain);
            }
            if let Some(course) = course.as_ref().filter(|_| !decision.offered.any()) {
                // A step in a race is the same whoever brings it about.
                for side in 0..cast.sides.len() as u8 {
                    let headway = course.gain(side, decision.time..review.phase_end(decision.time, 1));
                    observed.worth.add_headway(decision, side, tainted, headway);
                }
            }
            if decision.offered.any() && decision.share > 0.0 && decision.share < 1.0 {
                observed.add_seat_effects(&review, decision, gain);
            }
            if let Some(signs) = decision.signs.as_ref().filter(|_| side == MAJORITY) {
                observed.tells.add(signs, (decision.picked & minority).any());
            }
            observed.add_aftermath(&review, decision);
        }
    }

    /// Whether more trials could still change how some choice is made.
    pub fn are_open(&self) -> bool {
        self.observed.values().any(|observed| match observed.offered.any() {
            true => observed.declared.or_else(|| observed.seen_intent()).is_none(),
            false => observed.worth.is_open(),
        })
    }

    /// Whether more trials could still show that some card or option helps a side whoever is concerned.
    pub fn are_habits_open(&self) -> bool {
        let mut surveys = self.observed.values().filter(|it| !it.offered.any()).map(|it| &it.worth);
        surveys.any(|worth| worth.is_open() && !worth.is_about_seats() && !worth.decides_races())
    }

    /// Whether there are races, and some choice has not yet shown what it does to them.
    pub fn are_races_open(&self) -> bool {
        self.observed.values().any(|it| it.worth.may_decide_races())
    }

    pub fn conclude(&self, cast: &Cast) -> Vec<Topic> {
        self.observed.iter().map(|(&key, observed)| observed.conclude(cast, key, self.games)).collect()
    }
}

impl Observed {
    /// So many decisions show plainly what directly follows one.
    const ENOUGH: f64 = 200.0;

    fn add_seat_effects(&mut self, review: &Review, decision: &Decision, gain: f64) {
        let (&Decision { offered, picked, share, .. }, cast) = (decision, review.cast);
        // The effects on each of some seats, added up, of an outcome that they share.
        let on_all = |seats: SeatSet, outcome: f64| {
            let (among, others) = ((seats & picked).len() as f64, (seats & (offered - picked)).len() as f64);
            among * effect(true, share, outcome) + others * effect(false, share, outcome)
        };
        self.deaths.add(on_all(review.dying_soon(decision.time), 1.0) / offered.len() as f64);

        self.fortunes.resize(cast.sides.len(), Mean::default());
        let mut fortune = 0.0;
        for (&(members, fared), fortunes) in review.sides.iter().zip(&mut self.fortunes) {
            if (members & offered).any() && !members.covers(offered) {
                let effects = on_all(members, fared);
                fortunes.add(effects / (members & offered).len() as f64);
                fortune += effects / offered.len() as f64;
            }
        }
        self.fortune.add(fortune);

        self.gains.resize(cast.sides.len() * cast.kinds.len(), Mean::default());
        let gains = &mut self.gains[usize::from(review.trial.side(cast, decision.by)) * cast.kinds.len()..];
        for seat in (offered & review.unique).iter() {
            gains[review.trial.dealt[usize::from(seat)]].add(effect(picked.contains(seat), share, gain));
        }
    }

    fn add_aftermath(&mut self, review: &Review, decision: &Decision) {
        if self.public.count >= Self::ENOUGH && (self.reveals.count >= Self::ENOUGH || !decision.picked.any())
        {
            return;
        }
        let later = &review.trial.events[decision.time..review.phase_end(decision.time, 0)];
        let report = later.iter().position(|event| match &event.what {
            Happening::VotingFinished { voting: name, tallies, .. } => {
                *name == self.name && tallies.iter().any(|tally| tally.voters.contains(&decision.by))
            }
            Happening::Answered { question: name, .. } | Happening::ActionUsed { action: name, .. } => {
                *name == self.name
            }
            _ => false,
        });
        report.into_iter().for_each(|at| self.public.add(review.reaches_all(&later[at].audience).into()));
        let is_told = |event: &&Event| {
            event.audience.includes(Viewer::Seat(decision.by)) && !review.reaches_all(&event.audience)
        };
        let told = later.iter().filter(is_told);
        let learned_of = told.clone().fold(SeatSet::NONE, |seats, event| match &event.what {
            Happening::Shown { seat, .. } => seats | SeatSet::only(*seat),
            Happening::Notice { inquiry: Some(inquiry), .. } => seats | seats_in(&inquiry.arguments),
            _ => seats,
        });
        if let Some(option) = decision.other.filter(|_| !decision.offered.any()) {
            self.worth.add_lesson(option, (learned_of - SeatSet::only(decision.by)).any());
        }
        if !decision.picked.any() {
            return;
        }
        let is_shown = |event: &Event| matches!(event.what, Happening::Shown { seat, .. } if decision.picked.contains(seat));
        self.shows.add(told.clone().any(is_shown).into());
        self.reveals.add((learned_of & decision.picked).any().into());
        self.pairs.add((decision.picked.len() == 2).into());
        let recast = later.iter().filter_map(|event| match event.what {
            Happening::CharacterChanged { seat, .. } => Some(seat),
            _ => None,
        });
        let (earlier_changes, changed) =
            (recast.clone().position(|seat| decision.picked.contains(seat)), recast.collect::<SeatSet>());
        let exchanged = if decision.picked.several() {
            decision.picked
        } else {
            decision.picked | SeatSet::only(decision.by)
        };
        self.swaps.add(changed.covers(exchanged).into());
        self.conversions.add(changed.covers(decision.picked).into());
        earlier_changes.into_iter().for_each(|changes| self.lateness.add(changes as f64));
    }

    fn seen_intent(&self) -> Option<Intent> {
        match () {
            () if self.swaps.value() > 0.9 => Some(Intent::Swap),
            () if self.reveals.value() > 0.7 => Some(Intent::Inspect),
            () if self.deaths.surely_above(DEADLY) || self.conversions.value() > 0.5 => Some(Intent::Harm),
            () if self.tells.conclude().is_some() => Some(Intent::Inspect),
            () if self.deaths.negated().surely_above(DEADLY) => Some(Intent::Protect),
            () if self.fortune.negated().surely_above(0.0) => Some(Intent::Harm),
            () if self.fortune.surely_above(0.0) => Some(Intent::Trust),
            () => None,
        }
    }

    /// What the trials lean to, where they have settled nothing.
    fn likely_intent(&self) -> Option<Intent> {
        match () {
            () if self.deaths.likely_above(DEADLY) || self.fortune.negated().likely_above(0.0) => {
                Some(Intent::Harm)
            }
            () if self.deaths.negated().likely_above(DEADLY) => Some(Intent::Protect),
            () => self.fortune.likely_above(0.0).then_some(Intent::Trust),
        }
    }

    fn conclude(&self, cast: &Cast, key: Key, games: usize) -> Topic {
        let gains = (0..).zip(self.gains.chunks(cast.kinds.len())).flat_map(|(side, gains): (u8, _)| {
            gains.iter().enumerate().map(move |(kind, gain)| (side, kind, *gain))
        });
        let known = self.declared.or_else(|| self.seen_intent());
        let is_catch = |&(side, kind, gain): &(u8, usize, Mean)| {
            let is_aimed_at_majority = side != MAJORITY && cast.kinds[kind].side == MAJORITY;
            is_aimed_at_majority && known.is_none_or(|it| it == Intent::Harm) && gain.surely_above(DECISIVE)
        };
        let quarry: Kinds = gains.clone().filter(is_catch).map(|catch| catch.1 as u8).collect();
        let evident = known.or_else(|| quarry.any().then_some(Intent::Harm)).or_else(|| self.likely_intent());
        let clear = gains.filter(|(.., gain)| gain.likely_above(0.0) || gain.negated().likely_above(0.0));
        Topic {
            key,
            name: self.name.clone(),
            intent: self.offered.any().then(|| evident.unwrap_or(Intent::Trust)),
            is_evident: evident.is_some(),
            is_public: self.public.value() > 0.5,
            choosers: self.choosers,
            is_for_everyone: 2 * cast.copies(self.choosers) > cast.positions,
            quarry,
            favoured: (0_u8..)
                .zip(&self.fortunes)
                .filter(|(_, it)| it.likely_above(0.0))
                .map(|(side, _)| side)
                .collect(),
            shows: self.shows.value() > 0.7,
            tell: self
                .tells
                .conclude()
                .filter(|_| evident == Some(Intent::Inspect) && self.reveals.value() <= 0.7),
            is_of_slots: !(self.offered & SeatSet::below(cast.players)).any(),
            is_of_pairs: self.pairs.value() > 0.5,
            turns_per_player: (100 * self.decisions / (games * cast.players).max(1)) as u32,
            lateness: (self.lateness.value() * 100.0) as u32,
            worth: self.worth.conclude(),
            gains: clear.map(|(side, kind, gain)| ((side, kind), (100.0 * gain.value()) as i64)).collect(),
        }
    }
}
