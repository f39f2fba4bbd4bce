//! What the storyteller does, as actions of the engine.

use duskwright_clocktower::NightAction;
use duskwright_engine::{Action, Datum, Fields, Override, SeatId, Viewer, VotingView, limits};
use duskwright_scripts::form_fields;
use duskwright_table::{Player, Result, Session, TableCommand};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bag::MOST_SEATS;
use crate::question::Question;
use crate::reading::{Reader, card, refuse, role};
use crate::state::ReminderToken;
use crate::undo::undo;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "GrimoireDeed")]
pub enum Deed {
    Task {
        task: Task,
        option: Option<Datum>,
    },
    /// Only answers the question that is open.
    Answer,
    Switch {
        switch: Switch,
        on: bool,
    },
    SetSide {
        seat: SeatId,
        side: String,
    },
    AddReminder {
        seat: SeatId,
        token: ReminderToken,
    },
    RemoveReminder {
        seat: SeatId,
        token: ReminderToken,
    },
    /// On the game itself if `seat` is `None`.
    SetNote {
        seat: Option<SeatId>,
        text: String,
    },
    /// Says what a night action with `create` does from now on.
    Design {
        form: String,
        action: NightAction,
    },
    /// For a player at night: toggles a pick, or answers yes or no.
    Pick {
        seat: SeatId,
        choice: Datum,
    },
    Submit {
        seat: SeatId,
    },
    /// A player uses, or claims, an ability in public.
    Use {
        seat: SeatId,
        action: String,
        option: Option<Datum>,
    },
    /// The count passes the next seat, and ends after the nominee.
    PassHand,
    /// Counts the hands as they are.
    CountHands,
    Point {
        seat: SeatId,
        at: SeatId,
    },
    EndPointing,
    Join {
        name: String,
        role: String,
        position: u8,
    },
    Leave {
        seat: SeatId,
    },
    Move {
        seat: SeatId,
        position: u8,
    },
    Rename {
        seat: SeatId,
        name: String,
    },
    Undo,
}

/// The storyteller's actions in the rules, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "GrimoireTask")]
pub enum Task {
    MoveOn,
    DeclareGood,
    DeclareEvil,
    Reveal,
    Summon,
    Banish,
    Mislead,
    Recast,
    Sync,
    Kill,
    Revive,
    Impair,
    ChooseBluffs,
    Tick,
    Wake,
    Dismiss,
    EnterNomination,
    EnterOverthrow,
    EnterExile,
    EnterPoll,
    Withdraw,
    EnterHand,
    Execute,
    ExecuteInVain,
    Condemn,
    GhostVote,
    ReturnGhostVotes,
    Point,
}

/// The labels on the game that the storyteller puts on and takes off, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "GrimoireSwitch")]
pub enum Switch {
    NominationsOpen,
    Lenient,
    SecretVotes,
    NightsUnrecorded,
    VotesUnrecorded,
}

impl Task {
    /// It can be done while a question is open.
    pub(crate) fn is_override(self) -> bool {
        use Task::*;
        matches!(
            self,
            Kill | Revive
                | Impair
                | Recast
                | Mislead
                | GhostVote
                | ChooseBluffs
                | Summon
                | Banish
                | DeclareGood
                | DeclareEvil
        )
    }

    /// Its questions say what is to be done, where those of other tasks come from the abilities that they set off.
    pub(crate) fn asks_for_details(self) -> bool {
        use Task::*;
        matches!(self, Mislead | Recast | Sync | ChooseBluffs | Wake | EnterNomination | EnterExile)
    }

    pub(crate) fn with(self, option: Option<Datum>) -> Action {
        Action::Use { action: format!("{self:?}"), actor: None, option }
    }
}

/// Does a deed together with the questions that it raises, which `answers` answer in order. If there
/// is one more, nothing is done and that question is given back. So a deed is never left half done.
/// Only the choices that automated abilities leave to the storyteller stay open, to be answered one by one.
pub fn perform(session: &mut Session, deed: Deed, answers: Vec<Datum>) -> Result<Option<Question>> {
    let reader = Reader::require(session)?;
    let person = |name| Player { name, bot: false };
    let changes_seating = matches!(deed, Deed::Join { .. } | Deed::Leave { .. } | Deed::Move { .. });
    if changes_seating && reader.voting("Hands").is_some() {
        return refuse("The seats stay as they are during a vote. Count it or withdraw it first.");
    }
    let is_answer = matches!(deed, Deed::Answer);
    let leaves_questions_open =
        reader.is_automated() && !matches!(deed, Deed::Task { task, .. } if task.asks_for_details());
    let mut actions = match deed {
        Deed::Undo => return undo(session).map(|()| None),
        Deed::Rename { seat, name } => {
            let bot = session.state().players.iter().any(|it| it.seat == seat && it.player.bot);
            return session
                .command(TableCommand::SetPlayer { seat, player: Player { name, bot } })
                .map(|()| None);
        }
        Deed::Join { .. } if reader.view.seats.len() >= MOST_SEATS => {
            return refuse(format!("A game has at most {MOST_SEATS} seats."));
        }
        Deed::Join { name, role, position } => {
            session.command(TableCommand::ViewAs { viewer: Viewer::GameMaster })?;
            let join = TableCommand::Join { player: person(name), character: role, position: Some(position) };
            return session.command(join).map(|()| None);
        }
        deed => reader.actions(deed)?,
    };
    let unasked = if is_answer { None } else { reader.session.game_before_question()? };
    let mut game = unasked.unwrap_or_else(|| reader.game.clone());
    for action in &actions {
        game.apply(action)?;
    }
    let mut answers = answers.into_iter();
    while let Some(asked) = game.view(Viewer::GameMaster).question {
        let answer = match answers.next() {
            Some(answer) => answer,
            None if leaves_questions_open && !actions.is_empty() => break,
            None => return Ok(Some(Question::of(&asked, &reader.wording))),
        };
        let action = Action::Answer { question: asked.name, answer };
        game.apply(&action)?;
        actions.push(action);
    }
    let done = if is_answer { session.act_together(actions) } else { session.interject(actions) };
    done.map(|()| None)
}

