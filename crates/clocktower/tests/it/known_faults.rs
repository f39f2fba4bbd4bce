//! Faults of import and night order that were reported against other tools, one test each.

use duskwright_clocktower::*;
use serde_json::json;

use crate::{assert_mentions, character, document, script};

#[test]
fn metadata_is_read_wherever_it_stands() {
    let script = script("[\"imp\",\n{\"id\": \"_meta\", \"name\": \"Late\"},\n{\"name\": \"Lost\"}]");
    assert_eq!((script.details.name.as_str(), script.members.len()), ("Late", 1));
    assert_mentions(&script.warnings, "line 3: Skipped \"Lost\", which has no \"id\"");
}

#[test]
fn homebrew_with_an_underscore_is_found_by_every_reference() {
    let script = script(json!([
        {"id": "_meta", "firstNight": ["ApprenticeDP"]},
        {"id": "apprentice_dp", "name": "Pupil", "team": "townsfolk", "ability": "x"},
        {"id": "b", "name": "B", "team": "demon", "ability": "x", "jinxes": [{"id": "apprentice-dp", "reason": "R"}]},
    ]));
    assert_eq!(character(&script, "apprenticedp").id, "apprentice_dp");
    assert!(script.first_night.ids().contains(&"apprentice_dp".to_owned()));
    assert!(script.jinxes[0].applies());
}

#[test]
fn an_official_id_is_the_same_on_every_way_in() {
    let mut stored = document(json!(["town_crier"]));
    stored.apply(&Edit::Add { ids: vec!["Town Crier".into()] }, Catalogue::bundled()).unwrap();
    let reopened = script(stored.to_json());
    assert_eq!(reopened.characters().collect::<Vec<_>>(), [Catalogue::bundled().get("towncrier").unwrap()]);
    assert_eq!(reopened.warnings, []);
}

#[test]
fn a_new_team_or_character_spoils_nothing_and_can_be_loaded() {
    let file = document(
        json!(["imp", "newcomer", {"id": "m", "name": "M", "team": "mythic", "ability": "x", "otherNight": 3}]),
    );
    let before = crate::resolved(&file);
    assert_eq!((before.count(Team::Demon), before.unknown()), (1, vec!["newcomer"]));
    assert_eq!(character(&before, "m").invented_team, "mythic");
    assert!(before.other_night.ids().contains(&"m".to_owned()));

    let mut catalogue = Catalogue::bundled().clone();
    catalogue.load(r#"{"firstNight": [], "otherNight": ["dusk", "imp", "newcomer", "dawn"]}"#).unwrap();
    catalogue.load(r#"[{"id": "newcomer", "name": "Newcomer", "team": "minion", "ability": "y"}]"#).unwrap();
    let after = Script::resolve(&file, &catalogue);
    assert_eq!((after.count(Team::Minion), after.unknown()), (1, vec![]));
    assert_eq!(after.other_night.ids(), ["dusk", "m", "imp", "newcomer", "dawn"]);
}

#[test]
fn no_optional_field_hides_a_character() {
    for flavor in [json!("{{ <script> \"${x}\" \\"), json!({"odd": true}), json!(null)] {
        let script = script(
            json!([{"id": "d", "name": "D", "team": "demon", "ability": "x", "flavor": flavor, "special": 4}]),
        );
        assert_eq!(character(&script, "d").flavor, flavor.as_str().unwrap_or_default());
    }
}

#[test]
fn a_translation_under_official_ids_keeps_its_text_and_the_behaviour() {
    let script = script(
        json!([{"id": "baron", "name": "Барон", "team": "minion", "ability": "Два изгоя."}, {"id": "heretic", "ability": "Наоборот."}]),
    );
    let baron = character(&script, "baron");
    assert_eq!((baron.name.as_str(), baron.ability.as_str()), ("Барон", "Два изгоя."));
    assert_eq!(baron.setup_changes, [SetupChange::Count { team: Team::Outsider, by: vec![2] }]);
    assert_eq!((character(&script, "heretic").name.as_str(), script.jinxes.len()), ("Heretic", 1));
}

#[test]
fn an_image_is_chosen_by_alignment() {
    let script = script(json!([
        {"id": "one", "team": "minion", "image": "only"},
        {"id": "two", "team": "minion", "image": ["usual", "turned"]},
        {"id": "three", "team": "traveller", "image": ["neutral", "good", "evil"]},
    ]));
    let images = |id| {
        [None, Some(Alignment::Good), Some(Alignment::Evil)]
            .map(|side| character(&script, id).image_for(side).unwrap())
    };
    assert_eq!(images("one"), ["only"; 3]);
    assert_eq!(images("two"), ["usual", "turned", "usual"]);
    assert_eq!(images("three"), ["neutral", "good", "evil"]);
}

#[test]
fn the_order_is_total_and_zero_or_less_is_no_turn() {
    let waker =
        |id, number| json!({"id": id, "name": id, "team": "townsfolk", "ability": "x", "otherNight": number});
    let script =
        script(json!([waker("c", 5), waker("minus", -2), waker("a", 5), waker("zero", 0), waker("b", 1)]));
    assert_eq!(script.other_night.ids(), ["dusk", "b", "c", "a", "dawn"]);
    assert_mentions(&script.warnings, "minus: \"otherNight\" is negative");
    assert_mentions(&script.warnings, "c and a: the same number");
}

#[test]
fn the_fixed_steps_are_sorted_like_any_other() {
    assert_eq!(
        script(json!(["chef", "poppygrower"])).first_night.ids(),
        ["dusk", "poppygrower", "minioninfo", "demoninfo", "chef", "dawn"]
    );
    let own = ["demoninfo", "dusk", "dawn", "chef", "minioninfo"];
    assert_eq!(script(json!([{"id": "_meta", "firstNight": own}, "chef"])).first_night.ids(), own);
}

#[test]
fn a_scripts_own_order_overrides_the_official_one() {
    assert_eq!(script(json!(["spy", "undertaker"])).other_night.ids(), ["dusk", "undertaker", "spy", "dawn"]);
    let own = script(json!([{"id": "_meta", "otherNight": ["spy", "undertaker"]}, "spy", "undertaker"]));
    assert_eq!(own.other_night.ids(), ["dusk", "spy", "undertaker", "dawn"]);
    assert_eq!(own.other_night.source, OrderSource::Listed);
}

#[test]
fn characters_who_act_when_dead_have_their_turn() {
    let script = script(json!(["ravenkeeper", "moonchild", "vigormortis", "witch"]));
    assert_eq!(
        script.other_night.ids(),
        ["dusk", "witch", "vigormortis", "moonchild", "ravenkeeper", "dawn"]
    );
}

#[test]
fn both_spellings_of_traveller_are_read() {
    assert_eq!(
        script(json!([{"id": "a", "team": "traveler"}, {"id": "b", "team": "traveller"}]))
            .count(Team::Traveller),
        2
    );
}
