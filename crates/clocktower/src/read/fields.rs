//! Typed access to the keys of one JSON object. A value that cannot be used is reported and
//! treated as absent, so that no optional field ever hides a character.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::text::without_html;

pub(crate) type Object = Map<String, Value>;

/// The trimmed string under `name`; empty for anything else.
pub(crate) fn text_of<'a>(object: &'a Object, name: &str) -> &'a str {
    object.get(name).and_then(Value::as_str).map_or("", str::trim)
}

pub(crate) struct Fields<'a> {
    object: &'a Object,
    /// What was converted or passed over, each a clause that can follow the owner's name.
    pub problems: &'a mut Vec<String>,
}

impl<'a> Fields<'a> {
    pub fn new(object: &'a Object, problems: &'a mut Vec<String>) -> Self {
        Self { object, problems }
    }

    /// The value under `name` or its snake_case form; `null` is absent.
    pub fn get(&self, name: &str) -> Option<&'a Value> {
        let present = |name: &str| self.object.get(name).filter(|value| !value.is_null());
        present(name).or_else(|| present(&snake_case(name)))
    }

    /// A string exactly as written, but for the space around it.
    pub fn verbatim(&mut self, name: &str) -> Option<String> {
        match self.get(name)? {
            Value::String(text) => Some(text.trim().to_owned()),
            Value::Number(number) => Some(number.to_string()),
            _ => self.unusable(name, "text"),
        }
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        self.verbatim(name).map(|text| without_html(&text))
    }

    pub fn flag(&mut self, name: &str) -> Option<bool> {
        let flag = match self.get(name)? {
            Value::Bool(flag) => return Some(*flag),
            Value::Number(number) => number.as_f64() != Some(0.0),
            Value::String(text) => match text.trim().to_lowercase().as_str() {
                "true" | "yes" | "1" => true,
                "false" | "no" | "0" | "" => false,
                _ => return self.unusable(name, "true or false"),
            },
            _ => return self.unusable(name, "true or false"),
        };
        self.problems.push(format!("\"{name}\" is not written as true or false, and was converted"));
        Some(flag)
    }

    pub fn number(&mut self, name: &str) -> Option<f64> {
        match self.get(name)? {
            Value::Number(number) => number.as_f64(),
            Value::String(text) if text.trim().is_empty() => None,
            Value::String(text) => match text.trim().parse::<f64>() {
                Ok(number) if number.is_finite() => {
                    self.problems.push(format!("\"{name}\" is a number in quotes, and was converted"));
                    Some(number)
                }
                _ => self.unusable(name, "a number"),
            },
            _ => self.unusable(name, "a number"),
        }
    }

    /// The items of a list; a lone value is a list of one, and an empty string a list of none.
    pub fn items(&self, name: &str) -> Option<&'a [Value]> {
        Some(match self.get(name)? {
            Value::Array(items) => items,
            Value::String(text) if text.trim().is_empty() => &[],
            lone => std::slice::from_ref(lone),
        })
    }

    /// A list of strings, without the empty ones. Repeats stay.
    pub fn strings(&mut self, name: &str) -> Option<Vec<String>> {
        let mut strings = Vec::new();
        for item in self.items(name)? {
            match item {
                Value::String(text) if !text.trim().is_empty() => strings.push(text.trim().to_owned()),
                Value::Number(number) => strings.push(number.to_string()),
                _ => self.problems.push(format!("an item of \"{name}\" has no text, and was passed over")),
            }
        }
        Some(strings)
    }

    /// The items of a list that are valid as a `T`.
    pub fn typed<T: DeserializeOwned>(&mut self, name: &str) -> Option<Vec<T>> {
        let mut values = Vec::new();
        for item in self.items(name)? {
            match T::deserialize(item) {
                Ok(value) => values.push(value),
                Err(_) => {
                    self.problems.push(format!("{item} in \"{name}\" is not understood, and has no effect"))
                }
            }
        }
        Some(values)
    }

    fn unusable<T>(&mut self, name: &str, wanted: &str) -> Option<T> {
        self.problems.push(format!("\"{name}\" should be {wanted}, and was passed over"));
        None
    }
}

pub(crate) fn snake_case(name: &str) -> String {
    let mut snake = String::with_capacity(name.len() + 2);
    for letter in name.chars() {
        if letter.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
