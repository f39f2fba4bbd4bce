use std::io;
use std::path::{Path, PathBuf};

/// Why a mode could not be read or written at all. Faults inside a mode are diagnostics.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Could not {verb} {}: {cause}", path.display())]
    Io { verb: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} already exists.", .0.display())]
    Exists(PathBuf),
    #[error("The package was refused: {0}.")]
    Package(String),
    #[error("{0}")]
    Refused(String),
}

impl Error {
    pub(crate) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { verb, path: path.to_owned(), cause }
    }
}
