//! Running a Clocktower script: its set-up, and the storyteller's side of the game on the table.

use std::ops::RangeInclusive;
use std::sync::Arc;

use duskwright_engine::{Datum, SeatId};
use duskwright_grimoire::{
    Bag, Cast, Deed, Draft, DraftSeat, Fill, Grimoire, PlayerCard, Question, TownVote,
};
use duskwright_project::Origin;
use duskwright_table::present::Wording;
use duskwright_table::{Brain, Pace, Rules, fresh_seed};
use serde::Serialize;
use ts_rs::TS;

use crate::play::{LiveTable, live};
use crate::{Error, Result, Shared, Studio, api, modes, scripts};

api! {
    "grimoire",
    commands {
        prepare(script), prepare_automated(script), draft(again), bag(draft, fill), start(draft),
        cast(), state(), town(), act(deed, answers), card(seat),
    }
}

/// Before a shelved script's id, in the origin of a game that is run by hand.
const BY_HAND: &str = "script:";
/// A solo game has the most of these that the characters with rules can fill.
const SOLO_SEATS: RangeInclusive<usize> = 5..=8;

/// The script that is being set up, and where it came from.
#[derive(Default)]
struct Prepared(Shared<Option<(Arc<Rules>, String)>>);

/// How the day stands, as far as every player knows.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ScriptTown")]
pub struct Town {
    /// The votes that are needed, in words.
    pub standing: Option<String>,
    pub vote: Option<TownVote>,
}

fn prepared(studio: &Studio) -> Result<(Arc<Rules>, String)> {
    studio.state::<Prepared>().0.lock().clone().ok_or_else(|| Error::new("Choose a script to run first."))
}

fn ready(studio: &Studio, (rules, origin): (Arc<Rules>, String)) -> Result<Cast> {
    let cast = duskwright_grimoire::cast(&rules, &Wording::before_the_game(&rules))?;
    *studio.state::<Prepared>().0.lock() = Some((rules, origin));
    Ok(cast)
}

fn open_rules(studio: &Studio) -> Result<(Arc<Rules>, String)> {
    let mode = modes::require(studio)?.playable().clone();
    let origin = mode.origin().to_string();
    Ok((Rules::new(mode, None), origin))
}

/// Those of the game on the table, or the latest if its script is open.
fn rules_for_another_game(studio: &Studio) -> Result<(Arc<Rules>, String)> {
    let own = live::read(studio, |session| Ok((session.rules().clone(), session.origin().to_owned())))?;
    if modes::current_at(studio, &own.1).is_some() { open_rules(studio) } else { Ok(own) }
}

fn deal(studio: &Studio, (rules, origin): (Arc<Rules>, String), draft: Draft) -> Result<LiveTable> {
    let session = duskwright_grimoire::start(studio.store()?, rules, origin, draft, fresh_seed())?;
    Ok(live::seat(studio, Some(session)))
}

/// Readies a script from the shelf to be run by hand, or with `None` the one on the table for another game.
pub fn prepare(studio: &Studio, script: Option<String>) -> Result<Cast> {
    let rules = match script {
        Some(id) => (Rules::new(Arc::new(scripts::as_mode(studio, &id)?), None), format!("{BY_HAND}{id}")),
        None => rules_for_another_game(studio)?,
    };
    ready(studio, rules)
}

/// The script becomes the open mode, so that its edits reach the game.
pub fn prepare_automated(studio: &Studio, script: String) -> Result<Cast> {
    if scripts::open_script(studio).as_ref() != Some(&script) {
        modes::open(studio, Origin::Script { name: script })?;
    }
    ready(studio, open_rules(studio)?)
}

/// What a set-up starts from: the user's rulings, or `again` the seats and rulings of the game on the table.
pub fn draft(studio: &Studio, again: bool) -> Result<Draft> {
    match again {
        true => live::read(studio, |session| Ok(duskwright_grimoire::draft_of(session))),
        false => Ok(Draft { settings: scripts::rulings(studio), ..Draft::default() }),
    }
}

/// One person against NPCs, on the script that is the open mode.
pub(crate) fn play_solo(studio: &Studio, character: Option<String>, pace: Pace) -> Result<LiveTable> {
    let (rules, settings) = (open_rules(studio)?, scripts::settings_with_storyteller(studio, "close"));
    let draft_for = |players: usize| {
        let mut seats = vec![DraftSeat { bot: Some(Brain::default()), ..DraftSeat::default() }; players];
        seats[0] = DraftSeat { role: character.clone(), ..DraftSeat::default() };
        Draft { seats, settings: settings.clone(), pace, ..Draft::default() }
    };
    let can_be_dealt = |draft: &Draft| {
        duskwright_grimoire::bag(&rules.0, draft.clone(), None, fresh_seed())
            .is_ok_and(|bag| bag.problem.is_none())
    };
    let draft =
        SOLO_SEATS.rev().map(draft_for).find(can_be_dealt).unwrap_or_else(|| draft_for(*SOLO_SEATS.end()));
    deal(studio, rules, draft)
}

/// A game with an NPC storyteller gets a new bag, since the reveal has shown the old one. `None` for any other.
pub(crate) fn rematch_in_secret(studio: &Studio) -> Result<Option<LiveTable>> {
    let draft = live::read(studio, |session| {
        Ok(duskwright_grimoire::is_script(session).then(|| duskwright_grimoire::draft_of(session)))
    })?;
    let draft = draft.filter(Draft::has_npc_storyteller);
    draft.map(|draft| deal(studio, rules_for_another_game(studio)?, draft)).transpose()
}

pub fn bag(studio: &Studio, draft: Draft, fill: Option<Fill>) -> Result<Bag> {
    Ok(duskwright_grimoire::bag(&prepared(studio)?.0, draft, fill, fresh_seed())?)
}

pub fn start(studio: &Studio, draft: Draft) -> Result<LiveTable> {
    let (mut rules, origin) = prepared(studio)?;
    let has_npcs = draft.seats.iter().any(|seat| seat.bot.is_some());
    if let Some(id) = origin.strip_prefix(BY_HAND).filter(|_| has_npcs) {
        let mode = duskwright_scripts::without_abilities(&scripts::automated_mode(studio, id)?);
        rules = Rules::new(Arc::new(mode), None);
    }
    deal(studio, (rules, origin), draft)
}

/// `None` if the game on the table is not a script's.
pub fn town(studio: &Studio) -> Result<Option<Town>> {
    live::read(studio, |session| {
        if !duskwright_grimoire::is_script(session) {
            return Ok(None);
        }
        let standing = duskwright_grimoire::public_standing(session);
        Ok(Some(Town { standing, vote: duskwright_grimoire::town_vote(session)? }))
    })
}

pub fn cast(studio: &Studio) -> Result<Cast> {
    live::read(studio, |session| Ok(duskwright_grimoire::cast(session.rules(), &session.wording())?))
}

/// `None` if the game on the table is not a script's.
pub fn state(studio: &Studio) -> Result<Option<Grimoire>> {
    live::read(studio, |session| Ok(duskwright_grimoire::grimoire(session)?))
}

/// Gives the next question if the deed needs more answers, and then has done nothing.
pub fn act(studio: &Studio, deed: Deed, answers: Vec<Datum>) -> Result<Option<Question>> {
    let mut question = None;
    live::change(studio, |session| {
        question = duskwright_grimoire::perform(session, deed, answers)?;
        Ok(())
    })?;
    Ok(question)
}

pub fn card(studio: &Studio, seat: SeatId) -> Result<PlayerCard> {
    live::read(studio, |session| Ok(duskwright_grimoire::player_card(session, seat)?))
}
