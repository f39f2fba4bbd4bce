//! From a plan to its cells: one for each version, bots and line-up.

use std::cmp::Ordering;
use std::ops::Range;

use crate::edition::Edition;
use crate::ledger::{Change, Heading};
use crate::lineup::{count_of, exchanged};
use crate::{Error, Plan, Seating, Study};

/// A run watches about this many games at its start, if it is long enough, and then one in so many.
const FIRST_WATCHED: u64 = 500;
const FEWEST_WATCHED: u64 = 8;
const WATCHED_RANDOM: u64 = 2048;
const WATCHED_NPC: u64 = 16;
/// The games that a thread takes at a time: few enough to finish together, and enough not to contend.
const BATCH_RANDOM: u64 = 256;
const BATCH_NPC: u64 = 16;

#[derive(Clone, Default)]
pub(crate) struct Cell {
    pub heading: Heading,
    /// `None` where the mode deals anew for each game.
    pub lineup: Option<Vec<String>>,
    /// It has every `stride`th game of the run, from `offset` on.
    offset: u64,
    stride: u64,
    first_watched: u64,
    /// 0 for never.
    watched_every: u64,
}

impl Cell {
    pub fn fixed(edition: &Edition, lineup: Vec<String>) -> Self {
        let (players, counted) = (edition.players_in(&lineup), Some(edition.counted(&lineup)));
        let heading = Heading { players, lineup: counted, ..Heading::default() };
        Self { heading, lineup: Some(lineup), ..Self::default() }
    }

    fn dealt(edition: &Edition, players: usize) -> Result<Self, Error> {
        let lineup = edition.deal(players, 0)?;
        edition.admit(&lineup)?;
        Ok(if edition.mode.lineup(players).is_some() || edition.lobby.deals_alike(players) {
            Self::fixed(edition, lineup)
        } else {
            Self { heading: Heading { players, ..Heading::default() }, ..Self::default() }
        })
    }

    /// The place in the run of the cell's `nth` game.
    #[inline]
    pub fn game(&self, nth: u64) -> u64 {
        nth * self.stride + self.offset
    }

    #[inline]
    pub fn watches(&self, nth: u64) -> bool {
        nth < self.first_watched || nth.checked_rem(self.watched_every) == Some(0)
    }
}

/// Cells that play the same seeds. The first is the baseline of the others.
pub(crate) struct Group {
    pub cells: Range<usize>,
    pub batch: u64,
}

#[derive(Default)]
pub(crate) struct Layout {
    pub cells: Vec<Cell>,
    pub groups: Vec<Group>,
    pub notes: Vec<String>,
}

impl Layout {
    /// For any study but a search, which lays out one step at a time.
    pub fn of(plan: &Plan, editions: &[Edition]) -> Result<Self, Error> {
        let (mut layout, edition) = (Self::default(), &editions[0]);
        let groups = match &plan.study {
            Study::Balance { seating } | Study::Compare { seating, .. } => each_version(editions, seating)?,
            Study::Sweep { seating, character, counts, filler } => {
                layout.sweep(edition, seating, character, counts, filler.as_ref())?
            }
            Study::Additions { seating, characters, filler } => {
                vec![layout.additions(edition, seating, characters, filler.as_ref())?]
            }
            Study::Fair { seating, .. } => vec![vec![Cell::fixed(edition, edition.one_lineup(seating)?)]],
        };
        for bots in 0..plan.bots.len() {
            for (offset, group) in (0..).zip(&groups) {
                layout.add(plan, bots, group, offset, groups.len() as u64);
            }
        }
        // Random bots have figures to show while the NPCs still learn their line-ups.
        layout.groups.sort_by_key(|group| plan.bots[layout.cells[group.cells.start].heading.bots].has_npcs());
        Ok(layout)
    }

    /// Each of these line-ups plays all the plan's games.
    pub fn side_by_side(plan: &Plan, edition: &Edition, lineups: &[Vec<String>]) -> Self {
        let mut layout = Self::default();
        for lineup in lineups {
            for bots in 0..plan.bots.len() {
                layout.add(plan, bots, &[Cell::fixed(edition, lineup.clone())], 0, 1);
            }
        }
        layout
    }

    fn add(&mut self, plan: &Plan, bots: usize, group: &[Cell], offset: u64, stride: u64) {
        let planned = plan.games_for(&plan.bots[bots]).saturating_sub(offset).div_ceil(stride);
        let (batch, watched_every) = if plan.bots[bots].has_npcs() {
            (BATCH_NPC, WATCHED_NPC)
        } else {
            (BATCH_RANDOM, WATCHED_RANDOM)
        };
        let first = self.cells.len();
        for (position, cell) in group.iter().enumerate().filter(|_| planned > 0) {
            let baseline = (position > 0).then_some(first);
            // The line-ups of additions give no figures of their own but a win rate.
            let share = if cell.heading.change.is_some() { 0 } else { FIRST_WATCHED / stride };
            let first_watched = share.min(planned / 20).max(FEWEST_WATCHED);
            let (first_watched, watched_every) =
                if plan.counts_only { (0, 0) } else { (first_watched, watched_every) };
            let heading = Heading { bots, planned, baseline, ..cell.heading.clone() };
            let lineup = cell.lineup.clone();
            self.cells.push(Cell { heading, lineup, offset, stride, first_watched, watched_every });
        }
        self.groups.extend((planned > 0).then_some(Group { cells: first..self.cells.len(), batch }));
    }

