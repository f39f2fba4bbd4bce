//! Edits change what they are about, and leave the rest of the file alone.

use duskwright_clocktower::*;
use serde_json::{Value, json};

use crate::{character, document, resolved};

fn edit(document: &mut Document, edit: Value) -> Script {
    document.apply(&serde_json::from_value(edit).unwrap(), Catalogue::bundled()).unwrap();
    resolved(document)
}

fn save(document: &mut Document, character: Character) -> Script {
    edit(document, json!({"kind": "save", "character": character}))
}

fn entries(document: &Document) -> Value {
    serde_json::from_str(&document.to_json()).unwrap()
}

#[test]
fn a_rewording_writes_only_the_changed_field_and_can_be_undone() {
    let mut file = document(json!(["monk"]));
    let monk = Character { ability: "Mine.".into(), ..Catalogue::bundled().get("monk").unwrap().clone() };
    assert_eq!(save(&mut file, monk).members[0].origin, Origin::Reworded);
    assert_eq!(entries(&file), json!([{"id": "monk", "ability": "Mine."}]));
    edit(&mut file, json!({"kind": "replace", "id": "monk", "official": "monk"}));
    assert_eq!(entries(&file), json!(["monk"]));
}

#[test]
fn saving_keeps_foreign_keys_and_replaces_old_spellings() {
    let mut file =
        document(json!([{"id": "a", "name": "<b>A</b>", "team": "traveler", "sao": 3, "icon": "a.png"}]));
    let changed = Character { images: vec![], ..character(&resolved(&file), "a").clone() };
    save(&mut file, changed);
    assert_eq!(
        entries(&file),
        json!([{"id": "a", "name": "<b>A</b>", "team": "traveler", "sao": 3, "image": []}])
    );
}

#[test]
fn a_copy_of_any_official_character_reads_back_as_saved() {
    for official in Catalogue::bundled().characters() {
        let copy = Character { id: String::new(), official_id: None, ..official.clone() };
        let script = save(&mut Document::titled("T"), copy.clone());
        assert_eq!(script.members[0].character, Character { id: format!("{}2", official.id), ..copy });
    }
}

#[test]
fn a_change_of_team_keeps_the_other_fields() {
    let moved = Character { team: Some(Team::Outsider), ..Catalogue::bundled().get("monk").unwrap().clone() };
    assert_eq!(save(&mut document(json!(["monk"])), moved.clone()).members[0].character, moved);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut file = document(json!(["monk"]));
    let refused = file.apply(&Edit::Add { ids: vec!["imp".into(), "nobody".into()] }, Catalogue::bundled());
    assert_eq!((refused, entries(&file)), (Err(EditError::NotOfficial("nobody".into())), json!(["monk"])));
}

#[test]
fn a_written_order_follows_the_members() {
    let mut file = document(json!(["spy", "imp"]));
    edit(&mut file, json!({"kind": "order", "night": "other", "ids": ["dusk", "imp", "dawn", "spy"]}));
    edit(&mut file, json!({"kind": "add", "ids": ["monk", "poisoner"]}));
    edit(&mut file, json!({"kind": "remove", "ids": ["imp"]}));
    let script = save(
        &mut file,
        Character { other_night: 0.0, ..Catalogue::bundled().get("poisoner").unwrap().clone() },
    );
    assert_eq!(entries(&file)[0]["otherNight"], json!(["dusk", "monk", "dawn", "spy"]));
    assert_eq!(script.warnings, []);
    let script = edit(&mut file, json!({"kind": "order", "night": "other", "ids": null}));
    assert_eq!(script.other_night.ids(), ["dusk", "monk", "spy", "dawn"]);
}

#[test]
fn removing_one_of_two_namesakes_keeps_the_others_id() {
    let mut file = document(
        json!([{"id": "a", "name": "A", "team": "demon"}, {"id": "a", "name": "B", "team": "demon"}, "a"]),
    );
    let script = edit(&mut file, json!({"kind": "remove", "ids": ["a"]}));
    assert_eq!(
        script.characters().map(|c| (c.id.as_str(), c.name.as_str())).collect::<Vec<_>>(),
        [("a_2", "B")]
    );
}

#[test]
fn linking_brings_behaviour_and_jinxes_and_keeps_the_words() {
    let mut file =
        document(json!([{"id": "fr_spy", "name": "Espion", "team": "minion", "ability": "Voit."}, "ogre"]));
    let script = edit(&mut file, json!({"kind": "link", "links": [["fr_spy", "spy"]]}));
    let spy = character(&script, "fr_spy");
    assert!(spy.has(Feature::Grimoire) && spy.ability == "Voit." && script.jinxes.len() == 1);
    let script = edit(&mut file, json!({"kind": "link", "links": [["fr_spy", null]]}));
    assert_eq!((script.members[0].origin, script.jinxes.len()), (Origin::Homebrew, 0));
}

#[test]
fn jinxes_are_reworded_switched_and_removed() {
    let mut file = document(
        json!(["spy", "ogre", {"id": "c", "name": "Ogre & Spy", "team": "jinx", "ability": "Card."}]),
    );
    let script = edit(&mut file, json!({"kind": "jinx", "characters": ["ogre", "spy"], "reason": "Mine."}));
    assert_eq!((script.jinxes.len(), script.jinxes[0].reason.as_str()), (1, "Mine."));
    assert!(
        edit(&mut file, json!({"kind": "switchJinx", "characters": ["spy", "ogre"], "off": true})).jinxes[0]
            .off
    );
    assert!(
        !edit(&mut file, json!({"kind": "switchJinx", "characters": ["ogre", "spy"], "off": false})).jinxes
            [0]
        .off
    );
    assert_eq!(
        edit(&mut file, json!({"kind": "jinx", "characters": ["spy", "ogre"], "reason": ""})).jinxes[0]
            .source,
        JinxSource::Official
    );
}

#[test]
fn a_copied_character_fills_its_placeholder() {
    let library = document(json!([{"id": "my_goose", "name": "Goose", "team": "minion", "sao": 1}]));
    let mut file = document(json!(["my-goose", "imp"]));
    file.copy_from(&library, &["my_goose".into()], Catalogue::bundled()).unwrap();
    assert_eq!(entries(&file), json!([entries(&library)[0], "imp"]));
}

#[test]
fn a_copied_character_never_displaces_a_stranger_with_its_id() {
    let pack = document(json!([
        {"id": "1", "name": "Goose", "team": "minion"},
        {"id": "2", "name": "Fox", "team": "demon", "jinxes": [{"id": "1", "reason": "Eaten."}]},
    ]));
    let mut library = document(json!([{"id": "1", "name": "Baker", "team": "townsfolk"}]));
    for _ in 0..2 {
        let ids = library.copy_from(&pack, &["1".into(), "2".into()], Catalogue::bundled()).unwrap();
        assert_eq!(ids, ["1_2", "2"]);
    }
    let script = resolved(&library);
    assert_eq!(script.characters().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Baker", "Goose", "Fox"]);
    assert_eq!(script.jinxes[0].characters, ["2", "1_2"]);
}

#[test]
fn arranging_moves_only_those_that_are_named() {
    let mut file = document(json!(["chef", "imp", {"id": "monk", "sao": 1}, "mayor"]));
    let ids = ["Mayor", "chef", "monk", "mayor"].map(String::from).to_vec();
    file.apply(&Edit::Arrange { ids }, Catalogue::bundled()).unwrap();
    assert_eq!(entries(&file), json!(["mayor", "imp", "chef", {"id": "monk", "sao": 1}]));
}
