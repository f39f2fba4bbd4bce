//! Whole games by random bots, with no events, views or undoing, in memory that is used again.

use std::fmt;
use std::sync::Arc;

use duskwright_lang::Program;
use self_cell::self_cell;

use crate::lobby::shuffle_seats;
use crate::machine::{Aspects, Cause, Eval, Machine, Replies};
use crate::play::Deal;
use crate::{Account, Action, Refusal, Rng, Setup};

/// The keys of the bots' streams.
const VOTES: u64 = 2;
const ANSWERS: u64 = 3;
/// Line-ups whose check is remembered.
const KNOWN_LINEUPS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayoutEnd {
    /// A position in the program's wins.
    Won(usize),
    LastStanding,
    /// The rules called `end_game`.
    Declared,
    Aborted,
    Stalled,
    Failed(Refusal),
}

self_cell!(
    /// A machine that stays where it is from game to game, with the program that it runs.
    struct Table {
        owner: Arc<Program>,
        #[covariant]
        dependent: Machine,
    }
);

pub struct Playouts {
    table: Table,
    slots: usize,
    /// Line-ups as they were given and as they were checked.
    checked: Vec<(Vec<String>, Deal)>,
    deal: Deal,
}

impl fmt::Debug for Playouts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Playouts").field("deal", &self.deal).finish_non_exhaustive()
    }
}

impl Playouts {
    /// Takes the mode, the settings and the reveal rules from `setup`.
    pub fn new(program: &Arc<Program>, setup: &Setup) -> Result<Self, Refusal> {
        let mut table = Table::try_new(program.clone(), |program| Machine::prepare(program, setup))?;
        let slots = table.with_dependent_mut(|_, machine| machine.slot_count())?;
        Ok(Self { table, slots, checked: Vec::new(), deal: Deal::default() })
    }

    /// Plays the line-up as [`Lobby::seat`](crate::Lobby::seat) would seat it with this seed.
    pub fn play(&mut self, lineup: &[String], seed: u64) -> PlayoutEnd {
        if let Err(halt) = self.deal(lineup, seed) {
            return PlayoutEnd::Failed(halt.into());
        }
        self.table.with_dependent_mut(|_, machine| {
            machine.clear_table(seed);
            machine.replies = Replies::Bots { rng: Rng::stream(seed, ANSWERS), answered: 0 };
            let played = machine.play_out(&self.deal, &mut Rng::stream(seed, VOTES));
            machine.memory.stack.clear();
            machine.tidy();
            match played {
                Err(halt) if !matches!(*halt.0, Cause::Stalled) => PlayoutEnd::Failed(halt.into()),
                _ => PlayoutEnd::of(machine.state.ending.as_ref()),
            }
        })
    }

    /// The same game as [`Self::play`], with the actions that play it on a [`Game`](crate::Game).
    /// After a rule error, the last of them is the one that ran into it.
    pub fn play_recorded(&mut self, lineup: &[String], seed: u64) -> (PlayoutEnd, Vec<Action>) {
        self.table.with_dependent_mut(|_, machine| machine.memory.script = Some(Vec::new()));
        let end = self.play(lineup, seed);
        (end, self.table.with_dependent_mut(|_, machine| machine.memory.script.take().unwrap_or_default()))
    }

    /// Of the game that was played last, and ended so.
    pub fn account(&mut self, end: &PlayoutEnd, account: &mut Account) {
        self.table.with_dependent_mut(|_, machine| {
            machine.replies = Replies::default();
            machine.account(end, account);
        });
    }

    fn deal(&mut self, lineup: &[String], seed: u64) -> Eval<()> {
        let checked = match self.checked.iter().find(|(given, _)| given == lineup) {
            Some((_, checked)) => checked,
            None => {
                let (seats, slots) = lineup.split_at(lineup.len().saturating_sub(self.slots));
                let checked = self.table.with_dependent_mut(|_, machine| {
                    machine.clear_table(0);
                    machine.check_deal(seats, slots)
                })?;
                self.checked.truncate(KNOWN_LINEUPS - 1);
                self.checked.insert(0, (lineup.to_vec(), checked));
                &self.checked[0].1
            }
        };
        self.deal.characters.clone_from(&checked.characters);
        self.deal.players = checked.players;
        shuffle_seats(&mut self.deal.characters, seed);
        Ok(())
    }
}

impl Machine<'_> {
    fn clear_table(&mut self, seed: u64) {
        self.memory.reclaim(&mut self.state);
        self.memory.faults.clear();
        self.problems.clear();
        self.state.reset(self.program, seed);
        self.changed = Aspects::ALL;
        self.refuel();
    }
}
