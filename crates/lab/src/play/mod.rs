//! Playing the games of a layout.

mod dropouts;
mod pool;
mod replay;
mod score;
mod troupe;
mod worker;

pub(crate) use pool::Pool;
pub(crate) use replay::add_replays;
pub(crate) use troupe::Troupe;
pub(crate) use worker::{Recording, Stage, Worker};
