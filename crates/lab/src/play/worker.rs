//! One thread's games.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use duskwright_engine::{Account, Action, PlayoutEnd, Playouts, Refusal, Runner, Setup};

use super::dropouts::Dropouts;
use super::score::{Score, Seen};
use crate::edition::Edition;
use crate::layout::{Cell, Group, Layout};
use crate::lead::{GameRef, Lead, Leads, Sign};
use crate::ledger::{Sum, Sums};
use crate::unheld::Outlasting;
use crate::watch::watch;
use crate::{Error, Plan};

/// What all threads share.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub plan: &'a Plan,
    pub editions: &'a [Edition<'a>],
    pub layout: &'a Layout,
}

/// A game that can be played again.
pub(crate) struct Recording {
    pub setup: Setup,
    pub actions: Vec<Action>,
    pub end: PlayoutEnd,
}

/// What a batch adds to the ledger, with sums for each cell of its group.
pub(super) struct Harvest {
    pub sums: Vec<Sums>,
    pub leads: Leads,
}

pub(crate) struct Worker<'a> {
    stage: Stage<'a>,
    /// For each version.
    playouts: Vec<Playouts>,
    account: Account,
    leads: Leads,
}

impl<'a> Worker<'a> {
    pub fn new(stage: Stage<'a>) -> Result<Self, Error> {
        let playouts = stage.editions.iter().map(|edition| Playouts::new(&edition.program, &edition.terms));
        let playouts = playouts.collect::<Result<_, _>>()?;
        Ok(Self { stage, playouts, account: Account::default(), leads: Leads::new() })
    }

    /// `None` if it was stopped, since half a batch would leave the cells of the group uneven.
    pub(super) fn play_batch(
        &mut self,
        group: &Group,
        games: Range<u64>,
        is_stopped: impl Fn() -> bool,
    ) -> Option<Harvest> {
        let Stage { editions, layout, .. } = self.stage;
        let cells = &layout.cells[group.cells.clone()];
        let mut scores: Vec<Score> =
            cells.iter().map(|cell| Score::new(&editions[cell.heading.version].program)).collect();
        // Threads begin at different cells, so as not to wait for the same NPCs to learn their line-up.
        let start = (games.start / group.batch) as usize % cells.len();
        for at in (start..cells.len()).chain(0..start) {
            for nth in games.clone() {
                if is_stopped() {
                    return None;
                }
                self.play(group.cells.start + at, nth, &mut scores[at]);
            }
            let edition = &editions[cells[at].heading.version];
            for faulty in std::mem::take(&mut scores[at].faults) {
                self.keep(self.lead_of_many(Sign::of_fault(edition, faulty.fault), faulty.seen));
            }
            for (sides, seen) in scores[at].outlasted() {
                for (suspect, sign) in Outlasting::suspects(edition, sides) {
                    self.keep(Lead { outlasting: Some(suspect), ..self.lead_of_many(sign, seen) });
                }
            }
        }
        for at in 1..scores.len() {
            (scores[at].sums.pairs, scores[at].sums.shifts) = scores[at].shifts_from(&scores[0]);
        }
        let sums = scores.into_iter().map(Score::into_sums).collect();
        Some(Harvest { sums, leads: std::mem::take(&mut self.leads) })
    }

    fn lineup(&self, cell: &'a Cell, seed: u64) -> Result<Cow<'a, [String]>, Refusal> {
        match &cell.lineup {
            Some(lineup) => Ok(Cow::Borrowed(lineup)),
            None => {
                self.stage.editions[cell.heading.version].deal(cell.heading.players, seed).map(Cow::Owned)
            }
        }
    }

    /// Plays a game without counting it.
    pub fn record(&mut self, GameRef { game, cell }: GameRef) -> Result<Recording, Refusal> {
        let (cell, seed) = (&self.stage.layout.cells[cell], self.stage.plan.seed_of(game));
        let (edition, lineup) = (&self.stage.editions[cell.heading.version], self.lineup(cell, seed)?);
        let setup = edition.seat(&lineup, seed);
        let dropouts = self.stage.plan.dropouts.map(|chance| Dropouts::new(chance, &setup));
        let (end, actions) = match (&edition.troupes[cell.heading.bots], dropouts) {
            (Some(troupe), dropouts) => troupe.play(&edition.program, &setup, dropouts),
            (None, Some(dropouts)) => dropouts.play_randomly(&edition.program, &setup),
            (None, None) => self.playouts[cell.heading.version].play_recorded(&lineup, seed),
        };
        Ok(Recording { setup, actions, end })
    }

    fn play(&mut self, position: usize, nth: u64, score: &mut Score) {
        let cell = &self.stage.layout.cells[position];
        let game = GameRef { game: cell.game(nth), cell: position };
        let end = self.play_for_account(cell, game, nth, &mut score.sums).unwrap_or_else(|refusal| {
            self.account = Account::default();
            PlayoutEnd::Failed(refusal)
        });
        score.add(game, &end, &self.account);
        if let PlayoutEnd::Failed(refusal) = &end {
            self.keep(self.lead(Sign::of_refusal(refusal), self.account.rounds, game));
        }
    }

    fn play_for_account(
        &mut self,
        cell: &'a Cell,
        game: GameRef,
        nth: u64,
        sums: &mut Sums,
    ) -> Result<PlayoutEnd, Refusal> {
        let (edition, is_watched) = (&self.stage.editions[cell.heading.version], cell.watches(nth));
        let troupe = edition.troupes[cell.heading.bots].as_ref();
        let is_playout = troupe.is_none() && self.stage.plan.dropouts.is_none();
        if is_playout && !is_watched {
            let seed = self.stage.plan.seed_of(game.game);
            let (lineup, playouts) = (self.lineup(cell, seed)?, &mut self.playouts[cell.heading.version]);
            let end = playouts.play(&lineup, seed);
            playouts.account(&end, &mut self.account);
            return Ok(end);
        }
        let recording = self.record(game)?;
        if is_playout {
            self.playouts[cell.heading.version].account(&recording.end, &mut self.account);
        } else {
            let mut runner = Runner::start(&edition.program, &recording.setup)?.silent_copy();
            // An error here is the one that ended the game.
            let _ = recording.actions.iter().try_for_each(|action| runner.retake(action));
            runner.account(&recording.end, &mut self.account);
        }
        if is_watched {
            let watched = watch(edition, troupe, &recording, nth == 0);
            sums.add(&watched.sums);
            for (sign, betrayed) in watched.signs {
                self.keep(Lead { is_sampled: true, betrayed, ..self.lead(sign, self.account.rounds, game) });
            }
        }
        Ok(recording.end)
    }

    fn lead(&self, sign: Sign, rounds: u32, game: GameRef) -> Lead {
        Lead {
            games: BTreeMap::from([(game.cell, 1)]),
            is_sampled: false,
            betrayed: None,
            outlasting: None,
            first: game,
            shortest: (rounds, self.stage.layout.cells[game.cell].heading.players, game),
            sign,
            replay: None,
        }
    }

    fn lead_of_many(&self, sign: Sign, Seen { games, first, shortest }: Seen) -> Lead {
        Lead {
            first,
            games: BTreeMap::from([(first.cell, games)]),
            ..self.lead(sign, shortest.0, shortest.1)
        }
    }

    fn keep(&mut self, lead: Lead) {
        let cause = lead.sign.cause(self.stage.layout.cells[lead.first.cell].heading.version);
        self.leads.entry(cause).and_modify(|known| known.add(&lead)).or_insert(lead);
    }
}
