use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{duskwright, workshop};

/// Session 1 is a finished game of bots, and session 2 waits for a person. Their mode has been deleted.
fn two_sessions() -> TempDir {
    let folder = workshop();
    duskwright(&folder, "play mine --players 6 --people 0 --seed 1").exits(0);
    duskwright(&folder, "play mine --players 6 --as Seer --seed 1").exits(0);
    fs::remove_dir_all(folder.path().join("mine")).unwrap();
    folder
}

fn listed(folder: &TempDir, key: &str) -> Vec<Value> {
    let list = duskwright(folder, "sessions --json").exits(0).json();
    list["sessions"].as_array().unwrap().iter().map(|session| session[key].clone()).collect()
}

#[test]
fn sessions_are_listed_renamed_deleted_and_restored() {
    let folder = two_sessions();
    assert_eq!(listed(&folder, "finished"), [false, true]);
    duskwright(&folder, "sessions rename 1 Zoë\u{1b}[2J").exits(0);
    let list = duskwright(&folder, "sessions").exits(0).out;
    assert!(list.contains("1  Zoë") && list.contains("6 players") && !list.contains('\u{1b}'), "{list}");

    duskwright(&folder, "sessions delete 1").exits(0);
    assert_eq!(listed(&folder, "id"), [2]);
    assert!(duskwright(&folder, "sessions list --deleted").out.contains("Zoë"));
    assert!(duskwright(&folder, "sessions replay 1").exits(1).err.contains("no session 1"));
    duskwright(&folder, "sessions restore 1").exits(0);
    assert_eq!(listed(&folder, "id"), [2, 1]);
}

#[test]
fn a_replay_keeps_each_viewers_secrets_and_changes_nothing() {
    let folder = two_sessions();
    let before = duskwright(&folder, "sessions --json").out;
    let replay =
        |viewer| duskwright(&folder, &format!("sessions replay 2 --json --as {viewer}")).exits(0).json();
    let length = |viewer| replay(viewer)["log"].as_array().unwrap().len();
    assert!(length("guest") < length("master"));
    duskwright(&folder, "sessions replay 2 --as nobody").exits(2);
    let finished = duskwright(&folder, "sessions replay 1 --json").json();
    assert_eq!(finished["log"].as_array().unwrap().last().unwrap()["kind"], "ending");
    assert_eq!(duskwright(&folder, "sessions --json").out, before);
}

#[test]
fn an_export_plays_on_in_another_profile_and_replaces_no_file() {
    let (folder, other) = (two_sessions(), TempDir::new().unwrap());
    duskwright(&folder, "sessions export 2 -o game").exits(0);
    assert!(duskwright(&folder, "sessions export 1 -o game").exits(1).err.contains("already exists"));
    fs::copy(folder.path().join("game"), other.path().join("game")).unwrap();

    assert_eq!(duskwright(&other, "sessions import game --json").exits(0).json()["id"], 1);
    assert_eq!(duskwright(&other, "sessions replay 1").out, duskwright(&folder, "sessions replay 2").out);
    assert!(duskwright(&other, "sessions resume 1").exits(0).out.contains("you are Seer"));
    assert!(duskwright(&other, "sessions import nothing").exits(1).err.contains("nothing cannot be read"));

    crate::edit(&other, "game", "phase_entered", "moon_rose");
    assert!(duskwright(&other, "sessions import game").exits(1).err.contains("moon_rose"));
    assert_eq!(listed(&other, "id"), [1]);
}

#[test]
fn a_damaged_database_is_reported_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let (database, wreck) = (folder.path().join("data/duskwright.db"), "wreck".repeat(100));
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(&database, &wreck).unwrap();
    for command in ["sessions", "play mafia"] {
        assert!(duskwright(&folder, command).exits(1).err.contains("is damaged"));
    }
    assert_eq!(fs::read_to_string(database).unwrap(), wreck);
}
