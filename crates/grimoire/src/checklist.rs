//! The night's steps, with what each seat can be sent and what it has answered.

use duskwright_engine::{Datum, SeatId};
use duskwright_table::Result;
use duskwright_table::present::Emblem;
use serde::Serialize;
use ts_rs::TS;

use crate::reading::{Reader, card, field};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ChecklistStep")]
pub struct NightStep {
    /// Its `about` is what the storyteller does.
    pub emblem: Emblem,
    pub role: Option<String>,
    pub ticked: bool,
    pub wakers: Vec<Waker>,
    pub scoped: Vec<ScopedForm>,
    /// What was sent and answered tonight.
    pub exchanges: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Waker {
    pub seat: SeatId,
    pub forms: Vec<Form>,
}

/// An action for other seats than the character's own.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ScopedForm {
    pub form: Form,
    pub seats: Vec<SeatId>,
}

/// A night action.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "NightForm")]
pub struct Form {
    pub id: String,
    pub name: String,
    /// The storyteller designs it before sending it.
    pub designed: bool,
    pub group: bool,
}

impl Reader<'_> {
    pub(crate) fn forms(&self, function: &str, subject: Datum) -> Result<Vec<Form>> {
        let form = |id: String| {
            Ok(Form {
                name: self.wording.name("card", &id),
                designed: self.ask("form_is_designed", &[card(&id)])?,
                group: self.ask("form_is_group", &[card(&id)])?,
                id,
            })
        };
        self.ask::<Vec<String>>(function, &[subject])?.into_iter().map(form).collect()
    }

    pub(crate) fn checklist(&self) -> Result<Vec<NightStep>> {
        self.ask::<Vec<String>>("checklist", &[])?.iter().map(|step| self.step(step)).collect()
    }

    fn step(&self, id: &str) -> Result<NightStep> {
        let seats: Vec<SeatId> = self.ask("wakers", &[card(id)])?;
        let forms = self.forms("step_forms", card(id))?;
        let wakers: Vec<Waker> = seats.into_iter().map(|seat| Waker { seat, forms: forms.clone() }).collect();
        let with_seats =
            |form: Form| Ok(ScopedForm { seats: self.ask("receivers", &[card(&form.id)])?, form });
        let scoped = self.forms("step_scoped_forms", card(id))?.into_iter().map(with_seats);
        let scoped: Vec<ScopedForm> = scoped.collect::<Result<_>>()?;
        let exchanges = self.exchanges().filter(|notice| {
            let (who, form): (SeatId, String) = (field(&notice.fields, "who"), field(&notice.fields, "form"));
            scoped.iter().any(|it| it.form.id == form)
                || wakers.iter().any(|it| it.seat == who) && forms.iter().any(|it| it.id == form)
        });
        Ok(NightStep {
            emblem: self.wording.emblem("card", id),
            role: self.ask("step_owner", &[card(id)])?,
            ticked: self.ask("is_ticked", &[card(id)])?,
            exchanges: exchanges.map(|notice| self.sentence(notice)).collect(),
            wakers,
            scoped,
        })
    }
}
