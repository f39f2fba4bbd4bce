//! Holds the one running world, saves it, and keeps it in step with its files.

use std::sync::Arc;
use std::time::{Duration, Instant};

use duskwright_store::SessionId;
use duskwright_village::Session;
use duskwright_world::view::{Frame, Inspection};
use duskwright_world::{Breakpoint, Edit, Rules};
use serde::Serialize;
use ts_rs::TS;

use super::CHANGED;
use super::game::{self, Watched};
use crate::modes::{self, ChangeReason, ModeChange};
use crate::{Error, Result, Shared, Studio, play, sessions};

const SAVE_EVERY: Duration = Duration::from_secs(3);
/// For one batch of ticks, so that the view keeps drawing at any speed.
const LONGEST_BATCH: Duration = Duration::from_millis(40);

#[derive(Clone, Debug, Serialize, TS)]
pub struct VillageState {
    /// Rises with every state, since replies and events can overtake each other.
    pub revision: u64,
    /// Changes when `scene` must be asked for again.
    pub scene: u64,
    pub name: String,
    pub seed: String,
    /// `None` until there is something to keep.
    pub session: Option<SessionId>,
    /// The furthest tick reached, and the ticks with edits.
    pub end: u32,
    pub edits: Vec<u32>,
    pub frame: Frame,
    pub inspection: Option<Inspection>,
    pub breakpoints: Vec<Breakpoint>,
    /// Set if a breakpoint has just stopped the run.
    pub stop: Option<String>,
    pub trouble: Option<String>,
    /// Its files are the open mode's, so saving one reloads the world.
    pub follows_open_mode: bool,
    /// The phase and the latest news of a game that is watched.
    pub game: Option<(String, String)>,
    /// The watched game is still the one on the table.
    pub follows_table: bool,
    /// The seat that the selected object plays.
    pub seat: Option<u8>,
}

pub(super) struct Live {
    pub session: Session,
    pub game: Option<Watched>,
    stop: Option<String>,
    saved: Instant,
    save_failure: Option<String>,
    shown: Option<(Arc<Rules>, u64)>,
}

#[derive(Default)]
struct Village(Shared<Seated>);

#[derive(Default)]
struct Seated {
    live: Option<Live>,
    revision: u64,
}

impl Live {
    pub fn new(session: Session) -> Self {
        Self { session, game: None, stop: None, saved: Instant::now(), save_failure: None, shown: None }
    }

    pub fn advance(&mut self, studio: &Studio, ticks: u32) {
        let started = Instant::now();
        for _ in (0..ticks).take_while(|tick| *tick == 0 || started.elapsed() < LONGEST_BATCH) {
            if let Some(game) = &mut self.game {
                game.director.direct(&mut self.session);
            }
            let run = &mut self.session.run;
            run.step();
            if let Some((object, decision)) = std::mem::take(&mut run.observer.hits).into_iter().next() {
                self.stop = Some(format!("{} decided on {decision}.", run.world().name(object)));
                if run.observer.watched() != object {
                    run.watch(Some(object));
                }
                break;
            }
        }
        if self.saved.elapsed() > SAVE_EVERY {
            self.save(studio);
        }
    }

    /// A database that fails should not stop the world; the state says so instead.
    pub fn save(&mut self, studio: &Studio) {
        if self.session.run.end() == 0 && self.session.run.edit_ticks().is_empty() {
            return;
        }
        let saved = studio.store().and_then(|store| Ok(self.session.save(&store)?));
        (self.saved, self.save_failure) =
            (Instant::now(), saved.err().map(|error| format!("This run is not being saved. {error}")));
    }

    pub fn edit(&mut self, studio: &Studio, edit: Edit) -> Result<()> {
        let is_rewound = self.session.run.world().tick() < self.session.run.end();
        self.save(studio);
        self.session.edit(edit)?;
        // The game cannot be rewound with the map, so the players are left to themselves.
        if let Some(game) = self.game.as_mut().filter(|_| is_rewound) {
            game.abandon();
        }
        self.save(studio);
        Ok(())
    }

