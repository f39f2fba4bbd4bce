//! What notices, deaths and the game's going on say about the seats that they concern.
//!
//! For each it counts how many of those seats were of a minority, against how many would be if they
//! had been drawn by lot. The ratio of the two is the likelihood that a world is weighted with.

use std::collections::BTreeMap;

use duskwright_engine::{SeatId, SeatSet, Viewer};

use super::statistics::{Mean, eighths_of_a_bit, hypergeometric};
use super::trial::Trial;
use super::{Cast, MAJORITY};
use crate::belief::{Costs, MOST_COUNTED};
use crate::fact::{Fact, Key, Notice, Secrets};

/// Sightings below which nothing is concluded.
const FEW: f64 = 40.0;
/// Sightings added to both sides of each ratio, which pulls a rare one towards "says nothing".
const DOUBT: f64 = 3.0;
/// In eighths of a bit. Real players do not play as the trials did, so no omen is ever proof.
const STRONGEST: i16 = 36;
const WEAKEST: i16 = 3;
const IMPOSSIBLE_TO_GO_ON: i16 = 48;

pub(crate) fn death_variant(phase: Key) -> Key {
    phase.and(u64::MAX)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Omens {
    /// By variant and number of seats; `None` for one that is well known to say nothing.
    costs: BTreeMap<(Key, usize), Option<Costs>>,
    /// By the number of living seats.
    going_on: BTreeMap<usize, Costs>,
    /// The private notices that name a seat with which the hearer lives and dies.
    binding: Vec<Key>,
}

impl Omens {
    /// The outer `None` if the trials have not seen enough of it.
    pub fn costs(&self, variant: Key, about: SeatSet) -> Option<Option<Costs>> {
        self.costs.get(&(variant, about.len())).copied()
    }

    pub fn binds(&self, notice: &str) -> bool {
        !self.binding.is_empty() && self.binding.contains(&Key::of(notice))
    }

    pub fn going_on(&self, living: SeatSet) -> Option<Costs> {
        self.going_on.get(&living.len()).copied()
    }
}

#[derive(Clone, Copy, Default)]
struct Counts {
    seen: [f64; MOST_COUNTED + 1],
    by_lot: [f64; MOST_COUNTED + 1],
}

#[derive(Default)]
pub(super) struct Survey {
    counts: BTreeMap<(Key, usize), Counts>,
    going_on: BTreeMap<usize, [u32; MOST_COUNTED + 1]>,
    /// By notice: when the one seat that it names died, whether the hearer did too.
    shared_deaths: BTreeMap<Key, Mean>,
}

impl Survey {
    pub fn add(&mut self, cast: &Cast, trial: &Trial) {
        let (minority, players) = (trial.minority(cast), (0..cast.players as SeatId).collect::<SeatSet>());
        let (mut living, mut phase) = (players, Key::NONE);
        let mut secrets = vec![Secrets::default(); cast.players];
        let (mut named, mut died_in) = (Vec::new(), vec![None; cast.players]);
        let mut phases = 0;
        for event in &trial.events {
            let Some(fact) = Fact::of(&event.what) else { continue };
            let hearers = || players.iter().filter(|&seat| event.audience.includes(Viewer::Seat(seat)));
            match &fact {
                Fact::Voted { .. } => continue,
                Fact::PhaseEntered(entered) => (phase, phases) = (*entered, phases + 1),
                Fact::Turned => {
                    self.going_on.entry(living.len()).or_default()
                        [(living & minority).len().min(MOST_COUNTED)] += 1;
                    continue;
                }
                Fact::Enabled { seat, enabled } => {
                    if !enabled {
                        died_in[usize::from(*seat)] = Some(phases);
                        self.count(death_variant(phase), SeatSet::only(*seat), living, minority);
                    }
                    living.set(*seat, *enabled);
                }
                // A pick at random still says what was on offer, such as the night's victim to a healer.
                Fact::Chosen { topic, choices }
                    if choices.len() == 1 && trial.side(cast, choices[0].by) == MAJORITY =>
                {
                    let own = SeatSet::only(choices[0].by);
                    self.count(*topic, (choices[0].seats & players) - own, living - own, minority);
                }
                Fact::Notice(notice) if notice.about.any() => {
                    if !notice.private {
                        self.count(notice.variant, notice.about, living, minority);
                    } else if notice.about.len() == 1 && players.covers(notice.about) {
                        let pairs = hearers()
                            .flat_map(|hearer| notice.about.iter().map(move |other| (hearer, other)));
                        named.extend(
                            pairs.filter(|pair| pair.0 != pair.1).map(|pair| (Key::of(notice.name), pair)),
                        );
                    }
                    for hearer in hearers().filter(|&hearer| trial.side(cast, hearer) == MAJORITY) {
                        let (own, at) = (SeatSet::only(hearer), usize::from(hearer));
                        if let Some(variant) = secrets[at].variant_of(notice, hearer, trial.dealt[at]) {
                            self.count(variant, notice.about - own, living - own, minority);
                        }
                    }
                }
                _ => {}
            }
            if matches!(
                fact,
                Fact::PhaseEntered(_) | Fact::Chosen { .. } | Fact::Notice(Notice { private: true, .. })
            ) {
                hearers().for_each(|hearer| secrets[usize::from(hearer)].hear(hearer, &fact));
            }
        }
        for (notice, (hearer, other)) in named {
            let [own, theirs] = [hearer, other].map(|seat| died_in[usize::from(seat)]);
            theirs
                .into_iter()
                .for_each(|_| self.shared_deaths.entry(notice).or_default().add((own == theirs).into()));
        }
    }

    fn count(&mut self, variant: Key, about: SeatSet, living: SeatSet, minority: SeatSet) {
        if !about.any() {
            return;
        }
        let (counts, all) = (self.counts.entry((variant, about.len())).or_default(), living | about);
        counts.seen[(about & minority).len().min(MOST_COUNTED)] += 1.0;
        for (hits, chance) in hypergeometric(all.len(), (all & minority).len(), about.len()).enumerate() {
            counts.by_lot[hits.min(MOST_COUNTED)] += chance;
        }
    }

    pub fn conclude(self) -> Omens {
        let costs = |Counts { seen, by_lot }| {
            let costs: Costs = std::array::from_fn(|hits| {
                // A difference within two standard errors is noise.
                let is_clear = (seen[hits] - by_lot[hits]) * (seen[hits] - by_lot[hits]) > 4.0 * by_lot[hits];
                let cost = eighths_of_a_bit((by_lot[hits] + DOUBT) / (seen[hits] + DOUBT));
                if is_clear { cost.clamp(-STRONGEST, STRONGEST) } else { 0 }
            });
            costs.iter().any(|cost| cost.abs() >= WEAKEST).then_some(costs)
        };
        let known = self.counts.into_iter().filter(|(_, counts)| counts.seen.iter().sum::<f64>() >= FEW);
        let going_on =
            self.going_on.into_iter().filter(|(_, seen)| f64::from(seen.iter().sum::<u32>()) >= 10.0 * FEW);
        let binding =
            self.shared_deaths.into_iter().filter(|(_, shared)| shared.count >= FEW && shared.value() > 0.9);
        Omens {
            binding: binding.map(|(notice, _)| notice).collect(),
            costs: known.map(|(key, counts)| (key, costs(counts))).collect(),
            going_on: going_on
                .map(|(living, seen)| {
                    (living, seen.map(|times| if times == 0 { IMPOSSIBLE_TO_GO_ON } else { 0 }))
                })
                .collect(),
        }
    }
}
