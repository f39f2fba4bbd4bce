use std::path::PathBuf;

use duskwright_project::{folder_name, rulebook, write_atomic};

use super::pack::guard_output;
use crate::mode_arg::ModeArg;
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: ModeArg,
    /// The file to write; by default, the mode's name with .html
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Use the texts of this language, not the mode's own
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Replace OUT even if it is not a web page
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Outcome {
    let (mode, _) = args.mode.open_checked()?;
    let output = args.output.unwrap_or_else(|| format!("{}.html", folder_name(&mode.name())).into());
    guard_output(&output, args.force || output.extension().is_some_and(|extension| extension == "html"))?;
    write_atomic(&output, rulebook(&mode, args.mode.name.as_deref(), args.language.as_deref())?.as_bytes())?;
    say!("Wrote {}.", output.display());
    Ok(Status::Fine)
}
