use std::path::PathBuf;

use anyhow::Context;
use duskwright_lab::Part;

use super::simulate::Output;
use crate::Outcome;

#[derive(clap::Args)]
pub struct Args {
    /// What each `simulate --shard` wrote, in any order
    #[arg(required = true, value_name = "SHARD")]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: Args) -> Outcome {
    let read = |path: &PathBuf| {
        let part = Part::read(&duskwright_project::read_text(path)?);
        Ok((
            path.display().to_string(),
            part.with_context(|| format!("{} cannot be merged", path.display()))?,
        ))
    };
    let parts = args.shards.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?;
    args.output.deliver(&duskwright_lab::merge(&parts)?, &[])
}
