//! Spreads games of bots over threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use duskwright_engine::{Lobby, PlayoutEnd, Playouts, Refusal, Rng, Setup};
use duskwright_lang::Program;
use duskwright_project::Mode;

use crate::bots::Troupe;
use crate::{Bots, Finding, FindingKind, LAST_STANDING, Tally};

/// Threads take this many games at a time: few enough to finish together, and enough not to contend.
const BATCH: u64 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seating {
    /// These characters, slots included, shuffled for each game.
    Fixed(Vec<String>),
    /// The mode deals for each of these numbers of players in turn.
    Dealt(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Games {
    /// Each game draws its own seed from `seed` and its place, so threads cannot change the counts.
    Many { count: u64, seed: u64 },
    /// The game of a [`Finding`], again.
    One { game_seed: u64 },
}

impl Games {
    pub fn count(self) -> u64 {
        match self {
            Self::Many { count, .. } => count,
            Self::One { .. } => 1,
        }
    }

    fn seed_of(self, game: u64) -> u64 {
        match self {
            Self::Many { seed, .. } => Rng::stream(seed, game).next_u64(),
            Self::One { game_seed } => game_seed,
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
    /// `progress` gets the number of games played so far, on any thread.
    ///
    /// Fails if the mode has errors or a line-up cannot be dealt. What goes wrong in a game is counted.
    pub fn run(&self, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally, Refusal> {
        let program =
            self.mode.program().ok_or_else(|| Refusal::NotAllowed("The mode has errors.".into()))?;
        let troupe = Troupe::new(self.mode, program, &self.bots)?;
        Worker::new(self, program, None)?.check_seating()?;
        let (next, played) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            let mut worker = Worker::new(self, program, troupe.as_ref())?;
            loop {
                let first = next.fetch_add(BATCH, Ordering::Relaxed);
                let batch = first..self.games.count().min(first.saturating_add(BATCH));
                if batch.is_empty() {
                    return Ok(worker.tally);
                }
                let size = batch.end - batch.start;
                batch.for_each(|game| worker.play(game));
                progress(played.fetch_add(size, Ordering::Relaxed) + size);
            }
        };
        thread::scope(|scope| {
            let threads = (self.threads as u64).min(self.games.count().div_ceil(BATCH));
            let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
            let own: Result<Tally, Refusal> = work();
            helpers.into_iter().try_fold(own?, |mut tally, helper| {
                tally.add(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
                Ok(tally)
            })
        })
    }
}

struct Worker<'a> {
    simulation: &'a Simulation<'a>,
    program: &'a Arc<Program>,
    lobby: Lobby,
    slots: usize,
    playouts: Playouts,
    /// `None` if all bots are random.
    troupe: Option<&'a Troupe>,
    tally: Tally,
}

impl<'a> Worker<'a> {
    fn new(
        simulation: &'a Simulation,
        program: &'a Arc<Program>,
        troupe: Option<&'a Troupe>,
    ) -> Result<Self, Refusal> {
        let setup = &simulation.setup;
        let lobby = Lobby::new(program, setup.mode.as_deref(), &setup.settings)?;
        let playouts = Playouts::new(program, setup)?;
        Ok(Self {
            simulation,
            program,
            slots: lobby.slots(),
            lobby,
            playouts,
            troupe,
            tally: Tally::default(),
        })
    }

    /// A line-up that the mode does not allow is the user's slip, not a finding of every game.
    fn check_seating(&self) -> Result<(), Refusal> {
        let lineups = match &self.simulation.seating {
            Seating::Fixed(lineup) => vec![lineup.clone()],
            Seating::Dealt(counts) if counts.is_empty() => {
                return Err(Refusal::NotAllowed("There is no number of players to deal for.".into()));
            }
            Seating::Dealt(counts) => {
                counts.iter().map(|players| self.deal(*players, 0)).collect::<Result<_, _>>()?
            }
        };
        lineups.iter().try_for_each(|lineup| match self.start(lineup, 0) {
            Err(refusal @ Refusal::NotAllowed(_)) => Err(refusal),
            _ => Ok(()),
        })
    }

    fn start(&self, lineup: &[String], seed: u64) -> Result<(), Refusal> {
        duskwright_engine::Game::start(self.program.clone(), &self.lobby.seat(lineup, seed)).map(drop)
    }

    fn deal(&self, players: usize, seed: u64) -> Result<Vec<String>, Refusal> {
        let lineup = self.simulation.mode.deal(&self.lobby, players, seed)?;
        lineup.ok_or_else(|| Refusal::NotAllowed(format!("The mode has no line-up for {players} players.")))
    }

    fn play_lineup(&mut self, lineup: &[String], seed: u64) -> PlayoutEnd {
        match self.troupe {
            Some(troupe) => troupe.play(
                self.program,
                &Setup { rules: self.simulation.setup.rules, ..self.lobby.seat(lineup, seed) },
            ),
            None => self.playouts.play(lineup, seed),
        }
    }

    fn play(&mut self, game: u64) {
        let game_seed = self.simulation.games.seed_of(game);
        let (players, end) = match &self.simulation.seating {
            Seating::Fixed(lineup) => {
                (lineup.len().saturating_sub(self.slots), self.play_lineup(lineup, game_seed))
            }
            Seating::Dealt(counts) => {
                let players = counts[(game % counts.len() as u64) as usize];
                let lineup = self.deal(players, game_seed);
                (
                    players,
                    lineup.map_or_else(PlayoutEnd::Failed, |lineup| self.play_lineup(&lineup, game_seed)),
                )
            }
        };
        let counts = self.tally.by_players.entry(players).or_default();
        counts.games += 1;
        let (counter, kind, cause, place) = match end {
            PlayoutEnd::Won(win) => return counts.add_wins(&self.program.wins[win].name, 1),
            PlayoutEnd::LastStanding => return counts.add_wins(LAST_STANDING, 1),
            PlayoutEnd::Aborted => {
                (&mut counts.aborted, FindingKind::Aborted, "The game ran in a circle.".into(), None)
            }
            PlayoutEnd::Stalled => {
                (&mut counts.stalled, FindingKind::Stalled, "No end after 5,000 votings.".into(), None)
            }
            PlayoutEnd::Failed(Refusal::NotAllowed(cause)) => {
                (&mut counts.errors, FindingKind::Error, cause, None)
            }
            PlayoutEnd::Failed(Refusal::Rule(error)) => {
                (&mut counts.errors, FindingKind::Error, error.message, Some((error.file, error.line)))
            }
        };
        *counter += 1;
        let (file, line) = place.unzip();
        self.tally.add_finding(Finding {
            kind,
            cause,
            file,
            line,
            games: 1,
            first: game,
            players,
            game_seed,
        });
    }
}
