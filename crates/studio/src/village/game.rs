//! Turns what happens at the table into beats for the map, and lets the table wait for the map.

use std::collections::BTreeMap;

use duskwright_engine::{Action, SeatId, Viewer};
use duskwright_store::SessionId;
use duskwright_table::present::{LogEntry, LogKind};
use duskwright_table::{Pace, TableCommand, TableSettings, TableState};
use duskwright_village::{Beat, Director};

use super::live::read;
use crate::play::{self, LiveTable};
use crate::{Error, Result, Studio};

pub(super) struct Watched {
    pub director: Director,
    /// `None` once the game has left the table.
    session: Option<SessionId>,
    revision: u64,
    /// The log's entries are numbered for one viewer.
    viewer: Viewer,
    heard: Option<u32>,
    talks: usize,
    cast: BTreeMap<u8, String>,
    phase: String,
    holds_table: bool,
}

/// The open mode's usual game, with an NPC in every seat.
pub(super) fn start(studio: &Studio) -> Result<LiveTable> {
    let proposal = play::lobby(studio, None, None)?;
    if let Some(problem) = proposal.problem {
        return Err(Error::new(problem));
    }
    let mut plan = proposal.plan;
    plan.players.iter_mut().for_each(|player| player.bot = true);
    (plan.table.pace, plan.table.private_talks) = (Pace::Fast, true);
    play::start(studio, plan)?;
    // A guest would see no votes.
    play::command(studio, TableCommand::ViewAs { viewer: Viewer::GameMaster })
}

/// The game on the table. With a village to walk in, its NPCs have private talks from now on.
pub(super) fn join(studio: &Studio) -> Result<LiveTable> {
    let table = play::state(studio)?;
    let Some(state) = table.state.as_ref().filter(|state| !state.settings.private_talks) else {
        return Ok(table);
    };
    let settings = TableSettings { private_talks: true, ..state.settings };
    play::command(studio, TableCommand::SetSettings { settings })
}

/// Pauses the table while the map is behind, if `may_hold`. A pause of the user's own is left alone.
pub(super) fn hold_table(studio: &Studio, may_hold: bool) {
    let changed = read(studio, |live| {
        let game = live.game.as_mut().filter(|game| game.session.is_some())?;
        let holds = may_hold && game.director.is_behind(live.session.run.world());
        (std::mem::replace(&mut game.holds_table, holds) != holds).then_some(holds)
    });
    if let Ok(Some(paused)) = changed {
        // It fails only if the game has just left the table.
        let _ = play::command(studio, TableCommand::SetPaused { paused });
    }
}

impl Watched {
    pub fn new(table: &TableState, talks: &[(SeatId, SeatId)]) -> Self {
        let mut watched = Self {
            director: Director::default(),
            session: Some(table.session),
            revision: 0,
            viewer: table.view.viewer,
            heard: table.view.log.last().map(|entry| entry.number),
            talks: talks.len(),
            cast: BTreeMap::new(),
            phase: String::new(),
            holds_table: false,
        };
        watched.follow(table, talks);
        watched
    }

    pub fn is_on_the_table(&self) -> bool {
        self.session.is_some()
    }

    pub fn abandon(&mut self) {
        (self.director, self.revision) = (Director::default(), u64::MAX);
    }

    pub fn hear(&mut self, table: &LiveTable, talks: &[(SeatId, SeatId)]) {
        if table.revision <= self.revision {
            return;
        }
        self.revision = table.revision;
        match table.state.as_ref().filter(|state| Some(state.session) == self.session) {
            Some(state) => self.follow(state, talks),
            None => self.session = None,
        }
    }

    fn follow(&mut self, table: &TableState, talks: &[(SeatId, SeatId)]) {
        let (view, mut beats) = (&table.view, Vec::new());
        let latest = view.log.last().map(|entry| entry.number);
        let heard = if view.viewer == self.viewer { self.heard } else { latest };
        (self.viewer, self.heard) = (view.viewer, latest);
        let new: Vec<&LogEntry> = view.log.iter().filter(|entry| Some(entry.number) > heard).collect();
        let (earlier, later) =
            new.split_at(new.iter().rposition(|entry| entry.kind == LogKind::Phase).unwrap_or(0));
        beats.extend(earlier.iter().filter_map(|entry| beat(entry, table)));
        let cast: BTreeMap<u8, String> =
            view.seats.iter().filter(|seat| seat.enabled).map(|seat| (seat.id, seat.name.clone())).collect();
        if cast != self.cast {
            beats.push(Beat::Cast(cast.clone()));
            self.cast = cast;
        }
        if let Some(banner) = view.phase.as_ref().filter(|banner| banner.title != self.phase) {
            self.phase.clone_from(&banner.title);
            beats.push(Beat::Phase { id: banner.phase.id.clone(), title: banner.title.clone() });
        }
        let new_talks = talks.get(std::mem::replace(&mut self.talks, talks.len())..).unwrap_or_default();
        // One talk is several sentences, and one walk.
        beats.extend(new_talks.chunk_by(PartialEq::eq).map(|talk| private_talk(talk[0], &new)));
        beats.extend(later.iter().filter_map(|entry| beat(entry, table)));
        self.director.add(beats);
    }
}

/// Speaker and listener of each private talk so far. Anyone in a village sees who walks up to whom.
pub(super) fn talks(studio: &Studio) -> Vec<(SeatId, SeatId)> {
    let pair = |action| match action {
        Action::Say { from, to, .. } => Some((from, to?)),
        _ => None,
    };
    play::live::read(studio, |session| Ok(session.actions().into_iter().filter_map(pair).collect()))
        .unwrap_or_default()
}

fn private_talk((speaker, listener): (SeatId, SeatId), new: &[&LogEntry]) -> Beat {
    let is_theirs = |entry: &&&LogEntry| {
        entry.spoken.as_ref().is_some_and(|spoken| (spoken.from, spoken.to) == (speaker, Some(listener)))
    };
    let words: Vec<&str> = new.iter().filter(is_theirs).map(|entry| entry.text.as_str()).collect();
    match words.is_empty() {
        true => Beat::Talk(speaker, listener),
        false => Beat::OverheardTalk(speaker, listener, words.join(" ")),
    }
}

fn beat(entry: &LogEntry, table: &TableState) -> Option<Beat> {
    let writer = || table.view.seats.iter().find(|seat| Some(&seat.name) == entry.speaker.as_ref());
    let speaker = entry.spoken.as_ref().map(|spoken| spoken.from).or_else(|| Some(writer()?.id));
    match (entry.kind, speaker) {
        (LogKind::Secret | LogKind::Detail | LogKind::Phase, _) => None,
        (LogKind::Chat, _) if entry.listeners.is_some() => None,
        (_, Some(speaker)) => Some(Beat::Speech(speaker, entry.text.clone())),
        (LogKind::Vote | LogKind::Result, _) => Some(Beat::Vote(entry.text.clone())),
        _ => Some(Beat::News(entry.text.clone())),
    }
}
