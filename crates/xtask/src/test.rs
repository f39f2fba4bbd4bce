//! `cargo xtask test`: linters and tests, arranged so that a cold run builds each dependency once.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use crate::process::{self, Result, cargo, command, npm, output, root, run_watching};
use crate::setup::{self, Purpose};
use crate::tally::Tally;

type Stage = (&'static str, fn(&mut Tally) -> Result);

const STAGES: &[Stage] =
    &[("format", format), ("rust", rust), ("ui", interface), ("window", window), ("clippy", clippy)];

pub fn run(wanted: &[String]) -> Result {
    if let Some(unknown) = wanted.iter().find(|name| STAGES.iter().all(|(stage, _)| stage != name)) {
        return Err(format!("There is no stage `{unknown}`; see `cargo xtask help`."));
    }
    setup::ensure(Purpose::Test)?;
    let mut tally = Tally::default();
    let mut report = Vec::new();
    for (name, stage) in
        STAGES.iter().filter(|(name, _)| wanted.is_empty() || wanted.contains(&name.to_string()))
    {
        let (started, failed_before) = (Instant::now(), tally.failed);
        let outcome = stage(&mut tally);
        // A linter's complaint or a broken build must show in the last line too.
        if outcome.is_err() && tally.failed == failed_before {
            tally.failed += 1;
        }
        let verdict = outcome.err().unwrap_or("ok".into());
        report.push(format!("{name:<7}{:>5} s  {verdict}", started.elapsed().as_secs()));
    }
    println!("\n{}", report.join("\n"));
    if !root().join("../shared").is_dir() {
        println!("../shared is absent, so the checks that read it have not run.");
    }
    let summary = format!("{} passed, {} failed", tally.passed, tally.failed);
    if tally.failed > 0 {
        return Err(summary);
    }
    println!("{summary}");
    Ok(())
}

/// Every cargo call selects these, because another selection unifies the dependencies' features
/// differently and builds them again.
fn whole_workspace(subcommand: &str, arguments: &[&str]) -> Command {
    let mut command = cargo(&[subcommand, "--workspace", "--locked"]);
    command.args(arguments);
    command
}

/// Builds the binaries beside the tests, and gives the path of one.
fn built(binary: &str) -> Result<PathBuf> {
    // Windows cannot replace the xtask that is running.
    let spare_xtask: &[&str] = if cfg!(windows) { &["--exclude", "xtask"] } else { &[] };
    process::run(whole_workspace("build", &[&["--bins", "--tests"], spare_xtask].concat()))?;
    let xtask = env::current_exe().map_err(|error| error.to_string())?;
    Ok(xtask.with_file_name(format!("{binary}{}", env::consts::EXE_SUFFIX)))
}

fn count(mut tests: Command, tally: &mut Tally) -> Result {
    tests.env("NO_COLOR", "1");
    run_watching(tests, |line| tally.read(line))
}

fn format(_: &mut Tally) -> Result {
    process::run(cargo(&["fmt", "--all", "--check"]))
}

fn rust(tally: &mut Tally) -> Result {
    count(whole_workspace("test", &["--no-fail-fast"]), tally)
}

fn interface(tally: &mut Tally) -> Result {
    crate::save_types(&output(command(built("typescript-api")?, &[]))?)?;
    let checks = [process::run(npm(&["run", "check"])), process::run(npm(&["run", "lint"]))];
    checks.into_iter().chain([count(npm(&["test"]), tally)]).collect()
}

fn window(tally: &mut Tally) -> Result {
    if !cfg!(target_os = "linux") {
        println!("The tests of the real window need WebKitWebDriver, and run on Linux only.");
        return Ok(());
    }
    count(window_tests(&[])?, tally)
}

/// The window's test of kills, at full size.
pub fn kills() -> Result {
    setup::ensure(Purpose::Test)?;
    let mut test = window_tests(&["--", "kills"])?;
    test.env("KILLS", "200");
    process::run(test)
}

fn window_tests(filter: &[&str]) -> Result<Command> {
    let mut tests = npm(&[&["run", "e2e"], filter].concat());
    tests.env("DUSKWRIGHT_STUDIO", built("duskwright-studio")?);
    process::run(npm(&["run", "build"]))?;
    Ok(tests)
}

fn clippy(_: &mut Tally) -> Result {
    process::run(whole_workspace("clippy", &["--all-targets", "--", "--deny", "warnings"]))
}
