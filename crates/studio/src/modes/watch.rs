//! Reloads the open mode when its files change.
//!
//! An event is only a hint to read everything again. So it does not matter how an editor saves, or
//! whether a checkout's events come whole and in order.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use duskwright_project::is_clutter;
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::{OpenMode, current, reload};
use crate::{Studio, faults};

/// A save is several events; it has ended when none has come for this long.
const QUIET: Duration = Duration::from_millis(15);
/// A burst that goes on is read at least this often.
const LONGEST_BURST: Duration = Duration::from_millis(500);
/// Where events cannot be had: a folder is missing, or the system has run out of watches.
const POLL: Duration = Duration::from_millis(500);

/// Stops when dropped.
pub(super) struct Watch(Sender<Signal>);

enum Signal {
    Changed,
    /// The folders to watch, or what they are on disk, are no longer the same.
    Renew,
    Stop,
}

impl Watch {
    pub fn start(studio: Studio) -> Self {
        let (sender, signals) = mpsc::channel();
        let watch = Self(sender.clone());
        std::thread::spawn(move || while run(&studio, &sender, &signals).is_some() {});
        watch
    }

    pub fn renew(&self) {
        let _ = self.0.send(Signal::Renew);
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

/// Returns when the watches need renewing, or with `None` when it is to stop.
fn run(studio: &Studio, sender: &Sender<Signal>, signals: &Receiver<Signal>) -> Option<()> {
    let open = current(studio)?;
    let watcher = subscribe(&open, sender.clone());
    let is_polling = watcher.is_err() || open.awaits_folder();
    drop(open);
    loop {
        // The first time round, this catches what changed before the watches stood.
        faults::outlive(studio, "reloading the mode", || reload(studio));
        let signal = if is_polling {
            signals.recv_timeout(POLL).unwrap_or(Signal::Renew)
        } else {
            signals.recv().ok()?
        };
        if settle(signal, signals)? {
            return Some(());
        }
    }
}

/// Waits for the end of a burst. Tells whether any of it asked for renewal; `None` means stop.
fn settle(mut signal: Signal, signals: &Receiver<Signal>) -> Option<bool> {
    let started = Instant::now();
    let mut must_renew = false;
    loop {
        match signal {
            Signal::Changed => {}
            Signal::Renew => must_renew = true,
            Signal::Stop => return None,
        }
        if started.elapsed() > LONGEST_BURST {
            return Some(must_renew);
        }
        signal = match signals.recv_timeout(QUIET) {
            Ok(signal) => signal,
            Err(RecvTimeoutError::Timeout) => return Some(must_renew),
            Err(RecvTimeoutError::Disconnected) => return None,
        };
    }
}

fn subscribe(open: &OpenMode, sender: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let mut roots: Vec<PathBuf> = match open.folder() {
        Some(_) => open.latest.folders().map(Path::to_owned).collect(),
        None => open.latest.origin().path().map(Path::to_owned).into_iter().collect(),
    };
    roots.sort();
    roots.dedup_by(|inner, outer| inner.starts_with(outer));
    let watched = roots.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if let Some(signal) = event.map_or(Some(Signal::Renew), |event| signal_for(&event, &watched)) {
            let _ = sender.send(signal);
        }
    })?;
    for root in &roots {
        // Only its parent sees a folder or a package being replaced as a whole.
        if let Some(parent) = root.parent() {
            watcher.watch(parent, RecursiveMode::NonRecursive)?;
        }
        if root.is_dir() {
            watcher.watch(root, RecursiveMode::Recursive)?;
        }
    }
    Ok(watcher)
}

fn signal_for(event: &Event, roots: &[PathBuf]) -> Option<Signal> {
    // Reading the mode makes events too.
    if matches!(event.kind, EventKind::Access(kind) if kind != AccessKind::Close(AccessMode::Write)) {
        return None;
    }
    let is_in_mode = |path: &&PathBuf| {
        let mut inside = roots.iter().filter_map(|root| path.strip_prefix(root).ok());
        inside.any(|relative| !relative.iter().any(|name| is_clutter(&name.to_string_lossy())))
    };
    let paths: Vec<&PathBuf> = event.paths.iter().filter(is_in_mode).collect();
    // Files may land in a new folder before it is watched, so it is watched first and then read.
    if event.need_rescan() || paths.iter().any(|path| roots.contains(path) || path.is_dir()) {
        Some(Signal::Renew)
    } else {
        (!paths.is_empty()).then_some(Signal::Changed)
    }
}
