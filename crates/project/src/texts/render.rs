//! Puts the engine's values into words.

use duskwright_engine::{Datum, Fields, SeatId};
use fluent_bundle::FluentArgs;

use super::Texts;
use crate::readable;
use crate::vocabulary::KINDS;

/// Gives the name of the player in a seat.
pub type SeatNames<'a> = &'a dyn Fn(SeatId) -> String;

/// The messages that translate the few words which Duskwright itself puts into a mode's sentences.
const WORDS: [(&str, &str); 4] = [("and", "and"), ("yes", "Yes"), ("no", "No"), ("none", "none")];

impl Texts {
    /// A message, or one of its attributes, with `fields` as its arguments.
    pub fn format(
        &self,
        kind: &str,
        name: &str,
        attribute: Option<&str>,
        fields: &Fields,
        names: SeatNames,
    ) -> Option<String> {
        self.message(&format!("{kind}-{name}"), attribute, Some(&self.arguments(fields, names)))
    }

    pub fn datum(&self, datum: &Datum, names: SeatNames) -> String {
        match datum {
            Datum::Nothing => self.word("none"),
            Datum::Bool(answer) => self.word(if *answer { "yes" } else { "no" }),
            Datum::Int(number) => number.to_string(),
            Datum::Text(text) => text.clone(),
            Datum::Seat(seat) => names(*seat),
            Datum::Option(name) => self.name("option", name),
            Datum::Character(name) => self.name("character", name),
            Datum::Team(name) => self.name("team", name),
            Datum::Card(name) => self.name("card", name),
            Datum::Name(name) => KINDS
                .iter()
                .find_map(|kind| self.message(&format!("{kind}-{name}"), None, None))
                .unwrap_or_else(|| readable(name)),
            Datum::List(items) => self.list(items.iter().map(|item| self.datum(item, names)).collect()),
        }
    }

    /// `A, B and C`.
    pub fn list(&self, mut items: Vec<String>) -> String {
        match items.pop() {
            None => self.word("none"),
            Some(only) if items.is_empty() => only,
            Some(last) => format!("{} {} {last}", items.join(", "), self.word("and")),
        }
    }

    /// The sentence for a notice; without a text, its name and its values.
    pub fn notice(&self, name: &str, seats: &[SeatId], fields: &Fields, names: SeatNames) -> String {
        self.notice_for(None, name, seats, fields, names)
    }

    /// The same for the player in the seat `reader`. `$you` tells the text whether they are its `who`.
    pub fn notice_for(
        &self,
        reader: Option<SeatId>,
        name: &str,
        seats: &[SeatId],
        fields: &Fields,
        names: SeatNames,
    ) -> String {
        let is_reader = reader.is_some_and(|seat| fields.get("who") == Some(&Datum::Seat(seat)));
        let about = Datum::List(seats.iter().copied().map(Datum::Seat).collect());
        let mut arguments = fields.clone();
        arguments.entry("seats".into()).or_insert_with(|| about.clone());
        arguments.entry("count".into()).or_insert(Datum::Int(seats.len() as i64));
        arguments.entry("you".into()).or_insert(Datum::Bool(is_reader));
        self.format("notice", name, None, &arguments, names).unwrap_or_else(|| {
            let about =
                if seats.is_empty() { String::new() } else { format!(": {}", self.datum(&about, names)) };
            format!("{}{about}{}", readable(name), self.in_brackets(fields, names))
        })
    }

    /// The wording of an `ask`.
    pub fn question(&self, name: &str, fields: &Fields, names: SeatNames) -> String {
        self.format("ask", name, None, fields, names)
            .unwrap_or_else(|| format!("{}{}?", readable(name), self.in_brackets(fields, names)))
    }

    pub fn voting_name(
        &self,
        name: &str,
        target: Option<SeatId>,
        fields: &Fields,
        names: SeatNames,
    ) -> String {
        self.format("voting", name, None, &with_target(fields, target), names)
            .unwrap_or_else(|| readable(name))
    }

    pub fn voting_prompt(
        &self,
        name: &str,
        target: Option<SeatId>,
        fields: &Fields,
        names: SeatNames,
    ) -> Option<String> {
        self.format("voting", name, Some("prompt"), &with_target(fields, target), names)
    }

    fn word(&self, word: &str) -> String {
        let english = WORDS.iter().find(|(id, _)| *id == word).map_or(word, |(_, english)| english);
        self.message(&format!("word-{word}"), None, None).unwrap_or_else(|| english.to_owned())
    }

    fn in_brackets(&self, fields: &Fields, names: SeatNames) -> String {
        let field =
            |(name, value): (&String, _)| format!("{}: {}", name.replace('_', " "), self.datum(value, names));
        let fields: Vec<String> = fields.iter().map(field).collect();
        if fields.is_empty() { String::new() } else { format!(" ({})", fields.join("; ")) }
    }

    fn arguments(&self, fields: &Fields, names: SeatNames) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        for (name, value) in fields {
            match value {
                Datum::List(items) => arguments.set(format!("{name}_count"), items.len()),
                Datum::Nothing => arguments.set(format!("{name}_count"), 0),
                Datum::Option(id)
                | Datum::Character(id)
                | Datum::Team(id)
                | Datum::Card(id)
                | Datum::Name(id) => {
                    arguments.set(format!("{name}_id"), id.clone());
                    arguments.set(format!("{name}_count"), 1);
                }
                _ => arguments.set(format!("{name}_count"), 1),
            }
        }
        // After the derived arguments, so that a field called `x_count` keeps its own value.
        for (name, value) in fields {
            match value {
                Datum::Int(number) => arguments.set(name.clone(), *number),
                Datum::Bool(answer) => arguments.set(name.clone(), answer.to_string()),
                _ => arguments.set(name.clone(), self.datum(value, names)),
            }
        }
        arguments
    }
}

fn with_target(fields: &Fields, target: Option<SeatId>) -> Fields {
    let mut fields = fields.clone();
    fields.entry("target".into()).or_insert(target.map_or(Datum::Nothing, Datum::Seat));
    fields
}
