//! Managing stored sessions.

use duskwright_store::{SessionId, SessionSummary};

use crate::{Result, Studio, api};

api! { "sessions",
    commands { list(), rename(id, name), delete(id), restore(id) }
}

pub fn list(studio: &Studio) -> Result<Vec<SessionSummary>> {
    Ok(studio.store()?.sessions()?)
}

pub fn rename(studio: &Studio, id: SessionId, name: String) -> Result<()> {
    Ok(studio.store()?.rename_session(id, &name)?)
}

pub fn delete(studio: &Studio, id: SessionId) -> Result<()> {
    Ok(studio.store()?.delete_session(id)?)
}

pub fn restore(studio: &Studio, id: SessionId) -> Result<()> {
    Ok(studio.store()?.restore_session(id)?)
}
