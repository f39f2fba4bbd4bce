//! Deleting to the system's trash, and taking that back.

use std::path::PathBuf;

use duskwright_project::{plain_cause, write_atomic};

use super::files::still_open;
use crate::{Error, Result, Shared, Studio, modes};

/// Not every system lets a program take a file out of its trash, so Undo writes these copies instead.
#[derive(Default)]
struct Deleted(Shared<Vec<Copies>>);

type Copies = Vec<(PathBuf, Vec<u8>)>;

/// Moves a file or a folder to the trash, and gives a ticket for [`restore`].
pub fn trash(studio: &Studio, mode: String, path: String) -> Result<usize> {
    let open = still_open(studio, &mode)?;
    let place = open.resolve(&path)?;
    let mut copies = Copies::new();
    for file in open.latest.files().paths().filter_map(|file| open.resolve(file).ok()) {
        if file.starts_with(&place) {
            let bytes =
                std::fs::read(&file).map_err(|cause| Error::io("read", &file, plain_cause(&cause)))?;
            copies.push((file, bytes));
        }
    }
    ::trash::delete(&place).map_err(|cause| Error::io("move to the trash", &place, cause))?;
    modes::reload(studio);
    let deleted = studio.state::<Deleted>();
    let mut deleted = deleted.0.lock();
    deleted.push(copies);
    Ok(deleted.len() - 1)
}

pub fn restore(studio: &Studio, ticket: usize) -> Result<()> {
    let copies = studio.state::<Deleted>().0.lock().get(ticket).cloned().unwrap_or_default();
    if let Some((file, _)) = copies.iter().find(|(file, _)| file.symlink_metadata().is_ok()) {
        return Err(Error::io(
            "restore",
            file,
            "a newer file has its name. The old one is still in the trash",
        ));
    }
    copies.iter().try_for_each(|(file, bytes)| write_atomic(file, bytes))?;
    modes::reload(studio);
    Ok(())
}
