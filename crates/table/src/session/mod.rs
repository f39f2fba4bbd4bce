//! One game being played. Every change is stored before it shows in [`Session::state`].

mod attendance;
mod bluffs;
mod clock;
mod commands;
mod errands;
mod exhibit;
mod follower;
mod inspect;
mod interjection;
mod minds;
mod note;
mod phones;
mod reload;
mod rewinding;
mod room;
mod seats;
mod state;
mod timeline;
mod turns;

pub use attendance::OwnWait;
pub use bluffs::Bluff;
pub use commands::{SkipTo, TableCommand};
pub use exhibit::Exhibit;
pub use follower::{Followed, Follower, Stage};
pub use inspect::{Explanation, InspectedItem, InspectedSection};
pub use minds::{NpcDeed, NpcMind, SuspicionGrid, SuspicionRow};
pub use note::{NoteTone, TableNote};
pub use room::*;
pub use state::*;
pub use timeline::{Timeline, TimelineBranch, TimelineMark};

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_engine::{Action, AttendanceView, Game, Happening, Pool, SeatId, Setup, Viewer};
use duskwright_store::{BranchId, BranchSummary, NewSession, Progress, SessionId, Store};

use crate::archive::{Company, recorded_history, stored_branch, stored_steps};
use crate::bots::{Actor, Bots};
use crate::error::{Result, TableError};
use crate::history::{History, Move};
use crate::npcs::{self, Casting, Npcs};
use crate::plan::{GameMaster, GamePlan};
use crate::present::{Voices, Wording};
use crate::rules::Rules;
use clock::Clock;

/// How many of a viewer's latest events are put into words until they ask for all.
const USUAL_LOG_LIMIT: usize = 500;

pub struct Session {
    store: Store,
    id: SessionId,
    origin: String,
    company: Company,
    branch: BranchId,
    branches: Vec<BranchSummary>,
    history: History,
    /// How many moves of `history` are shown; fewer than all after a rewind.
    position: usize,
    /// The game at `position`; `None` if this engine plays the branch differently than was recorded.
    game: Option<Game>,
    viewer: Viewer,
    bots: Bots,
    npcs: Npcs,
    /// Who was away when the NPCs were last seated.
    present: AttendanceView,
    clock: Clock,
    note: Option<TableNote>,
    cut_off: Option<reload::CutOff>,
    interjections: Vec<interjection::Interjection>,
    log_limit: usize,
}

impl Session {
    /// `origin` says where the mode came from, for whoever wants to open it again.
    pub fn start(store: Store, rules: Arc<Rules>, origin: String, plan: &GamePlan) -> Result<Self> {
        let replay = History::replay(rules.clone(), plan.deal(&rules)?, [])?;
        let company = Company {
            players: (0..)
                .zip(&plan.players)
                .map(|(seat, player)| (seat, player.tidied(seat.into())))
                .collect(),
            casting: Casting::new(&plan.brains, &rules.mode, replay.history.setup.seed),
            settings: plan.table,
            language: plan.language.clone(),
            pins: plan.pins.clone(),
            phones: Default::default(),
            room: RoomMemory::default(),
        };
        let name = format!("{} for {}", rules.mode.name(), plan.players.len());
        let (id, branch) = store_new(&store, name, &origin, &company, &replay.history)?;
        let branches = store.session(id)?.branches;
        let mut session = Self::new(store, id, origin, company, branch, branches, replay.history);
        session.arrive(Some(replay.game), 0);
        session.adopt_wait(&plan.wait)?;
        session.linger_on_the_deal();
        Ok(session)
    }

