//! Serves a live session to phones on the local network.
//!
//! One thread, the hall, decides everything: who sits where, which moves are taken and what each viewer
//! is sent. Another runs the sockets, and only carries text. So no client can make the game wait.

mod address;
mod feed;
mod hall;
mod handle;
mod net;
pub mod protocol;
mod roster;
mod status;
mod table;

pub use address::{Network, USUAL_PORT, networks};
pub use handle::{Host, HostError};
pub use net::Limits;
pub use roster::last_address;
pub use status::*;
pub use table::{OwnTable, Table};
