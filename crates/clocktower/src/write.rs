//! Typed values back into JSON, as tersely as a person would write them.

use serde::Serialize;
use serde_json::Value;

use crate::read::{Object, aliases};

/// Whether a value says no more than a missing key would.
pub(crate) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Bool(true) | Value::Object(_) => false,
    }
}

/// The value with whole numbers written without a fraction.
pub(crate) fn tidy(value: Value) -> Value {
    match value {
        Value::Number(number) => match number.as_f64() {
            Some(float) if float == float as i64 as f64 => (float as i64).into(),
            _ => number.into(),
        },
        Value::Array(items) => items.into_iter().map(tidy).collect(),
        Value::Object(object) => object.into_iter().map(|(name, item)| (name, tidy(item))).collect(),
        other => other,
    }
}

/// The fields of a struct under their names in the script format.
pub(crate) fn fields_of(value: &impl Serialize) -> Object {
    match serde_json::to_value(value).map(tidy) {
        Ok(Value::Object(object)) => object,
        _ => Object::new(),
    }
}

/// Writes the fields in which `new` differs from `shown`, which is how `entry` reads now. All else
/// stays as the author wrote it.
pub(crate) fn write_changes(entry: &mut Object, shown: &Object, new: Object) {
    for (name, mut value) in new.into_iter().filter(|(name, value)| shown.get(name) != Some(value)) {
        for alias in aliases(&name) {
            entry.shift_remove(&alias);
        }
        if let (true, Value::Array(actions)) = (name.starts_with("nightActions"), &mut value) {
            actions
                .iter_mut()
                .filter_map(Value::as_object_mut)
                .for_each(|action| action.retain(|_, field| !is_blank(field)));
        }
        match name == "automation" && value.is_null() {
            true => entry.shift_remove(&name),
            false => entry.insert(name, value),
        };
    }
}
