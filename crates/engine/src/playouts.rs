//! Whole games by random bots, with no events, views or undoing, in memory that is used again.

use std::mem::take;
use std::sync::Arc;

use duskwright_lang::Program;
use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use crate::lobby::shuffle_seats;
use crate::machine::{Cause, Eval, Machine, Memory, Replies};
use crate::play::{Deal, Move};
use crate::seat_set::SeatSet;
use crate::state::{Ending, State, Vote};
use crate::{Account, Action, Presence, Refusal, Rng, Setup, limits};

/// The keys of the bots' streams.
const VOTES: u64 = 2;
const ANSWERS: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayoutEnd {
    /// A position in the program's wins.
    Won(usize),
    LastStanding,
    Aborted,
    Stalled,
    Failed(Refusal),
}

#[derive(Debug)]
pub struct Playouts {
    program: Arc<Program>,
    slots: usize,
    /// The last line-up, as it was given and as it was checked.
    checked: Option<(Vec<String>, Deal)>,
    deal: Deal,
    state: State,
    memory: Memory,
}

impl Playouts {
    /// Takes the mode, the settings and the reveal rules from `setup`.
    pub fn new(program: &Arc<Program>, setup: &Setup) -> Result<Self, Refusal> {
        let mut machine = Machine::prepare(program, setup)?;
        let slots = machine.slot_count()?;
        let (state, memory) = (machine.state, Memory::default());
        Ok(Self { program: program.clone(), slots, checked: None, deal: Deal::default(), state, memory })
    }

    /// Plays the line-up as [`Lobby::seat`](crate::Lobby::seat) would seat it with this seed.
    pub fn play(&mut self, lineup: &[String], seed: u64) -> PlayoutEnd {
        self.memory.faults.clear();
        if let Err(halt) = self.deal(lineup, seed) {
            return PlayoutEnd::Failed(halt.into());
        }
        self.state.reset(&self.program, seed);
        let mut machine = Machine::new(&self.program, take(&mut self.state), take(&mut self.memory));
        machine.replies = Replies::Bots { rng: Rng::stream(seed, ANSWERS), answered: 0 };
        let played = machine.play_out(&self.deal, &mut Rng::stream(seed, VOTES));
        machine.memory.stack.clear();
        machine.tidy();
        (self.state, self.memory) = (machine.state, machine.memory);
        match (played, &self.state.ending) {
            (Err(halt), _) if !matches!(*halt.0, Cause::Stalled) => PlayoutEnd::Failed(halt.into()),
            (_, None) => PlayoutEnd::Stalled,
            (_, Some(Ending::Won(win, _))) => PlayoutEnd::Won(*win as usize),
            (_, Some(Ending::LastStanding(_))) => PlayoutEnd::LastStanding,
            (_, Some(Ending::Aborted(_) | Ending::Declared(_))) => PlayoutEnd::Aborted,
        }
    }

    /// The same game as [`Self::play`], with the actions that play it on a [`Game`](crate::Game).
    /// After a rule error, the last of them is the one that ran into it.
    pub fn play_recorded(&mut self, lineup: &[String], seed: u64) -> (PlayoutEnd, Vec<Action>) {
        self.memory.script = Some(Vec::new());
        (self.play(lineup, seed), self.memory.script.take().unwrap_or_default())
    }

    /// Of the game that was played last, and ended so.
    pub fn account(&mut self, end: &PlayoutEnd, account: &mut Account) {
        let mut machine = Machine::new(&self.program, take(&mut self.state), take(&mut self.memory));
        machine.account(end, account);
        machine.tidy();
        (self.state, self.memory) = (machine.state, machine.memory);
    }

    fn deal(&mut self, lineup: &[String], seed: u64) -> Eval<()> {
        let checked = match &self.checked {
            Some((given, checked)) if given == lineup => checked,
            _ => {
                self.state.reset(&self.program, 0);
                let (seats, slots) = lineup.split_at(lineup.len().saturating_sub(self.slots));
                let checked = Machine::reading(&self.program, &self.state).check_deal(seats, slots)?;
                &self.checked.insert((lineup.to_vec(), checked)).1
            }
        };
        self.deal.characters.clone_from(&checked.characters);
        self.deal.players = checked.players;
        shuffle_seats(&mut self.deal.characters, seed);
        Ok(())
    }
}

