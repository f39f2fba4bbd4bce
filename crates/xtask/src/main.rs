//! `cargo xtask`: sets up, runs, tests and packages Duskwright. It has no dependencies, so it starts at once.

mod fuzz;
mod package;
mod process;
mod setup;
mod tally;
mod test;
mod verify;

use std::process::ExitCode;
use std::{env, fs};

use process::{Result, cargo, npm, output, root, run};
use setup::Purpose;

const USAGE: &str = "\
Usage: cargo xtask <task>

  run [--release] [PATH]  install what is missing, build, and open the studio
  test [STAGE]...         run the linters and all tests; stages: format, rust, ui, window, clippy
  verify [NAME]...        run the bulk checks and benchmarks, or list them with --list
  package                 build this platform's installer
  footprint               measure the installer, the start and the memory beside an empty Tauri app's
  fuzz [TARGET] [SECONDS] run the parsers under libFuzzer, for ten minutes each by default
  kills                   kill the app 200 times while it plays, saves and exports
  types                   write the TypeScript types of the studio's commands
  setup                   only install what is missing";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (task, rest) = arguments.split_first().map_or(("", &[][..]), |(task, rest)| (task, rest));
    let outcome = match task {
        "run" => open_studio(rest),
        "test" => test::run(rest),
        "verify" => verify::run(rest),
        "package" => package::package(),
        "footprint" => package::footprint(),
        "kills" => test::kills(),
        "fuzz" => fuzz::run(rest),
        "types" => output(cargo(&["run", "-q", "-p", "duskwright-studio-core", "--bin", "typescript-api"]))
            .and_then(|declarations| save_types(&declarations)),
        "setup" => setup::ensure(Purpose::Test),
        "help" | "-h" | "--help" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn open_studio(arguments: &[String]) -> Result {
    setup::ensure(Purpose::Run)?;
    run(npm(&["run", "build"]))?;
    let (flags, paths): (Vec<_>, Vec<_>) = arguments.iter().partition(|argument| *argument == "--release");
    let mut studio = cargo(&["run", "-p", "duskwright-studio"]);
    // Relative paths mean what they meant to the user.
    studio.args(flags).arg("--").args(paths).current_dir(".");
    run(studio)
}

fn save_types(declarations: &str) -> Result {
    let path = root().join("ui/src/api/generated.ts");
    fs::write(&path, declarations).map_err(|error| format!("Could not write {}: {error}", path.display()))
}
