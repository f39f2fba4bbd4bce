//! The files in `roles/`, against the publisher's data.

use std::collections::BTreeSet;

use duskwright_clocktower::*;
use serde_json::{Value, json};

use crate::{script, shared_json, shared_text};

fn list(value: &Value) -> Value {
    if value.is_null() { json!([]) } else { value.clone() }
}

#[test]
fn the_facts_are_the_official_ones() {
    let Some(Value::Array(official)) = shared_json("official/roles.json") else { return };
    assert_eq!(Catalogue::bundled().characters().len(), official.len());
    for theirs in official {
        let character = Catalogue::bundled().get(theirs["id"].as_str().unwrap()).unwrap();
        let ours = json!(character);
        for field in ["id", "name", "team", "edition", "setup"] {
            assert_eq!(ours[field], theirs[field], "{field} of {}", character.id);
        }
        for field in ["reminders", "remindersGlobal"] {
            assert_eq!(ours[field], list(&theirs[field]), "{field} of {}", character.id);
        }
        assert_eq!(
            character.special,
            serde_json::from_value::<Vec<Special>>(list(&theirs["special"])).unwrap()
        );
    }
}

#[test]
fn the_night_order_and_the_jinxed_pairs_are_the_official_ones() {
    let (Some(sheet), Some(jinxes)) =
        (shared_json("official/nightsheet.json"), shared_json("official/jinxes.json"))
    else {
        return;
    };
    let everyone = script(json!(Catalogue::bundled().characters().iter().map(|c| &c.id).collect::<Vec<_>>()));
    assert_eq!(json!(everyone.first_night.ids()), sheet["firstNight"]);
    assert_eq!(json!(everyone.other_night.ids()), sheet["otherNight"]);
    let theirs: BTreeSet<String> = (jinxes.as_array().unwrap().iter())
        .flat_map(|owner| {
            owner["jinx"]
                .as_array()
                .unwrap()
                .iter()
                .map(|other| json!([owner["id"], other["id"]]).to_string())
        })
        .collect();
    assert_eq!(
        everyone.jinxes.iter().map(|jinx| json!(jinx.characters).to_string()).collect::<BTreeSet<_>>(),
        theirs
    );
}

/// Too close: six words in a row, or two thirds of the words in the same order.
fn is_close_copy(ours: &str, theirs: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        text.replace('&', "and")
            .replace(":reminder:", "")
            .split_whitespace()
            .map(key)
            .filter(|word| !word.is_empty())
            .collect()
    };
    let (ours, theirs) = (words(ours), words(theirs));
    let shares_run = ours.windows(6).any(|run| theirs.windows(6).any(|other| other == run));
    let longer = ours.len().max(theirs.len());
    shares_run || (longer > 0 && strsim::generic_levenshtein(&ours, &theirs) * 3 <= longer)
}

#[test]
fn the_wording_is_our_own() {
    assert!(is_close_copy("Each dusk, pick a goose: it honks.", "Each dawn, pick a goose: it honks."));
    let (Some(roles), Some(jinxes)) =
        (shared_text("official/roles.json"), shared_text("official/jinxes.json"))
    else {
        return;
    };
    let mut official = Catalogue::bundled().clone();
    official.load(&roles).unwrap();
    official.load(&jinxes).unwrap();
    let texts = |catalogue: &Catalogue| -> BTreeSet<String> {
        let characters = catalogue.characters().iter();
        let own = characters
            .flat_map(|c| [&c.ability, &c.first_night_reminder, &c.other_night_reminder, &c.flavor]);
        own.chain(catalogue.jinxes().iter().map(|jinx| &jinx.reason)).cloned().collect()
    };
    let pairs =
        Catalogue::bundled().characters().iter().zip(official.characters()).flat_map(|(ours, theirs)| {
            [
                (&ours.ability, &theirs.ability),
                (&ours.first_night_reminder, &theirs.first_night_reminder),
                (&ours.other_night_reminder, &theirs.other_night_reminder),
            ]
        });
    let jinx_pairs = Catalogue::bundled().jinxes().iter().map(|ours| {
        (
            &ours.reason,
            &official.jinxes().iter().find(|theirs| theirs.characters == ours.characters).unwrap().reason,
        )
    });
    let copies: Vec<_> =
        pairs.chain(jinx_pairs).filter(|(ours, theirs)| is_close_copy(ours, theirs)).collect();
    assert!(copies.is_empty(), "{copies:#?}");
    let shared: Vec<_> = texts(Catalogue::bundled()).intersection(&texts(&official)).cloned().collect();
    assert_eq!(shared, [""]);
}

