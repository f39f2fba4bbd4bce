//! Compares what a scenario expects with what the game holds.

use duskwright_engine::{Datum, Fields, SeatId};
use serde_json::{Map, Value};

use crate::Failure;
use crate::json::{inline, unknown_key};
use crate::seats::Names;

/// A part of the game, shaped by how it may be written.
#[derive(Clone)]
pub(crate) enum Found {
    Value(Datum),
    List(Vec<Found>),
    /// A list whose order means nothing.
    Set(Vec<Datum>),
    /// An object of which only the written keys count. The first key's value alone may stand for it.
    Record(Vec<(String, Found)>),
    /// Like a record, but `{}` says that there are none.
    Fields(Vec<(String, Found)>),
    /// A list for all `seats`, or an object for some of them or of the `slots`.
    PerSeat {
        seats: Vec<(SeatId, Found)>,
        slots: Vec<(SeatId, Found)>,
    },
    /// Written in any of these ways.
    Either(Vec<Found>),
}

impl Found {
    pub const NOTHING: Self = Self::Value(Datum::Nothing);

    pub fn record<const N: usize>(entries: [(&str, Self); N]) -> Self {
        Self::Record(entries.into_iter().map(|(key, found)| (key.to_owned(), found)).collect())
    }

    pub fn seat_set(seats: impl IntoIterator<Item = SeatId>) -> Self {
        let mut seats: Vec<SeatId> = seats.into_iter().collect();
        seats.sort_unstable();
        Self::Set(seats.into_iter().map(Datum::Seat).collect())
    }

    pub fn name_set<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        let mut names: Vec<String> = names.into_iter().cloned().collect();
        names.sort_unstable();
        Self::Set(names.into_iter().map(Datum::Name).collect())
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! found_from {
    ($($value:ident: $source:ty => $found:expr;)*) => {
        $(impl From<$source> for Found {
            fn from($value: $source) -> Self {
                $found
            }
        })*
    };
}

found_from! {
    datum: &Datum => Self::Value(datum.clone());
    name: &String => Self::Value(Datum::Name(name.clone()));
    name: &str => Self::Value(Datum::Name(name.to_owned()));
    seat: SeatId => Self::Value(Datum::Seat(seat));
    number: i64 => Self::Value(Datum::Int(number));
    number: u32 => Self::Value(Datum::Int(number.into()));
    truth: bool => Self::Value(Datum::Bool(truth));
    fields: &Fields => Self::Fields(fields.iter().map(|(name, value)| (name.clone(), value.into())).collect());
}

impl<T: Into<Found>> From<Option<T>> for Found {
    fn from(maybe: Option<T>) -> Self {
        maybe.map_or(Self::NOTHING, Into::into)
    }
}

pub(crate) struct Comparer<'a> {
    pub names: &'a Names,
}

