use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// What the studio needs of the program around it. Calls come from any thread but the UI's.
pub trait Host: Send + Sync + 'static {
    /// Pushes an event to the interface.
    fn emit(&self, topic: &str, payload: Value);

    /// Shows a native dialog and waits; `None` if the user cancels.
    fn ask_path(&self, request: &PathRequest) -> Option<PathBuf>;

    /// Opens a folder in the system's file manager.
    fn show_folder(&self, _folder: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathKind {
    OpenFile,
    SaveFile { suggested_name: String },
    Folder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathRequest {
    pub kind: PathKind,
    pub title: String,
    /// Names of file types, with their extensions.
    pub filters: Vec<(String, Vec<String>)>,
    /// The folder that the dialog shows first.
    pub start: Option<PathBuf>,
}

impl PathRequest {
    pub fn open_file(title: impl Into<String>) -> Self {
        Self::new(PathKind::OpenFile, title.into())
    }

    /// Characters that some system forbids in a file name are replaced in the suggestion.
    pub fn save_file(title: impl Into<String>, suggested_name: impl AsRef<str>) -> Self {
        let forbidden = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
        let suggested_name = suggested_name.as_ref().replace(forbidden, "-");
        Self::new(PathKind::SaveFile { suggested_name }, title.into())
    }

    pub fn folder(title: impl Into<String>) -> Self {
        Self::new(PathKind::Folder, title.into())
    }

    pub fn filter(mut self, name: &str, extensions: &[&str]) -> Self {
        self.filters.push((name.into(), extensions.iter().map(|&extension| extension.into()).collect()));
        self
    }

    fn new(kind: PathKind, title: String) -> Self {
        Self { kind, title, filters: Vec::new(), start: None }
    }
}
