//! Running a Clocktower script: its set-up, and the storyteller's side of the game on the table.

use std::sync::Arc;

use duskwright_engine::{Datum, SeatId};
use duskwright_grimoire::{Bag, Cast, Deed, Draft, Fill, Grimoire, PlayerCard, Question};
use duskwright_table::present::Wording;
use duskwright_table::{Rules, fresh_seed};

use crate::play::{LiveTable, live};
use crate::{Error, Result, Shared, Studio, api, scripts};

api! { "grimoire",
    commands { prepare(script), bag(draft, fill), start(draft), cast(), state(), act(deed, answers), card(seat) }
}

/// The script that is being set up, and where it came from.
#[derive(Default)]
struct Prepared(Shared<Option<(Arc<Rules>, String)>>);

fn prepared(studio: &Studio) -> Result<(Arc<Rules>, String)> {
    studio.state::<Prepared>().0.lock().clone().ok_or_else(|| Error::new("Choose a script to run first."))
}

/// Readies a script from the shelf, or with `None` the one on the table for another game.
pub fn prepare(studio: &Studio, script: Option<String>) -> Result<Cast> {
    let (rules, origin) = match script {
        Some(id) => (Rules::new(Arc::new(scripts::as_mode(studio, &id)?), None), format!("script:{id}")),
        None => live::read(studio, |session| Ok((session.rules().clone(), session.origin().to_owned())))?,
    };
    let cast = duskwright_grimoire::cast(&rules, &Wording::before_the_game(&rules))?;
    *studio.state::<Prepared>().0.lock() = Some((rules, origin));
    Ok(cast)
}

pub fn bag(studio: &Studio, draft: Draft, fill: Option<Fill>) -> Result<Bag> {
    Ok(duskwright_grimoire::bag(&prepared(studio)?.0, draft, fill, fresh_seed())?)
}

pub fn start(studio: &Studio, draft: Draft) -> Result<LiveTable> {
    let (rules, origin) = prepared(studio)?;
    let session = duskwright_grimoire::start(studio.store()?, rules, origin, draft, fresh_seed())?;
    Ok(live::seat(studio, Some(session)))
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
