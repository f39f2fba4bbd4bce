//! Faults of Duskwright's own: outliving them, telling the user, and the log that records them.

mod log_file;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{fs, io};

use duskwright_table::panic_cause;
pub use log_file::LogFile;
use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Result, Studio, Topic, api};

/// A sentence about a fault in work that no command waits for.
pub const STRUCK: Topic<String> = Topic::new("faults.struck");

const LINES_SHOWN: usize = 200;

api! { "faults",
    commands { note(text), read_log(), show_log() }
    events { STRUCK }
}

#[derive(Debug, Serialize, TS)]
pub struct LogEnd {
    pub path: String,
    pub lines: Vec<String>,
}

/// Runs work that no command waits for. If it panics, the user is told and the thread goes on.
pub fn outlive(studio: &Studio, doing: &str, work: impl FnOnce()) {
    if let Err(panic) = catch_unwind(AssertUnwindSafe(work)) {
        let cause = panic_cause(&*panic);
        studio.emit(STRUCK, &format!("Duskwright ran into a fault of its own while {doing}: {cause}"));
    }
}

/// Records a fault of the interface.
pub fn note(_: &Studio, text: String) -> Result<()> {
    log::error!("Interface: {text}");
    Ok(())
}

pub fn read_log(studio: &Studio) -> Result<LogEnd> {
    let path = LogFile::of(studio.data_dir()).path();
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|cause| Error::io("read", &path, cause))?,
    };
    let mut lines: Vec<String> = String::from_utf8_lossy(&bytes).lines().map(Into::into).collect();
    lines.drain(..lines.len().saturating_sub(LINES_SHOWN));
    Ok(LogEnd { path: path.display().to_string(), lines })
}

pub fn show_log(studio: &Studio) -> Result<()> {
    let log = LogFile::of(studio.data_dir());
    let shown = fs::create_dir_all(log.folder()).and_then(|()| studio.host().show_folder(log.folder()));
    shown.map_err(|cause| Error::io("open a file manager on", log.folder(), cause))
}