impl Comparer<'_> {
    /// One failure for each place where they differ, as deep as their shapes agree.
    pub fn compare(&self, path: &str, expected: &Value, found: &Found) -> Vec<Failure> {
        let differs =
            |is_equal: bool| if is_equal { Vec::new() } else { vec![self.mismatch(path, expected, found)] };
        match (expected, found) {
            (_, Found::Value(datum)) => differs(self.names.denotes(expected, datum)),
            (Value::Array(values), Found::Set(items)) => differs(self.is_same_set(values, items)),
            (Value::Array(values), Found::List(items)) if values.len() == items.len() => {
                if items.iter().all(|item| matches!(item, Found::Value(_))) {
                    return differs(self.each(path, values, items).is_empty());
                }
                self.each(path, values, items)
            }
            (Value::Array(values), Found::PerSeat { seats, .. }) if values.len() == seats.len() => {
                let seat = |(value, (seat, found))| self.compare(&self.of_seat(path, seat), value, found);
                values.iter().zip(seats.iter().map(|(seat, found)| (*seat, found))).flat_map(seat).collect()
            }
            (Value::Object(wanted), Found::PerSeat { seats, slots }) => {
                let seat = |(key, value): (&String, _)| match self.names.seat_by_key(key) {
                    Ok(seat) => match seats.iter().chain(slots).find(|(id, _)| *id == seat) {
                        Some((_, found)) => self.compare(&self.of_seat(path, seat), value, found),
                        None => vec![format!("`{path}` has nothing for the seat `{key}`.").into()],
                    },
                    Err(fault) => vec![fault.into()],
                };
                wanted.iter().flat_map(seat).collect()
            }
            (Value::Object(wanted), Found::Fields(entries)) if wanted.is_empty() => {
                differs(entries.is_empty())
            }
            (Value::Object(wanted), Found::Record(entries) | Found::Fields(entries)) => {
                self.keys(path, wanted, entries)
            }
            (Value::String(_), Found::Record(entries)) if !entries.is_empty() => {
                self.compare(path, expected, &entries[0].1)
            }
            (_, Found::Either(ways)) => match ways.iter().find(|way| is_shaped_like(way, expected)) {
                Some(way) => self.compare(path, expected, way),
                None => differs(false),
            },
            _ => differs(false),
        }
    }

    /// Whether the expected items are among those found, in this order.
    pub fn include(&self, path: &str, expected: &Value, found: &Found) -> Vec<Failure> {
        if let (Value::Array(values), Found::List(items)) = (expected, found) {
            let mut items = items.iter();
            if values.iter().all(|value| items.any(|item| self.compare(path, value, item).is_empty())) {
                return Vec::new();
            }
        }
        vec![self.mismatch(path, expected, found)]
    }

    fn each(&self, path: &str, values: &[Value], items: &[Found]) -> Vec<Failure> {
        let pairs = values.iter().zip(items).enumerate();
        pairs
            .flat_map(|(index, (value, item))| self.compare(&format!("{path}[{index}]"), value, item))
            .collect()
    }

    fn keys(&self, path: &str, wanted: &Map<String, Value>, entries: &[(String, Found)]) -> Vec<Failure> {
        let key = |(key, value): (&String, _)| match entries.iter().find(|(name, _)| name == key) {
            Some((_, found)) => self.compare(&format!("{path}.{key}"), value, found),
            None => {
                let keys: Vec<&str> = entries.iter().map(|(name, _)| name.as_str()).collect();
                vec![unknown_key(key, path, &keys).into()]
            }
        };
        wanted.iter().flat_map(key).collect()
    }

    fn is_same_set(&self, values: &[Value], items: &[Datum]) -> bool {
        let mut unmatched: Vec<&Datum> = items.iter().collect();
        let mut take = |value| {
            let position = unmatched.iter().position(|item| self.names.denotes(value, item));
            position.map(|position| unmatched.swap_remove(position)).is_some()
        };
        values.len() == items.len() && values.iter().all(&mut take)
    }

    fn of_seat(&self, path: &str, seat: SeatId) -> String {
        format!("{path}[{}]", self.names.key(seat))
    }

    fn mismatch(&self, path: &str, expected: &Value, found: &Found) -> Failure {
        let actual = inline(&self.written(found, expected));
        Failure {
            expected: Some(inline(expected)),
            actual: Some(actual),
            ..format!("`{path}` differs.").into()
        }
    }

    /// `found` in the manner of `like`, so that the two can be read side by side.
    pub fn written(&self, found: &Found, like: &Value) -> Value {
        let like_item = |index: usize| like.get(index).unwrap_or(&like[0]);
        match found {
            Found::Value(datum) => self.names.plain(datum),
            Found::Set(items) => items.iter().map(|item| self.names.plain(item)).collect(),
            Found::List(items) => {
                items.iter().enumerate().map(|(at, item)| self.written(item, like_item(at))).collect()
            }
            Found::PerSeat { seats, .. } if like.is_array() => {
                seats.iter().enumerate().map(|(at, (_, item))| self.written(item, like_item(at))).collect()
            }
            Found::PerSeat { seats, .. } => seats
                .iter()
                .map(|(seat, item)| (self.names.key(*seat), self.written(item, &Value::Null)))
                .collect(),
            Found::Record(entries) if like.is_string() && !entries.is_empty() => {
                self.written(&entries[0].1, like)
            }
            Found::Fields(entries) => {
                entries.iter().map(|(key, item)| (key.clone(), self.written(item, &like[key]))).collect()
            }
            Found::Record(entries) => entries
                .iter()
                .filter(|(key, _)| like.as_object().is_none_or(|like| like.contains_key(key)))
                .map(|(key, item)| (key.clone(), self.written(item, &like[key])))
                .collect(),
            Found::Either(ways) => {
                let way = ways.iter().find(|way| is_shaped_like(way, like)).or(ways.first());
                way.map_or(Value::Null, |way| self.written(way, like))
            }
        }
    }
}

fn is_shaped_like(found: &Found, value: &Value) -> bool {
    matches!(found, Found::Value(_)) != (value.is_array() || value.is_object())
}
