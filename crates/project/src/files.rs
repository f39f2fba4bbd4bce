//! A mode's files in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::{Error, decode, images, package};

/// Whether a path inside a mode lies among its scenarios, which no game depends on.
pub fn is_in_tests(path: &str) -> bool {
    path.starts_with("tests/")
}

/// The kinds of file that belong to a mode, told by extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Rules,
    NpcTemplate,
    Texts,
    Toml,
    Json,
    /// A read-me or a licence.
    Document,
    Image,
}

impl FileKind {
    /// `None` for a file that is no part of a mode.
    pub fn of(path: &str) -> Option<Self> {
        let name = path.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        let Some((_, extension)) = name.rsplit_once('.') else {
            return matches!(&*name, "licence" | "license" | "copying" | "readme").then_some(Self::Document);
        };
        Some(match extension {
            "w5logic" => Self::Rules,
            "npc" => Self::NpcTemplate,
            "ftl" => Self::Texts,
            "toml" => Self::Toml,
            "json" | "jsonl" => Self::Json,
            "md" | "txt" => Self::Document,
            _ => return images::mime_of(&name).map(|_| Self::Image),
        })
    }

    pub fn is_text(self) -> bool {
        self != Self::Image
    }
}

/// Contents by relative path, with `/`. Text is kept as UTF-8 with LF, however it arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(BTreeMap<String, Arc<[u8]>>);

impl Files {
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl AsRef<[u8]>) {
        let path = path.into();
        let bytes = match FileKind::of(&path) {
            Some(kind) if kind.is_text() => decode(bytes.as_ref()).into_bytes().into(),
            _ => bytes.as_ref().into(),
        };
        self.0.insert(path, bytes);
    }

    pub fn remove(&mut self, path: &str) {
        self.0.remove(path);
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(|bytes| &**bytes)
    }

    pub fn text(&self, path: &str) -> Option<String> {
        self.get(path).map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), &**bytes))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The paths that differ between the two, or that only one has.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let paths: BTreeSet<&str> = self.paths().chain(other.paths()).collect();
        paths.into_iter().filter(|path| self.get(path) != other.get(path)).map(str::to_owned).collect()
    }

    /// SHA-256 of all paths and contents, in hexadecimal.
    pub fn digest(&self) -> String {
        let mut hasher = Sha256::new();
        for part in self.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        format!("{:x}", hasher.finalize())
    }

    /// The form that the store keeps; `collect` turns it back.
    pub fn to_map(&self) -> BTreeMap<String, Vec<u8>> {
        self.iter().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
    }

    /// Reads the contents of a `.duskmode` file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        package::from_bytes(bytes)
    }

    /// The files whose paths start with `prefix`, without it.
    pub(crate) fn below(&self, prefix: &str) -> Self {
        let strip =
            |(path, bytes): (&String, &Arc<[u8]>)| Some((path.strip_prefix(prefix)?.into(), bytes.clone()));
        Self(self.0.iter().filter_map(strip).collect())
    }

    pub(crate) fn mount(&mut self, prefix: &str, other: &Self) {
        self.0.extend(other.0.iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes.clone())));
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|path, _| keep(path));
    }
}

impl<P: Into<String>, B: AsRef<[u8]>> FromIterator<(P, B)> for Files {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(entries: I) -> Self {
        let mut files = Self::default();
        entries.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
        files
    }
}
