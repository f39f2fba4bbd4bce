//! The game that an ability is built for, and what it cannot have.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

/// In place of a team: whichever side the ability's player is on.
pub const MY_SIDE: &str = "mine";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BuilderFamily")]
pub enum Family {
    /// A Clocktower script.
    Script,
    /// A mode on the `abilities` library.
    #[default]
    Village,
}

/// A team, a character or a scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderEntry")]
pub struct Entry {
    /// What an ability stores.
    pub id: String,
    /// Its name in the rules.
    pub rule: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderGame")]
pub struct Game {
    pub family: Family,
    pub teams: Vec<Entry>,
    /// The teams that can win, and that a player can be turned to.
    pub sides: Vec<String>,
    pub characters: Vec<Entry>,
    /// Why an answer cannot be had, by its question and its kind, as in `when.nomination`.
    pub unavailable: BTreeMap<String, String>,
}

const NOT_IN_SCRIPTS: &[(&[&str], &str)] = &[
    (&["deed.winAlone"], "a Clocktower game is always won by good or by evil"),
    (&["deed.markOpenly"], "players never see the grimoire's reminders"),
    (&["test.ally"], "evil players learn of each other only in larger games; test for their side"),
];

const NOT_IN_VILLAGES: &[(&[&str], &str)] = &[
    (
        &[
            "when.nomination",
            "deed.execute",
            "source.nominatorsToday",
            "relation.lastNominee",
            "relation.nominators",
        ],
        "this game has no nominations",
    ),
    (&["source.votersToday", "deed.votes"], "each mode counts its votes in its own rules"),
    (
        &["deed.poison", "deed.drunk", "deed.falsify"],
        "no storyteller can make up false information; block the player instead",
    ),
    (&["deed.barWin"], "each mode checks its wins in its own rules"),
    (&["deed.cure", "test.impaired"], "nobody is drunk or poisoned in this game"),
    (&["cause.demon"], "this game has no Demon"),
    (&["protection.execution"], "a verdict passes no protection in this game"),
    (&["deed.learnGrimoire"], "this game has no grimoire"),
    (&["deed.gain"], "a player has one character's ability here; change their character instead"),
    (
        &["deed.setupCount", "deed.setupBrings", "deed.setupBelieves"],
        "the mode's line-ups decide who is dealt",
    ),
];

impl Entry {
    /// One that is stored under its name in the rules.
    pub fn named(rule: &str, name: &str) -> Self {
        Self { id: rule.to_owned(), rule: rule.to_owned(), name: name.to_owned() }
    }
}

impl Game {
    pub fn script(characters: Vec<Entry>) -> Self {
        let kinds =
            ["Townsfolk", "Outsider", "Minion", "Demon", "Traveller"].map(|team| Entry::named(team, team));
        Self {
            family: Family::Script,
            teams: [Entry::named("Good", "good"), Entry::named("Evil", "evil")]
                .into_iter()
                .chain(kinds)
                .collect(),
            sides: vec!["Good".to_owned(), "Evil".to_owned()],
            characters,
            unavailable: by_answer(NOT_IN_SCRIPTS),
        }
    }

    pub fn village(teams: Vec<Entry>, characters: Vec<Entry>) -> Self {
        let sides = teams.iter().map(|team| team.id.clone()).collect();
        Self { family: Family::Village, teams, sides, characters, unavailable: by_answer(NOT_IN_VILLAGES) }
    }

    pub(crate) fn is_script(&self) -> bool {
        self.family == Family::Script
    }

    pub(crate) fn team(&self, id: &str) -> Option<&Entry> {
        self.teams.iter().find(|team| team.id == id)
    }

    pub(crate) fn character(&self, id: &str) -> Option<&Entry> {
        self.characters.iter().find(|character| character.id == id)
    }
}

fn by_answer(reasons: &[(&[&str], &str)]) -> BTreeMap<String, String> {
    let each =
        reasons.iter().flat_map(|(answers, reason)| answers.iter().map(move |answer| (answer, reason)));
    each.map(|(answer, reason)| ((*answer).to_owned(), (*reason).to_owned())).collect()
}
