//! A studio plays, saves and exports all at once until it is killed. It prints what each command has
//! confirmed, and all of that must be there afterwards.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use duskwright_engine::{Action, Rng};
use duskwright_project::package;
use duskwright_scripts::Shelf;
use duskwright_store::{SessionId, Store};
use duskwright_studio_core::{Studio, packages, play, scripts, sessions};
use duskwright_table::{Activity, Session, TableCommand, import_session};
use serde::{Deserialize, Serialize};

use super::{RULES, as_child, at_rest, awaited_vote, child, save_rules, start_game, studio_in};

const LONGEST_LIFE_MICROSECONDS: u64 = 600_000;
const REVISION_MARK: &str = "// revision ";
const SCRIPT: &str = "1";

#[derive(Debug, Serialize, Deserialize)]
enum Confirmed {
    Started,
    /// The action is among the steps `from..until`.
    Acted {
        session: SessionId,
        from: usize,
        until: usize,
        action: Action,
    },
    Shown {
        session: SessionId,
        steps: usize,
    },
    SavedRules {
        revision: usize,
    },
    KeptScript {
        versions: usize,
    },
    Exported {
        extension: String,
        revision: usize,
    },
}

#[test]
fn a_killed_studio_loses_nothing() {
    survive(4);
}

#[test]
#[ignore = "cargo xtask verify studio-kills"]
fn a_studio_that_is_killed_200_times_loses_nothing() {
    let counts = survive(200);
    assert_eq!(counts.len(), 6, "every kind of work was done: {counts:?}");
}

fn confirm(what: Confirmed) {
    println!("\n{}", serde_json::to_string(&what).unwrap());
}

/// Long, so that a kill can fall into the writing of it.
fn rules_at(revision: usize) -> String {
    let rules = include_str!("../../../../project/template/rules.w5logic");
    format!("{rules}{}", format!("{REVISION_MARK}{revision}\n").repeat(if revision == 0 { 0 } else { 2_000 }))
}

/// Fails unless the text is one whole revision.
fn revision_of(text: &str) -> usize {
    let revision = text.rsplit_once(REVISION_MARK).map_or(0, |(_, number)| number.trim().parse().unwrap());
    assert!(text == rules_at(revision), "the rules are half-written");
    revision
}

fn revision_on_disk(folder: &Path) -> usize {
    revision_of(&fs::read_to_string(folder.join("game").join(RULES)).unwrap())
}

fn work(folder: &Path) -> ! {
    // A thread that fails must not pass for one that was killed.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::exit(1);
    }));
    let studio = studio_in(folder);
    if Shelf::in_data_dir(studio.data_dir()).ids().unwrap().is_empty() {
        scripts::import_text(&studio, r#"["imp", "chef"]"#.into()).unwrap();
    }
    match sessions::list(&studio).unwrap().iter().map(|session| session.id).max() {
        Some(latest) => drop(play::resume(&studio, latest).unwrap()),
        None => drop(start_game(&studio)),
    }
    confirm(Confirmed::Started);
    let studio = &studio;
    thread::scope(|scope| {
        for job in [play_on, save, export] {
            scope.spawn(move || {
                loop {
                    job(studio, folder);
                }
            });
        }
    });
    unreachable!("the jobs never end")
}

fn play_on(studio: &Studio, _: &Path) {
    let table = at_rest(studio);
    let (session, from) = (table.session, table.timeline.position);
    confirm(Confirmed::Shown { session, steps: from });
    match awaited_vote(&table) {
        Some(action) => {
            let after = play::command(studio, TableCommand::Act { action: action.clone() }).unwrap();
            confirm(Confirmed::Acted {
                session,
                from,
                until: after.state.unwrap().timeline.position,
                action,
            });
        }
        None => {
            assert_eq!(table.activity, Activity::Over);
            start_game(studio);
        }
    }
}

fn save(studio: &Studio, folder: &Path) {
    let revision = revision_on_disk(folder) + 1;
    save_rules(studio, |_| rules_at(revision)).unwrap();
    confirm(Confirmed::SavedRules { revision });
    scripts::keep_version(studio, SCRIPT.into(), format!("At {revision}")).unwrap();
    let versions = Shelf::in_data_dir(studio.data_dir()).load(SCRIPT).unwrap().versions.len();
    confirm(Confirmed::KeptScript { versions });
}

