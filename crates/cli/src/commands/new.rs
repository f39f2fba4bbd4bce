use std::path::PathBuf;

use duskwright_project::{Mode, Origin, copy_mode, new_mode, new_world, readable};

use crate::{Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make; it must be absent or empty
    folder: PathBuf,
    /// The mode's name; by default, the folder's
    #[arg(long)]
    name: Option<String>,
    /// Copy this mode, such as the bundled `werewolf`
    #[arg(long, value_name = "MODE")]
    from: Option<PathBuf>,
    /// Start a world for NPC templates, with an empty map
    #[arg(long, conflicts_with = "from")]
    world: bool,
}

pub fn run(args: Args) -> Outcome {
    let folder = std::path::absolute(&args.folder)?;
    let name =
        args.name.unwrap_or_else(|| readable(&folder.file_name().unwrap_or_default().to_string_lossy()));
    match &args.from {
        Some(from) => copy_mode(&Mode::open(&Origin::locate(from)?)?, &args.folder, Some(&name))?,
        None if args.world => new_world(&args.folder, &name)?,
        None => new_mode(&args.folder, &name)?,
    }
    let is_game = Mode::open(&Origin::Folder { path: folder })?.has_game();
    let command = if is_game { "simulate" } else { "world" };
    say!("Made {name} in {}. Try `duskwright test` or `duskwright {command}` on it.", args.folder.display());
    Ok(Status::Fine)
}
