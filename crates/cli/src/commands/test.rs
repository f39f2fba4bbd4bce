use std::path::{Path, PathBuf};

use anyhow::Result;
use duskwright_project::{FileKind, read_text};
use duskwright_scenario::{TestResult, run_in};
use serde_json::json;

use crate::mode_arg::ModeArg;
use crate::output::{print_diagnostics, print_json};
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: ModeArg,
    /// .json and .jsonl files, or folders of them; without any, the mode's tests/
    #[arg(value_name = "SCENARIO")]
    scenarios: Vec<PathBuf>,
    /// Name the scenarios that pass too
    #[arg(short, long)]
    verbose: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let mode = args.mode.open()?;
    if !mode.is_usable() {
        print_diagnostics(std::io::stderr(), &mode);
    }
    let mut files = if args.scenarios.is_empty() { mode.scenario_files() } else { Vec::new() };
    for path in &args.scenarios {
        collect(path, &mut files)?;
    }
    if files.is_empty() {
        note!("There are no scenarios. They are .json or .jsonl files in the mode's tests/ folder.");
    }
    let run = |(path, text): &(String, String)| run_in(&mode, args.mode.name.as_deref(), path, text);
    let results: Vec<TestResult> = files.iter().flat_map(run).collect();
    let failed = results.iter().filter(|result| !result.passed()).count();
    let passed = results.len() - failed;
    if args.json {
        print_json(&json!({ "passed": passed, "failed": failed, "results": results }))?;
    } else {
        results.iter().filter(|result| args.verbose || !result.passed()).for_each(print_result);
        say!("{passed} passed, {failed} failed");
    }
    Ok(Status::fine_if(failed == 0 && mode.is_usable()))
}

pub fn print_result(result: &TestResult) {
    let verdict = if result.passed() { "ok    " } else { "FAILED" };
    say!("{verdict} {}:{}: {}", result.file, result.line, result.name);
    for failure in &result.failures {
        say!("  {}", failure.to_string().replace('\n', "\n  "));
    }
}

fn collect(path: &Path, files: &mut Vec<(String, String)>) -> Result<()> {
    if !path.is_dir() {
        files.push((path.display().to_string(), read_text(path)?));
        return Ok(());
    }
    let mut entries = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    entries.sort();
    for entry in entries {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        let is_subfolder = entry.is_dir() && !entry.is_symlink();
        if !name.starts_with('.') && (is_subfolder || FileKind::of(&name) == Some(FileKind::Json)) {
            collect(&entry, files)?;
        }
    }
    Ok(())
}
