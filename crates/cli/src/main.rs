//! `duskwright`: the studio without a window.

#[macro_use]
mod output;

mod commands;
mod mode_arg;

use std::process::ExitCode;

use clap::Parser;

/// Check, test, simulate and package hidden-role games.
#[derive(Parser)]
#[command(name = "duskwright", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Fine,
    /// The input has errors or a test failed, and the command has said so.
    Faulty,
}

impl Status {
    fn fine_if(is_fine: bool) -> Self {
        if is_fine { Self::Fine } else { Self::Faulty }
    }
}

/// An error is printed, and exits with 1.
type Outcome = anyhow::Result<Status>;

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Faulty) => ExitCode::FAILURE,
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
