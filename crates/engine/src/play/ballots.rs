//! What holds in an open voting: who may vote and view, and how the votes stand.

use duskwright_lang::ir::{FIRST_OPTION, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::{Base, Targeting, Type, VotingDef};

use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::{Stage, Vote, node_of};
use crate::{SeatId, Tally};

/// How much of the votes a viewer learns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Nothing,
    Totals,
    Names,
}

impl<'p> Machine<'p> {
    #[inline]
    pub fn declared(&self, voting: Word) -> &'p VotingDef {
        &self.program.votings[node_of(voting)]
    }

    #[inline]
    pub fn takes_several(&self, voting: Word) -> bool {
        self.declared(voting).targeting == Targeting::MultiEach
    }

    /// Those of `among` who may vote, whether or not they have.
    pub fn voters(&mut self, id: Word, among: SeatSet) -> Eval<SeatSet> {
        let (declared, voting) = (self.declared(id), self.state.voting(id));
        if declared.by_game_master {
            return Ok(SeatSet::NONE);
        }
        let (arguments, target, eligible) =
            (voting.arguments(), SeatSet::maybe(voting.target), voting.eligible);
        let in_turn = voting.order.as_ref().map_or(SeatSet::ALL, |order| order.iter().copied().collect());
        let among = among & self.state.seated & in_turn;
        let dead = among - self.state.enabled;
        let able = (among - dead)
            | self.passing(&declared.hooks, Hook::VotingDeadCanVote, &arguments, dead, false)?;
        let allowed = match eligible {
            Some(eligible) => eligible,
            None => self.passing(&declared.hooks, Hook::VotingCanVote, &arguments, able - target, true)?,
        };
        let mut voters = able & (allowed | target);
        if declared.hooks.get(Hook::VotingCanPick).is_some() {
            for voter in voters.iter() {
                voters.set(voter, self.may_pick_any(id, voter)?);
            }
        }
        Ok(voters)
    }

    fn may_pick_any(&mut self, id: Word, voter: SeatId) -> Eval<bool> {
        for option in 0..self.state.voting(id).options.len() as u32 {
            if self.may_pick(id, Some(voter), option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn may_pick(&mut self, id: Word, voter: Option<SeatId>, option: u32) -> Eval<bool> {
        let (declared, voting) = (self.declared(id), self.state.voting(id));
        if declared.hooks.get(Hook::VotingCanPick).is_none() {
            return Ok(true);
        }
        let ([this, target], option) = (voting.arguments(), voting.options[option as usize]);
        let chosen = self.list_of([option])?;
        let character = self.characters_among(chosen, declared.choice)?;
        let arguments = [this, target, voter.unwrap_or(0).into(), character.0, option];
        self.holds(&declared.hooks, Hook::VotingCanPick, &arguments, true)
    }

    /// For each place on the ballot that the voter may pick, the first position of its option.
    pub fn pickable(&mut self, id: Word, voter: Option<SeatId>) -> Eval<Vec<u32>> {
        let mut pickable = Vec::with_capacity(self.state.voting(id).options.len());
        for at in 0..self.state.voting(id).options.len() {
            if self.may_pick(id, voter, at as u32)? {
                pickable.push(self.state.voting(id).first_like(at));
            }
        }
        Ok(pickable)
    }

    /// Those of `among` who may view. If the hook fails, that is the target alone.
    pub fn viewers(&mut self, id: Word, among: SeatSet) -> SeatSet {
        let (hooks, voting) = (&self.declared(id).hooks, self.state.voting(id));
        let (arguments, target, among) =
            (voting.arguments(), SeatSet::maybe(voting.target), among & self.state.seated);
        let allowed = voting.viewers.or_else(|| {
            self.attempt(|machine| {
                machine.passing(hooks, Hook::VotingCanView, &arguments, among - target, true)
            })
        });
        among & (allowed.unwrap_or_default() | target)
    }

    /// Those of `among` who know that the voting is open, because they may view it or vote in it.
    pub fn aware(&mut self, id: Word, among: SeatSet) -> SeatSet {
        let viewers = self.viewers(id, among);
        viewers | self.attempt(|machine| machine.voters(id, among - viewers)).unwrap_or_default()
    }

    /// Whose turn it is, where the hand goes round.
    pub fn turn(&self, id: Word, voters: SeatSet) -> Option<SeatId> {
        let voting = self.state.voting(id);
        let order = voting.order.as_ref().filter(|_| !self.takes_several(id))?;
        let waiting = voters - voting.voted();
        order.iter().copied().find(|&seat| waiting.contains(seat))
    }

    /// Who the voting waits for right now, in seat order. A `multi_each` waits for one to submit it.
    pub fn awaited_in(&mut self, id: Word) -> Eval<Vec<Option<SeatId>>> {
        let (voters, several) = (self.voters(id, SeatSet::ALL)?, self.takes_several(id));
        let voting = self.state.voting(id);
        let waiting = match self.turn(id, voters) {
            _ if voting.options.is_empty() => SeatSet::NONE,
            _ if self.declared(id).by_game_master => {
                return Ok(if several || voting.votes.is_empty() { vec![None] } else { Vec::new() });
            }
            _ if several => SeatSet::maybe(self.submitter(id, voters)),
            Some(turn) => SeatSet::only(turn),
            None => voters - voting.voted(),
        };
        Ok(self.state.in_order(waiting).map(Some).collect())
    }

    /// The oldest voting that waits for this voter.
    pub fn voting_awaiting(&mut self, voter: Option<SeatId>) -> Option<Word> {
        (0..self.state.votings.len()).find_map(|at| {
            let id = Some(&self.state.votings[at]).filter(|voting| voting.stage == Stage::Open)?.id;
            self.attempt(|machine| machine.awaited_in(id))?.contains(&voter).then_some(id)
        })
    }

    pub fn submitter(&self, id: Word, voters: SeatSet) -> Option<SeatId> {
        let target = self.state.voting(id).target.filter(|&target| voters.contains(target));
        target.or_else(|| self.state.in_order(voters).next())
    }

    /// Why `voter` may not vote right now, if so.
    pub fn obstacle(&mut self, id: Word, voter: Option<SeatId>) -> Eval<Option<&'static str>> {
        let declared = self.declared(id);
        let voters = self.voters(id, SeatSet::ALL)?;
        if !voter.map_or(declared.by_game_master, |seat| voters.contains(seat)) {
            return Ok(Some("may not vote in"));
        }
        let voting = self.state.voting(id);
        if self.takes_several(id) {
            return Ok(None);
        }
        if voting.votes.iter().any(|vote| vote.voter == voter) {
            let [this, target] = voting.arguments();
            let arguments = [this, target, voter.unwrap_or(0).into()];
            let can_change = self.holds(&declared.hooks, Hook::VotingCanChange, &arguments, false)?;
            return Ok((!can_change).then_some("has already voted in"));
        }
        Ok(self.turn(id, voters).filter(|&turn| Some(turn) != voter).map(|_| "must wait for their turn in"))
    }

    /// Who voted for this option, or for any.
    pub fn voters_for(&self, id: Word, option: Option<Word>) -> SeatSet {
        let voting = self.state.voting(id);
        let counts =
            |vote: &&Vote| option.is_none_or(|option| voting.options[vote.option as usize] == option);
        voting.votes.iter().filter(counts).filter_map(|vote| vote.voter).collect()
    }

    /// `total` with the weight of one more vote.
    #[inline]
    fn add_weight(&mut self, id: Word, vote: Vote, total: Word) -> Eval<Word> {
        let hooks = &self.declared(id).hooks;
        if hooks.get(Hook::VotingWeight).is_none() {
            return Ok(total + 1);
        }
        let [this, target] = self.state.voting(id).arguments();
        let weight =
            self.value(hooks, Hook::VotingWeight, &[this, target, vote.voter.unwrap_or(0).into()])?;
        Ok(total.saturating_add(weight.unwrap_or(1)))
    }

    /// The weighted votes for the option at this position.
    #[inline(never)]
    pub fn weigh(&mut self, id: Word, option: u32) -> Eval<Word> {
        let (at, mut total) = (self.state.voting_position(id), 0);
        self.spend(self.state.votings[at].votes.len())?;
        for cast in 0..self.state.votings[at].votes.len() {
            let vote = self.state.votings[at].votes[cast];
            if vote.option == option {
                total = self.add_weight(id, vote, total)?;
            }
        }
        Ok(total)
    }

    pub fn threshold(&mut self, id: Word) -> Eval<Option<Word>> {
        self.value(&self.declared(id).hooks, Hook::VotingThreshold, &self.state.voting(id).arguments())
    }

    /// The options with the most votes, in the ballot's order; none if those are too few.
    pub(super) fn leaders(&mut self, id: Word) -> Eval<List> {
        const NO_VOTES: Word = Word::MIN;
        let (at, mark) = (self.state.voting_position(id), self.memory.stack.len());
        self.memory.stack.resize(mark + self.state.votings[at].options.len(), NO_VOTES);
        for cast in 0..self.state.votings[at].votes.len() {
            let vote = self.state.votings[at].votes[cast];
            let total = self.memory.stack[mark + vote.option as usize];
            self.memory.stack[mark + vote.option as usize] =
                self.add_weight(id, vote, if total == NO_VOTES { 0 } else { total })?;
        }
        let threshold = self.threshold(id)?.unwrap_or(1).max(NO_VOTES + 1);
        let totals = &self.memory.stack[mark..];
        let needed = totals.iter().fold(threshold, |most, &total| most.max(total));
        let leading =
            self.state.votings[at].options.iter().zip(totals).filter(|&(_, &total)| total == needed);
        let start = self.memory.arena.len();
        self.memory.arena.extend(leading.map(|(&option, _)| option));
        self.memory.stack.truncate(mark);
        self.seal(start)
    }

    /// The characters among options of this type, for `$character` and `$characters`.
    pub(super) fn characters_among(&mut self, options: List, choice: Type) -> Eval<List> {
        match choice.base {
            Base::Seat | Base::Choice
                if self.elements(options).iter().all(|&option| option < FIRST_OPTION) =>
            {
                Ok(options)
            }
            Base::Choice => self.retained(options, |option| option < FIRST_OPTION),
            _ => Ok(List::EMPTY),
        }
    }

    /// Whether a `multi_each` voting may be submitted with the options at these ascending positions.
    pub fn may_submit(&mut self, id: Word, picked: &[u32]) -> Eval<bool> {
        let (declared, voting) = (self.declared(id), self.state.voting(id));
        if !(voting.picks.0..=voting.picks.1).contains(&(picked.len() as u32)) {
            return Ok(false);
        }
        let ([this, target], start) = (voting.arguments(), self.memory.arena.len());
        self.memory.arena.extend(picked.iter().map(|&at| voting.options[at as usize]));
        let choices = self.seal(start)?;
        let characters = self.characters_among(choices, declared.choice)?;
        let allowed = self.holds(
            &declared.hooks,
            Hook::VotingCanFinish,
            &[this, target, characters.0, choices.0],
            true,
        )?;
        self.memory.arena.truncate(start);
        Ok(allowed)
    }

    /// The ascending positions of the options that have a vote which `counts`.
    pub fn picked(&self, id: Word, counts: impl Fn(&Vote) -> bool) -> Vec<u32> {
        let mut picked: Vec<u32> =
            self.state.voting(id).votes.iter().filter(|vote| counts(vote)).map(|vote| vote.option).collect();
        picked.sort_unstable();
        picked.dedup();
        picked
    }

    pub fn can_finish(&mut self, id: Word) -> Eval<bool> {
        if self.takes_several(id) { self.may_submit(id, &self.picked(id, |_| true)) } else { Ok(true) }
    }

    /// Whether a voting that waits for nobody is finished, and not cancelled.
    pub fn counts_without_more_votes(&mut self, id: Word) -> Eval<bool> {
        Ok(!self.state.voting(id).options.is_empty() && self.can_finish(id)?)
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
