//! The game master's notes and reminders in their own words, which need no label of the mode.

use duskwright_engine::{Fields, SeatId, Viewer, limits};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Result, not_possible};
use crate::present::{Emblem, Reminder, TableView};
use crate::session::Session;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Jottings {
    pub note: String,
    pub reminders: Vec<String>,
}

fn tidied(text: &str) -> Result<String> {
    if text.chars().count() > limits::TEXT {
        return not_possible(format!("A text has at most {} characters.", limits::TEXT));
    }
    Ok(text.trim().to_owned())
}

fn token(text: &str, about: Option<&str>, icon: &str) -> Reminder {
    let label = Emblem {
        id: String::new(),
        name: text.to_owned(),
        about: about.map(str::to_owned),
        icon: Some(icon.to_owned()),
        image: None,
        colour: None,
    };
    Reminder { label, fields: Fields::new(), detail: String::new() }
}

impl Session {
    pub(super) fn set_note(&mut self, seat: Option<SeatId>, text: &str) -> Result<()> {
        let text = tidied(text)?;
        self.change_company(|company| match seat {
            Some(seat) => company.room.jottings.entry(seat).or_default().note = text,
            None => company.room.note = text,
        })
    }

    pub(super) fn set_reminder(&mut self, seat: SeatId, text: &str, on: bool) -> Result<()> {
        let text = tidied(text)?;
        if text.is_empty() {
            return not_possible("A reminder needs a text.");
        }
        self.change_company(|company| {
            let reminders = &mut company.room.jottings.entry(seat).or_default().reminders;
            reminders.retain(|other| *other != text);
            reminders.extend(on.then_some(text));
        })
    }

    /// Lays them in front of their seats, in the game master's view alone.
    pub(in crate::session) fn add_jottings(&self, view: &mut TableView) {
        if view.viewer != Viewer::GameMaster {
            return;
        }
        for card in view.seats.iter_mut().chain(&mut view.slots) {
            let Some(Jottings { note, reminders }) = self.company.room.jottings.get(&card.id) else {
                continue;
            };
            card.reminders.extend(reminders.iter().map(|text| token(text, None, "quill-ink")));
            card.reminders.extend((!note.is_empty()).then(|| token("Note", Some(note), "scroll-unfurled")));
        }
    }
}
