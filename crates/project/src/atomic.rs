//! Writes that happen whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::limits::Budget;
use crate::{Error, Files, package, real_path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    /// The old folder is kept beside the new one, under another name.
    SetAside,
}

/// Replaces the file, or the file that it links to, and keeps its permissions.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        let target = real_path(path).unwrap_or_else(|_| path.to_owned());
        let permissions = target.metadata().ok().map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let parent = parent_of(&target);
        fs::create_dir_all(parent)?;
        // `create_new` gives the usual permissions, where a temporary file would be private.
        let mut draft = drafts().make_in(parent, |path| File::create_new(path))?;
        draft.write_all(bytes)?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        sync_folder(parent);
        Ok(())
    };
    write().map_err(Error::io("write", path))
}

/// Writes text whose lines end in LF as UTF-8, with CRLF if the file has that now.
pub fn write_text(path: &Path, text: &str) -> Result<(), Error> {
    // UTF-16 may put a zero between the two.
    let is_crlf = |pair: &[u8]| pair == b"\r\n" || pair == b"\r\0";
    let has_crlf = fs::read(path).is_ok_and(|bytes| bytes.windows(2).any(is_crlf));
    let text = if has_crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
    // One file beyond the limit would keep its whole mode from opening.
    Budget::default()
        .admit(&path.to_string_lossy(), text.len() as u64)
        .map_err(|why| Error::Refused(format!("Nothing was written: {why}.")))?;
    write_atomic(path, text.as_bytes())
}

/// Makes `folder` hold exactly these files. Returns where its earlier contents went, if it had any.
pub fn write_folder(files: &Files, folder: &Path, overwrite: Overwrite) -> Result<Option<PathBuf>, Error> {
    package::check_paths(files.paths())
        .map_err(|why| Error::Refused(format!("Nothing was written: {why}.")))?;
    let folder = &real_path(folder).unwrap_or_else(|_| folder.to_owned());
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    let is_taken = folder.symlink_metadata().is_ok() && !is_empty;
    if is_taken && overwrite == Overwrite::Never {
        return Err(Error::Exists(folder.to_owned()));
    }
    let write = || -> io::Result<Option<PathBuf>> {
        // An empty folder is filled in place: it may be the working directory of the user's shell.
        let workplace = if is_empty { folder } else { parent_of(folder) };
        fs::create_dir_all(workplace)?;
        let scratch = drafts().tempdir_in(workplace)?;
        let draft = scratch.path().join("mode");
        fill(&draft, files)?;
        let aside = is_taken.then(|| free_name_beside(folder));
        if is_empty {
            for entry in fs::read_dir(&draft)?.collect::<io::Result<Vec<_>>>()? {
                fs::rename(entry.path(), folder.join(entry.file_name()))?;
            }
        } else if let Some(aside) = &aside {
            fs::rename(folder, aside)?;
            fs::rename(&draft, folder).or_else(|error| fs::rename(aside, folder).and(Err(error)))?;
        } else {
            fs::rename(&draft, folder)?;
        }
        sync_folder(workplace);
        Ok(aside)
    };
    write().map_err(Error::io("write", folder))
}

/// Hidden, so that a mode that is read meanwhile does not include them.
fn drafts() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".duskwright-");
    builder
}

fn fill(folder: &Path, files: &Files) -> io::Result<()> {
    fs::create_dir(folder)?;
    for (path, bytes) in files.iter() {
        let path = folder.join(path);
        fs::create_dir_all(parent_of(&path))?;
        let mut file = File::create_new(path)?;
        file.write_all(bytes)?;
        file.sync_all()?;
    }
    Ok(())
}

fn free_name_beside(folder: &Path) -> PathBuf {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut aside = folder.with_file_name(format!("{name} (replaced)"));
    let mut number = 1;
    while aside.symlink_metadata().is_ok() {
        number += 1;
        aside.set_file_name(format!("{name} (replaced {number})"));
    }
    aside
}

fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename durable. Windows cannot open a folder, and journals the rename by itself.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
