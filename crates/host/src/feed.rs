//! What one viewer was last sent. A viewer hears something only when that differs from what they see now.

use std::time::SystemTime;

use axum::extract::ws::Utf8Bytes;
use duskwright_engine::{SeatId, Viewer};
use duskwright_grimoire::{NIGHT_CARD, TownVote, player_card};
use duskwright_table::present::{PromptKind, SeatCard, TableView};
use duskwright_table::{Follower, Session, Stage, Timer};

use crate::protocol::{Message, Scene};

pub(crate) fn text(message: &Message) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message is plain data").into()
}

/// What is the same for every viewer at one moment.
pub(crate) struct Common<'a> {
    pub session: &'a Session,
    pub stage: Stage<'a>,
    pub is_script: bool,
    pub npcs: Vec<SeatId>,
    /// From the guests' feed, which is brought up to date first.
    pub public_seats: Vec<SeatCard>,
    pub vote: Option<TownVote>,
    /// Countdowns are set right at a fixed rate, since a correction at any other time would mark a move.
    pub corrects_clocks: bool,
}

pub(crate) struct Feed {
    pub follower: Follower,
    scene: Option<Scene>,
}

fn clocks(view: &mut TableView) -> impl Iterator<Item = &mut u32> {
    let ballots = view.prompts.iter_mut().filter_map(|prompt| match &mut prompt.kind {
        PromptKind::Voting(ballot) => ballot.milliseconds_left.as_mut(),
        _ => None,
    });
    ballots.chain(view.waiting.as_mut().map(|waiting| &mut waiting.milliseconds_left))
}

fn is_awake(view: &TableView, seat: SeatId) -> bool {
    let mut own = view.seats.iter().filter(|card| card.id == seat).flat_map(|card| &card.reminders);
    own.any(|reminder| reminder.label.id == NIGHT_CARD)
        || view.prompts.iter().any(|it| it.owner == Some(seat) && matches!(it.kind, PromptKind::Voting(_)))
}

/// An automated ability may tell a player something without asking them anything.
fn may_have_learned(view: &TableView) -> bool {
    let latest = view.knowledge.last().and_then(|entry| entry.phase.as_ref());
    view.phase.as_ref().is_some_and(|phase| latest == Some(&phase.title))
}

impl Feed {
    pub fn new(seat: Option<SeatId>) -> Self {
        let follower = Follower::new(seat.map_or(Viewer::Guest, Viewer::Seat));
        Self { follower, scene: None }
    }

    pub fn has_clocks(&mut self) -> bool {
        self.scene.as_mut().is_some_and(|scene| !scene.paused && clocks(&mut scene.view).next().is_some())
    }

    /// The update for those who have had all earlier ones, if there is anything new for them.
    pub fn advance(&mut self, common: &mut Common) -> Option<Utf8Bytes> {
        let followed = common.stage.show(&mut self.follower)?;
        let (mut view, paused) = (followed.view, common.session.is_on_hold());
        view.waiting.take_if(|_| paused);
        let card = match view.viewer {
            Viewer::Seat(seat) if common.is_script && is_awake(&view, seat) => {
                player_card(common.session, seat).ok()
            }
            Viewer::Seat(seat) if common.is_script && may_have_learned(&view) => {
                player_card(common.session, seat).ok().filter(|card| !card.learned.is_empty())
            }
            _ => None,
        };
        if view.viewer == Viewer::Guest {
            common.public_seats.clone_from(&view.seats);
            let is_voting = view.prompts.iter().any(|prompt| matches!(prompt.kind, PromptKind::Voting(_)));
            if common.is_script && is_voting {
                common.vote = duskwright_grimoire::town_vote(common.session).ok().flatten();
            }
        }
        let veiled = common.public_seats.iter().zip(&view.seats).filter(|(public, own)| public != own);
        let mut scene = Scene {
            veiled: veiled.map(|(public, _)| public.clone()).collect(),
            npcs: common.npcs.clone(),
            paused: paused && view.ending.is_none(),
            has_floor: followed.has_floor,
            timer: common.session.timer(),
            vote: common.vote.clone(),
            card,
            view,
        };
        // That a countdown has run on is no news.
        let times: Vec<u32> = clocks(&mut scene.view).map(std::mem::take).collect();
        self.scene.iter_mut().flat_map(|last| clocks(&mut last.view)).for_each(|clock| *clock = 0);
        let is_news = self.scene.as_ref() != Some(&scene)
            || followed.unchanged < self.follower.log().len()
            || common.corrects_clocks && !paused && !times.is_empty();
        clocks(&mut scene.view).zip(times).for_each(|(clock, time)| *clock = time);
        self.scene = Some(scene);
        if is_news { self.since(followed.unchanged) } else { None }
    }

    pub fn since(&self, log_from: usize) -> Option<Utf8Bytes> {
        let scene = self.scene.as_ref()?;
        let now = SystemTime::UNIX_EPOCH.elapsed().map(|since| since.as_millis() as u64).ok();
        let now = now.filter(|_| matches!(scene.timer, Some(Timer::Running { .. })));
        Some(text(&Message::Update { scene, log_from, log: &self.follower.log()[log_from..], now }))
    }
}
