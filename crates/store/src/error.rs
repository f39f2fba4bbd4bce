use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::{BranchId, RunId, SessionId};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("This system has no folder for application data. Name one in DUSKWRIGHT_DATA_DIR.")]
    NoDataDir,
    #[error("The data folder {} cannot be used: {cause}.", path.display())]
    DataDir { path: PathBuf, cause: std::io::Error },
    #[error(
        "The database {} is damaged ({cause}). It has been left as it is. \
         Restore it from a backup, or move it away to start afresh.",
        path.display()
    )]
    Damaged { path: PathBuf, cause: String },
    #[error(
        "The database {} was written by a newer Duskwright (format {found}; this one reads up to {known}). \
         It has been left as it is. Update Duskwright to open it.",
        path.display()
    )]
    Newer { path: PathBuf, found: i64, known: i64 },
    #[error(
        "The database {} has been moved or deleted, so nothing was saved. \
         Put it back and try again, or export your sessions before you quit.",
        .0.display()
    )]
    Gone(PathBuf),
    #[error("The database is not damaged, so it stays where it is.")]
    NotDamaged,
    #[error("{}", explain(.0))]
    Sqlite(#[from] rusqlite::Error),
    #[error("A record in the database cannot be read: {0}.")]
    Record(#[from] serde_json::Error),
    #[error("There is no session {0}.")]
    NoSession(SessionId),
    #[error("The Lab has no run {0}.")]
    NoRun(RunId),
    #[error("The session has no branch {0}.")]
    NoBranch(BranchId),
    #[error("This game has been played on in another window or terminal. Open it again to continue.")]
    Overtaken,
    #[error("A name cannot be empty.")]
    EmptyName,
    #[error("This session cannot be imported: {0}.")]
    Import(String),
}

fn explain(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => {
            "The disk is full, so nothing was saved. Free some space and try again.".into()
        }
        Some(ErrorCode::ReadOnly) => "The database is read-only, so nothing was saved.".into(),
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "Another program is holding the database. Close it and try again.".into()
        }
        Some(ErrorCode::CannotOpen) => {
            "The database cannot be opened. Its folder may be read-only, or the disk full.".into()
        }
        Some(ErrorCode::SystemIoFailure) => {
            "The disk did not serve the database, so nothing was saved. It may be full or unplugged.".into()
        }
        _ => format!("The database failed: {error}."),
    }
}
