//! What each card or option is worth to each side.

use std::collections::BTreeMap;

use duskwright_engine::{Prompt, PromptKind};

use super::MAJORITY;
use super::statistics::{Mean, effect};
use super::trial::Decision;
use crate::fact::{Key, Secrets};

/// In thousandths of a win: the least worth of an option that becomes a habit, and what it is worth to learn
/// something, which players who pick at random cannot show.
const HABIT_FORMING: f64 = 25.0;
const CURIOSITY: f64 = 60.0;
/// Squared standard errors below which a worth is taken for noise: in general, and as an exception to what is expected.
const NOISE: f64 = 1.0;
const EXCEPTION: f64 = 6.0;
/// From so many, an option counts as better than another. Chance gives that once in 370 times.
const CLEAR: f64 = 9.0;
/// Squared standard errors from which an option is taken to move a race. Chance gives that once in 16,000 times.
const MOVES_A_RACE: f64 = 16.0;
/// Fewer show what an option does in its commonest situation at best.
const FEW_DECISIONS: f64 = 120.0;
/// Headway is counted in about a step of a race, which is this share of a win.
const STEP: f64 = 0.1;
/// In a race, a group is turned down at so many times the usual odds that it is tainted. At the usual odds, nobody would
/// back a group of strangers.
const BENEFIT_OF_THE_DOUBT: f64 = 2.0;

/// What the worth of an option may depend on, apart from who the prompt is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Situation {
    key: Key,
    is_vote: bool,
}

