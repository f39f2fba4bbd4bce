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

/// What the worth of an option may depend on, apart from who the prompt is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Situation(Key);

impl Situation {
    pub fn new(prompt: &Prompt, secrets: Secrets) -> Self {
        let told = secrets.told.filter(|_| prompt.kind != PromptKind::Voting);
        Self(Key::switches(&prompt.fields).with(told.unwrap_or(Key::NONE)))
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

#[derive(Default)]
pub(super) struct Survey {
    effects: BTreeMap<Case, Mean>,
    /// By option: whether its picker then learned something about others.
    lessons: BTreeMap<Key, Mean>,
}

impl Survey {
    pub fn add(&mut self, decision: &Decision, side: u8, tainted: bool, gain: f64) {
        for &(option, chance) in decision.others.iter().filter(|other| other.1 < 0.999) {
            let sample = effect(decision.other == Some(option), chance, gain);
            for situation in [None, Some(decision.situation)] {
                self.effects.entry(Case { side, option, tainted, situation }).or_default().add(sample);
            }
        }
    }

    pub fn add_lesson(&mut self, option: Key, has_learned: bool) {
        self.lessons.entry(option).or_default().add(has_learned.into());
    }

    pub fn forget_effects(&mut self) {
        self.effects.clear();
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
        let general = |case: &Case| {
            let own = Case { situation: None, ..*case };
            // Until the trials show otherwise, what suits the other side does not suit this one.
            match self.effects.get(&Case { side: u8::from(case.side == MAJORITY), ..own }) {
                Some(theirs) if theirs.squared_z() > self.effects[&own].squared_z() => {
                    self.effects[&own].beyond(-theirs.beyond(0.0, NOISE), EXCEPTION)
                }
                _ => self.effects[&own].beyond(0.0, NOISE),
            }
        };
        // Against random play, turning down a tainted group may gain nothing, as the next is no better. Players who
        // can tell do find better ones, so such a vote is judged against the usual group.
        let usual = |case: &Case| {
            let [clean, tainted] = [false, true].map(|tainted| Case { tainted, situation: None, ..*case });
            let (counted, other) = (self.effects.get(&clean)?, self.effects.get(&tainted)?);
            let sum = general(&clean) * counted.count + general(&tainted) * other.count;
            (general(&clean) * general(&tainted) >= 0.0).then(|| sum / (counted.count + other.count))
        };
        let value = |(case, effect): (&Case, &Mean)| {
            let expected = general(case);
            let seen = if case.situation.is_some() { effect.beyond(expected, EXCEPTION) } else { expected };
            let worth = if seen == expected { seen - usual(case).unwrap_or(0.0) } else { seen };
            let curiosity = if case.side == MAJORITY { CURIOSITY * self.lesson(case.option) } else { 0.0 };
            (*case, (1000.0 * worth + curiosity).round() as i32)
        };
        let is_about_seats = self.is_about_seats();
        let mut helpful: Vec<(&Case, &Mean)> = (self.effects.iter())
            .filter(|(case, effect)| {
                let helps = 1000.0 * effect.value() > HABIT_FORMING && effect.squared_z() >= 4.0;
                !is_about_seats && case.situation.is_none() && helps
            })
            .collect();
        helpful.sort_by(|one, other| one.1.value().total_cmp(&other.1.value()));
        Worth {
            values: self.effects.iter().map(value).collect(),
            habits: helpful.into_iter().map(|(case, _)| (case.side, case.option)).collect(),
            is_clear: self.teaches() || self.effects.values().any(|effect| effect.squared_z() >= 4.0),
        }
    }
}
