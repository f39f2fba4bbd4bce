//! Runs npm for the build scripts, since `cargo install` does not.

use std::fs::File;
use std::path::Path;
use std::process::Command;

/// The scripts of two crates may run at once, and `npm ci` empties the folder that the other reads.
pub fn take_turn(ui: &Path) -> Option<File> {
    File::create(ui.join(".build-lock")).ok().filter(|file| file.lock().is_ok())
}

pub fn install(ui: &Path) -> Result<(), String> {
    run(ui, &["ci", "--include=dev", "--no-audit", "--no-fund"])
}

pub fn run(ui: &Path, arguments: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).current_dir(ui).status().map_err(|error| {
        format!("npm could not be run ({error}). Building the interface needs Node.js 20.19 or later.")
    })?;
    status.success().then_some(()).ok_or_else(|| format!("`npm {}` failed in ui/", arguments.join(" ")))
}
