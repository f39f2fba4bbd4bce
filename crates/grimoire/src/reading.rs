//! The engine's values as Rust's, and the session as the functions of the rules see it.

use duskwright_engine::{Datum, Fields, Game, LabelView, SeatId, View, Viewer};
use duskwright_lang::Program;
use duskwright_scripts::MODE_NAME;
use duskwright_table::present::Wording;
use duskwright_table::{Result, Session, TableError};

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(TableError::NotPossible(reason.into()))
}

/// A value of another kind than was expected reads as empty.
pub(crate) trait FromDatum: Sized {
    fn read(datum: &Datum) -> Self;
}

impl FromDatum for bool {
    fn read(datum: &Datum) -> Self {
        *datum == Datum::Bool(true)
    }
}

impl FromDatum for i32 {
    fn read(datum: &Datum) -> Self {
        if let Datum::Int(number) = datum {
            (*number).clamp(Self::MIN.into(), Self::MAX.into()) as Self
        } else {
            0
        }
    }
}

impl FromDatum for SeatId {
    fn read(datum: &Datum) -> Self {
        if let Datum::Seat(seat) = datum { *seat } else { 0 }
    }
}

/// A text, or the name of a node.
impl FromDatum for String {
    fn read(datum: &Datum) -> Self {
        match datum {
            Datum::Text(text) | Datum::Character(text) | Datum::Team(text) | Datum::Card(text) => {
                text.clone()
            }
            _ => Self::new(),
        }
    }
}

impl<T: FromDatum> FromDatum for Option<T> {
    fn read(datum: &Datum) -> Self {
        (*datum != Datum::Nothing).then(|| T::read(datum))
    }
}

impl<T: FromDatum> FromDatum for Vec<T> {
    fn read(datum: &Datum) -> Self {
        if let Datum::List(items) = datum { items.iter().map(T::read).collect() } else { Self::new() }
    }
}

pub(crate) fn field<T: FromDatum>(fields: &Fields, name: &str) -> T {
    T::read(fields.get(name).unwrap_or(&Datum::Nothing))
}

/// The fields of each label or notice of this name.
pub(crate) fn named<'a>(labels: &'a [LabelView], name: &'a str) -> impl Iterator<Item = &'a Fields> {
    labels.iter().filter(move |label| label.name == name).map(|label| &label.fields)
}

pub(crate) fn has(labels: &[LabelView], name: &str) -> bool {
    named(labels, name).next().is_some()
}

pub(crate) fn role(name: &str) -> Datum {
    Datum::Character(name.to_owned())
}

pub(crate) fn card(name: &str) -> Datum {
    Datum::Card(name.to_owned())
}

pub(crate) fn declares(program: &Program, function: &str) -> bool {
    program.functions.iter().any(|declared| declared.name == function)
}

/// Whether the rules run the night and resolve the abilities that they know.
pub(crate) fn automates(program: &Program) -> bool {
    declares(program, "has_rules")
}

/// A session of a script, as the storyteller sees it.
pub(crate) struct Reader<'a> {
    pub session: &'a Session,
    pub game: &'a Game,
    pub wording: Wording<'a>,
    pub view: View,
    /// The declared notices so far.
    pub history: Vec<LabelView>,
}

impl<'a> Reader<'a> {
    /// `None` for any other mode, and for a stored record.
    pub fn of(session: &'a Session) -> Option<Self> {
        let game = session.game()?;
        let program = game.program();
        let is_script =
            program.modes.iter().any(|mode| mode.name == MODE_NAME) && declares(program, "script_cast");
        is_script.then(|| Self {
            wording: session.wording(),
            view: game.view(Viewer::GameMaster),
            history: game.inspect().history,
            session,
            game,
        })
    }

    pub fn require(session: &'a Session) -> Result<Self> {
        Self::of(session).map_or_else(|| refuse("The game on the table is not a Clocktower script."), Ok)
    }

    pub fn ask<T: FromDatum>(&self, function: &str, arguments: &[Datum]) -> Result<T> {
        Ok(T::read(&self.game.evaluate(function, arguments)?))
    }

    /// Whole votes and parts of one. Older rules have only `whole`, and not the count in hundredths.
    pub fn votes(&self, exact: &str, whole: &str, arguments: &[Datum]) -> Result<f64> {
        Ok(match declares(self.game.program(), exact) {
            true => f64::from(self.ask::<i32>(exact, arguments)?) / 100.0,
            false => self.ask::<i32>(whole, arguments)?.into(),
        })
    }

    pub fn is_automated(&self) -> bool {
        automates(self.game.program())
    }

    pub fn round(&self) -> i32 {
        self.view.phase.as_ref().map_or(0, |phase| phase.round as i32)
    }

    pub fn is_in(&self, phase: &str) -> bool {
        self.view.phase.as_ref().is_some_and(|current| current.name == phase)
    }

    pub fn sentence(&self, notice: &LabelView) -> String {
        self.session.rules().texts.notice(&notice.name, &[], &notice.fields, &|seat| self.wording.seat(seat))
    }

    /// What was sent and answered tonight.
    pub fn exchanges(&self) -> impl Iterator<Item = &LabelView> {
        let tonight = self.is_in("Night").then(|| self.round());
        self.history.iter().filter(move |notice| {
            tonight.is_some() && field::<Option<i32>>(&notice.fields, "night") == tonight
        })
    }
}
