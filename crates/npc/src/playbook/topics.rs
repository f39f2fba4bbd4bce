//! What each voting, question and action does, as far as the trials show.

use std::collections::BTreeMap;

use duskwright_engine::{Audience, Event, Happening, Prompt, PromptKind, SeatId, SeatSet, Viewer};
use duskwright_lang::Intent;

use super::statistics::{Mean, effect};
use super::trial::{Decision, Trial};
use super::{Cast, Kinds};
use crate::fact::{Key, Secrets, seats_in};

/// The two options of an action that is on offer.
pub(crate) const USE: Key = Key::NONE.and(u64::MAX);
pub(crate) const WAIT: Key = Key::NONE.and(u64::MAX - 1);

/// The least changes that count: in the picked seat's chance to die, in the picker's chance to win by
/// picking one character, and in their chance to win by an option that becomes a habit.
const DEADLY: f64 = 0.015;
const DECISIVE: f64 = 0.3;
const HABIT_FORMING: i32 = 25;

/// What the worth of an option may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Situation {
    known: Key,
    /// Whether the seats that the prompt is about, such as a party, include one of a minority.
    pub tainted: bool,
}

impl Situation {
    pub fn new(prompt: &Prompt, secrets: Secrets, tainted: bool) -> Self {
        let told = secrets.told.filter(|_| prompt.kind != PromptKind::Voting);
        Self { known: Key::switches(&prompt.fields).with(told.unwrap_or(Key::NONE)), tainted }
    }
}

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
    /// The kinds whose being picked wins the game for an enemy.
    pub quarry: Kinds,
    /// Whether the picker is shown the picked seat's character.
    pub shows: bool,
    /// In hundredths, for each game.
    pub turns_per_player: u32,
    /// Swaps take effect in the order of this.
    pub lateness: u32,
    /// By side, situation and option: what it adds to the chance to win, in thousandths.
    values: BTreeMap<(u8, Option<Situation>, Key), i32>,
}

impl Topic {
    /// What is seen of the option in all situations stands in for one that is rare.
    pub fn value(&self, side: u8, situation: Situation, option: Key) -> i32 {
        let value =
            self.values.get(&(side, Some(situation), option)).or(self.values.get(&(side, None, option)));
        value.copied().unwrap_or(0)
    }

    /// The option that helps this side clearly in general.
    pub(super) fn habit(&self, side: u8) -> Option<Key> {
        let general = self.values.iter().filter(|((of, situation, _), value)| {
            (*of, *situation) == (side, None) && **value > HABIT_FORMING
        });
        general.max_by_key(|(_, value)| **value).map(|((_, _, option), _)| *option)
    }

    pub(super) fn has_habits(&self) -> bool {
        self.intent.is_none() && self.values.keys().any(|key| self.habit(key.0).is_some())
    }

    pub(super) fn is_understood(&self) -> bool {
        self.is_evident || self.values.values().any(|&value| value != 0)
    }
}

#[derive(Default)]
struct Observed {
    name: String,
    declared: Option<Intent>,
    choosers: Kinds,
    offers_seats: bool,
    public: Mean,
    deaths: Mean,
    reveals: Mean,
    shows: Mean,
    decisions: usize,
    swaps: Mean,
    lateness: Mean,
    /// By the kind that an enemy picked.
    catches: BTreeMap<usize, Mean>,
    values: BTreeMap<(u8, Option<Situation>, Key), Mean>,
}

#[derive(Default)]
pub(super) struct Topics {
    observed: BTreeMap<Key, Observed>,
    /// Each side's share of wins so far. Taking it off the outcomes lowers the noise.
    wins: BTreeMap<u8, Mean>,
    games: usize,
}

/// When the phases of a trial began and its seats died, as numbers of events.
struct Timeline {
    phases: Vec<usize>,
    deaths: Vec<(usize, SeatId)>,
}

impl Timeline {
    fn of(trial: &Trial) -> Self {
        let mut timeline = Self { phases: Vec::new(), deaths: Vec::new() };
        for (time, event) in trial.events.iter().enumerate() {
            match event.what {
                Happening::PhaseEntered { .. } => timeline.phases.push(time),
                Happening::EnabledChanged { seat, enabled: false } => timeline.deaths.push((time, seat)),
                _ => {}
            }
        }
        timeline
    }

    /// The end of the phase of `time`, or of one that many phases later.
    fn phase_end(&self, time: usize, later: usize) -> usize {
        self.phases
            .get(self.phases.partition_point(|&start| start < time) + later)
            .copied()
            .unwrap_or(usize::MAX)
    }

    /// A night's victim often dies only at dawn.
    fn dying_soon(&self, time: usize) -> SeatSet {
        let soon = time..self.phase_end(time, 1);
        self.deaths.iter().filter(|death| soon.contains(&death.0)).map(|death| death.1).collect()
    }
}

impl Topics {
    pub fn without_values(mut self) -> Self {
        self.observed.values_mut().for_each(|observed| observed.values.clear());
        self.wins.clear();
        self
    }

    pub fn add(&mut self, cast: &Cast, trial: &Trial) {
        let timeline = Timeline::of(trial);
        self.games += 1;
        for decision in &trial.decisions {
            let (side, won) = (trial.side(cast, decision.by), f64::from(trial.winners.contains(decision.by)));
            let wins = self.wins.entry(side).or_default();
            wins.add(won);
            let (gain, observed) = (won - wins.value(), self.observed.entry(decision.topic).or_default());
            if let Some((name, declared)) = &decision.introduction {
                (observed.name, observed.declared) = (name.clone(), *declared);
            }
            observed.choosers.set(trial.dealt[usize::from(decision.by)] as u8, true);
            observed.decisions += 1;
            observed.add_values(decision, side, gain);
            if decision.offered.any() {
                observed.add_seat_effects(cast, trial, decision, timeline.dying_soon(decision.time), gain);
            }
            observed.add_aftermath(cast, trial, decision, timeline.phase_end(decision.time, 0));
        }
    }

