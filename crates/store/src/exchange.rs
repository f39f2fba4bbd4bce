//! A session as one JSON file; docs/sessions.md describes the format.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::{Branch, NewSession, Progress, Result, SessionId, Step, Store, StoreError, branches, sessions};

pub const SESSION_EXTENSION: &str = "dusksession";

const MAX_SESSION_BYTES: u64 = 512 << 20;
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct SessionFile {
    duskwright_session: u64,
    #[serde(flatten)]
    session: NewSession,
    #[serde(flatten)]
    progress: Progress,
    created: i64,
    /// A position in `branches`, as is a branch's `parent`.
    current: usize,
    branches: Vec<BranchEntry>,
    /// By SHA-256.
    contents: BTreeMap<String, Content>,
}

#[derive(Serialize, Deserialize)]
struct BranchEntry {
    label: String,
    parent: Option<usize>,
    forked_at: u32,
    created: i64,
    engine_version: String,
    /// Path to SHA-256.
    files: BTreeMap<String, String>,
    setup: Value,
    opening: Value,
    steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Content {
    Text(String),
    Base64(String),
}

impl Content {
    fn of(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes)
            .map_or_else(|binary| Self::Base64(BASE64_STANDARD.encode(binary.as_bytes())), Self::Text)
    }

    fn verified(&self, hash: &str) -> Option<Vec<u8>> {
        let fitting = |bytes: Vec<u8>| (branches::hash(&bytes) == hash).then_some(bytes);
        match self {
            // Some editors take accents apart when they save.
            Self::Text(text) => {
                fitting(text.clone().into()).or_else(|| fitting(text.nfc().collect::<String>().into()))
            }
            Self::Base64(text) => fitting(BASE64_STANDARD.decode(text).ok()?),
        }
    }
}

impl Store {
    /// The contents of a `.dusksession` file with every branch and its rules.
    pub fn export_session(&self, id: SessionId) -> Result<Vec<u8>> {
        let file = self.read(|db| {
            let session = sessions::load(db, id)?;
            let position = |id| session.branches.iter().position(|branch| branch.id == id);
            let mut contents = BTreeMap::new();
            let mut entries = Vec::new();
            for summary in &session.branches {
                let branch = branches::load(db, summary.id)?;
                let files = branch.files.into_iter().map(|(path, bytes)| {
                    let hash = branches::hash(&bytes);
                    contents.entry(hash.clone()).or_insert_with(|| Content::of(bytes));
                    (path, hash)
                });
                entries.push(BranchEntry {
                    label: branch.label,
                    parent: branch.parent.and_then(position),
                    forked_at: branch.forked_at as u32,
                    created: summary.created,
                    engine_version: branch.engine_version,
                    files: files.collect(),
                    setup: branch.setup,
                    opening: branch.opening,
                    steps: branch.steps,
                });
            }
            let current = position(session.current).ok_or(StoreError::NoBranch(session.current))?;
            let about = session.summary;
            Ok(SessionFile {
                duskwright_session: FORMAT,
                session: NewSession {
                    name: about.name,
                    mode_name: about.mode_name,
                    origin: about.origin,
                    players: about.players,
                    table: session.table,
                },
                progress: Progress { status: about.status, finished: about.finished },
                created: about.created,
                current,
                branches: entries,
                contents,
            })
        })?;
        let mut bytes = serde_json::to_vec(&file)?;
        bytes.push(b'\n');
        Ok(bytes)
    }

    pub fn import_session_file(&self, path: &Path) -> Result<SessionId> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_SESSION_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| refuse(format!("{} cannot be read ({cause})", path.display())))?;
        self.import_session(&bytes)
    }

    /// Adds an exported session as a new one. A refusal leaves nothing behind.
    pub fn import_session(&self, bytes: &[u8]) -> Result<SessionId> {
        let file = parse(bytes)?;
        sessions::trimmed(&file.session.name).map_err(|_| refuse("its `name` is empty"))?;
        self.write(|db| {
            let session = sessions::insert(db, &file.session, file.created)?;
            let mut ids = Vec::new();
            let mut unpacked = 0;
            for entry in file.branches {
                let parent = entry.parent.map(|parent| {
                    ids.get(parent).copied().ok_or_else(|| refuse("a branch comes before its parent"))
                });
                let mut files = BTreeMap::new();
                for (path, hash) in entry.files {
                    let bytes =
                        file.contents.get(&hash).and_then(|content| content.verified(&hash)).ok_or_else(
                            || refuse(format!("its copy of {path} is missing or has been changed")),
                        )?;
                    // Many paths can name one content, so a small file could unpack to any size.
                    unpacked += bytes.len() as u64;
                    if unpacked > 4 * MAX_SESSION_BYTES {
                        return Err(refuse("the files of its branches add up to more than 2 GB"));
                    }
                    files.insert(path, bytes);
                }
                let branch = Branch {
                    label: entry.label,
                    parent: parent.transpose()?,
                    forked_at: entry.forked_at as usize,
                    engine_version: entry.engine_version,
                    files,
                    setup: entry.setup,
                    opening: entry.opening,
                    steps: entry.steps,
                };
                ids.push(branches::insert(db, session, &branch, entry.created)?);
            }
            let current = ids.get(file.current).ok_or_else(|| refuse("its current branch is missing"))?;
            sessions::set_current(db, session, *current, &file.progress)?;
            Ok(session)
        })
    }
}

fn refuse(reason: impl Into<String>) -> StoreError {
    StoreError::Import(reason.into())
}

fn parse(bytes: &[u8]) -> Result<SessionFile> {
    #[derive(Deserialize)]
    struct Header {
        duskwright_session: Option<u64>,
    }

    if bytes.len() as u64 > MAX_SESSION_BYTES {
        return Err(refuse(format!("it is larger than {} MB", MAX_SESSION_BYTES >> 20)));
    }
    // `decode` obeys a byte-order mark whichever encoding it is called on.
    let guess = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let (text, ..) = guess.decode(bytes);
    let foreign = || refuse("the file is not an exported Duskwright session");
    if !text.trim_start().starts_with('{') {
        return Err(foreign());
    }
    let damaged = |error| refuse(format!("the file is damaged ({error})"));
    match serde_json::from_str::<Header>(&text).map_err(damaged)?.duskwright_session {
        None => Err(foreign()),
        Some(found) if found > FORMAT => Err(refuse(format!(
            "it was exported by a newer Duskwright (format {found}; this one reads up to {FORMAT})"
        ))),
        // An error in a flattened part has no place in the file, so the parts are read alone to find it.
        Some(_) => serde_json::from_str(&text).map_err(|error| {
            let in_part =
                serde_json::from_str::<NewSession>(&text).and(serde_json::from_str::<Progress>(&text));
            damaged(in_part.err().unwrap_or(error))
        }),
    }
}