    fn state(&mut self, studio: &Studio, revision: u64) -> VillageState {
        let follows_open_mode = modes::current_at(studio, &self.session.origin).is_some();
        let (inspection, run) = (self.session.run.inspect(), &self.session.run);
        let world = run.world();
        self.shown.take_if(|(rules, _)| !Arc::ptr_eq(rules, world.rules()));
        let director = self.game.as_ref().map(|game| &game.director).filter(|_| world.tick() == run.end());
        VillageState {
            revision,
            scene: self.shown.get_or_insert_with(|| (world.rules().clone(), revision)).1,
            name: self.session.name.clone(),
            seed: world.seed().to_string(),
            session: self.session.id(),
            end: run.end(),
            edits: run.edit_ticks(),
            frame: world.frame(),
            follows_table: self.game.as_ref().is_some_and(Watched::is_on_the_table),
            seat: inspection.as_ref().and_then(|selected| director?.seat_of(selected.id)),
            inspection,
            breakpoints: run.observer.breakpoints.clone(),
            stop: self.stop.take(),
            trouble: self.save_failure.clone().or(world.trouble().map(str::to_owned)),
            follows_open_mode,
            game: director.map(|director| (director.title.clone(), director.caption.clone())),
        }
    }
}

fn no_world() -> Error {
    Error::new("No world is running.")
}

pub(super) fn read<T>(studio: &Studio, look: impl FnOnce(&mut Live) -> T) -> Result<T> {
    studio.state::<Village>().0.lock().live.as_mut().map(look).ok_or_else(no_world)
}

pub(super) fn change(studio: &Studio, act: impl FnOnce(&mut Live) -> Result<()>) -> Result<VillageState> {
    let village = studio.state::<Village>();
    let mut seated = village.0.lock();
    seated.revision += 1;
    let revision = seated.revision;
    let live = seated.live.as_mut().ok_or_else(no_world)?;
    act(live)?;
    Ok(live.state(studio, revision))
}

pub(super) fn seat(studio: &Studio, live: Live) -> Result<VillageState> {
    leave(studio);
    studio.state::<Village>().0.lock().live = Some(live);
    change(studio, |_| Ok(()))
}

pub(super) fn leave(studio: &Studio) {
    game::hold_table(studio, false);
    let left = studio.state::<Village>().0.lock().live.take();
    if let Some(mut live) = left {
        live.save(studio);
    }
}

fn reload(studio: &Studio, live: &mut Live) -> Result<()> {
    let rules =
        modes::current_at(studio, &live.session.origin).and_then(|open| open.latest.npcs().world.clone());
    match rules.filter(|rules| rules.sources != live.session.run.world().rules().sources) {
        Some(rules) => live.edit(studio, Edit::Reload { sources: rules.sources.clone() }),
        None => Ok(()),
    }
}

pub(super) fn subscribe(studio: &Studio) {
    studio.listen(modes::CHANGED, |studio, event: &ModeChange| {
        let is_reload = event.reason == ChangeReason::Reloaded;
        if let Ok(state) = change(studio, |live| if is_reload { reload(studio, live) } else { Ok(()) }) {
            studio.emit(CHANGED, &Some(state));
        }
    });
    studio.listen(play::CHANGED, |studio, table: &play::LiveTable| {
        if read(studio, |live| live.game.is_some()) == Ok(true) {
            let talks = game::talks(studio);
            let _ = read(studio, |live| live.game.iter_mut().for_each(|game| game.hear(table, &talks)));
        }
    });
    studio.listen(sessions::DELETING, |studio, &id| {
        if read(studio, |live| live.session.id()) == Ok(Some(id)) {
            leave(studio);
            studio.emit(CHANGED, &None);
        }
    });
    studio.listen(sessions::RENAMED, |studio, renamed| {
        let rename = |live: &mut Live| {
            if live.session.id() == Some(renamed.id) {
                live.session.name.clone_from(&renamed.name);
            }
        };
        let _ = read(studio, rename);
    });
}
