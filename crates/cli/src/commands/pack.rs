use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use duskwright_project::{folder_name, package, write_atomic};
use duskwright_scenario::run_in;
use serde_json::json;

use super::test::print_result;
use crate::mode_arg::ModeArg;
use crate::output::{counted, print_diagnostics, print_json};
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: ModeArg,
    /// The file to write; by default, the mode's name with .duskmode
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Pack even if scenarios fail
    #[arg(long)]
    despite_failures: bool,
    /// Replace OUT even if it is not a package
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    if duskwright_scripts::holds_script(&args.mode.path) && !args.mode.automated {
        return super::script::pack(args.mode.path, args.output, args.force, args.json);
    }
    let mode = args.mode.open_usable()?;
    print_diagnostics(std::io::stderr(), &mode);
    if mode.diagnostics().iter().any(|diagnostic| diagnostic.is_error()) {
        bail!("Nothing was packed, because the texts have errors.");
    }
    let run = |(path, text): &(String, String)| run_in(&mode, args.mode.name.as_deref(), path, text);
    let (passed, failed): (Vec<_>, Vec<_>) =
        mode.scenario_files().iter().flat_map(run).partition(|it| it.passed());
    if !args.json {
        failed.iter().for_each(print_result);
    }
    if !failed.is_empty() && !args.despite_failures {
        bail!(
            "Nothing was packed: {} failed. --despite-failures packs anyway.",
            counted(failed.len(), "scenario")
        );
    }
    let output =
        args.output.unwrap_or_else(|| format!("{}.{}", folder_name(&mode.name()), package::EXTENSION).into());
    guard_output(&output, args.force || package::is_package(&output))?;
    let bytes = package::pack(&mode)?;
    write_atomic(&output, &bytes)?;
    let files = mode.files().paths().count();
    if args.json {
        let (output, passed, failed) = (output.to_string_lossy(), passed.len(), failed.len());
        print_json(
            &json!({ "output": output, "files": files, "bytes": bytes.len(), "passed": passed, "failed": failed }),
        )?;
    } else {
        let (files, size) = (counted(files, "file"), counted(bytes.len(), "byte"));
        say!("Wrote {} ({files}, {size}); {} passed.", output.display(), counted(passed.len(), "scenario"));
    }
    Ok(Status::Fine)
}

/// A slip in `-o` must not replace a rule file with a zip.
pub fn guard_output(output: &Path, may_replace: bool) -> Result<()> {
    if output.is_dir() {
        bail!("{} is a folder; name a file.", output.display());
    }
    if !may_replace && output.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        bail!("{} already exists, and is another kind of file. --force replaces it.", output.display());
    }
    Ok(())
}
