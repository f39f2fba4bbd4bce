//! Blood on the Clocktower scripts, as data. The crate touches no file and no network.
//!
//! A [`Document`] is a script file as its author wrote it, and is what gets edited and stored, so
//! nothing that Duskwright does not understand is ever lost. [`Script::resolve`] reads a document
//! against the [`Catalogue`] into the typed form that everything else works from.

mod catalogue;
mod difference;
mod document;
mod edit;
pub mod export;
mod model;
mod note;
mod read;
mod remarks;
mod resolve;
mod text;
mod wording;
mod write;

pub use catalogue::{Catalogue, CatalogueError, DataKind, base_scripts};
pub use difference::{Change, ChangeKind, FieldChange, difference};
pub use document::{Document, Import};
pub use edit::{Edit, EditError};
pub use model::*;
pub use note::{Note, Position};
pub use read::{MAX_BYTES, ReadError};
pub use remarks::{Remark, Weight, remarks};
pub use text::{as_uri, key};
pub use wording::Run;
