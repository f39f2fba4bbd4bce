//! Plays a new character's night, to write its scenario.

use std::sync::Arc;

use duskwright_engine::{
    Action, Datum, Fields, Game, Happening, Lobby, Rng, SeatId, Setup, View, Viewer, VotingView,
};
use duskwright_lang::{NodeKind, Program};
use duskwright_project::Mode;

use super::design::{Ability, Effect, Wakes};
use super::rules::Rules;

const NAMES: [&str; 20] = [
    "Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Juno", "Kit", "Lena", "Milo", "Nia",
    "Otto", "Pia", "Quin", "Rosa", "Sami", "Tess",
];
/// Enough that a death or two does not end the game.
const PLAYERS: usize = 7;
const MOST_STEPS: usize = 300;
/// The new character's.
const ACTOR: SeatId = 0;

/// A scenario in which the ability makes a difference, or failing that one in which it is used.
/// The error says why the character cannot be played.
pub(super) fn scenario(mode: &Mode, rules: &Rules, name: &str) -> Result<String, String> {
    let program = mode.program().ok_or("The mode has errors.")?;
    let setup = setup(mode, program, rules)?;
    let (start, _) = Game::start(program.clone(), &setup).map_err(|refusal| refusal.to_string())?;
    let (actions, title) = match &rules.ability {
        Some(ability) => (demonstrate(&start, rules, ability, setup.seats.len())?, title(ability.effect)),
        None => (Vec::new(), "can be dealt"),
    };
    let names = NAMES.map(str::to_owned);
    duskwright_scenario::record(program, &setup, &actions, &format!("{name} {title}"), &names)
        .map_err(|it| it.to_string())
}

fn title(effect: Effect) -> &'static str {
    match effect {
        Effect::Kill => "attacks a player",
        Effect::Protect => "protects a player",
        Effect::Inspect => "learns a player's character",
        Effect::InspectTeam => "learns a player's side",
        Effect::Block => "keeps a player from waking",
        Effect::Mark | Effect::MarkOpenly => "marks a player",
    }
}

/// The mode's own line-up, with the new character in place of the largest side's most common one.
fn setup(mode: &Mode, program: &Arc<Program>, rules: &Rules) -> Result<Setup, String> {
    let name = rules.modes.first().filter(|_| rules.modes.len() > 1);
    let lobby = Lobby::new(program, name.map(String::as_str), &Fields::new()).map_err(|it| it.to_string())?;
    let counts = mode.player_counts(Some(&lobby));
    let players = counts.into_iter().min_by_key(|count| count.abs_diff(PLAYERS)).unwrap_or(PLAYERS);
    let dealt = mode.deal(&lobby, players, 0).map_err(|refusal| refusal.to_string())?;
    let mut seats = dealt.unwrap_or_else(|| improvise(program, &lobby, players));
    if !seats.contains(&rules.id) {
        let alike = |name: &str| {
            let teammates = seats.iter().filter(|other| side(program, other) == side(program, name));
            (teammates.clone().count(), teammates.filter(|other| *other == name).count())
        };
        let at = (0..seats.len()).max_by_key(|&at| alike(&seats[at])).ok_or("The mode deals nobody.")?;
        seats[at].clone_from(&rules.id);
    }
    seats.sort_by_key(|character| *character != rules.id);
    let slots = seats.split_off(players.min(seats.len()));
    Ok(Setup { mode: name.cloned(), seats, slots, ..Setup::default() })
}

fn side(program: &Program, character: &str) -> Option<u32> {
    program.side_of(program.find(NodeKind::Character, character)?)
}

/// For a mode that does not deal: one of each team, and the first character for the rest.
fn improvise(program: &Program, lobby: &Lobby, players: usize) -> Vec<String> {
    let (mut seats, mut teams) = (lobby.characters(), Vec::new());
    seats.retain(|name| {
        let team = side(program, name);
        let is_new = !teams.contains(&team);
        teams.push(team);
        is_new
    });
    seats.resize(players + lobby.slots(), seats.first().cloned().unwrap_or_default());
    seats
}

