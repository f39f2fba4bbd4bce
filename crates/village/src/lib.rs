//! A world's run as a stored session, and games that are watched on its map.

mod director;
mod session;

pub use director::{Beat, Director};
pub use session::{Error, Session, is_world};
