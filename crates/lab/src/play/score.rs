//! Counts the games of one batch by number, and names things only at its end.

use std::collections::BTreeMap;

use duskwright_engine::{Account, Fault, PlayoutEnd, SeatId};
use duskwright_lang::Program;

use crate::lead::GameRef;
use crate::ledger::{Shift, Side, Sums};
use crate::{DECLARED, LAST_STANDING};

/// The games that were won in the same way by the same sides.
struct Ending {
    end: PlayoutEnd,
    sides: Vec<u32>,
    seen: Seen,
    /// By character.
    winners: Vec<u64>,
}

/// Games that have something in common.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub games: u64,
    pub first: GameRef,
    /// With its rounds.
    pub shortest: (u32, GameRef),
}

impl Seen {
    fn starting_at(game: (u32, GameRef)) -> Self {
        Self { games: 0, first: game.1, shortest: game }
    }

    fn add(&mut self, game: (u32, GameRef)) {
        (self.games, self.shortest) = (self.games + 1, self.shortest.min(game));
    }
}

#[derive(Clone, Copy, Default)]
struct Dealt {
    games: u64,
    seats: u64,
    survived: u64,
    side_won: u64,
    /// The batch's latest game that had it, from 1.
    seen_in: u64,
}

pub(super) struct Faulty {
    pub fault: Fault,
    pub seen: Seen,
}

pub(super) struct Score<'p> {
    program: &'p Program,
    endings: Vec<Ending>,
    /// For each game, a position in `endings` if it has one.
    results: Vec<Option<usize>>,
    dealt: Vec<Dealt>,
    rounds: Vec<u64>,
    pub faults: Vec<Faulty>,
    pub sums: Sums,
}

impl<'p> Score<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self {
            program,
            endings: Vec::new(),
            results: Vec::new(),
            dealt: vec![Dealt::default(); program.characters.len()],
            rounds: Vec::new(),
            faults: Vec::new(),
            sums: Sums::default(),
        }
    }

    pub fn add(&mut self, game: GameRef, end: &PlayoutEnd, account: &Account) {
        self.sums.counts.games += 1;
        account.faults.iter().for_each(|&fault| self.add_fault(fault, (account.rounds, game)));
        let counts = &mut self.sums.counts;
        let broken = match *end {
            PlayoutEnd::Won(_) | PlayoutEnd::LastStanding | PlayoutEnd::Declared => {
                return self.add_ending((account.rounds, game), end, account);
            }
            PlayoutEnd::Aborted => &mut counts.aborted,
            PlayoutEnd::Stalled => &mut counts.stalled,
            PlayoutEnd::Failed(_) => &mut counts.errors,
        };
        *broken += 1;
        self.results.push(None);
    }

    fn add_fault(&mut self, fault: Fault, game: (u32, GameRef)) {
        match self.faults.iter_mut().find(|known| known.fault == fault) {
            Some(known) => known.seen.add(game),
            None => self.faults.push(Faulty { fault, seen: Seen { games: 1, ..Seen::starting_at(game) } }),
        }
    }

    fn add_ending(&mut self, played: (u32, GameRef), end: &PlayoutEnd, account: &Account) {
        let alike = |ending: &Ending| ending.end == *end && ending.sides == account.winning_sides;
        let at = self.endings.iter().position(alike).unwrap_or_else(|| {
            let (sides, winners) = (account.winning_sides.clone(), vec![0; self.dealt.len()]);
            self.endings.push(Ending { end: end.clone(), sides, seen: Seen::starting_at(played), winners });
            self.endings.len() - 1
        });
        self.results.push(Some(at));
        let (ending, game) = (&mut self.endings[at], self.sums.counts.games);
        ending.seen.add(played);
        for (seat, &character) in account.dealt.iter().enumerate() {
            let (seat, dealt) = (seat as SeatId, &mut self.dealt[character as usize]);
            if std::mem::replace(&mut dealt.seen_in, game) != game {
                let side = self.program.side_of(character);
                dealt.games += 1;
                dealt.side_won += u64::from(side.is_some_and(|side| account.winning_sides.contains(&side)));
            }
            dealt.seats += 1;
            dealt.survived += u64::from(account.living.contains(seat));
            ending.winners[character as usize] += u64::from(account.winners.contains(seat));
        }
        let rounds = account.rounds as usize;
        if self.rounds.len() <= rounds {
            self.rounds.resize(rounds + 1, 0);
        }
        self.rounds[rounds] += 1;
    }

    fn win_name(&self, ending: &Ending) -> &'p str {
        match ending.end {
            PlayoutEnd::Won(win) => &self.program.wins[win].name,
            PlayoutEnd::Declared => DECLARED,
            _ => LAST_STANDING,
        }
    }

    /// The games that the built-in ending decided, by the sides that won them.
    pub fn outlasted(&self) -> impl Iterator<Item = (&[u32], Seen)> {
        let endings = self.endings.iter().filter(|ending| ending.end == PlayoutEnd::LastStanding);
        endings.map(|ending| (&ending.sides[..], ending.seen))
    }

    fn sides(&self, at: usize) -> Vec<Side> {
        let ending = &self.endings[at];
        let teams =
            ending.sides.iter().map(|&side| Side::Team(self.program.teams[side as usize].name.clone()));
        teams.chain([Side::Win(self.win_name(ending).to_owned())]).collect()
    }

    /// `baseline` has played the same seeds. Gives how many both played to an end, and the shifts in those:
    /// a game that broke was nobody's loss.
    pub fn shifts_from(&self, baseline: &Score) -> (u64, BTreeMap<Side, Shift>) {
        let mut pairs: BTreeMap<_, u64> = BTreeMap::new();
        let ended =
            baseline.results.iter().zip(&self.results).filter_map(|(before, after)| before.zip(*after));
        ended.for_each(|pair| *pairs.entry(pair).or_default() += 1);
        let mut shifts: BTreeMap<Side, Shift> = BTreeMap::new();
        for (&(before, after), &games) in &pairs {
            let (before, after) = (baseline.sides(before), self.sides(after));
            for side in after.iter().filter(|side| !before.contains(side)) {
                shifts.entry(side.clone()).or_default().gained += games;
            }
            for side in &before {
                let shift = shifts.entry(side.clone()).or_default();
                *(if after.contains(side) { &mut shift.kept } else { &mut shift.lost }) += games;
            }
        }
        (pairs.values().sum(), shifts)
    }

    pub fn into_sums(mut self) -> Sums {
        let mut sums = std::mem::take(&mut self.sums);
        sums.rounds = (0..).zip(self.rounds.iter().copied()).filter(|&(_, games)| games > 0).collect();
        for ending in &self.endings {
            *sums.counts.wins.entry(self.win_name(ending).to_owned()).or_default() += ending.seen.games;
            for &side in &ending.sides {
                *sums.teams.entry(self.program.teams[side as usize].name.clone()).or_default() +=
                    ending.seen.games;
            }
        }
        for (number, dealt) in self.dealt.iter().enumerate().filter(|(_, dealt)| dealt.games > 0) {
            let own = sums.characters.entry(self.program.characters[number].name.clone()).or_default();
            (own.games, own.seats, own.survived) = (dealt.games, dealt.seats, dealt.survived);
            own.side_won = dealt.side_won;
            for ending in self.endings.iter().filter(|ending| ending.winners[number] > 0) {
                *own.won.entry(self.win_name(ending).to_owned()).or_default() += ending.winners[number];
            }
        }
        sums
    }
}
