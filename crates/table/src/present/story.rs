//! A mode's own sentences for events that would otherwise be machinery in the log.

use duskwright_engine::{Datum, Fields, Happening, SeatId};

use super::Wording;

impl Wording<'_> {
    /// The `.used` of a player's action, if the mode has that text.
    pub(super) fn own_use(
        &self,
        action: &str,
        actor: Option<SeatId>,
        option: Option<&Datum>,
    ) -> Option<String> {
        let choice = option.cloned().unwrap_or(Datum::Nothing);
        let fields = Fields::from([("actor".to_owned(), Datum::Seat(actor?)), ("choice".to_owned(), choice)]);
        self.rules.texts.format("action", action, Some("used"), &fields, &|seat| self.seat(seat))
    }

    /// The label's `.added` or the question's `.answered`, if the mode has that text.
    pub(super) fn own_sentence(&self, what: &Happening) -> Option<String> {
        let (kind, name, attribute, fields, extra) = match what {
            Happening::LabelAdded { seat, label, fields } => {
                ("label", label, "added", fields, seat.map(|seat| ("target", Datum::Seat(seat))))
            }
            Happening::Answered { question, fields, answer, .. } => {
                ("ask", question, "answered", fields, Some(("answer", answer.clone())))
            }
            _ => return None,
        };
        let extra = extra.map(|(name, value)| (name.to_owned(), value));
        let fields: Fields = fields.clone().into_iter().chain(extra).collect();
        self.rules.texts.format(kind, name, Some(attribute), &fields, &|seat| self.seat(seat))
    }
}
