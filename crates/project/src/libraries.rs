//! Finds the libraries that a mode uses and lays them under its own files.

use std::path::{Path, PathBuf};

use duskwright_lang::Diagnostic;

use crate::manifest::{self, Mention};
use crate::report::Report;
use crate::{
    FileKind, Files, MANIFEST_FILE, Manifest, bundled, did_you_mean, folder, is_in_tests, limits, real_path,
};

/// A mode carries its copy of each library in `libraries/<name>/`.
const LIBRARIES: &str = "libraries";

/// The mode itself, or one library.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    /// What its paths start with; empty for the mode itself.
    pub prefix: String,
    pub manifest: Manifest,
    pub folder: Option<PathBuf>,
}

pub(crate) struct Stack {
    pub files: Files,
    /// Each library before those that use it, and the mode last.
    pub layers: Vec<Layer>,
    pub diagnostics: Vec<Diagnostic>,
    pub lacks_library: bool,
}

pub(crate) fn gather(own: &Files, folder: Option<&Path>) -> Stack {
    let stack =
        Stack { files: own.clone(), layers: Vec::new(), diagnostics: Vec::new(), lacks_library: false };
    let root = folder.map(|folder| real_path(folder).unwrap_or_else(|_| folder.to_owned()));
    let mut gatherer = Gatherer { own, root: root.clone(), stack, chain: Vec::new() };
    gatherer.add_layer(String::new(), root.clone(), root.as_deref());
    gatherer.stack
}

/// A message and its help.
type Fault = (String, Option<String>);

struct Gatherer<'a> {
    own: &'a Files,
    root: Option<PathBuf>,
    stack: Stack,
    /// The libraries being read, outermost first.
    chain: Vec<String>,
}

impl Gatherer<'_> {
    /// `base` is where the layer's relative `uses` start from.
    fn add_layer(&mut self, prefix: String, folder: Option<PathBuf>, base: Option<&Path>) {
        let file = format!("{prefix}{MANIFEST_FILE}");
        let text = self.stack.files.text(&file).unwrap_or_default();
        let manifest =
            manifest::parse(Report { file: &file, text: &text, found: &mut self.stack.diagnostics });
        for (mention, span) in &manifest.mentions {
            if let Mention::Library(entry) = mention
                && let Err((message, help)) = self.add_library(&entry.replace('\\', "/"), base)
            {
                let mut report = Report { file: &file, text: &text, found: &mut self.stack.diagnostics };
                report.error(span.clone(), message, help);
                self.stack.lacks_library = true;
            }
        }
        self.stack.layers.push(Layer { prefix, manifest, folder });
    }

    fn add_library(&mut self, entry: &str, base: Option<&Path>) -> Result<(), Fault> {
        let name = entry.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        if name.is_empty() || name.starts_with('.') || entry.starts_with('/') || entry.contains(':') {
            let help = "Give a bundled library's name, or a relative path such as \"../my-library\".";
            return Err((format!("`{entry}` does not name a library."), Some(help.into())));
        }
        let prefix = format!("{LIBRARIES}/{name}/");
        let is_carried = self.own.paths().any(|path| path.starts_with(&prefix));
        let is_bundled = bundled::names().contains(&name) && (entry == name || base.is_none());
        let folder = if is_carried {
            self.root.as_ref().map(|root| root.join(LIBRARIES).join(name))
        } else if is_bundled {
            None
        } else {
            Some(find_folder(entry, base)?)
        };
        if self.chain.iter().any(|user| user == name) || (folder.is_some() && folder == self.root) {
            let circle = [&self.chain[..], &[name.to_owned()]].concat().join(" → ");
            return Err((format!("The libraries use each other in a circle: {circle}."), None));
        }
        match self.stack.layers.iter().find(|layer| layer.prefix == prefix) {
            Some(layer) if layer.folder == folder => return Ok(()),
            Some(_) => {
                let help = "Rename one of the folders.";
                return Err((format!("Two different libraries are called `{name}`."), Some(help.into())));
            }
            None if self.stack.layers.len() + self.chain.len() >= limits::LIBRARIES => {
                return Err((format!("A mode can use at most {} libraries.", limits::LIBRARIES), None));
            }
            None => {}
        }
        if !is_carried {
            let files = match &folder {
                Some(folder) => folder::read(folder).map_err(|error| (error.to_string(), None))?.files,
                None => bundled::files(name).unwrap_or_default(),
            };
            self.mount(&prefix, files, folder.as_deref());
        }
        // A carried copy came with the mode, so it reaches only other carried or bundled libraries.
        let base = folder.clone().filter(|_| !is_carried);
        self.chain.push(name.to_owned());
        self.add_layer(prefix, folder, base.as_deref());
        self.chain.pop();
        Ok(())
    }

    fn mount(&mut self, prefix: &str, mut files: Files, folder: Option<&Path>) {
        // A library inside the mode's folder must not also count as the mode's own rules.
        if let Some(inside) = folder.zip(self.root.as_ref()).and_then(|(at, root)| at.strip_prefix(root).ok())
        {
            self.stack.files.retain(|path| !Path::new(path).starts_with(inside));
        }
        let nested = format!("{LIBRARIES}/");
        files.retain(|path| !is_in_tests(path) && !path.starts_with(&nested));
        self.stack.files.mount(prefix, &files);
    }
}

fn find_folder(entry: &str, base: Option<&Path>) -> Result<PathBuf, Fault> {
    let folder = base.and_then(|base| real_path(base.join(entry)).ok()).filter(|folder| folder.is_dir());
    let Some(folder) = folder else {
        let help = did_you_mean(entry, bundled::names())
            .unwrap_or_else(|| format!("The bundled ones are {}.", bundled::names().join(", ")));
        return Err((format!("There is no library `{entry}`."), Some(help)));
    };
    // A stranger's manifest must not pull the pictures and documents of any folder into an export.
    let has_rules = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .any(|entry| FileKind::of(&entry.file_name().to_string_lossy()) == Some(FileKind::Rules));
    if has_rules || folder.join(MANIFEST_FILE).is_file() {
        Ok(folder)
    } else {
        Err((format!("`{entry}` is not a library: it has neither a {MANIFEST_FILE} nor rules."), None))
    }
}
