//! A Clocktower script is played with its abilities. While some have no rules, its wins mean nothing.

use std::path::PathBuf;

use anyhow::{Result, bail};
use duskwright_engine::Lobby;
use duskwright_lab::{Plan, Report, Seating, Study};
use duskwright_project::Mode;
use duskwright_scripts::{characters_without_rules, holds_script};

use crate::mode_arg::ModeArg;

pub fn automated(path: PathBuf, like: &ModeArg) -> ModeArg {
    ModeArg { automated: like.automated || holds_script(&path), path, name: like.name.clone() }
}

/// Why the wins of these modes are not to be reported, as a sentence.
pub struct Unruled(String);

impl Unruled {
    pub fn among<'a>(modes: impl IntoIterator<Item = &'a Mode>, plan: &Plan) -> Option<Self> {
        let most_players = |mode: &Mode| match plan.study.seating() {
            Seating::Fixed(lineup) => Some(lineup.len()),
            Seating::Dealt(counts) if counts.is_empty() => {
                let lobby = Lobby::new(mode.program()?, None, &plan.settings).ok()?;
                lobby.player_counts()?.into_iter().max()
            }
            Seating::Dealt(counts) => counts.iter().copied().max(),
        };
        let lacking = |mode: &Mode| characters_without_rules(mode, most_players(mode).unwrap_or_default());
        let mut names: Vec<String> = modes.into_iter().flat_map(lacking).collect();
        names.sort();
        names.dedup();
        let reason = "Bots play without those abilities, so their wins say nothing of the script's balance";
        (!names.is_empty()).then(|| Self(format!("There are no rules for {}. {reason}", names.join(", "))))
    }

    /// Only a plain run is of use without wins: it finds faults.
    pub fn admit(&self, plan: &Plan, otherwise_needs_wins: bool) -> Result<()> {
        if otherwise_needs_wins || plan.precision.is_some() || !matches!(plan.study, Study::Balance { .. }) {
            bail!("{}. Leave out the study, --precision, --band and --shard to look for faults.", self.0);
        }
        note!("{}, and are left out.", self.0);
        Ok(())
    }

    pub fn withhold_wins(report: &mut Report) {
        for figures in &mut report.overall {
            figures.counts.wins.clear();
            (figures.wins, figures.teams, figures.characters) = Default::default();
        }
        for table in &mut report.tables {
            table.counts.wins.clear();
            (table.wins, table.teams) = Default::default();
        }
        report.notes.push("The wins, as some of the script's characters have no rules.".into());
    }
}
