//! Exports the open mode as a package or a rulebook, and imports packages.

use std::path::PathBuf;

use duskwright_lang::Diagnostic;
use duskwright_project::{self as project, Mode, Origin, Overwrite, folder_name, package};
use duskwright_scenario::TestResult;
use serde::Serialize;
use ts_rs::TS;

use crate::modes::{self, ModeCard, ModeState};
use crate::saving::save_as;
use crate::{Error, PathRequest, Result, Studio, api};

api! { "packages",
    commands { check(), export(despite_failures), export_rulebook(), choose(), inspect(path), import(path, folder, replace) }
}

const FILE_TYPE: &str = "Duskwright mode";

/// What stands between the open mode and its export.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ExportCheck {
    /// Any of these prevents it.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub missing_texts: usize,
    pub passed: usize,
    /// These prevent it unless the user insists.
    pub failed: Vec<TestResult>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PackageImport")]
pub enum Import {
    /// `replaced` is where the folder that was in the way has gone.
    Imported { state: Box<ModeState>, replaced: Option<PathBuf> },
    /// Nothing was written. Ask the user, and call [`import`] again with this folder.
    Exists { folder: PathBuf },
}

pub fn check(studio: &Studio) -> Result<ExportCheck> {
    Ok(checked(studio)?.1)
}

/// Checks and tests, then asks where. Gives the file's path, or `None` if the user cancels.
pub fn export(studio: &Studio, despite_failures: bool) -> Result<Option<PathBuf>> {
    let (mode, check) = checked(studio)?;
    if let Some(Diagnostic { file, line, message, .. }) = check.errors.first() {
        return Err(Error::new(format!(
            "Mend the mode's errors before exporting it. {file}:{line}: {message}"
        )));
    }
    if let Some(test) = check.failed.first().filter(|_| !despite_failures) {
        return Err(Error::new(format!(
            "The mode was not exported, because the test “{}” fails.",
            test.name
        )));
    }
    save_as(studio, "Export the mode", &mode.name(), (FILE_TYPE, package::EXTENSION), &package::pack(&mode)?)
}

pub fn export_rulebook(studio: &Studio) -> Result<Option<PathBuf>> {
    modes::reload(studio);
    let mode = modes::require(studio)?.latest.clone();
    let page = project::rulebook(&mode, None, None)?;
    save_as(studio, "Export the rulebook", &mode.name(), ("Web page", "html"), page.as_bytes())
}

pub fn choose(studio: &Studio) -> Result<Option<PathBuf>> {
    Ok(studio.ask_path(PathRequest::open_file("Import a mode").filter(FILE_TYPE, &[package::EXTENSION])))
}

/// Verifies a package and tells what it holds, writing nothing.
pub fn inspect(studio: &Studio, path: PathBuf) -> Result<ModeCard> {
    Ok(ModeCard::of(&Mode::open(&Origin::Package { path: studio.granted(path)? })?))
}

/// Unpacks a package and opens the result; `None` if the user cancels.
///
/// Without `folder` it asks where, and stops at [`Import::Exists`]. Given that folder, it replaces it if
/// `replace` is set, and else keeps both.
pub fn import(
    studio: &Studio,
    path: PathBuf,
    folder: Option<PathBuf>,
    replace: bool,
) -> Result<Option<Import>> {
    let mode = Mode::open(&Origin::Package { path: studio.granted(path)? })?;
    let (folder, overwrite) = match folder.map(|folder| studio.granted(folder)).transpose()? {
        Some(folder) if replace => (folder, Overwrite::SetAside),
        Some(folder) => {
            (modes::free_folder(folder.parent().unwrap_or(&folder), &mode.name()), Overwrite::Never)
        }
        None => match studio.ask_path(PathRequest::folder("Choose where the mode's folder goes")) {
            Some(parent) => (parent.join(folder_name(&mode.name())), Overwrite::Never),
            None => return Ok(None),
        },
    };
    Ok(Some(match project::write_folder(mode.files(), &folder, overwrite) {
        Err(project::Error::Exists(folder)) => {
            studio.grant(&folder);
            Import::Exists { folder }
        }
        written => {
            let replaced = written?;
            Import::Imported {
                state: modes::open_trusted(studio, &Origin::Folder { path: folder })?.into(),
                replaced,
            }
        }
    }))
}

/// From the files as they are on disk this moment.
fn checked(studio: &Studio) -> Result<(std::sync::Arc<Mode>, ExportCheck)> {
    modes::reload(studio);
    let open = modes::require(studio)?;
    if let Some(reason) = &open.unreadable {
        return Err(Error::new(reason));
    }
    let (errors, warnings) = open.latest.diagnostics().iter().cloned().partition(Diagnostic::is_error);
    let (passed, failed): (Vec<_>, _) = open.tests().results.iter().cloned().partition(TestResult::passed);
    let missing_texts = open.latest.missing_texts(None).len();
    Ok((open.latest.clone(), ExportCheck { errors, warnings, missing_texts, passed: passed.len(), failed }))
}
