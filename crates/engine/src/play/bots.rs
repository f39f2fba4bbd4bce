//! What a random bot does. It looks only at what its own seat is offered.

use duskwright_lang::ActionDef;
use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use super::Awaited;
use crate::machine::{Aspects, Eval, Machine};
use crate::seat_set::SeatSet;
use crate::state::Vote;
use crate::{Action, Rng, SeatId};

/// In percent.
const DEFAULT_BOT_CHANCE: Word = 20;
/// Subsets tried at random in each of two ways, before the search goes through all of them.
const SUBSET_TRIES: usize = 200;
const MOST_OPTIONS_TO_EXHAUST: usize = 16;

pub(crate) enum Move<'p> {
    Use(&'p ActionDef, Option<Word>),
    Vote(u32),
    /// The options to toggle before a `multi_each` voting is submitted.
    Submit(Vec<u32>),
    /// No picks may be submitted.
    Cancel,
}

impl<'p> Machine<'p> {
    pub fn random_use(&mut self, actor: Option<SeatId>, rng: &mut Rng) -> Eval<Option<Move<'p>>> {
        for action in &self.program.actions {
            let Some(options) = self.offer(action, actor)? else { continue };
            let chance = self.value(&action.hooks, Hook::ActionBotChance, &[actor.unwrap_or(0).into()])?;
            if (rng.below(100) as Word) < chance.unwrap_or(DEFAULT_BOT_CHANCE) {
                return Ok(Some(Move::Use(
                    action,
                    self.elements(options).get(rng.index(options.len())).copied(),
                )));
            }
        }
        Ok(None)
    }

    /// Those who may be offered an action until a hook next runs. It may name some who are not.
    #[inline]
    pub fn possible_actors(&mut self) -> Awaited {
        let mut actors = Awaited::default();
        for action in &self.program.actions {
            if !self.is_in_window(action) {
                continue;
            }
            let is_steady = |&body: &u32| !self.compiled.routines[body as usize].reads.meets(Aspects::VOTES);
            let (can_use, seated) =
                (action.hooks.get(Hook::ActionCanUse).filter(is_steady), self.state.seated);
            if action.by_game_master {
                actors.game_master = true;
            } else {
                actors.seats |=
                    can_use.and_then(|body| self.passing_at_once(body, &[], seated)).unwrap_or(seated);
            }
        }
        actors
    }

    /// The voting must wait for `voter`.
    pub fn random_move(&mut self, id: Word, voter: Option<SeatId>, rng: &mut Rng) -> Eval<Move<'p>> {
        match self.random_use(voter, rng)? {
            Some(unasked) => Ok(unasked),
            None => self.random_vote(id, voter, rng),
        }
    }

    pub fn random_vote(&mut self, id: Word, voter: Option<SeatId>, rng: &mut Rng) -> Eval<Move<'p>> {
        if self.takes_several(id) {
            let (mut options, mut wanted) = (self.pickable(id, voter)?, self.memory.positions());
            let is_found = self.random_subset(id, voter, &mut options, &mut wanted, rng)?;
            let chosen = if is_found { self.submission(id, voter, &wanted) } else { Move::Cancel };
            self.memory.give_back_positions(wanted);
            self.memory.give_back_positions(options);
            return Ok(chosen);
        }
        Ok(self.random_option(id, voter, rng)?.map_or_else(
            || {
                // A draw from nothing is still a draw.
                rng.index(0);
                Move::Cancel
            },
            Move::Vote,
        ))
    }

    /// `None`, without a draw, if the voter may pick nothing. The ballot must not be empty.
    #[inline]
    pub fn random_option(&mut self, id: Word, voter: Option<SeatId>, rng: &mut Rng) -> Eval<Option<u32>> {
        let voting = self.state.voting(id);
        // A ballot of seats by rising id needs no list of what may be picked.
        let (seats, is_set) = (voting.seat_options, voting.is_set);
        if is_set && let Some(allowed) = self.pickable_seats(id, voter) {
            if allowed == seats {
                return Ok(Some(rng.index(seats.len()) as u32));
            }
            let chosen = allowed.any().then(|| allowed.iter().nth(rng.index(allowed.len()))).flatten();
            return Ok(chosen.map(|seat| (seats & SeatSet::below(seat.into())).len() as u32));
        }
        let Some(pickable) = self.pickable_if_limited(id, voter)? else {
            let voting = self.state.voting(id);
            return Ok(Some(voting.first_like(rng.index(voting.options.len()))));
        };
        let option = (!pickable.is_empty()).then(|| pickable[rng.index(pickable.len())]);
        self.memory.give_back_positions(pickable);
        Ok(option)
    }

    /// Turns the voter's picks into these, and submits.
    pub fn submission(&mut self, id: Word, voter: Option<SeatId>, wanted: &[u32]) -> Move<'p> {
        let (own, mut toggles) = (self.picked(id, |vote| vote.voter == voter), self.memory.positions());
        toggles.extend(own.iter().filter(|option| !wanted.contains(option)));
        toggles.extend(wanted.iter().filter(|option| !own.contains(option)));
        self.memory.give_back_positions(own);
        Move::Submit(toggles)
    }

    /// Looks for a `subset` of the options that may be submitted. Whether it found one.
    fn random_subset(
        &mut self,
        id: Word,
        voter: Option<SeatId>,
        options: &mut Vec<u32>,
        subset: &mut Vec<u32>,
        rng: &mut Rng,
    ) -> Eval<bool> {
        options.sort_unstable();
        options.dedup();
        let (fewest, limit) = self.state.voting(id).picks;
        let (fewest, most) = (options.len().min(fewest as usize), options.len().min(limit as usize));
        let mut allowed = |subset: &[u32]| -> Eval<bool> {
            Ok(subset.len() <= limit as usize
                && self.may_submit_with(id, |vote| vote.voter != voter, subset)?)
        };
        // Coin flips are uniform over the allowed subsets, but seldom hit the small and the large ones.
        for _ in 0..if fewest == most { 0 } else { SUBSET_TRIES } {
            subset.resize(options.len(), 0);
            let (mut count, mut own, places) = (0, rng.clone(), &mut subset[..]);
            for &option in options.iter() {
                places[count] = option;
                count += own.index(2);
            }
            *rng = own;
            subset.truncate(count);
            if allowed(subset)? {
                return Ok(true);
            }
        }
        for _ in 0..SUBSET_TRIES.max(options.len() * 8) {
            rng.shuffle(options);
            subset.clear();
            subset.extend(&options[..fewest + rng.index(most - fewest + 1)]);
            if allowed(subset)? {
                return Ok(true);
            }
        }
        for bits in 0..if options.len() <= MOST_OPTIONS_TO_EXHAUST { 1_u32 << options.len() } else { 1 } {
            let numbered = options.iter().take(MOST_OPTIONS_TO_EXHAUST).enumerate();
            subset.clear();
            subset.extend(numbered.filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &option)| option));
            if allowed(subset)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes the move in the voting. Whether the game must settle afterwards.
    pub fn make(&mut self, id: Word, voter: Option<SeatId>, chosen: Move) -> Eval<bool> {
        match chosen {
            Move::Vote(option) => return self.cast_as_bot(id, Vote { voter, option }),
            Move::Use(action, option) => {
                self.record(|machine| Ok(machine.spell(None, voter, Move::Use(action, option))))?;
                self.take_action(action, voter, option)?;
            }
            Move::Cancel => self.cancel_as_bot(id)?,
            Move::Submit(toggles) => {
                let is_open = |machine: &Self| machine.state.open_votings().any(|voting| voting.id == id);
                for &option in &toggles {
                    if is_open(self) {
                        self.cast_as_bot(id, Vote { voter, option })?;
                    }
                }
                self.memory.give_back_positions(toggles);
                if is_open(self) {
                    self.finish_as_bot(id)?;
                }
            }
        }
        Ok(true)
    }

    fn cast_as_bot(&mut self, id: Word, vote: Vote) -> Eval<bool> {
        self.record(|machine| Ok(machine.spell(Some(id), vote.voter, Move::Vote(vote.option))))?;
        self.cast(id, vote)
    }

    #[inline]
    pub fn finish_as_bot(&mut self, id: Word) -> Eval<()> {
        if self.state.voting(id).votes.is_empty() {
            self.note_hitch(id, false);
        }
        self.record(|machine| Ok(machine.spell(Some(id), None, Move::Submit(Vec::new()))))?;
        self.finish(id)
    }

    pub fn cancel_as_bot(&mut self, id: Word) -> Eval<()> {
        self.note_hitch(id, true);
        self.record(|machine| Ok(machine.spell(Some(id), None, Move::Cancel)))?;
        self.cancel(id)
    }

    /// The same move as actions. `id` is `None` only for one that needs no voting.
    pub fn spell(&self, id: Option<Word>, voter: Option<SeatId>, chosen: Move) -> Vec<Action> {
        if let Move::Use(action, option) = chosen {
            let option = option.map(|option| self.datum(option, action.choice));
            return vec![Action::Use { action: action.name.clone(), actor: voter, option }];
        }
        let Some(id) = id else { return Vec::new() };
        let voting = self.name_openly(id);
        let vote = |voting, at: u32| {
            let option = self.datum(self.state.voting(id).options[at as usize], self.declared(id).choice);
            Action::Vote { voting, voter, option }
        };
        match chosen {
            Move::Vote(option) => vec![vote(voting, option)],
            Move::Submit(toggles) => toggles
                .into_iter()
                .map(|at| vote(voting.clone(), at))
                .chain([Action::Finish { voting: voting.clone() }])
                .collect(),
            Move::Use(..) | Move::Cancel => vec![Action::Cancel { voting }],
        }
    }
}
