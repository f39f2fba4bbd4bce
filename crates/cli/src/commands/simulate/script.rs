//! A Clocktower script is played with its abilities. While some have no rules, its wins mean nothing.

use std::path::PathBuf;

use anyhow::{Result, bail};
use duskwright_lab::{Plan, Unruled};
use duskwright_scripts::holds_script;

use crate::mode_arg::ModeArg;

pub fn automated(path: PathBuf, like: &ModeArg) -> ModeArg {
    ModeArg { automated: like.automated || holds_script(&path), path, name: like.name.clone() }
}

/// Refuses a run that is of no use without wins.
pub fn admit(unruled: &Unruled, plan: &Plan, otherwise_needs_wins: bool) -> Result<()> {
    if otherwise_needs_wins || Unruled::needs_wins(plan) {
        bail!("{unruled}. Leave out the study, --precision, --band and --shard to look for faults.");
    }
    note!("{}, and are left out.", unruled);
    Ok(())
}
