//! A run of the Lab: what was asked, what was counted, and the rules that it ran on.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde_json::Value;

use crate::branches::{drop_unused_contents, keep_content};
use crate::database::now;
use crate::sessions::{KEEP_DELETED_MS, trimmed};
use crate::{Files, Result, Store, StoreError};

pub type RunId = i64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewRun {
    pub name: String,
    pub mode_name: String,
    /// Where the mode was opened from.
    pub origin: String,
    pub request: Value,
    /// The mode's files, and those of any mode that it is compared with.
    pub versions: Vec<Files>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub id: RunId,
    pub name: String,
    pub mode_name: String,
    pub origin: String,
    pub request: Value,
    /// The few facts that a list shows, so that it need not read every report.
    pub outline: Value,
    /// Milliseconds since 1970.
    pub created: i64,
}

const SELECT: &str = "SELECT id, name, mode_name, origin, request, outline, created FROM lab_runs";

impl Store {
    pub fn create_run(&self, run: &NewRun) -> Result<RunId> {
        self.write(|db| {
            db.execute(
                "INSERT INTO lab_runs (name, mode_name, origin, request, created) VALUES (?1, ?2, ?3, ?4, ?5)",
                params![trimmed(&run.name)?, run.mode_name, run.origin, run.request.to_string(), now()],
            )?;
            let id = db.last_insert_rowid();
            let mut name = db.prepare("INSERT INTO lab_run_files VALUES (?1, ?2, ?3, ?4)")?;
            for (version, files) in (0_u32..).zip(&run.versions) {
                for (path, bytes) in files {
                    name.execute(params![id, version, path, keep_content(db, bytes)?])?;
                }
            }
            Ok(id)
        })
    }

    /// Replaces what was counted so far.
    pub fn set_run_report(&self, id: RunId, report: &Value, outline: &Value) -> Result<()> {
        let sql = "UPDATE lab_runs SET report = ?2, outline = ?3 WHERE id = ?1";
        self.update_run(id, sql, params![id, report.to_string(), outline.to_string()])
    }

    /// The latest first.
    pub fn runs(&self) -> Result<Vec<RunRecord>> {
        self.read(|db| {
            let mut query = db.prepare(&format!("{SELECT} WHERE deleted IS NULL ORDER BY id DESC"))?;
            query.query_and_then([], record)?.collect()
        })
    }

    pub fn run(&self, id: RunId) -> Result<RunRecord> {
        self.read(|db| {
            let mut query = db.prepare(&format!("{SELECT} WHERE id = ?1 AND deleted IS NULL"))?;
            query.query_and_then([id], record)?.next().unwrap_or(Err(StoreError::NoRun(id)))
        })
    }

    /// `None` if the run ended before it had counted anything.
    pub fn run_report(&self, id: RunId) -> Result<Option<Value>> {
        self.read(|db| {
            let text: Option<String> = db
                .query_row("SELECT report FROM lab_runs WHERE id = ?1", [id], |row| row.get(0))
                .optional()?
                .ok_or(StoreError::NoRun(id))?;
            Ok(text.as_deref().map(serde_json::from_str).transpose()?)
        })
    }

    /// Empty if the run has no such version.
    pub fn run_files(&self, id: RunId, version: u32) -> Result<Files> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT path, bytes FROM lab_run_files JOIN contents USING (hash) WHERE run = ?1 AND version = ?2",
            )?;
            Ok(query.query_map(params![id, version], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn rename_run(&self, id: RunId, name: &str) -> Result<()> {
        self.update_run(id, "UPDATE lab_runs SET name = ?2 WHERE id = ?1", params![id, trimmed(name)?])
    }

    /// Hides the run. It can be restored for 30 days.
    pub fn delete_run(&self, id: RunId) -> Result<()> {
        self.update_run(id, "UPDATE lab_runs SET deleted = ?2 WHERE id = ?1", params![id, now()])
    }

    pub fn restore_run(&self, id: RunId) -> Result<()> {
        self.update_run(id, "UPDATE lab_runs SET deleted = NULL WHERE id = ?1", params![id])
    }

    fn update_run(&self, id: RunId, sql: &'static str, values: impl rusqlite::Params) -> Result<()> {
        self.write(|db| match db.execute(sql, values)? {
            0 => Err(StoreError::NoRun(id)),
            _ => Ok(()),
        })
    }
}

fn record(row: &Row) -> Result<RunRecord> {
    let (id, name, mode_name, origin, request, outline, created): (_, _, _, _, String, String, _) =
        row.try_into()?;
    let (request, outline) = (serde_json::from_str(&request)?, serde_json::from_str(&outline)?);
    Ok(RunRecord { id, name, mode_name, origin, request, outline, created })
}

pub(crate) fn purge_deleted(db: &Connection) -> Result<()> {
    if db.execute("DELETE FROM lab_runs WHERE deleted < ?1", [now() - KEEP_DELETED_MS])? > 0 {
        drop_unused_contents(db)?;
    }
    Ok(())
}
