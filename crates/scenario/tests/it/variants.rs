//! Scenarios as other tools and people write them.

use duskwright_project::Mode;
use duskwright_scenario::{TestResult, run_in};

fn on_the_goats(text: &str) -> TestResult {
    let files = [
        ("mode.toml", include_str!("../../../project/world-template/mode.toml")),
        ("goat.npc", include_str!("../../../project/world-template/goat.npc")),
    ];
    run_in(&Mode::from_files(files.into_iter().collect()), None, "goat.json", text).remove(0)
}

#[test]
fn a_worlds_scenario_may_have_remarks_nulls_and_no_name() {
    let steps = r#""steps": [{"population": {"Goat": 0}}]"#;
    for keys in [r#""name": null, "seed": null"#, r#""name": "", "description": "None yet""#] {
        let result = on_the_goats(&format!("{{{keys}, {steps}}}"));
        assert_eq!((&*result.name, result.failures), ("goat", vec![]));
    }
    for slip in [r#""sede": 4"#, r#""ticks": 4"#] {
        assert!(on_the_goats(&format!("{{{slip}, {steps}}}")).failures[0].message.contains("unknown field"));
    }
}

#[test]
fn the_marks_of_a_chat_are_named() {
    let failures = crate::failures_of("a.json", "```json\n{}\n```");
    assert!(failures[0].ends_with("delete their lines."), "{failures:?}");
}
