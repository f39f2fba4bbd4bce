//! A question of the rules, ready to be put to the storyteller.

use duskwright_engine::{Datum, Picks, QuestionView, SeatId};
use duskwright_table::present::Wording;
use serde::Serialize;
use ts_rs::TS;

use crate::reading::field;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireQuestion")]
pub struct Question {
    pub name: String,
    pub text: String,
    /// The text without the suggestion, for where that is marked among the choices.
    pub brief: String,
    /// The night action that it belongs to.
    pub heading: Option<String>,
    /// Empty if the answer is a text.
    pub choices: Vec<Choice>,
    /// Set if the answer is a list.
    pub picks: Option<Picks>,
    /// What the rules suggest, or else the truth.
    pub suggested: Vec<Datum>,
    /// The true answers, where the rules know them.
    pub truth: Vec<Datum>,
    /// Whom it is about.
    pub seat: Option<SeatId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "GrimoireChoice")]
pub struct Choice {
    pub value: Datum,
    pub label: String,
}

impl Choice {
    pub(crate) fn of(value: &Datum, wording: &Wording) -> Self {
        Self { label: wording.datum(value), value: value.clone() }
    }
}

impl Question {
    pub(crate) fn of(asked: &QuestionView, wording: &Wording) -> Self {
        let offered = |datum: Option<&Datum>| -> Vec<Datum> {
            let mut values = match datum {
                Some(Datum::List(items)) => items.clone(),
                one => one.into_iter().cloned().collect(),
            };
            values.retain(|value| asked.options.contains(value));
            values
        };
        let mut suggested = offered(asked.fields.get("suggested").or(asked.truth.as_ref()));
        suggested.truncate(asked.picks.map_or(1, |picks| picks.max as usize));
        Self {
            name: asked.name.clone(),
            brief: wording.brief_question(&asked.name, &asked.fields),
            text: wording.question(&asked.name, &asked.fields),
            heading: field::<Option<String>>(&asked.fields, "form").map(|form| wording.name("card", &form)),
            choices: asked.options.iter().map(|option| Choice::of(option, wording)).collect(),
            picks: asked.picks,
            // Where one answer is taken but several are true, the rules list them in a field.
            truth: offered(asked.fields.get("truths").or(asked.truth.as_ref())),
            seat: field(&asked.fields, "who"),
            suggested,
        }
    }
}
