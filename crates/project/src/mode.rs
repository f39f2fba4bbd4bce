//! A mode, read and checked.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use duskwright_lang::{Analysis, Diagnostic, Options, Program, Severity, SourceFile};

use crate::folder::{self, Contents};
use crate::libraries::{self, Layer, Stack};
use crate::report::Report;
use crate::vocabulary::Vocabulary;
use crate::{
    Error, FileKind, Files, MANIFEST_FILE, Manifest, Npcs, Origin, bundled, images, is_in_tests, manifest,
    package, printable, read_text, readable, texts,
};

/// Beside the manifest: characters, cards and values that a program wrote.
pub const DATA_FILE: &str = "data.json";

/// Immutable: a change on disk gives a new one.
pub struct Mode {
    origin: Origin,
    /// As read, before the libraries were added.
    own: Contents,
    files: Files,
    /// The paths of `files`, for names that are written in another letter case.
    pub(crate) by_folded_path: OnceLock<HashMap<String, String>>,
    layers: Vec<Layer>,
    sources: Vec<SourceFile>,
    analysis: Analysis,
    npcs: Npcs,
    pub(crate) vocabulary: Vocabulary,
    diagnostics: Vec<Diagnostic>,
    is_playable: bool,
    lacks_library: bool,
}

impl Mode {
    /// Fails only if the files cannot be read; faults in them are [`Self::diagnostics`].
    pub fn open(origin: &Origin) -> Result<Self, Error> {
        let own = match origin {
            Origin::Folder { path } => folder::read(path)?,
            Origin::RuleFile { path } => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                Files::from_iter([(name, read_text(path)?)]).into()
            }
            Origin::Package { path } => package::read(path)?.into(),
            Origin::Bundled { name } => bundled::files(name)
                .ok_or_else(|| Error::Refused(format!("There is no bundled mode `{name}`.")))?
                .into(),
            Origin::Script { .. } => {
                return Err(Error::Refused(
                    "Only the studio opens a script from its shelf. Name the script's file.".into(),
                ));
            }
            Origin::Stored => return Err(Error::Refused("This mode exists only inside a session.".into())),
        };
        let is_mode = |path: &str| {
            path == MANIFEST_FILE
                || matches!(FileKind::of(path), Some(FileKind::Rules | FileKind::NpcTemplate))
        };
        if !own.files.paths().any(is_mode) {
            return Err(Error::Refused(format!(
                "{origin} is not a mode: it has no .w5logic files and no .npc files."
            )));
        }
        Ok(Self::assemble(origin.clone(), own, &[]))
    }

    pub fn from_files(files: Files) -> Self {
        Self::assemble(Origin::Stored, files.into(), &[])
    }

    /// For a mode that was made in memory from something that can be found again.
    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The mode as it would be with these texts saved.
    pub fn with_edits<P: Into<String>, T: AsRef<[u8]>>(
        &self,
        edits: impl IntoIterator<Item = (P, T)>,
    ) -> Self {
        let edits: Files = edits.into_iter().collect();
        let mut own = self.own.clone();
        let mut library_edits = Vec::new();
        for (path, text) in edits.iter() {
            if self.is_library_file(path) {
                library_edits.push((path, text));
            } else {
                own.files.insert(path, text);
            }
        }
        Self::assemble(self.origin.clone(), own, &library_edits)
    }

    fn assemble(origin: Origin, own: Contents, library_edits: &[(&str, &[u8])]) -> Self {
        let Stack { mut files, layers, diagnostics, lacks_library } =
            libraries::gather(&own.files, origin.folder());
        library_edits.iter().for_each(|(path, text)| files.insert(*path, text));
        let (mut sources, mut templates) = (Vec::new(), Vec::new());
        for layer in &layers {
            let source = |path: &str| SourceFile {
                path: path.to_owned(),
                text: files.text(path).unwrap_or_default(),
                library: !layer.prefix.is_empty(),
            };
            // A bare folder of rules may keep a file of this name for something else.
            let has_manifest = files.get(&format!("{}{MANIFEST_FILE}", layer.prefix)).is_some();
            let data = paths_of(&files, &layers, layer, FileKind::Json)
                .filter(|path| has_manifest && path[layer.prefix.len()..] == *DATA_FILE);
            sources.extend(paths_of(&files, &layers, layer, FileKind::Rules).chain(data).map(source));
            templates.extend(paths_of(&files, &layers, layer, FileKind::NpcTemplate).map(source));
        }
        let npcs = Npcs::check(templates, &files);
        let analysis = duskwright_lang::compile(&sources, &options_for(&files));
        let vocabulary = Vocabulary::of(&analysis);
        let mut mode = Self {
            origin,
            own,
            files,
            by_folded_path: OnceLock::new(),
            layers,
            sources,
            analysis,
            npcs,
            vocabulary,
            diagnostics,
            is_playable: false,
            lacks_library,
        };
        mode.check();
        mode
    }

    fn check(&mut self) {
        let mut found = std::mem::take(&mut self.diagnostics);
        // Without its libraries nearly every line of the rules would be an error, burying the cause.
        if !self.lacks_library {
            found.extend(self.analysis.diagnostics.iter().filter(|_| self.has_game()).cloned());
            found.extend(self.npcs.diagnostics.iter().cloned());
        }
        let is_compiled = self.analysis.program.is_some();
        if is_compiled || !self.has_game() {
            let text = self.files.text(MANIFEST_FILE).unwrap_or_default();
            manifest::check(
                self,
                &self.vocabulary,
                Report { file: MANIFEST_FILE, text: &text, found: &mut found },
            );
            images::check_backgrounds(self, &mut found);
        }
        self.is_playable = !found.iter().any(Diagnostic::is_error);
        texts::check(self, is_compiled.then_some(&self.vocabulary), &mut found);
        images::check_sizes(self, &mut found);
        for link in &self.own.skipped_links {
            let help = "Copy it into the mode, or name its folder under `uses` in the manifest.";
            let message = "This link was left out: a mode follows links only to its own files.";
            Report { file: link, text: "", found: &mut found }.warning(
                0..0,
                message.into(),
                Some(help.into()),
            );
        }
        self.diagnostics = found;
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Self-contained: every library that the mode uses is under `libraries/<name>/`.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The mode's own manifest; empty if it has none.
    pub fn manifest(&self) -> &Manifest {
        &self.layers[self.layers.len() - 1].manifest
    }

    /// The manifest's name, else the name in the rules, else the folder's.
    pub fn name(&self) -> String {
        let mut modes = self.vocabulary.names("mode");
        let only_mode = modes.next().filter(|_| modes.next().is_none());
        let place = || {
            let path = std::path::absolute(self.origin.path()?).ok()?;
            Some(path.file_stem()?.to_string_lossy().into_owned())
        };
        let name = self.manifest().name.clone().or_else(|| only_mode.map(readable)).or_else(place);
        name.unwrap_or_else(|| "Untitled".into())
    }

    /// The rule and data files in the order of reading.
    pub fn sources(&self) -> &[SourceFile] {
        &self.sources
    }

    pub fn options(&self) -> Options {
        options_for(&self.files)
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Whether it is a game, and not a world alone.
    pub fn has_game(&self) -> bool {
        !self.sources.is_empty() || !self.npcs.has_world
    }

    /// Whether its game can be played; for a world alone, whether that can be run.
    pub fn is_usable(&self) -> bool {
        self.is_playable && (self.program().is_some() || !self.has_game())
    }

    pub fn npcs(&self) -> &Npcs {
        &self.npcs
    }

    /// The built-in personalities, with the mode's own added or in their place.
    pub fn personalities(&self) -> Option<&Arc<duskwright_templates::Library>> {
        self.npcs.personalities.as_ref()
    }

    /// `None` for a world alone, or if anything but the texts has an error.
    pub fn program(&self) -> Option<&Arc<Program>> {
        self.analysis.program.as_ref().filter(|_| self.is_playable && self.has_game())
    }

    /// About the rules, the manifests and the texts.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub fn render_diagnostics(&self, colour: bool) -> String {
        let paths: BTreeSet<&str> = self.diagnostics.iter().map(|diagnostic| &*diagnostic.file).collect();
        let source = |path: &str| SourceFile::new(printable(path), self.files.text(path).unwrap_or_default());
        let sources: Vec<SourceFile> = paths.into_iter().map(source).collect();
        let shown = |found: &Diagnostic| Diagnostic { file: printable(&found.file).into(), ..found.clone() };
        let diagnostics: Vec<Diagnostic> = self.diagnostics.iter().map(shown).collect();
        // The renderer lets no escape of the sources through, but it does the one-character controls.
        let rendered = duskwright_lang::render_diagnostics(&diagnostics, &sources, colour);
        rendered.split('\u{1b}').map(printable).collect::<Vec<_>>().join("\u{1b}")
    }

    /// Where one of [`Self::files`] lies on disk; `None` if it is bundled or packaged.
    pub fn disk_path(&self, path: &str) -> Option<PathBuf> {
        let layer = layer_of(&self.layers, path);
        Some(layer.folder.as_ref()?.join(&path[layer.prefix.len()..]))
    }

    pub fn is_library_file(&self, path: &str) -> bool {
        !layer_of(&self.layers, path).prefix.is_empty()
    }

    /// Something under `uses` could not be loaded.
    pub fn lacks_library(&self) -> bool {
        self.lacks_library
    }

    /// The folders on disk that the mode and its libraries were read from.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.layers.iter().filter_map(|layer| layer.folder.as_deref())
    }

    /// The path and text of each of the mode's own scenario files.
    pub fn scenario_files(&self) -> Vec<(String, String)> {
        let is_scenario = |path: &&str| is_in_tests(path) && FileKind::of(path) == Some(FileKind::Json);
        let paths = self.files.paths().filter(is_scenario);
        paths.map(|path| (path.to_owned(), self.files.text(path).unwrap_or_default())).collect()
    }

    /// Each library before those that use it, and the mode last.
    pub(crate) fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub(crate) fn paths_of<'a>(&'a self, layer: &'a Layer, kind: FileKind) -> impl Iterator<Item = &'a str> {
        paths_of(&self.files, &self.layers, layer, kind)
    }
}

/// A folder without a manifest may have been written for the original's order of operators.
fn options_for(files: &Files) -> Options {
    Options { warn_precedence: files.get(MANIFEST_FILE).is_none() }
}

/// The mode's own layer is last, and its empty prefix fits every path.
fn layer_of<'a>(layers: &'a [Layer], path: &str) -> &'a Layer {
    layers.iter().find(|layer| path.starts_with(&layer.prefix)).unwrap_or(&layers[layers.len() - 1])
}

fn paths_of<'a>(
    files: &'a Files,
    layers: &'a [Layer],
    layer: &'a Layer,
    kind: FileKind,
) -> impl Iterator<Item = &'a str> {
    files
        .paths()
        .filter(move |path| FileKind::of(path) == Some(kind) && layer_of(layers, path).prefix == layer.prefix)
}