    fn sweep(
        &mut self,
        edition: &Edition,
        seating: &Seating,
        character: &str,
        counts: &[usize],
        filler: Option<&String>,
    ) -> Result<Vec<Vec<Cell>>, Error> {
        edition.check_character(character)?;
        let given = if let Seating::Fixed(lineup) = seating { &lineup[..] } else { &[] };
        let filler = edition.filler(filler, given, character)?;
        let base = |players: usize| {
            let plain = || vec![filler.clone(); players + edition.lobby.slots()];
            Ok(edition.mode.deal(&edition.lobby, players, 0)?.unwrap_or_else(plain))
        };
        let bases = match seating {
            Seating::Fixed(lineup) => vec![lineup.clone()],
            Seating::Dealt(wanted) => {
                edition.player_counts(wanted)?.into_iter().map(base).collect::<Result<_, Error>>()?
            }
        };
        let most = bases.iter().map(|base| count_of(base, character) + 1).max().unwrap_or(0).max(3);
        let counts = if counts.is_empty() { (1..=most).collect() } else { counts.to_vec() };
        let mut squares = Vec::new();
        for (base, &count) in bases.iter().flat_map(|base| counts.iter().map(move |count| (base, count))) {
            let present = count_of(base, character);
            let lineup = match count.cmp(&present) {
                Ordering::Less => exchanged(base, character, &filler, present - count),
                _ => exchanged(base, &filler, character, count - present),
            };
            let lineup =
                lineup.ok_or_else(|| Error(format!("There are too few of `{filler}` to make room.")));
            match lineup.and_then(|lineup| edition.admit(&lineup).map(|()| lineup)) {
                Ok(lineup) => {
                    let mut cell = Cell::fixed(edition, lineup);
                    cell.heading.swept = Some(count);
                    squares.push(vec![cell]);
                }
                Err(reason) => {
                    let players = edition.players_in(base);
                    self.notes.push(format!("{players} players with {count} of `{character}`: {reason}"));
                }
            }
        }
        if squares.is_empty() {
            let reason = self.notes.first().cloned().unwrap_or_default();
            return Err(Error(format!("No line-up of this sweep can be played. {reason}")));
        }
        Ok(squares)
    }

    fn additions(
        &mut self,
        edition: &Edition,
        seating: &Seating,
        characters: &[String],
        filler: Option<&String>,
    ) -> Result<Vec<Cell>, Error> {
        let base = edition.one_lineup(seating)?;
        let filler = edition.filler(filler, &base, "")?;
        characters.iter().try_for_each(|name| edition.check_character(name))?;
        let characters = if characters.is_empty() { edition.lobby.characters() } else { characters.to_vec() };
        let mut cells = vec![Cell::fixed(edition, base.clone())];
        for character in characters.into_iter().filter(|character| *character != filler) {
            let added = edition.smallest_exchange(&base, &filler, &character);
            let is_removal = added.is_none();
            let Some(lineup) = added.or_else(|| edition.smallest_exchange(&base, &character, &filler)) else {
                self.notes
                    .push(format!("`{character}` cannot take the place of `{filler}` in this line-up."));
                continue;
            };
            let mut cell = Cell::fixed(edition, lineup);
            cell.heading.change = Some(Change { character, filler: filler.clone(), is_removal });
            cells.push(cell);
        }
        Ok(cells)
    }
}

/// A group for each number of players, with a cell for each version.
fn each_version(editions: &[Edition], seating: &Seating) -> Result<Vec<Vec<Cell>>, Error> {
    let group = |cell: &dyn Fn(&Edition) -> Result<Cell, Error>| {
        let of_version = |(version, edition)| {
            let prefix = if version == 0 { "" } else { "In the second version: " };
            let mut cell = cell(edition).map_err(|reason| Error(format!("{prefix}{reason}")))?;
            cell.heading.version = version;
            Ok(cell)
        };
        editions.iter().enumerate().map(of_version).collect::<Result<Vec<Cell>, Error>>()
    };
    match seating {
        Seating::Fixed(lineup) => {
            Ok(vec![group(&|edition| edition.admit(lineup).map(|()| Cell::fixed(edition, lineup.clone())))?])
        }
        Seating::Dealt(wanted) => {
            let mut counts = editions[0].player_counts(wanted)?;
            for other in &editions[1..] {
                let taken = other
                    .player_counts(wanted)
                    .map_err(|it| Error(format!("In the second version: {it}")))?;
                counts.retain(|count| taken.contains(count));
            }
            if counts.is_empty() {
                return Err(Error("The two versions have no number of players in common.".into()));
            }
            counts.into_iter().map(|players| group(&|edition| Cell::dealt(edition, players))).collect()
        }
    }
}
