use std::any::Any;

use duskwright_engine::Refusal;
use duskwright_store::StoreError;

pub type Result<T> = std::result::Result<T, TableError>;

/// Why the table did not do what was asked. The game is as it was.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("{0}")]
    NotPossible(String),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("The stored session cannot be read: {0}.")]
    Unreadable(#[from] serde_json::Error),
}

/// The message of a caught panic.
pub fn panic_cause(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given")
}

pub(crate) fn not_possible<T>(reason: impl Into<String>) -> Result<T> {
    Err(TableError::NotPossible(reason.into()))
}
