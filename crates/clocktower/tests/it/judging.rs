//! Remarks on a script, and the difference between two.

use duskwright_clocktower::*;
use serde_json::json;

use crate::{assert_mentions, script};

fn texts(script: &Script) -> Vec<String> {
    remarks(script)
        .into_iter()
        .map(|remark| format!("{:?}: {} {:?}", remark.weight, remark.text, remark.add))
        .collect()
}

#[test]
fn the_base_scripts_draw_no_criticism() {
    for (id, json) in base_scripts() {
        let script = script(json);
        assert!(
            remarks(&script).iter().all(|remark| remark.weight == Weight::Fact),
            "{id}: {:#?}",
            texts(&script)
        );
    }
}

#[test]
fn faults_of_make_up_are_named() {
    assert_mentions(&texts(&script(json!(["chef", "spy"]))), "Problem: There is no Demon");
    let small =
        texts(&script(json!(["choirboy", "monk", "soldier", "mayor", "fool", "saint", "baron", "imp"])));
    for remark in [
        "Choirboy brings",
        "Some(\"king\")",
        "Baron can call for 3 Outsiders, and the script has 1",
        "5 to 6 players",
        "Only 1 of 5",
        "Nothing makes information false",
    ] {
        assert_mentions(&small, remark);
    }
}

#[test]
fn the_difference_names_what_players_would_notice() {
    let goose = |id, ability| json!({"id": id, "name": "Goose", "team": "minion", "ability": ability});
    let old = script(
        json!([{"id": "_meta", "name": "One"}, "spy", "poisoner", "monk", "imp", "chef", goose("goose_v1", "Honks.")]),
    );
    let new = script(json!([
        {"id": "_meta", "name": "Two", "otherNight": ["dusk", "spy", "poisoner", "monk", "imp", "dawn"]},
        "imp", "spy", "poisoner", "monk", "ogre", goose("goose_v2", "Bites."),
    ]));
    let changes = difference(&old, &new);
    let summary: Vec<String> = changes
        .iter()
        .map(|change| format!("{:?} {} ({})", change.kind, change.subject, change.fields[0].field))
        .collect();
    let expected = [
        "Changed The script (name)",
        "Removed Chef (ability)",
        "Added Ogre (ability)",
        "Changed Goose (ability)",
        "Added Spy and Ogre (jinx)",
        "Moved Spy (the other nights)",
    ];
    assert_eq!(summary, expected);
    let moved = &changes[5].fields[0];
    assert_eq!((moved.before.as_str(), moved.after.as_str()), ("after Imp", "after Dusk"));
    assert_eq!(difference(&new, &new), []);
}

#[test]
fn only_the_words_that_differ_are_marked() {
    let marked = |before: &str, after: &str| {
        let with = |ability| script(json!([{"id": "a", "name": "A", "team": "demon", "ability": ability}]));
        let runs = difference(&with(before), &with(after)).remove(0).fields.remove(0).runs;
        runs.map(|side| side.into_iter().filter(|run| run.changed).map(|run| run.text).collect::<Vec<_>>())
    };
    assert_eq!(
        marked("Picks two players, twice.", "Picks three players."),
        [vec![" two", ", twice"], vec![" three"]]
    );
    assert_eq!(marked("选择两名玩家", "选择三名玩家"), [["两"], ["三"]]);
}

#[test]
fn a_bracket_counts_unless_it_is_denied_and_an_action_needs_a_night() {
    let script = script(json!([
        {"id": "a", "name": "Abbot", "team": "minion", "ability": "Looms. [+1 Outsider]",
         "firstNight": 3, "nightActions": [{"name": "Loom"}]},
        {"id": "b", "name": "Boor", "team": "minion", "ability": "Naps. [+1 Outsider]", "setup": false,
         "nightActions": [{"name": "Nap"}]},
    ]));
    let changes: Vec<_> = script.characters().map(|it| (it.setup, it.setup_changes.len())).collect();
    assert_eq!(changes, [(true, 1), (false, 0)]);
    let texts = texts(&script);
    assert_mentions(&texts, "Boor has a set-up bracket");
    assert_mentions(&texts, "Boor has a night action but never wakes");
    assert!(!texts.iter().any(|text| text.contains("Abbot has")), "{texts:?}");
}
