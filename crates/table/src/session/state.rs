//! What the window or the terminal draws: the viewer's table, and the designer's controls around it.

use duskwright_engine::{Audience, Datum, Game, Happening, RuleError, SeatId, Viewer, events_for};
use duskwright_store::SessionId;
use serde::Serialize;
use ts_rs::TS;

use super::{OwnWait, Session, TableNote, Timeline, Timer, home_viewer};
use crate::npcs::{self, Brain};
use crate::plan::{GameMaster, Player, TableSettings};
use crate::present::{Emblem, LogKind, PromptKind, Reminder, TableView, table_view};
use crate::record::recorded_view;

/// Only `view` is fit to be sent to a player: the rest counts actions that they did not see.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TableState {
    pub session: SessionId,
    pub mode_name: String,
    /// Changes with the mode's files.
    pub rules_digest: String,
    pub seed: String,
    pub view: TableView,
    pub activity: Activity,
    pub paused: bool,
    /// How far the NPCs are with learning the rules, in percent, while the game waits for that.
    pub learning: Option<u8>,
    pub talk: Talk,
    /// The characters that NPCs take for enemies of the largest side, should someone report one.
    pub minority: Vec<String>,
    /// Those that a seat can be given.
    pub personalities: Vec<Emblem>,
    pub players: Vec<SeatedPlayer>,
    /// The view that belongs to the person at the table.
    pub home: Viewer,
    pub settings: TableSettings,
    pub own_wait: OwnWait,
    /// Set if the viewer has the game master's powers.
    pub controls: Option<Controls>,
    /// For the game master's overrides: the labels on seats, also those whose `view` hides them.
    pub labels: Vec<SeatLabel>,
    /// For the game master: the scenes of this phase, in the order in which they may run.
    pub scenes: Vec<Emblem>,
    pub forced: Vec<ForcedChoice>,
    pub timeline: Timeline,
    pub timer: Option<Timer>,
    pub note: Option<TableNote>,
    /// Hooks that failed while the table was drawn. What they decide is hidden.
    pub problems: Vec<RuleError>,
}

/// What the table is doing or waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    BotsPlaying,
    WaitingForPerson,
    WaitingForGameMaster,
    /// The game is paused for its size.
    WaitingForPlayers,
    /// Nobody has a move, and the game is not over.
    Stalled,
    /// An earlier position is shown.
    Past,
    /// Stored events are shown, because this engine plays the branch differently.
    Record,
    Over,
}

/// How the talk before a vote stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TableTalk")]
pub enum Talk {
    None,
    NpcsSpeak,
    /// The bots wait for a person to speak, to vote or to leave the floor.
    FloorIsOpen,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SeatedPlayer {
    pub seat: SeatId,
    pub player: Player,
    pub brain: Brain,
    /// Of the NPC that plays it.
    pub personality: Option<Emblem>,
    pub on_phone: bool,
    /// A person plays it, and the game waits for them. Of a phone, only the game master learns that.
    pub awaited: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "GameMasterControls")]