    /// Opens a stored session where it was left. If this engine plays it differently and the game
    /// is not over, play goes on in a new branch.
    pub fn resume(store: Store, id: SessionId) -> Result<Self> {
        let mut session = Self::open(store, id)?;
        // Nobody's time runs out before the user has had a look.
        session.clock.paused |= session.attendance().waiting.is_some() || !session.company.phones.is_empty();
        let ended =
            session.history.events(session.position).any(|e| matches!(e.what, Happening::Ended { .. }));
        if session.game.is_none() && !ended {
            match session.branch_here() {
                // The record stays open, with the note that says why it cannot be played.
                Ok(()) | Err(TableError::NotPossible(_) | TableError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(session)
    }

    /// Opens a stored session at its start and plays it back.
    pub fn replay(store: Store, id: SessionId) -> Result<Self> {
        let mut session = Self::open(store, id)?;
        session.seek(0)?;
        session.clock.paused = session.history.moves.is_empty();
        session.linger_on_the_deal();
        Ok(session)
    }

    fn open(store: Store, id: SessionId) -> Result<Self> {
        let stored = store.session(id)?;
        let mut company: Company = serde_json::from_value(stored.table)?;
        let recorded = recorded_history(store.branch(stored.current)?, company.language.as_deref())?;
        company.casting.complete(&recorded.rules.mode, recorded.setup.seed);
        let mut session =
            Self::new(store, id, stored.summary.origin, company, stored.current, stored.branches, recorded);
        session.take_up_record();
        Ok(session)
    }

    fn new(
        store: Store,
        id: SessionId,
        origin: String,
        company: Company,
        branch: BranchId,
        branches: Vec<BranchSummary>,
        history: History,
    ) -> Self {
        Self {
            viewer: home_viewer(&company),
            position: 0,
            game: None,
            bots: Bots::default(),
            npcs: Npcs::default(),
            present: AttendanceView::default(),
            clock: Clock::default(),
            note: None,
            cut_off: None,
            interjections: Vec::new(),
            log_limit: USUAL_LOG_LIMIT,
            store,
            id,
            origin,
            company,
            branch,
            branches,
            history,
        }
    }

    pub fn id(&self) -> SessionId {
        self.id
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.history.rules
    }

    pub fn setup(&self) -> &Setup {
        &self.history.setup
    }

    /// The actions up to the position shown.
    pub fn actions(&self) -> Vec<Action> {
        self.history.actions(self.position).cloned().collect()
    }

    /// By seat, for the seats that were dealt.
    pub fn player_names(&self) -> Vec<String> {
        self.rematch_plan().players.into_iter().map(|player| player.name).collect()
    }

    /// The same players, line-up and settings, to be dealt anew.
    pub fn rematch_plan(&self) -> GamePlan {
        let setup = &self.history.setup;
        GamePlan {
            mode: setup.mode.clone(),
            lineup: setup.seats.iter().chain(&setup.slots).cloned().collect(),
            players: self.company.players.values().take(setup.seats.len()).cloned().collect(),
            brains: (0..setup.seats.len()).map(|seat| self.company.casting.brain(seat as SeatId)).collect(),
            pins: self.company.pins.clone(),
            seed: String::new(),
            settings: setup.settings.clone(),
            reveal: setup.rules,
            manual_pacing: setup.manual_pacing,
            table: self.company.settings,
            language: self.company.language.clone(),
            wait: self.own_wait(),
        }
    }

    pub fn wording(&self) -> Wording<'_> {
        let setup = &self.history.setup;
        let mut names: BTreeMap<SeatId, String> =
            self.company.players.iter().map(|(seat, player)| (*seat, player.name.clone())).collect();
        for slot in 0..setup.slots.len() {
            names.insert((setup.seats.len() + slot) as SeatId, format!("Centre {}", slot + 1));
        }
        let voices = if self.company.phones.is_empty() { self.voices() } else { self.voices_for_phones() };
        Wording::new(&self.history.rules, names).with_voices(voices)
    }

    fn voices(&self) -> Voices {
        let (setup, library) = (&self.history.setup, self.history.rules.mode.personalities());
        // Which characters were drawn from a pool is a secret, which "a" or "the" would give away.
        let pool = self.history.rules.mode.program().and_then(|program| Pool::of(program, setup).ok()?);
        let lineup: Vec<&String> = match &pool {
            Some(pool) => pool.characters().iter().chain(pool.known()).collect(),
            None => setup.seats.iter().chain(&setup.slots).collect(),
        };
        let dealt = || lineup.iter().copied();
        let of_seat = |(seat, personality)| Some((seat, npcs::voices(library?, personality)));
        Voices {
            personalities: self.npc_seats().into_iter().filter_map(of_seat).collect(),
            unique: dealt()
                .filter(|name| dealt().filter(|other| other == name).count() == 1)
                .cloned()
                .collect(),
        }
    }

    fn is_person(&self, who: Actor) -> bool {
        match who {
            Some(seat) => !self.is_played_by_bot(seat),
            None => self.company.settings.game_master == GameMaster::Unseated,
        }
    }

    fn is_in_the_past(&self) -> bool {
        self.position < self.history.moves.len()
    }

    /// Shows the game after a jump in its history.
    fn arrive(&mut self, game: Option<Game>, position: usize) {
        self.game = game;
        self.position = position;
        self.bots.recount(self.history.events(position));
        self.seat_npcs();
        self.clock.restart();
        self.watch_votings();
    }

    /// Stores moves that lead on from the latest one, and only then shows them.
    fn commit(&mut self, game: Game, moves: Vec<Move>) -> Result<()> {
        self.store.append(
            self.branch,
            self.position,
            &stored_steps(&moves)?,
            &progress(&self.history, &moves),
        )?;
        self.bots.count(moves.iter().flat_map(|step| &step.events));
        self.follow_attendance(&moves);
        let has_moved_people = moves.iter().any(attendance::moves_people);
        self.history.moves.extend(moves);
        self.position = self.history.moves.len();
        self.game = Some(game);
        if has_moved_people {
            self.seat_npcs();
        }
        self.watch_votings();
        Ok(())
    }

    fn change_company(&mut self, change: impl FnOnce(&mut Company)) -> Result<()> {
        let mut company = self.company.clone();
        change(&mut company);
        self.store.set_table(self.id, &serde_json::to_value(&company)?)?;
        self.company = company;
        self.seat_npcs();
        Ok(())
    }
}

fn store_new(
    store: &Store,
    name: String,
    origin: &str,
    company: &Company,
    history: &History,
) -> Result<(SessionId, BranchId)> {
    let session = NewSession {
        name,
        mode_name: history.rules.mode.name(),
        origin: origin.to_owned(),
        players: company.players.len() as u32,
        table: serde_json::to_value(company)?,
    };
    let (id, branch) = store.create_session(&session, &stored_branch(history, "First run", None)?)?;
    store.switch_branch(id, branch, &progress(history, &[]))?;
    Ok((id, branch))
}

/// Whose eyes the person at the table looks through unless they choose otherwise.
fn home_viewer(company: &Company) -> Viewer {
    let mut people = company.players.iter().filter(|(_, player)| !player.bot).map(|(seat, _)| *seat);
    match (company.settings.game_master, people.find(|seat| !company.phones.contains(seat))) {
        (GameMaster::Unseated, _) => Viewer::GameMaster,
        (_, None) if company.phones.is_empty() => Viewer::GameMaster,
        // The players can see this screen.
        (_, None) => Viewer::Guest,
        (_, Some(seat)) => Viewer::Seat(seat),
    }
}

/// How far the game is after `history` and `further` moves, for the list of sessions.
fn progress(history: &History, further: &[Move]) -> Progress {
    let wording = Wording::new(&history.rules, BTreeMap::new());
    let events = history.events(history.moves.len()).chain(further.iter().flat_map(|step| &step.events));
    let latest = events.rev().find_map(|event| match &event.what {
        Happening::Ended { outcome } => Some((wording.ending(outcome).title, true)),
        Happening::PhaseEntered { phase, round } => Some((wording.phase_title(phase, *round), false)),
        _ => None,
    });
    let (status, finished) = latest.unwrap_or_else(|| ("Just dealt".to_owned(), false));
    Progress { status, finished }
}
