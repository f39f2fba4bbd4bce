//! Real script files, read in place.

use duskwright_clocktower::export::{self, ExportError};
use duskwright_clocktower::*;
use serde_json::{Value, json};

use crate::{assert_mentions, document, resolved, schema_faults, script, shared, shared_json, shared_text};

fn samples() -> Vec<(String, Document, Value)> {
    let Some(Value::Object(expected)) = shared_json("scripts-expected.json") else { return Vec::new() };
    let files = std::fs::read_dir(shared("scripts").unwrap())
        .unwrap()
        .filter(|file| file.as_ref().unwrap().path().is_file());
    assert_eq!(files.count(), expected.len());
    let read = |(name, expected): (String, Value)| {
        let document = document(shared_text(&format!("scripts/{name}")).unwrap());
        (name, document, expected)
    };
    expected.into_iter().map(read).collect()
}

fn counts(script: &Script) -> Value {
    Team::ALL.iter().map(|team| (team.id(), script.count(*team))).collect()
}

#[test]
fn each_is_counted_as_expected() {
    for (name, document, expected) in samples() {
        let script = resolved(&document);
        let title = Some(&script.details.name).filter(|title| !title.is_empty());
        assert_eq!(
            json!({"name": title, "teams": counts(&script), "unknown": script.unknown()}),
            expected,
            "{name}"
        );
    }
}

#[test]
fn each_survives_a_lossless_export() {
    for (name, original, _) in samples() {
        let exported = export::lossless(&original, Catalogue::bundled());
        let again = Document::read(&exported).unwrap();
        assert_eq!(again.repairs, [], "{name}");
        assert_eq!(export::lossless(&again.document, Catalogue::bundled()), exported, "{name}");

        let (before, after) = (resolved(&original), resolved(&again.document));
        assert!(before.characters().eq(after.characters()), "{name}");
        assert_eq!(difference(&before, &after), [], "{name}");
        assert_eq!(
            Night::BOTH.map(|night| before.night(night).ids()),
            Night::BOTH.map(|night| after.night(night).ids()),
            "{name}"
        );

        let written: Vec<Value> = serde_json::from_str(&exported).unwrap();
        let file = serde_json::from_str(
            shared_text(&format!("scripts/{name}")).unwrap().trim_start_matches('\u{feff}'),
        );
        let Ok(Value::Array(entries)) = file else { continue };
        for entry in entries.iter().filter(|entry| !entry.is_null()) {
            let is_kept = match entry.as_object().filter(|_| entry["id"] == "_meta") {
                Some(meta) => written.iter().any(|kept| {
                    meta.iter().all(|(key, value)| key.ends_with("Night") || kept[key] == *value)
                }),
                None => written.contains(entry),
            };
            assert!(is_kept, "{name} lost {entry}");
        }
    }
}

#[test]
fn each_strict_export_is_valid_or_refused_for_its_size() {
    for (name, document, _) in samples() {
        match export::strict(&document, Catalogue::bundled()) {
            Ok(strict) => {
                assert_eq!(schema_faults(&strict.json), Some(Ok(())), "{name}");
                assert_eq!(counts(&script(&strict.json)), counts(&resolved(&document)), "{name}");
            }
            Err(ExportError::Size(_)) => {
                let entries = serde_json::from_str::<Vec<Value>>(&document.to_json()).unwrap().len();
                assert!(!(5..=201).contains(&entries), "{name} has {entries} entries");
            }
        }
    }
}

#[test]
fn a_missing_comma_is_repaired_with_its_line() {
    let Some(text) = shared_text("scripts/unreadable/pingumask_missing-comma.json") else { return };
    assert_mentions(&Document::read(&text).unwrap().repairs, "line 5: Added a missing comma");
}

#[test]
fn every_translated_character_is_offered_its_original() {
    let Some(text) = shared_text("scripts/006_botc-kr_fr-fr-hide-n-seek.json") else { return };
    for member in script(text).members {
        let original = key(member.character.id.trim_start_matches("fr_FR_")).replace("mephit", "mezepheles");
        assert_eq!(member.offers.first().map(|offer| &offer.official), Some(&original));
    }
}
