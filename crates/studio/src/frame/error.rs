use std::fmt;
use std::path::Path;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A plain sentence for the user: what happened and, where known, how to mend it.
///
/// It is no `std::error::Error` itself, so that `?` can convert every one that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self(sentence.into())
    }

    /// "Could not `verb` `path`: `cause`."
    pub fn io(verb: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("Could not {verb} {}: {}.", path.display(), cause.to_string().trim_end_matches('.')))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}
