//! One studio runs on a data folder. A second copy leaves its paths in that folder's inbox, and ends.
//!
//! Tauri's single-instance plugin knows one app a user, where this must know one a data folder, and on
//! Linux it needs a session bus. The system drops a file's lock with its process, so a crash blocks nothing.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{process, thread};

use duskwright_project::write_atomic;
use notify::{Event, RecursiveMode, Watcher};

use crate::{Error, Result, Shared};

const LOCK_FILE: &str = "studio.lock";
const INBOX: &str = "inbox";
const NOTE_EXTENSION: &str = "json";
/// For where the system has run out of watches, or the inbox was removed.
const POLL: Duration = Duration::from_secs(2);

type Receiver = Box<dyn Fn(Vec<PathBuf>) + Send>;

/// The right to be the studio of a data folder, until dropped.
pub struct Instance {
    inbox: PathBuf,
    /// None in a folder that cannot be written or locked. The studio opens even so, to say what is wrong.
    lock: Option<File>,
    receiver: Arc<Shared<Option<Receiver>>>,
}

/// Gives `None` once a running studio has taken `paths`, and waits `patience` for it to do so.
pub fn claim(data_dir: &Path, paths: &[PathBuf], patience: Duration) -> Result<Option<Instance>> {
    let inbox = data_dir.join(INBOX);
    let open = || File::options().write(true).create(true).truncate(false).open(data_dir.join(LOCK_FILE));
    let lock = fs::create_dir_all(&inbox).and_then(|()| open()).ok();
    let is_taken = || lock.as_ref().is_some_and(|it| matches!(it.try_lock(), Err(TryLockError::WouldBlock)));
    if is_taken() {
        let (note, started) = (leave_note(&inbox, paths)?, Instant::now());
        // The other may be quitting, and then this one takes its place.
        while is_taken() {
            if !note.exists() {
                return Ok(None);
            }
            if started.elapsed() > patience && fs::remove_file(&note).is_ok() {
                return Err(Error::new(format!(
                    "Another Duskwright is running on {}, and does not answer. End it and try again.",
                    data_dir.display()
                )));
            }
            thread::sleep(Duration::from_millis(10));
        }
        let _ = fs::remove_file(note);
    }
    Ok(Some(Instance { inbox, lock, receiver: Arc::default() }))
}

impl Instance {
    /// Calls `receiver` on another thread for each later copy, with the paths that it was to open.
    pub fn receive(&self, receiver: impl Fn(Vec<PathBuf>) + Send + 'static) {
        if self.lock.is_none() {
            return;
        }
        *self.receiver.lock() = Some(Box::new(receiver));
        let (inbox, receiver) = (self.inbox.clone(), self.receiver.clone());
        thread::spawn(move || {
            let (bell, rings) = mpsc::channel();
            let _watcher = watch(&inbox, bell.clone());
            loop {
                match &*receiver.lock() {
                    Some(receiver) => take_notes(&inbox).for_each(receiver),
                    None => return,
                }
                let _ = rings.recv_timeout(POLL);
            }
        });
    }

    /// From now on a second copy waits for this one to end, and takes its place.
    pub fn stop_receiving(&self) {
        *self.receiver.lock() = None;
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.stop_receiving();
    }
}

fn watch(inbox: &Path, bell: mpsc::Sender<()>) -> notify::Result<impl Watcher + use<>> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Reading the inbox makes events too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = bell.send(());
        }
    })?;
    watcher.watch(inbox, RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

fn leave_note(inbox: &Path, paths: &[PathBuf]) -> Result<PathBuf> {
    // The running studio has another working folder, and a path need not be Unicode.
    let whole = |path: &PathBuf| path::absolute(path).unwrap_or_else(|_| path.clone()).into_os_string();
    let paths: Vec<OsString> = paths.iter().map(whole).collect();
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    let note = inbox.join(format!("{now}-{}.{NOTE_EXTENSION}", process::id()));
    write_atomic(&note, &serde_json::to_vec(&paths)?)?;
    Ok(note)
}

/// Removing a note is what tells its writer that it has arrived.
fn take_notes(inbox: &Path) -> impl Iterator<Item = Vec<PathBuf>> {
    let files = fs::read_dir(inbox).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut notes: Vec<_> = files.filter(|file| file.extension() == Some(NOTE_EXTENSION.as_ref())).collect();
    notes.sort();
    notes.into_iter().filter_map(|note| {
        let bytes = fs::read(&note).ok()?;
        fs::remove_file(note).ok()?;
        let paths: Vec<OsString> = serde_json::from_slice(&bytes).ok()?;
        Some(paths.into_iter().map(PathBuf::from).collect())
    })
}
