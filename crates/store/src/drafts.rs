//! Unsaved editor text, kept so that it survives a crash.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Result, Store};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Draft {
    /// The mode's origin.
    pub mode: String,
    pub file: String,
    pub text: String,
    /// The text on disk that the draft started from; it tells whether the file has changed since.
    pub base: String,
}

impl Store {
    pub fn save_draft(&self, draft: &Draft) -> Result<()> {
        let values = [&draft.mode, &draft.file, &draft.text, &draft.base];
        self.write(|db| Ok(db.execute("REPLACE INTO drafts VALUES (?1, ?2, ?3, ?4)", values).map(drop)?))
    }

    pub fn drafts(&self, mode: &str) -> Result<Vec<Draft>> {
        self.read(|db| {
            db.prepare("SELECT file, text, base FROM drafts WHERE mode = ?1 ORDER BY file")?
                .query_and_then([mode], |row| {
                    Ok(Draft { mode: mode.into(), file: row.get(0)?, text: row.get(1)?, base: row.get(2)? })
                })?
                .collect()
        })
    }

    pub fn drop_draft(&self, mode: &str, file: &str) -> Result<()> {
        self.write(|db| {
            Ok(db.execute("DELETE FROM drafts WHERE mode = ?1 AND file = ?2", [mode, file]).map(drop)?)
        })
    }
}