impl Situation {
    pub fn new(prompt: &Prompt, secrets: Secrets) -> Self {
        let is_vote = prompt.kind == PromptKind::Voting;
        let known =
            secrets.told.filter(|_| !is_vote).map(|told| told.with(secrets.picked.unwrap_or(Key::NONE)));
        Self { key: Key::switches(&prompt.fields).with(known.unwrap_or(Key::NONE)), is_vote }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Case {
    side: u8,
    option: Key,
    /// Whether the seats that the prompt is about, such as a party, include one of a minority.
    tainted: bool,
    /// `None` stands for all.
    situation: Option<Situation>,
}

/// What an option adds to the chance to win, in thousandths.
#[derive(Clone, Debug, Default)]
pub(crate) struct Worth {
    values: BTreeMap<Case, i32>,
    /// By side, the option that helps it clearly whoever is concerned.
    habits: BTreeMap<u8, Key>,
    /// Whether some option is clearly better than another.
    pub(super) is_clear: bool,
}

impl Worth {
    pub fn of(&self, side: u8, option: Key, tainted: bool, situation: Situation) -> i32 {
        let value = |situation| self.values.get(&Case { side, option, tainted, situation });
        value(Some(situation)).or_else(|| value(None)).copied().unwrap_or(0)
    }

    /// For an option that suits the side only where the prompt's seats are tainted, or only where they are not.
    pub fn suits_tainted(&self, side: u8, option: Key) -> Option<bool> {
        let value = |tainted| self.values.get(&Case { side, option, tainted, situation: None });
        let (tainted, clean) = (*value(true)?, *value(false)?);
        (tainted.signum() != clean.signum()).then_some(tainted > clean)
    }

    pub(super) fn habit(&self, side: u8) -> Option<Key> {
        self.habits.get(&side).copied()
    }

    pub(super) fn has_habits(&self) -> bool {
        !self.habits.is_empty()
    }
}

type Effects = BTreeMap<Case, Mean>;

fn add_effects(effects: &mut Effects, decision: &Decision, side: u8, tainted: bool, outcome: f64) {
    for &(option, chance) in decision.others.iter().filter(|other| other.1 < 0.999) {
        let sample = effect(decision.other == Some(option), chance, outcome);
        for situation in [None, Some(decision.situation)] {
            effects.entry(Case { side, option, tainted, situation }).or_default().add(sample);
        }
    }
}

#[derive(Default)]
pub(super) struct Survey {
    /// On winning, and on the races up to the end of the next phase.
    effects: Effects,
    headway: Effects,
    usual_headway: BTreeMap<(u8, Situation), Mean>,
    /// By option: whether its picker then learned something about others.
    lessons: BTreeMap<Key, Mean>,
}

impl Survey {
    pub fn add(&mut self, decision: &Decision, side: u8, tainted: bool, gain: f64) {
        add_effects(&mut self.effects, decision, side, tainted, gain);
    }

    pub fn add_headway(&mut self, decision: &Decision, side: u8, tainted: bool, gain: f64) {
        // What happens in this situation anyway is only noise.
        let usual = self.usual_headway.entry((side, decision.situation)).or_default();
        if usual.count > 0.0 {
            add_effects(&mut self.headway, decision, side, tainted, (gain - usual.value()) / STEP);
        }
        usual.add(gain);
    }

    pub fn decides_races(&self) -> bool {
        self.headway.values().any(|effect| effect.squared_z() >= MOVES_A_RACE)
    }

    pub fn may_decide_races(&self) -> bool {
        let decisions: f64 =
            self.usual_headway.iter().filter(|(key, _)| key.0 == MAJORITY).map(|it| it.1.count).sum();
        !self.headway.is_empty() && !self.teaches() && (decisions < FEW_DECISIONS || !self.decides_races())
    }

    pub fn add_lesson(&mut self, option: Key, has_learned: bool) {
        self.lessons.entry(option).or_default().add(has_learned.into());
    }

    pub fn forget_effects(&mut self) {
        self.effects.clear();
        self.headway.clear();
        self.usual_headway.clear();
    }

    /// Whether there are options to tell apart, and more trials could still change what is made of them.
    pub fn is_open(&self) -> bool {
        let general = self.effects.iter().filter(|(case, _)| case.situation.is_none());
        !self.teaches() && general.into_iter().any(|(_, effect)| effect.squared_z() < 16.0)
    }

    pub fn is_about_seats(&self) -> bool {
        self.effects.keys().any(|case| case.tainted)
    }

    /// How much more often than the least telling option this one teaches something.
    fn lesson(&self, option: Key) -> f64 {
        let least = self.lessons.values().map(|lesson| lesson.value()).fold(1.0, f64::min);
        self.lessons
            .get(&option)
            .map(|lesson| lesson.value() - least)
            .filter(|&lead| lead > 0.5)
            .unwrap_or(0.0)
    }

    fn teaches(&self) -> bool {
        self.lessons.keys().any(|&option| self.lesson(option) > 0.0)
    }

    pub fn conclude(&self) -> Worth {
        let is_race = self.decides_races();
        let (effects, unit) = if is_race { (&self.headway, 1000.0 * STEP) } else { (&self.effects, 1000.0) };
        let is_vote = effects.keys().any(|case| case.situation.is_some_and(|it| it.is_vote));
        let general = |case: &Case| {
            let own = Case { situation: None, ..*case };
            // Until the trials show otherwise, what suits the other side does not suit this one.
            match effects.get(&Case { side: u8::from(case.side == MAJORITY), ..own }) {
                Some(theirs) if theirs.squared_z() > effects[&own].squared_z() => {
                    effects[&own].beyond(-theirs.beyond(0.0, NOISE), EXCEPTION)
                }
                _ => effects[&own].beyond(0.0, NOISE),
            }
        };
        // Against random play, turning down a tainted group may gain nothing, as the next is no better. Players who
        // can tell do find better ones, so such a vote is judged against the usual group.
        let usual = |case: &Case| {
            let [clean, tainted] = [false, true].map(|tainted| Case { tainted, situation: None, ..*case });
            let (counted, other) = (effects.get(&clean)?, effects.get(&tainted)?);
            let odds = other.count / counted.count * if is_race { BENEFIT_OF_THE_DOUBT } else { 1.0 };
            let (clean, tainted) = (general(&clean), general(&tainted));
            (is_vote && (is_race || clean * tainted >= 0.0)).then(|| (clean + tainted * odds) / (1.0 + odds))
        };
        let value = |(case, effect): (&Case, &Mean)| {
            let expected = general(case);
            let seen = if case.situation.is_some() { effect.beyond(expected, EXCEPTION) } else { expected };
            let worth = if seen == expected { seen - usual(case).unwrap_or(0.0) } else { seen };
            let curiosity = if case.side == MAJORITY { CURIOSITY * self.lesson(case.option) } else { 0.0 };
            (*case, (unit * worth + curiosity).round() as i32)
        };
        let is_about_seats = self.is_about_seats();
        let mut helpful: Vec<(&Case, &Mean)> = (effects.iter())
            .filter(|(case, effect)| {
                let helps = unit * effect.value() > HABIT_FORMING && effect.squared_z() >= 4.0;
                !is_about_seats && case.situation.is_none() && helps
            })
            .collect();
        helpful.sort_by(|one, other| one.1.value().total_cmp(&other.1.value()));
        Worth {
            values: effects.iter().map(value).collect(),
            habits: helpful.into_iter().map(|(case, _)| (case.side, case.option)).collect(),
            is_clear: self.teaches() || effects.values().any(|effect| effect.squared_z() >= CLEAR),
        }
    }
}
