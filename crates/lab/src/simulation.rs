//! The short way to count how the games of one set of bots end.

use std::collections::BTreeMap;

use duskwright_engine::{Refusal, Setup};
use duskwright_project::Mode;

use crate::ledger::Sum;
use crate::{Bots, Control, Counts, Finding, FindingKind, GameSeed, Plan, Report, Seating, Study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Games {
    Many {
        count: u64,
        seed: u64,
    },
    /// The game of a [`Finding`], again.
    One {
        game_seed: u64,
    },
}

impl Games {
    pub fn count(self) -> u64 {
        match self {
            Self::Many { count, .. } => count,
            Self::One { .. } => 1,
        }
    }
}

pub struct Simulation<'a> {
    pub mode: &'a Mode,
    /// Its mode, settings and reveal rules count.
    pub setup: Setup,
    pub seating: Seating,
    pub bots: Bots,
    pub games: Games,
    pub threads: usize,
}

impl Simulation<'_> {
    /// `progress` gets the number of games played so far.
    ///
    /// Fails if the mode has errors or a line-up cannot be dealt. What goes wrong in a game is counted.
    pub fn run(&self, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally, Refusal> {
        let (seed, game_seed) = match self.games {
            Games::Many { seed, .. } => (seed, None),
            Games::One { game_seed } => (0, Some(GameSeed(game_seed))),
        };
        let plan = Plan {
            study: Study::Balance { seating: self.seating.clone() },
            mode: self.setup.mode.clone(),
            settings: self.setup.settings.clone(),
            reveal: Some(self.setup.rules),
            bots: vec![self.bots.clone()],
            games: self.games.count(),
            counts_only: true,
            seed,
            game_seed,
            ..Plan::default()
        };
        let show = |report: &Report| progress(report.played);
        let control = Control { threads: self.threads.max(1), cancel: None, on_progress: Some(&show) };
        let report = crate::run(self.mode, None, &plan, &control).map_err(|it| Refusal::NotAllowed(it.0))?;
        progress(report.played);
        Ok(Tally::of(&report))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub by_players: BTreeMap<usize, Counts>,
    /// Of the games that did not come to an end, in the order of their first games.
    pub findings: Vec<Finding>,
}

impl Tally {
    /// Of the games behind the first of the report's overall figures.
    pub fn of(report: &Report) -> Self {
        let mut tally = Self::default();
        let Some(main) = report.overall.first() else { return tally };
        for table in report.tables.iter().filter(|table| table.version == 0 && table.bots == main.bots) {
            tally.by_players.entry(table.players).or_default().add(&table.counts);
        }
        if let (1, Some(counts)) = (tally.by_players.len(), tally.by_players.values_mut().next()) {
            // Some studies have other line-ups beside the one that they are about.
            counts.clone_from(&main.counts);
        }
        tally.findings =
            report.findings.iter().filter(|it| it.kind <= FindingKind::Aborted).cloned().collect();
        tally.findings.sort_by_key(|finding| finding.first);
        tally
    }

    pub fn total(&self) -> Counts {
        let mut total = Counts::default();
        self.by_players.values().for_each(|counts| total.add(counts));
        total
    }
}
