//! Who may vote in an open voting, who may view it, and whom it waits for.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;
use duskwright_lang::{Targeting, VotingDef};

use crate::SeatId;
use crate::machine::{Eval, Machine, Voters};
use crate::seat_set::SeatSet;
use crate::state::{Stage, node_of};

/// Whom a voting waits for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Awaited {
    pub seats: SeatSet,
    pub game_master: bool,
}

impl Awaited {
    pub fn includes(self, who: Option<SeatId>) -> bool {
        who.map_or(self.game_master, |seat| self.seats.contains(seat))
    }

    pub fn is_nobody(self) -> bool {
        self.seats.is_empty() && !self.game_master
    }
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
        let mut voters = self.entitled(self.state.voting_position(id), among)?;
        if self.restricts_picks(id) {
            for voter in voters.iter() {
                if !self.may_pick_any(id, voter)? {
                    voters.set(voter, false);
                }
            }
        }
        Ok(voters)
    }

    /// The same with those who have nothing that they may pick, for the voting at this position.
    #[inline(always)]
    pub fn entitled(&mut self, at: usize, among: SeatSet) -> Eval<SeatSet> {
        let (voting, living) = (&self.state.votings[at], among & self.state.enabled);
        match self.compiled.votings[node_of(voting.id)].voters {
            Voters::Living if voting.eligible.is_none() => Ok(living),
            Voters::Target if voting.eligible.is_none() => Ok(living & SeatSet::maybe(voting.target)),
            _ => self.entitled_by_rules(at, among),
        }
    }

    #[inline(never)]
    fn entitled_by_rules(&mut self, at: usize, among: SeatSet) -> Eval<SeatSet> {
        let voting = &self.state.votings[at];
        let declared = self.declared(voting.id);
        if declared.by_game_master {
            return Ok(SeatSet::NONE);
        }
        let (arguments, target, eligible) =
            (voting.arguments(), SeatSet::maybe(voting.target), voting.eligible);
        let among = among & self.state.seated & voting.in_turn;
        let dead = among - self.state.enabled;
        let able = (among - dead)
            | self.passing(&declared.hooks, Hook::VotingDeadCanVote, &arguments, dead, false)?;
        let allowed = match eligible {
            Some(eligible) => eligible,
            None => self.passing(&declared.hooks, Hook::VotingCanVote, &arguments, able - target, true)?,
        };
        Ok(able & (allowed | target))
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
        if voting.order.is_empty() || self.takes_several(id) {
            return None;
        }
        let waiting = voters - voting.voted();
        voting.order.iter().copied().find(|&seat| waiting.contains(seat))
    }

    /// The voters whose right to vote bears on whether the voting waits for these seats.
    fn bearing_on(&self, id: Word, seats: SeatSet) -> SeatSet {
        if self.state.voting(id).order.is_empty() && !self.takes_several(id) { seats } else { SeatSet::ALL }
    }

    /// Those of `among` whom the voting waits for right now. A `multi_each` waits for one to submit it.
    pub fn awaited_in(&mut self, id: Word, among: SeatSet) -> Eval<Awaited> {
        let voters = self.voters(id, self.bearing_on(id, among))?;
        let awaited = self.awaited_of(id, voters);
        Ok(Awaited { seats: awaited.seats & among, ..awaited })
    }

    pub fn awaited_of(&self, id: Word, voters: SeatSet) -> Awaited {
        let (voting, several) = (self.state.voting(id), self.takes_several(id));
        let seats = match self.turn(id, voters) {
            _ if voting.options.is_empty() => SeatSet::NONE,
            _ if self.declared(id).by_game_master => {
                return Awaited { seats: SeatSet::NONE, game_master: several || voting.votes.is_empty() };
            }
            _ if several => SeatSet::maybe(self.submitter(id, voters)),
            Some(turn) => SeatSet::only(turn),
            None => voters - voting.voted(),
        };
        Awaited { seats, game_master: false }
    }

    /// In seat order. `None` is the game master.
    pub fn each_awaited(&self, awaited: Awaited) -> impl Iterator<Item = Option<SeatId>> {
        self.state.in_order(awaited.seats).map(Some).chain(awaited.game_master.then_some(None))
    }

    /// The oldest open voting for which `wanted` holds.
    pub fn find_open(&mut self, mut wanted: impl FnMut(&mut Self, Word) -> bool) -> Option<Word> {
        (0..self.state.votings.len()).find_map(|at| {
            let id = Some(&self.state.votings[at]).filter(|voting| voting.stage == Stage::Open)?.id;
            wanted(self, id).then_some(id)
        })
    }

    /// The oldest voting that waits for this voter.
    pub fn voting_awaiting(&mut self, voter: Option<SeatId>) -> Option<Word> {
        self.find_open(|machine, id| {
            let awaited = machine.attempt(|machine| machine.awaited_in(id, SeatSet::maybe(voter)));
            awaited.is_some_and(|awaited| awaited.includes(voter))
        })
    }

    pub fn submitter(&self, id: Word, voters: SeatSet) -> Option<SeatId> {
        let target = self.state.voting(id).target.filter(|&target| voters.contains(target));
        target.or_else(|| self.state.in_order(voters).next())
    }

    /// Why `voter` may not vote right now, if so.
    pub fn obstacle(&mut self, id: Word, voter: Option<SeatId>) -> Eval<Option<&'static str>> {
        let declared = self.declared(id);
        let voters = self.voters(id, self.bearing_on(id, SeatSet::maybe(voter)))?;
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
}
