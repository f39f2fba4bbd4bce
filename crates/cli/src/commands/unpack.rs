use std::path::PathBuf;

use anyhow::bail;
use duskwright_project::{Error, Overwrite, folder_name, package, write_folder};
use serde_json::json;

use crate::output::{counted, print_json};
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    /// A .duskmode package
    file: PathBuf,
    /// The folder to make; by default, one named after the package
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Replace a folder that is not empty; the old one is kept beside it
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let files = package::read(&args.file)?;
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let folder = args.output.unwrap_or_else(|| folder_name(&stem).into());
    let overwrite = if args.force { Overwrite::SetAside } else { Overwrite::Never };
    let replaced = match write_folder(&files, &folder, overwrite) {
        Err(error @ Error::Exists(_)) => {
            bail!("{error} Name another folder with -o, or replace it with --force.")
        }
        written => written?.map(|aside| aside.display().to_string()),
    };
    let count = files.paths().count();
    if args.json {
        print_json(&json!({ "output": folder.to_string_lossy(), "files": count, "replaced": replaced }))?;
    } else {
        say!("Wrote {} to {}.", counted(count, "file"), folder.display());
        replaced.inspect(|aside| say!("What was there is now in {aside}."));
    }
    Ok(Status::Fine)
}
