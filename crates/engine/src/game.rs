//! One game, with its events and views.

use std::sync::Arc;

use duskwright_lang::Program;
use duskwright_lang::ir::Word;

use crate::machine::{Cause, Eval, Machine, Replies, Reply, refuse};
use crate::play::{Job, random_answer, reply};
use crate::seat_set::SeatSet;
use crate::state::State;
use crate::{
    Action, Event, Inspection, Outcome, Override, QuestionView, Refusal, Rng, RuleError, SeatId, Setup, View,
    Viewer, VotingRef,
};

/// The same program, set-up and actions always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    program: Arc<Program>,
    setup: Setup,
    traced: bool,
    manual_pacing: bool,
    state: State,
    pause: Option<Box<Pause>>,
    outcome: Option<Outcome>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, self.manual_pacing, &self.state, &self.pause)
            == (&other.setup, other.manual_pacing, &other.state, &other.pause)
            && (Arc::ptr_eq(&self.program, &other.program) || self.program == other.program)
    }
}

/// A job that an `ask` has stopped. It is done again from its start with each new answer.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Pause {
    before: State,
    attempt: Attempt,
    question: QuestionView,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Attempt {
    job: Job,
    replies: Vec<Reply>,
    /// How many of the job's events earlier attempts gave out.
    delivered: usize,
}

impl Attempt {
    fn first(job: Job) -> Self {
        Self { job, replies: Vec::new(), delivered: 0 }
    }
}

impl Game {
    pub fn start(program: Arc<Program>, setup: &Setup) -> Result<(Self, Vec<Event>), Refusal> {
        Self::begin(program, setup, false)
    }

    /// Every event of this game has the chain of hooks that led to it.
    pub fn start_traced(program: Arc<Program>, setup: &Setup) -> Result<(Self, Vec<Event>), Refusal> {
        Self::begin(program, setup, true)
    }

    fn begin(program: Arc<Program>, setup: &Setup, traced: bool) -> Result<(Self, Vec<Event>), Refusal> {
        let mut machine = Machine::prepare(&program, setup)?;
        let deal = machine.check_deal(&setup.seats, &setup.slots)?;
        let empty = State::new(&program, machine.state.terms, setup.seed);
        let (setup, manual_pacing) = (setup.clone(), setup.manual_pacing);
        let mut game = Self {
            program,
            setup,
            traced,
            manual_pacing,
            state: State::default(),
            pause: None,
            outcome: None,
        };
        let events = game.drive(empty, Attempt::first(Job::Start(deal)), manual_pacing)?;
        Ok((game, events))
    }

