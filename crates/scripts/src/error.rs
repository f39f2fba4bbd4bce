use std::io;
use std::path::Path;

use duskwright_clocktower::{CatalogueError, EditError, ReadError};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Disk(#[from] duskwright_project::Error),
    #[error("{name}, {cause}")]
    Unreadable { name: String, cause: ReadError },
    #[error(transparent)]
    Data(#[from] CatalogueError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error("{0}")]
    Refused(String),
}

impl Error {
    pub(crate) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| duskwright_project::Error::Io { verb, path: path.to_owned(), cause }.into()
    }
}
