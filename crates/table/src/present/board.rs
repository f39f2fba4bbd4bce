//! What lies on the table: seats, reminders, piles and tracks.

use duskwright_engine::{Fields, LabelView, SeatId, SeatView, Sight, View};
use duskwright_lang::NodeKind;
use serde::Serialize;
use ts_rs::TS;

use super::{Emblem, Wording};

/// A longer row is drawn as a number.
const MOST_PLACES: u32 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatCard {
    pub id: SeatId,
    pub name: String,
    pub enabled: bool,
    /// `None` if it is hidden or shows only a mask.
    pub character: Option<Emblem>,
    pub sight: Sight,
    pub team: Option<Emblem>,
    pub dealt: Option<Emblem>,
    pub believed: Option<Emblem>,
    pub reminders: Vec<Reminder>,
    pub piles: Vec<Pile>,
    pub tracks: Vec<Track>,
}

/// A label.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TableReminder")]
pub struct Reminder {
    pub label: Emblem,
    pub fields: Fields,
    /// The fields in words.
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Pile {
    pub pile: Emblem,
    pub size: u32,
    /// Top first; `None` if they lie face down.
    pub cards: Option<Vec<Emblem>>,
    /// The caption of each place, if the pile is laid out as a row. The top card takes the first.
    pub places: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Track {
    pub track: Emblem,
    pub value: i64,
    /// The rules' own bookkeeping, which only the game master sees.
    pub is_counter: bool,
    /// The caption of each place; empty for a plain number.
    pub places: Vec<Option<String>>,
}

impl Wording<'_> {
    pub(super) fn seat_card(&self, seat: &SeatView, view: &View) -> SeatCard {
        let shown = seat.character.as_deref().filter(|character| !self.is_mask(character));
        SeatCard {
            id: seat.id,
            name: self.seat(seat.id),
            enabled: seat.enabled,
            character: shown.map(|character| self.character(character)),
            sight: if shown.is_some() { seat.sight } else { Sight::Hidden },
            team: seat.alignment.as_deref().map(|team| self.emblem("team", team)),
            dealt: seat.dealt.as_deref().map(|character| self.character(character)),
            believed: seat.believed.as_deref().map(|character| self.character(character)),
            reminders: seat.labels.iter().map(|label| self.reminder(label)).collect(),
            piles: self.piles(view, Some(seat.id)),
            tracks: self.tracks(view, Some(seat.id)),
        }
    }

    pub(crate) fn reminder(&self, label: &LabelView) -> Reminder {
        let (mut emblem, fields) = (self.emblem("label", &label.name), label.fields.clone());
        let own =
            self.rules.texts.format("label", &label.name, Some("token"), &fields, &|seat| self.seat(seat));
        if let Some(name) = own.filter(|_| !fields.is_empty()) {
            emblem.name = name;
        }
        Reminder { label: emblem, detail: self.fields(&fields), fields }
    }

    pub(super) fn piles(&self, view: &View, owner: Option<SeatId>) -> Vec<Pile> {
        let owned = view.piles.iter().filter(|pile| pile.seat == owner);
        owned
            .map(|pile| Pile {
                pile: self.emblem("pile", &pile.name),
                size: pile.size,
                cards: pile
                    .cards
                    .as_ref()
                    .map(|cards| cards.iter().map(|card| self.emblem("card", card)).collect()),
                places: self.captions("pile", &pile.name, pile.places),
            })
            .collect()
    }

    pub(super) fn tracks(&self, view: &View, owner: Option<SeatId>) -> Vec<Track> {
        let owned = view.tracks.iter().filter(|track| track.seat == owner);
        owned
            .map(|track| Track {
                track: self.emblem(self.counter_kind(&track.name), &track.name),
                value: track.value,
                is_counter: self.counter_kind(&track.name) == "counter",
                places: self.captions("track", &track.name, track.places),
            })
            .collect()
    }

    /// Views and events do not tell a track from a counter, but their texts have different ids.
    pub(super) fn counter_kind(&self, name: &str) -> &'static str {
        let mut declared = self.rules.mode.program().into_iter().flat_map(|program| &program.counters);
        if declared.any(|store| store.name == name && store.kind == NodeKind::Counter) {
            "counter"
        } else {
            "track"
        }
    }

    fn captions(&self, kind: &str, name: &str, places: Option<u32>) -> Vec<Option<String>> {
        let places = places.filter(|&places| places <= MOST_PLACES).unwrap_or(0);
        (1..=places).map(|place| self.rules.texts.attribute(kind, name, &format!("place-{place}"))).collect()
    }
}
