//! What the host's user sees of the company, and what they can decide.

use std::net::SocketAddr;

use duskwright_engine::SeatId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Names someone who asks or was admitted, for as long as this host runs.
pub type PersonId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HostStatus {
    /// Rises with every change, since replies and events can overtake each other.
    pub revision: u64,
    pub address: SocketAddr,
    pub link: String,
    /// Row by row, with `#` for a dark module.
    pub qr_code: Vec<String>,
    pub door: Door,
    pub paused: bool,
    pub seats: Vec<HostedSeat>,
    pub asking: Vec<Visitor>,
    pub guests: Vec<Phone>,
    /// Something that the host could not do by itself, such as storing a drop-out.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "HostDoor")]
pub struct Door {
    /// Nobody new may ask. Those who were admitted still come back.
    pub locked: bool,
    /// Guests need not be admitted one by one.
    pub open_to_guests: bool,
    /// A phone that drops is reported to the mode's table sizes.
    pub reports_drops: bool,
}

impl Default for Door {
    fn default() -> Self {
        Self { locked: false, open_to_guests: false, reports_drops: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HostedSeat {
    pub seat: SeatId,
    pub name: String,
    pub bot: bool,
    /// An NPC plays until the player is back.
    pub stand_in: bool,
    pub phone: Option<Phone>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "HostedPhone")]
pub struct Phone {
    pub person: PersonId,
    pub name: String,
    pub connected: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "HostVisitor")]
pub struct Visitor {
    pub person: PersonId,
    pub name: String,
    /// They asked to be a guest.
    pub watch: bool,
    /// A seat that no phone has, and that is proposed to nobody else.
    pub proposed: Option<SeatId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HostCommand {
    /// Seats someone who asks or watches; with no seat, they are a guest. A seat whose phone is not
    /// connected changes hands, and its old token stops working.
    Admit {
        person: PersonId,
        seat: Option<SeatId>,
    },
    /// Turns down someone who asks, or takes a token away.
    Remove {
        person: PersonId,
    },
    /// Lets an NPC play for a phone that is not connected, until it is back.
    StandIn {
        seat: SeatId,
    },
    SetDoor {
        door: Door,
    },
    SetPaused {
        paused: bool,
    },
}
