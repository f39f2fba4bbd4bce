//! What a random bot does. It looks only at what its own seat is offered.

use duskwright_lang::ActionDef;
use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use crate::machine::{Eval, Machine};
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

    /// The voting must wait for `voter`.
    pub fn random_move(&mut self, id: Word, voter: Option<SeatId>, rng: &mut Rng) -> Eval<Move<'p>> {
        if let Some(unasked) = self.random_use(voter, rng)? {
            return Ok(unasked);
        }
        if self.takes_several(id) {
            let wanted = self.random_subset(id, voter, rng)?;
            return Ok(wanted.map_or(Move::Cancel, |wanted| self.submission(id, voter, &wanted)));
        }
        let pickable = self.pickable(id, voter)?;
        Ok(pickable.get(rng.index(pickable.len())).map_or(Move::Cancel, |&option| Move::Vote(option)))
    }

    /// Turns the voter's picks into these, and submits.
    pub fn submission(&self, id: Word, voter: Option<SeatId>, wanted: &[u32]) -> Move<'p> {
        let own = self.picked(id, |vote| vote.voter == voter);
        let withdrawn = own.iter().filter(|option| !wanted.contains(option));
        Move::Submit(withdrawn.chain(wanted.iter().filter(|option| !own.contains(option))).copied().collect())
    }

    /// Whether these picks of the voter may be submitted together with what others have picked.
    pub fn may_submit_with(&mut self, id: Word, voter: Option<SeatId>, wanted: &[u32]) -> Eval<bool> {
        let mut picked = self.picked(id, |vote| vote.voter != voter);
        picked.extend(wanted);
        picked.sort_unstable();
        picked.dedup();
        self.may_submit(id, &picked)
    }

    fn random_subset(&mut self, id: Word, voter: Option<SeatId>, rng: &mut Rng) -> Eval<Option<Vec<u32>>> {
        let mut options = self.pickable(id, voter)?;
        options.sort_unstable();
        options.dedup();
        let (fewest, most) = self.state.voting(id).picks;
        let (fewest, most) = (options.len().min(fewest as usize), options.len().min(most as usize));
        let mut allowed = |subset: &[u32]| self.may_submit_with(id, voter, subset);
        // Coin flips are uniform over the allowed subsets, but seldom hit the small and the large ones.
        for _ in 0..if fewest == most { 0 } else { SUBSET_TRIES } {
            let subset: Vec<u32> = options.iter().copied().filter(|_| rng.below(2) == 1).collect();
            if allowed(&subset)? {
                return Ok(Some(subset));
            }
        }
        for _ in 0..SUBSET_TRIES.max(options.len() * 8) {
            rng.shuffle(&mut options);
            let subset = &options[..fewest + rng.index(most - fewest + 1)];
            if allowed(subset)? {
                return Ok(Some(subset.to_vec()));
            }
        }
        for bits in 0..if options.len() <= MOST_OPTIONS_TO_EXHAUST { 1_u32 << options.len() } else { 1 } {
            let chosen = options
                .iter()
                .take(MOST_OPTIONS_TO_EXHAUST)
                .enumerate()
                .filter(|(at, _)| bits >> at & 1 == 1);
            let subset: Vec<u32> = chosen.map(|(_, &option)| option).collect();
            if allowed(&subset)? {
                return Ok(Some(subset));
            }
        }
        Ok(None)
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
                for option in toggles {
                    if is_open(self) {
                        self.cast_as_bot(id, Vote { voter, option })?;
                    }
                }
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
        let voting = self.name_voting(id, &self.state.open_voting_ids(), None);
        let vote = |at: u32| {
            let option = self.datum(self.state.voting(id).options[at as usize], self.declared(id).choice);
            Action::Vote { voting: voting.clone(), voter, option }
        };
        match chosen {
            Move::Vote(option) => vec![vote(option)],
            Move::Submit(toggles) => {
                toggles.into_iter().map(vote).chain([Action::Finish { voting: voting.clone() }]).collect()
            }
            Move::Use(..) | Move::Cancel => vec![Action::Cancel { voting }],
        }
    }
}
