//! The editor's open files, and the modes that they belong to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use duskwright_ide::{outline, problems};
use duskwright_project::{FileKind, MANIFEST_FILE, Mode, Origin, read_text, real_path, write_atomic};
use serde_json::{Value, json};
use tempfile::TempDir;
use url::Url;

use super::convert;

pub struct Workspace {
    pub has_snippets: bool,
    folders: Vec<PathBuf>,
    open: BTreeMap<PathBuf, OpenFile>,
    modes: BTreeMap<PathBuf, Rc<Mode>>,
    /// What the editor was last told, by URI.
    published: BTreeMap<String, Vec<Value>>,
    /// Where bundled libraries are written out, so that the editor can open their definitions.
    bundled: TempDir,
}

struct OpenFile {
    /// As the editor spells it.
    uri: String,
    text: String,
}

impl Workspace {
    pub fn new(client: &Value) -> Result<Self> {
        let listed = client["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        Ok(Self {
            has_snippets: client["capabilities"]["textDocument"]["completion"]["completionItem"]["snippetSupport"]
                == true,
            folders: listed.chain([&client["rootUri"]]).filter_map(path_of).collect(),
            open: BTreeMap::new(),
            modes: BTreeMap::new(),
            published: BTreeMap::new(),
            bundled: TempDir::with_prefix("duskwright-libraries-")?,
        })
    }

    /// `None` closes the file.
    pub fn set_text(&mut self, uri: &Value, text: Option<&str>) {
        let (Some(path), Some(uri)) = (path_of(uri), uri.as_str()) else { return };
        match text {
            Some(text) => self.open.insert(path, OpenFile { uri: uri.to_owned(), text: text.to_owned() }),
            None => self.open.remove(&path),
        };
        self.forget_modes();
    }

    /// Reading a mode takes milliseconds, so every change reads it anew, and no file needs watching.
    pub fn forget_modes(&mut self) {
        self.modes.clear();
    }

    /// The text as the editor has it, with its own line endings.
    pub fn text(&self, uri: &Value) -> Result<String> {
        let path = path_of(uri).context("This is not a file.")?;
        Ok(self.open.get(&path).map_or_else(|| read_text(&path), |file| Ok(file.text.clone()))?)
    }

    /// The mode that a file belongs to, and the file's path in it.
    pub fn locate(&mut self, uri: &Value) -> Option<(Rc<Mode>, String)> {
        let file = path_of(uri)?;
        let root = self.root_of(&file)?;
        Some((self.mode(&root)?, relative(&file, &root)?))
    }

    pub fn uri(&self, mode: &Mode, path: &str) -> Option<String> {
        let file = mode.disk_path(path).or_else(|| {
            let copy = self.bundled.path().join(path);
            (copy.exists() || write_atomic(&copy, mode.files().get(path)?).is_ok()).then_some(copy)
        })?;
        self.open
            .get(&file)
            .map(|open| open.uri.clone())
            .or_else(|| Some(Url::from_file_path(file).ok()?.into()))
    }

    /// The parameters of `publishDiagnostics` for each file whose problems have changed.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let mut now: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        let mut roots: Vec<PathBuf> = self.open.keys().filter_map(|file| self.root_of(file)).collect();
        roots.sort();
        roots.dedup();
        for root in roots {
            let Some(mode) = self.mode(&root) else { continue };
            for problem in problems(&mode) {
                if let Some(uri) = self.uri(&mode, &problem.file) {
                    now.entry(uri).or_default().push(convert::diagnostic(&problem));
                }
            }
        }
        let before = std::mem::replace(&mut self.published, now.clone());
        let mended = before
            .keys()
            .filter(|uri| !now.contains_key(*uri))
            .map(|uri| json!({ "uri": uri, "diagnostics": [] }));
        let changed = now.iter().filter(|(uri, found)| before.get(*uri) != Some(found));
        mended.chain(changed.map(|(uri, found)| json!({ "uri": uri, "diagnostics": found }))).collect()
    }

    fn mode(&mut self, root: &Path) -> Option<Rc<Mode>> {
        if !self.modes.contains_key(root) {
            let saved = Mode::open(&Origin::Folder { path: root.to_owned() }).ok()?;
            let unsaved =
                self.open.iter().filter_map(|(file, open)| Some((relative(file, root)?, &open.text)));
            let mode = saved.with_edits(unsaved.filter(|(path, _)| FileKind::of(path).is_some()));
            self.modes.insert(root.to_owned(), Rc::new(mode));
        }
        self.modes.get(root).cloned()
    }

    /// The nearest folder with a manifest, else with rules that declare a mode, else the editor's folder.
    fn root_of(&self, file: &Path) -> Option<PathBuf> {
        if real_path(self.bundled.path()).is_ok_and(|bundled| file.starts_with(bundled)) {
            return None;
        }
        let is_carried = |folder: &Path| folder.parent().is_some_and(|parent| parent.ends_with("libraries"));
        let editors = self.folders.iter().map(PathBuf::as_path).find(|folder| file.starts_with(folder));
        let above = || file.ancestors().skip(1);
        let mut inside =
            above().take_while(|folder| editors.is_none_or(|editors| folder.starts_with(editors)));
        let with_manifest =
            above().find(|folder| folder.join(MANIFEST_FILE).is_file() && !is_carried(folder));
        let root = with_manifest
            .or_else(|| inside.find(|folder| declares_mode(folder)))
            .or(editors)
            .or(file.parent());
        root.map(Path::to_owned)
    }
}

fn declares_mode(folder: &Path) -> bool {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut rules = files.filter(|path| FileKind::of(&path.to_string_lossy()) == Some(FileKind::Rules));
    rules.any(|path| read_text(&path).is_ok_and(|text| outline(&text).iter().any(|item| item.kind == "mode")))
}

/// Free of links, also for a file that is not saved yet.
fn path_of(uri: &Value) -> Option<PathBuf> {
    let path = Url::parse(uri.as_str()?).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()?;
    let unsaved = || Some(real_path(path.parent()?).ok()?.join(path.file_name()?));
    real_path(&path).ok().or_else(unsaved)
}

fn relative(file: &Path, root: &Path) -> Option<String> {
    let parts: Vec<_> = file.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
    Some(parts.join("/"))
}
