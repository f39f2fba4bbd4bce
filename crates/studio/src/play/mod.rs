//! The game on the table: setting it up, playing it, and looking behind it.

pub(crate) mod live;

use std::sync::Arc;

use duskwright_engine::{SeatId, Speech};
use duskwright_project::{Mode, folder_name, write_atomic};
use duskwright_store::SessionId;
use duskwright_table::present::{NpcReason, Rulebook};
use duskwright_table::{
    Bluff, Explanation, GamePlan, InspectedSection, LobbyEdit, LobbyState, NpcMind, Pace, Rules, Session,
    SuspicionGrid, TableCommand,
};

pub use live::LiveTable;

use crate::modes::{self, OpenMode};
use crate::{Error, Result, Studio, Topic, api, grimoire, scripts};

pub const CHANGED: Topic<LiveTable> = Topic::new("play.changed");

api! { "play",
    commands {
        state(), lobby(plan, edit), start(plan), quick_start(character, pace), resume(id), replay(id), rematch(),
        close(), command(command), use_current_rules(), rulebook(), image(path), why(entry), inspect(),
        suspicions(), mind(seat, about), reason(position), bluffs(), rehearse(speech), save_test(name),
    }
    events { CHANGED }
    start = live::subscribe
}

pub fn state(studio: &Studio) -> Result<LiveTable> {
    Ok(live::state(studio))
}

/// Edits a plan for the open mode, or proposes one.
pub fn lobby(studio: &Studio, plan: Option<GamePlan>, edit: Option<LobbyEdit>) -> Result<LobbyState> {
    let language = plan.as_ref().and_then(|plan| plan.language.as_deref());
    let rules = Rules::new(modes::require(studio)?.playable().clone(), language);
    let for_script = |_| GamePlan {
        settings: scripts::settings_with_storyteller(studio, "random"),
        ..GamePlan::proposed(&rules)
    };
    let plan = plan.or_else(|| scripts::open_script(studio).map(for_script));
    Ok(duskwright_table::lobby(&rules, plan, edit)?)
}

pub fn start(studio: &Studio, plan: GamePlan) -> Result<LiveTable> {
    let mode = modes::require(studio)?.playable().clone();
    start_mode(studio, mode.clone(), mode.origin().to_string(), &plan)
}

/// As [`start`], for a mode that need not be the open one.
pub fn start_mode(studio: &Studio, mode: Arc<Mode>, origin: String, plan: &GamePlan) -> Result<LiveTable> {
    let rules = Rules::new(mode, plan.language.as_deref());
    Ok(live::seat(studio, Some(Session::start(studio.store()?, rules, origin, plan)?)))
}

/// The mode's usual game with one person, who is dealt `character` if it is given.
pub fn quick_start(studio: &Studio, character: Option<String>, pace: Option<Pace>) -> Result<LiveTable> {
    if scripts::open_script(studio).is_some() {
        return grimoire::play_solo(studio, character, pace.unwrap_or_default());
    }
    let proposal = lobby(studio, None, Some(LobbyEdit::Pin { seat: 0, character }))?;
    if let Some(problem) = proposal.problem {
        return Err(Error::new(problem));
    }
    let mut plan = proposal.plan;
    plan.table.pace = pace.unwrap_or_default();
    start(studio, plan)
}

pub fn resume(studio: &Studio, id: SessionId) -> Result<LiveTable> {
    Ok(take_up(studio, Session::resume(studio.store()?, id)?))
}

pub fn replay(studio: &Studio, id: SessionId) -> Result<LiveTable> {
    Ok(take_up(studio, Session::replay(studio.store()?, id)?))
}

/// Deals anew to the players as they now sit, under the latest rules if the mode is open.
pub fn rematch(studio: &Studio) -> Result<LiveTable> {
    if let Some(live) = grimoire::rematch_in_secret(studio)? {
        return Ok(live);
    }
    let (own, origin, mut plan, seated) = live::read(studio, |session| {
        let own = session.rules().mode.clone();
        Ok((own, session.origin().to_owned(), session.rematch_plan(), session.seated_players()))
    })?;
    let mode = modes::current_at(studio, &origin).and_then(|open| open.good.clone()).unwrap_or(own);
    if seated.len() != plan.players.len() {
        let (rules, count) = (Rules::new(mode.clone(), plan.language.as_deref()), seated.len());
        plan = duskwright_table::lobby(&rules, Some(plan), Some(LobbyEdit::Players { count }))?.plan;
    }
    if plan.players != seated {
        let brain = |player| {
            let before = plan.players.iter().position(|other| other == player);
            before.and_then(|seat| plan.brains.get(seat)).cloned().unwrap_or_default()
        };
        plan.brains = seated.iter().map(brain).collect();
        (plan.players, plan.pins) = (seated, Vec::new());
    }
    start_mode(studio, mode, origin, &plan)
}

