//! A run in the store: its files, its seed, its edits and its keyframes.

use duskwright_project::Mode;
use duskwright_store::{Branch, BranchId, Files, NewSession, Progress, SessionId, Step, Store, StoreError};
use duskwright_world::{Edit, ObjectId, Record, Rules, Run, Sources};
use serde::{Deserialize, Serialize};
use serde_json::json;

const FORMAT: u32 = 1;
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("This run's record is damaged: {0}.")]
    Damaged(#[from] serde_json::Error),
    #[error("{0}")]
    Refused(String),
}

#[derive(Serialize, Deserialize)]
struct Setup {
    format: u32,
    seed: String,
    sources: Sources,
}

pub struct Session {
    pub run: Run,
    pub name: String,
    /// Of the mode that it was started from.
    pub origin: String,
    mode_name: String,
    files: Files,
    setup: Setup,
    records: Vec<Record>,
    stored: Option<Stored>,
}

#[derive(Clone, Copy)]
struct Stored {
    session: SessionId,
    branch: BranchId,
    records: usize,
    end: u32,
}

pub fn is_world(store: &Store, id: SessionId) -> Result<bool, StoreError> {
    Ok(store.session(id)?.table.get("world").is_some())
}

impl Session {
    /// Nothing is stored until [`Self::save`].
    pub fn new(mode: &Mode, run: Run) -> Self {
        let (seed, sources) = (run.world().seed(), run.world().rules().sources.clone());
        Self {
            run,
            name: format!("{}, seed {seed}", mode.name()),
            origin: mode.origin().to_string(),
            mode_name: mode.name(),
            files: mode.files().to_map(),
            setup: Setup { format: FORMAT, seed: seed.to_string(), sources },
            records: Vec::new(),
            stored: None,
        }
    }

    /// Opens it at the furthest tick that it reached.
    pub fn open(store: &Store, id: SessionId) -> Result<Self, Error> {
        let session = store.session(id)?;
        let Some(end) = session.table["world"]["ticks"].as_u64().and_then(|end| u32::try_from(end).ok())
        else {
            return Err(Error::Refused(format!("“{}” is a game, not a world's run.", session.summary.name)));
        };
        let branch = store.branch(session.current)?;
        if branch.setup["format"].as_u64() > Some(FORMAT.into()) {
            return Err(Error::Refused(
                "This run was made by a newer Duskwright. Update to open it.".to_owned(),
            ));
        }
        let setup: Setup = serde_json::from_value(branch.setup)?;
        let records = branch.steps.into_iter().map(|step| serde_json::from_value(step.action));
        let records: Vec<Record> = records.collect::<Result<_, _>>()?;
        let rules = Rules::from_sources(setup.sources.clone()).map_err(Error::Refused)?;
        let seed = serde_json::from_str(&setup.seed)?;
        let run = Run::restore(rules, seed, records.clone(), end, branch.engine_version == VERSION)
            .map_err(Error::Refused)?;
        Ok(Self {
            stored: Some(Stored {
                session: id,
                branch: session.current,
                records: records.len(),
                end: run.end(),
            }),
            run,
            name: session.summary.name,
            origin: session.summary.origin,
            mode_name: session.summary.mode_name,
            files: branch.files,
            setup,
            records,
        })
    }

    pub fn id(&self) -> Option<SessionId> {
        self.stored.map(|stored| stored.session)
    }

    /// After a rewind, the run goes on as a new session. Save first, and the old one keeps what lay ahead.
    pub fn edit(&mut self, edit: Edit) -> Result<Option<ObjectId>, Error> {
        self.records.extend(self.run.take_records());
        let (tick, end) = (self.run.world().tick(), self.run.end());
        let placed = self.run.edit(edit).map_err(Error::Refused)?;
        if tick < end {
            self.fork(tick, usize::MAX);
        }
        Ok(placed)
    }

    /// Goes back to before the latest edit by hand. Tells whether there was one.
    pub fn undo(&mut self, store: &Store) -> Result<bool, Error> {
        self.save(store)?;
        let end = self.run.end();
        let Some((tick, edits)) = self.run.undo() else { return Ok(false) };
        let (stored, name) = (self.stored, self.name.clone());
        self.fork(tick, edits);
        // With no tick to lose, it stays the same session.
        if let Some(stored) = stored.filter(|_| tick == end) {
            store.truncate(stored.branch, self.records.len(), &self.progress())?;
            (self.stored, self.name) = (Some(Stored { records: self.records.len(), ..stored }), name);
        }
        Ok(true)
    }

    /// Keeps the records up to a tick, with at most so many edits.
    fn fork(&mut self, tick: u32, edits: usize) {
        let mut counted = 0..;
        self.records.retain(|record| {
            record.tick() <= tick && (!matches!(record, Record::Edit { .. }) || counted.next() < Some(edits))
        });
        self.name = format!("{}, seed {}, from tick {tick}", self.mode_name, self.setup.seed);
        self.stored = None;
    }

    fn progress(&self) -> Progress {
        Progress { status: format!("Tick {}", self.run.end()), finished: false }
    }

    pub fn save(&mut self, store: &Store) -> Result<(), Error> {
        self.records.extend(self.run.take_records());
        let end = self.run.end();
        let table = json!({ "world": { "ticks": end } });
        let stored = match self.stored {
            Some(stored) if (stored.records, stored.end) == (self.records.len(), end) => return Ok(()),
            Some(stored) => stored,
            None => *self.stored.insert(self.create(store, table.clone())?),
        };
        let step = |record| serde_json::to_value(record).map(|action| Step { action, ..Step::default() });
        let steps: Vec<Step> = self.records[stored.records..].iter().map(step).collect::<Result<_, _>>()?;
        store.append(stored.branch, stored.records, &steps, &self.progress())?;
        self.stored = Some(Stored { records: self.records.len(), end, ..stored });
        Ok(store.set_table(stored.session, &table)?)
    }

    fn create(&self, store: &Store, table: serde_json::Value) -> Result<Stored, Error> {
        let (name, mode_name, origin) = (self.name.clone(), self.mode_name.clone(), self.origin.clone());
        let branch = Branch {
            label: "Run".to_owned(),
            engine_version: VERSION.to_owned(),
            files: self.files.clone(),
            setup: serde_json::to_value(&self.setup)?,
            ..Branch::default()
        };
        let (session, branch) =
            store.create_session(&NewSession { name, mode_name, origin, players: 0, table }, &branch)?;
        Ok(Stored { session, branch, records: 0, end: 0 })
    }
}
