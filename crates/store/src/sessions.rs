//! A session: its name, its table, and which of its branches is being played.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::database::now;
use crate::{Branch, BranchId, BranchSummary, Result, Store, StoreError, branches};

pub type SessionId = i64;

pub(crate) const KEEP_DELETED_MS: i64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewSession {
    pub name: String,
    pub mode_name: String,
    /// Where the mode was opened from.
    pub origin: String,
    pub players: u32,
    /// What belongs to the table and not to the game: names, who plays, settings.
    pub table: Value,
}

/// How far the current branch has come, for lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub status: String,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SessionSummary {
    pub id: SessionId,
    pub name: String,
    pub mode_name: String,
    pub origin: String,
    pub players: u32,
    pub status: String,
    pub finished: bool,
    /// Of the current branch.
    pub steps: usize,
    pub branches: usize,
    /// Milliseconds since 1970.
    pub created: i64,
    pub updated: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Session {
    pub summary: SessionSummary,
    pub table: Value,
    pub current: BranchId,
    /// Oldest first.
    pub branches: Vec<BranchSummary>,
}

const SELECT: &str = "SELECT id, name, mode_name, origin, players, status, finished,
        (SELECT count(*) FROM steps WHERE branch = current_branch),
        (SELECT count(*) FROM branches WHERE session = sessions.id),
        created, updated, table_json, current_branch
    FROM sessions";

impl Store {
    pub fn create_session(&self, session: &NewSession, first: &Branch) -> Result<(SessionId, BranchId)> {
        self.write(|db| {
            let id = insert(db, session, now())?;
            let branch = branches::insert(db, id, first, now())?;
            set_current(db, id, branch, &Progress::default())?;
            Ok((id, branch))
        })
    }

    /// The latest played first.
    pub fn sessions(&self) -> Result<Vec<SessionSummary>> {
        self.list("deleted IS NULL ORDER BY updated DESC, id DESC")
    }

    /// Those that can still be restored, the latest deleted first.
    pub fn deleted_sessions(&self) -> Result<Vec<SessionSummary>> {
        self.list("deleted IS NOT NULL ORDER BY deleted DESC, id DESC")
    }

    fn list(&self, clause: &'static str) -> Result<Vec<SessionSummary>> {
        self.read(|db| {
            let mut query = db.prepare(&format!("{SELECT} WHERE {clause}"))?;
            Ok(query.query_map([], summary)?.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn session(&self, id: SessionId) -> Result<Session> {
        self.read(|db| load(db, id))
    }

    pub fn rename_session(&self, id: SessionId, name: &str) -> Result<()> {
        self.update(id, "UPDATE sessions SET name = ?2 WHERE id = ?1", trimmed(name)?)
    }

    pub fn set_table(&self, id: SessionId, table: &Value) -> Result<()> {
        self.update(id, "UPDATE sessions SET table_json = ?2 WHERE id = ?1", table.to_string())
    }

    /// Hides the session. It can be restored for 30 days.
    pub fn delete_session(&self, id: SessionId) -> Result<()> {
        self.update(id, "UPDATE sessions SET deleted = ?2 WHERE id = ?1 AND deleted IS NULL", now())
    }

    pub fn restore_session(&self, id: SessionId) -> Result<()> {
        self.update(id, "UPDATE sessions SET deleted = ?2 WHERE id = ?1", None::<i64>)
    }

    fn update(&self, id: SessionId, sql: &'static str, value: impl rusqlite::ToSql) -> Result<()> {
        self.write(|db| match db.execute(sql, params![id, value])? {
            0 => Err(StoreError::NoSession(id)),
            _ => Ok(()),
        })
    }
}

pub(crate) fn trimmed(name: &str) -> Result<&str> {
    Some(name.trim()).filter(|name| !name.is_empty()).ok_or(StoreError::EmptyName)
}

pub(crate) fn insert(db: &Connection, session: &NewSession, created: i64) -> Result<SessionId> {
    let NewSession { name, mode_name, origin, players, table } = session;
    db.execute(
        "INSERT INTO sessions (name, mode_name, origin, players, table_json, created, updated)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
        params![trimmed(name)?, mode_name, origin, players, table.to_string(), created],
    )?;
    Ok(db.last_insert_rowid())
}

/// Playing on also brings back a session that was deleted meanwhile, so that no action is lost.
pub(crate) fn set_current(
    db: &Connection,
    id: SessionId,
    branch: BranchId,
    progress: &Progress,
) -> Result<()> {
    db.prepare_cached(
        "UPDATE sessions SET current_branch = ?2, status = ?3, finished = ?4, updated = ?5, deleted = NULL
         WHERE id = ?1",
    )?
    .execute(params![id, branch, progress.status, progress.finished, now()])?;
    Ok(())
}

pub(crate) fn load(db: &Connection, id: SessionId) -> Result<Session> {
    let (summary, table, current) = db
        .query_row(&format!("{SELECT} WHERE id = ?1 AND deleted IS NULL"), [id], |row| {
            Ok((summary(row)?, row.get::<_, String>(11)?, row.get(12)?))
        })
        .optional()?
        .ok_or(StoreError::NoSession(id))?;
    Ok(Session { summary, table: serde_json::from_str(&table)?, current, branches: branches::list(db, id)? })
}

fn summary(row: &Row) -> rusqlite::Result<SessionSummary> {
    Ok(SessionSummary {
        id: row.get(0)?,
        name: row.get(1)?,
        mode_name: row.get(2)?,
        origin: row.get(3)?,
        players: row.get(4)?,
        status: row.get(5)?,
        finished: row.get(6)?,
        steps: row.get::<_, u32>(7)? as usize,
        branches: row.get::<_, u32>(8)? as usize,
        created: row.get(9)?,
        updated: row.get(10)?,
    })
}

pub(crate) fn purge_deleted(db: &Connection) -> Result<()> {
    if db.execute("DELETE FROM sessions WHERE deleted < ?1", [now() - KEEP_DELETED_MS])? > 0 {
        branches::drop_unused_contents(db)?;
    }
    Ok(())
}
