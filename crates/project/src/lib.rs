//! A mode on disk: manifest, libraries, texts, packages and rulebooks.

mod atomic;
pub mod bundled;
mod create;
mod encoding;
mod error;
mod files;
mod folder;
mod glossary;
mod html;
mod images;
mod libraries;
pub mod limits;
mod manifest;
mod mode;
mod npcs;
mod origin;
pub mod package;
mod paragraphs;
mod report;
mod rulebook;
mod texts;
mod vocabulary;
mod words;

pub use atomic::{Overwrite, write_atomic, write_folder, write_text};
pub use create::{copy_mode, folder_name, new_mode, new_world};
/// Absolute and free of links, without the `\\?\` that Windows would put before it.
pub use dunce::canonicalize as real_path;
pub use encoding::{decode, read_text, read_within};
pub use error::{Error, plain_cause};
pub use files::{FileKind, Files, is_in_tests};
pub use folder::is_clutter;
pub use glossary::{Glossary, Term};
pub use html::{escape as escape_html, initial as html_initial, page as html_page};
pub use images::{Image, excess_of_pixels};
pub use manifest::{Look, MANIFEST_FILE, Manifest, PlayerRange, TableDefaults};
pub use mode::{DATA_FILE, Mode};
pub use npcs::Npcs;
pub use origin::Origin;
pub use paragraphs::{Paragraph, ParagraphKind, paragraphs};
pub use rulebook::rulebook;
pub use texts::{MissingText, SeatNames, Texts};
pub use words::{composed, csv_field, did_you_mean, pasted_character, printable, readable, suggest};