    pub fn conclude(&self, cast: &Cast) -> Vec<Topic> {
        self.observed.iter().map(|(&key, observed)| observed.conclude(cast, key, self.games)).collect()
    }
}

impl Observed {
    /// So many decisions show plainly what directly follows one.
    const ENOUGH: f64 = 400.0;
    /// With fewer, an option's worth in one situation is left to its worth in all.
    const FEW: f64 = 150.0;

    fn add_values(&mut self, decision: &Decision, side: u8, gain: f64) {
        for &(option, chance) in decision.others.iter().filter(|other| other.1 < 0.999) {
            for situation in [None, Some(decision.situation)] {
                let sample = effect(decision.other == Some(option), chance, gain);
                self.values.entry((side, situation, option)).or_default().add(sample);
            }
        }
    }

    fn add_seat_effects(
        &mut self,
        cast: &Cast,
        trial: &Trial,
        decision: &Decision,
        dying: SeatSet,
        gain: f64,
    ) {
        self.offers_seats = true;
        if decision.share <= 0.0 || decision.share >= 1.0 {
            return;
        }
        let deaths = (decision.offered & dying)
            .iter()
            .map(|seat| effect(decision.picked.contains(seat), decision.share, 1.0));
        self.deaths.add(deaths.sum::<f64>() / decision.offered.len() as f64);
        let own_side = trial.side(cast, decision.by);
        for seat in decision.offered.iter().filter(|&seat| trial.side(cast, seat) != own_side) {
            let kind = trial.dealt[usize::from(seat)];
            if cast.kinds[kind].count == 1 {
                self.catches.entry(kind).or_default().add(effect(
                    decision.picked.contains(seat),
                    decision.share,
                    gain,
                ));
            }
        }
    }

    fn add_aftermath(&mut self, cast: &Cast, trial: &Trial, decision: &Decision, phase_end: usize) {
        if self.public.count >= Self::ENOUGH && (self.reveals.count >= Self::ENOUGH || !decision.picked.any())
        {
            return;
        }
        let later = &trial.events[decision.time..phase_end.min(trial.events.len())];
        let reaches_all = |audience: &Audience| {
            (0..cast.players as SeatId).all(|seat| audience.includes(Viewer::Seat(seat)))
        };
        let report = later.iter().find(|event| match &event.what {
            Happening::VotingFinished { voting: name, tallies, .. } => {
                *name == self.name && tallies.iter().any(|tally| tally.voters.contains(&decision.by))
            }
            Happening::Answered { question: name, .. } | Happening::ActionUsed { action: name, .. } => {
                *name == self.name
            }
            _ => false,
        });
        report.into_iter().for_each(|report| self.public.add(reaches_all(&report.audience).into()));
        if !decision.picked.any() {
            return;
        }
        let told = later.iter().filter(|event| {
            event.audience.includes(Viewer::Seat(decision.by)) && !reaches_all(&event.audience)
        });
        let is_shown = |event: &Event| matches!(event.what, Happening::Shown { seat, .. } if decision.picked.contains(seat));
        self.shows.add(told.clone().any(is_shown).into());
        let learned_of = told.fold(SeatSet::NONE, |seats, event| match &event.what {
            Happening::Shown { seat, .. } => seats | SeatSet::only(*seat),
            Happening::Notice { inquiry: Some(inquiry), .. } => seats | seats_in(&inquiry.arguments),
            _ => seats,
        });
        self.reveals.add((learned_of & decision.picked).any().into());
        let recast = later.iter().filter_map(|event| match event.what {
            Happening::CharacterChanged { seat, .. } => Some(seat),
            _ => None,
        });
        let earlier_changes = recast.clone().position(|seat| decision.picked.contains(seat));
        self.swaps.add(recast.collect::<SeatSet>().covers(decision.picked).into());
        earlier_changes.into_iter().for_each(|changes| self.lateness.add(changes as f64));
    }

    fn conclude(&self, cast: &Cast, key: Key, games: usize) -> Topic {
        let quarry: Kinds = self
            .catches
            .iter()
            .filter(|catch| catch.1.surely_above(DECISIVE))
            .map(|catch| *catch.0 as u8)
            .collect();
        let seen = match () {
            () if self.swaps.value() > 0.9 => Some(Intent::Swap),
            () if self.reveals.value() > 0.7 => Some(Intent::Inspect),
            () if self.deaths.surely_above(DEADLY) || quarry.any() => Some(Intent::Harm),
            () if self.deaths.negated().surely_above(DEADLY) => Some(Intent::Protect),
            () => None,
        };
        let evident = self.declared.or(seen);
        let known = self.values.iter().filter(|(key, mean)| key.1.is_none() || mean.count >= Self::FEW);
        Topic {
            key,
            name: self.name.clone(),
            intent: self.offers_seats.then(|| evident.unwrap_or(Intent::Trust)),
            is_evident: evident.is_some(),
            is_public: self.public.value() > 0.5,
            choosers: self.choosers,
            is_for_everyone: 2 * self
                .choosers
                .iter()
                .map(|kind| cast.kinds[usize::from(kind)].count)
                .sum::<usize>()
                > cast.positions,
            quarry,
            shows: self.shows.value() > 0.7,
            turns_per_player: (100 * self.decisions / (games * cast.players).max(1)) as u32,
            lateness: (self.lateness.value() * 100.0) as u32,
            values: known.map(|(&key, mean)| (key, mean.trusted())).collect(),
        }
    }
}
