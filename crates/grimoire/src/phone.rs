//! What a script adds to the page of a player who has a phone.

use duskwright_engine::{Action, SeatId, Viewer};
use duskwright_table::{Result, Session};
use serde::Serialize;
use ts_rs::TS;

use crate::reading::{Reader, field};

/// The vote that is going round, as the town knows it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TownVote {
    /// As in [`Vote`](crate::Vote).
    pub kind: String,
    pub nominee: SeatId,
    /// `None` while votes are secret, since it depends on the day's earlier counts.
    pub needed: Option<i32>,
}

pub fn is_script(session: &Session) -> bool {
    Reader::of(session).is_some()
}

pub fn is_automated(session: &Session) -> bool {
    Reader::of(session).is_some_and(|reader| reader.is_automated())
}

pub fn town_vote(session: &Session) -> Result<Option<TownVote>> {
    let reader = Reader::require(session)?;
    let Some(open) = reader.voting("Hands") else { return Ok(None) };
    let is_open: bool = reader.ask("is_open_vote", &[])?;
    Ok(Some(TownVote {
        kind: field(&open.fields, "kind"),
        nominee: field(&open.fields, "nominee"),
        needed: is_open.then(|| reader.ask("votes_needed", &[])).transpose()?,
    }))
}

/// A night prompt that takes one answer is over with it, as on the storyteller's screen.
pub fn close_answered_prompt(session: &mut Session, seat: SeatId) -> Result<()> {
    let votings = session.game().into_iter().flat_map(|game| game.view(Viewer::Seat(seat)).votings);
    let answered = votings
        .filter(|open| open.voting.target == Some(seat) && open.picks.is_none() && !open.my_votes.is_empty());
    let finishes: Vec<Action> = answered.map(|open| Action::Finish { voting: open.voting }).take(1).collect();
    if finishes.is_empty() { Ok(()) } else { session.act_together(finishes) }
}