impl Machine<'_> {
    /// Returns when the game is over or has stalled.
    fn play_out(&mut self, deal: &Deal, rng: &mut Rng) -> Eval<()> {
        self.start(deal)?;
        self.settle()?;
        let (mut turns, mut current) = (0, None);
        while let Some(id) = self.oldest_voting() {
            let is_new = current.replace(id) != Some(id);
            turns += u32::from(is_new);
            if turns > limits::STALL_VOTINGS {
                break;
            }
            self.refuel();
            if self.program.actions.is_empty() && self.is_plain(id) {
                self.vote_at_once(id, rng)?;
            } else if is_new && self.offer_bystanders(id, rng)? {
                turns += 1;
            } else {
                turns += u32::from(self.vote_in_turn(id, rng)?);
            }
            self.settle()?;
        }
        Ok(())
    }

    fn oldest_voting(&self) -> Option<Word> {
        self.state.open_votings().next().map(|voting| voting.id)
    }

    fn settle(&mut self) -> Eval<()> {
        loop {
            self.tidy();
            if !self.advance()? {
                if !self.is_paused() {
                    return Ok(());
                }
                let change = Presence::Elapse { milliseconds: u32::MAX };
                self.record(|_| Ok(vec![Action::Presence { change: change.clone() }]))?;
                self.change_presence(&change)?;
                self.spend_on_keeping(64)?;
            }
        }
    }

    /// Whether no vote in it can bear on who else votes.
    fn is_plain(&self, id: Word) -> bool {
        let declared = self.declared(id);
        let follows_votes = self.program.reads_votes && declared.hooks.get(Hook::VotingCanVote).is_some();
        let has_hooks = [Hook::VotingVote, Hook::VotingOrder, Hook::VotingDeadCanVote, Hook::VotingCanPick]
            .map(|hook| declared.hooks.get(hook));
        has_hooks == [None; 4] && !follows_votes && !declared.by_game_master && !self.takes_several(id)
    }

    fn vote_at_once(&mut self, id: Word, rng: &mut Rng) -> Eval<()> {
        if self.state.voting(id).options.is_empty() {
            return self.cancel_as_bot(id);
        }
        let voters = self.voters(id, SeatSet::ALL)?;
        let voting = self.state.voting_mut(id);
        for voter in voters.iter() {
            voting.votes.push(Vote {
                voter: Some(voter),
                option: voting.first_like(rng.index(voting.options.len())),
            });
        }
        self.record(|machine| {
            let votes = machine.state.voting(id).votes.iter();
            Ok(votes.flat_map(|vote| machine.spell(Some(id), vote.voter, Move::Vote(vote.option))).collect())
        })?;
        self.finish_as_bot(id)
    }

    /// Those whom a voting does not wait for get one chance to act unasked. Whether one took it.
    fn offer_bystanders(&mut self, id: Word, rng: &mut Rng) -> Eval<bool> {
        if self.program.actions.is_empty() {
            return Ok(false);
        }
        let (voters, by_game_master) = (self.voters(id, SeatSet::ALL)?, self.declared(id).by_game_master);
        let mut actors: Vec<_> = (self.state.seated - voters).iter().map(Some).collect();
        actors.extend((!by_game_master).then_some(None));
        rng.shuffle(&mut actors);
        for actor in actors {
            if let Some(chosen) = self.random_use(actor, rng)? {
                return self.make(id, actor, chosen);
            }
        }
        Ok(false)
    }

    /// Plays the voting up to the next hook. Whether that was an unasked action's.
    fn vote_in_turn(&mut self, id: Word, rng: &mut Rng) -> Eval<bool> {
        while let Some(&voter) = self.awaited_in(id)?.first() {
            let chosen = self.random_move(id, voter, rng)?;
            let is_unasked = matches!(chosen, Move::Use(..));
            if self.make(id, voter, chosen)? {
                return Ok(is_unasked);
            }
        }
        if self.counts_without_more_votes(id)? { self.finish_as_bot(id) } else { self.cancel_as_bot(id) }
            .map(|()| false)
    }
}
