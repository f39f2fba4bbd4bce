PRAGMA application_id = 0x4475736B; -- "Dusk"

-- Times are milliseconds since 1970. Ids are never reused, so a stale one finds nothing.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    mode_name TEXT NOT NULL,
    origin TEXT NOT NULL,
    players INTEGER NOT NULL,
    table_json TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT '',
    finished INTEGER NOT NULL DEFAULT 0,
    current_branch INTEGER,
    created INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    deleted INTEGER
) STRICT;

CREATE TABLE branches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    label TEXT NOT NULL,
    parent INTEGER,
    forked_at INTEGER NOT NULL,
    engine_version TEXT NOT NULL,
    setup TEXT NOT NULL,
    opening TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT;
CREATE INDEX branches_by_session ON branches (session);

CREATE TABLE steps (
    branch INTEGER NOT NULL REFERENCES branches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    reason TEXT,
    events TEXT NOT NULL,
    PRIMARY KEY (branch, number)
) STRICT;

-- Each distinct file is kept once, under its SHA-256.
CREATE TABLE contents (
    hash TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE branch_files (
    branch INTEGER NOT NULL REFERENCES branches ON DELETE CASCADE,
    path TEXT NOT NULL,
    hash TEXT NOT NULL REFERENCES contents,
    PRIMARY KEY (branch, path)
) STRICT, WITHOUT ROWID;
CREATE INDEX branch_files_by_hash ON branch_files (hash);

CREATE TABLE preferences (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE recent_modes (
    origin TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    opened INTEGER NOT NULL
) STRICT;

CREATE TABLE drafts (
    mode TEXT NOT NULL,
    file TEXT NOT NULL,
    text TEXT NOT NULL,
    base TEXT NOT NULL,
    PRIMARY KEY (mode, file)
) STRICT;
