//! The machinery under all commands: shared state, dispatch, events, dialogs and generated types.

mod api;
mod error;
mod host;
mod shared;
mod studio;
pub(crate) mod typescript;

pub use api::{Api, Topic};
pub use error::{Error, Result};
pub use host::{Host, PathKind, PathRequest};
pub use shared::Shared;
pub use studio::Studio;
