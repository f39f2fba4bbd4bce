use std::cell::RefCell;
use std::collections::BTreeMap;

use duskwright_engine::{Datum, Fields, SeatId};
use duskwright_project::readable;
use serde::Serialize;
use ts_rs::TS;

use super::Voices;
use crate::rules::Rules;

/// A definition of the rules as a person sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Emblem {
    /// Its name in the rules.
    pub id: String,
    pub name: String,
    pub about: Option<String>,
    pub icon: Option<String>,
    /// The path of an image in the mode; before the game, a `data:` URL.
    pub image: Option<String>,
    pub colour: Option<String>,
}

/// The mode's texts and the players' names. Both are public.
pub struct Wording<'a> {
    pub(crate) rules: &'a Rules,
    names: BTreeMap<SeatId, String>,
    pub(super) voices: Voices,
    embeds_images: bool,
    /// By kind and name. A table of phones asks for the same few once for each seat of each viewer.
    emblems: RefCell<BTreeMap<String, BTreeMap<String, Emblem>>>,
}

/// Lets through only what can be nothing but a colour, since it ends up in a style.
pub(crate) fn css_colour(text: &str) -> Option<String> {
    let valid = match text.strip_prefix('#') {
        Some(hex) => matches!(hex.len(), 3 | 4 | 6 | 8) && hex.bytes().all(|byte| byte.is_ascii_hexdigit()),
        None => !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic()),
    };
    valid.then(|| text.to_owned())
}

impl<'a> Wording<'a> {
    pub fn new(rules: &'a Rules, names: BTreeMap<SeatId, String>) -> Self {
        Self { rules, names, voices: Voices::default(), embeds_images: false, emblems: RefCell::default() }
    }

    pub(crate) fn with_voices(self, voices: Voices) -> Self {
        Self { voices, ..self }
    }

    /// With no session to fetch images from, emblems carry them.
    pub fn before_the_game(rules: &'a Rules) -> Self {
        Self { embeds_images: true, ..Self::new(rules, BTreeMap::new()) }
    }

    pub fn seat(&self, seat: SeatId) -> String {
        self.names.get(&seat).cloned().unwrap_or_else(|| format!("Seat {}", u32::from(seat) + 1))
    }

    /// A seat's player, or the game master.
    pub fn actor(&self, seat: Option<SeatId>) -> String {
        seat.map_or_else(|| "The game master".to_owned(), |seat| self.seat(seat))
    }

    pub fn seat_list(&self, seats: &[SeatId]) -> String {
        self.datum(&Datum::List(seats.iter().copied().map(Datum::Seat).collect()))
    }

    pub fn name(&self, kind: &str, name: &str) -> String {
        self.rules.texts.name(kind, name)
    }

    pub fn datum(&self, datum: &Datum) -> String {
        self.rules.texts.datum(datum, &|seat| self.seat(seat))
    }

    /// For instance "coins: 2, owner: Ada".
    pub fn fields(&self, fields: &Fields) -> String {
        let field =
            |(name, value): (&String, _)| format!("{}: {}", readable(name).to_lowercase(), self.datum(value));
        fields.iter().map(field).collect::<Vec<_>>().join(", ")
    }

    pub fn voting_name(&self, name: &str, target: Option<SeatId>, fields: &Fields) -> String {
        self.rules.texts.voting_name(name, target, fields, &|seat| self.seat(seat))
    }

    pub fn question(&self, name: &str, fields: &Fields) -> String {
        self.rules.texts.question(name, fields, &|seat| self.seat(seat))
    }

    /// Its `.brief` text, or else the whole.
    pub fn brief_question(&self, name: &str, fields: &Fields) -> String {
        let brief = self.rules.texts.format("ask", name, Some("brief"), fields, &|seat| self.seat(seat));
        brief.unwrap_or_else(|| self.question(name, fields))
    }

    pub fn emblem(&self, kind: &str, name: &str) -> Emblem {
        if let Some(known) = self.emblems.borrow().get(kind).and_then(|named| named.get(name)) {
            return known.clone();
        }
        let emblem = self.look_up_emblem(kind, name);
        self.emblems.borrow_mut().entry(kind.to_owned()).or_default().insert(name.to_owned(), emblem.clone());
        emblem
    }

    fn look_up_emblem(&self, kind: &str, name: &str) -> Emblem {
        let look =
            self.rules.mode.look(&if kind == "mode" { kind.to_owned() } else { format!("{kind}-{name}") });
        Emblem {
            id: name.to_owned(),
            name: self.name(kind, name),
            about: self.rules.texts.attribute(kind, name, "about"),
            icon: look.icon,
            image: look.image.and_then(|path| match self.embeds_images {
                true => self.rules.mode.image_url(&path),
                false => Some(path),
            }),
            colour: look.colour.as_deref().and_then(css_colour),
        }
    }

    /// A character without a colour of its own takes its team's.
    pub fn character(&self, name: &str) -> Emblem {
        let mut emblem = self.emblem("character", name);
        if emblem.colour.is_none() {
            emblem.colour = self.rules.team_of(name).and_then(|team| self.emblem("team", team).colour);
        }
        emblem
    }

    pub(super) fn is_mask(&self, character: &str) -> bool {
        self.rules.mode.look(&format!("character-{character}")).mask
    }

    pub(super) fn emblem_of(&self, datum: &Datum) -> Option<Emblem> {
        match datum {
            Datum::Character(name) => Some(self.character(name)),
            Datum::Option(name) => Some(self.emblem("option", name)),
            Datum::Team(name) => Some(self.emblem("team", name)),
            Datum::Card(name) => Some(self.emblem("card", name)),
            _ => None,
        }
    }
}
