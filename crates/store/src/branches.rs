//! A branch: one run of a game, whole in itself, with the rules that it ran on.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::database::now;
use crate::sessions::set_current;
use crate::{Progress, Result, SessionId, Store, StoreError};

pub type BranchId = i64;

/// A mode's files by relative path.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub action: Value,
    /// Why a bot chose it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Value>,
    pub events: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    pub label: String,
    pub parent: Option<BranchId>,
    /// How many steps it shares with its parent.
    pub forked_at: usize,
    pub engine_version: String,
    pub files: Files,
    pub setup: Value,
    /// The events of the game's start.
    pub opening: Value,
    /// All of them, the shared ones too.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BranchSummary {
    pub id: BranchId,
    pub label: String,
    pub parent: Option<BranchId>,
    pub forked_at: usize,
    pub steps: usize,
    pub created: i64,
}

impl Store {
    pub fn branch(&self, id: BranchId) -> Result<Branch> {
        self.read(|db| load(db, id))
    }

    /// Adds steps to a branch that has `at` of them, and refuses if another process got ahead.
    pub fn append(&self, branch: BranchId, at: usize, steps: &[Step], progress: &Progress) -> Result<()> {
        self.write(|db| {
            let session = session_of(db, branch)?;
            let length: u32 = db
                .prepare_cached("SELECT coalesce(max(number) + 1, 0) FROM steps WHERE branch = ?1")?
                .query_row([branch], |row| row.get(0))?;
            if length as usize != at {
                return Err(StoreError::Overtaken);
            }
            insert_steps(db, branch, at, steps)?;
            set_current(db, session, branch, progress)
        })
    }

    /// Keeps the first `length` steps.
    pub fn truncate(&self, branch: BranchId, length: usize, progress: &Progress) -> Result<()> {
        self.write(|db| {
            db.execute("DELETE FROM steps WHERE branch = ?1 AND number >= ?2", [branch, length as i64])?;
            set_current(db, session_of(db, branch)?, branch, progress)
        })
    }

    /// The new branch becomes the current one.
    pub fn add_branch(&self, session: SessionId, branch: &Branch, progress: &Progress) -> Result<BranchId> {
        self.write(|db| {
            if !db.prepare("SELECT 1 FROM sessions WHERE id = ?1")?.exists([session])? {
                return Err(StoreError::NoSession(session));
            }
            let id = insert(db, session, branch, now())?;
            set_current(db, session, id, progress)?;
            Ok(id)
        })
    }

    pub fn switch_branch(&self, session: SessionId, branch: BranchId, progress: &Progress) -> Result<()> {
        self.write(|db| {
            if session_of(db, branch)? != session {
                return Err(StoreError::NoBranch(branch));
            }
            set_current(db, session, branch, progress)
        })
    }

    /// For an edit of the rules under which the branch replays exactly as it is stored.
    pub fn set_branch_files(&self, branch: BranchId, files: &Files) -> Result<()> {
        self.write(|db| {
            session_of(db, branch)?;
            db.execute("DELETE FROM branch_files WHERE branch = ?1", [branch])?;
            insert_files(db, branch, files)?;
            drop_unused_contents(db)
        })
    }
}

pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

fn session_of(db: &Connection, branch: BranchId) -> Result<SessionId> {
    db.prepare_cached("SELECT session FROM branches WHERE id = ?1")?
        .query_row([branch], |row| row.get(0))
        .optional()?
        .ok_or(StoreError::NoBranch(branch))
}

pub(crate) fn insert(db: &Connection, session: SessionId, branch: &Branch, created: i64) -> Result<BranchId> {
    db.execute(
        "INSERT INTO branches (session, label, parent, forked_at, engine_version, setup, opening, created)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
        params![
            session,
            branch.label,
            branch.parent,
            branch.forked_at as i64,
            branch.engine_version,
            branch.setup.to_string(),
            branch.opening.to_string(),
            created
        ],
    )?;
    let id = db.last_insert_rowid();
    insert_files(db, id, &branch.files)?;
    insert_steps(db, id, 0, &branch.steps)?;
    Ok(id)
}

/// Gives the hash under which the bytes are kept.
pub(crate) fn keep_content(db: &Connection, bytes: &[u8]) -> Result<String> {
    let hash = hash(bytes);
    db.prepare_cached("INSERT OR IGNORE INTO contents VALUES (?1, ?2)")?.execute(params![hash, bytes])?;
    Ok(hash)
}

fn insert_files(db: &Connection, branch: BranchId, files: &Files) -> Result<()> {
    let mut name = db.prepare_cached("INSERT INTO branch_files VALUES (?1, ?2, ?3)")?;
    for (path, bytes) in files {
        name.execute(params![branch, path, keep_content(db, bytes)?])?;
    }
    Ok(())
}

pub(crate) fn drop_unused_contents(db: &Connection) -> Result<()> {
    let used = "SELECT hash FROM branch_files UNION SELECT hash FROM lab_run_files";
    Ok(db.execute(&format!("DELETE FROM contents WHERE hash NOT IN ({used})"), []).map(drop)?)
}

fn insert_steps(db: &Connection, branch: BranchId, at: usize, steps: &[Step]) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO steps VALUES (?1, ?2, ?3, ?4, ?5)")?;
    for (number, step) in (at as i64..).zip(steps) {
        let reason = step.reason.as_ref().map(Value::to_string);
        insert.execute(params![branch, number, step.action.to_string(), reason, step.events.to_string()])?;
    }
    Ok(())
}

pub(crate) fn load(db: &Connection, id: BranchId) -> Result<Branch> {
    let (label, parent, forked_at, engine_version, setup, opening): (_, _, u32, _, String, String) = db
        .query_row(
            "SELECT label, parent, forked_at, engine_version, setup, opening FROM branches WHERE id = ?1",
            [id],
            |row| row.try_into(),
        )
        .optional()?
        .ok_or(StoreError::NoBranch(id))?;
    let files = db
        .prepare("SELECT path, bytes FROM branch_files JOIN contents USING (hash) WHERE branch = ?1")?
        .query_map([id], |row| row.try_into())?
        .collect::<rusqlite::Result<_>>()?;
    let steps = db
        .prepare("SELECT action, reason, events FROM steps WHERE branch = ?1 ORDER BY number")?
        .query_and_then([id], |row| {
            let (action, reason, events): (String, Option<String>, String) = row.try_into()?;
            Ok(Step {
                action: serde_json::from_str(&action)?,
                reason: reason.as_deref().map(serde_json::from_str).transpose()?,
                events: serde_json::from_str(&events)?,
            })
        })?
        .collect::<Result<_>>()?;
    let (setup, opening) = (serde_json::from_str(&setup)?, serde_json::from_str(&opening)?);
    Ok(Branch { label, parent, forked_at: forked_at as usize, engine_version, files, setup, opening, steps })
}

pub(crate) fn list(db: &Connection, session: SessionId) -> Result<Vec<BranchSummary>> {
    db.prepare(
        "SELECT id, label, parent, forked_at, (SELECT count(*) FROM steps WHERE branch = branches.id), created
         FROM branches WHERE session = ?1 ORDER BY id",
    )?
    .query_and_then([session], |row| {
        let (id, label, parent, forked_at, steps, created): (_, _, _, u32, u32, _) = row.try_into()?;
        Ok(BranchSummary { id, label, parent, forked_at: forked_at as usize, steps: steps as usize, created })
    })?
    .collect()
}
