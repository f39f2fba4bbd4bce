//! What notices, deaths and the game's going on say about the seats that they concern.
//!
//! For each it counts how many of those seats were of a minority, against how many would be if they
//! had been drawn by lot. The ratio of the two is the likelihood that a world is weighted with.

use std::collections::BTreeMap;

use duskwright_engine::{Happening, SeatId, SeatSet};

use super::hands::{self, Hands};
use super::statistics::{Mean, eighths_of_a_bit, hypergeometric};
use super::trial::Trial;
use super::{Cast, MAJORITY};
use crate::belief::{Costs, MOST_COUNTED};
use crate::fact::{Fact, Key, Notice, Secrets, hearers_of};

/// Sightings below which nothing is concluded.
const FEW: f64 = 20.0;
/// Sightings added to both sides of each ratio, which pulls a rare one towards "says nothing".
const DOUBT: f64 = 1.5;
/// In eighths of a bit. Real players do not play as the trials did, so no omen is ever proof.
const STRONGEST: i16 = 36;
const WEAKEST: i16 = 3;
const IMPOSSIBLE_TO_GO_ON: i16 = 48;
/// A game cannot go on as it has ended so often and never gone on.
const ENDINGS: u32 = 4;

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
    pub hands: Hands,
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

impl Counts {
    fn add(&mut self, about: SeatSet, all: SeatSet, minority: SeatSet) {
        self.seen[(about & minority).len().min(MOST_COUNTED)] += 1.0;
        for (hits, chance) in hypergeometric(all.len(), (all & minority).len(), about.len()).enumerate() {
            self.by_lot[hits.min(MOST_COUNTED)] += chance;
        }
    }
}

#[derive(Default)]
pub(super) struct Survey {
    counts: BTreeMap<(Key, usize), Counts>,
    /// By the number of living seats, and of a minority among them: how often the game went on, and ended.
    going_on: BTreeMap<usize, [[u32; 2]; MOST_COUNTED + 1]>,
    /// By notice: when the one seat that it names died, whether the hearer did too.
    shared_deaths: BTreeMap<Key, Mean>,
    hands: hands::Survey,
}

impl Survey {
    pub fn add(&mut self, cast: &Cast, trial: &Trial) {
        let (minority, players) = (trial.minority(cast), (0..cast.players as SeatId).collect::<SeatSet>());
        let (mut living, mut phase) = (players, Key::NONE);
        let mut secrets = vec![Secrets::default(); cast.players];
        let (mut named, mut died_in) = (Vec::new(), vec![None; cast.players]);
        let (mut phases, mut has_new_deaths) = (0, true);
        for event in &trial.events {
            if matches!(event.what, Happening::VoteCast { .. }) {
                continue;
            }
            let Some(fact) = Fact::of(&event.what) else { continue };
            let hearers = || (players & hearers_of(&event.audience)).iter();
            match &fact {
                Fact::PhaseEntered(entered) => (phase, phases) = (*entered, phases + 1),
                Fact::Turned(_) => {
                    if std::mem::take(&mut has_new_deaths) {
                        self.count_living(living, minority, false);
                    }
                    continue;
                }
                Fact::Enabled { seat, enabled } => {
                    if !enabled && players.contains(*seat) {
                        died_in[usize::from(*seat)] = Some(phases);
                        self.count(death_variant(phase), SeatSet::only(*seat), living, minority);
                    }
                    living.set(*seat, *enabled);
                    has_new_deaths = true;
                }
                // A pick at random still says what was on offer, such as the night's victim to a healer.
                Fact::Chosen { topic, choices, .. }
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
        self.count_living(living, minority, true);
        self.hands.add(cast, trial);
        for (notice, (hearer, other)) in named {
            let [own, theirs] = [hearer, other].map(|seat| died_in[usize::from(seat)]);
            theirs
                .into_iter()
                .for_each(|_| self.shared_deaths.entry(notice).or_default().add((own == theirs).into()));
        }
    }

    fn count_living(&mut self, living: SeatSet, minority: SeatSet, has_ended: bool) {
        let hits = (living & minority).len().min(MOST_COUNTED);
        self.going_on.entry(living.len()).or_default()[hits][usize::from(has_ended)] += 1;
    }

    fn count(&mut self, variant: Key, about: SeatSet, living: SeatSet, minority: SeatSet) {
        if about.any() {
            self.counts.entry((variant, about.len())).or_default().add(about, living | about, minority);
        }
    }

    pub fn conclude(self) -> Omens {
        let costs = |Counts { seen, by_lot }| {
            let costs: Costs = std::array::from_fn(|hits| {
                // A difference within two and a half standard errors is noise.
                let is_clear = (seen[hits] - by_lot[hits]) * (seen[hits] - by_lot[hits]) > 6.0 * by_lot[hits];
                let cost = eighths_of_a_bit((by_lot[hits] + DOUBT) / (seen[hits] + DOUBT));
                if is_clear { cost.clamp(-STRONGEST, STRONGEST) } else { 0 }
            });
            costs.iter().any(|cost| cost.abs() >= WEAKEST).then_some(costs)
        };
        let known = self.counts.into_iter().filter(|(_, counts)| counts.seen.iter().sum::<f64>() >= FEW);
        let is_over = |[went_on, ended]: [u32; 2]| went_on == 0 && ended >= ENDINGS;
        // A game that is over without a minority is so at any size, though few trials come to that early.
        let needs_minority =
            is_over([0, 1].map(|at| self.going_on.values().map(|counts| counts[0][at]).sum()));
        let going_on = self.going_on.iter().map(|(&living, counts)| {
            let is_over = |hits: usize| is_over(counts[hits]) || hits == 0 && needs_minority;
            (living, std::array::from_fn(|hits| if is_over(hits) { IMPOSSIBLE_TO_GO_ON } else { 0 }))
        });
        let binding =
            self.shared_deaths.into_iter().filter(|(_, shared)| shared.count >= FEW && shared.value() > 0.9);
        Omens {
            binding: binding.map(|(notice, _)| notice).collect(),
            costs: known.map(|(key, counts)| (key, costs(counts))).collect(),
            going_on: going_on.collect(),
            hands: self.hands.conclude(),
        }
    }
}
