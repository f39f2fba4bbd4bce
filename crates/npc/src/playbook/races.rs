//! The counters that end the game for a side when they are full. One card moves the chance to win too little to
//! be seen in a few hundred games, but what it does to such a counter is plain.

use std::ops::Range;

use duskwright_engine::Happening;

use super::statistics::Mean;
use super::trial::Trial;

/// How often a counter must have been at its highest, and how often of those the game must then have ended.
const FEW_FINISHES: f64 = 5.0;
const DECISIVE: f64 = 0.9;

#[derive(Default)]
struct Counter {
    name: String,
    top: i64,
    has_fallen: bool,
    /// Of the games in which it reached `top`: whether they ended with that, and how each side fared.
    ends: Mean,
    wins: Vec<Mean>,
}

impl Counter {
    fn is_race(&self) -> bool {
        let has_winner = self.wins.iter().any(|wins| wins.value() >= DECISIVE);
        !self.has_fallen && self.ends.count >= FEW_FINISHES && self.ends.value() >= DECISIVE && has_winner
    }

    /// The last steps count most.
    fn share_at(&self, value: i64) -> f64 {
        let share = value as f64 / self.top as f64;
        share * share
    }
}

#[derive(Default)]
pub(super) struct Races {
    counters: Vec<Counter>,
}

/// How the races went in one trial.
pub(super) struct Course {
    /// When a race went on, as a number of events, and what that added to each side's chance to win.
    steps: Vec<(usize, Vec<f64>)>,
}

impl Course {
    pub fn gain(&self, side: u8, during: Range<usize>) -> f64 {
        self.steps.iter().filter(|step| during.contains(&step.0)).map(|step| step.1[usize::from(side)]).sum()
    }
}

impl Races {
    /// `won` has each side's share of winners in this trial, and `usual` in all. `None` while no race is known.
    pub fn add(&mut self, trial: &Trial, won: &[f64], usual: &[Mean]) -> Option<Course> {
        let (mut steps, mut values) = (Vec::new(), vec![None; self.counters.len()]);
        for (time, event) in trial.events.iter().enumerate() {
            let Happening::CounterChanged { counter: name, seat: None, value } = &event.what else {
                continue;
            };
            let at = self.position_of(name);
            values.resize(self.counters.len(), None);
            let (counter, before) = (&mut self.counters[at], values[at].map_or(0, |(_, value)| value));
            values[at] = Some((time, *value));
            counter.has_fallen |= *value < before;
            if counter.is_race() {
                let step = counter.share_at(*value) - counter.share_at(before);
                let gains =
                    counter.wins.iter().zip(usual).map(|(top, usual)| step * (top.value() - usual.value()));
                steps.push((time, gains.collect()));
            }
        }
        let course = self.counters.iter().any(Counter::is_race).then_some(Course { steps });
        for (counter, last) in self.counters.iter_mut().zip(values) {
            let Some((time, value)) = last.filter(|last| last.1 >= counter.top.max(1)) else { continue };
            if value > counter.top {
                (counter.top, counter.ends, counter.wins) =
                    (value, Mean::default(), vec![Mean::default(); won.len()]);
            }
            let later =
                trial.events[time..].iter().filter(|it| matches!(it.what, Happening::PhaseEntered { .. }));
            counter.ends.add((later.count() <= 1).into());
            counter.wins.iter_mut().zip(won).for_each(|(wins, &won)| wins.add(won));
        }
        course
    }

    fn position_of(&mut self, name: &str) -> usize {
        self.counters.iter().position(|counter| counter.name == name).unwrap_or_else(|| {
            self.counters.push(Counter { name: name.to_owned(), ..Counter::default() });
            self.counters.len() - 1
        })
    }
}
