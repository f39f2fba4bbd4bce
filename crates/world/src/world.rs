//! A world at one tick. Rules, seed and edits fix all that follows.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_templates::vocabulary::world::WorldHappening;
use duskwright_templates::{Evaluator, NOBODY, Running, Scratch};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::paths::Pathfinder;
use crate::plan::Placement;
use crate::stage::{Pending, Stage};
use crate::{MOST_OBJECTS, ObjectId, Observer, Point, Rules};

/// Objects that one happening may set off, each through the `born` or `taken` of the one before.
const LONGEST_CHAIN: usize = 2_000;
const CENSUS_SAMPLES: usize = 240;

#[derive(Clone, Debug)]
pub struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) stage: Stage,
    pub(crate) scratch: Scratch,
    pub(crate) pathfinder: Pathfinder,
    pub(crate) spare: Running,
    pub(crate) census: Census,
    /// Decisions that matched, and turns of objects that have decisions.
    pub(crate) decisions: u64,
    pub(crate) turns: u64,
    pub(crate) trouble: Option<String>,
}

/// Populations since the start. As the run grows, the samples thin out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WorldCensus")]
pub struct Census {
    /// Ticks between samples.
    pub every: u32,
    /// By template, without its heirs.
    pub series: BTreeMap<String, Vec<u32>>,
}

impl World {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let mut world = Self::empty(rules.clone(), seed);
        let mut placed = Vec::new();
        for (key, placement) in rules.plan.placements.iter().enumerate() {
            world.stage.reseed(-2 - key as i64);
            placed.extend((0..placement.count).filter_map(|_| world.place(placement)));
        }
        // After all are there, so that each can look for the others.
        for id in placed {
            world.stage.reseed(id);
            world.react(id, WorldHappening::Born, &[NOBODY]);
            world.settle();
        }
        world.take_census();
        world
    }

    pub(crate) fn empty(rules: Arc<Rules>, seed: u64) -> Self {
        let (scratch, pathfinder, spare) = Default::default();
        let (stage, census) = (Stage::new(rules.clone(), seed), Census { every: 5, ..Census::default() });
        Self { rules, stage, scratch, pathfinder, spare, census, decisions: 0, turns: 0, trouble: None }
    }

    fn place(&mut self, placement: &Placement) -> Option<ObjectId> {
        const TRIES: usize = 40;
        let ((from, to), stage) = (placement.area, &mut self.stage);
        let mut at = from;
        for attempt in (0..2 * TRIES).take_while(|_| from != to) {
            let mut between = |low: i32, high: i32| low + stage.rng.index((high - low + 1) as usize) as i32;
            at = Point(between(from.0, to.0), between(from.1, to.1));
            if stage.grid.is_mainland(at)
                && (attempt >= TRIES || stage.is_vacant(at) && stage.grid.is_grass(at))
            {
                break;
            }
        }
        stage.spawn(placement.template, stage.grid.nearest_open(at)?)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.stage.seed
    }

    pub fn tick(&self) -> u32 {
        self.stage.tick
    }

    pub fn objects(&self) -> usize {
        self.stage.len()
    }

    /// How many decisions have matched.
    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    /// How many turns objects with decisions have had.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    pub fn census(&self) -> &Census {
        &self.census
    }

    /// The last limit that the templates ran into.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// How many there are of each template that has any, without its heirs.
    pub fn populations(&self) -> BTreeMap<&str, u32> {
        let mut counts = vec![0; self.rules.kinds.len()];
        self.stage.templates().for_each(|template| counts[template] += 1);
        let names = self.rules.library.templates().iter().map(|template| template.name.as_str());
        names.zip(counts).filter(|(_, count)| *count > 0).collect()
    }

    /// One tick: each object takes its turn. Those made meanwhile wait for the next.
    pub fn step(&mut self, observer: &mut Observer) {
        self.stage.tick += 1;
        let (mut next, places) = (0, self.stage.objects.len());
        while let Some(idle) = self.stage.is_active[next..places].iter().position(|&is_active| is_active) {
            if self.stage.objects[next + idle].born != self.stage.tick {
                self.turn(next + idle, observer);
            }
            next += idle + 1;
        }
        if let Some(template) =
            self.scratch.overrun.take().and_then(|at| self.rules.library.templates().get(at))
        {
            self.trouble =
                Some(format!("`{}` loops or calls itself too much, and was cut short.", template.name));
        }
        self.take_census();
        observer.after_tick(self);
    }

    fn take_census(&mut self) {
        if !self.stage.tick.is_multiple_of(self.census.every) {
            return;
        }
        let (sample, mut series) =
            ((self.stage.tick / self.census.every) as usize, std::mem::take(&mut self.census.series));
        series.values_mut().for_each(|counts| counts.resize(sample + 1, 0));
        for (name, count) in self.populations() {
            series.entry(name.to_owned()).or_insert_with(|| vec![0; sample + 1])[sample] = count;
        }
        if sample >= CENSUS_SAMPLES {
            series.values_mut().for_each(|counts| *counts = counts.iter().copied().step_by(2).collect());
            self.census.every *= 2;
        }
        self.census.series = series;
    }

    #[inline]
    pub(crate) fn evaluator(&mut self, me: ObjectId) -> Evaluator<'_, Stage> {
        Evaluator::new(&self.rules.library, &mut self.scratch, &mut self.stage, me)
    }

    #[inline]
    pub(crate) fn react(&mut self, me: ObjectId, happening: WorldHappening, arguments: &[i64]) {
        self.evaluator(me).react(happening as usize, arguments);
    }

    /// Carries out what templates have asked for.
    #[inline(always)]
    pub(crate) fn settle(&mut self) {
        if !self.stage.pending.is_empty() {
            self.settle_pending();
        }
    }

    #[inline(never)]
    fn settle_pending(&mut self) {
        for _ in 0..LONGEST_CHAIN {
            let is_concrete = |template: usize| {
                self.rules.library.templates().get(template).is_some_and(|it| !it.is_abstract)
            };
            match self.stage.pending.pop_front() {
                None => return,
                Some(Pending::Remove(id)) => self.stage.remove(id),
                Some(Pending::Take { taker, giver, topic }) => _ = self.evaluator(taker).take(giver, topic),
                Some(Pending::Become(id, template)) if is_concrete(template) => {
                    if self.stage.transform(id, template) {
                        self.react(id, WorldHappening::Born, &[NOBODY]);
                    }
                }
                Some(Pending::Create { template, at, parent }) if is_concrete(template) => {
                    match self.stage.spawn(template, at) {
                        Some(id) => self.react(id, WorldHappening::Born, &[parent]),
                        None => {
                            self.trouble =
                                Some(format!("The world is full: it holds {MOST_OBJECTS} objects."))
                        }
                    }
                }
                Some(_) => self.trouble = Some("No object can be of an abstract template.".to_owned()),
            }
        }
        self.stage.pending.clear();
        self.trouble = Some(
            "Objects keep making or changing each other in `born` or `taken`; this was cut short.".to_owned(),
        );
    }
}
