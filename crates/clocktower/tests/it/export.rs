//! Both exports, on files made to strain them.

use duskwright_clocktower::export::{ExportError, lossless, strict};
use duskwright_clocktower::*;
use serde_json::{Value, json};

use crate::{assert_mentions, character, document, schema_faults, script};

#[test]
fn a_lossless_export_keeps_what_is_not_understood_and_adds_the_orders() {
    let entries = json!([{"id_": "off"}, {"id": "a", "team": "traveler", "setup": 1, "sao": [1.5], "firstNight": 40.099998474121094}]);
    let text = lossless(&document(&entries), Catalogue::bundled());
    assert!(text.contains("40.099998474121094"));
    let exported: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&exported[1], &exported[2]["sao"], &exported[2]["team"]),
        (&entries[0], &json!([1.5]), &json!("traveler"))
    );
    let orders = json!({"id": "_meta", "name": "", "firstNight": ["dusk", "minioninfo", "demoninfo", "a", "dawn"], "otherNight": ["dusk", "dawn"]});
    assert_eq!(exported[0], orders);
}

#[test]
fn a_strict_export_names_each_cut() {
    let long = "é".repeat(600);
    let file = json!([
        {"id": "_meta", "name": long, "author": null, "logo": "logo.png", "almanac": "https://a.example/ü b#c#d", "bootlegger": vec!["r"; 11], "colour": "red"},
        {"id": long, "name": "Long", "team": "traveler", "ability": long, "attribution": "Ann", "reminders": vec![&long; 21], "firstNight": 2,
         "icon": "https://a.example/a.png", "special": [{"type": "signal", "name": "card", "value": long}, {"type": "x"}]},
        {"id": "shop", "name": "Shop", "team": "token"},
        {"id": "j", "name": "Imp & Chef", "team": "a jinxed", "ability": "Odd."},
        {"id_": "off"}, "imp", "imp", "chef", {"id": "monk", "ability": "Mine."}, "a-placeholder-with-a-long-id", "typo",
    ]);
    let exported = strict(&document(&file), Catalogue::bundled()).unwrap();
    if let Some(faults) = schema_faults(&exported.json) {
        assert_eq!(faults, Ok(()));
        assert!(schema_faults(&file.to_string()).unwrap().is_err());
    }
    for cut in [
        "The script: cut \"name\" from 600 to 50",
        "left out \"logo\"",
        "\"bootlegger\" from 11 to 10",
        "Long: shortened the id",
        "Long: cut \"ability\" from 600 to 250",
        "Long: left out \"attribution\".",
        "\"reminders\" from 21 to 20",
        "\"special\" features",
        "Left out Shop",
        "Left out \"off\"",
        "listed twice",
        "a-placeholder-with-a-long-id",
        "as a jinx",
    ] {
        assert_mentions(&exported.cuts, cut);
    }
    let again = script(&exported.json);
    assert_eq!(
        (again.jinxes[0].reason.as_str(), character(&again, "monk").ability.as_str()),
        ("Odd.", "Mine.")
    );
    assert_eq!(again.details.almanac, "https://a.example/%C3%BC%20b#c%23d");
    assert_eq!(again.first_night.source, OrderSource::Listed);
    assert!(exported.json.contains("\"colour\""));
}

#[test]
fn a_strict_export_is_refused_outside_the_schemas_size() {
    let size = |count: usize| {
        let entries: Value = (0..count)
            .map(|n| json!({"id": format!("c{n}"), "name": "C", "team": "demon", "ability": "x"}))
            .collect();
        strict(&document(entries), Catalogue::bundled()).err()
    };
    assert_eq!(
        [3, 4, 201, 202].map(size),
        [Some(ExportError::Size(4)), None, None, Some(ExportError::Size(203))]
    );
}
