//! Seats that are played from afar: what each is shown, and which of its moves are taken.

use std::collections::BTreeSet;
use std::time::Duration;

use duskwright_engine::{
    Action, AttendanceView, Happening, Refusal, SeatId, SeenEvent, Speech, View, Viewer, VotingRef,
};
use duskwright_store::{BranchId, SessionId};

use super::{Session, home_viewer};
use crate::bots::decider;
use crate::error::{Result, TableError, not_possible};
use crate::history::Move;
use crate::plan::Player;
use crate::present::{LogEntry, Prompt, TableView, Voices, Wording, table_view};

/// The one answer to every move that is not on offer, so that trying moves finds out nothing.
const NOT_ON_OFFER: &str = "That is not one of your moves right now.";

fn mover(step: &Move) -> Option<SeatId> {
    match &step.action {
        Action::Vote { voter: who, .. } | Action::Use { actor: who, .. } => *who,
        Action::Say { from, .. } => Some(*from),
        Action::Answer { .. } => step.events.iter().find_map(|event| decider(&event.what)).flatten(),
        _ => None,
    }
}

/// What the words of a log depend on, besides its events.
#[derive(Clone, PartialEq)]
struct Basis {
    session: SessionId,
    branch: BranchId,
    rules: String,
    names: Vec<String>,
}

/// One viewer's events and log, kept up as the game goes on, so that a move costs the same late as early.
pub struct Follower {
    viewer: Viewer,
    basis: Option<Basis>,
    position: usize,
    events: Vec<SeenEvent>,
    log: Vec<LogEntry>,
    prompts: Vec<Prompt>,
}

pub struct Followed {
    /// Without its log, which the follower holds.
    pub view: TableView,
    /// How many entries at the start of the log are as they were.
    pub unchanged: usize,
    /// The bots hold their votes back until a person has spoken.
    pub has_floor: bool,
}

/// The session at one moment, ready to be shown to many.
pub struct Stage<'a> {
    session: &'a Session,
    wording: Wording<'a>,
    basis: Basis,
    is_asking: bool,
    floor_is_open: bool,
}

impl Follower {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer, basis: None, position: 0, events: Vec::new(), log: Vec::new(), prompts: Vec::new() }
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    /// Whether a move that was chosen after `seen` events would now answer another prompt of the same name.
    pub fn has_outlived(&self, action: &Action, seen: usize) -> bool {
        let reopens = |what: &Happening| match (action, what) {
            (_, Happening::PhaseEntered { .. }) => true,
            (
                Action::Vote { voting, .. } | Action::Finish { voting },
                Happening::VotingOpened { voting: name, target, .. },
            ) => voting.name == *name && voting.target == *target,
            (Action::Answer { .. }, Happening::Asked { .. }) => true,
            _ => false,
        };
        !matches!(action, Action::Chat { .. })
            && self.events.get(seen..).is_none_or(|since| since.iter().any(|event| reopens(&event.what)))
    }
}

impl Stage<'_> {
    pub fn show(&self, follower: &mut Follower) -> Option<Followed> {
        let Self { session, wording, .. } = self;
        let (game, history) = (session.game.as_ref()?, &session.history);
        let goes_on = follower.basis.as_ref() == Some(&self.basis) && follower.position <= session.position;
        let (mut before, mut events) = (Vec::new(), Vec::new());
        if goes_on {
            let moves = &history.moves[follower.position..session.position];
            events.extend(moves.iter().flat_map(|step| &step.events));
        } else {
            before = std::mem::take(&mut follower.log);
            (follower.events, follower.basis) = (Vec::new(), Some(self.basis.clone()));
            events.extend(history.events(session.position));
        }
        let (known, logged) = (follower.events.len(), follower.log.len());
        let seen = events.into_iter().filter(|event| event.audience.includes(follower.viewer));
        let numbered = (known as u32..).zip(seen);
        follower.events.extend(numbered.map(|(number, it)| SeenEvent { number, what: it.what.clone() }));
        let recorded =
            (known..follower.events.len()).filter(|&at| !wording.is_unlogged(&follower.events[at].what));
        follower.log.extend(recorded.map(|at| wording.log_entry(&follower.events, at)));
        follower.position = session.position;

        let own = game.view(follower.viewer);
        let mut view = table_view(&own, &follower.events, wording, 0);
        session.add_clocks(&mut view);
        session.add_countdown(&mut view);
        // A question stops everyone's moves. Prompts that vanished would tell that someone is being asked.
        if self.is_asking && own.question.is_none() && goes_on && known == follower.events.len() {
            view.prompts.clone_from(&follower.prompts);
        }
        follower.prompts.clone_from(&view.prompts);
        Some(Followed {
            unchanged: logged + before.iter().zip(&follower.log).take_while(|(old, new)| old == new).count(),
            has_floor: self.floor_is_open && view.prompts.iter().any(|prompt| prompt.awaited),
            view,
        })
    }
}

