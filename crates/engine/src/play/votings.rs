//! A voting's life: spawned, voted in, and finished or cancelled.

use duskwright_lang::ir::{SpawnClause, SpawnVoting, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::{Ballot, Base, Targeting};

use super::Detail;
use crate::machine::{Collection, Eval, List, Machine, Operand};
use crate::seat_set::SeatSet;
use crate::state::{Stage, Stored, Vote};
use crate::{Audience, Fields, Happening, Picks, SeatId, limits};

/// A `spawn voting` with its fields and clauses evaluated.
#[derive(Default)]
struct Spawned {
    fields: Vec<Stored>,
    choices: Option<Collection>,
    targets: Option<Collection>,
    eligible: Option<SeatSet>,
    viewers: Option<SeatSet>,
}

impl Machine<'_> {
    #[inline(never)]
    pub fn spawn_voting(&mut self, spawn: &SpawnVoting<Operand>) -> Eval<()> {
        let declared = &self.program.votings[spawn.voting as usize];
        let mut spawned =
            Spawned { fields: self.field_values(&spawn.fields, &declared.fields)?, ..Spawned::default() };
        for (clause, value) in &spawn.clauses {
            match clause {
                SpawnClause::Choices => spawned.choices = Some(self.collect(value)?),
                SpawnClause::Targets => spawned.targets = Some(self.collect(value)?),
                SpawnClause::Eligible => spawned.eligible = Some(self.seat_set(value)?),
                SpawnClause::Viewers => spawned.viewers = Some(self.seat_set(value)?),
            }
        }
        self.site = spawn.site;
        self.open_all(spawn.voting, &spawned)?;
        self.memory.give_back_values(&mut spawned.fields);
        Ok(())
    }

    /// For a `spawn` with neither fields nor clauses.
    #[inline(always)]
    pub fn spawn_as_declared(&mut self, node: u32) -> Eval<()> {
        static BARE: Spawned =
            Spawned { fields: Vec::new(), choices: None, targets: None, eligible: None, viewers: None };
        self.open_all(node, &BARE)
    }

    #[inline(always)]
    fn open_all(&mut self, node: u32, spawned: &Spawned) -> Eval<()> {
        let declared = &self.program.votings[node as usize];
        if declared.targeting == Targeting::All {
            self.open(node, None, spawned)
        } else {
            self.open_each(node, spawned)
        }
    }

    #[inline(never)]
    fn open_each(&mut self, node: u32, spawned: &Spawned) -> Eval<()> {
        let hooks = &self.program.votings[node as usize].hooks;
        let mut targets = match spawned.targets {
            Some(targets) => targets,
            None => self.collection(hooks, Hook::VotingTargets, &[])?.unwrap_or(Collection::EMPTY),
        };
        while let Some(target) = self.pop_first(&mut targets) {
            self.open(node, Some(target as SeatId), spawned)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn open(&mut self, node: u32, target: Option<SeatId>, spawned: &Spawned) -> Eval<()> {
        // Nothing is swept while hooks run, so the voting keeps this position until it is open.
        let at = self.state.votings.len();
        self.bound(at + 1, limits::RUNNING, "open votings")?;
        self.spend(at)?;
        let id = self.add_voting(node, target, spawned);
        let (hooks, arguments) =
            (&self.program.votings[node as usize].hooks, [id, target.unwrap_or(0).into()]);
        let options = match spawned.choices {
            Some(choices) => choices,
            None => self.collection(hooks, Hook::VotingOptions, &arguments)?.unwrap_or(Collection::EMPTY),
        };
        self.fix_options(at, options)?;
        if self.compiled.votings[node as usize].has_terms {
            self.fix_order_and_picks(id)?;
        }
        self.fire(hooks, Hook::VotingCreate, &arguments)?;

        if self.state.votings[at].stage == Stage::Closed {
            return Ok(());
        }
        self.state.votings[at].stage = Stage::Open;
        // It joins the open votings only now, after any that its `create` spawned.
        if at + 1 < self.state.votings.len() {
            self.state.votings[at..].rotate_left(1);
        }
        if self.logs() { self.log_opening(id) } else { Ok(()) }
    }

    #[inline]
    fn add_voting(&mut self, node: u32, target: Option<SeatId>, spawned: &Spawned) -> Word {
        let (mut voting, id) =
            (self.memory.spare_votings.pop().unwrap_or_default(), self.state.new_instance(node));
        self.memory.give_back_values(&mut voting.fields);
        if !spawned.fields.is_empty() {
            voting.fields = self.memory.copy_values(&spawned.fields);
        }
        voting.options.clear();
        voting.votes.clear();
        voting.order.clear();
        (voting.id, voting.target, voting.stage, voting.spawned_at) = (id, target, Stage::Opening, self.site);
        (voting.eligible, voting.viewers, voting.in_turn) = (spawned.eligible, spawned.viewers, SeatSet::ALL);
        (voting.picks, voting.seat_options) = ((0, 0), SeatSet::NONE);
        (voting.has_other_options, voting.is_set) = (false, false);
        self.state.votings.push(voting);
        id
    }

    #[inline(always)]
    fn fix_options(&mut self, at: usize, options: Collection) -> Eval<()> {
        let list = match options {
            Collection::Seats(seats) if !self.state.reordered => {
                let voting = &mut self.state.votings[at];
                seats.push_mapped(&mut voting.options, Word::from);
                voting.is_distinct = true;
                let count = voting.options.len();
                return self.spend_on_keeping(count);
            }
            Collection::Seats(seats) => self.list_seats(seats)?,
            Collection::List(list) => list,
        };
        self.spend_on_keeping(list.len())?;
        let voting = &mut self.state.votings[at];
        voting.options.extend_from_slice(&self.memory.arena[list.range()]);
        voting.is_distinct = false;
        Ok(())
    }

    #[inline(never)]
    fn fix_order_and_picks(&mut self, id: Word) -> Eval<()> {
        let (declared, voting) = (self.declared(id), self.state.voting_mut(id));
        let (hooks, arguments) = (&declared.hooks, voting.arguments());
        if matches!(declared.choice.base, Base::Seat | Base::Choice) {
            voting.seat_options = voting.options.iter().copied().collect();
        }
        let seats = voting.seat_options;
        voting.has_other_options = seats.len() != voting.options.len();
        voting.is_distinct |= !voting.has_other_options;
        voting.is_set = !voting.has_other_options && voting.options.is_sorted();
        if let Some(order) = self.listed(hooks, Hook::VotingOrder, &arguments)? {
            let order = self.distinct(order)?;
            let voting = self.state.voting_mut(id);
            voting.order.extend(self.memory.arena[order.range()].iter().map(|&seat| seat as SeatId));
            voting.in_turn = voting.order.iter().copied().collect();
        }
        if self.takes_several(id) {
            let fewest = self.value(hooks, Hook::VotingMinPicks, &arguments)?.unwrap_or(0);
            let most = self.value(hooks, Hook::VotingMaxPicks, &arguments)?.unwrap_or(Word::MAX);
            let Picks { min, max } = Picks::within(fewest, most, self.distinct_options(id)?);
            self.state.voting_mut(id).picks = (min, max);
        }
        Ok(())
    }

    fn distinct_options(&mut self, id: Word) -> Eval<usize> {
        let (voting, start) = (self.state.voting(id), self.memory.arena.len());
        if voting.is_distinct {
            return Ok(voting.options.len());
        }
        self.memory.arena.extend_from_slice(&voting.options);
        self.seal(start).and_then(|options| self.distinct(options)).map(List::len)
    }

    /// The voting's name, target and fields.
    fn heading(&self, id: Word) -> (String, Option<SeatId>, Fields) {
        let (declared, voting) = (self.declared(id), self.state.voting(id));
        (declared.name.clone(), voting.target, self.named_fields(&voting.fields, &declared.fields))
    }

    /// The viewers' audience, with those who may only vote.
    fn aware_audience(&mut self, id: Word, viewers: SeatSet) -> Audience {
        if self.is_public(viewers) {
            Audience::Everyone
        } else {
            Audience::Seats(self.aware(id, SeatSet::ALL).to_vec())
        }
    }

    #[inline(never)]
    fn log_opening(&mut self, id: Word) -> Eval<()> {
        let viewers = self.viewers(id, SeatSet::ALL);
        self.disclose_scene(viewers)?;
        let (audience, (voting, target, fields)) = (self.aware_audience(id, viewers), self.heading(id));
        self.push_event(audience, Happening::VotingOpened { voting, target, fields })
    }

    /// The vote must be allowed. Whether a hook ran, after which the game must settle.
    pub fn cast(&mut self, id: Word, vote: Vote) -> Eval<bool> {
        let (declared, several) = (self.declared(id), self.takes_several(id));
        let voting = self.state.voting_mut(id);
        let earlier = voting
            .votes
            .iter()
            .position(|other| if several { *other == vote } else { other.voter == vote.voter });
        let withdrawn = earlier.map(|at| voting.votes.remove(at)).is_some() && several;
        if !withdrawn {
            voting.votes.push(vote);
        }
        let (option, [this, target]) = (voting.options[vote.option as usize], voting.arguments());
        self.site = voting.spawned_at;
        self.emit(|machine| {
            let open = declared.ballot == Ballot::Open;
            let viewers = if open { machine.viewers(id, SeatSet::ALL) } else { SeatSet::NONE };
            let told = viewers | SeatSet::maybe(vote.voter);
            let audience =
                if machine.is_public(viewers) { Audience::Everyone } else { Audience::Seats(told.to_vec()) };
            let (voting, target) = (declared.name.clone(), machine.state.voting(id).target);
            let option = machine.datum(option, declared.choice);
            Ok((audience, Happening::VoteCast { voting, target, voter: vote.voter, option, withdrawn }))
        })?;
        if withdrawn || declared.hooks.get(Hook::VotingVote).is_none() {
            return Ok(false);
        }
        let character = self.as_character(option, declared.choice);
        let arguments = [this, target, vote.voter.unwrap_or(0).into(), character.0, option];
        self.fire(&declared.hooks, Hook::VotingVote, &arguments).map(|()| true)
    }

    /// Counts the votes and runs the result hook.
    pub fn finish(&mut self, id: Word) -> Eval<()> {
        let at = self.state.voting_position(id);
        self.begin_count(at);
        let leaders = self.leaders(id)?;
        if self.logs() {
            self.log_result(id)?;
        }
        match *self.elements(leaders) {
            [option] if !self.takes_several(id) => self.conclude_for(at, option),
            _ => self.conclude_among(at, leaders),
        }
    }

    #[inline(always)]
    pub fn begin_count(&mut self, at: usize) {
        let voting = &mut self.state.votings[at];
        (voting.stage, self.site) = (Stage::Counting, voting.spawned_at);
    }

    /// Ends the count of the voting at this position, which keeps it while hooks run.
    #[inline(always)]
    pub fn conclude_for(&mut self, at: usize, option: Word) -> Eval<()> {
        let [this, target] = self.state.votings[at].arguments();
        let declared = self.declared(this);
        let character = self.as_character(option, declared.choice);
        self.fire(&declared.hooks, Hook::VotingChoice, &[this, target, character.0, option])?;
        self.close(at);
        Ok(())
    }

    #[inline(always)]
    pub fn conclude_among(&mut self, at: usize, leaders: List) -> Eval<()> {
        let [this, target] = self.state.votings[at].arguments();
        let declared = self.declared(this);
        let characters = self.characters_among(leaders, declared.choice)?;
        self.fire(&declared.hooks, Hook::VotingUnanimous, &[this, target, characters.0, leaders.0])?;
        self.close(at);
        Ok(())
    }

    #[inline(never)]
    fn log_result(&mut self, id: Word) -> Eval<()> {
        let viewers = self.viewers(id, SeatSet::ALL);
        let audience = self.audience(viewers);
        let detail = match self.declared(id).ballot {
            Ballot::Open | Ballot::Sealed => return self.log_tallies(id, audience, Detail::Names),
            Ballot::Secret => Detail::Totals,
            Ballot::Hidden => Detail::Nothing,
        };
        let others = match audience {
            Audience::Seats(seats) => Audience::OnlySeats(seats),
            _ => Audience::AllButGameMaster,
        };
        self.log_tallies(id, others, detail)?;
        self.log_tallies(id, Audience::Seats(Vec::new()), Detail::Names)
    }

    fn log_tallies(&mut self, id: Word, audience: Audience, detail: Detail) -> Eval<()> {
        let picked = self.picked(id, |_| detail > Detail::Nothing);
        let tallies = picked.into_iter().map(|option| self.tally(id, option, detail)).collect();
        let (voting, target, fields) = self.heading(id);
        self.push_event(audience, Happening::VotingFinished { voting, target, fields, tallies })
    }

    #[inline(never)]
    pub fn cancel(&mut self, id: Word) -> Eval<()> {
        if self.state.voting(id).stage == Stage::Open {
            self.emit(|machine| {
                let (viewers, (voting, target, _)) = (machine.viewers(id, SeatSet::ALL), machine.heading(id));
                Ok((machine.aware_audience(id, viewers), Happening::VotingCancelled { voting, target }))
            })?;
        }
        self.close(self.state.voting_position(id));
        Ok(())
    }

    #[inline]
    fn close(&mut self, at: usize) {
        self.state.votings[at].stage = Stage::Closed;
        self.memory.has_closed_votings = true;
    }
}
