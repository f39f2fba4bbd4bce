//! The open mode: opening, making and reloading it.

mod cards;
mod open_mode;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use duskwright_project::{self as project, Glossary, MANIFEST_FILE, Mode, Origin};
use serde::Serialize;
use ts_rs::TS;

pub use cards::{ModeCard, bundled, recent};
pub use open_mode::{ModeState, OpenMode, TestRun};

use crate::{Error, PathRequest, Result, Shared, Studio, Topic, api, scripts};

/// Comes before the tests rerun. Its listeners must not open or reload a mode themselves.
pub const CHANGED: Topic<ModeChange> = Topic::new("modes.changed");
pub const TESTED: Topic<TestRun> = Topic::new("modes.tested");

api! { "modes",
    commands {
        state(), bundled(), recent(), open(origin), open_folder(), open_path(path), close(), forget(origin),
        find(origin), create(name), copy(origin, name), glossary(), tests(),
    }
    events { CHANGED, TESTED }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ModeChange {
    pub state: Option<ModeState>,
    pub reason: ChangeReason,
    /// The files that were added, changed or removed by a reload.
    pub changed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ModeChangeReason")]
pub enum ChangeReason {
    Opened,
    Reloaded,
    Closed,
}

#[derive(Default)]
struct Modes {
    current: Shared<Option<Arc<OpenMode>>>,
    /// Held through each change and its announcement, so that listeners hear of them in order.
    watch: Shared<Option<watch::Watch>>,
    revisions: AtomicU64,
}

pub fn current(studio: &Studio) -> Option<Arc<OpenMode>> {
    studio.state::<Modes>().current.lock().clone()
}

/// The open mode, if it is the one at `origin`.
pub(crate) fn current_at(studio: &Studio, origin: &str) -> Option<Arc<OpenMode>> {
    current(studio).filter(|open| open.latest.origin().to_string() == origin)
}

pub fn require(studio: &Studio) -> Result<Arc<OpenMode>> {
    current(studio).ok_or_else(|| Error::new("No mode is open."))
}

pub fn state(studio: &Studio) -> Result<Option<ModeState>> {
    Ok(current(studio).map(|open| open.state()))
}

/// Opens a bundled mode, a recent one, or one that the user has just chosen.
pub fn open(studio: &Studio, origin: Origin) -> Result<ModeState> {
    vet(studio, &origin)?;
    open_trusted(studio, &origin)
}

pub fn open_folder(studio: &Studio) -> Result<Option<ModeState>> {
    let folder = studio.ask_path(PathRequest::folder("Open a mode's folder"));
    folder.map(|path| open_trusted(studio, &Origin::Folder { path })).transpose()
}

/// Asks where a mode has moved to, and opens it there with its unsaved texts, sessions and runs.
pub fn find(studio: &Studio, origin: Origin) -> Result<Option<ModeState>> {
    vet(studio, &origin)?;
    let Some(path) = studio.ask_path(PathRequest::folder("Find the mode's folder")) else { return Ok(None) };
    let found = Origin::Folder { path }.canonical();
    // A folder that holds no mode must not take them.
    read(studio, &found)?;
    studio.store()?.follow_mode(&origin.to_string(), &found.to_string())?;
    open_trusted(studio, &found).map(Some)
}

/// A rule file inside a mode with a manifest opens that mode.
pub fn open_path(studio: &Studio, path: PathBuf) -> Result<ModeState> {
    let origin = match Origin::locate(&studio.granted(path)?)? {
        Origin::RuleFile { path } => {
            match path.ancestors().find(|folder| folder.join(MANIFEST_FILE).is_file()) {
                Some(folder) => Origin::Folder { path: folder.to_owned() },
                None => Origin::RuleFile { path },
            }
        }
        origin => origin,
    };
    open_trusted(studio, &origin)
}

/// Opens the mode that a stored session came from, so that edits reach the session.
pub(crate) fn open_for_session(studio: &Studio, origin: &str) {
    if current_at(studio, origin).is_none()
        && let Ok(origin) = Origin::locate(Path::new(origin))
    {
        // The session has its own copy, so the mode may have gone, or be one that the user never opened.
        let _ = open(studio, origin);
    }
}

pub fn close(studio: &Studio) -> Result<()> {
    let modes = studio.state::<Modes>();
    let mut watch = modes.watch.lock();
    *watch = None;
    announce(studio, None, ChangeReason::Closed, Vec::new());
    Ok(())
}

pub fn forget(studio: &Studio, origin: Origin) -> Result<()> {
    Ok(studio.store()?.forget_recent(&origin.to_string())?)
}

/// Asks where, makes a small playable game there and opens it. `None` if the user cancels.
pub fn create(studio: &Studio, name: String) -> Result<Option<ModeState>> {
    make(studio, &name, |folder| project::new_mode(folder, &name))
}

/// "Make my own copy": as [`create`], from another mode.
pub fn copy(studio: &Studio, origin: Origin, name: String) -> Result<Option<ModeState>> {
    vet(studio, &origin)?;
    let mode = read(studio, &origin)?;
    make(studio, &name, |folder| project::copy_mode(&mode, folder, Some(&name)))
}

pub fn glossary(studio: &Studio) -> Result<Glossary> {
    let open = require(studio)?;
    let mode = open.playable();
    Ok(mode.glossary(&mode.texts(None)))
}

/// The results for the files as they are now; it waits if the tests are still running.
pub fn tests(studio: &Studio) -> Result<TestRun> {
    Ok(require(studio)?.tests().clone())
}

/// Reads the open mode again, without waiting for the watcher. Nothing happens if no file differs.
pub fn reload(studio: &Studio) {
    let modes = studio.state::<Modes>();
    let watch = modes.watch.lock();
    let Some(old) = current(studio) else { return };
    let revision = || modes.revisions.fetch_add(1, Ordering::Relaxed) + 1;
    let (new, changed) = match read(studio, old.latest.origin()) {
        Ok(mode) => {
            let changed = mode.files().differences(old.latest.files());
            if changed.is_empty()
                && old.unreadable.is_none()
                && mode.diagnostics() == old.latest.diagnostics()
            {
                return;
            }
            (OpenMode::new(revision(), Arc::new(mode), old.good.clone(), None), changed)
        }
        Err(error) if old.unreadable == Some(error.to_string()) => return,
        Err(error) => {
            (OpenMode::new(revision(), old.latest.clone(), old.good.clone(), Some(error.to_string())), vec![])
        }
    };
    let needs_other_watch = !new.latest.folders().eq(old.latest.folders()) || new.awaits_folder();
    announce(studio, Some(new), ChangeReason::Reloaded, changed);
    if let Some(watch) = watch.as_ref().filter(|_| needs_other_watch) {
        watch.renew();
    }
}

/// As [`Mode::open`], which does not know the shelf of scripts.
pub(crate) fn read(studio: &Studio, origin: &Origin) -> Result<Mode> {
    match origin {
        Origin::Script { name } => Ok(scripts::automated_mode(studio, name)?.with_origin(origin.clone())),
        _ => Ok(Mode::open(origin)?),
    }
}

pub(crate) fn open_trusted(studio: &Studio, origin: &Origin) -> Result<ModeState> {
    let origin = origin.canonical();
    let mode = Arc::new(read(studio, &origin)?);
    // A database that is damaged or full should not keep a designer from their files.
    if let Some(store) = studio.store().ok().filter(|_| !matches!(origin, Origin::Script { .. })) {
        let _ = store.touch_recent(&origin.to_string(), &mode.name());
    }
    let modes = studio.state::<Modes>();
    let mut watch = modes.watch.lock();
    let open = OpenMode::new(modes.revisions.fetch_add(1, Ordering::Relaxed) + 1, mode, None, None);
    let state = open.state();
    announce(studio, Some(open), ChangeReason::Opened, Vec::new());
    *watch = origin.path().map(|_| watch::Watch::start(studio.clone()));
    Ok(state)
}

/// A folder in `parent` for a mode of this name, which does not exist yet.
pub(crate) fn free_folder(parent: &Path, name: &str) -> PathBuf {
    let name = project::folder_name(name);
    let mut folder = parent.join(&name);
    let mut number = 1;
    while folder.symlink_metadata().is_ok() {
        number += 1;
        folder = parent.join(format!("{name}-{number}"));
    }
    folder
}

pub(crate) fn make(
    studio: &Studio,
    name: &str,
    write: impl FnOnce(&Path) -> Result<(), project::Error>,
) -> Result<Option<ModeState>> {
    if name.trim().is_empty() {
        return Err(Error::new("A mode needs a name."));
    }
    let Some(parent) = studio.ask_path(PathRequest::folder("Choose where the mode's folder goes")) else {
        return Ok(None);
    };
    let path = free_folder(&parent, name);
    write(&path)?;
    open_trusted(studio, &Origin::Folder { path }).map(Some)
}

/// The interface may name only what the user has chosen, now or earlier.
pub(crate) fn vet(studio: &Studio, origin: &Origin) -> Result<()> {
    let Some(path) = origin.path() else { return Ok(()) };
    let is_open = current(studio).is_some_and(|open| open.latest.origin() == origin);
    let recent = || studio.store().ok().and_then(|store| store.recent().ok()).unwrap_or_default();
    if is_open || recent().iter().any(|recent| recent.origin == origin.to_string()) {
        return Ok(());
    }
    studio.granted(path).map(drop)
}

fn announce(studio: &Studio, open: Option<OpenMode>, reason: ChangeReason, changed: Vec<String>) {
    let open = open.map(Arc::new);
    *studio.state::<Modes>().current.lock() = open.clone();
    studio.emit(CHANGED, &ModeChange { state: open.as_ref().map(|open| open.state()), reason, changed });
    let (Some(open), studio) = (open, studio.clone()) else { return };
    std::thread::spawn(move || {
        let is_current = || current(&studio).is_some_and(|now| now.revision == open.revision);
        crate::faults::outlive(&studio, "running the mode's tests", || {
            if let Some(run) = is_current().then(|| open.tests()).filter(|_| is_current()) {
                studio.emit(TESTED, run);
            }
        });
    });
}
