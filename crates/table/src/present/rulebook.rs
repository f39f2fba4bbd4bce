//! What anyone may read about a mode, and what a game master's overrides can name.

use duskwright_engine::{Datum, Fields, Lobby};
use duskwright_lang::ir::Host;
use duskwright_lang::{Base, NodeKind, Program, Type};
use duskwright_project::{Paragraph, paragraphs};
use serde::Serialize;
use ts_rs::TS;

use super::{Choice, Emblem, Wording};
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TableRulebook")]
pub struct Rulebook {
    pub mode: Emblem,
    pub rules: Vec<Paragraph>,
    pub characters: Vec<RulebookCharacter>,
    pub teams: Vec<Emblem>,
    pub wins: Vec<Emblem>,
    pub labels: Vec<RulebookLabel>,
    /// Everything but a seat that a prompt might offer.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulebookCharacter {
    pub character: Emblem,
    pub team: Option<Emblem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulebookLabel {
    pub label: Emblem,
    pub on_seats: bool,
    pub on_game: bool,
    /// A blank value for each field, which also gives its type.
    pub fields: Fields,
}

fn blank(program: &Program, of_type: Type) -> Datum {
    let first = |kind| program.name(kind, 0).unwrap_or_default().to_owned();
    match of_type.base {
        _ if of_type.is_list() => Datum::List(Vec::new()),
        _ if of_type.is_maybe() => Datum::Nothing,
        Base::Bool => Datum::Bool(false),
        Base::Int => Datum::Int(0),
        Base::String => Datum::Text(String::new()),
        Base::Seat | Base::Choice => Datum::Seat(0),
        Base::Node(kind @ NodeKind::Character) => Datum::Character(first(kind)),
        Base::Node(kind @ NodeKind::Team) => Datum::Team(first(kind)),
        Base::Node(kind @ NodeKind::Card) => Datum::Card(first(kind)),
        Base::Node(kind @ NodeKind::Option) => Datum::Option(first(kind)),
        Base::Node(kind) => Datum::Name(first(kind)),
        _ => Datum::Nothing,
    }
}

impl Wording<'_> {
    pub fn rulebook(&self, mode: Option<&str>) -> Result<Rulebook> {
        let program = self.rules.program()?;
        let lobby = Lobby::new(program, mode, &Fields::new())?;
        let cast = lobby.characters();
        let characters = cast.iter().map(|name| RulebookCharacter {
            character: self.character(name),
            team: self.rules.team_of(name).map(|team| self.emblem("team", team)),
        });
        let choices = (program.options.iter().map(|option| Datum::Option(option.name.clone())))
            .chain([Datum::Bool(true), Datum::Bool(false)])
            .chain(program.cards.iter().map(|card| Datum::Card(card.name.clone())))
            .chain(program.teams.iter().map(|team| Datum::Team(team.name.clone())))
            .chain(cast.iter().map(|name| Datum::Character(name.to_string())));
        let wins = program.modes.iter().filter(|mode| mode.name == lobby.mode()).flat_map(|mode| &mode.wins);
        let labels = program.labels.iter().map(|label| RulebookLabel {
            label: self.emblem("label", &label.name),
            on_seats: label.hosts.contains(&Host::Character),
            on_game: label.hosts.contains(&Host::Mode),
            fields: label.fields.iter().map(|field| (field.name.clone(), blank(program, field.ty))).collect(),
        });
        Ok(Rulebook {
            mode: self.emblem("mode", lobby.mode()),
            rules: paragraphs(&self.rules.texts.attribute("mode", lobby.mode(), "rules").unwrap_or_default()),
            characters: characters.collect(),
            teams: program.teams.iter().map(|team| self.emblem("team", &team.name)).collect(),
            wins: wins.map(|&win| self.emblem("win", &program.wins[win as usize].name)).collect(),
            labels: labels.collect(),
            choices: choices.map(|choice| self.choice(&choice)).collect(),
        })
    }
}