fn label(on: bool, seat: Option<SeatId>, label: &str, fields: Fields) -> Action {
    let label = label.to_owned();
    let change = if on {
        Override::AddLabel { seat, label, fields }
    } else {
        Override::RemoveLabel { seat, label, fields }
    };
    Action::Override { change }
}

fn text_field(text: &str) -> Result<Fields> {
    match text.trim() {
        "" => refuse("The text is empty."),
        text if text.chars().count() > limits::TEXT => {
            refuse(format!("A text has at most {} characters.", limits::TEXT))
        }
        text => Ok(Fields::from([("text".to_owned(), Datum::Text(text.to_owned()))])),
    }
}

fn reminder(on: bool, seat: SeatId, token: &ReminderToken) -> Result<Action> {
    let mut fields = text_field(&token.text)?;
    fields.insert("source".to_owned(), token.source.as_deref().map_or(Datum::Nothing, role));
    Ok(label(on, Some(seat), "Reminder", fields))
}

fn vote(open: &VotingView, voter: SeatId, option: Datum) -> Action {
    Action::Vote { voting: open.voting.clone(), voter: Some(voter), option }
}

fn finish(open: &VotingView) -> Action {
    Action::Finish { voting: open.voting.clone() }
}

impl Reader<'_> {
    fn actions(&self, deed: Deed) -> Result<Vec<Action>> {
        let open = |name| self.voting(name).map_or_else(|| refuse("No vote is running."), Ok);
        let prompt = |seat| {
            let open = self.view.votings.iter().find(|open| open.voting.target == Some(seat));
            open.map_or_else(|| refuse(format!("{} has nothing to answer.", self.wording.seat(seat))), Ok)
        };
        Ok(match deed {
            Deed::Task { task, option } => vec![task.with(option)],
            Deed::Switch { switch, on } => vec![label(on, None, &format!("{switch:?}"), Fields::new())],
            Deed::SetSide { seat, side } => {
                vec![Action::Override { change: Override::SetAlignment { seat, team: Some(side) } }]
            }
            Deed::AddReminder { seat, token } => vec![reminder(true, seat, &token)?],
            Deed::RemoveReminder { seat, token } => vec![reminder(false, seat, &token)?],
            Deed::SetNote { seat, text } if text.trim().is_empty() => {
                vec![label(false, seat, "Note", Fields::new())]
            }
            Deed::SetNote { seat, text } => {
                vec![label(false, seat, "Note", Fields::new()), label(true, seat, "Note", text_field(&text)?)]
            }
            Deed::Design { form, action } => {
                let name = Fields::from([("name".to_owned(), card(&form))]);
                let fields = form_fields(&action).into_iter().chain(name.clone()).collect();
                vec![label(false, None, "Form", name), label(true, None, "Form", fields)]
            }
            Deed::Pick { seat, choice } => {
                let open = prompt(seat)?;
                [vote(open, seat, choice)]
                    .into_iter()
                    .chain(open.picks.is_none().then(|| finish(open)))
                    .collect()
            }
            Deed::Submit { seat } => vec![finish(prompt(seat)?)],
            Deed::Use { seat, action, option } => vec![Action::Use { action, actor: Some(seat), option }],
            Deed::PassHand => self.pass_hand(open("Hands")?)?,
            Deed::CountHands => vec![finish(open("Hands")?)],
            Deed::Point { seat, at } => vec![vote(open("Pointing")?, seat, Datum::Seat(at))],
            Deed::EndPointing => vec![finish(open("Pointing")?)],
            Deed::Leave { seat } => vec![Action::Leave { seat }],
            Deed::Move { seat, position } => vec![Action::Move { seat, position }],
            Deed::Answer | Deed::Join { .. } | Deed::Rename { .. } | Deed::Undo => Vec::new(),
        })
    }

    fn pass_hand(&self, open: &VotingView) -> Result<Vec<Action>> {
        let raised: Vec<SeatId> = self.ask("hands", &[])?;
        let passing = open.turn.map(|seat| vote(open, seat, Datum::Bool(raised.contains(&seat))));
        let is_last = open.waiting_for.as_ref().is_none_or(|waiting| waiting.len() <= 1);
        Ok(passing.into_iter().chain(is_last.then(|| finish(open))).collect())
    }
}
