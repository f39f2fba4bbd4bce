//! Script files as they are really written.

use duskwright_clocktower::*;
use serde_json::json;

use crate::{assert_mentions, character, script};

#[test]
fn broken_json_is_repaired_and_each_repair_is_placed() {
    let text = "\u{feff}[\n{\"id\": \"a\", \"team\": \"minion\", \"team\": \"demon\",\n\"firstNight\": NaN, name: 'A'},\nnull, // gone\n\"chef\"\n\"monk\",\n]";
    let import = Document::read(text).unwrap();
    for repair in [
        "line 2: The key \"team\" is repeated",
        "line 3: NaN is no JSON number",
        "line 3: Put quotes round the key name",
        "line 3: Read single quotes",
        "line 4: Skipped an entry that is null",
        "line 4: JSON has no comments",
        "line 6: Added a missing comma",
        "line 6: Removed a trailing comma",
    ] {
        assert_mentions(&import.repairs, repair);
    }
    let script = crate::resolved(&import.document);
    assert_eq!((script.count(Team::Demon), script.count(Team::Townsfolk)), (1, 2));
}

#[test]
fn valid_json_needs_no_repair() {
    let import = Document::read(
        r#"[{"id": "a", "team": "demon", "ability": "x,] NaN // y", "image": "https:\/\/a.example\/b"}]"#,
    )
    .unwrap();
    assert_eq!(import.repairs, []);
    assert_eq!(character(&crate::resolved(&import.document), "a").ability, "x,] NaN // y");
}

#[test]
fn what_is_no_script_is_refused_with_a_place() {
    let error = |text: &str| Document::read(text).unwrap_err().to_string();
    assert!(error("[\n  \"imp\",\n  “chef”]").starts_with("line 3, column 3: This is not JSON"));
    assert!(error("<!DOCTYPE html>").contains("web page"));
    assert!(error(" ").contains("nothing in the file"));
    assert!(error("3").contains("single value"));
    assert!(error(&format!("{}{}", "[".repeat(100), "]".repeat(100))).contains("nested"));
    assert!(error(&"[".repeat(100_000)).contains("depth"));
    assert!(error(&json!(vec!["imp"; 5001]).to_string()).contains("5001 entries"));
}

