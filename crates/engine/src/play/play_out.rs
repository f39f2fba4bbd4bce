//! One game of random bots from its start to its end. Each shortcut here draws the numbers that the long
//! way would.

use duskwright_lang::ir::Word;

use super::counting::{SHORT_BALLOT, most_voted};
use super::{Awaited, Deal, Move};
use crate::machine::{Eval, Machine};
use crate::seat_set::SeatSet;
use crate::state::{Stage, Vote, node_of};
use crate::{Action, MAX_SEATS, Presence, Rng, SeatId, limits};

impl Machine<'_> {
    /// Returns when the game is over or has stalled.
    pub fn play_out(&mut self, deal: &Deal, rng: &mut Rng) -> Eval<()> {
        self.start(deal)?;
        let (mut turns, mut current) = (0, None);
        loop {
            self.settle()?;
            let Some(at) = self.state.votings.iter().position(|voting| voting.stage == Stage::Open) else {
                return Ok(());
            };
            let id = self.state.votings[at].id;
            let is_new = current.replace(id) != Some(id);
            turns += u32::from(is_new);
            if turns > limits::STALL_VOTINGS {
                return Ok(());
            }
            self.refuel();
            if self.program.actions.is_empty() && self.compiled.votings[node_of(id)].is_plain {
                self.vote_at_once(at, rng)?;
            } else {
                turns += u32::from(self.play_with_care(at, is_new, rng)?);
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self) -> Eval<()> {
        loop {
            self.tidy();
            if !self.advance()? {
                if !self.is_paused() {
                    return Ok(());
                }
                self.wait_out_pause()?;
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn wait_out_pause(&mut self) -> Eval<()> {
        let change = Presence::Elapse { milliseconds: u32::MAX };
        self.record(|_| Ok(vec![Action::Presence { change: change.clone() }]))?;
        self.change_presence(&change)?;
        self.spend_on_keeping(64)
    }

    /// For the plain voting at this position, which has no votes yet.
    #[inline(never)]
    fn vote_at_once(&mut self, at: usize, rng: &mut Rng) -> Eval<()> {
        let voting = &self.state.votings[at];
        let (id, options) = (voting.id, voting.options.len());
        if options == 0 {
            return self.cancel_as_bot(id);
        }
        let voters = self.entitled(at, SeatSet::ALL)?;
        let only_counts = self.compiled.votings[node_of(id)].needs_no_votes && self.memory.script.is_none();
        if !only_counts || voters.is_empty() || options > SHORT_BALLOT {
            return self.cast_and_count(id, voters, rng);
        }
        self.begin_count(at);
        let voting = &self.state.votings[at];
        let chosen = if voters.several() {
            // A copy of the generator stays in a register.
            let mut own = rng.clone();
            let leading = most_voted((0..voters.len()).map(|_| voting.first_like(own.index(options))));
            *rng = own;
            if !leading.is_power_of_two() {
                let leaders = self.options_at(at, leading)?;
                return self.conclude_among(at, leaders);
            }
            leading.trailing_zeros() as usize
        } else {
            rng.index(options)
        };
        self.conclude_for(at, voting.options[chosen])
    }

    #[inline(never)]
    fn cast_and_count(&mut self, id: Word, mut voters: SeatSet, rng: &mut Rng) -> Eval<()> {
        if self.compiled.votings[node_of(id)].has_terms {
            let (at, mut place) = (self.state.voting_position(id), 0);
            while let Some(lowest) = voters.iter().next() {
                let voter = self.state.votings[at].order.get(place).copied().unwrap_or(lowest);
                place += 1;
                if voters.contains(voter)
                    && let Some(option) = self.random_option(id, Some(voter), rng)?
                {
                    self.state.votings[at].votes.push(Vote { voter: Some(voter), option });
                }
                voters.set(voter, false);
            }
        } else {
            let (voting, mut own) = (self.state.voting_mut(id), rng.clone());
            let (mut votes, options) = (std::mem::take(&mut voting.votes), voting.options.len());
            let vote = |voter| Vote { voter: Some(voter), option: voting.first_like(own.index(options)) };
            voters.push_mapped(&mut votes, vote);
            (voting.votes, *rng) = (votes, own);
        }
        self.record(|machine| {
            let votes = machine.state.voting(id).votes.iter();
            Ok(votes.flat_map(|vote| machine.spell(Some(id), vote.voter, Move::Vote(vote.option))).collect())
        })?;
        self.finish_as_bot(id)
    }

    /// Plays the voting up to the next hook. Whether that was an unasked action's.
    #[inline(never)]
    fn play_with_care(&mut self, at: usize, is_new: bool, rng: &mut Rng) -> Eval<bool> {
        let (id, actors) = (self.state.votings[at].id, self.possible_actors());
        let (plan, mut voters) = (self.compiled.votings[node_of(id)], self.voters(id, SeatSet::ALL)?);
        if is_new && !self.program.actions.is_empty() && self.offer_bystanders(id, voters, actors, rng)? {
            return Ok(true);
        }
        if plan.is_plain && (actors.seats & voters).is_empty() && self.state.votings[at].votes.is_empty() {
            return self.vote_at_once(at, rng).map(|()| false);
        }
        loop {
            let Some(voter) = self.each_awaited(self.awaited_of(id, voters)).next() else { break };
            let chosen = if actors.includes(voter) {
                self.random_move(id, voter, rng)
            } else {
                self.random_vote(id, voter, rng)
            }?;
            let is_unasked = matches!(chosen, Move::Use(..));
            if self.make(id, voter, chosen)? {
                return Ok(is_unasked);
            }
            if plan.follows_votes {
                voters = self.voters(id, SeatSet::ALL)?;
            }
        }
        if self.counts_without_more_votes(id)? { self.finish_as_bot(id) } else { self.cancel_as_bot(id) }
            .map(|()| false)
    }

    /// Those whom a voting does not wait for get one chance to act unasked. Whether one took it.
    fn offer_bystanders(&mut self, id: Word, voters: SeatSet, actors: Awaited, rng: &mut Rng) -> Eval<bool> {
        let (seats, game_master) = (self.state.seated - voters, !self.declared(id).by_game_master);
        let count = seats.len() + usize::from(game_master);
        if (actors.seats & seats).is_empty() && !(actors.game_master && game_master) {
            rng.skip(count.saturating_sub(1));
            return Ok(false);
        }
        // The game master's place is left over.
        let mut bystanders = [None::<SeatId>; MAX_SEATS + 1];
        bystanders.iter_mut().zip(seats.iter()).for_each(|(place, seat)| *place = Some(seat));
        rng.shuffle(&mut bystanders[..count]);
        for &actor in bystanders[..count].iter().filter(|&&actor| actors.includes(actor)) {
            if let Some(chosen) = self.random_use(actor, rng)? {
                return self.make(id, actor, chosen);
            }
        }
        Ok(false)
    }
}
