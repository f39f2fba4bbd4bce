//! A world's history: its edits, and keyframes to rewind to.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::observer::MEMORY;
use crate::{Edit, ObjectId, Observer, Rules, Snapshot, World};

/// Objects in all the keyframes in memory. Beyond that they thin out.
const KEYFRAME_BUDGET: usize = 60_000;
/// Ticks between the keyframes that are stored, for each 500 objects.
const STORED_EVERY: u32 = 1_000;

/// What is stored of a run, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Edit {
        tick: u32,
        edit: Edit,
    },
    /// The world on reaching its tick, before that tick's edits.
    Keyframe(Box<Snapshot>),
}

impl Record {
    pub fn tick(&self) -> u32 {
        match self {
            Self::Edit { tick, .. } => *tick,
            Self::Keyframe(snapshot) => snapshot.tick,
        }
    }
}

/// The memory that a keyframe takes, counted in objects.
fn weight(world: &World) -> usize {
    world.objects() + world.stage.grid.tiles.len() / 32
}

pub struct Run {
    world: World,
    pub observer: Observer,
    edits: Vec<(u32, Edit)>,
    keyframes: BTreeMap<u32, World>,
    keyframe_every: u32,
    /// The furthest tick that has been reached.
    end: u32,
    unsaved: Vec<Record>,
}

impl Run {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let world = World::new(rules, seed);
        let unsaved = vec![Record::Keyframe(Box::new(world.snapshot()))];
        let keyframes = BTreeMap::from([(0, world.clone())]);
        Self {
            world,
            observer: Observer::default(),
            edits: Vec::new(),
            keyframes,
            keyframe_every: 100,
            end: 0,
            unsaved,
        }
    }

    /// Opens a stored run at its end. `same_code` says whether this release made it.
    pub fn restore(
        mut rules: Arc<Rules>,
        seed: u64,
        records: Vec<Record>,
        end: u32,
        same_code: bool,
    ) -> Result<Self, String> {
        let mut run = Self::new(rules.clone(), seed);
        for record in records {
            run.end = run.end.max(record.tick());
            match record {
                Record::Keyframe(snapshot) => {
                    run.keyframes.insert(snapshot.tick, snapshot.restore(rules.clone(), same_code)?);
                }
                Record::Edit { tick, edit } => {
                    if let Edit::Reload { sources } = &edit {
                        rules = Rules::from_sources(sources.clone())?;
                    }
                    run.edits.push((tick, edit));
                }
            }
        }
        let last_keyframe = run.keyframes.keys().next_back().copied().unwrap_or(0);
        let furthest = last_keyframe.saturating_add(run.stored_every().saturating_mul(4));
        run.end = run.end.max(end).min(furthest);
        run.unsaved.clear();
        run.seek(run.end);
        Ok(run)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn end(&self) -> u32 {
        self.end
    }

    /// What has been added since the last call.
    pub fn take_records(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.unsaved)
    }

    /// The ticks at which something was edited.
    pub fn edit_ticks(&self) -> Vec<u32> {
        let mut ticks: Vec<u32> = self
            .edits
            .iter()
            .filter(|(_, edit)| !matches!(edit, Edit::Cue { .. }))
            .map(|(tick, _)| *tick)
            .collect();
        ticks.dedup();
        ticks
    }

    fn stored_every(&self) -> u32 {
        STORED_EVERY * (1 + self.world.objects() as u32 / 500)
    }

    /// One tick on. Before the end, this repeats what happened.
    pub fn step(&mut self) {
        self.world.step(&mut self.observer);
        let tick = self.world.tick();
        if tick > self.end && tick.is_multiple_of(self.stored_every()) {
            self.unsaved.push(Record::Keyframe(Box::new(self.world.snapshot())));
        }
        self.end = self.end.max(tick);
        // A keyframe is the record: where a later release plays differently, the run comes back to it.
        if let Some(keyframe) = self.keyframes.get(&tick) {
            self.world = keyframe.clone();
        } else if tick.is_multiple_of(self.keyframe_every) {
            self.keyframes.insert(tick, self.world.clone());
            if self.keyframes.len() > 8
                && self.keyframes.values().map(weight).sum::<usize>() > KEYFRAME_BUDGET
            {
                self.keyframe_every = self.keyframe_every.saturating_mul(2);
                self.keyframes.retain(|tick, _| tick.is_multiple_of(self.keyframe_every));
            }
        }
        self.repeat_edits();
    }

    fn repeat_edits(&mut self) {
        let tick = self.world.tick();
        let first = self.edits.partition_point(|(at, _)| *at < tick);
        for (_, edit) in self.edits[first..].iter().take_while(|(at, _)| *at == tick) {
            // It was accepted when it was made; only a later release can refuse it.
            if self.world.apply(edit).is_ok() && matches!(edit, Edit::Reload { .. }) {
                self.observer.forget_template();
            }
        }
    }

    /// Goes to a tick that has been reached. The way there fills the watched object's history.
    pub fn seek(&mut self, tick: u32) {
        let (tick, watched) = (tick.min(self.end), self.observer.watched());
        let lead_in = if watched < 0 { 0 } else { MEMORY as u32 };
        if let Some((_, keyframe)) = self.keyframes.range(..=tick.saturating_sub(lead_in)).next_back() {
            self.world = keyframe.clone();
        }
        self.observer.watch(Some(watched).filter(|watched| *watched >= 0));
        self.repeat_edits();
        while self.world.tick() < tick {
            self.step();
        }
        self.observer.hits.clear();
    }

    pub fn watch(&mut self, object: Option<ObjectId>) {
        self.observer.watch(object);
        if object.is_some() {
            self.seek(self.world.tick());
        }
    }

    /// Makes an edit now. What lay ahead after a rewind is dropped.
    pub fn edit(&mut self, edit: Edit) -> Result<Option<ObjectId>, String> {
        let (placed, tick) = (self.world.apply(&edit)?, self.world.tick());
        if matches!(edit, Edit::Reload { .. }) {
            self.observer.forget_template();
        }
        self.drop_future();
        self.edits.push((tick, edit.clone()));
        self.unsaved.push(Record::Edit { tick, edit });
        Ok(placed)
    }

    fn drop_future(&mut self) {
        let tick = self.world.tick();
        self.end = tick;
        self.edits.retain(|(at, _)| *at <= tick);
        self.keyframes.retain(|at, _| *at <= tick);
        self.unsaved.retain(|record| record.tick() <= tick);
    }

    /// Goes back to just before the latest edit by hand, and gives its tick and how many edits remain.
    pub fn undo(&mut self) -> Option<(u32, usize)> {
        let is_by_hand = |edit: &Edit| !matches!(edit, Edit::Reload { .. } | Edit::Cue { .. });
        let last = self.edits.iter().rposition(|(at, edit)| *at <= self.world.tick() && is_by_hand(edit))?;
        let tick = self.edits[last].0;
        self.edits.truncate(last);
        self.seek(tick);
        self.drop_future();
        Some((tick, last))
    }

    pub fn inspect(&mut self) -> Option<crate::view::Inspection> {
        self.world.inspect(&self.observer)
    }
}
