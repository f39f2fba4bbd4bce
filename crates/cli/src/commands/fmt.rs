use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use duskwright_ide::format;
use duskwright_project::{Mode, Origin, decode, read_text, write_text};

use crate::output::counted;
use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    /// Folders and .w5logic files; `-` formats standard input to standard output
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Change nothing, and fail if a file is not formatted
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Outcome {
    if args.paths == [Path::new("-")] {
        return filter(args.check);
    }
    let files = args.paths.iter().map(|path| rule_files(path)).collect::<Result<Vec<_>>>()?.concat();
    let (mut changed, mut failed) = (0, 0);
    for file in &files {
        match format_file(file, args.check) {
            Ok(false) => {}
            Ok(true) => {
                say!("{}", file.display());
                changed += 1;
            }
            Err(error) => {
                note!("error: {}: {error}", file.display());
                failed += 1;
            }
        }
    }
    let verb = if args.check { "to format" } else { "formatted" };
    say!("{} {verb}, {} unchanged", counted(changed, "file"), files.len() - changed);
    Ok(Status::fine_if(failed == 0 && !(args.check && changed > 0)))
}

fn filter(check: bool) -> Outcome {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = decode(&bytes);
    let formatted = format(&text)?;
    if !check {
        io::stdout().write_all(formatted.as_bytes())?;
    }
    Ok(Status::fine_if(!check || formatted == text))
}

/// A mode's own rules, without its libraries'.
fn rule_files(path: &Path) -> Result<Vec<PathBuf>> {
    let origin = Origin::locate(path)?;
    match &origin {
        Origin::RuleFile { path } => Ok(vec![path.clone()]),
        Origin::Folder { path } => {
            let mode = Mode::open(&origin)?;
            Ok(mode
                .sources()
                .iter()
                .chain(&mode.npcs().sources)
                .filter(|source| !source.library && !source.is_data())
                .map(|source| path.join(&source.path))
                .collect())
        }
        _ => bail!("{origin} cannot be changed in place. Make a folder of it with `unpack` or `new`."),
    }
}

/// Tells whether the file was not formatted before.
fn format_file(file: &Path, check: bool) -> Result<bool> {
    let text = read_text(file)?;
    let formatted = format(&text)?;
    if formatted != text && !check {
        write_text(file, &formatted)?;
    }
    Ok(formatted != text)
}
