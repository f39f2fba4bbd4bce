//! Which paths can be written inside a folder, on every system.

use std::collections::HashSet;

use crate::folder::is_clutter;
use crate::{composed, limits};

const LONGEST_NAME: usize = 255;

/// Gives the reason against the first path that is unsafe, or that collides with another.
pub fn check_paths<'a>(paths: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let (mut files, mut folders) = (HashSet::new(), HashSet::new());
    for path in paths {
        check_path(path).map_err(|why| format!("`{path}` {why}"))?;
        let folded = folded(path);
        let parents: Vec<String> =
            folded.match_indices('/').map(|(end, _)| folded[..end].to_owned()).collect();
        if parents.iter().any(|parent| files.contains(parent))
            || folders.contains(&folded)
            || !files.insert(folded)
        {
            return Err(format!("`{path}` would take the place of another file"));
        }
        folders.extend(parents);
    }
    Ok(())
}

/// Windows and macOS do not tell letter case apart, nor macOS the two ways to write an accent.
pub(crate) fn folded(path: &str) -> String {
    composed(path).to_lowercase()
}

fn check_path(path: &str) -> Result<(), &'static str> {
    let has_drive = path.as_bytes().get(1) == Some(&b':');
    if path.starts_with(['/', '\\']) || has_drive || path.split(['/', '\\']).any(|name| name == "..") {
        return Err("leads out of the mode's folder");
    }
    if path.split('/').count() > limits::FOLDER_DEPTH {
        return Err("lies too many folders deep");
    }
    for name in path.split('/') {
        if is_clutter(name) {
            return Err("is hidden, and so no part of a mode");
        }
        if name.is_empty()
            || name.len() > LONGEST_NAME
            || name.ends_with(['.', ' '])
            || name.contains(|letter: char| letter.is_control() || "<>:\"\\|?*".contains(letter))
            || is_device(name)
        {
            return Err("is not a file name that every system accepts");
        }
    }
    Ok(())
}

/// Windows reserves these with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    matches!(&*stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || matches!(stem.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9'])
}
