//! A live session over the engine and the store: who plays which seat, bots, the clock, history
//! with its branches, and what each viewer is shown. It knows no game and no window.

mod archive;
mod bots;
mod error;
mod history;
mod import;
mod lobby;
mod npcs;
mod plan;
pub mod present;
mod record;
mod rules;
mod session;

pub use error::{Result, TableError, panic_cause};
pub use import::import_session;
pub use lobby::{CastEntry, LobbyEdit, LobbyState, SettingField, lobby};
pub use npcs::Brain;
pub use plan::{GameMaster, GamePlan, Pace, Player, TableSettings, fresh_seed};
pub use rules::Rules;
pub use session::*;
