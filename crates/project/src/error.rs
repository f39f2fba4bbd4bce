use std::io;
use std::path::{Path, PathBuf};

/// Why a mode could not be read or written at all. Faults inside a mode are diagnostics.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Could not {verb} {}: {}.", path.display(), plain_cause(cause))]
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

/// The end of a sentence: in the user's terms where they can mend it, and else in the system's.
pub fn plain_cause(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "the disk is full. Free some space and try again".into()
        }
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        io::ErrorKind::PermissionDenied if cause.raw_os_error().is_some() => {
            "you lack the permission for it or for its folder".into()
        }
        io::ErrorKind::NotFound => "it or its folder does not exist".into(),
        _ => cause.to_string().trim_end_matches('.').to_owned(),
    }
}
