//! `check` and `test`.

use std::fs;

use serde_json::json;

use crate::{duskwright, edit, workshop};

const SCENARIO: &str = "mine/tests/the-seer-finds-the-wolf.json";

#[test]
fn check_reports_every_error_with_its_place() {
    let folder = workshop();
    fs::write(folder.path().join("mine/more.w5logic"), "\ncharacter A : Rolle {}\nscene B { phase Nihgt; }")
        .unwrap();
    let report = duskwright(&folder, "check mine --json").exits(1).json();
    let place =
        |at: usize| json!(["severity", "file", "line", "column"].map(|key| &report["diagnostics"][at][key]));
    assert_eq!(
        [place(0), place(1)],
        [json!(["error", "more.w5logic", 2, 15]), json!(["error", "more.w5logic", 3, 17])]
    );
    let run = duskwright(&folder, "check mine").exits(1);
    assert!(
        run.out.contains("Did you mean `Night`?") && run.last_line().starts_with("Mine: 2 errors"),
        "{run:?}"
    );
}

#[test]
fn missing_texts_fail_only_a_strict_check() {
    let folder = workshop();
    edit(&folder, "mine/texts/en.ftl", "phase-Night = Night\n", "");
    assert!(duskwright(&folder, "check mine").exits(0).out.contains("1 missing text"));
    assert!(duskwright(&folder, "check mine --strict").exits(1).out.contains("phase-Night = Night"));
}

#[test]
fn what_cannot_be_opened_is_a_diagnostic_too() {
    let report = duskwright(&workshop(), "check nowhere --json").exits(1).json();
    assert!(report["diagnostics"][0]["message"].as_str().unwrap().contains("`nowhere`"));
}

#[test]
fn wrong_usage_exits_with_2() {
    let folder = workshop();
    for arguments in ["", "chekc mine", "check", "simulate mine --games 0", "simulate mine --seats Wolf=many"]
    {
        duskwright(&folder, arguments).exits(2);
    }
}

#[test]
fn test_names_the_failing_step_and_ends_with_the_count() {
    let folder = workshop();
    fs::copy(folder.path().join(SCENARIO), folder.path().join("good.json")).unwrap();
    edit(&folder, SCENARIO, r#""phase": "Day""#, r#""phase": "Night""#);
    let run = duskwright(&folder, "test mine").exits(1);
    assert!(
        run.out.contains("step 4 (line 8): `phase` differs.\n    expected: \"Night\"\n    actual:   \"Day\""),
        "{run:?}"
    );
    assert_eq!(run.last_line(), "0 passed, 1 failed");
    assert_eq!(duskwright(&folder, "test mine good.json").exits(0).out, "1 passed, 0 failed\n");
    let report = duskwright(&folder, "test mine good.json mine/tests --json").exits(1).json();
    assert_eq!(
        [&report["passed"], &report["failed"], &report["results"][1]["failures"][0]["step"]],
        [1, 1, 4]
    );
}

#[test]
fn broken_rules_fail_every_scenario() {
    let folder = workshop();
    edit(&folder, "mine/rules.w5logic", "team Village;", "team;");
    let run = duskwright(&folder, "test mine").exits(1);
    assert!(run.err.contains("rules.w5logic:") && run.last_line() == "0 passed, 1 failed", "{run:?}");
}

#[test]
fn a_mode_is_picked_by_name_where_there_are_several() {
    let folder = workshop();
    fs::write(folder.path().join("mine/more.w5logic"), "mode Variant : Game {}").unwrap();
    assert!(duskwright(&folder, "test mine").exits(1).out.contains("Variant"));
    duskwright(&folder, "test mine --mode Variant").exits(0);
    assert!(duskwright(&folder, "test mine --mode Varant").exits(1).err.contains("Did you mean `Variant`?"));
}

#[test]
fn a_modes_text_cannot_command_the_terminal() {
    let folder = workshop();
    edit(&folder, "mine/mode.toml", "\"Mine\"", r#""\u001b[2JMine""#);
    edit(&folder, SCENARIO, "the seer", r"\u001b[2J");
    for arguments in ["check mine", "test mine --verbose", "simulate mine --games 1"] {
        let run = duskwright(&folder, arguments).exits(0);
        assert!(run.out.contains(r"\u001b[2J") && !run.out.contains('\u{1b}'), "{run:?}");
    }
}