pub struct Controls {
    pub can_start: bool,
    pub can_finish: bool,
    /// Everyone has voted in the voting that would be finished.
    pub ripe: bool,
    pub can_step: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SeatLabel {
    pub seat: SeatId,
    pub reminder: Reminder,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ForcedChoice {
    pub seat: Option<SeatId>,
    pub choice: Datum,
    pub label: String,
}

impl Session {
    pub fn state(&self) -> TableState {
        let wording = self.wording();
        let events = events_for(self.viewer, self.history.events(self.position));
        let (view, problems) = match &self.game {
            Some(game) => game.view_with_problems(self.viewer),
            None => (recorded_view(&self.history.setup, self.viewer, &events), Vec::new()),
        };
        let mut view = table_view(&view, &events, &wording, self.log_limit);
        self.add_clocks(&mut view);
        self.add_countdown(&mut view);
        self.add_listeners(&mut view);
        self.add_jottings(&mut view);
        let awaited = self.game.as_ref().map(Game::awaited).unwrap_or_default();
        let (mode, npc_seats) = (&self.history.rules.mode, self.npc_seats());
        let personality =
            |seat| Some(npcs::emblem(&mode.personalities()?.templates()[*npc_seats.get(&seat)?]));
        let players = view.seats.iter().filter_map(|seat| {
            let player = self.company.players.get(&seat.id)?.clone();
            let on_phone = self.company.phones.contains(&seat.id);
            let may_tell = !on_phone || self.viewer == Viewer::GameMaster;
            Some(SeatedPlayer {
                on_phone,
                seat: seat.id,
                awaited: may_tell && self.is_person(Some(seat.id)) && awaited.contains(&Some(seat.id)),
                brain: self.company.casting.brain(seat.id),
                personality: personality(seat.id),
                player,
            })
        });
        let forced = self.bots.forced.iter();
        TableState {
            session: self.id,
            mode_name: self.history.rules.mode.name(),
            rules_digest: self.history.rules.digest.clone(),
            seed: self.history.setup.seed.to_string(),
            activity: self.activity(view.manual_pacing),
            paused: self.clock.paused,
            learning: self.npcs.learning(),
            minority: self.minority(&view),
            talk: self.talk(&awaited),
            personalities: npcs::offered(mode),
            players: players.collect(),
            home: home_viewer(&self.company),
            settings: self.company.settings,
            own_wait: self.own_wait(),
            controls: self.controls(),
            labels: self.seat_labels(),
            scenes: self.scenes(&view).unwrap_or_default(),
            forced: forced
                .map(|(seat, choice)| ForcedChoice {
                    seat: *seat,
                    choice: choice.clone(),
                    label: wording.datum(choice),
                })
                .collect(),
            timeline: self.timeline(),
            timer: self.timer(),
            note: self.note.clone(),
            view,
            problems,
        }
    }

    pub(super) fn talk(&self, awaited: &[Option<SeatId>]) -> Talk {
        match () {
            () if self.is_in_the_past() || self.wait_left().is_some() || self.npcs.learning().is_some() => {
                Talk::None
            }
            () if self.is_talking() => Talk::NpcsSpeak,
            () if !self.clock.holds_votings() && self.floor(awaited).is_some() => Talk::FloorIsOpen,
            () => Talk::None,
        }
    }

    fn scenes(&self, view: &TableView) -> Option<Vec<Emblem>> {
        let shown = view.phase.as_ref().filter(|_| self.viewer == Viewer::GameMaster)?;
        let (program, wording) = (self.history.rules.mode.program()?, self.wording());
        let phase = program.phases.iter().find(|phase| phase.name == shown.phase.id)?;
        Some(
            phase
                .scenes
                .iter()
                .map(|&scene| wording.emblem("scene", &program.scenes[scene as usize].name))
                .collect(),
        )
    }

    fn add_listeners(&self, view: &mut TableView) {
        if self.viewer != Viewer::GameMaster {
            return;
        }
        let wording = self.wording();
        let seen = self.history.events(self.position).filter(|event| event.audience.includes(self.viewer));
        for (entry, event) in view.log.iter_mut().zip(seen.skip(view.log_omitted)) {
            let is_told = matches!(event.what, Happening::Notice { .. } | Happening::Shown { .. });
            if let Audience::Seats(seats) = &event.audience
                && is_told
                && !seats.is_empty()
                && entry.kind != LogKind::Detail
            {
                entry.listeners = Some(wording.seat_list(seats));
                entry.seats.extend(seats);
            }
        }
    }

    fn seat_labels(&self) -> Vec<SeatLabel> {
        let game = self.game.as_ref().filter(|_| self.viewer == Viewer::GameMaster);
        let (wording, hosted) = (self.wording(), game.into_iter().flat_map(|game| game.inspect().labels));
        hosted
            .filter_map(|it| Some(SeatLabel { seat: it.seat?, reminder: wording.reminder(&it.label) }))
            .collect()
    }

    pub(super) fn add_clocks(&self, view: &mut TableView) {
        for prompt in view.prompts.iter_mut().filter(|_| self.times_votings()) {
            let PromptKind::Voting(ballot) = &mut prompt.kind else { continue };
            ballot.held = self.is_held(&ballot.voting);
            let left = self.time_left_in(&ballot.voting).filter(|_| !self.is_in_the_past());
            ballot.milliseconds_left = left.map(|left| left.as_millis().try_into().unwrap_or(u32::MAX));
            if ballot.held {
                prompt.answer_as.clear();
                prompt.awaited = false;
            }
        }
    }

    fn activity(&self, manual_pacing: bool) -> Activity {
        let Some(game) = &self.game else { return Activity::Record };
        let settings = &self.company.settings;
        let awaited = game.awaited();
        if self.is_in_the_past() {
            Activity::Past
        } else if game.outcome().is_some() {
            Activity::Over
        } else if self.wait_left().is_some() {
            Activity::WaitingForPlayers
        } else if self.has_own_move() {
            Activity::BotsPlaying
        } else if self.clock.holds_votings() && self.controls_of(game).can_start {
            Activity::WaitingForGameMaster
        } else if awaited.iter().any(|who| self.is_person(*who)) {
            Activity::WaitingForPerson
        } else if settings.finishes_by_hand() || (manual_pacing && settings.game_master != GameMaster::Bot) {
            Activity::WaitingForGameMaster
        } else {
            Activity::Stalled
        }
    }

    fn controls(&self) -> Option<Controls> {
        let game =
            self.game.as_ref().filter(|game| self.viewer_is_game_master() && game.outcome().is_none())?;
        Some(self.controls_of(game))
    }

    fn controls_of(&self, game: &Game) -> Controls {
        let view = game.view(Viewer::GameMaster);
        let free = view.question.is_none() && view.attendance.waiting.is_none();
        Controls {
            can_start: free && self.clock.holds_votings(),
            can_finish: free && !view.votings.is_empty(),
            ripe: game.ripe_voting().is_some(),
            can_step: free && view.manual_pacing && view.votings.is_empty(),
        }
    }
}
