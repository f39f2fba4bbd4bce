//! Spreads batches over threads. To stop at a precision, it plays in rounds and decides only between
//! them, so that the same games are played on any number of threads.

use std::ops::Range;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Stage, Worker};
use crate::layout::Group;
use crate::ledger::{Ledger, Sum};
use crate::summary::margin_of;
use crate::{Control, Error, RunState, Shard};

const SNAPSHOT_EVERY: Duration = Duration::from_millis(250);
/// Fewer games can look precise by luck.
const FIRST_ROUND: u64 = 128;
/// A round at most multiplies the games by this, since the first estimates are rough.
const MOST_GROWTH: f64 = 4.0;

pub(crate) struct Pool<'a> {
    pub stage: Stage<'a>,
    pub control: &'a Control<'a>,
    pub shard: Shard,
    /// Gets a copy of the ledger a few times a second.
    pub show: &'a dyn Fn(Ledger),
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool<'_> {
    pub fn fill(&self, ledger: Ledger) -> Result<Ledger, Error> {
        let (groups, ledger) = (&self.stage.layout.groups, Mutex::new(ledger));
        let mut rounds: Vec<Range<u64>> = vec![0..0; groups.len()];
        let mut state = RunState::Done;
        let mut cut_short = 0;
        while !self.control.is_cancelled() {
            let mut counted = lock(&ledger);
            for (round, group) in rounds.iter_mut().zip(groups) {
                *round = round.end..next_stop(&counted, group, round.end);
                if round.is_empty() && round.end < counted.headings[group.cells.start].planned {
                    counted.headings[group.cells.clone()].iter_mut().for_each(|it| it.planned = round.end);
                    cut_short += 1;
                }
            }
            drop(counted);
            if rounds.iter().all(Range::is_empty) {
                state = if cut_short == groups.len() { RunState::Precise } else { RunState::Done };
                break;
            }
            self.play_round(&rounds, &ledger)?;
        }
        let state = if self.control.is_cancelled() { RunState::Cancelled } else { state };
        Ok(Ledger { state, ..ledger.into_inner().unwrap_or_else(PoisonError::into_inner) })
    }

    /// One batch of each group in turn, so that all figures fill in together.
    fn batches(&self, rounds: &[Range<u64>]) -> impl Iterator<Item = (&Group, Range<u64>)> + Send {
        let (groups, shard) = (self.stage.layout.groups.iter().zip(rounds), self.shard);
        let turns =
            groups.clone().map(|(group, round)| (round.end - round.start).div_ceil(group.batch)).max();
        let turn = move |turn: u64| {
            (0..).zip(groups.clone()).filter_map(move |(position, (group, round))| {
                let first = round.start + turn * group.batch;
                let is_due = first < round.end && shard.takes(turn + position);
                is_due.then(|| (group, first..round.end.min(first + group.batch)))
            })
        };
        (0..turns.unwrap_or(0)).flat_map(turn)
    }

    fn play_round(&self, rounds: &[Range<u64>], ledger: &Mutex<Ledger>) -> Result<(), Error> {
        let threads = self.batches(rounds).take(self.control.thread_count()).count();
        let (batches, stage, cancel) = (Mutex::new(self.batches(rounds)), self.stage, self.control.cancel);
        let is_stopped = || cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed));
        let next = || lock(&batches).next();
        let work = || {
            let mut worker = Worker::new(stage)?;
            while let Some((group, games)) = next() {
                let Some(harvest) = worker.play_batch(group, games, is_stopped) else { break };
                let mut ledger = lock(ledger);
                ledger.sums[group.cells.clone()]
                    .iter_mut()
                    .zip(&harvest.sums)
                    .for_each(|(all, new)| all.add(new));
                ledger.leads.add(&harvest.leads);
            }
            Ok(())
        };
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last thread is done.
            let (working, done) = channel::<()>();
            let spawn = |_| {
                let working = working.clone();
                scope.spawn(move || {
                    let _working = working;
                    work()
                })
            };
            let workers: Vec<_> = (0..threads).map(spawn).collect();
            drop(working);
            while done.recv_timeout(SNAPSHOT_EVERY) == Err(RecvTimeoutError::Timeout) {
                if self.control.on_progress.is_some() {
                    let copy = lock(ledger).clone();
                    (self.show)(copy);
                }
            }
            let mut workers = workers.into_iter();
            workers
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}

/// How many games the group should have played after the next round.
fn next_stop(ledger: &Ledger, group: &Group, played: u64) -> u64 {
    let planned = ledger.headings[group.cells.start].planned;
    let Some(precision) = ledger.plan.precision else { return planned };
    let margin = group.cells.clone().map(|cell| margin_of(ledger, cell)).fold(0.0, f64::max);
    let wanted = match played {
        0 => FIRST_ROUND,
        _ if margin <= precision => return played,
        _ => (played as f64 * (margin / precision).powi(2).min(MOST_GROWTH)) as u64,
    };
    wanted.max(played + 1).next_multiple_of(group.batch).min(planned)
}
