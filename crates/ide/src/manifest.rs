//! Edits to `mode.toml` that keep its comments and its layout.

use duskwright_project::{MANIFEST_FILE, Mode};
use toml_edit::{DocumentMut, Item, Table, TableLike};

use crate::{Declined, FileText};

/// A new one if the mode has none.
pub(crate) fn read(mode: &Mode) -> Result<DocumentMut, Declined> {
    let source = mode.files().text(MANIFEST_FILE).unwrap_or_else(|| "format = 1\n".to_owned());
    source.parse().map_err(|_| Declined(format!("Mend the error in {MANIFEST_FILE} first.")))
}

/// One of its tables, which is added if it is missing.
pub(crate) fn table<'a>(manifest: &'a mut DocumentMut, key: &str) -> Result<&'a mut dyn TableLike, Declined> {
    let mut unwritten_while_empty = Table::new();
    unwritten_while_empty.set_implicit(true);
    let table = manifest.entry(key).or_insert(Item::Table(unwritten_while_empty)).as_table_like_mut();
    table.ok_or_else(|| Declined(format!("Mend `[{key}]` in {MANIFEST_FILE} first.")))
}

pub(crate) fn file(manifest: &DocumentMut) -> FileText {
    FileText { path: MANIFEST_FILE.to_owned(), text: manifest.to_string() }
}
