//! Runs a plan from start to report.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use duskwright_project::Mode;

use crate::coverage::Blocks;
use crate::edition::Edition;
use crate::layout::Layout;
use crate::lead::{GameRef, Leads};
use crate::ledger::{Ledger, Sums};
use crate::play::{Pool, Stage, Worker, add_replays};
use crate::{Error, Part, Plan, Report, RunState, Shard, Study, Version, fair};

/// So many that counts are still exact in JSON.
const MOST_GAMES: u64 = 1 << 53;
/// The games of a line-up after which the probes come out of the blocks that ran.
const PILOT_GAMES: u64 = 16;

/// Nothing here changes a figure.
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    /// 0 is one for each core.
    pub threads: usize,
    /// Once it is set, the run soon ends with what it has counted.
    pub cancel: Option<&'a AtomicBool>,
    /// Gets the report so far a few times a second, on the calling thread.
    pub on_progress: Option<&'a dyn Fn(&Report)>,
}

impl Control<'_> {
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    pub(crate) fn thread_count(&self) -> usize {
        match self.threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }

    pub(crate) fn show(&self, report: &Report) {
        self.on_progress.inspect(|show| show(report));
    }
}

/// `other` is the version to compare with. What goes wrong in a game is a finding, and no error.
pub fn run(mode: &Mode, other: Option<&Mode>, plan: &Plan, control: &Control) -> Result<Report, Error> {
    if let Study::Fair { seating, goal } = &plan.study {
        return fair::search(Run::new(mode, other, plan, control)?, seating, goal);
    }
    Ok(play_all(Run::new(mode, other, plan, control)?, Shard::WHOLE)?.report())
}

/// One part of a run, for [`merge`](crate::merge).
pub fn run_shard(
    mode: &Mode,
    other: Option<&Mode>,
    plan: &Plan,
    shard: Shard,
    control: &Control,
) -> Result<Part, Error> {
    if plan.precision.is_some() || matches!(plan.study, Study::Fair { .. }) {
        let reason =
            "A search or a stop at a precision cannot be sharded: what it plays depends on all games so far.";
        return Err(Error(reason.into()));
    }
    Ok(Part::new(shard, play_all(Run::new(mode, other, plan, control)?, shard)?))
}

/// Refuses what [`run`] would, without playing.
pub fn check(mode: &Mode, other: Option<&Mode>, plan: &Plan) -> Result<(), Error> {
    let control = Control::default();
    let run = Run::new(mode, other, plan, &control)?;
    if let Study::Fair { seating, goal } = &plan.study {
        return fair::check(&run.editions[0], seating, goal);
    }
    Layout::of(plan, &run.editions).map(drop)
}

/// The names that a report of this plan will have.
pub fn versions(mode: &Mode, other: Option<&Mode>, plan: &Plan) -> Result<Vec<Version>, Error> {
    Ok(Run::new(mode, other, plan, &Control::default())?.editions.iter().map(Edition::version).collect())
}

fn play_all(mut run: Run, shard: Shard) -> Result<Ledger, Error> {
    let (plan, control) = (run.plan, run.control);
    let blocks = run.probe()?;
    let layout = Layout::of(plan, &run.editions)?;
    run.play_fully(&layout, blocks, shard, &|ledger| control.show(&ledger.report()))
}

pub(crate) struct Run<'a> {
    pub plan: &'a Plan,
    pub control: &'a Control<'a>,
    pub editions: Vec<Edition<'a>>,
    started: Instant,
}

impl<'a> Run<'a> {
    fn new(
        mode: &'a Mode,
        other: Option<&'a Mode>,
        plan: &'a Plan,
        control: &'a Control,
    ) -> Result<Self, Error> {
        let started = Instant::now();
        check_numbers(plan)?;
        let mut editions = vec![Edition::new(mode, plan, plan.settings.clone())?];
        if let Study::Compare { settings, .. } = &plan.study {
            let settings = plan.settings.clone().into_iter().chain(settings.clone()).collect();
            let edition = Edition::new(other.unwrap_or(mode), plan, settings);
            editions.push(edition.map_err(|reason| Error(format!("In the second version: {reason}")))?);
        }
        Ok(Self { plan, control, editions, started })
    }

