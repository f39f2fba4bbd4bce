//! Scripts as JSON, as packages and as pages to print.

use std::path::PathBuf;

use duskwright_clocktower::export;
use duskwright_project::package::EXTENSION;
use duskwright_scripts::{package, print, write_images_beside};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Loaded, catalogue, load, shelf};
use crate::saving::save_as;
use crate::{Result, Studio};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ScriptFormat {
    Lossless,
    Strict,
    Package,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScriptText {
    pub json: String,
    /// What a strict export leaves out or shortens.
    pub cuts: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScriptExport {
    pub path: PathBuf,
    /// Those that were written beside the file.
    pub images: Vec<String>,
}

pub fn export_text(studio: &Studio, id: String, strict: bool) -> Result<ScriptText> {
    let (document, catalogue) = (shelf(studio).load(&id)?.document, catalogue(studio));
    if !strict {
        return Ok(ScriptText { json: export::lossless(&document, &catalogue), cuts: Vec::new() });
    }
    let export::Strict { json, cuts } = export::strict(&document, &catalogue)?;
    Ok(ScriptText { json, cuts })
}

/// `None` if the user cancels.
pub fn export(studio: &Studio, id: String, format: ScriptFormat) -> Result<Option<ScriptExport>> {
    let Loaded { shelved, script, title } = load(studio, &id)?;
    let images = shelf(studio).images(&id, &script);
    let (file_type, bytes) = match format {
        ScriptFormat::Package => {
            (("Duskwright mode", EXTENSION), package(&title, &shelved.document, &catalogue(studio), &images)?)
        }
        _ => (("Script", "json"), export_text(studio, id, format == ScriptFormat::Strict)?.json.into_bytes()),
    };
    let Some(path) = save_as(studio, "Export the script", &title, file_type, &bytes)? else {
        return Ok(None);
    };
    let images =
        if format == ScriptFormat::Lossless { write_images_beside(&path, &images)? } else { Vec::new() };
    Ok(Some(ScriptExport { path, images }))
}

pub fn print_preview(studio: &Studio, id: String, options: print::Options) -> Result<String> {
    let Loaded { script, title, .. } = load(studio, &id)?;
    Ok(print::page(&title, &script, &shelf(studio).images(&id, &script), &options))
}

pub fn save_print(studio: &Studio, id: String, options: print::Options) -> Result<Option<PathBuf>> {
    let (title, page) = (load(studio, &id)?.title, print_preview(studio, id, options)?);
    save_as(studio, "Save the page to print", &title, ("Web page", "html"), page.as_bytes())
}
