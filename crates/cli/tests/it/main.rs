mod checking;
mod conformance;
mod formatting;
mod hosting;
mod language_server;
mod packing;
mod playing;
mod scripts;
mod sessions;
mod shipped;
mod simulating;
mod worlds;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

/// Runs the program in `folder`, with arguments that hold no spaces.
fn duskwright(folder: &(impl AsRef<Path> + ?Sized), arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duskwright"));
    command.env("DUSKWRIGHT_DATA_DIR", folder.as_ref().join("data"));
    let output = command.current_dir(folder).args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// A folder with a new mode in `mine`.
fn workshop() -> TempDir {
    let folder = TempDir::new().unwrap();
    duskwright(&folder, "new mine").exits(0);
    folder
}

fn edit(folder: &TempDir, path: &str, old: &str, new: &str) {
    let path = folder.path().join(path);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(old), "{old}");
    fs::write(path, text.replacen(old, new, 1)).unwrap();
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A folder of the reference material beside the checkout; says so when that is absent.
fn shared(path: &str) -> Option<PathBuf> {
    let path = checkout().join("../shared").join(path);
    if !path.exists() {
        eprintln!("skipped: {} is absent", path.display());
    }
    path.exists().then_some(path)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// Each mode must have scenarios, and pass them all.
fn assert_scenarios_pass(modes: impl IntoIterator<Item = PathBuf>) {
    let runs = modes.into_iter().map(|mode| (duskwright(&mode, "test ."), mode));
    let failed = runs.filter(|(run, _)| run.status != 0 || run.last_line().starts_with("0 passed"));
    let report: String =
        failed.map(|(run, mode)| format!("{}\n{}{}\n", mode.display(), run.out, run.err)).collect();
    assert!(report.is_empty(), "{report}");
}
