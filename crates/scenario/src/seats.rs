//! Seats by name, and the engine's values as a scenario writes them.

use duskwright_engine::{Datum, Fields, SeatId};
use duskwright_project::{composed, did_you_mean};
use serde_json::{Value, json};

use crate::json;

/// These mean something else where a seat may stand.
const RESERVED: [&str; 3] = ["all", "guest", "everyone"];

/// The names that a scenario gives its seats.
#[derive(Default)]
pub(crate) struct Names(Vec<(SeatId, String)>);

impl Names {
    pub fn give(&mut self, seat: SeatId, name: &str) -> Result<(), String> {
        if name.is_empty() || RESERVED.contains(&name) || name.parse::<i64>().is_ok() {
            return Err(format!("A seat cannot be called `{name}`."));
        }
        if self.find(name).is_some() {
            return Err(format!("Two seats are called `{name}`."));
        }
        self.0.push((seat, composed(name)));
        Ok(())
    }

    fn find(&self, name: &str) -> Option<SeatId> {
        let name = composed(name);
        self.0.iter().find(|(_, given)| *given == name).map(|(seat, _)| *seat)
    }

    pub fn name(&self, seat: SeatId) -> Option<&str> {
        self.0.iter().find(|(named, _)| *named == seat).map(|(_, name)| name.as_str())
    }

    /// Whether the game has such a seat is for the engine to say.
    pub fn seat(&self, value: &Value) -> Result<SeatId, String> {
        match value {
            Value::String(key) => self.seat_by_key(key),
            _ => value
                .as_i64()
                .map(numbered_seat)
                .ok_or_else(|| json::wrong("seat", "a number or a name", value)),
        }
    }

    /// The key of an object is a name, or a number in quotes.
    pub fn seat_by_key(&self, key: &str) -> Result<SeatId, String> {
        self.find(key).or_else(|| key.parse().ok().map(numbered_seat)).ok_or_else(|| {
            let hint = did_you_mean(key, self.0.iter().map(|(_, name)| name.as_str())).unwrap_or_default();
            format!("No seat is called `{key}`. {hint}").trim_end().to_owned()
        })
    }

    pub fn key(&self, seat: SeatId) -> String {
        self.name(seat).map_or_else(|| seat.to_string(), str::to_owned)
    }

    pub fn denotes(&self, value: &Value, datum: &Datum) -> bool {
        match (value, datum) {
            (Value::Object(_), _) => self.explicit(value).is_ok_and(|explicit| explicit == *datum),
            (_, Datum::Seat(seat)) => {
                value.as_i64() == Some(i64::from(*seat))
                    || value.as_str().and_then(|it| self.find(it)) == Some(*seat)
            }
            (Value::Array(values), Datum::List(items)) => {
                values.len() == items.len()
                    && values.iter().zip(items).all(|(value, item)| self.denotes(value, item))
            }
            _ => *value == self.plain(datum),
        }
    }

    /// The one of `offered` that `value` denotes. If none does, the engine is left to refuse it.
    pub fn choice(&self, value: &Value, offered: &[Datum]) -> Result<Datum, String> {
        match (offered.iter().find(|datum| self.denotes(value, datum)), self.value(value)?) {
            (Some(datum), _) => Ok(datum.clone()),
            (None, Datum::Int(number)) if !matches!(offered.first(), Some(Datum::Int(_))) => {
                Ok(Datum::Seat(numbered_seat(number)))
            }
            (None, Datum::Text(name)) if value.is_string() => Ok(Datum::Option(name)),
            (None, datum) => Ok(datum),
        }
    }

    /// Where nothing is on offer, a number is a number, and a text is a seat if one has that name.
    pub fn value(&self, value: &Value) -> Result<Datum, String> {
        Ok(match value {
            Value::Null => Datum::Nothing,
            Value::Bool(truth) => Datum::Bool(*truth),
            Value::Number(number) => Datum::Int(number.as_i64().ok_or(format!("{number} is too large."))?),
            Value::String(text) => self.find(text).map_or_else(|| Datum::Text(text.clone()), Datum::Seat),
            Value::Array(items) => {
                Datum::List(items.iter().map(|item| self.value(item)).collect::<Result<_, _>>()?)
            }
            Value::Object(_) => self.explicit(value)?,
        })
    }

    pub fn fields(&self, value: Option<&Value>, what: &str) -> Result<Fields, String> {
        let entries = value.map(|value| json::object(value, what)).transpose()?.into_iter().flatten();
        entries.map(|(name, value)| Ok((name.clone(), self.value(value)?))).collect()
    }

    fn explicit(&self, value: &Value) -> Result<Datum, String> {
        const TYPES: [&str; 8] = ["seat", "int", "text", "option", "character", "team", "card", "name"];
        let mut entries = json::object(value, "value")?.iter();
        let (Some((kind, inner)), None) = (entries.next(), entries.next()) else {
            return Err(json::wrong("value", "one key, as in {\"seat\": 2}", value));
        };
        let named: fn(String) -> Datum = match kind.as_str() {
            "seat" => return self.seat(inner).map(Datum::Seat),
            "int" => {
                return inner.as_i64().map(Datum::Int).ok_or_else(|| json::wrong(kind, "a number", inner));
            }
            "text" => Datum::Text,
            "option" => Datum::Option,
            "character" => Datum::Character,
            "team" => Datum::Team,
            "card" => Datum::Card,
            "name" => Datum::Name,
            _ => return Err(json::unknown_key(kind, "value", &TYPES)),
        };
        json::text(inner, kind).map(named)
    }

    /// The short way to write a value, which may not tell its type.
    pub fn plain(&self, datum: &Datum) -> Value {
        match datum {
            Datum::Nothing => Value::Null,
            Datum::Bool(truth) => json!(truth),
            Datum::Int(number) => json!(number),
            Datum::Seat(seat) => self.name(*seat).map_or_else(|| json!(seat), Value::from),
            Datum::List(items) => items.iter().map(|item| self.plain(item)).collect(),
            Datum::Text(name)
            | Datum::Option(name)
            | Datum::Character(name)
            | Datum::Team(name)
            | Datum::Card(name)
            | Datum::Name(name) => json!(name),
        }
    }

    /// The short way if `read` gets the value back from it, else with its type.
    pub fn exact(&self, datum: &Datum, read: &dyn Fn(&Value) -> Result<Datum, String>) -> Value {
        let plain = self.plain(datum);
        let kind = match datum {
            _ if read(&plain).is_ok_and(|read| read == *datum) => return plain,
            Datum::List(items) => return items.iter().map(|item| self.exact(item, read)).collect(),
            Datum::Nothing | Datum::Bool(_) => return plain,
            Datum::Int(_) => "int",
            Datum::Text(_) => "text",
            Datum::Seat(_) => "seat",
            Datum::Option(_) => "option",
            Datum::Character(_) => "character",
            Datum::Team(_) => "team",
            Datum::Card(_) => "card",
            Datum::Name(_) => "name",
        };
        json!({ kind: plain })
    }
}

/// A number out of range becomes a seat that no game has.
fn numbered_seat(number: i64) -> SeatId {
    SeatId::try_from(number).unwrap_or(SeatId::MAX)
}
