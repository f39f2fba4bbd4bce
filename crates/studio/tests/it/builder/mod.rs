//! Abilities from the builder, in scripts and in Werewolf.

mod random;
mod scripts;
mod werewolf;

use std::fs;
use std::path::Path;

use duskwright_builder::Ability;
use duskwright_clocktower::{Catalogue, Document};
use duskwright_engine::{Fields, PlayoutEnd, Playouts, Setup};
use duskwright_project::Mode;
use duskwright_scripts::{Images, as_automated_mode};
use serde_json::{Value, json};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

fn ability(json: Value) -> Ability {
    serde_json::from_value(json).unwrap()
}

fn document(entries: &Value) -> Document {
    Document::read(&entries.to_string()).unwrap().document
}

#[track_caller]
fn automated(entries: &Value) -> Mode {
    let mode = as_automated_mode("Test", &document(entries), Catalogue::bundled(), &Images::new());
    assert_sound(&mode);
    mode
}

#[track_caller]
fn assert_sound(mode: &Mode) {
    assert!(mode.diagnostics().is_empty(), "{}", mode.render_diagnostics(false));
    assert_eq!(mode.missing_texts(None), []);
}

#[track_caller]
fn assert_scenarios_pass(mode: &Mode, scenarios: &str) {
    let results = duskwright_scenario::run_in(mode, None, "scenarios.json", scenarios);
    let failed: Vec<_> = results.iter().filter(|result| !result.passed()).collect();
    assert!(!results.is_empty() && failed.is_empty(), "{failed:?}");
}

/// Every `kind` in the value, at any depth.
fn kinds_in(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(kinds_in).collect(),
        Value::Object(fields) => {
            let own = fields.get("kind").and_then(Value::as_str).map(str::to_owned);
            own.into_iter().chain(fields.values().flat_map(kinds_in)).collect()
        }
        _ => Vec::new(),
    }
}
