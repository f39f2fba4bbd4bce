//! Unsaved text, kept in the database so that it outlives a crash.

use duskwright_store::Draft;

use crate::{Result, Studio};

pub fn drafts(studio: &Studio, mode: String) -> Result<Vec<Draft>> {
    Ok(studio.store()?.drafts(&mode)?)
}

pub fn keep_draft(studio: &Studio, draft: Draft) -> Result<()> {
    Ok(studio.store()?.save_draft(&draft)?)
}

pub fn drop_draft(studio: &Studio, mode: String, file: String) -> Result<()> {
    Ok(studio.store()?.drop_draft(&mode, &file)?)
}
