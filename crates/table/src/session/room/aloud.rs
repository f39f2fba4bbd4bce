//! What the game master reads to the room: the mode's own lines, and the news that a guest would get.

use duskwright_engine::{Action, Datum, Event, Happening, Viewer, events_for};
use serde::Serialize;
use ts_rs::TS;

use crate::present::{LogKind, Wording};
use crate::session::Session;

const MOST_LINES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpokenLine {
    pub kind: SpokenKind,
    pub text: String,
    /// It came with the latest of the decisions that gave something to say.
    pub fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SpokenKind {
    /// A phase's title.
    Heading,
    Say,
    /// Not to be read out: a secret scene for which the mode has no line.
    Aside,
}

struct Narrator<'a> {
    wording: &'a Wording<'a>,
    lines: Vec<SpokenLine>,
    /// Somebody has decided something since the last line.
    decided: bool,
    /// What is said when the scene that is running ends.
    closing: Option<String>,
}

impl Narrator<'_> {
    fn add(&mut self, kind: SpokenKind, text: Option<String>) {
        let Some(text) = text else { return };
        if std::mem::take(&mut self.decided) {
            self.lines.iter_mut().for_each(|line| line.fresh = false);
        }
        self.lines.push(SpokenLine { kind, text, fresh: true });
    }

    fn close_scene(&mut self) {
        let closing = self.closing.take();
        self.add(SpokenKind::Say, closing);
    }

    fn follow(&mut self, event: &Event) {
        let (wording, is_public) = (self.wording, event.audience.includes(Viewer::Guest));
        let texts = &wording.rules.texts;
        match &event.what {
            Happening::PhaseEntered { phase, round } => {
                self.close_scene();
                self.add(SpokenKind::Heading, Some(wording.phase_title(phase, *round)));
                self.add(SpokenKind::Say, texts.attribute("phase", phase, "aloud"));
            }
            Happening::SceneEntered { scene } => {
                self.close_scene();
                self.closing = texts.attribute("scene", scene, "aloud-end");
                match texts.attribute("scene", scene, "aloud") {
                    None if !is_public => {
                        let about = texts.attribute("scene", scene, "about");
                        self.add(SpokenKind::Aside, about);
                    }
                    line => self.add(SpokenKind::Say, line),
                }
            }
            Happening::VotingOpened { voting, target: None, fields } if is_public => {
                let prompt = texts.voting_prompt(voting, None, fields, &|seat| wording.seat(seat));
                self.add(SpokenKind::Say, prompt);
            }
            Happening::Ended { .. } => self.close_scene(),
            _ => {}
        }
    }
}

/// Whether it is one player's picks, which a public notice of the same move names again.
fn is_announced(what: &Happening, events: &[Event]) -> bool {
    let Happening::VotingFinished { target: Some(target), tallies, .. } = what else { return false };
    let mut public = events.iter().filter(|event| event.audience.includes(Viewer::Guest));
    public.any(|event| match &event.what {
        Happening::Notice { seats, .. } => {
            seats.len() == tallies.len()
                && tallies.iter().all(|tally| {
                    tally.voters.iter().all(|voter| voter == target)
                        && matches!(&tally.option, Datum::Seat(seat) if seats.contains(seat))
                })
        }
        _ => false,
    })
}

impl Session {
    pub fn spoken_lines(&self) -> Vec<SpokenLine> {
        let (wording, history) = (self.wording(), &self.history);
        let public = events_for(Viewer::Guest, history.events(self.position));
        let mut narrator = Narrator { wording: &wording, lines: Vec::new(), decided: false, closing: None };
        let moves = history.moves[..self.position].iter().map(|step| (Some(&step.action), &step.events));
        let mut heard = 0;
        for (action, events) in std::iter::once((None, &history.opening)).chain(moves) {
            narrator.decided |= action.is_some_and(|action| !matches!(action, Action::Finish { .. }));
            for event in events {
                if event.audience.includes(Viewer::GameMaster) {
                    narrator.follow(event);
                }
                if !event.audience.includes(Viewer::Guest) {
                    continue;
                }
                let entry = wording.log_entry(&public, heard);
                heard += 1;
                if is_announced(&event.what, events) {
                    continue;
                }
                if !matches!(entry.kind, LogKind::Phase | LogKind::Chat | LogKind::Vote | LogKind::Detail) {
                    narrator.add(SpokenKind::Say, Some(entry.text));
                }
            }
        }
        let mut lines = narrator.lines;
        lines.split_off(lines.len().saturating_sub(MOST_LINES))
    }
}