    /// A refused action changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let act = || Attempt::first(Job::Act(action.clone()));
        let events = match (action, &self.pause) {
            (Action::Chat { from, text }, _) => {
                let mut machine = self.machine();
                machine.log = Some(Vec::new());
                machine.chat(*from, text).map(|()| machine.log.unwrap_or_default())
            }
            _ if self.outcome.is_some() => Err(refuse("The game is over.")),
            (Action::SetPacing { manual }, Some(_)) => {
                self.manual_pacing = *manual;
                Ok(Vec::new())
            }
            (Action::SetPacing { manual }, None) => self.drive(self.state.clone(), act(), *manual),
            (Action::Step, None) if !self.manual_pacing => Err(refuse("The game moves on by itself.")),
            (Action::Override { change: Override::End { .. } }, _) | (_, None) => {
                self.drive(self.state.clone(), act(), self.manual_pacing)
            }
            (Action::Answer { question, answer }, Some(pause)) if *question == pause.question.name => {
                let mut attempt = pause.attempt.clone();
                attempt.replies.push(reply(&pause.question, answer)?);
                self.drive(pause.before.clone(), attempt, self.manual_pacing)
            }
            (_, Some(_)) => Err(refuse("The game waits for the answer to a question.")),
        };
        Ok(events?)
    }

    /// Does a job and the settling after it. Only if all of that succeeds does it become the game.
    fn drive(&mut self, state: State, mut attempt: Attempt, manual_pacing: bool) -> Eval<Vec<Event>> {
        let program = self.program.clone();
        let mut machine = Machine::new(&program, state, Default::default());
        (machine.log, machine.traced) = (Some(Vec::new()), self.traced);
        let delivered = attempt.delivered;
        let pause = loop {
            let before = program.asks.then(|| machine.state.clone());
            let logged = machine.log.as_ref().map_or(0, Vec::len);
            machine.replies = Replies::Given(attempt.replies.clone().into_iter());
            match (machine.work(&attempt.job), before) {
                (Ok(false), _) => break None,
                (Ok(true), before) => machine.charge(before.map_or(0, |before| before.weight())),
                (Err(halt), before) => match (*halt.0, before) {
                    (Cause::Question(question), Some(before)) => {
                        attempt.delivered = machine.log.as_ref().map_or(0, Vec::len) - logged;
                        break Some(Box::new(Pause { before, attempt, question }));
                    }
                    (cause, _) => return Err(cause.into()),
                },
            }
            attempt = Attempt::first(if manual_pacing { Job::Judge } else { Job::Advance });
        };
        self.outcome = machine.state.ending.as_ref().map(|ending| ending.outcome(&program));
        (self.state, self.pause, self.manual_pacing) = (machine.state, pause, manual_pacing);
        Ok(machine.log.unwrap_or_default().into_iter().skip(delivered).collect())
    }

    fn machine(&self) -> Machine<'_> {
        Machine::reading(&self.program, &self.state)
    }

    fn question(&self) -> Option<&QuestionView> {
        self.pause.as_ref().map(|pause| &pause.question)
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn view(&self, viewer: Viewer) -> View {
        self.view_with_problems(viewer).0
    }

    /// With the errors of the hooks that failed and so hid something. They are for the designer alone.
    pub fn view_with_problems(&self, viewer: Viewer) -> (View, Vec<RuleError>) {
        let mut machine = self.machine();
        (machine.view(viewer, self.question(), self.manual_pacing), machine.problems)
    }

    pub fn inspect(&self) -> Inspection {
        self.machine().inspect()
    }

    /// The seats that may view the voting.
    pub fn viewers_of(&self, voting: &VotingRef) -> Vec<SeatId> {
        let mut machine = self.machine();
        machine.find_voting(voting).map(|id| machine.viewers(id, SeatSet::ALL).to_vec()).unwrap_or_default()
    }

    /// A number that no other voting of this game has.
    pub fn voting_serial(&self, voting: &VotingRef) -> Option<u32> {
        self.machine().find_voting(voting).ok().map(|id| id as u32)
    }

    /// Who the game waits for, those of older votings first. `None` is the game master.
    pub fn awaited(&self) -> Vec<Option<SeatId>> {
        if let Some(question) = self.question() {
            return vec![question.seat];
        }
        let (mut machine, mut awaited) = (self.machine(), Vec::new());
        for id in self.state.open_voting_ids() {
            for voter in machine.attempt(|machine| machine.awaited_in(id)).unwrap_or_default() {
                awaited.extend((!awaited.contains(&voter)).then_some(voter));
            }
        }
        awaited
    }

    /// What closes the oldest voting that waits for nobody: a finish, or a cancel if it has no options
    /// or may not be submitted.
    pub fn ripe_voting(&self) -> Option<Action> {
        let (mut machine, open) = (self.machine(), self.state.open_voting_ids());
        let is_ripe = |&&id: &&Word| {
            machine.attempt(|machine| machine.awaited_in(id)).is_some_and(|awaited| awaited.is_empty())
        };
        let &id = open.iter().filter(|_| self.pause.is_none()).find(is_ripe)?;
        let voting = machine.name_voting(id, &open, None);
        let counts = machine.attempt(|machine| machine.counts_without_more_votes(id))?;
        Some(if counts { Action::Finish { voting } } else { Action::Cancel { voting } })
    }

    /// What a random bot in this seat does next, which may be nothing.
    pub fn random_move(&self, seat: Option<SeatId>, rng: &mut Rng) -> Vec<Action> {
        if let Some(question) = self.question() {
            return (question.seat == seat).then(|| random_answer(question, rng)).into_iter().collect();
        }
        let mut machine = self.machine();
        let awaits = |&id: &Word| {
            machine.attempt(|machine| machine.awaited_in(id)).is_some_and(|awaited| awaited.contains(&seat))
        };
        let voting = self.state.open_voting_ids().into_iter().find(awaits);
        let chosen = machine.attempt(|machine| match voting {
            Some(id) => machine.random_move(id, seat, rng).map(Some),
            None if self.outcome.is_none() => machine.random_use(seat, rng),
            None => Ok(None),
        });
        chosen.flatten().map(|chosen| machine.spell(voting, seat, chosen)).unwrap_or_default()
    }
}
