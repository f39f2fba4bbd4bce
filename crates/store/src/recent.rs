//! The modes that were opened last.

use rusqlite::params;

use crate::database::now;
use crate::{Result, Store};

const KEPT: i64 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub origin: String,
    pub name: String,
    /// Milliseconds since 1970.
    pub opened: i64,
}

impl Store {
    pub fn touch_recent(&self, origin: &str, name: &str) -> Result<()> {
        self.write(|db| {
            // Replacing gives the row the highest rowid, an order that no clock change disturbs.
            db.execute("REPLACE INTO recent_modes VALUES (?1, ?2, ?3)", params![origin, name, now()])?;
            db.execute(
                "DELETE FROM recent_modes
                 WHERE rowid NOT IN (SELECT rowid FROM recent_modes ORDER BY rowid DESC LIMIT ?1)",
                [KEPT],
            )?;
            Ok(())
        })
    }

    /// The latest first.
    pub fn recent(&self) -> Result<Vec<Recent>> {
        self.read(|db| {
            db.prepare("SELECT origin, name, opened FROM recent_modes ORDER BY rowid DESC")?
                .query_and_then([], |row| {
                    Ok(Recent { origin: row.get(0)?, name: row.get(1)?, opened: row.get(2)? })
                })?
                .collect()
        })
    }

    /// Gives the drafts, sessions and runs of a mode that has moved its new place. A draft that is there stays.
    pub fn follow_mode(&self, from: &str, to: &str) -> Result<()> {
        self.write(|db| {
            db.execute("UPDATE OR IGNORE drafts SET mode = ?2 WHERE mode = ?1", [from, to])?;
            db.execute("UPDATE sessions SET origin = ?2 WHERE origin = ?1", [from, to])?;
            db.execute("UPDATE lab_runs SET origin = ?2 WHERE origin = ?1", [from, to])?;
            db.execute("DELETE FROM recent_modes WHERE origin = ?1", [from])?;
            Ok(())
        })
    }

    pub fn forget_recent(&self, origin: &str) -> Result<()> {
        self.write(|db| Ok(db.execute("DELETE FROM recent_modes WHERE origin = ?1", [origin]).map(drop)?))
    }
}