    /// From here on, what runs in the first version counts for its coverage.
    pub fn probe(&mut self) -> Result<Option<Blocks>, Error> {
        (!self.plan.counts_only).then(|| Blocks::probe_all(&mut self.editions[0])).transpose()
    }

    /// With the coverage and the findings' replays.
    pub fn play_fully(
        &mut self,
        layout: &Layout,
        mut blocks: Option<Blocks>,
        shard: Shard,
        show: &dyn Fn(Ledger),
    ) -> Result<Ledger, Error> {
        if let Some(blocks) = &mut blocks {
            self.play_pilot(layout)?;
            blocks.narrow(&mut self.editions[0])?;
        }
        let mut ledger = self.play(self.plan, layout, shard, show)?;
        add_replays(Stage { plan: self.plan, editions: &self.editions, layout }, &mut ledger.leads)?;
        blocks.iter_mut().for_each(|blocks| blocks.read_probes(&self.editions[0]));
        Ok(Ledger { blocks, seconds: self.seconds(), ..ledger })
    }

    pub fn play(
        &self,
        plan: &Plan,
        layout: &Layout,
        shard: Shard,
        show: &dyn Fn(Ledger),
    ) -> Result<Ledger, Error> {
        let empty = Ledger {
            plan: plan.clone(),
            versions: self.editions.iter().map(Edition::version).collect(),
            notes: layout.notes.clone(),
            state: RunState::Running,
            seconds: 0.0,
            headings: layout.cells.iter().map(|cell| cell.heading.clone()).collect(),
            sums: vec![Sums::default(); layout.cells.len()],
            leads: Leads::new(),
            blocks: None,
        };
        let show = |ledger| show(Ledger { seconds: self.seconds(), ..ledger });
        let stage = Stage { plan, editions: &self.editions, layout };
        Pool { stage, control: self.control, shard, show: &show }.fill(empty)
    }

    /// The first few random games of the smallest and the largest table, which the run plays again.
    fn play_pilot(&self, layout: &Layout) -> Result<(), Error> {
        let mut worker = Worker::new(Stage { plan: self.plan, editions: &self.editions, layout })?;
        let mut cells =
            layout.cells.iter().enumerate().filter(|(_, cell)| {
                cell.heading.version == 0 && !self.plan.bots[cell.heading.bots].has_npcs()
            });
        for (position, cell) in [cells.next(), cells.next_back()].into_iter().flatten() {
            for nth in 0..PILOT_GAMES.min(cell.heading.planned) {
                let _ = worker.record(GameRef { game: cell.game(nth), cell: position });
            }
        }
        Ok(())
    }

    pub fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

fn check_numbers(plan: &Plan) -> Result<(), Error> {
    let is_repeated = |(at, bots)| plan.bots[..at].contains(bots);
    let reason = if plan.bots.is_empty() {
        "Say which bots play."
    } else if plan.bots.iter().enumerate().any(is_repeated) {
        "The same bots are named twice."
    } else if !plan.bots.iter().all(|bots| (1..=MOST_GAMES).contains(&plan.games_for(bots))) {
        "The number of games must be from 1 to 2^53."
    } else if plan.precision.is_some_and(|precision| !(precision > 0.0 && precision <= 0.5)) {
        "The precision must be above 0 and at most 50 points."
    } else if plan.dropouts.is_some_and(|chance| !(0.0..=1.0).contains(&chance)) {
        "The chance of dropping out must be from 0 to 100%."
    } else {
        return Ok(());
    };
    Err(Error(reason.into()))
}
