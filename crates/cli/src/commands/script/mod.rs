mod opened;
mod report;
mod write;

use std::path::{Path, PathBuf};

use duskwright_scripts::print;
pub use opened::open_as_mode;
use opened::{Opened, catalogue};
pub use report::check;
use report::print_difference;
pub use write::pack;
use write::{InAndOut, write_export};

use crate::output::print_json;
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// Also use this data file of the publisher's: roles.json, jinxes.json or nightsheet.json
    #[arg(long, global = true, value_name = "FILE")]
    data: Vec<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show a script's characters, night orders, jinxes, remarks and repairs
    Inspect { file: PathBuf },
    /// Write a script as JSON, or as a package if OUT ends in .duskmode
    Export {
        #[command(flatten)]
        files: InAndOut,
        /// Keep to the official schema, and report each cut
        #[arg(long)]
        strict: bool,
    },
    /// Write sheets and tokens as a web page to print
    Print {
        #[command(flatten)]
        files: InAndOut,
        /// Some of: characters, nights, tokens, reminders
        #[arg(long, value_delimiter = ',', value_name = "PARTS", value_parser = word::<print::Part>)]
        only: Vec<print::Part>,
        /// a4 or letter
        #[arg(long, default_value = "a4", value_parser = word::<print::Paper>)]
        paper: print::Paper,
    },
    /// List what changed from one version of a script to another
    Diff { old: PathBuf, new: PathBuf },
}

fn word<T: serde::de::DeserializeOwned>(word: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(word.to_lowercase().into())
}

pub fn run(args: Args) -> Outcome {
    let catalogue = catalogue(&args.data)?;
    let open = |path: &Path| Opened::read(path, &catalogue);
    match args.command {
        Command::Inspect { file } if args.json => print_json(&open(&file)?.summary())?,
        Command::Inspect { file } => open(&file)?.describe(),
        Command::Export { files, strict } => write_export(&open(&files.file)?, &files, strict, args.json)?,
        Command::Print { files, only, paper } => {
            let opened = open(&files.file)?;
            let options =
                print::Options { parts: if only.is_empty() { print::Part::ALL.into() } else { only }, paper };
            let page = print::page(opened.title(), &opened.script, &opened.images(), &options);
            files.write(
                page.as_bytes(),
                files.output.extension().is_some_and(|extension| extension == "html"),
            )?;
            files.report(&[], &[], args.json)?;
        }
        Command::Diff { old, new } => print_difference(&open(&old)?.script, &open(&new)?.script, args.json)?,
    }
    Ok(Status::Fine)
}
