//! What a voter may pick, and which picks may be submitted.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use crate::SeatId;
use crate::machine::{Eval, Machine};
use crate::seat_set::SeatSet;
use crate::state::Vote;

impl Machine<'_> {
    #[inline]
    pub fn restricts_picks(&self, id: Word) -> bool {
        self.declared(id).hooks.get(Hook::VotingCanPick).is_some()
    }

    pub fn may_pick(&mut self, id: Word, voter: Option<SeatId>, option: u32) -> Eval<bool> {
        let (declared, voting) = (self.declared(id), self.state.voting(id));
        if declared.hooks.get(Hook::VotingCanPick).is_none() {
            return Ok(true);
        }
        let ([this, target], option) = (voting.arguments(), voting.options[option as usize]);
        let mark = self.memory.arena.len();
        let character = self.as_character(option, declared.choice);
        let arguments = [this, target, voter.unwrap_or(0).into(), character.0, option];
        let is_allowed = self.holds(&declared.hooks, Hook::VotingCanPick, &arguments, true);
        self.memory.arena.truncate(mark);
        is_allowed
    }

    /// The seats on the ballot that the voter may pick, if `can_pick` can be worked out for all at once.
    #[inline(always)]
    pub(super) fn pickable_seats(&mut self, id: Word, voter: Option<SeatId>) -> Option<SeatSet> {
        let (body, voting) = (self.declared(id).hooks.get(Hook::VotingCanPick)?, self.state.voting(id));
        let ([this, target], seats) = (voting.arguments(), voting.seat_options);
        self.passing_at_once(body, &[this, target, voter.unwrap_or(0).into()], seats)
    }

    pub(super) fn may_pick_any(&mut self, id: Word, voter: SeatId) -> Eval<bool> {
        if self.pickable_seats(id, Some(voter)).is_some_and(SeatSet::any) {
            return Ok(true);
        }
        for option in 0..self.state.voting(id).options.len() as u32 {
            if self.may_pick(id, Some(voter), option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For each place on the ballot that the voter may pick, the first position of its option.
    pub fn pickable(&mut self, id: Word, voter: Option<SeatId>) -> Eval<Vec<u32>> {
        Ok(self.pickable_if_limited(id, voter)?.unwrap_or_else(|| {
            let (mut all, voting) = (self.memory.positions(), self.state.voting(id));
            all.extend((0..voting.options.len()).map(|at| voting.first_like(at)));
            all
        }))
    }

    /// The same, or `None` if it is plain that the voter may pick any.
    pub(super) fn pickable_if_limited(&mut self, id: Word, voter: Option<SeatId>) -> Eval<Option<Vec<u32>>> {
        if !self.restricts_picks(id) {
            return Ok(None);
        }
        let (allowed, at) = (self.pickable_seats(id, voter), self.state.voting_position(id));
        let voting = &self.state.votings[at];
        if allowed == Some(voting.seat_options) && !voting.has_other_options {
            return Ok(None);
        }
        let (seats, count, mut pickable) =
            (voting.seat_options, voting.options.len(), self.memory.positions());
        pickable.reserve(count);
        for place in 0..count {
            let option = self.state.votings[at].options[place];
            let is_allowed = match allowed {
                Some(allowed) if seats.contains(option) => allowed.contains(option),
                _ => self.may_pick(id, voter, place as u32)?,
            };
            if is_allowed {
                pickable.push(self.state.votings[at].first_like(place));
            }
        }
        Ok(Some(pickable))
    }

    /// Whether the options at these positions may be submitted together with those whose vote `counts`.
    pub fn may_submit_with(
        &mut self,
        id: Word,
        counts: impl Fn(&Vote) -> bool,
        wanted: &[u32],
    ) -> Eval<bool> {
        let mut picked = self.picked(id, counts);
        picked.extend(wanted);
        picked.sort_unstable();
        picked.dedup();
        let allowed = self.may_submit(id, &picked);
        self.memory.give_back_positions(picked);
        allowed
    }

    /// Whether a `multi_each` voting may be submitted with the options at these ascending positions.
    fn may_submit(&mut self, id: Word, picked: &[u32]) -> Eval<bool> {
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
    pub fn picked(&mut self, id: Word, counts: impl Fn(&Vote) -> bool) -> Vec<u32> {
        let mut picked = self.memory.positions();
        picked.extend(self.state.voting(id).votes.iter().filter(|vote| counts(vote)).map(|vote| vote.option));
        picked.sort_unstable();
        picked.dedup();
        picked
    }

    pub fn can_finish(&mut self, id: Word) -> Eval<bool> {
        if self.takes_several(id) { self.may_submit_with(id, |_| true, &[]) } else { Ok(true) }
    }

    /// Whether a voting that waits for nobody is finished, and not cancelled.
    pub fn counts_without_more_votes(&mut self, id: Word) -> Eval<bool> {
        Ok(!self.state.voting(id).options.is_empty() && self.can_finish(id)?)
    }
}
