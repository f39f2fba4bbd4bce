//! `duskwright`: the studio without a window.

#[macro_use]
mod output;

mod arguments;
mod commands;
mod mode_arg;
mod new_game;

use std::fmt;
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

/// An error is printed, and exits with 1 unless it comes from [`usage`].
type Outcome = anyhow::Result<Status>;

#[derive(Debug)]
struct Usage(String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// An error in how the command was called, which exits with 2.
fn usage(message: impl Into<String>) -> anyhow::Error {
    Usage(message.into()).into()
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Faulty) => ExitCode::FAILURE,
        Err(error) => {
            note!("error: {error:#}");
            if error.is::<Usage>() { ExitCode::from(2) } else { ExitCode::FAILURE }
        }
    }
}
