//! Night orders where a file gives only some of the clues.

use duskwright_clocktower::*;
use serde_json::{Value, json};

use crate::{assert_mentions, script};

fn waker(id: &str, team: &str, first_night: f64) -> Value {
    json!({"id": id, "name": id, "team": team, "ability": "Its ability.", "firstNight": first_night})
}

#[test]
fn numbers_of_any_scale_give_the_order() {
    let script = script(json!([
        waker("c", "demon", 10600.0),
        waker("b", "minion", 45.2),
        waker("a", "townsfolk", 45.1)
    ]));
    assert_eq!(script.first_night.ids(), ["dusk", "minioninfo", "demoninfo", "a", "b", "c", "dawn"]);
    assert_eq!(
        (script.first_night.source, script.first_night.steps[3].text.as_str()),
        (OrderSource::Numbered, "Its ability.")
    );
}

#[test]
fn translations_show_where_the_evil_team_meets() {
    let script = script(json!([
        waker("de_poppygrower", "townsfolk", 4.0),
        waker("de_chef", "townsfolk", 30.0),
        waker("de_leviathan", "demon", 70.0)
    ]));
    assert_eq!(
        script.first_night.ids(),
        ["dusk", "de_poppygrower", "minioninfo", "demoninfo", "de_chef", "dawn", "de_leviathan"]
    );
}

#[test]
fn homebrew_among_bare_ids_is_a_guess_to_confirm() {
    let script =
        script(json!(["spy", "poisoner", waker("late", "townsfolk", 55.0), waker("early", "minion", 1.0)]));
    assert_eq!(
        script.first_night.ids(),
        ["dusk", "early", "minioninfo", "demoninfo", "poisoner", "late", "spy", "dawn"]
    );
    assert_eq!(
        (script.first_night.source, script.other_night.source),
        (OrderSource::Guessed, OrderSource::Official)
    );
    assert_mentions(&script.warnings, "the first night is a guess");
}

#[test]
fn a_list_skips_strangers_and_forgets_nobody() {
    let script = script(
        json!([{"id": "_meta", "firstNight": ["dusk", "poisoner", "ghost", "spy", "dawn"]}, "spy", "poisoner", "chef"]),
    );
    assert_eq!(
        script.first_night.ids(),
        ["dusk", "minioninfo", "demoninfo", "poisoner", "chef", "spy", "dawn"]
    );
    assert_mentions(&script.warnings, "Skipped \"ghost\"");
    assert_mentions(&script.warnings, "Chef: missing from _meta's order");
}

#[test]
fn a_text_without_a_number_gets_no_turn() {
    let script = script(
        json!([{"id": "a", "name": "A", "team": "demon", "ability": "x", "otherNightReminder": "Wake."}]),
    );
    assert_eq!(script.other_night.ids(), ["dusk", "dawn"]);
    assert_mentions(&script.warnings, "A: there is a text for the other nights but no place");
}

#[test]
fn a_card_for_dusk_takes_the_place_of_ours() {
    let script = script(
        json!([waker("a", "demon", 12.0), {"id": "dusk_x", "name": "Dusk", "team": "jinxes", "firstNight": 1, "firstNightReminder": "Hush."}]),
    );
    assert_eq!(script.first_night.ids(), ["dusk_x", "minioninfo", "demoninfo", "a", "dawn"]);
    assert_eq!(
        (script.first_night.steps[0].fixed, script.first_night.steps[0].text.as_str()),
        (Some(FixedStep::Dusk), "Hush.")
    );
}
