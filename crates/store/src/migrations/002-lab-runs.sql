CREATE TABLE lab_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    mode_name TEXT NOT NULL,
    origin TEXT NOT NULL,
    request TEXT NOT NULL,
    report TEXT,
    outline TEXT NOT NULL DEFAULT 'null',
    created INTEGER NOT NULL,
    deleted INTEGER
) STRICT;

-- Version 0 is the mode that was studied; a comparison has the other one as version 1.
CREATE TABLE lab_run_files (
    run INTEGER NOT NULL REFERENCES lab_runs ON DELETE CASCADE,
    version INTEGER NOT NULL,
    path TEXT NOT NULL,
    hash TEXT NOT NULL REFERENCES contents,
    PRIMARY KEY (run, version, path)
) STRICT, WITHOUT ROWID;
CREATE INDEX lab_run_files_by_hash ON lab_run_files (hash);
