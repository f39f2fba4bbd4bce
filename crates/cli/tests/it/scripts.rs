//! `duskwright script`, and the other commands when they are given a script.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{duskwright, shared};

fn folder_with(script: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.json"), script).unwrap();
    folder
}

const SMALL: &str = r#"[{"id": "_meta", "name": "Small"}, "chef", "monk", "imp", "nightwatchmen",
{"id": "owl", "name": "Owl", "team": "minion", "ability": "Hoots.", "attribution": "Ann"},]"#;

#[test]
fn every_real_script_is_reported_as_expected() {
    let Some(folder) = shared("clocktower") else { return };
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("scripts-expected.json")).unwrap()).unwrap();
    for (file, expected) in expected.as_object().unwrap() {
        let found = duskwright(&folder, &format!("script inspect scripts/{file} --json")).exits(0).json();
        assert_eq!(
            json!({"name": found["name"], "teams": found["teams"], "unknown": found["unknown"]}),
            *expected,
            "{file}"
        );
    }
}

#[test]
fn inspecting_gives_the_orders_and_the_repairs() {
    let folder = folder_with(SMALL);
    let found = duskwright(&folder, "script inspect a.json --json").exits(0).json();
    assert_eq!(found["other_night"], json!(["dusk", "monk", "imp", "dawn"]));
    assert_eq!(found["warnings"][0], "line 2: Removed a trailing comma.");
    assert!(duskwright(&folder, "script inspect a.json").out.contains("Townsfolk (2): Chef, Monk"));

    fs::write(folder.path().join("roles.json"), r#"[{"id": "nightwatchmen", "team": "outsider"}]"#).unwrap();
    let updated = duskwright(&folder, "script inspect a.json --json --data roles.json").exits(0).json();
    assert_eq!((&found["unknown"], &updated["unknown"]), (&json!(["nightwatchmen"]), &json!([])));
}

#[test]
fn each_export_says_what_it_did_and_loses_nothing_unasked() {
    let folder = folder_with(SMALL);
    duskwright(&folder, "script export a.json -o b.json").exits(0);
    duskwright(&folder, "pack a.json").exits(0);
    for copy in ["b.json", "small.duskmode"] {
        assert_eq!(duskwright(&folder, &format!("script diff a.json {copy}")).exits(0).out, "0 changes\n");
    }
    let strict = duskwright(&folder, "script export a.json -o b.json --strict --json").exits(0).json();
    assert_eq!(strict["cuts"], json!(["Owl: left out \"attribution\"."]));
    assert!(duskwright(&folder, "script diff a.json b.json").out.contains("- attribution: Ann"));

    duskwright(&folder, "script export a.json -o a.json --strict").exits(1);
    duskwright(&folder, "script print a.json -o a.json").exits(1);
    assert_eq!(fs::read_to_string(folder.path().join("a.json")).unwrap(), SMALL);
    duskwright(&folder, "script print a.json -o a.html --only nights,tokens --paper letter").exits(0);
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains("Other nights") && !page.contains("Reminder tokens"));
}

#[test]
fn a_strict_export_of_too_few_is_refused_with_the_reason() {
    let folder = folder_with(r#"["imp"]"#);
    assert!(duskwright(&folder, "script export a.json -o b.json --strict").exits(1).err.contains("5 to 201"));
    assert!(!folder.path().join("b.json").exists());
}

#[test]
fn checking_a_script_points_to_the_fault() {
    let found = duskwright(&folder_with("[\n  \"imp\", “chef”]"), "check a.json --json").exits(1).json();
    let fault = &found["diagnostics"][0];
    assert_eq!(
        (&fault["severity"], &fault["line"], &fault["column"]),
        (&json!("error"), &json!(2), &json!(10))
    );
    assert_eq!(duskwright(&folder_with(SMALL), "check a.json").exits(0).last_line(), "a.json: 2 warnings");
}

#[test]
fn a_script_is_a_mode_as_a_file_a_package_and_a_folder() {
    let folder = folder_with(include_str!("../../../../roles/scripts/trouble-brewing.json"));
    fs::write(folder.path().join("day.json"), include_str!("../../../../roles/tests/day.json")).unwrap();
    duskwright(&folder, "pack a.json -o a.duskmode").exits(0);
    duskwright(&folder, "unpack a.duskmode -o unpacked").exits(0);
    for mode in ["a.json", "a.duskmode", "unpacked"] {
        duskwright(&folder, &format!("test {mode} day.json")).exits(0);
    }
    duskwright(&folder, "check unpacked --strict").exits(0);
    duskwright(&folder, "rulebook a.json -o book.html").exits(0);
    assert!(fs::read_to_string(folder.path().join("book.html")).unwrap().contains("Fortune Teller"));
}

#[test]
fn a_script_is_simulated_with_its_abilities_and_packs_with_them() {
    let folder = folder_with(include_str!("../../../../roles/scripts/trouble-brewing.json"));
    let monk = include_str!("../../../../roles/ability-tests/scenarios/monk.json");
    fs::write(folder.path().join("monk.json"), monk).unwrap();
    duskwright(&folder, "test a.json monk.json").exits(1);
    duskwright(&folder, "test a.json monk.json --automated").exits(0);
    duskwright(&folder, "pack a.json --automated -o a.duskmode").exits(0);
    duskwright(&folder, "unpack a.duskmode -o unpacked").exits(0);
    duskwright(&folder, "test unpacked monk.json").exits(0);
    assert!(duskwright(&folder, "check unpacked --automated").exits(1).err.contains("is not one"));

    let simulate = |mode| format!("simulate {mode} --players 5,10 --games 12 --counts-only --strict --json");
    let [script, unpacked] =
        ["a.json", "unpacked"].map(|mode| duskwright(&folder, &simulate(mode)).exits(0).json());
    let wins = ["GoodWins", "EvilWins"].map(|win| script["wins"][win].as_u64().unwrap_or(0));
    assert_eq!((wins[0] + wins[1], &script["wins"]), (12, &unpacked["wins"]));
}

#[test]
fn npcs_play_a_script_without_findings_and_in_words() {
    let folder = folder_with(include_str!("../../../../roles/scripts/trouble-brewing.json"));
    let report =
        duskwright(&folder, "simulate a.json --players 7 --bots npc --games 16 --json").exits(0).json();
    assert_eq!((&report["games"], &report["findings"]), (&json!(16), &json!([])));

    let game = duskwright(&folder, "play a.json --automated --players 8 --people 0 --seed 5").exits(0).out;
    for words in ["I am the Librarian", "is the Saint", "so they are safe to claim", "nominates", " win"] {
        assert!(game.contains(words), "{words}: {game}");
    }
    assert!(!game.contains("I was told this") && !game.contains('{'), "{game}");
}

#[test]
fn a_script_names_its_characters_without_rules_and_gets_no_win_rate() {
    let folder = folder_with(include_str!("../../../../roles/scripts/bad-moon-rising.json"));
    let run =
        duskwright(&folder, "simulate a.json --players 5,12,20 --games 6 --counts-only --strict --json")
            .exits(0);
    assert!(run.err.contains("Tea Lady") && !run.err.contains("Sailor"), "{}", run.err);
    let report = run.json();
    assert_eq!((&report["games"], &report["wins"], &report["shares"]), (&json!(6), &json!({}), &json!({})));
    assert!(!report.to_string().contains("\"won\""));
    for study in ["--additions", "--band GoodWins=40-60"] {
        let refused = duskwright(&folder, &format!("simulate a.json --players 7 {study}")).exits(1);
        assert!(refused.err.contains("say nothing of the script's balance"), "{}", refused.err);
    }
}
