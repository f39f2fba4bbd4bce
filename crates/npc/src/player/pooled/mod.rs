//! What an NPC does besides where the line-up is drawn from a pool: it follows votes on a seat, weighs what
//! others say that they learned, and tells or makes up such things itself.

mod following;
mod story;
mod testimony;
mod weighing;
mod words;

use std::sync::Arc;

use duskwright_engine::{Prompt, SeatId, SeatSet, Speech};

use self::testimony::Testimony;
use super::Npc;
use crate::belief::{Beliefs, Entry};
use crate::fact::Key;
use crate::playbook::pooled::{Course, Deed, PoolBook};
use crate::playbook::{Cast, Kinds};

/// Its own beliefs, or those that it supposes the table to have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Own,
    Table,
}

const VIEWS: [View; 2] = [View::Own, View::Table];

/// The chance in percent that each seat is the key now, for one edition of the beliefs, those in play and
/// those who may have taken over.
#[derive(Default)]
struct KeyChances {
    edition: Option<(u32, SeatSet, SeatSet)>,
    chances: Vec<u8>,
}

pub(super) struct Pooled {
    course: Course,
    /// The seats round the table, as last seen.
    order: Vec<SeatId>,
    /// What it heard and has yet to put to the rules, which needs a desk.
    unread: Vec<testimony::Heard>,
    testimonies: Vec<Testimony>,
    /// The seats whose claim has changed since the testimonies were weighed.
    new_claims: SeatSet,
    /// By view.
    census: [Entry; 2],
    keys: [KeyChances; 2],
    /// The last deed that might have killed a seat, and by view the evidence of its not having done so.
    shot: Option<(Deed, [Entry; 2])>,
    /// Each such deed with the seat that has had its chance to kill by it.
    spent: Vec<(Key, SeatId)>,

    /// What it has told the table that it learned, and what it would make up next.
    told: Vec<Speech>,
    next_lie: Option<Speech>,
    /// The kinds that it knows no other seat to have: as a secret that its side shares, and from its own sight.
    spare: Kinds,
    sighted: Vec<(SeatId, usize)>,
    /// What it was told of the spare kinds, and whom it has passed that on to.
    tip: Option<Speech>,
    tipped: SeatSet,

    /// As it last saw them; `None` once they may have changed.
    labels: Option<Vec<(SeatId, Key)>>,
    tried: Vec<SeatId>,
    picks: Vec<SeatId>,
    deeds: i64,
    /// The prompt at hand, and the positions of the options that are no seats which it has picked in it.
    prompt: Option<Prompt>,
    named: Vec<usize>,
}

impl Pooled {
    pub fn new(cast: &Cast) -> Self {
        Self {
            course: Course::new(cast.players),
            order: Vec::new(),
            unread: Vec::new(),
            testimonies: Vec::new(),
            new_claims: SeatSet::NONE,
            census: Default::default(),
            keys: Default::default(),
            shot: None,
            spent: Vec::new(),
            told: Vec::new(),
            next_lie: None,
            spare: Kinds::NONE,
            sighted: Vec::new(),
            tip: None,
            tipped: SeatSet::NONE,
            labels: None,
            tried: Vec::new(),
            picks: Vec::new(),
            deeds: 0,
            prompt: None,
            named: Vec::new(),
        }
    }
}

/// All that is in this module runs only for an NPC whose playbook has a pool.
impl Npc {
    fn book(&self) -> Arc<PoolBook> {
        self.playbook.pool.clone().expect("the playbook has a pool")
    }

    fn pool(&self) -> &Pooled {
        self.pooled.as_deref().expect("the playbook has a pool")
    }

    fn pool_mut(&mut self) -> &mut Pooled {
        self.pooled.as_deref_mut().expect("the playbook has a pool")
    }

    /// One with nothing to hide takes the table to believe what it does itself.
    fn outward_view(&self) -> View {
        if self.onlooker.is_some() { View::Table } else { View::Own }
    }

    fn view(&mut self, view: View) -> Option<&mut Beliefs> {
        match view {
            View::Own => Some(&mut self.beliefs),
            View::Table => self.onlooker.as_deref_mut(),
        }
    }

    /// What the seat says that it is. In its own view, this NPC is what it was told.
    fn claim_in(&self, view: View, seat: SeatId) -> Option<usize> {
        if view == View::Own && seat == self.seat { self.notes.role } else { self.notes.page(seat).claim }
    }
}
