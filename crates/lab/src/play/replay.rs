//! Plays the shortest game of each finding again, and cuts it where the finding shows.

use duskwright_engine::{Action, Happening, Runner};

use super::{Recording, Stage, Worker};
use crate::edition::Edition;
use crate::lead::{Cause, Cut, Leads, Sign};
use crate::{Error, Replay};

/// Enough votings to see a revote come back, and a game go round.
const REVOTES_SHOWN: usize = 3;
const TURNS_SHOWN: usize = 12;

pub(crate) fn add_replays(stage: Stage, leads: &mut Leads) -> Result<(), Error> {
    let mut worker = Worker::new(stage)?;
    for (cause, lead) in leads {
        let (game, cut, witness) = (lead.shortest.2, lead.sign.cut, lead.sign.witness);
        let bots = stage.plan.bots[stage.layout.cells[game.cell].heading.bots].to_string();
        let replay = |recording| Replay {
            bots,
            witness,
            ..shorten(&stage.editions[cause.version], recording, cause, cut)
        };
        lead.replay = worker.record(game).ok().map(replay);
    }
    Ok(())
}

fn shorten(
    edition: &Edition,
    Recording { setup, mut actions, .. }: Recording,
    cause: &Cause,
    cut: Cut,
) -> Replay {
    let Ok(mut runner) = Runner::start(&edition.unprobed, &setup) else {
        return Replay { setup, ..Replay::default() };
    };
    let after_turns = |from: usize, turns: usize| {
        let mut closings = (from..actions.len()).filter(|&at| !matches!(actions[at], Action::Vote { .. }));
        closings.nth(turns - 1).map_or(actions.len(), |at| at + 1)
    };
    let mut length = match cut {
        Cut::At(length) => length.min(actions.len()),
        Cut::NoEnd => after_turns(0, TURNS_SHOWN),
        Cut::Hitch | Cut::Revote | Cut::End => actions.len(),
    };
    let (mut failing, mut scene_start, mut events) = (None, 0, Vec::new());
    for (at, action) in actions[..length].iter().enumerate() {
        let known = runner.faults().len();
        let is_refused = runner.retake(action).is_err();
        let is_cause = |&fault| Sign::of_fault(edition, fault).cause(cause.version) == *cause;
        let is_found = cut == Cut::Hitch && runner.faults()[known..].iter().any(is_cause);
        if is_found || is_refused {
            (length, failing) = (at, (!is_found).then(|| action.clone()));
            break;
        }
        runner.take_events(&mut events);
        if events.drain(..).any(|event| matches!(event.what, Happening::SceneEntered { .. })) {
            scene_start = at + 1;
        }
    }
    if cut == Cut::Revote {
        length = length.min(after_turns(scene_start, REVOTES_SHOWN));
    }
    actions.truncate(length);
    Replay { setup, actions, failing, ..Replay::default() }
}
