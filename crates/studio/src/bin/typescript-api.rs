//! Prints the TypeScript declarations of the studio's commands; `cargo xtask types` saves them.

use std::process::ExitCode;

fn main() -> ExitCode {
    match duskwright_studio_core::typescript() {
        Ok(declarations) => {
            print!("{declarations}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
