//! A close look at one game: it is played again with events and views, which the other games go without.

mod abilities;
mod deaths;
mod looks;
mod prompts;
mod tells;

use std::collections::BTreeSet;

use duskwright_engine::{Action, Event, Happening, PlayoutEnd, Refusal, Runner, SeatId, Viewer};

use self::abilities::Abilities;
use self::deaths::Deaths;
use self::looks::Looks;
use self::prompts::Prompts;
use self::tells::Tells;
use crate::edition::Edition;
use crate::lead::{Cut, Sign};
use crate::ledger::Sums;
use crate::play::{Recording, Troupe};

/// Of a game without an end, only so many actions are watched.
const ENDLESS_ACTIONS: usize = 400;
/// Who sees whom is checked at the start, and again in one of the first phases.
const EARLY_PHASES: u64 = 6;

#[derive(Default)]
pub(crate) struct Watched {
    pub sums: Sums,
    /// Each cause once, with the characters that it betrayed if it is only a suspicion.
    pub signs: Vec<(Sign, Option<BTreeSet<String>>)>,
}

impl Watched {
    fn note(&mut self, sign: Sign) {
        if self.signs.iter().all(|(known, _)| known.cause(0) != sign.cause(0)) {
            self.signs.push((sign, None));
        }
    }

    /// A hook that fails while a view is drawn does not end the game, and so only shows here.
    fn draw_view(&mut self, runner: &mut Runner, viewer: Viewer, taken: usize) {
        for error in runner.view(viewer).1 {
            let help = "It fails while the table is drawn, and so hides what it should show.";
            self.note(Sign::of_refusal(&Refusal::Rule(error)).help(help).cut(Cut::At(taken)));
        }
    }
}

/// One step of the game, just after it was taken.
struct Step<'a> {
    /// `None` at the start.
    action: Option<&'a Action>,
    /// The actions so far, this one included.
    taken: usize,
    events: &'a [Event],
}

pub(crate) fn watch(
    edition: &Edition,
    troupe: Option<&Troupe>,
    game: &Recording,
    wants_grid: bool,
) -> Watched {
    let mut watched = Watched::default();
    let Ok(mut runner) = Runner::start_traced(&edition.program, &game.setup) else { return watched };
    let has_end = matches!(game.end, PlayoutEnd::Won(_) | PlayoutEnd::LastStanding | PlayoutEnd::Declared);
    let actions = &game.actions[..game.actions.len().min(if has_end { usize::MAX } else { ENDLESS_ACTIONS })];
    let (setup, players) = (&game.setup, game.setup.seats.len());
    let looks = Looks::new(edition, setup, &mut runner);
    looks.leaks(&mut runner).into_iter().for_each(|sign| watched.note(sign.cut(Cut::At(0))));
    watched.sums.sight = wants_grid.then(|| looks.grid(&mut runner));
    let prompts = troupe.and_then(|troupe| Prompts::new(edition, troupe, setup));
    let (mut deaths, mut abilities, mut tells) =
        (Deaths::new(setup), Abilities::new(setup), Tells::new(&looks));
    let (mut events, mut phases, mut last_voter) = (Vec::new(), 0, None);
    let mut viewers = (0..players as SeatId)
        .map(Viewer::Seat)
        .chain([Viewer::GameMaster])
        .cycle()
        .skip((setup.seed % 128) as usize);

    for (taken, action) in [None].into_iter().chain(actions.iter().map(Some)).enumerate() {
        if let Some(action) = action {
            if let Some(sign) = prompts.as_ref().and_then(|prompts| prompts.blind(&mut runner, action)) {
                watched.note(sign.cut(Cut::At(taken - 1)));
            }
            match action {
                Action::Vote { voter, .. } => {
                    last_voter = Some(voter.map_or(Viewer::GameMaster, Viewer::Seat))
                }
                _ => {
                    last_voter.take().into_iter().for_each(|it| watched.draw_view(&mut runner, it, taken - 1))
                }
            }
            if runner.apply(action).is_err() {
                break;
            }
        }
        events.clear();
        runner.take_events(&mut events);
        let step = Step { action, taken, events: &events };
        deaths.follow(&step);
        abilities.follow(&step);
        tells.follow(&step, &mut runner);
        if !matches!(action, Some(Action::Vote { .. })) {
            viewers.next().into_iter().for_each(|viewer| watched.draw_view(&mut runner, viewer, taken));
        }
        if events.iter().any(|event| matches!(event.what, Happening::PhaseEntered { .. })) {
            if phases == 1 + setup.seed % EARLY_PHASES {
                looks.leaks(&mut runner).into_iter().for_each(|sign| watched.note(sign.cut(Cut::At(taken))));
            }
            phases += 1;
        }
    }
    watched.signs.extend(tells.signs());
    if has_end {
        watched.sums.watched = 1;
        watched.sums.deaths = deaths.counted;
        watched.sums.abilities = abilities.conclude(&edition.unprobed, actions);
    }
    watched
}