/// Tries each pick against the same night without the ability, until the two differ.
fn demonstrate(start: &Game, rules: &Rules, ability: &Ability, seats: usize) -> Result<Vec<Action>, String> {
    let mut fallback = Err("It never gets to pick a player on its first night awake.".to_owned());
    let last = seats.saturating_sub(1) as SeatId;
    for pick in (1..=last).rev() {
        let quarry = match ability.effect {
            Effect::Protect => Some(pick),
            Effect::Block => Some(if pick == last { last - 1 } else { last }),
            _ => None,
        };
        let night = if ability.wakes == Wakes::LaterNights { 2 } else { 1 };
        let plan = Plan { voting: rules.voting(), night, pick: Some(pick), quarry };
        let Some(used) = plan.play(start)? else { continue };
        let unused = Plan { pick: None, ..plan }.play(start)?;
        if unused.is_none_or(|unused| unused.consequences != used.consequences) {
            return Ok(used.actions);
        }
        fallback = fallback.or(Ok(used.actions));
    }
    fallback
}

struct Plan {
    voting: String,
    /// The night on which the ability is used, from 1.
    night: u32,
    /// `None` leaves the ability unused.
    pick: Option<SeatId>,
    /// Whom everyone else picks that night. With `None` they do nothing.
    quarry: Option<SeatId>,
}

struct Run {
    actions: Vec<Action>,
    consequences: (Vec<Happening>, View),
}

impl Plan {
    /// Plays to the end of the night. `None` if the character had no chance of this pick.
    fn play(&self, start: &Game) -> Result<Option<Run>, String> {
        let (mut game, mut rng) = (start.clone(), Rng::stream(0, 0));
        let (mut actions, mut notices, mut has_woken) = (Vec::new(), Vec::new(), false);
        for _ in 0..MOST_STEPS {
            let view = game.view(Viewer::GameMaster);
            let is_the_night =
                view.phase.as_ref().is_some_and(|it| it.name == "Night" && it.round == self.night);
            if view.outcome.is_some() || has_woken && !is_the_night && view.question.is_none() {
                return Ok(has_woken.then_some(Run { actions, consequences: (notices, view) }));
            }
            let next = match (&view.question, view.votings.first()) {
                (Some(question), _) => game.random_move(question.seat, &mut rng),
                (None, Some(open))
                    if open.voting.name == self.voting && open.voting.target == Some(ACTOR) =>
                {
                    has_woken = true;
                    match self.pick.map(|pick| ballot(open, pick)) {
                        Some(None) => return Ok(None),
                        cast => cast.flatten().unwrap_or_else(|| cancel(open)),
                    }
                }
                (None, Some(open)) => {
                    let quarry = self.quarry.filter(|_| is_the_night);
                    quarry.and_then(|quarry| ballot(open, quarry)).unwrap_or_else(|| cancel(open))
                }
                (None, None) => break,
            };
            for action in next {
                let events = game.apply(&action).map_err(|refusal| refusal.to_string())?;
                notices.extend(
                    events.into_iter().map(|it| it.what).filter(|it| matches!(it, Happening::Notice { .. })),
                );
                actions.push(action);
            }
        }
        Ok(None)
    }
}

/// One vote for `seat`, and the finish; `None` if the voting does not take that.
fn ballot(open: &VotingView, seat: SeatId) -> Option<Vec<Action>> {
    let option = Datum::Seat(seat);
    let is_offered = open.picks.is_none() && open.options.iter().any(|tally| tally.option == option);
    let voter = open.turn.or_else(|| open.waiting_for.as_ref()?.first().copied()).filter(|_| is_offered)?;
    let voting = open.voting.clone();
    Some(vec![Action::Vote { voting: voting.clone(), voter: Some(voter), option }, Action::Finish { voting }])
}

fn cancel(open: &VotingView) -> Vec<Action> {
    vec![Action::Cancel { voting: open.voting.clone() }]
}
