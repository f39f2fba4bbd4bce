//! Takes actions and settles the game after them.

use duskwright_lang::Program;
use duskwright_lang::reference::Hook;

use crate::machine::{Aspects, Cause, Eval, Machine, Replies, Reply, refuse};
use crate::play::{Awaited, Job, random_answer, reply};
use crate::seat_set::SeatSet;
use crate::state::State;
use crate::{
    Action, Desk, Event, Outcome, Override, Presence, QuestionView, Refusal, Rng, RuleError, SeatId, Setup,
    View, Viewer,
};

/// A game that cannot take an action back, and so copies nothing: after a rule error it is unusable.
/// [`Game`](crate::Game) runs each action on a runner of its own and keeps the result if all went well.
pub struct Runner<'p> {
    pub(crate) machine: Machine<'p>,
    pub(crate) pause: Option<Box<Pause>>,
    pub(crate) manual_pacing: bool,
}

/// A job that an `ask` has stopped. It is done again from its start with each new answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pause {
    before: State,
    attempt: Attempt,
    pub question: QuestionView,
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

impl<'p> Runner<'p> {
    pub fn start(program: &'p Program, setup: &Setup) -> Result<Self, Refusal> {
        Ok(Self::begin(program, setup, false)?)
    }

    /// Every event of this game has the chain of hooks that led to it.
    pub fn start_traced(program: &'p Program, setup: &Setup) -> Result<Self, Refusal> {
        Ok(Self::begin(program, setup, true)?)
    }

    /// A copy that makes no events, and whose views forget what `show` showed.
    pub fn silent_copy(&self) -> Self {
        let mut machine = Machine::reading(self.machine.program, &self.machine.state);
        machine.memory.faults.clone_from(&self.machine.memory.faults);
        Self { machine, pause: self.pause.clone(), manual_pacing: self.manual_pacing }
    }

    /// With the errors of the hooks that failed since the last view, and so hid something.
    pub fn view(&mut self, viewer: Viewer) -> (View, Vec<RuleError>) {
        self.machine.refuel();
        let question = self.pause.as_ref().map(|pause| &pause.question);
        (self.machine.view(viewer, question, self.manual_pacing), std::mem::take(&mut self.machine.problems))
    }

