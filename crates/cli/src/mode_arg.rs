//! The `MODE` argument that most commands take.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use duskwright_lang::{Program, Severity};
use duskwright_project::{Mode, Origin, did_you_mean};

use crate::commands::script;
use crate::output::{counted, print_diagnostics};

#[derive(clap::Args)]
pub struct ModeArg {
    /// A folder, a .duskmode package, a .w5logic file, a Clocktower script, or the name of a bundled mode
    #[arg(value_name = "MODE")]
    pub path: PathBuf,
    /// Which mode, where the rules declare several
    #[arg(long = "mode", value_name = "NAME")]
    pub name: Option<String>,
    /// Let the rules resolve a Clocktower script's abilities, as `simulate` always does
    #[arg(long)]
    pub automated: bool,
}

impl ModeArg {
    /// The mode may have errors.
    pub fn open(&self) -> Result<Mode> {
        let mode = match script::open_as_mode(&self.path, self.automated)? {
            Some(mode) => mode,
            None => Mode::open(&Origin::locate(&self.path)?)?,
        };
        if let (Some(name), Some(program)) = (&self.name, mode.program()) {
            let declared: Vec<&str> = program.modes.iter().map(|mode| &*mode.name).collect();
            if !declared.contains(&name.as_str()) {
                let hint = did_you_mean(name, declared.iter().copied())
                    .unwrap_or_else(|| format!("They declare {}.", declared.join(", ")));
                bail!("The rules have no mode `{name}`. {hint}");
            }
        }
        Ok(mode)
    }

    /// Prints the mode's errors and fails if it has any that keep it from running.
    pub fn open_usable(&self) -> Result<Mode> {
        let mode = self.open()?;
        if !mode.is_usable() {
            print_diagnostics(std::io::stderr(), &mode);
            bail!("{} has {}.", mode.name(), counted(mode.count(Severity::Error), "error"));
        }
        Ok(mode)
    }

    /// As [`Self::open_usable`], for a mode that must be a game.
    pub fn open_checked(&self) -> Result<(Mode, Arc<Program>)> {
        let mode = self.open_usable()?;
        let Some(program) = mode.program().cloned() else {
            bail!("{} is a world and has no game. Run it with `duskwright world`.", mode.name());
        };
        Ok((mode, program))
    }
}