#[test]
fn every_character_is_complete() {
    let catalogue = Catalogue::bundled();
    assert_eq!(catalogue.characters().len(), 181);
    assert_eq!(catalogue.characters().iter().map(|c| &c.glyph).collect::<BTreeSet<_>>().len(), 181);
    for character in catalogue.characters() {
        assert!(!character.ability.is_empty() && character.team.is_some(), "{}", character.id);
        for night in Night::BOTH {
            assert_eq!(
                character.night_number(night) > 0.0,
                !character.night_reminder(night).is_empty(),
                "{}",
                character.id
            );
        }
        if character.setup && character.is_dealt() {
            assert!(!character.setup_changes.is_empty(), "{}", character.id);
        }
    }
}

#[test]
fn the_base_scripts_are_their_editions() {
    for ((_, json), edition) in base_scripts().into_iter().zip(["tb", "bmr", "snv"]) {
        let script = script(json);
        let of_edition = Catalogue::bundled().characters().iter().filter(|c| c.edition == edition);
        assert_eq!(
            script.characters().map(|c| &c.id).collect::<BTreeSet<_>>(),
            of_edition.map(|c| &c.id).collect()
        );
        assert_eq!((script.most_players(), script.warnings), (Some(15), vec![]));
    }
}

#[test]
fn the_publishers_files_bring_wording_and_keep_our_actions() {
    let mut catalogue = Catalogue::bundled().clone();
    let roles = json!([{"id": "monk", "team": "townsfolk", "ability": "Their words."}]);
    assert_eq!(catalogue.load(&roles.to_string()).unwrap().0, DataKind::Characters);
    let (monk, ours) = (catalogue.get("monk").unwrap(), Catalogue::bundled().get("monk").unwrap());
    assert_eq!(*monk, Character { ability: "Their words.".into(), ..ours.clone() });

    let jinxes = json!([{"id": "monk", "jinx": [{"id": "imp", "reason": "New."}]}]);
    assert_eq!(catalogue.load(&jinxes.to_string()).unwrap().0, DataKind::Jinxes);
    assert_eq!(catalogue.jinxes().len(), 1);
    assert!(matches!(catalogue.load(r#"["imp"]"#), Err(CatalogueError::NotData)));
}

#[test]
fn special_features_rule_the_bag_and_the_vote() {
    let get = |id| Catalogue::bundled().get(id).unwrap();
    assert!(get("drunk").has(Feature::BagDisabled) && !get("chef").has(Feature::BagDisabled));
    assert!(get("legion").has(Feature::BagDuplicate) && get("pope").has(Feature::GoodDuplicate));
    assert_eq!(["thief", "bureaucrat", "imp"].map(|id| get(id).vote_weight()), [Some(-1.0), Some(3.0), None]);
}

#[test]
fn the_standard_counts() {
    let column =
        |team| (5..=15).map(|players| standard_counts(players).unwrap().of(team)).collect::<Vec<_>>();
    assert_eq!(column(Team::Townsfolk), [3, 3, 5, 5, 5, 7, 7, 7, 9, 9, 9]);
    assert_eq!(column(Team::Outsider), [0, 1, 0, 1, 2, 0, 1, 2, 0, 1, 2]);
    assert_eq!(column(Team::Minion), [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
    assert_eq!((standard_counts(4), standard_counts(16)), (None, None));
}
