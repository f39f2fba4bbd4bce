//! A script as a user brings it: a JSON file, a package or pasted text.

use std::fs;
use std::path::{Path, PathBuf};

use duskwright_clocktower::{Document, Import, MAX_BYTES, Script};
use duskwright_project::{FileKind, Files, decode, package, real_path};

use crate::images::{gather, packaged_paths};
use crate::{Address, Error, Image, Images, Result};

/// Where a package keeps its script.
pub(crate) const SCRIPT_FILE: &str = "script.json";

pub struct ScriptFile {
    /// The file's name without its extension: the title of a script that gives none.
    pub stem: String,
    pub text: String,
    pub import: Import,
    surroundings: Surroundings,
}

/// Where the images that came with a script are.
enum Surroundings {
    None,
    Folder(PathBuf),
    Package(Files),
}

/// Whether the path is for [`ScriptFile::read`]: a JSON file, a folder with only a script, or a package
/// with a script and no rules but its libraries'.
pub fn holds_script(path: &Path) -> bool {
    let is_rules =
        |name: &str| FileKind::of(name) == Some(FileKind::Rules) && !name.starts_with("libraries/");
    if let Ok(entries) = fs::read_dir(path) {
        let is_part =
            |name: &str| [SCRIPT_FILE, "mode.toml", "images"].contains(&name) || name.starts_with('.');
        let names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
        path.join(SCRIPT_FILE).is_file() && names.iter().all(|name| is_part(&name.to_string_lossy()))
    } else if package::is_package(path) {
        package::read(path)
            .is_ok_and(|files| files.get(SCRIPT_FILE).is_some() && !files.paths().any(is_rules))
    } else {
        path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
    }
}

impl ScriptFile {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (text, surroundings) = if path.is_dir() {
            (read_text(&path.join(SCRIPT_FILE))?, Surroundings::Folder(path.to_owned()))
        } else if package::is_package(path) {
            let files = package::read(path)?;
            let text =
                files.text(SCRIPT_FILE).ok_or_else(|| Error::Refused(format!("{name} holds no script.")))?;
            (text, Surroundings::Package(files))
        } else {
            let folder = std::path::absolute(path).map_err(Error::io("read", path))?.with_file_name("");
            (read_text(path)?, Surroundings::Folder(folder))
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { stem, import: parse(&name, &text)?, text, surroundings })
    }

    pub fn pasted(text: &str) -> Result<Self> {
        let text = decode(text.as_bytes());
        if Address::of(text.trim()) == Address::Web {
            let advice =
                "That is a web address. Download the script's JSON from there, or copy the JSON itself.";
            return Err(Error::Refused(advice.into()));
        }
        let import = parse("The pasted text", &text)?;
        Ok(Self { stem: "Pasted script".into(), import, text, surroundings: Surroundings::None })
    }

    /// The images of `script` that came with the file.
    pub fn images(&self, script: &Script) -> Images {
        gather(script, |address| self.image(address))
    }

    fn image(&self, address: &str) -> Option<Image> {
        let mut paths = Address::relative_paths(address).into_iter().chain(packaged_paths(address));
        paths.find_map(|path| match &self.surroundings {
            Surroundings::None => None,
            Surroundings::Package(files) => Image::new(files.get(&path)?.to_vec()).ok(),
            Surroundings::Folder(folder) => {
                // A link must not lead out of the folder either.
                let file = real_path(folder.join(path)).ok()?;
                file.starts_with(real_path(folder).ok()?).then(|| Image::read(&file).ok())?
            }
        })
    }
}

pub(crate) fn parse(name: &str, text: &str) -> Result<Import> {
    Document::read(text).map_err(|cause| Error::Unreadable { name: name.into(), cause })
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    read_within(path, MAX_BYTES).map(|bytes| decode(&bytes))
}

pub(crate) fn read_within(path: &Path, most: usize) -> Result<Vec<u8>> {
    Ok(duskwright_project::read_within(path, most as u64)?)
}
