//! Puts one viewer's `View` and events into words. Nothing here can reach the game itself, so the
//! result holds no secret that the viewer lacks.

mod attendance;
mod board;
mod concerns;
mod log;
mod prompts;
mod reasons;
mod rulebook;
mod speech;
mod story;
mod wording;

pub use attendance::WaitingNotice;
pub use board::*;
pub use log::*;
pub use prompts::*;
pub use reasons::*;
pub use rulebook::*;
pub use speech::*;
pub use wording::*;

use duskwright_engine::{Datum, Fields, Happening, Outcome, PhaseView, SeatId, SeenEvent, View, Viewer};
use serde::Serialize;
use ts_rs::TS;

/// Everything that one viewer is shown.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableView {
    pub viewer: Viewer,
    pub phase: Option<PhaseBanner>,
    pub scene: Option<Emblem>,
    pub seats: Vec<SeatCard>,
    pub slots: Vec<SeatCard>,
    /// The piles and tracks that belong to no seat.
    pub piles: Vec<Pile>,
    pub tracks: Vec<Track>,
    /// The labels on the game itself.
    pub reminders: Vec<Reminder>,
    pub prompts: Vec<Prompt>,
    /// The latest entries, oldest first.
    pub log: Vec<LogEntry>,
    /// How many events came before `log`.
    pub log_omitted: usize,
    /// All that the viewer was shown or told in private, however long ago.
    pub knowledge: Vec<LogEntry>,
    pub can_chat: bool,
    /// The characters that a player may name in a claim or a report.
    pub claimable: Vec<Emblem>,
    /// The rules can swap characters, so a player may claim to have done so.
    pub has_swaps: bool,
    pub claims: Vec<SeatClaim>,
    pub manual_pacing: bool,
    /// The seats whose players are not connected, and those of them that an NPC plays.
    pub away: Vec<SeatId>,
    pub stand_ins: Vec<SeatId>,
    /// Set while the game is paused for its size. There are no prompts then.
    pub waiting: Option<WaitingNotice>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PhaseBanner {
    pub phase: Emblem,
    /// For instance "Night 2".
    pub title: String,
    /// A CSS colour.
    pub theme: Option<String>,
    /// The path of an image in the mode.
    pub background: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ending {
    pub title: String,
    pub about: Option<String>,
    pub winners: Vec<SeatId>,
    /// The winners' names as a list in words.
    pub winner_names: String,
}

/// `log_limit` bounds the events that are put into words, counted from the newest.
pub fn table_view(view: &View, events: &[SeenEvent], wording: &Wording, log_limit: usize) -> TableView {
    let log_omitted = events.len().saturating_sub(log_limit);
    let entry = |at| wording.log_entry_for(view.viewer, events, at);
    let phase_at = |at: usize| {
        events[..at].iter().rev().find_map(|event| match &event.what {
            Happening::PhaseEntered { phase, round } => Some(wording.phase_title(phase, *round)),
            _ => None,
        })
    };
    let knowledge = (0..events.len()).filter(|&at| is_knowledge(&events[at].what));
    let knowledge = knowledge.map(|at| LogEntry {
        phase: phase_at(at),
        retelling: retelling(&events[at].what),
        ..entry(at)
    });
    let is_logged = |&at: &usize| view.viewer == Viewer::GameMaster || !wording.is_unlogged(&events[at].what);
    TableView {
        viewer: view.viewer,
        phase: view.phase.as_ref().map(|phase| wording.banner(phase)),
        scene: view.scene.as_ref().map(|scene| wording.emblem("scene", scene)),
        seats: view.seats.iter().map(|seat| wording.seat_card(seat, view)).collect(),
        slots: view
            .slots
            .iter()
            .map(|slot| SeatCard { enabled: true, ..wording.seat_card(slot, view) })
            .collect(),
        piles: wording.piles(view, None),
        tracks: wording.tracks(view, None),
        reminders: view.labels.iter().map(|label| wording.reminder(label)).collect(),
        prompts: if view.attendance.waiting.is_some() { Vec::new() } else { wording.prompts(view) },
        log: (log_omitted..events.len()).filter(is_logged).map(entry).collect(),
        log_omitted,
        knowledge: knowledge.filter(|entry| entry.kind != LogKind::Detail).collect(),
        can_chat: view.can_chat,
        claimable: wording.claimable(view),
        has_swaps: wording.rules.mode.program().is_some_and(|program| program.swaps),
        claims: wording.claims(events),
        manual_pacing: view.manual_pacing,
        away: view.attendance.away.clone(),
        stand_ins: view.attendance.stand_ins.clone(),
        waiting: wording.waiting(&view.attendance),
        ending: view.outcome.as_ref().map(|outcome| wording.ending(outcome)),
    }
}

impl Wording<'_> {
    fn banner(&self, phase: &PhaseView) -> PhaseBanner {
        PhaseBanner {
            phase: self.emblem("phase", &phase.name),
            title: self.phase_title(&phase.name, phase.round),
            theme: css_colour(&phase.theme),
            background: self.rules.mode.image(&phase.background).map(|_| phase.background.clone()),
        }
    }

    pub fn phase_title(&self, phase: &str, round: u32) -> String {
        let fields = Fields::from([("round".to_owned(), Datum::Int(round.into()))]);
        let own = self.rules.texts.format("phase", phase, Some("title"), &fields, &|seat| self.seat(seat));
        own.unwrap_or_else(|| format!("{} {round}", self.name("phase", phase)))
    }

    pub fn ending(&self, outcome: &Outcome) -> Ending {
        let winners = outcome.winners().unwrap_or_default().to_vec();
        let (title, about) = match outcome {
            Outcome::Won { win, .. } => {
                (self.name("win", win), self.rules.texts.attribute("win", win, "about"))
            }
            Outcome::LastStanding { winners } if winners.is_empty() => ("Nobody is left".to_owned(), None),
            Outcome::LastStanding { .. } => ("The last one standing".to_owned(), None),
            Outcome::Declared { .. } => ("The game was ended early".to_owned(), None),
            Outcome::Aborted { reason } => ("The game was aborted".to_owned(), Some(reason.clone())),
        };
        Ending { title, about, winner_names: self.seat_list(&winners), winners }
    }
}
