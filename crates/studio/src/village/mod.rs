//! The world in the Village view. The window asks for each tick, so nothing runs while nobody watches.

mod game;
mod live;

use std::sync::Arc;

use duskwright_project::{self as project, Mode, Origin};
use duskwright_store::SessionId;
use duskwright_table::fresh_seed;
use duskwright_village::Session;
use duskwright_world::view::{Census, Scene};
use duskwright_world::{Breakpoint, Edit, ObjectId, Run};

use live::{Live, VillageState, change, read, seat};

use crate::modes::{self, ModeCard, ModeState};
use crate::{Error, Result, Studio, Topic, api};

/// The world has changed without the window asking, as after a saved template.
pub const CHANGED: Topic<Option<VillageState>> = Topic::new("village.changed");

api! { "village",
    commands {
        state(), bundled(), create(name), start(seed), resume(id, from_start), watch_game(fresh), close(),
        scene(), census(), advance(ticks), rest(leaves), seek(tick), select(object), edit(edit), undo(),
        set_breakpoints(breakpoints),
    }
    events { CHANGED }
    start = live::subscribe
}

pub fn state(studio: &Studio) -> Result<Option<VillageState>> {
    Ok(change(studio, |_| Ok(())).ok())
}

fn bundled_worlds() -> impl Iterator<Item = Mode> {
    project::bundled::worlds()
        .into_iter()
        .filter_map(|name| Mode::open(&Origin::Bundled { name: name.into() }).ok())
}

pub fn bundled(_: &Studio) -> Result<Vec<ModeCard>> {
    Ok(bundled_worlds().map(|mode| ModeCard::of(&mode)).collect())
}

/// Asks where, makes a world with an empty map there and opens it. `None` if the user cancels.
pub fn create(studio: &Studio, name: String) -> Result<Option<ModeState>> {
    modes::make(studio, &name, |folder| project::new_world(folder, &name))
}

/// A new run of the open mode's world.
pub fn start(studio: &Studio, seed: Option<String>) -> Result<VillageState> {
    let not_a_seed = |_| Error::new("A seed is a whole number, from 0 up.");
    let seed = seed.map_or_else(|| Ok(fresh_seed()), |seed| seed.trim().parse().map_err(not_a_seed))?;
    let open = modes::require(studio)?;
    let mode = open.playable();
    let rules = mode.npcs().world.clone().ok_or_else(|| match mode.npcs().has_world {
        true => Error::new(format!("“{}” can run once its errors are mended.", mode.name())),
        false => {
            Error::new(format!("“{}” has no world: that takes a `template` in a .npc file.", mode.name()))
        }
    })?;
    seat(studio, Live::new(Session::new(mode, Run::new(rules, seed))))
}

pub fn resume(studio: &Studio, id: SessionId, from_start: bool) -> Result<VillageState> {
    rest(studio, true)?;
    let mut session = Session::open(&studio.store()?, id)?;
    if from_start {
        session.run.seek(0);
    }
    modes::open_for_session(studio, &session.origin);
    seat(studio, Live::new(session))
}

/// Shows the game on the table, or with `fresh` a new one among NPCs, on the mode's map or the bundled one.
pub fn watch_game(studio: &Studio, fresh: bool) -> Result<VillageState> {
    rest(studio, true)?;
    let table = if fresh { game::start(studio)? } else { game::join(studio)? };
    let table = table.state.ok_or_else(|| Error::new("No game is on the table."))?;
    let own = modes::current(studio).and_then(|open| open.good.clone());
    let with_players = |mode: Arc<Mode>| {
        mode.npcs().world.clone().filter(|rules| rules.player().is_some()).map(|rules| (mode, rules))
    };
    let stage = own.into_iter().chain(bundled_worlds().map(Arc::new)).find_map(with_players);
    let (mode, rules) = stage.ok_or_else(|| Error::new("No world names a `player` template."))?;
    let mut session = Session::new(&mode, Run::new(rules, fresh_seed()));
    session.name = format!("{} in the {}", table.mode_name, mode.name());
    let mut live = Live::new(session);
    live.game = Some(game::Watched::new(&table, &game::talks(studio)));
    seat(studio, live)
}

pub fn close(studio: &Studio) -> Result<()> {
    live::leave(studio);
    Ok(())
}

pub fn scene(studio: &Studio) -> Result<Scene> {
    read(studio, |live| live.session.run.world().scene())
}

pub fn census(studio: &Studio) -> Result<Census> {
    read(studio, |live| live.session.run.world().census().clone())
}

/// Runs up to so many ticks: fewer if a breakpoint is hit, or if they take long.
pub fn advance(studio: &Studio, ticks: u32) -> Result<VillageState> {
    let state = change(studio, |live| {
        live.advance(studio, ticks);
        Ok(())
    })?;
    game::hold_table(studio, true);
    Ok(state)
}

/// The window has stopped asking for ticks. If it `leaves` the view, a watched game goes on without it.
pub fn rest(studio: &Studio, leaves: bool) -> Result<()> {
    if leaves {
        game::hold_table(studio, false);
    }
    let _ = change(studio, |live| {
        live.save(studio);
        Ok(())
    });
    Ok(())
}

pub fn seek(studio: &Studio, tick: u32) -> Result<VillageState> {
    change(studio, |live| {
        live.session.run.seek(tick);
        Ok(())
    })
}

pub fn select(studio: &Studio, object: Option<ObjectId>) -> Result<VillageState> {
    change(studio, |live| {
        live.session.run.watch(object);
        Ok(())
    })
}

pub fn edit(studio: &Studio, edit: Edit) -> Result<VillageState> {
    change(studio, |live| live.edit(studio, edit))
}

/// Goes back to just before the latest edit.
pub fn undo(studio: &Studio) -> Result<VillageState> {
    change(studio, |live| {
        if live.game.is_some() || !live.session.undo(&studio.store()?)? {
            return Err(Error::new("There is no edit to take back."));
        }
        Ok(())
    })
}

pub fn set_breakpoints(studio: &Studio, breakpoints: Vec<Breakpoint>) -> Result<VillageState> {
    change(studio, |live| {
        live.session.run.observer.breakpoints = breakpoints;
        Ok(())
    })
}
