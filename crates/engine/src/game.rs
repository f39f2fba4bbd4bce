//! One game, with its events and views.

use std::sync::Arc;

use duskwright_lang::Program;

use crate::machine::Machine;
use crate::runner::Pause;
use crate::seat_set::SeatSet;
use crate::state::State;
use crate::{
    Action, AttendanceView, Datum, Event, Inspection, Outcome, QuestionView, Refusal, Rng, RuleError, Runner,
    SeatId, Setup, View, Viewer, VotingRef,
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

impl Game {
    pub fn start(program: Arc<Program>, setup: &Setup) -> Result<(Self, Vec<Event>), Refusal> {
        Self::begin(program, setup, false)
    }

    /// Every event of this game has the chain of hooks that led to it.
    pub fn start_traced(program: Arc<Program>, setup: &Setup) -> Result<(Self, Vec<Event>), Refusal> {
        Self::begin(program, setup, true)
    }

    fn begin(program: Arc<Program>, setup: &Setup, traced: bool) -> Result<(Self, Vec<Event>), Refusal> {
        let (state, manual_pacing) = (State::default(), setup.manual_pacing);
        let (rules, setup) = (program.clone(), setup.clone());
        let mut game = Self { program, setup, traced, manual_pacing, state, pause: None, outcome: None };
        let events = game.adopt(Runner::begin(&rules, &game.setup, traced)?);
        Ok((game, events))
    }

    /// A refused action changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let program = self.program.clone();
        let mut runner = self.runner_on(&program);
        runner.apply(action)?;
        Ok(self.adopt(runner))
    }

    fn adopt(&mut self, runner: Runner) -> Vec<Event> {
        self.outcome = runner.outcome();
        (self.state, self.pause, self.manual_pacing) =
            (runner.machine.state, runner.pause, runner.manual_pacing);
        runner.machine.log.unwrap_or_default()
    }

    /// A copy of the game as it stands. What happens there does not happen here.
    pub fn runner(&self) -> Runner<'_> {
        self.runner_on(&self.program)
    }

    fn runner_on<'p>(&self, program: &'p Program) -> Runner<'p> {
        let mut machine = Machine::reading(program, &self.state);
        (machine.log, machine.traced) = (Some(Vec::new()), self.traced);
        Runner { machine, pause: self.pause.clone(), manual_pacing: self.manual_pacing }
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

    pub fn attendance(&self) -> AttendanceView {
        let attendance = &self.state.attendance;
        match attendance.away.any() || attendance.countdown.is_some() {
            true => self.machine().attendance_view(),
            false => AttendanceView::default(),
        }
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

    /// The value of a named function of the rules. It runs on a copy of the game, and cannot ask.
    /// Like [`Self::inspect`], it sees every secret.
    pub fn evaluate(&self, function: &str, arguments: &[Datum]) -> Result<Datum, Refusal> {
        Ok(Machine::new(&self.program, self.state.clone(), Default::default())
            .evaluate(function, arguments)?)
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

    /// See [`Runner::awaited`].
    pub fn awaited(&self) -> Vec<Option<SeatId>> {
        self.runner().awaited()
    }

    /// See [`Runner::ripe_voting`].
    pub fn ripe_voting(&self) -> Option<Action> {
        self.runner().ripe_voting()
    }

    /// See [`Runner::random_move`].
    pub fn random_move(&self, seat: Option<SeatId>, rng: &mut Rng) -> Vec<Action> {
        self.runner().random_move(seat, rng)
    }
}
