//! A question of the rules, ready to be put to the storyteller.

use duskwright_engine::{Datum, Picks, QuestionView};
use duskwright_table::present::Wording;
use serde::Serialize;
use ts_rs::TS;

use crate::reading::field;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireQuestion")]
pub struct Question {
    pub name: String,
    pub text: String,
    /// The night action that it belongs to.
    pub heading: Option<String>,
    /// Empty if the answer is a text.
    pub choices: Vec<Choice>,
    /// Set if the answer is a list.
    pub picks: Option<Picks>,
    /// The truth, where the rules know it.
    pub suggested: Vec<Datum>,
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
        let truth = match &asked.truth {
            Some(Datum::List(items)) => items.clone(),
            truth => truth.iter().cloned().collect(),
        };
        let most = asked.picks.map_or(1, |picks| picks.max as usize);
        Self {
            name: asked.name.clone(),
            text: wording.question(&asked.name, &asked.fields),
            heading: field::<Option<String>>(&asked.fields, "form").map(|form| wording.name("card", &form)),
            choices: asked.options.iter().map(|option| Choice::of(option, wording)).collect(),
            picks: asked.picks,
            suggested: truth.into_iter().filter(|value| asked.options.contains(value)).take(most).collect(),
        }
    }
}
