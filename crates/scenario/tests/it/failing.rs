//! A scenario that is wrong must fail, and say where and why.

use duskwright_scenario::run_file;

use crate::{SEATS, bazaar, failures, failures_of};

#[test]
fn every_key_of_expect_can_fail() {
    for expected in [
        r#""phase": "Night""#,
        r#""round": 2"#,
        r#""scene": null"#,
        r#""votings": []"#,
        r#""votings": [{"options": ["Ben", "Ada", "Cy", "Nobody"]}]"#,
        r#""votings": [{"voters": ["Ada", "Ada", "Ben"]}]"#,
        r#""votings": [{"viewers": []}]"#,
        r#""votings": [{"target": 0}]"#,
        r#""question": "Loan""#,
        r#""actions": []"#,
        r#""enabled": [0, 1]"#,
        r#""disabled": [0]"#,
        r#""order": [2, 1, 0]"#,
        r#""characters": {"Ada": "Thief"}"#,
        r#""dealt": ["Trader"]"#,
        r#""believed": {"Ben": "Trader"}"#,
        r#""alignments": {"Ben": "Honest"}"#,
        r#""slots": []"#,
        r#""labels": [["Debt"], [], []]"#,
        r#""label_fields": {"Ada": {"Debt": {}}}"#,
        r#""game_labels": ["Debt"]"#,
        r#""sees": {"Ada": {"Ben": "Thief"}}"#,
        r#""sees_labels": {"Ada": {"Ben": ["Debt"]}}"#,
        r#""piles": {"Stock": 2}"#,
        r#""tracks": {"Unrest": 1}"#,
        r#""notices": ["Seen"]"#,
        r#""notices_include": ["Seen"]"#,
        r#""shown": [{}]"#,
        r#""results": ["Trial"]"#,
        r#""used": ["Spy"]"#,
        r#""chat": ["Hello"]"#,
        r#""can_chat": false"#,
        r#""outcome": "aborted""#,
        r#""win": "Caught""#,
        r#""views": {"Ada": {"piles": {"Stock": ["Gem", "Rope", "Gem"]}}}"#,
    ] {
        assert_eq!(failures(&format!("{{\"expect\": {{{expected}}}}}")).len(), 1, "{expected}");
    }
}

#[test]
fn empty_fields_mean_that_there_are_none() {
    let steps = r#"{"override": {"seat": 0, "add_label": "Debt", "fields": {"coins": 1}}},
        {"expect": {"label_fields": {"Ada": {"Debt": {}}}}}"#;
    assert!(failures(steps)[0].ends_with(r#"actual:   {"coins": 1}"#));
}

#[test]
fn a_mismatch_names_its_step_and_both_values_and_play_goes_on() {
    let steps = "{\"note\": \"\"},\n{\"expect\": {\"sees\": {\"Ada\": {\"Ben\": \"Thief\"}}}},\n{\"expect\": {\"enabled\": []}}";
    assert_eq!(
        failures(steps),
        [
            "step 2 (line 2): `sees[Ada][Ben]` differs.\n  expected: \"Thief\"\n  actual:   \"Masked\"",
            "step 3 (line 3): `enabled` differs.\n  expected: []\n  actual:   [\"Ada\", \"Ben\", \"Cy\"]",
        ]
    );
}

#[test]
fn a_slip_in_a_step_is_named_and_ends_the_scenario() {
    for (step, reason) in [
        (r#"{"vot": {}}"#, "`step` has no key `vot`. Did you mean `vote`?"),
        (r#"{"expect": {"enabeld": []}}"#, "Did you mean `enabled`?"),
        (r#"{"skip": {}, "expect": {}}"#, "as separate steps"),
        (
            r#"{"vote": {"voting": "Trial", "voter": "Adda", "option": 1}}"#,
            "No seat is called `Adda`. Did you mean `Ada`?",
        ),
        (r#"{"vote": {"voting": "Trial", "voter": 0}}"#, "`option` is missing from `vote`."),
        (r#"{"vote": {"voting": "Trial", "voter": 0, "option": 300}}"#, "`vote` was refused."),
        (r#"{"finish": {"voting": "Guests"}}"#, r#"The game has `votings`: [{"voting": "Trial""#),
        (r#"{"finish": {"voting": "Trial"}, "refused": true}"#, "`finish` was accepted."),
        (r#"{"finish": {"voting": "Guests"}, "refused": "moon"}"#, "refused for another reason"),
        (r#"{"use": {"action": "Fumble", "actor": 0}}"#, "refused: bazaar.w5logic:"),
    ] {
        let found = failures(&format!("{step}, {{\"expect\": {{\"round\": 9}}}}"));
        assert!(found.len() == 1 && found[0].contains(reason), "{step}: {found:?}");
    }
}

#[test]
fn a_file_that_is_no_scenario_fails_with_the_cause() {
    let deep = "[".repeat(100_000);
    for (text, reason) in [
        ("", "line 1: The file holds no scenario."),
        ("{\n\"seats\": [] \"steps\": []}", "line 2: This is not valid JSON"),
        ("{\"steps\": [], \"steps\": []}", "The key `steps` is written twice."),
        ("{\"steps\": []}", "`seats` is missing"),
        ("{\"seats\": [\"Nobody\"], \"steps\": []}", "The game cannot start."),
        ("{\"seats\": {\"all\": \"Thief\"}, \"steps\": []}", "A seat cannot be called `all`."),
        (&deep, "line 1:"),
        ("{“seats”: []}", "Column 2 has a curly quote"),
        ("{\"sead\": 4}", "Did you mean `se"),
        ("{\"win\": \"Caught\"}", "has no key `win`"),
    ] {
        let found = failures_of("a.json", text);
        assert!(found.len() == 1 && found[0].contains(reason), "{reason}: {found:?}");
    }
}

#[test]
fn a_bad_line_spoils_no_other() {
    let good = format!("{{{SEATS}, \"steps\": []}}");
    let results = run_file(&bazaar(), None, "games.jsonl", &format!("{good}\n\n{{oops\n{good}\n"));
    let verdicts: Vec<_> = results.iter().map(|result| (result.line, result.passed())).collect();
    assert_eq!(verdicts, [(1, true), (3, false), (4, true)]);
}
