//! Worlds on the command line.

use std::fs;

use duskwright_project::{bundled, write_text};
use serde_json::Value;

use crate::{assert_scenarios_pass, checkout, duskwright, workshop};

#[test]
fn bundled_worlds_are_clean_and_pass_their_scenarios() {
    assert!(!bundled::worlds().is_empty());
    for name in bundled::worlds() {
        duskwright(&checkout(), &format!("check bundled:{name} --strict")).exits(0);
        assert_scenarios_pass([checkout().join("modes").join(name)]);
    }
}

#[test]
fn a_run_is_the_same_from_a_package_and_from_an_exported_session() {
    let folder = workshop();
    let json =
        |command: &str| serde_json::from_str::<Value>(&duskwright(&folder, command).exits(0).out).unwrap();
    let run = json("world village --ticks 300 --seed 4 --save --json");
    assert!(run["ticks"] == 300 && run["objects"].as_u64() > Some(50) && run["seconds"].is_f64());
    duskwright(&folder, "pack village -o v.duskmode").exits(0);
    assert_eq!(json("world v.duskmode --ticks 300 --seed 4 --json")["decisions"], run["decisions"]);
    assert_ne!(json("world v.duskmode --ticks 300 --seed 5 --json")["decisions"], run["decisions"]);
    duskwright(&folder, "sessions export 1 -o run").exits(0);
    duskwright(&folder, "sessions import run").exits(0);
    assert_eq!(json("sessions replay 2 --json")["world"]["decisions"], run["decisions"]);
}

#[test]
fn a_world_and_a_game_are_told_apart() {
    let folder = workshop();
    assert!(duskwright(&folder, "simulate village").exits(1).err.contains("duskwright world"));
    assert!(duskwright(&folder, "world mine").exits(1).err.contains("has no world"));
    write_text(&folder.path().join("mine/shy.npc"), "personality Shy { need n = nerv; }").unwrap();
    assert!(duskwright(&folder, "check mine").exits(1).out.contains("shy.npc:1:28"));
}

#[test]
fn a_failing_scenario_names_its_step_and_what_was_so() {
    let folder = workshop();
    duskwright(&folder, "new farm --world").exits(0);
    crate::edit(&folder, "farm/goat.npc", "hunger > 3", "hunger > 14");
    let out = duskwright(&folder, "test farm").exits(1).out.clone();
    assert!(
        out.contains("step 1")
            && out.contains("Bush's `stock` differs after 20 ticks")
            && out.contains("actual:   3"),
        "{out}"
    );
}

#[test]
fn the_tutorials_files_work() {
    let (folder, page) = (workshop(), fs::read_to_string(checkout().join("docs/village.md")).unwrap());
    duskwright(&folder, "new farm --world").exits(0);
    let blocks = |language: &str| -> Vec<&str> {
        page.split(&format!("```{language}\n")).skip(1).filter_map(|rest| rest.split("```").next()).collect()
    };
    for (path, text) in [
        ("fox.npc", blocks("npc").concat()),
        ("tests/fox.json", blocks("json").concat()),
        ("world.toml", blocks("toml").concat()),
    ] {
        write_text(&folder.path().join("farm").join(path), &text).unwrap();
    }
    duskwright(&folder, "check farm --strict").exits(0);
    assert_eq!(duskwright(&folder, "test farm").exits(0).last_line(), "2 passed, 0 failed");
    duskwright(&folder, "world farm").exits(0);
}
