//! What the interface remembers between runs, as JSON text by key.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Result, Studio, api};

/// Keeps the interface away from the preferences that Rust code trusts.
const PREFIX: &str = "ui.";

api! { "preferences",
    commands { all(), set(key, json) }
}

pub fn all(studio: &Studio) -> Result<BTreeMap<String, String>> {
    let own = |(key, value): (String, Value)| Some((key.strip_prefix(PREFIX)?.into(), value.to_string()));
    Ok(studio.store()?.preferences()?.into_iter().filter_map(own).collect())
}

pub fn set(studio: &Studio, key: String, json: String) -> Result<()> {
    Ok(studio.store()?.set_preference(&format!("{PREFIX}{key}"), &json.parse::<Value>()?)?)
}
