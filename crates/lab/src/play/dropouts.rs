//! Games in which players lose their connection, to try the mode's sizes.

use duskwright_engine::{Action, PlayoutEnd, Presence, Refusal, Rng, Runner, SeatId, Setup, Viewer, limits};
use duskwright_lang::Program;

/// The keys of the streams for who drops out, and for the random bots' choices.
const DROPOUTS: u64 = 5;
const CHOICES: u64 = 6;
/// A player who is late misses up to so many turns.
const MOST_TURNS_LATE: u64 = 3;
const MILLION: u64 = 1_000_000;

/// A turn is a voting, a question or an action.
pub(crate) struct Dropouts {
    rng: Rng,
    /// In a million, for each turn.
    chance: u64,
    players: usize,
    /// Each with the turn in which they are back, if ever.
    away: Vec<(SeatId, Option<u32>)>,
    rolled_in: Option<u32>,
}

fn presence(change: Presence) -> Option<Action> {
    Some(Action::Presence { change })
}

impl Dropouts {
    pub fn new(chance: f64, setup: &Setup) -> Self {
        let (rng, chance) = (Rng::stream(setup.seed, DROPOUTS), (chance * MILLION as f64).round() as u64);
        Self { rng, chance, players: setup.seats.len(), away: Vec::new(), rolled_in: None }
    }

    /// What happens before any player moves again.
    pub fn interrupt(&mut self, runner: &mut Runner, turn: u32) -> Option<Action> {
        if let Some(at) = self.away.iter().position(|(_, back)| back.is_some_and(|back| back <= turn)) {
            return presence(Presence::Connect { seat: self.away.remove(at).0 });
        }
        if runner.is_paused() {
            return runner.ripe_voting();
        }
        let is_new_turn = self.rolled_in.replace(turn) != Some(turn);
        // A table that has lost half its players has gone home.
        if is_new_turn && self.rng.below(MILLION) < self.chance && 2 * (self.away.len() + 1) <= self.players {
            return presence(Presence::Disconnect { seat: self.drop_one(turn) });
        }
        self.go_on_without_the_absent(runner)
    }

    fn drop_one(&mut self, turn: u32) -> SeatId {
        let seats = (0..self.players).map(|seat| seat as SeatId);
        let present: Vec<SeatId> =
            seats.filter(|seat| self.away.iter().all(|away| away.0 != *seat)).collect();
        let seat = present[self.rng.index(present.len())];
        let late = turn + 1 + self.rng.below(MOST_TURNS_LATE) as u32;
        self.away.push((seat, [Some(turn), Some(late), None][self.rng.index(3)]));
        seat
    }

    /// As a game master would, once the game waits for nobody else.
    fn go_on_without_the_absent(&mut self, runner: &mut Runner) -> Option<Action> {
        let absent = Some(runner.absent()).filter(|absent| absent.any())?;
        let awaited = runner.awaited();
        if awaited.is_empty() || !awaited.iter().all(|who| who.is_some_and(|seat| absent.contains(seat))) {
            return None;
        }
        if runner.question().is_some() {
            return runner.random_move(awaited[0], &mut self.rng).pop();
        }
        let oldest = runner.view(Viewer::GameMaster).0.votings.into_iter().next()?;
        Some(if oldest.can_finish { Action::Finish { voting: oldest.voting } } else { Action::Skip })
    }

    /// A whole game of random bots. The fast playouts know nothing of connections.
    pub fn play_randomly(mut self, program: &Program, setup: &Setup) -> (PlayoutEnd, Vec<Action>) {
        let (mut rng, mut actions, mut turn) = (Rng::stream(setup.seed, CHOICES), Vec::new(), 0);
        let mut play = || -> Result<PlayoutEnd, Refusal> {
            let mut runner = Runner::start(program, setup)?.silent_copy();
            while runner.outcome().is_none() && turn <= limits::STALL_VOTINGS {
                let moves = match self.interrupt(&mut runner, turn).or_else(|| runner.ripe_voting()) {
                    Some(action) => vec![action],
                    None => {
                        let absent = runner.absent();
                        let mut awaited = runner.awaited().into_iter();
                        let next = awaited.find(|who| who.is_none_or(|seat| !absent.contains(seat)));
                        next.map(|who| runner.random_move(who, &mut rng)).unwrap_or_default()
                    }
                };
                if moves.is_empty() {
                    break;
                }
                for action in moves {
                    turn += u32::from(action.ends_a_turn());
                    let taken = runner.apply(&action);
                    actions.push(action);
                    taken?;
                }
            }
            Ok(runner.end())
        };
        (play().unwrap_or_else(PlayoutEnd::Failed), actions)
    }
}
