//! Reads JSON objects strictly, with messages for people.

use duskwright_project::did_you_mean;
use serde_json::{Map, Value};

/// An object whose keys are all known. A key with the value `null` counts as absent.
#[derive(Clone, Copy)]
pub(crate) struct Object<'a> {
    what: &'a str,
    map: &'a Map<String, Value>,
}

impl<'a> Object<'a> {
    pub fn new(value: &'a Value, what: &'a str, keys: &[&str]) -> Result<Self, String> {
        let map = object(value, what)?;
        match map.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => Err(unknown_key(key, what, keys)),
            None => Ok(Self { what, map }),
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.map.contains_key(key)
    }

    pub fn get(self, key: &str) -> Option<&'a Value> {
        self.map.get(key).filter(|value| !value.is_null())
    }

    pub fn require(self, key: &str) -> Result<&'a Value, String> {
        self.get(key).ok_or_else(|| format!("`{key}` is missing from `{}`.", self.what))
    }

    pub fn text(self, key: &str) -> Result<String, String> {
        text(self.require(key)?, key)
    }

    pub fn optional_text(self, key: &str) -> Result<Option<String>, String> {
        self.get(key).map(|value| text(value, key)).transpose()
    }

    /// False if absent.
    pub fn switch(self, key: &str) -> Result<bool, String> {
        self.get(key)
            .map_or(Ok(false), |value| value.as_bool().ok_or_else(|| wrong(key, "true or false", value)))
    }

    pub fn number<N: TryFrom<i64>>(self, key: &str) -> Result<N, String> {
        let value = self.require(key)?;
        let number = value.as_i64().ok_or_else(|| wrong(key, "a whole number", value))?;
        N::try_from(number).map_err(|_| format!("{number} is out of range for `{key}`."))
    }

    pub fn optional_number<N: TryFrom<i64>>(self, key: &str) -> Result<Option<N>, String> {
        self.get(key).map(|_| self.number(key)).transpose()
    }
}

pub(crate) fn object<'a>(value: &'a Value, what: &str) -> Result<&'a Map<String, Value>, String> {
    value.as_object().ok_or_else(|| wrong(what, "an object", value))
}

pub(crate) fn list<'a>(value: &'a Value, what: &str) -> Result<&'a [Value], String> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| wrong(what, "a list", value))
}

pub(crate) fn text(value: &Value, what: &str) -> Result<String, String> {
    value.as_str().map(str::to_owned).ok_or_else(|| wrong(what, "a text", value))
}

pub(crate) fn wrong(what: &str, wanted: &str, value: &Value) -> String {
    format!("`{what}` takes {wanted}, not {}.", abridged(value))
}

pub(crate) fn unknown_key(key: &str, what: &str, keys: &[&str]) -> String {
    let hint = did_you_mean(key, keys.iter().copied()).unwrap_or_else(|| match keys {
        [] => "It has none.".into(),
        _ => format!("Its keys are {}.", keys.join(", ")),
    });
    format!("`{what}` has no key `{key}`. {hint}")
}

/// On one line, with a space after each comma and colon.
pub(crate) fn inline(value: &Value) -> String {
    let join = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Array(items) => format!("[{}]", join(items.iter().map(inline).collect())),
        Value::Object(map) => {
            let entry =
                |(key, value): (&String, _)| format!("{}: {}", Value::from(key.as_str()), inline(value));
            format!("{{{}}}", join(map.iter().map(entry).collect()))
        }
        _ => value.to_string(),
    }
}

fn abridged(value: &Value) -> String {
    let text = inline(value);
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
