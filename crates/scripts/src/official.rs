//! The publisher's data files that the user has loaded.

use std::fs;
use std::path::{Path, PathBuf};

use duskwright_clocktower::{Catalogue, DataKind};
use duskwright_project::write_atomic;
use serde::Serialize;
use ts_rs::TS;

use crate::file::read_text;
use crate::{Error, Result};

/// In the order of loading, under the names that the publisher gives them.
const FILES: [(DataKind, &str); 3] = [
    (DataKind::Characters, "roles.json"),
    (DataKind::Jinxes, "jinxes.json"),
    (DataKind::NightSheet, "nightsheet.json"),
];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "OfficialDataFile")]
pub struct DataFile {
    pub kind: DataKind,
    pub name: String,
    pub loaded: bool,
    /// What in it was passed over, or why none of it could be used.
    pub problems: Vec<String>,
}

pub struct OfficialData(PathBuf);

impl OfficialData {
    pub fn in_data_dir(data_dir: &Path) -> Self {
        Self(data_dir.join("scripts/official"))
    }

    /// The bundled catalogue under the loaded files. One that has been damaged is passed over.
    pub fn catalogue(&self) -> (Catalogue, Vec<DataFile>) {
        let mut catalogue = Catalogue::bundled().clone();
        let files = FILES.map(|(kind, name)| {
            let path = self.0.join(name);
            let loaded = path.exists();
            let mut lay_over = || Ok(catalogue.load(&read_text(&path)?)?.1);
            let problems = if loaded { lay_over() } else { Ok(Vec::new()) };
            let problems = problems.unwrap_or_else(|error: Error| vec![error.to_string()]);
            DataFile { kind, name: name.into(), loaded, problems }
        });
        (catalogue, files.into())
    }

    pub fn load_file(&self, path: &Path) -> Result<DataKind> {
        self.load(&read_text(path)?)
    }

    /// Keeps the text, in place of an earlier file of its kind.
    pub fn load(&self, text: &str) -> Result<DataKind> {
        let (kind, _) = Catalogue::default().load(text)?;
        write_atomic(&self.path(kind), text.as_bytes())?;
        Ok(kind)
    }

    pub fn forget(&self, kind: DataKind) -> Result<()> {
        let path = self.path(kind);
        if path.exists() { fs::remove_file(&path).map_err(Error::io("remove", &path)) } else { Ok(()) }
    }

    fn path(&self, kind: DataKind) -> PathBuf {
        self.0.join(FILES[kind as usize].1)
    }
}
