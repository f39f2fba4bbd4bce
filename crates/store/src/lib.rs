//! Sessions, the Lab's runs, preferences and drafts in SQLite. Every write is durable when it returns.
//!
//! The store knows no engine type: actions, events and set-ups are JSON, so that a record opens
//! whatever a later engine makes of it.

mod branches;
mod database;
mod drafts;
mod error;
mod exchange;
mod hosting;
mod lab_runs;
mod preferences;
mod recent;
mod sessions;

pub use branches::{Branch, BranchId, BranchSummary, Files, Step};
pub use database::{DATABASE_FILE, Store, data_dir};
pub use drafts::Draft;
pub use error::StoreError;
pub use exchange::SESSION_EXTENSION;
pub use lab_runs::{NewRun, RunId, RunRecord};
pub use recent::Recent;
pub use sessions::{NewSession, Progress, Session, SessionId, SessionSummary};

type Result<T> = std::result::Result<T, StoreError>;
