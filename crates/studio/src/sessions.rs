//! Managing stored sessions.

use std::path::PathBuf;

use duskwright_store::{SESSION_EXTENSION, SessionId, SessionSummary, Store};

use crate::saving::save_as;
use crate::{Result, Studio, Topic, api};

/// Comes before the deletion: a table that played on would bring the session back.
pub const DELETING: Topic<SessionId> = Topic::new("sessions.deleting");
pub const RENAMED: Topic<SessionSummary> = Topic::new("sessions.renamed");

api! { "sessions",
    commands {
        list(), deleted(), rename(id, name), delete(id), restore(id), export(id), import(path),
        is_damaged(), set_aside(),
    }
    events { DELETING, RENAMED }
}

pub fn list(studio: &Studio) -> Result<Vec<SessionSummary>> {
    Ok(studio.store()?.sessions()?)
}

pub fn deleted(studio: &Studio) -> Result<Vec<SessionSummary>> {
    Ok(studio.store()?.deleted_sessions()?)
}

pub fn rename(studio: &Studio, id: SessionId, name: String) -> Result<()> {
    let store = studio.store()?;
    store.rename_session(id, &name)?;
    studio.emit(RENAMED, &store.session(id)?.summary);
    Ok(())
}

pub fn delete(studio: &Studio, id: SessionId) -> Result<()> {
    studio.emit(DELETING, &id);
    Ok(studio.store()?.delete_session(id)?)
}

pub fn restore(studio: &Studio, id: SessionId) -> Result<()> {
    Ok(studio.store()?.restore_session(id)?)
}

/// Asks where, and gives the file's path; `None` if the user cancels.
pub fn export(studio: &Studio, id: SessionId) -> Result<Option<PathBuf>> {
    let store = studio.store()?;
    let (name, bytes) = (store.session(id)?.summary.name, store.export_session(id)?);
    save_as(studio, "Export the session", &name, ("Duskwright session", SESSION_EXTENSION), &bytes)
}

/// Always adds a session, so nothing is overwritten.
pub fn import(studio: &Studio, path: PathBuf) -> Result<SessionSummary> {
    let store = studio.store()?;
    let id = duskwright_table::import_session(&store, &studio.granted(path)?)?;
    Ok(store.session(id)?.summary)
}

pub fn is_damaged(studio: &Studio) -> Result<bool> {
    Ok(studio.store().is_err() && Store::is_damaged(studio.data_dir()))
}

/// Gives the path under which the damaged database is kept.
pub fn set_aside(studio: &Studio) -> Result<PathBuf> {
    Ok(Store::set_aside(studio.data_dir())?)
}
