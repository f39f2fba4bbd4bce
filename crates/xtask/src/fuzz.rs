//! `cargo xtask fuzz`: builds the targets of crates/fuzz with coverage, and runs each under libFuzzer.

use std::path::Path;
use std::{env, fs};

use crate::process::{self, Result, cargo, command};

const TARGETS: [&str; 8] =
    ["rules", "templates", "scripts", "scenarios", "packages", "messages", "abilities", "sessions"];
const USUAL_SECONDS: u32 = 600;
/// What cargo-fuzz would pass, less the sanitizer, which needs a nightly compiler.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table";
/// With so many edges, the entropic schedule would take more time than the targets.
const FLAGS: [&str; 4] = ["-max_len=40000", "-entropic=0", "-timeout=60", "-rss_limit_mb=2048"];

pub fn run(arguments: &[String]) -> Result {
    let seconds = arguments.iter().find_map(|word| word.parse().ok()).unwrap_or(USUAL_SECONDS);
    let names = arguments.iter().map(String::as_str).filter(|word| word.parse::<u32>().is_err());
    let names: Vec<&str> = names.collect();
    if let Some(unknown) = names.iter().find(|name| !TARGETS.contains(name)) {
        return Err(format!("There is no target `{unknown}`. The targets are {}.", TARGETS.join(", ")));
    }
    let host = process::output(command("rustc", &["--print", "host-tuple"]))?;
    let folder = process::target_dir()?.join("fuzzing");
    // With a target named, the flags stay off the build scripts, which could not link with them.
    let mut build = cargo(&["build", "-p", "duskwright-fuzz", "--features", "guided", "--profile", "fuzz"]);
    build.args(["--target", host.trim(), "--target-dir"]).arg(&folder).env("RUSTFLAGS", COVERAGE);
    process::run(build)?;
    let binary = folder.join(host.trim()).join(format!("fuzz/guided{}", env::consts::EXE_SUFFIX));
    let wanted = TARGETS.iter().filter(|target| names.is_empty() || names.contains(target));
    let failures: Vec<String> =
        wanted.filter_map(|target| fuzz(&binary, target, &folder.join(target), seconds).err()).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n")) }
}

/// The corpus stays from run to run, and the finds are those of this one.
fn fuzz(binary: &Path, target: &str, folder: &Path, seconds: u32) -> Result {
    let finds = folder.join("finds");
    let _ = fs::remove_dir_all(&finds);
    let mut run = command(binary, &FLAGS);
    run.env("FUZZ_TARGET", target).env("FUZZ_FOLDER", folder).arg(folder.join("corpus"));
    run.arg(format!("-max_total_time={seconds}")).args(["-verbosity=0", "-print_final_stats=1"]);
    run.arg(format!("-seed_inputs=@{}", folder.join("seeds").display()));
    run.arg(format!("-artifact_prefix={}/", finds.display())).arg("-report_slow_units=60");
    process::run(run)?;
    match fs::read_dir(&finds).map(Iterator::count) {
        Ok(0) => Ok(()),
        _ => Err(format!("{target}: see the finds in {}.", finds.display())),
    }
}