impl Session {
    pub fn stage(&self) -> Stage<'_> {
        let game = self.game.as_ref();
        Stage {
            session: self,
            wording: self.wording().with_voices(self.voices_for_phones()),
            basis: Basis {
                session: self.id,
                branch: self.branch,
                rules: self.history.rules.digest.clone(),
                names: self.company.players.values().map(|player| player.name.clone()).collect(),
            },
            is_asking: game.is_some_and(|game| game.view(Viewer::GameMaster).question.is_some()),
            floor_is_open: game.is_some_and(|game| self.talk(&game.awaited()) == super::Talk::FloorIsOpen),
        }
    }

    pub(super) fn voices_for_phones(&self) -> Voices {
        // "The Seer" or "a Seer" would tell how many were dealt.
        let mut voices = Voices { unique: BTreeSet::new(), ..self.voices() };
        // What a stand-in said must read the same once the player is back.
        voices.personalities.retain(|seat, _| !self.company.phones.contains(seat));
        voices
    }

    /// Only the game master may undo what a player on a phone did, or be told what it was.
    pub(super) fn check_undo_to(&self, position: usize) -> Result<()> {
        let mut movers = self.history.moves[position..self.position].iter().filter_map(mover);
        if self.viewer != Viewer::GameMaster && movers.any(|seat| self.company.phones.contains(&seat)) {
            return not_possible("That would undo a move from a phone. The timeline takes everyone back.");
        }
        Ok(())
    }

    /// Clockwise, with those who are away.
    pub fn seating(&self) -> (Vec<(SeatId, Player)>, AttendanceView) {
        let seats = self.game.iter().flat_map(|game| game.view(Viewer::Guest).seats);
        let seated = seats.filter_map(|seat| Some((seat.id, self.company.players.get(&seat.id)?.clone())));
        (seated.collect(), self.attendance())
    }

    pub fn home(&self) -> Viewer {
        home_viewer(&self.company)
    }

    /// Paused by its user, or showing something other than the game as it stands.
    pub fn is_on_hold(&self) -> bool {
        self.clock.paused || self.is_in_the_past()
    }

    /// Whether the game stands at its latest move and has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.is_in_the_past() && self.game.as_ref().is_some_and(|game| game.outcome().is_none())
    }

    /// The table's own screen never turns to these seats by itself. Says whether anything changed.
    pub fn set_phones(&mut self, seats: BTreeSet<SeatId>) -> Result<bool> {
        if self.company.phones == seats {
            return Ok(false);
        }
        let was_home = self.viewer == self.home();
        self.change_company(|company| company.phones = seats)?;
        if was_home || matches!(self.viewer, Viewer::Seat(seat) if self.company.phones.contains(&seat)) {
            self.viewer = self.home();
        }
        Ok(true)
    }

    /// With phones at the table only public events take time, so the length of a night tells nothing of bots.
    pub(super) fn pacing_viewer(&self) -> Viewer {
        if self.company.phones.is_empty() { self.viewer } else { Viewer::Guest }
    }

    /// Takes a move only if the seat's own view offers it. A refusal holds nothing that the seat may not know.
    pub fn act_from_afar(&mut self, seat: SeatId, mut action: Action) -> Result<()> {
        let view = self.playable_game()?.view(Viewer::Seat(seat));
        let is_chat = matches!(action, Action::Chat { .. });
        if self.is_in_the_past() || !is_chat && (self.clock.paused || view.attendance.waiting.is_some()) {
            return not_possible("The game is paused.");
        }
        if !self.is_person(Some(seat)) {
            return not_possible("An NPC plays your seat.");
        }
        if !self.offers(&view, seat, &action) {
            return not_possible(NOT_ON_OFFER);
        }
        // Which characters count as enemies depends on the deal, so no phone is told.
        if let Action::Say { speech: Speech::Report { character: Some(name), hostile, .. }, .. } = &mut action
        {
            *hostile = self.minority(&table_view(&view, &[], &self.wording(), 0)).contains(name);
        }
        match self.take(action) {
            Err(TableError::Refused(Refusal::NotAllowed(reason))) if is_chat => not_possible(reason),
            Err(TableError::Refused(Refusal::NotAllowed(_))) => not_possible(NOT_ON_OFFER),
            Err(TableError::Refused(_)) => {
                not_possible("The rules failed at this move. The host can see why.")
            }
            Err(_) => not_possible("The host could not store this move."),
            Ok(()) => Ok(()),
        }
    }

    /// Lets the bots vote, if they wait for this seat's word.
    pub fn leave_floor_from_afar(&mut self, seat: SeatId) -> Result<()> {
        let awaited = self.playable_game()?.awaited();
        if let Some(round) = self.floor(&awaited).filter(|_| awaited.contains(&Some(seat))) {
            (self.clock.floor_left, self.clock.wait) = (Some(round), Duration::ZERO);
        }
        Ok(())
    }

    fn offers(&self, view: &View, seat: SeatId, action: &Action) -> bool {
        let open = |voting: &VotingRef| {
            view.votings.iter().find(|open| open.voting == *voting).filter(|_| !self.is_held(voting))
        };
        match action {
            Action::Vote { voting, voter, .. } => {
                *voter == Some(seat) && open(voting).is_some_and(|open| open.can_vote)
            }
            Action::Finish { voting } => open(voting)
                .is_some_and(|open| open.picks.is_some() && (open.can_vote || voting.target == Some(seat))),
            Action::Use { action, actor, .. } => {
                *actor == Some(seat) && view.actions.iter().any(|offer| offer.name == *action)
            }
            Action::Answer { .. } => view.question.as_ref().is_some_and(|asked| asked.seat == Some(seat)),
            Action::Chat { from, .. } => *from == Some(seat) && view.can_chat,
            Action::Say { from, .. } => *from == seat && view.can_chat,
            _ => false,
        }
    }
}
