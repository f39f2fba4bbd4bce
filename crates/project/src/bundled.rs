//! The modes and libraries that ship inside the program.

use include_dir::{Dir, include_dir};

use crate::{FileKind, Files, MANIFEST_FILE};

static MODES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../modes");
const LIBRARIES: &str = "lib";

/// The names of the playable modes, sorted.
pub fn modes() -> Vec<&'static str> {
    folders_with_manifest(&MODES).filter(|(_, folder)| !is_world(folder)).map(|(name, _)| name).collect()
}

/// The names of the worlds, which have templates and a map but no game.
pub fn worlds() -> Vec<&'static str> {
    folders_with_manifest(&MODES).filter(|(_, folder)| is_world(folder)).map(|(name, _)| name).collect()
}

fn is_world(folder: &Dir) -> bool {
    let is_rules = |path: &std::path::Path| FileKind::of(&path.to_string_lossy()) == Some(FileKind::Rules);
    folder.contains(folder.path().join(duskwright_world::PLAN_FILE))
        && !folder.files().any(|file| is_rules(file.path()))
}

/// The names that a manifest's `uses` may give: the modes, then the libraries.
pub fn names() -> Vec<&'static str> {
    all().map(|(name, _)| name).collect()
}

/// A bundled mode or library, without the libraries that it uses.
pub fn files(name: &str) -> Option<Files> {
    all().find(|(found, _)| *found == name).map(|(_, folder)| embedded(folder))
}

/// The files of a folder that `include_dir` embedded.
pub fn embedded(root: &Dir) -> Files {
    let mut files = Files::default();
    let mut pending = vec![root];
    while let Some(folder) = pending.pop() {
        pending.extend(folder.dirs());
        for file in folder.files() {
            let path = file.path().strip_prefix(root.path()).unwrap_or(file.path());
            let path = path.to_string_lossy().replace('\\', "/");
            if FileKind::of(&path).is_some() {
                files.insert(path, file.contents());
            }
        }
    }
    files
}

fn all() -> impl Iterator<Item = (&'static str, &'static Dir<'static>)> {
    [Some(&MODES), MODES.get_dir(LIBRARIES)].into_iter().flatten().flat_map(folders_with_manifest)
}

fn folders_with_manifest(
    parent: &'static Dir,
) -> impl Iterator<Item = (&'static str, &'static Dir<'static>)> {
    parent
        .dirs()
        .filter(|folder| folder.contains(folder.path().join(MANIFEST_FILE)))
        .filter_map(|folder| Some((folder.path().file_name()?.to_str()?, folder)))
}
