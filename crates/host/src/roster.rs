//! Those who were admitted. Only a hash of each token is kept.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use duskwright_engine::SeatId;
use duskwright_store::{SessionId, Store};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Door, HostError, PersonId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Roster {
    /// A random name for the game, under which phones keep their notes.
    pub game: String,
    pub address: Option<SocketAddr>,
    pub door: Door,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Member {
    #[serde(skip)]
    pub id: PersonId,
    pub token_hash: String,
    pub name: String,
    /// `None` for a guest.
    pub seat: Option<SeatId>,
    /// An NPC had the seat before, and gets it back when the player is removed.
    pub relieves_bot: bool,
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// 256 bits from the operating system.
pub(crate) fn random_name() -> String {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system has a source of randomness");
    hex(&bytes)
}

/// Comparing hashes also keeps the time of a comparison from telling anything about a token.
pub(crate) fn hash(token: &str) -> String {
    hex(&Sha256::digest(token))
}

/// Where the session was last hosted, which is where its players' phones look for it.
pub fn last_address(store: &Store, session: SessionId) -> Option<SocketAddr> {
    Roster::load(store, session).ok()??.address
}

impl Roster {
    pub fn load(store: &Store, session: SessionId) -> Result<Option<Self>, HostError> {
        Ok(store.roster(session)?.map(serde_json::from_value).transpose()?)
    }

    pub fn save(&self, store: &Store, session: SessionId) -> Result<(), HostError> {
        Ok(store.set_roster(session, &serde_json::to_value(self)?)?)
    }

    pub fn member(&self, id: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn holder(&self, seat: SeatId) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn seats(&self) -> BTreeSet<SeatId> {
        self.members.iter().filter_map(|member| member.seat).collect()
    }
}
