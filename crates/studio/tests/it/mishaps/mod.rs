//! Kills, failing disks and second processes. A test that needs a process of its own starts itself again.

#[cfg(target_os = "linux")]
mod disks;
mod kills;
mod sharing;
#[cfg(unix)]
mod vanishing;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use duskwright_engine::Action;
use duskwright_store::SessionId;
use duskwright_studio_core::{Host, PathKind, PathRequest, Result, Studio, modes, play, rules};
use duskwright_table::{Activity, Brain, GameMaster, LobbyEdit, Pace, TableCommand, TableState};
use serde_json::{Value, json};

const FOLDER_VARIABLE: &str = "DUSKWRIGHT_TEST_FOLDER";
const RULES: &str = "rules.w5logic";

/// The folder to work in, if this process is a test's child.
fn as_child() -> Option<PathBuf> {
    env::var_os(FOLDER_VARIABLE).map(PathBuf::from)
}

/// The running test once more, started by the program and arguments in `launcher` if there are any.
fn child(launcher: &[&str], folder: &Path) -> Command {
    let (tests, name) = (env::current_exe().unwrap(), thread::current().name().unwrap().to_owned());
    let mut words: Vec<&std::ffi::OsStr> = launcher.iter().map(|word| word.as_ref()).collect();
    words.push(tests.as_os_str());
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).args([&name, "--exact", "--nocapture", "--include-ignored"]);
    command.env(FOLDER_VARIABLE, folder);
    command
}

#[track_caller]
fn run_to_success(mut command: Command) {
    let output = command.output().unwrap();
    let printed =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).concat();
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
}

/// Puts a new mode in the folder, and saves a file of each type as `exports/latest.TYPE`.
struct Dialogs(PathBuf);

impl Host for Dialogs {
    fn emit(&self, _: &str, _: Value) {}

    fn ask_path(&self, request: &PathRequest) -> Option<PathBuf> {
        Some(match request.kind {
            PathKind::SaveFile { .. } => {
                self.0.join("exports/latest").with_extension(&request.filters[0].1[0])
            }
            _ => self.0.clone(),
        })
    }
}

/// A studio with its data in `data/`, and the mode in `game/` open, which is made if need be.
fn studio_in(folder: &Path) -> Studio {
    let studio = Studio::new(folder.join("data"), Arc::new(Dialogs(folder.to_owned())));
    fs::create_dir_all(folder.join("exports")).unwrap();
    if folder.join("game").exists() {
        studio.grant(folder.join("game"));
        modes::open_path(&studio, folder.join("game")).unwrap();
    } else {
        modes::create(&studio, "Game".into()).unwrap();
    }
    studio
}

fn save_rules(studio: &Studio, edit: impl FnOnce(&str) -> String) -> Result<()> {
    let mode = rules::tree(studio)?.unwrap().mode;
    let base = rules::read(studio, mode.clone(), RULES.into())?;
    let outcome = rules::save(studio, mode, RULES.into(), edit(base.as_deref().unwrap_or_default()), base)?;
    assert_eq!(outcome, rules::SaveOutcome::Saved);
    Ok(())
}

/// One person, who is the Seer and so has the first move, among random bots.
fn start_game(studio: &Studio) -> SessionId {
    let pin = LobbyEdit::Pin { seat: 0, character: Some("Seer".into()) };
    let mut plan = play::lobby(studio, None, Some(pin)).unwrap().plan;
    plan.brains = vec![Brain::Random; plan.players.len()];
    (plan.table.pace, plan.table.game_master, plan.table.voting_timeout) =
        (Pace::Instant, GameMaster::Bot, None);
    play::start(studio, plan).unwrap().state.unwrap().session
}

/// The table once the bots have made their moves.
fn at_rest(studio: &Studio) -> TableState {
    let started = Instant::now();
    loop {
        let table = play::state(studio).unwrap().state.unwrap();
        if table.activity != Activity::BotsPlaying {
            return table;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "{table:?}");
        thread::sleep(Duration::from_millis(2));
    }
}

fn awaited_vote(table: &TableState) -> Option<Action> {
    let view = serde_json::to_value(&table.view).unwrap();
    let prompt = view["prompts"].as_array()?.iter().find(|prompt| prompt["awaited"] == true)?;
    let choice = prompt["choices"].as_array()?.iter().rfind(|choice| choice["barred"] == false)?;
    let vote =
        json!({"kind": "vote", "voting": prompt["kind"]["voting"], "voter": 0, "option": choice["value"]});
    Some(serde_json::from_value(vote).unwrap())
}

fn vote(studio: &Studio) -> Result<()> {
    let action = awaited_vote(&at_rest(studio)).expect("the game waits for a vote");
    play::command(studio, TableCommand::Act { action }).map(drop)
}

fn stored_steps(studio: &Studio, session: SessionId) -> usize {
    studio.store().unwrap().session(session).unwrap().summary.steps
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T>, cause: &str) {
    let message = outcome.err().expect("a refusal").to_string();
    assert!(message.contains(cause), "{message}");
}
