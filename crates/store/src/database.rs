//! Finding, vetting and migrating the database.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::{Result, StoreError, lab_runs, sessions};

pub const DATABASE_FILE: &str = "duskwright.db";

/// Append only: users' databases have run the released ones.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/001-first.sql")),
    M::up(include_str!("migrations/002-lab-runs.sql")),
    M::up(include_str!("migrations/003-rosters.sql")),
];
const APPLICATION_ID: i64 = 0x4475_736B;
const PATIENCE: Duration = Duration::from_secs(5);

/// `DUSKWRIGHT_DATA_DIR`, or else the platform's folder for application data.
pub fn data_dir() -> Result<PathBuf> {
    match std::env::var_os("DUSKWRIGHT_DATA_DIR") {
        Some(dir) if !dir.is_empty() => Ok(dir.into()),
        _ => directories::ProjectDirs::from("", "", "Duskwright")
            .map(|dirs| dirs.data_local_dir().to_owned())
            .ok_or(StoreError::NoDataDir),
    }
}

/// A handle on the database; clones share one connection.
#[derive(Clone, Debug)]
pub struct Store {
    connection: Arc<Mutex<Connection>>,
    /// The path, and which file was there. `None` in memory.
    file: Option<(PathBuf, Option<u64>)>,
}

impl Store {
    /// Opens or creates the database in `dir`. A damaged or newer one is refused untouched.
    pub fn open(dir: &Path) -> Result<Self> {
        std::fs::create_dir_all(dir).map_err(|cause| StoreError::DataDir { path: dir.into(), cause })?;
        let path = dir.join(DATABASE_FILE);
        let started = Instant::now();
        loop {
            if path.exists() {
                vet(&path)?;
            }
            match Self::prepare(Connection::open(&path)?, Some(&path)) {
                // SQLite does not wait for a process that is creating or migrating the same file.
                Err(StoreError::Sqlite(error)) if is_race(&error) && started.elapsed() < PATIENCE => {
                    std::thread::sleep(Duration::from_millis(20));
                }
                result => return result,
            }
        }
    }

    pub fn is_damaged(dir: &Path) -> bool {
        matches!(vet(&dir.join(DATABASE_FILE)), Err(StoreError::Damaged { .. }))
    }

    /// Renames a damaged database, so that the next [`Self::open`] starts afresh. Gives its new path.
    pub fn set_aside(dir: &Path) -> Result<PathBuf> {
        if !Self::is_damaged(dir) {
            return Err(StoreError::NotDamaged);
        }
        // The database goes last: a new one beside the old log would take that log for its own.
        let parts = |name: &str| ["-wal", "-shm", ""].map(|suffix| dir.join(format!("{name}{suffix}")));
        let mut names = (1..u32::MAX).map(|number| format!("damaged-{number}.db"));
        let name = names.find(|name| !parts(name).iter().any(|part| part.exists())).unwrap_or_default();
        for (from, to) in parts(DATABASE_FILE).iter().zip(parts(&name)).filter(|(from, _)| from.exists()) {
            std::fs::rename(from, to).map_err(|cause| StoreError::DataDir { path: dir.into(), cause })?;
        }
        Ok(dir.join(name))
    }

    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?, None)
    }

    fn prepare(mut connection: Connection, path: Option<&Path>) -> Result<Self> {
        connection.busy_timeout(PATIENCE)?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        // With WAL, anything less than FULL may lose the last commits to a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err,
            other => rusqlite::Error::ToSqlConversionFailure(other.into()),
        })?;
        let file =
            path.and_then(|path| std::path::absolute(path).ok()).map(|path| (path.clone(), identity(&path)));
        let store = Self { connection: Arc::new(Mutex::new(connection)), file };
        // Tidying can wait for another day; a full disk must not keep sessions from being read.
        let _ = store.write(sessions::purge_deleted);
        let _ = store.write(lab_runs::purge_deleted);
        Ok(store)
    }

    /// Runs `query` on one consistent state of the database.
    pub(crate) fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, query)
    }

    /// Makes all of `change` durable, or none of it.
    pub(crate) fn write<T>(&self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        // SQLite would go on writing to a file that nobody can open again, and call that saved.
        if let Some((path, _)) = self.file.as_ref().filter(|(path, known)| identity(path) != *known) {
            return Err(StoreError::Gone(path.clone()));
        }
        self.transact(TransactionBehavior::Immediate, change)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        // A panic rolls its transaction back, so the connection is still sound.
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let transaction = connection.transaction_with_behavior(behavior)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    path.metadata().ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
}

/// Windows lets nobody replace an open database, so it is enough that the file is there.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<u64> {
    path.exists().then_some(0)
}

fn is_race(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) || error.to_string().contains("already exists")
}

/// Examines the file through a connection that cannot write.
fn vet(path: &Path) -> Result<()> {
    let damaged = |cause: String| StoreError::Damaged { path: path.into(), cause };
    let examine = || -> rusqlite::Result<(i64, i64, i64, String)> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.busy_timeout(PATIENCE)?;
        connection.query_row(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema), quick_check
             FROM pragma_user_version, pragma_application_id, pragma_quick_check",
            [],
            |row| row.try_into(),
        )
    };
    let (found, application, tables, health) =
        examine().map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(error.to_string()),
            _ => error.into(),
        })?;
    let known = MIGRATIONS.len() as i64;
    if application != APPLICATION_ID && (tables > 0 || found != 0) {
        Err(damaged("it belongs to another program".into()))
    } else if found > known {
        Err(StoreError::Newer { path: path.into(), found, known })
    } else if health != "ok" {
        Err(damaged(health.lines().last().unwrap_or_default().into()))
    } else {
        Ok(())
    }
}

pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