/// Leaves the table. The session is stored already.
pub fn close(studio: &Studio) -> Result<LiveTable> {
    Ok(live::seat(studio, None))
}

pub fn command(studio: &Studio, command: TableCommand) -> Result<LiveTable> {
    live::change(studio, |session| Ok(session.command(command)?))
}

pub fn use_current_rules(studio: &Studio) -> Result<LiveTable> {
    live::change(studio, |session| {
        let mode = require_own_mode(studio, session)?.playable().clone();
        session.reload(mode);
        Ok(())
    })
}

pub fn rulebook(studio: &Studio) -> Result<Rulebook> {
    live::read(studio, |session| Ok(session.wording().rulebook(session.setup().mode.as_deref())?))
}

/// One of the session's own images, as a `data:` URL.
pub fn image(studio: &Studio, path: String) -> Result<Option<String>> {
    live::read(studio, |session| Ok(session.rules().mode.image_url(&path)))
}

pub fn why(studio: &Studio, entry: u32) -> Result<Explanation> {
    live::read(studio, |session| Ok(session.why(entry)?))
}

pub fn inspect(studio: &Studio) -> Result<Vec<InspectedSection>> {
    live::read(studio, |session| Ok(session.inspect()))
}

pub fn suspicions(studio: &Studio) -> Result<SuspicionGrid> {
    live::read(studio, |session| Ok(session.suspicions()))
}

pub fn mind(studio: &Studio, seat: SeatId, about: Option<SeatId>) -> Result<NpcMind> {
    live::read(studio, |session| Ok(session.mind(seat, about)))
}

pub fn reason(studio: &Studio, position: usize) -> Result<NpcReason> {
    live::read(studio, |session| Ok(session.reason(position)?))
}

pub fn bluffs(studio: &Studio) -> Result<Vec<Bluff>> {
    live::read(studio, |session| Ok(session.bluffs()))
}

/// The words of a speech that is not said yet.
pub fn rehearse(studio: &Studio, speech: Speech) -> Result<String> {
    live::read(studio, |session| Ok(session.rehearse(&speech)))
}

/// Writes the game so far as a new scenario of the open mode, and gives its path in the mode.
pub fn save_test(studio: &Studio, name: String) -> Result<String> {
    if name.trim().is_empty() {
        return Err(Error::new("A test needs a name."));
    }
    let (open, scenario) = live::read(studio, |session| {
        let (program, names) = (session.rules().program()?, session.player_names());
        let scenario =
            duskwright_scenario::record(program, session.setup(), &session.actions(), &name, &names)?;
        Ok((require_own_mode(studio, session)?, scenario))
    })?;
    add_test(studio, &open, &name, &scenario)
}

/// Writes a scenario under a free name, and gives its path in the mode.
pub(crate) fn add_test(studio: &Studio, open: &OpenMode, name: &str, scenario: &str) -> Result<String> {
    let stem = folder_name(name);
    let mut file = format!("tests/{stem}.json");
    for number in 2.. {
        if open.resolve(&file)?.symlink_metadata().is_err() {
            break;
        }
        file = format!("tests/{stem}-{number}.json");
    }
    write_atomic(&open.resolve(&file)?, scenario.as_bytes())?;
    modes::reload(studio);
    Ok(file)
}

fn require_own_mode(studio: &Studio, session: &Session) -> Result<Arc<OpenMode>> {
    let missing =
        || Error::new("This game runs on its own copy of a mode that is not open. Open that mode first.");
    modes::current_at(studio, session.origin()).ok_or_else(missing)
}

fn take_up(studio: &Studio, session: Session) -> LiveTable {
    modes::open_for_session(studio, session.origin());
    live::seat(studio, Some(session))
}
