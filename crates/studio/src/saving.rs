//! Writing a file where the user says.

use std::path::PathBuf;

use duskwright_project as project;

use crate::{Error, PathRequest, Result, Studio};

/// Suggests a file named after `name`. `file_type` is the type's name and its extension.
/// Gives the path that was written, or `None` if the user cancels.
pub(crate) fn save_as(
    studio: &Studio,
    title: &str,
    name: &str,
    file_type: (&str, &str),
    bytes: &[u8],
) -> Result<Option<PathBuf>> {
    let (type_name, extension) = file_type;
    let request = PathRequest::save_file(title, format!("{}.{extension}", project::folder_name(name)));
    let Some(mut path) = studio.ask_path(request.filter(type_name, &[extension])) else { return Ok(None) };
    // GTK's dialog adds no extension, and so has not asked about replacing the name that has one.
    if !path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
        path.add_extension(extension);
        if path.exists() {
            return Err(project::Error::Exists(path).into());
        }
    }
    // Making the folder anew could put the file where an unplugged drive was.
    if path.parent().is_some_and(|folder| !folder.is_dir()) {
        return Err(Error::io("write", &path, "its folder has gone"));
    }
    project::write_atomic(&path, bytes)?;
    Ok(Some(path))
}
