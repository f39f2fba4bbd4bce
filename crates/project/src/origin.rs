use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, FileKind, MANIFEST_FILE, bundled, did_you_mean, package, real_path};

/// Where a mode comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    Folder {
        path: PathBuf,
    },
    /// One file of rules, alone.
    RuleFile {
        path: PathBuf,
    },
    Package {
        path: PathBuf,
    },
    Bundled {
        name: String,
    },
    /// A Clocktower script with its abilities automated, by its id on the studio's shelf.
    Script {
        name: String,
    },
    /// A session's copy, or files made in memory.
    Stored,
}

impl Origin {
    /// Tells what a user named: a path if there is one, else a bundled mode. The inverse of `Display`.
    pub fn locate(given: &Path) -> Result<Self, Error> {
        let path = given.to_owned();
        let text = given.to_string_lossy();
        if path.is_dir() {
            return Ok(Self::Folder { path });
        }
        if path.is_file() {
            return if path.ends_with(MANIFEST_FILE) {
                let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
                Ok(Self::Folder { path: folder.unwrap_or(Path::new(".")).to_owned() })
            } else if matches!(FileKind::of(&text), Some(FileKind::Rules | FileKind::NpcTemplate)) {
                Ok(Self::RuleFile { path })
            } else if package::is_package(&path) {
                Ok(Self::Package { path })
            } else {
                Err(Error::Refused(format!(
                    "{text} is not a mode. A mode is a folder, a .duskmode package or a .w5logic file."
                )))
            };
        }
        if let Some(name) = text.strip_prefix(SCRIPT_PREFIX) {
            return Ok(Self::Script { name: name.to_owned() });
        }
        let name = text.strip_prefix(BUNDLED_PREFIX).unwrap_or(&text);
        let modes = [bundled::modes(), bundled::worlds()].concat();
        match modes.iter().find(|mode| mode.eq_ignore_ascii_case(name)) {
            Some(name) => Ok(Self::Bundled { name: (*name).to_owned() }),
            None => {
                let hint = did_you_mean(name, modes.iter().copied())
                    .unwrap_or_else(|| format!("The bundled modes are {}.", modes.join(", ")));
                Err(Error::Refused(format!("There is no folder, file or bundled mode `{text}`. {hint}")))
            }
        }
    }

    /// With its path absolute and free of links, so that one mode has one origin.
    pub fn canonical(&self) -> Self {
        let mut origin = self.clone();
        if let Self::Folder { path } | Self::RuleFile { path } | Self::Package { path } = &mut origin {
            *path = real_path(&path).unwrap_or_else(|_| path.clone());
        }
        origin
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Folder { path } | Self::RuleFile { path } | Self::Package { path } => Some(path),
            Self::Bundled { .. } | Self::Script { .. } | Self::Stored => None,
        }
    }

    /// The folder that the mode's own files lie in, if they can be edited.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder { path } => Some(path),
            Self::RuleFile { path } => path.parent(),
            _ => None,
        }
    }
}

const BUNDLED_PREFIX: &str = "bundled:";
const SCRIPT_PREFIX: &str = "automated:";

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder { path } | Self::RuleFile { path } | Self::Package { path } => path.display().fmt(f),
            Self::Bundled { name } => write!(f, "{BUNDLED_PREFIX}{name}"),
            Self::Script { name } => write!(f, "{SCRIPT_PREFIX}{name}"),
            Self::Stored => Ok(()),
        }
    }
}
