//! The file to send with a report. It and the one before it never take more than a megabyte together.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, panic, thread};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::Shared;

const LARGEST_FILE: u64 = 500_000;
/// In characters.
const LONGEST_ENTRY: usize = 4000;

pub struct LogFile {
    folder: PathBuf,
    writing: Shared<()>,
}

impl LogFile {
    pub fn of(data_dir: &Path) -> Self {
        Self { folder: data_dir.join("logs"), writing: Shared::default() }
    }

    /// Makes this the log of the process, and of each panic on any thread.
    pub fn install(self) {
        static INSTALLED: OnceLock<LogFile> = OnceLock::new();
        if log::set_logger(INSTALLED.get_or_init(|| self)).is_err() {
            return;
        }
        log::set_max_level(LevelFilter::Info);
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            log::error!("Thread `{}` {panic}", thread::current().name().unwrap_or("unnamed"));
            print(panic);
        }));
        log::info!(
            "Duskwright {} starts on {} {}",
            env!("CARGO_PKG_VERSION"),
            env::consts::OS,
            env::consts::ARCH
        );
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("duskwright.log")
    }

    pub fn append(&self, level: Level, text: &str) -> io::Result<()> {
        let entry = entry(level, text);
        let _turn = self.writing.lock();
        fs::create_dir_all(&self.folder)?;
        let path = self.path();
        if path.metadata().is_ok_and(|file| file.len() + entry.len() as u64 > LARGEST_FILE) {
            fs::rename(&path, self.folder.join("duskwright.old.log"))?;
        }
        File::options().create(true).append(true).open(path)?.write_all(entry.as_bytes())
    }
}

/// The text may quote a mode, so it can neither pass for another entry nor steer a terminal.
fn entry(level: Level, text: &str) -> String {
    let mut entry = format!("{} {level:<5} ", humantime::format_rfc3339_seconds(SystemTime::now()));
    let mut letters = text.trim_end().chars();
    for letter in letters.by_ref().take(LONGEST_ENTRY) {
        match letter {
            '\n' => entry += "\n    ",
            _ if letter.is_control() => entry.extend(letter.escape_debug()),
            _ => entry.push(letter),
        }
    }
    entry + if letters.next().is_some() { "…\n" } else { "\n" }
}

impl Log for LogFile {
    fn enabled(&self, about: &Metadata) -> bool {
        about.level() <= if about.target().starts_with("duskwright") { Level::Info } else { Level::Warn }
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            // A log that cannot be written must not become a second fault.
            let _ = self.append(record.level(), &record.args().to_string());
        }
    }

    fn flush(&self) {}
}
