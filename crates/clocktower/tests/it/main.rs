#![allow(clippy::disallowed_methods, reason = "the tests read sample files")]

mod catalogue;
mod dialects;
mod editing;
mod export;
mod judging;
mod known_faults;
mod night_order;
mod samples;

use std::path::PathBuf;

use duskwright_clocktower::{Catalogue, Character, Document, Script};
use serde_json::Value;

/// A path in the reference material beside the checkout; says so when that is absent.
fn shared(path: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/clocktower").join(path);
    if !path.exists() {
        eprintln!("skipped: {} is absent", path.display());
    }
    path.exists().then_some(path)
}

fn shared_text(path: &str) -> Option<String> {
    Some(std::fs::read_to_string(shared(path)?).unwrap())
}

fn shared_json(path: &str) -> Option<Value> {
    Some(serde_json::from_str(&shared_text(path)?).unwrap())
}

fn document(json: impl ToString) -> Document {
    Document::read(&json.to_string()).unwrap().document
}

fn resolved(document: &Document) -> Script {
    Script::resolve(document, Catalogue::bundled())
}

fn script(json: impl ToString) -> Script {
    resolved(&document(json))
}

fn character<'a>(script: &'a Script, id: &str) -> &'a Character {
    &script.member(id).unwrap_or_else(|| panic!("{id} is not on the script")).character
}

#[track_caller]
fn assert_mentions<T: ToString>(notes: &[T], words: &str) {
    let notes: Vec<String> = notes.iter().map(T::to_string).collect();
    assert!(notes.iter().any(|note| note.contains(words)), "nothing says {words:?} in {notes:#?}");
}

/// The faults that the official schema finds in a file; `None` where the schema is absent.
fn schema_faults(json: &str) -> Option<Result<(), String>> {
    let mut compiler = boon::Compiler::new();
    compiler.enable_format_assertions();
    compiler.add_resource("urn:script", shared_json("official/script-schema.json")?).unwrap();
    let mut schemas = boon::Schemas::new();
    let schema = compiler.compile("urn:script", &mut schemas).unwrap();
    let value: Value = serde_json::from_str(json).unwrap();
    Some(schemas.validate(&value, schema).map_err(|error| format!("{error:#}")))
}
