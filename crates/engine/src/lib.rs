//! Plays a compiled mode: actions in, events and views out.
//!
//! [`Game`] is one game with its events and views, [`Lobby`] answers what is asked before a game, and
//! [`Playouts`] plays whole games with random bots. All three drive the same machine.

mod game;
pub mod limits;
mod lobby;
mod machine;
mod play;
mod playouts;
mod protocol;
mod rng;
mod seat_set;
mod sight;
mod state;

pub use game::Game;
pub use lobby::Lobby;
pub use playouts::{PlayoutEnd, Playouts};
pub use protocol::*;
pub use rng::Rng;
