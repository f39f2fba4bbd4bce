//! A voting's life: spawned, voted in, and finished or cancelled.

use duskwright_lang::ir::{SpawnClause, SpawnVoting, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::{Ballot, Targeting};

use super::Detail;
use crate::machine::{Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::{Stage, Stored, Vote, Voting};
use crate::{Audience, Fields, Happening, Picks, SeatId, limits};

/// A `spawn voting` with its fields and clauses evaluated.
#[derive(Default)]
struct Spawned {
    fields: Vec<Stored>,
    choices: Option<List>,
    targets: Option<List>,
    eligible: Option<SeatSet>,
    viewers: Option<SeatSet>,
}

impl<'p> Machine<'p> {
    #[inline(never)]
    pub fn spawn_voting(&mut self, spawn: &'p SpawnVoting) -> Eval<()> {
        let declared = &self.program.votings[spawn.voting as usize];
        let mut spawned =
            Spawned { fields: self.field_values(&spawn.fields, &declared.fields)?, ..Spawned::default() };
        for (clause, value) in &spawn.clauses {
            match clause {
                SpawnClause::Choices => spawned.choices = Some(self.list(value)?),
                SpawnClause::Targets => spawned.targets = Some(self.list(value)?),
                SpawnClause::Eligible => spawned.eligible = Some(self.seat_set(value)?),
                SpawnClause::Viewers => spawned.viewers = Some(self.seat_set(value)?),
            }
        }
        self.site = spawn.site;
        if declared.targeting == Targeting::All {
            return self.open(spawn.voting, None, &spawned);
        }
        if spawned.targets.is_none() {
            spawned.targets = self.listed(&declared.hooks, Hook::VotingTargets, &[])?;
        }
        for at in spawned.targets.unwrap_or(List::EMPTY).range() {
            self.open(spawn.voting, Some(self.memory.arena[at] as SeatId), &spawned)?;
        }
        Ok(())
    }

    fn open(&mut self, node: u32, target: Option<SeatId>, spawned: &Spawned) -> Eval<()> {
        self.bound(self.state.votings.len() + 1, limits::RUNNING, "open votings")?;
        self.spend(self.state.votings.len())?;
        let id = self.add_voting(node, target, spawned);
        let (hooks, arguments) = (&self.declared(id).hooks, [id, target.unwrap_or(0).into()]);
        let options = match spawned.choices {
            Some(choices) => choices,
            None => self.listed(hooks, Hook::VotingOptions, &arguments)?.unwrap_or(List::EMPTY),
        };
        self.spend_on_keeping(options.len())?;
        self.state.voting_mut(id).options.extend_from_slice(&self.memory.arena[options.range()]);
        if hooks.get(Hook::VotingOrder).is_some() || self.takes_several(id) {
            self.fix_order_and_picks(id, options)?;
        }
        self.fire(hooks, Hook::VotingCreate, &arguments)?;

        let at = self.state.voting_position(id);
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

    #[inline(never)]
    fn add_voting(&mut self, node: u32, target: Option<SeatId>, spawned: &Spawned) -> Word {
        let Voting { mut options, mut votes, .. } = self.memory.spare_votings.pop().unwrap_or_default();
        options.clear();
        votes.clear();
        let id = self.state.new_instance(node);
        self.state.votings.push(Voting {
            id,
            target,
            stage: Stage::Opening,
            fields: spawned.fields.clone(),
            options,
            votes,
            eligible: spawned.eligible,
            viewers: spawned.viewers,
            order: None,
            picks: (0, 0),
            spawned_at: self.site,
        });
        id
    }

    #[inline(never)]
    fn fix_order_and_picks(&mut self, id: Word, options: List) -> Eval<()> {
        let (hooks, arguments) = (&self.declared(id).hooks, self.state.voting(id).arguments());
        if let Some(order) = self.listed(hooks, Hook::VotingOrder, &arguments)? {
            let order = self.distinct(order)?;
            self.state.voting_mut(id).order =
                Some(self.elements(order).iter().map(|&seat| seat as SeatId).collect());
        }
        if self.takes_several(id) {
            let fewest = self.value(hooks, Hook::VotingMinPicks, &arguments)?.unwrap_or(0);
            let most = self.value(hooks, Hook::VotingMaxPicks, &arguments)?.unwrap_or(Word::MAX);
            let Picks { min, max } = Picks::within(fewest, most, self.distinct(options)?.len());
            self.state.voting_mut(id).picks = (min, max);
        }
        Ok(())
    }

    /// The voting's name, target and fields.
    fn heading(&self, id: Word) -> (String, Option<SeatId>, Fields) {
        let (declared, voting) = (self.declared(id), self.state.voting(id));
        (declared.name.clone(), voting.target, self.named_fields(&voting.fields, &declared.fields))
    }

    /// The viewers' audience, with those who may only vote.
    fn aware_audience(&mut self, id: Word, viewers: SeatSet) -> Audience {
        match self.audience(viewers) {
            Audience::Seats(_) => Audience::Seats(self.aware(id, SeatSet::ALL).to_vec()),
            everyone => everyone,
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
        voting.votes.extend((!withdrawn).then_some(vote));
        let (option, [this, target]) = (voting.options[vote.option as usize], voting.arguments());
        self.site = voting.spawned_at;
        self.emit(|machine| {
            let open = declared.ballot == Ballot::Open;
            let viewers = if open { machine.viewers(id, SeatSet::ALL) } else { SeatSet::NONE };
            let audience = match machine.audience(viewers) {
                Audience::Seats(_) => Audience::Seats((viewers | SeatSet::maybe(vote.voter)).to_vec()),
                everyone => everyone,
            };
            let ((voting, target, _), option) = (machine.heading(id), machine.datum(option, declared.choice));
            Ok((audience, Happening::VoteCast { voting, target, voter: vote.voter, option, withdrawn }))
        })?;
        if withdrawn || declared.hooks.get(Hook::VotingVote).is_none() {
            return Ok(false);
        }
        let chosen = self.list_of([option])?;
        let character = self.characters_among(chosen, declared.choice)?;
        let arguments = [this, target, vote.voter.unwrap_or(0).into(), character.0, option];
        self.fire(&declared.hooks, Hook::VotingVote, &arguments).map(|()| true)
    }

    /// Counts the votes and runs the result hook.
    pub fn finish(&mut self, id: Word) -> Eval<()> {
        let (declared, voting) = (self.declared(id), self.state.voting_mut(id));
        voting.stage = Stage::Counting;
        let [this, target] = voting.arguments();
        self.site = voting.spawned_at;
        let leaders = self.leaders(id)?;
        if self.logs() {
            self.log_result(id)?;
        }
        let characters = self.characters_among(leaders, declared.choice)?;
        let (hook, choice) = match *self.elements(leaders) {
            [option] if !self.takes_several(id) => (Hook::VotingChoice, option),
            _ => (Hook::VotingUnanimous, leaders.0),
        };
        self.fire(&declared.hooks, hook, &[this, target, characters.0, choice])?;
        self.close(id);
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
        self.close(id);
        Ok(())
    }

    fn close(&mut self, id: Word) {
        self.state.voting_mut(id).stage = Stage::Closed;
        self.memory.has_litter = true;
    }
}
