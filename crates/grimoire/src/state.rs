//! The grimoire: the whole game as the storyteller sees it.

use duskwright_engine::{Datum, SeatId, SeatView, Viewer};
use duskwright_table::{Result, Session};
use serde::de::IntoDeserializer;
use serde::de::value::{Error as NameError, StrDeserializer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::automation::{Automation, PublicAbility};
use crate::checklist::{Form, NightStep};
use crate::deeds::{Switch, Task};
use crate::question::Question;
use crate::reading::{Reader, field, has, named, role};
use crate::vote::{Day, Pointing, Vote};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Grimoire {
    pub stage: Stage,
    pub title: String,
    pub seats: Vec<GrimoireSeat>,
    /// The fabled, and whatever else is in play without a seat.
    pub unseated: Vec<String>,
    pub bluffs: Vec<String>,
    pub note: String,
    /// Those that are on.
    pub switches: Vec<Switch>,
    pub revealed: bool,
    /// What the rules let the storyteller do now.
    pub offers: Vec<Offer>,
    pub reminders_at_hand: Vec<ReminderToken>,
    /// Tonight's, or else that of the night to come.
    pub checklist: Vec<NightStep>,
    /// At night, those who were executed on the day before.
    pub executed: Vec<SeatId>,
    pub day: Option<Day>,
    pub vote: Option<Vote>,
    pub pointing: Option<Pointing>,
    /// Set where the rules run the night.
    pub automation: Option<Automation>,
    /// A choice that an ability leaves to the storyteller, or a question that was left open at the Table.
    pub question: Option<Question>,
    /// The side that has won unless an ability says otherwise.
    pub apparent_winner: Option<String>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "GrimoireStage")]
pub enum Stage {
    Prepare,
    Night,
    Day,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GrimoireSeat {
    pub id: SeatId,
    pub name: String,
    pub role: String,
    /// The token that the player is shown, where that is not their own.
    pub believes: Option<String>,
    /// Such a token must still be chosen.
    pub lacks_token: bool,
    pub side: String,
    /// The side is not the one that the character starts on.
    pub turned: bool,
    pub alive: bool,
    /// The player has not been told of a change.
    pub unsynced: bool,
    pub marks: Vec<Mark>,
    pub reminders: Vec<ReminderToken>,
    /// The tokens that automated abilities have put there.
    pub effects: Vec<ReminderToken>,
    /// Such a token makes the player drunk or poisoned.
    pub is_impaired: bool,
    pub public_abilities: Vec<PublicAbility>,
    pub note: String,
    pub forms: Vec<Form>,
    /// What was sent and answered tonight.
    pub exchanges: Vec<String>,
}

/// Labels of the rules, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "SeatMark")]
pub enum Mark {
    Dying,
    Rising,
    VoteSpent,
    HasNominated,
    WasNominated,
    WasCalled,
    AboutToDie,
    NightCard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ReminderToken {
    /// `None` for the storyteller's own wording.
    pub source: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireOffer")]
pub struct Offer {
    pub task: Task,
    pub options: Vec<Datum>,
}

/// The variant that has the name of a node of the rules, if there is one.
pub(crate) fn variant<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
    let name: StrDeserializer<NameError> = name.into_deserializer();
    T::deserialize(name).ok()
}

/// `None` unless the session is a script's.
pub fn grimoire(session: &Session) -> Result<Option<Grimoire>> {
    Reader::of(session).map(|reader| reader.grimoire()).transpose()
}

impl Reader<'_> {
    fn grimoire(&self) -> Result<Grimoire> {
        let (view, labels) = (&self.view, &self.view.labels);
        let stage = match () {
            () if self.is_in("Night") => Stage::Night,
            () if self.is_in("Day") => Stage::Day,
            () => Stage::Prepare,
        };
        let title = match (&view.phase, stage) {
            (Some(phase), Stage::Night | Stage::Day) => {
                format!("{} {}", self.wording.name("phase", &phase.name), phase.round)
            }
            _ => self.wording.name("phase", "Prepare"),
        };
        let unasked = self.session.game_before_question()?.map(|game| game.view(Viewer::GameMaster));
        let offers = unasked.as_ref().unwrap_or(view).actions.iter().filter(|action| action.actor.is_none());
        let offers = offers.filter_map(|action| {
            Some(Offer { task: variant(&action.name)?, options: action.options.clone() })
        });
        let mut checklist = self.checklist()?;
        if self.is_automated() {
            self.follow_night(&mut checklist)?;
        }
        let winner: String = self.ask("apparent_winner", &[])?;
        Ok(Grimoire {
            seats: view.seats.iter().map(|seat| self.seat(seat)).collect::<Result<_>>()?,
            unseated: self.ask("unseated_in_play", &[])?,
            bluffs: self.ask("bluffs", &[])?,
            note: named(labels, "Note").map(|note| field::<String>(note, "text")).collect(),
            switches: labels.iter().filter_map(|label| variant(&label.name)).collect(),
            revealed: has(labels, "Revealed"),
            offers: offers.filter(|offer| view.question.is_none() || offer.task.is_override()).collect(),
            reminders_at_hand: self.reminders_at_hand()?,
            checklist,
            automation: self.is_automated().then(|| self.automation()).transpose()?,
            executed: named(&self.history, "WasExecuted")
                .filter(|it| {
                    stage == Stage::Night && field::<Option<i32>>(it, "day") == Some(self.round() - 1)
                })
                .map(|it| field(it, "who"))
                .collect(),
            day: (stage == Stage::Day).then(|| self.day()).transpose()?,
            vote: self.vote()?,
            pointing: self.pointing(),
            question: view.question.as_ref().map(|asked| Question::of(asked, &self.wording)),
            apparent_winner: Some(winner).filter(|side| side != "Undecided"),
            is_over: view.outcome.is_some(),
            stage,
            title,
        })
    }

