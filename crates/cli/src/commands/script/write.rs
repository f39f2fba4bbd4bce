//! Writing a script, and saying what became of it.

use std::path::PathBuf;

use anyhow::{Result, bail};
use duskwright_clocktower::export;
use duskwright_project::{folder_name, package, write_atomic};
use duskwright_scripts::{ScriptFile, write_images_beside};
use serde_json::json;

use super::report::print_list;
use super::{Opened, catalogue};
use crate::output::{counted, print_json};
use crate::{Outcome, Status, usage};

#[derive(clap::Args)]
pub struct InAndOut {
    pub file: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Replace OUT even where that loses something
    #[arg(long)]
    force: bool,
}

/// `duskwright pack`, given a script.
pub fn pack(file: PathBuf, output: Option<PathBuf>, force: bool, json: bool) -> Outcome {
    let catalogue = catalogue(&[])?;
    let opened = Opened::read(&file, &catalogue)?;
    let output =
        output.unwrap_or_else(|| format!("{}.{}", folder_name(opened.title()), package::EXTENSION).into());
    write_package(&opened, &InAndOut { file, output, force }, json)?;
    Ok(Status::Fine)
}

fn write_package(opened: &Opened, files: &InAndOut, json: bool) -> Result<()> {
    let Opened { file, catalogue, .. } = opened;
    let bytes =
        duskwright_scripts::package(opened.title(), &file.import.document, catalogue, &opened.images())?;
    files.write(&bytes, package::is_package(&files.output))?;
    files.report(&[], &[], json)
}

pub fn write_export(opened: &Opened, files: &InAndOut, is_strict: bool, json: bool) -> Result<()> {
    let (document, catalogue, output) = (&opened.file.import.document, opened.catalogue, &files.output);
    let is_package =
        output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(package::EXTENSION));
    let (bytes, cuts) = match (is_package, is_strict) {
        (true, true) => return Err(usage("A package always holds the whole script; leave out --strict.")),
        (true, false) => return write_package(opened, files, json),
        (false, true) => {
            export::strict(document, catalogue).map(|strict| (strict.json.into_bytes(), strict.cuts))?
        }
        (false, false) => (export::lossless(document, catalogue).into_bytes(), Vec::new()),
    };
    let is_source =
        output.canonicalize().is_ok_and(|output| files.file.canonicalize().is_ok_and(|file| file == output));
    if is_source && !cuts.is_empty() && !files.force {
        bail!("That would make {} in the script's own file. --force does so.", counted(cuts.len(), "cut"));
    }
    files.write(&bytes, ScriptFile::read(output).is_ok())?;
    let images = if is_strict { Vec::new() } else { write_images_beside(output, &opened.images())? };
    opened.file.import.repairs.iter().for_each(|repair| note!("Repaired: {repair}"));
    files.report(&cuts, &images, json)
}

impl InAndOut {
    pub fn write(&self, bytes: &[u8], is_same_kind: bool) -> Result<()> {
        crate::commands::pack::guard_output(&self.output, self.force || is_same_kind)?;
        Ok(write_atomic(&self.output, bytes)?)
    }

    pub fn report(&self, cuts: &[String], images: &[String], json: bool) -> Result<()> {
        if json {
            return print_json(
                &json!({ "output": self.output.to_string_lossy(), "cuts": cuts, "images": images }),
            );
        }
        say!("Wrote {}.", self.output.display());
        print_list("Cuts", cuts.iter().cloned());
        print_list("Images beside it", images.iter().cloned());
        Ok(())
    }
}
