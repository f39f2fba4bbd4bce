//! Plays a compiled mode: actions in, events and views out.
//!
//! [`Game`] is one game with its events and views, [`Lobby`] answers what is asked before a game, and
//! [`Playouts`] plays whole games with random bots. A [`Runner`] is a game without undoing, at which
//! computer players each get a [`Desk`]. All of them drive the same machine.

mod account;
mod attendance;
mod desk;
mod game;
mod hypothesis;
pub mod limits;
mod lobby;
mod machine;
mod play;
mod playouts;
mod pool;
mod protocol;
mod rng;
mod runner;
mod seat_set;
mod sight;
mod state;

pub use account::{Account, Fault};
pub use desk::{Desk, Prompt, PromptKind};
pub use game::Game;
pub use hypothesis::Hypothesis;
pub use lobby::Lobby;
pub use playouts::{PlayoutEnd, Playouts};
pub use pool::Pool;
pub use protocol::*;
pub use rng::Rng;
pub use runner::Runner;
pub use seat_set::SeatSet;