#[test]
fn wrappers_give_name_and_author() {
    let titled = script(json!({"pk": 7, "title": " T ", "name": "N", "author": "A", "characters": ["imp"]}));
    assert_eq!(
        (titled.details.name.as_str(), titled.details.author.as_str(), titled.members.len()),
        ("T", "A", 1)
    );
    assert_eq!(script(json!({"edition": {"name": "E"}, "roles": []})).details.name, "E");
    assert_eq!(script(json!({"title": "T", "roles": [{"id": "_meta", "name": "Own"}]})).details.name, "Own");
    assert!(Document::read(r#"{"id": "a", "team": "demon", "reminders": []}"#).unwrap().lone_character);
}

#[test]
fn entries_without_an_id_are_skipped_aloud() {
    let script =
        script(json!([{"id_": "off", "team": "demon"}, {"id": 7, "name": "Seven"}, 3, "--", "imp", "Imp"]));
    assert_eq!(script.members.len(), 1);
    for words in ["Skipped \"off\"", "Skipped \"Seven\"", "neither an id nor", "Imp: listed more than once"] {
        assert_mentions(&script.warnings, words);
    }
}

#[test]
fn two_characters_with_one_id_are_both_kept() {
    let entry = |name| json!({"id": "甲", "name": name, "team": "townsfolk", "ability": "x"});
    let script = script(json!(["甲", entry("A"), entry("B"), entry(" A "), {"id": "乙", "team": "demon"}]));
    assert_eq!(script.characters().map(|c| c.id.as_str()).collect::<Vec<_>>(), ["甲", "甲_2", "乙"]);
    assert_mentions(&script.warnings, "is now \"甲_2\"");
}

#[test]
fn an_official_id_with_another_team_gets_no_official_behaviour() {
    let script = script(json!([{"id": "vizier", "team": "Townsfolk", "ability": "Advises."}, "courtier"]));
    let vizier = &script.members[0];
    assert_eq!(
        (vizier.origin, &vizier.character.official_id, vizier.character.first_night),
        (Origin::Homebrew, &None, 0.0)
    );
    assert_eq!((vizier.character.name.as_str(), script.jinxes.len()), ("Vizier", 0));
}

#[test]
fn links_are_offered_and_never_assumed() {
    let script = script(json!([
        {"id": "fr_FR_fortune_teller", "name": "Voyante", "team": "townsfolk"},
        {"id": "1f3a", "name": "Pit-Hag", "team": "minion"},
        {"id": "1_21", "name": "图书管理员", "team": "townsfolk", "image": "https://a.example/300px-Librarian.png"},
        {"id": "djinnbutton", "name": "灯神", "team": "fabled"},
        {"id": "potion", "name": "Potion", "team": "demon"},
        "mephit", "nightwatchmen",
        {"id": "x", "name": "哨兵", "team": "fabled", "official_id": "sentinel"},
    ]));
    let offers: Vec<_> = script
        .members
        .iter()
        .map(|member| member.offers.first().map_or("", |offer| &offer.official))
        .collect();
    assert_eq!(
        offers,
        ["fortuneteller", "pithag", "librarian", "djinn", "", "mezepheles", "nightwatchman", ""]
    );
    assert_eq!(
        script.characters().filter_map(|c| c.official_id.as_deref()).collect::<Vec<_>>(),
        ["sentinel"]
    );
    assert_eq!(script.unknown(), ["mephit", "nightwatchmen"]);
}

#[test]
fn jinxes_are_found_wherever_they_are_kept() {
    let script = script(json!([
        {"id": "_meta", "jinxes": [{"characters": ["ogre", "spy"], "status": "inactive", "reason": ""}]},
        "spy", "ogre",
        {"id": "a_1", "name": "方古", "team": "demon", "jinxes": [{"id": "Spy", "reason": "R"}, {"id": "far", "reason": "D"}]},
        {"id": "71_meta", "name": "方古&Ogre", "team": "A jinxed", "ability": "C"},
        {"id": "prose", "name": "On dying", "team": "jinxes", "ability": "P"},
    ]));
    let found: Vec<_> =
        script.jinxes.iter().map(|jinx| (jinx.characters.join(" "), jinx.off, jinx.dormant)).collect();
    let expected = [
        ("spy ogre", true, false),
        ("a_1 ogre", false, false),
        ("a_1 spy", false, false),
        ("a_1 far", false, true),
    ];
    assert_eq!(found, expected.map(|(pair, off, dormant)| (pair.to_owned(), off, dormant)));
    assert_eq!(script.house_rules, [HouseRule { title: "On dying".into(), text: "P".into() }]);
    assert_eq!(script.members.len(), 3);
}

#[test]
fn house_rules_are_read_without_their_html() {
    let script = script(json!([{
        "id": "_meta", "name": null, "logo": null,
        "state": [{"stateName": "Mad", "stateDescription": "One<br>two <b>three</b>"}],
        "additional": [{"Intro": "a < b &amp; c"}], "notes": ["Plain"],
    }]));
    let rules: Vec<_> =
        script.house_rules.iter().map(|rule| (rule.title.as_str(), rule.text.as_str())).collect();
    assert_eq!(rules, [("Mad", "One\ntwo three"), ("", "Plain"), ("Intro", "a < b & c")]);
    assert_eq!(script.warnings, []);
}

#[test]
fn loose_fields_are_converted_and_reported() {
    let script = script(json!([{
        "id": "a", "name": "A", "team": " Traveler", "ability": "x", "setup": 1, "firstNight": "16", "image": "",
        "reminders": ["Dead", "", "Dead"], "remindersGlobal": "Hope",
        "special": [{"type": "vote", "name": "multiplier", "value": "3"}, {"type": "vote", "name": "new"}],
    }]));
    let a = character(&script, "a");
    assert_eq!(
        (a.team, a.setup, a.first_night, a.vote_weight()),
        (Some(Team::Traveller), true, 16.0, Some(3.0))
    );
    assert_eq!(json!([a.reminders, a.reminders_global, a.images]), json!([["Dead", "Dead"], ["Hope"], []]));
    for field in ["\"setup\"", "\"firstNight\"", "\"reminders\"", "\"remindersGlobal\"", "\"special\""] {
        assert_mentions(&script.warnings, field);
    }
}

#[test]
fn night_actions_are_read_in_both_spellings() {
    let script = script(json!([{
        "id": "a", "name": "A", "team": "outsider", "ability": "x", "icon": "a.png", "removesSelf": true,
        "night_actions": [{"name": "Look", "info": "You see <>", "in_players": 2, "grimoire": 1, "create": false,
                           "character_restrictions": ["traveller", "outOfPlay"]}],
        "nightActionsScoped": [{"name": "Swap", "players": 2, "characters": 1, "inCharacters": 3, "group": true, "confirm": "Sure?",
                                "scope": "global", "scopeRestrictions": ["demons"], "playerRestrictions": ["cancel", "others"]}],
    }]));
    let a = character(&script, "a");
    assert_eq!((a.images.as_slice(), a.removes_self), (&["a.png".to_owned()][..], true));
    let look = NightAction {
        name: "Look".into(),
        info: "You see <>".into(),
        in_players: 2,
        grimoire: true,
        character_restrictions: vec![Restriction::Traveller, Restriction::OutOfPlay],
        ..NightAction::default()
    };
    let swap = NightAction {
        name: "Swap".into(),
        players: 2,
        characters: 1,
        in_characters: 3,
        group: true,
        confirm: "Sure?".into(),
        scope: Some(Scope::Global),
        scope_restrictions: vec![Team::Demon],
        player_restrictions: vec![Restriction::Cancel, Restriction::Others],
        ..NightAction::default()
    };
    assert_eq!((&a.night_actions, &a.night_actions_scoped), (&vec![look], &vec![swap]));
}

#[test]
fn set_up_changes_are_read_from_the_bracket() {
    let changes = |ability: &str| {
        let script = script(json!([{"id": "a", "team": "minion", "setup": true, "ability": ability}]));
        character(&script, "a").setup_changes.clone()
    };
    let count = |team, by: &[i8]| SetupChange::Count { team, by: by.to_vec() };
    assert_eq!(changes("Looms. [−1 or +1 Outsider]"), [count(Team::Outsider, &[-1, 1])]);
    assert_eq!(
        changes("[+0 to +2 Outsiders, +1 Minion]"),
        [count(Team::Outsider, &[0, 1, 2]), count(Team::Minion, &[1])]
    );
    assert_eq!(changes("[No Demon]"), [SetupChange::Without { team: Team::Demon }]);
    assert_eq!(changes("[1 Townsfolk is a goose]"), []);
}

#[test]
fn a_script_copied_from_a_chat_loses_its_fence_and_keeps_its_lines() {
    let import = Document::read("```json\n[\"imp\",]\n```\n").unwrap();
    assert_eq!(import.document, crate::document(json!(["imp"])));
    assert_mentions(&import.repairs, "``` marks");
    assert_mentions(&import.repairs, "line 2: Removed a trailing comma");
}
