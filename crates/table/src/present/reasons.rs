//! An NPC's reasons and evidence as sentences. They are for the designer, and no part of a player's view.

use duskwright_npc::{Cause, Clue, Reason, Suspicion};
use duskwright_project::readable;
use duskwright_templates::SEAT;
use serde::Serialize;
use ts_rs::TS;

use super::Wording;

/// Evidence is weighed in eighths of a bit.
const WEIGHT_OF_A_DOUBLING: f32 = 8.0;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NpcReason {
    pub personality: String,
    /// The decision that matched, its doc comment and its place.
    pub decision: String,
    pub about: Option<String>,
    pub file: String,
    pub line: u32,
    /// The whole file if it is built in, and so cannot be opened in the mode.
    pub built_in: Option<String>,
    /// The earlier decisions, each with why it did not match.
    pub passed_over: Vec<(String, String)>,
    /// Of the seat that the action is about.
    pub suspicion: Option<SuspicionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SuspicionView {
    pub name: String,
    /// The chance in percent that the seat is the NPC's enemy.
    pub enemy: u8,
    /// From -100, a grudge, to 100.
    pub feeling: i8,
    pub clues: Vec<ClueView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClueView {
    pub text: String,
    /// What it multiplies the odds by that the seat is not on the largest side.
    pub factor: f32,
}

/// A stored line can be out of date, since the built-in personalities change between releases.
fn line_of(source: &str, reason: &Reason) -> u32 {
    let heading = format!("decision {} ", reason.decision);
    let found = (1_u32..).zip(source.lines()).filter(|(_, line)| line.contains(&heading));
    found.map(|(number, _)| number).min_by_key(|number| number.abs_diff(reason.line)).unwrap_or(reason.line)
}

impl Wording<'_> {
    pub(crate) fn reason(&self, reason: &Reason) -> NpcReason {
        let is_own = self.rules.mode.files().get(&reason.file).is_some();
        let built_in = SEAT.built_in.iter().find(|(name, _)| !is_own && reason.file.ends_with(name));
        let passed_over = reason.passed_over.iter();
        NpcReason {
            personality: readable(&reason.personality),
            decision: readable(&reason.decision),
            about: reason.about.clone(),
            file: reason.file.clone(),
            line: built_in.map_or(reason.line, |(_, source)| line_of(source, reason)),
            built_in: built_in.map(|(_, source)| (*source).to_owned()),
            passed_over: passed_over.map(|(name, why)| (readable(name), self.with_seat_names(why))).collect(),
            suspicion: reason.suspicion.as_ref().map(|suspicion| self.suspicion(suspicion)),
        }
    }

    /// A stored reason has `#3` for a seat, whose player may be renamed.
    fn with_seat_names(&self, text: &str) -> String {
        let mut pieces = text.split('#');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |named, piece| {
            let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
            match piece[..piece.len() - rest.len()].parse() {
                Ok(seat) => named + &self.seat(seat) + rest,
                Err(_) => named + "#" + piece,
            }
        })
    }

    pub(crate) fn suspicion(&self, suspicion: &Suspicion) -> SuspicionView {
        let clue = |clue: &Clue| ClueView {
            text: self.cause(&clue.cause),
            factor: (clue.weight.clamp(-160, 160) as f32 / WEIGHT_OF_A_DOUBLING).exp2(),
        };
        SuspicionView {
            name: self.seat(suspicion.seat),
            enemy: suspicion.enemy,
            feeling: suspicion.feeling,
            clues: suspicion.clues.iter().map(clue).collect(),
        }
    }

    fn cause(&self, cause: &Cause) -> String {
        let did = |by, verb, seat| format!("{} {verb} {}", self.seat(by), self.seat(seat));
        match *cause {
            Cause::Saw { seat } => format!("What it has seen of {}", self.seat(seat)),
            Cause::Told { ref notice } => format!("What it was told: {}", readable(notice)),
            Cause::Omen { ref notice } => format!("What happened: {}", readable(notice)),
            Cause::Died { seat } => format!("How {} left the game", self.seat(seat)),
            Cause::GoesOn => "The game is not over yet".to_owned(),
            Cause::Claimed { seat, ref character } => {
                format!("{} claimed to be {}", self.seat(seat), self.with_article(character))
            }
            Cause::Contested { ref character } => {
                format!("Too many claim to be {}", self.with_article(character))
            }
            Cause::Reported { by, seat, hostile: true } => did(by, "reported", seat) + " as an enemy",
            Cause::Reported { by, seat, .. } => did(by, "cleared", seat),
            Cause::Testified { by } => format!("What {} says they learned", self.seat(by)),
            Cause::Survived { seat } => {
                format!("{} lived through what might have killed them", self.seat(seat))
            }
            Cause::Overclaimed => "Too many claim characters of one team".to_owned(),
            Cause::Accused { by, seat } => did(by, "accused", seat),
            Cause::Defended { by, seat } => did(by, "defended", seat),
            Cause::Harmed { by, seat } => did(by, "voted against", seat),
            Cause::Trusted { by, seat } => did(by, "put trust in", seat),
            Cause::Strayed { by, seat } => did(by, "voted against", seat) + ", whom nobody had accused",
            Cause::Dodged { seat } => format!("{} left a question unanswered", self.seat(seat)),
            Cause::Backed { by } => format!("{} voted as a minority would", self.seat(by)),
        }
    }
}