    pub(crate) fn begin(program: &'p Program, setup: &Setup, traced: bool) -> Eval<Self> {
        let mut machine = Machine::prepare(program, setup)?;
        let deal = machine.check_deal(&setup.seats, &setup.slots)?;
        machine.state.reset(program, setup.seed);
        (machine.log, machine.traced) = (Some(Vec::new()), traced);
        let mut runner = Self { machine, pause: None, manual_pacing: setup.manual_pacing };
        runner.drive(Attempt::first(Job::Start(deal)))?;
        Ok(runner)
    }

    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        self.machine.refuel();
        let applied = match (action, &self.pause) {
            _ if self.machine.is_paused() && !action.goes_on_in_a_pause() => {
                Err(refuse("The game is paused until the right number of players is here."))
            }
            (Action::Chat { .. } | Action::Say { .. }, _) => self.machine.perform(action).map(drop),
            _ if self.machine.state.ending.is_some() => Err(refuse("The game is over.")),
            (Action::SetPacing { manual }, pause) => {
                self.manual_pacing = *manual;
                if pause.is_some() { Ok(()) } else { self.act(action) }
            }
            (Action::Step, None) if !self.manual_pacing => Err(refuse("The game moves on by itself.")),
            (Action::Override { change: Override::End { .. } }, _) | (_, None) => self.act(action),
            (Action::Answer { question, answer }, Some(pause)) if *question == pause.question.name => {
                self.redo_with(reply(&pause.question, answer)?)
            }
            (Action::Presence { change }, Some(_)) => self.redo_with(Reply::Meanwhile(change.clone())),
            (_, Some(_)) => Err(refuse("The game waits for the answer to a question.")),
        };
        Ok(applied?)
    }

    fn redo_with(&mut self, reply: Reply) -> Eval<()> {
        let Some(pause) = &self.pause else { return Ok(()) };
        let mut attempt = pause.attempt.clone();
        attempt.replies.push(reply);
        (self.machine.state, self.machine.changed) = (pause.before.clone(), Aspects::ALL);
        self.drive(attempt)
    }

    fn act(&mut self, action: &Action) -> Eval<()> {
        if self.may_ask(action) {
            return self.drive(Attempt::first(Job::Act(action.clone())));
        }
        // Nothing can stop it halfway, so the action need not be kept.
        let unsettled = self.machine.perform(action)? && self.machine.state.ending.is_none();
        self.machine.tidy();
        if unsettled { self.drive(self.settling()) } else { Ok(()) }
    }

    fn may_ask(&self, action: &Action) -> bool {
        let program = self.machine.program;
        let Action::Vote { voting, .. } = action else { return program.asks };
        let mut open = self.machine.state.open_votings().map(|open| self.machine.declared(open.id));
        program.asks
            && open.any(|open| open.hooks.get(Hook::VotingVote).is_some() && open.name == voting.name)
    }

    fn settling(&self) -> Attempt {
        Attempt::first(if self.manual_pacing { Job::Judge } else { Job::Advance })
    }

    /// Does a job and the settling after it, up to a question.
    fn drive(&mut self, mut attempt: Attempt) -> Eval<()> {
        let logged = |machine: &Machine| machine.log.as_ref().map_or(0, Vec::len);
        let repeated = logged(&self.machine)..logged(&self.machine) + attempt.delivered;
        self.pause = loop {
            let machine = &mut self.machine;
            let (before, start) = (machine.program.asks.then(|| machine.state.clone()), logged(machine));
            machine.replies = Replies::Given(attempt.replies.clone().into_iter());
            match (machine.work(&attempt.job), before) {
                (Ok(false), _) => break None,
                (Ok(true), before) => machine.charge(before.map_or(0, |before| before.weight())),
                (Err(halt), before) => match (*halt.0, before) {
                    (Cause::Question(question), Some(before)) => {
                        attempt.delivered = logged(machine) - start;
                        machine.memory.stack.clear();
                        break Some(Box::new(Pause { before, attempt, question }));
                    }
                    (Cause::Dropped, _) => machine.memory.stack.clear(),
                    (cause, _) => return Err(cause.into()),
                },
            }
            attempt = self.settling();
        };
        if let Some(log) = &mut self.machine.log {
            log.drain(repeated);
        }
        Ok(())
    }

    /// Moves the events since the last call to the end of `events`.
    pub fn take_events(&mut self, events: &mut Vec<Event>) {
        if let Some(log) = &mut self.machine.log {
            events.append(log);
        }
    }

    /// It has the truth, and so is not for players.
    pub fn question(&self) -> Option<&QuestionView> {
        self.pause.as_ref().map(|pause| &pause.question)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.machine.state.ending.as_ref().map(|ending| ending.outcome(self.machine.program))
    }

    /// All that this seat can see and do.
    pub fn desk(&mut self, seat: SeatId) -> Desk<'_, 'p> {
        Desk::new(self, seat)
    }

    /// Who the game waits for, those of older votings first. `None` is the game master.
    pub fn awaited(&mut self) -> Vec<Option<SeatId>> {
        if self.machine.is_paused() {
            return Vec::new();
        }
        if let Some(question) = self.question() {
            return vec![question.seat];
        }
        let (mut awaited, mut listed) = (Vec::new(), Awaited::default());
        self.machine.find_open(|machine, id| {
            let here = machine.attempt(|machine| machine.awaited_in(id, SeatSet::ALL)).unwrap_or_default();
            let new = Awaited {
                seats: here.seats - listed.seats,
                game_master: here.game_master && !listed.game_master,
            };
            listed = Awaited {
                seats: listed.seats | new.seats,
                game_master: listed.game_master || new.game_master,
            };
            awaited.reserve(new.seats.len());
            awaited.extend(machine.each_awaited(new));
            false
        });
        awaited
    }

    /// What closes the oldest voting that waits for nobody: a finish, or a cancel if it has no options
    /// or may not be submitted. In a pause it is the rest of the wait, for games that have no clock.
    pub fn ripe_voting(&mut self) -> Option<Action> {
        if let Some(milliseconds) =
            self.machine.state.attendance.countdown.filter(|_| self.machine.is_paused())
        {
            return Some(Action::Presence { change: Presence::Elapse { milliseconds } });
        }
        let machine = self.pause.is_none().then_some(&mut self.machine)?;
        let id = machine.find_open(|machine, id| {
            machine.attempt(|machine| machine.awaited_in(id, SeatSet::ALL)).is_some_and(Awaited::is_nobody)
        })?;
        let voting = machine.name_openly(id);
        let counts = machine.attempt(|machine| machine.counts_without_more_votes(id))?;
        Some(if counts { Action::Finish { voting } } else { Action::Cancel { voting } })
    }

    /// What a random bot in this seat does next, which may be nothing.
    pub fn random_move(&mut self, seat: Option<SeatId>, rng: &mut Rng) -> Vec<Action> {
        if self.machine.is_paused() {
            return Vec::new();
        }
        if let Some(question) = self.question() {
            return (question.seat == seat).then(|| random_answer(question, rng)).into_iter().collect();
        }
        let (voting, machine) = (self.machine.voting_awaiting(seat), &mut self.machine);
        let chosen = machine.attempt(|machine| match voting {
            Some(id) => machine.random_move(id, seat, rng).map(Some),
            None if machine.state.ending.is_none() => machine.random_use(seat, rng),
            None => Ok(None),
        });
        chosen.flatten().map(|chosen| machine.spell(voting, seat, chosen)).unwrap_or_default()
    }
}