    fn seat(&self, seat: &SeatView) -> Result<GrimoireSeat> {
        let (me, own) = ([Datum::Seat(seat.id)], seat.character.clone().unwrap_or_default());
        let side = seat.alignment.clone().unwrap_or_default();
        let usual: String = self.ask("side_of", &[role(&own)])?;
        let token = |fields| ReminderToken { source: field(fields, "source"), text: field(fields, "text") };
        let exchanges = self.exchanges().filter(|notice| field::<SeatId>(&notice.fields, "who") == seat.id);
        Ok(GrimoireSeat {
            id: seat.id,
            name: self.wording.seat(seat.id),
            believes: Some(self.ask("token", &me)?).filter(|token| *token != own),
            lacks_token: self.ask("lacks_token", &me)?,
            turned: side != usual,
            alive: self.ask("is_alive", &me)?,
            unsynced: self.ask("is_unsynced", &me)?,
            marks: seat.labels.iter().filter_map(|label| variant(&label.name)).collect(),
            reminders: named(&seat.labels, "Reminder").map(token).collect(),
            effects: self.effects(seat),
            is_impaired: named(&seat.labels, "Mark")
                .any(|mark| ["Drunk", "Poisoned"].contains(&&*field::<String>(mark, "kind"))),
            public_abilities: self.public_abilities(seat.id),
            note: named(&seat.labels, "Note").map(|note| field::<String>(note, "text")).collect(),
            forms: self.forms("seat_forms", Datum::Seat(seat.id))?,
            exchanges: exchanges.map(|notice| self.sentence(notice)).collect(),
            role: own,
            side,
        })
    }

    fn reminders_at_hand(&self) -> Result<Vec<ReminderToken>> {
        let mut tokens = Vec::new();
        for source in self.ask::<Vec<String>>("reminder_sources", &[])? {
            let texts: Vec<String> = self.ask("reminders_at_hand", &[role(&source)])?;
            tokens.extend(texts.into_iter().map(|text| ReminderToken { source: Some(source.clone()), text }));
        }
        Ok(tokens)
    }
}
