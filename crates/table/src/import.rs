//! Takes in an exported session, if it can be opened.

use std::path::Path;

use duskwright_store::{SessionId, Store, StoreError};

use crate::archive::{Company, recorded_history};
use crate::error::{Result, TableError};

/// The store takes any JSON for an action or an event, so the file is first tried in one of its own.
pub fn import_session(store: &Store, path: &Path) -> Result<SessionId> {
    let trial = Store::in_memory()?;
    let id = trial.import_session_file(path)?;
    match read_whole(&trial, id) {
        Err(TableError::Unreadable(cause)) => {
            let reason = format!("its record is damaged, or comes from a newer Duskwright ({cause})");
            Err(StoreError::Import(reason).into())
        }
        read => read.and_then(|()| Ok(store.import_session(&trial.export_session(id)?)?)),
    }
}

fn read_whole(store: &Store, id: SessionId) -> Result<()> {
    let session = store.session(id)?;
    // A world's run has no table, and is checked when it is opened.
    if session.table.get("world").is_some() {
        return Ok(());
    }
    serde_json::from_value::<Company>(session.table)?;
    session.branches.iter().try_for_each(|branch| recorded_history(store.branch(branch.id)?, None).map(drop))
}
