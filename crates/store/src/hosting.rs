//! Who may come back to a hosted session. It lies beside the session, so that no export holds it.

use rusqlite::{OptionalExtension, params};
use serde_json::Value;

use crate::{Result, SessionId, Store};

impl Store {
    pub fn roster(&self, session: SessionId) -> Result<Option<Value>> {
        let query = "SELECT roster FROM rosters WHERE session = ?1";
        let text: Option<String> =
            self.read(|db| Ok(db.query_row(query, [session], |row| row.get(0)).optional()?))?;
        Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    pub fn set_roster(&self, session: SessionId, roster: &Value) -> Result<()> {
        let text = roster.to_string();
        self.write(|db| {
            Ok(db.execute("REPLACE INTO rosters VALUES (?1, ?2)", params![session, text]).map(drop)?)
        })
    }
}
