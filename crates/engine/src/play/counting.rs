//! How the votes of a voting stand.

use duskwright_lang::ir::{FIRST_OPTION, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::{Base, Hooks, Type};

use crate::Tally;
use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::{Vote, node_of};

/// The most options whose positions fit in one word.
pub(crate) const SHORT_BALLOT: usize = 64;

/// How much of the votes a viewer learns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Nothing,
    Totals,
    Names,
}

/// A bit for each position with the most votes, on a short ballot.
#[inline(always)]
pub(crate) fn most_voted(votes: impl Iterator<Item = u32>) -> u64 {
    // No voter has two votes for one option, so a byte holds them all.
    let (mut totals, mut most, mut leading) = ([0_u8; SHORT_BALLOT], 0, 0);
    for vote in votes {
        let at = vote as usize % SHORT_BALLOT;
        let total = totals[at] + 1;
        totals[at] = total;
        leading = if total > most { 0 } else { leading };
        most = most.max(total);
        leading |= u64::from(total == most) << at;
    }
    leading
}

impl Machine<'_> {
    /// Who voted for this option, or for any.
    pub fn voters_for(&self, id: Word, option: Option<Word>) -> SeatSet {
        let voting = self.state.voting(id);
        let counts =
            |vote: &&Vote| option.is_none_or(|option| voting.options[vote.option as usize] == option);
        voting.votes.iter().filter(counts).filter_map(|vote| vote.voter).collect()
    }

    #[inline(always)]
    fn weight(&mut self, hooks: &Hooks, [this, target]: [Word; 2], vote: Vote) -> Eval<Word> {
        Ok(self
            .value(hooks, Hook::VotingWeight, &[this, target, vote.voter.unwrap_or(0).into()])?
            .unwrap_or(1))
    }

    /// The weighted votes for the option at this position.
    #[inline(never)]
    pub fn weigh(&mut self, id: Word, option: u32) -> Eval<Word> {
        let (at, mut total) = (self.state.voting_position(id), 0 as Word);
        let (hooks, arguments) = (&self.declared(id).hooks, self.state.votings[at].arguments());
        self.spend(self.state.votings[at].votes.len())?;
        for cast in 0..self.state.votings[at].votes.len() {
            let vote = self.state.votings[at].votes[cast];
            if vote.option == option {
                total = total.saturating_add(self.weight(hooks, arguments, vote)?);
            }
        }
        Ok(total)
    }

    pub fn threshold(&mut self, id: Word) -> Eval<Option<Word>> {
        self.value(&self.declared(id).hooks, Hook::VotingThreshold, &self.state.voting(id).arguments())
    }

    /// The options with the most votes, in the ballot's order; none if those are too few.
    #[inline]
    pub(super) fn leaders(&mut self, id: Word) -> Eval<List> {
        let at = self.state.voting_position(id);
        let voting = &self.state.votings[at];
        if self.compiled.votings[node_of(id)].is_weighed || voting.options.len() > SHORT_BALLOT {
            return self.weighed_leaders(id);
        }
        self.options_at(at, most_voted(voting.votes.iter().map(|vote| vote.option)))
    }

    /// Of the voting at a position, the options whose bits are set.
    #[inline(always)]
    pub fn options_at(&mut self, at: usize, mut leading: u64) -> Eval<List> {
        let (voting, start) = (&self.state.votings[at], self.memory.arena.len());
        while leading != 0 {
            self.memory.arena.push(voting.options[leading.trailing_zeros() as usize]);
            leading &= leading - 1;
        }
        self.seal(start)
    }

    #[inline(never)]
    fn weighed_leaders(&mut self, id: Word) -> Eval<List> {
        const NO_VOTES: Word = Word::MIN;
        let (at, mark) = (self.state.voting_position(id), self.memory.stack.len());
        let (hooks, arguments) = (&self.declared(id).hooks, self.state.votings[at].arguments());
        self.memory.stack.resize(mark + self.state.votings[at].options.len(), NO_VOTES);
        for cast in 0..self.state.votings[at].votes.len() {
            let vote = self.state.votings[at].votes[cast];
            let weight = self.weight(hooks, arguments, vote)?;
            let total = &mut self.memory.stack[mark + vote.option as usize];
            *total = if *total == NO_VOTES { weight } else { total.saturating_add(weight) };
        }
        let threshold = self.threshold(id)?.unwrap_or(1).max(NO_VOTES + 1);
        let totals = &self.memory.stack[mark..];
        let needed = totals.iter().fold(threshold, |most, &total| most.max(total));
        let start = self.memory.arena.len();
        for (&option, &total) in self.state.votings[at].options.iter().zip(totals) {
            if total == needed {
                self.memory.arena.push(option);
            }
        }
        self.memory.stack.truncate(mark);
        self.seal(start)
    }

    /// The option if it is a character, for `$character`.
    #[inline(always)]
    pub(super) fn as_character(&mut self, option: Word, choice: Type) -> List {
        let is_character = matches!(choice.base, Base::Seat | Base::Choice) && option < FIRST_OPTION;
        if is_character { self.single(option) } else { List::EMPTY }
    }

    /// The characters among options of this type, for `$characters`.
    #[inline]
    pub(super) fn characters_among(&mut self, options: List, choice: Type) -> Eval<List> {
        match choice.base {
            Base::Seat => Ok(options),
            Base::Choice if self.elements(options).iter().all(|&option| option < FIRST_OPTION) => Ok(options),
            Base::Choice if options.len() == 1 => Ok(List::EMPTY),
            Base::Choice => self.retained(options, |option| option < FIRST_OPTION),
            _ => Ok(List::EMPTY),
        }
    }

    pub fn tally(&mut self, id: Word, option: u32, detail: Detail) -> Tally {
        let voting = self.state.voting(id);
        let named = voting.votes.iter().filter(|vote| vote.option == option && detail == Detail::Names);
        Tally {
            option: self.datum(voting.options[option as usize], self.declared(id).choice),
            voters: named.filter_map(|vote| vote.voter).collect(),
            votes: (detail >= Detail::Totals)
                .then(|| self.attempt(|machine| machine.weigh(id, option)))
                .flatten(),
        }
    }
}
