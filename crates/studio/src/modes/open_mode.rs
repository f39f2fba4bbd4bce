use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use duskwright_lang::{Diagnostic, Severity};
use duskwright_project::{MissingText, Mode, Origin, real_path};
use duskwright_scenario::TestResult;
use serde::Serialize;
use ts_rs::TS;

use super::ModeCard;
use crate::{Error, Result};

/// The open mode at one revision.
pub struct OpenMode {
    /// Rises with every opening and reload.
    pub revision: u64,
    /// The files as last read, which may be broken.
    pub latest: Arc<Mode>,
    /// The last that could be played.
    pub good: Option<Arc<Mode>>,
    /// Why the files cannot be read now, as when the folder has gone.
    pub unreadable: Option<String>,
    state: OnceLock<ModeState>,
    tests: OnceLock<TestRun>,
}

/// The open mode, for the interface.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ModeState {
    pub revision: u64,
    pub origin: Origin,
    pub name: String,
    pub card: ModeCard,
    pub editable: bool,
    pub playable: bool,
    /// The files are broken or gone, and games run on the last good rules.
    pub stale: bool,
    pub errors: usize,
    pub warnings: usize,
    pub diagnostics: Vec<Diagnostic>,
    pub missing_texts: Vec<MissingText>,
    pub unreadable: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TestRun {
    pub revision: u64,
    /// Empty while the mode has errors.
    pub results: Vec<TestResult>,
}

impl OpenMode {
    pub(super) fn new(
        revision: u64,
        latest: Arc<Mode>,
        earlier: Option<Arc<Mode>>,
        unreadable: Option<String>,
    ) -> Self {
        let good = latest.is_usable().then(|| latest.clone()).or(earlier);
        Self { revision, latest, good, unreadable, state: OnceLock::new(), tests: OnceLock::new() }
    }

    /// The last good rules, or else the broken ones, which then say why they cannot be played.
    pub(crate) fn playable(&self) -> &Arc<Mode> {
        self.good.as_ref().unwrap_or(&self.latest)
    }

    /// `None` if the mode cannot be edited in place.
    pub fn folder(&self) -> Option<&Path> {
        match self.latest.origin() {
            Origin::Folder { path } => Some(path),
            _ => None,
        }
    }

    /// The place on disk for a path inside the mode, which need not exist yet. Refuses whatever leaves
    /// the folder that the user opened: by `..`, by a link, or as the file of a library elsewhere.
    pub fn resolve(&self, relative: &str) -> Result<PathBuf> {
        let folder = self
            .folder()
            .ok_or_else(|| Error::new("This mode is read-only. Make your own copy to edit it."))?;
        let outside = || Error::new(format!("`{relative}` is not inside the mode's folder."));
        let is_plain = |part| matches!(part, Component::Normal(_));
        if relative.is_empty() || relative.contains('\\') || !Path::new(relative).components().all(is_plain) {
            return Err(outside());
        }
        let path =
            self.latest.disk_path(relative).filter(|path| path.starts_with(folder)).ok_or_else(|| {
                Error::new(format!(
                    "`{relative}` belongs to a library outside this mode. Replace its node in your own rules."
                ))
            })?;
        let existing = path.ancestors().find(|ancestor| ancestor.symlink_metadata().is_ok());
        match existing.and_then(|existing| real_path(existing).ok()) {
            Some(real) if real.starts_with(folder) => Ok(path),
            _ if !folder.is_dir() => Err(Error::io("find", folder, "the mode's folder has gone")),
            _ => Err(outside()),
        }
    }

    pub fn state(&self) -> ModeState {
        let latest = &self.latest;
        let state = || ModeState {
            revision: self.revision,
            origin: latest.origin().clone(),
            name: latest.name(),
            card: ModeCard::of(self.playable()),
            editable: self.folder().is_some(),
            playable: self.good.as_ref().is_some_and(|good| good.has_game()),
            stale: self.good.is_some() && (!latest.is_usable() || self.unreadable.is_some()),
            errors: latest.count(Severity::Error),
            warnings: latest.count(Severity::Warning),
            diagnostics: latest.diagnostics().to_vec(),
            missing_texts: latest.missing_texts(None),
            unreadable: self.unreadable.clone(),
        };
        self.state.get_or_init(state).clone()
    }

    pub fn tests(&self) -> &TestRun {
        self.tests.get_or_init(|| TestRun {
            revision: self.revision,
            results: duskwright_scenario::run_mode(&self.latest),
        })
    }

    /// A folder is missing, and what is not there cannot be watched.
    pub(super) fn awaits_folder(&self) -> bool {
        self.unreadable.is_some() || self.latest.lacks_library()
    }
}