fn export(studio: &Studio, folder: &Path) {
    let revision = revision_on_disk(folder);
    let exported = |path: Option<std::path::PathBuf>| {
        let extension = path.unwrap().extension().unwrap().to_string_lossy().into_owned();
        confirm(Confirmed::Exported { extension, revision });
    };
    exported(sessions::export(studio, play::state(studio).unwrap().state.unwrap().session).unwrap());
    exported(packages::export(studio, false).unwrap());
    exported(packages::export_rulebook(studio).unwrap());
}

/// Gives how often each kind of thing was confirmed.
fn survive(kills: u64) -> BTreeMap<String, usize> {
    if let Some(folder) = as_child() {
        work(&folder);
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut all = Vec::new();
    for kill in 0..kills {
        let confirmed = live_and_die(folder, kill);
        check(folder, &confirmed);
        all.extend(confirmed);
    }
    // A later kill must not undo what outlived an earlier one.
    check(folder, &all);
    let mut counts = BTreeMap::new();
    for confirmed in &all {
        let kind = format!("{confirmed:?}").split(' ').next().unwrap().to_owned();
        *counts.entry(kind).or_default() += 1;
    }
    println!("{kills} kills, and nothing lost of {counts:?}");
    counts
}

fn live_and_die(folder: &Path, kill: u64) -> Vec<Confirmed> {
    let mut studio = child(&[], folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(studio.stdout.take().unwrap());
    let mut printed = String::new();
    // Some kills fall into the start, with its recovery of the database.
    let life = Rng::stream(10, kill).below(LONGEST_LIFE_MICROSECONDS);
    let is_early = kill % 10 == 9;
    while !is_early && !printed.contains("Started") {
        assert!(output.read_line(&mut printed).unwrap() > 0, "the studio did not start: {printed}");
    }
    thread::sleep(Duration::from_micros(if is_early { life / 4 } else { life }));
    assert!(studio.try_wait().unwrap().is_none(), "the studio failed before kill {kill}");
    studio.kill().unwrap();
    studio.wait().unwrap();
    output.read_to_string(&mut printed).unwrap();
    printed.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn check(folder: &Path, confirmed: &[Confirmed]) {
    let store = Store::open(&folder.join("data")).unwrap();
    let shelf = Shelf::in_data_dir(&folder.join("data"));
    let (revision, packaged) = (revision_on_disk(folder), check_exports(folder));
    let versions = shelf.load(SCRIPT).unwrap().versions.len();
    shelf.version(SCRIPT, versions).unwrap();
    let mut games = BTreeMap::new();
    for confirmed in confirmed {
        let mut actions_of = |session: SessionId| {
            let resumed = || Session::resume(store.clone(), session).unwrap().actions();
            games.entry(session).or_insert_with(resumed).clone()
        };
        let holds = match confirmed {
            Confirmed::Started => true,
            Confirmed::Acted { session, from, until, action } => {
                actions_of(*session).get(*from..*until).is_some_and(|steps| steps.contains(action))
            }
            Confirmed::Shown { session, steps } => actions_of(*session).len() >= *steps,
            Confirmed::SavedRules { revision: saved } => revision >= *saved,
            Confirmed::KeptScript { versions: kept } => versions >= *kept,
            Confirmed::Exported { extension, revision } if extension == package::EXTENSION => {
                packaged >= Some(*revision)
            }
            Confirmed::Exported { extension, .. } => {
                folder.join("exports/latest").with_extension(extension).exists()
            }
        };
        assert!(holds, "lost: {confirmed:?}");
    }
}

/// Fails unless each export is whole. Gives the revision of the rules in the package.
fn check_exports(folder: &Path) -> Option<usize> {
    let export =
        |extension| Some(folder.join("exports/latest").with_extension(extension)).filter(|it| it.exists());
    if let Some(path) = export("dusksession") {
        import_session(&Store::in_memory().unwrap(), &path).unwrap();
    }
    if let Some(path) = export("html") {
        assert!(fs::read_to_string(path).unwrap().trim_end().ends_with("</html>"));
    }
    Some(revision_of(&package::read(&export(package::EXTENSION)?).unwrap().text(RULES).unwrap()))
}
