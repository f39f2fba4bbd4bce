//! A game that was played elsewhere, brought to the table to show what went wrong in it.

use std::sync::Arc;

use duskwright_engine::{Action, Frame, Setup, Viewer};
use duskwright_store::Store;

use super::{Session, TableNote, store_new};
use crate::archive::Company;
use crate::error::Result;
use crate::history::{History, Move, Replay};
use crate::plan::Player;
use crate::rules::Rules;

/// How many moves before its end an exhibit starts to play. The timeline has the rest.
const LEAD_IN: usize = 8;

pub struct Exhibit {
    pub setup: Setup,
    /// The last may be one on which the rules fail.
    pub actions: Vec<Action>,
    /// Through whose eyes it shows.
    pub viewer: Viewer,
    pub title: String,
    pub text: String,
    /// Where in the rules to look, unless they fail and say so themselves.
    pub trace: Vec<Frame>,
}

impl Session {
    /// Stores the game as a session among bots, and plays back its last moves.
    pub fn exhibit(store: Store, rules: Arc<Rules>, origin: String, exhibit: Exhibit) -> Result<Self> {
        let Exhibit { setup, actions, viewer, title, text, trace } = exhibit;
        let seats = setup.seats.len();
        let moves: Vec<Move> = actions.into_iter().map(|action| Move::new(action, Vec::new())).collect();
        let Replay { history, stopped, .. } = History::replay(rules.clone(), setup, &moves)?;
        let company =
            Company { players: (0..).zip((0..seats).map(Player::bot)).collect(), ..Company::default() };
        let (id, _) =
            store_new(&store, format!("{}: {title}", rules.mode.name()), &origin, &company, &history)?;
        let mut session = Self::replay(store, id)?;
        session.seek(history.moves.len().saturating_sub(LEAD_IN))?;
        session.viewer = viewer;
        session.clock.paused = history.moves.is_empty();
        session.linger_on_the_deal();
        session.note = Some(match stopped.zip(moves.get(history.moves.len())) {
            Some((refusal, failing)) => {
                let failing = session.wording().action(&failing.action, history.events(history.moves.len()));
                let text = format!("{text} The next move fails: {failing}.");
                TableNote { text, ..TableNote::failure(&title, &refusal.into()) }
            }
            None => TableNote { trace, ..TableNote::warning(&title, text) },
        });
        Ok(session)
    }
}
