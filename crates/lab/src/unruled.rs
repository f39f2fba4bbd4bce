//! While some characters have no rules, as on a Clocktower script, bots' wins mean nothing.

use std::fmt;

use duskwright_engine::Lobby;
use duskwright_project::Mode;

use crate::{FindingKind, Plan, Report, Seating, Study};

/// Why the wins of these modes are not to be reported, as a sentence without its full stop.
pub struct Unruled(String);

impl Unruled {
    /// `lacking` names a mode's characters that have no rules in games of up to so many players.
    pub fn among<'a>(
        modes: impl IntoIterator<Item = &'a Mode>,
        plan: &Plan,
        lacking: impl Fn(&Mode, usize) -> Vec<String>,
    ) -> Option<Self> {
        let most_players = |mode: &Mode| match plan.study.seating() {
            Seating::Fixed(lineup) => Some(lineup.len()),
            Seating::Dealt(counts) if counts.is_empty() => {
                let lobby = Lobby::new(mode.program()?, None, &plan.settings).ok()?;
                lobby.player_counts()?.into_iter().max()
            }
            Seating::Dealt(counts) => counts.iter().copied().max(),
        };
        let of_mode = |mode: &Mode| lacking(mode, most_players(mode).unwrap_or_default());
        let mut names: Vec<String> = modes.into_iter().flat_map(of_mode).collect();
        names.sort();
        names.dedup();
        let reason = "Bots play without those abilities, so their wins say nothing of the script's balance";
        (!names.is_empty()).then(|| Self(format!("There are no rules for {}. {reason}", names.join(", "))))
    }

    /// Only a plain run is of use without wins: it finds faults.
    pub fn needs_wins(plan: &Plan) -> bool {
        plan.precision.is_some() || !matches!(plan.study, Study::Balance { .. })
    }

    pub fn withhold_wins(&self, report: &mut Report) {
        for figures in &mut report.overall {
            figures.counts.wins.clear();
            (figures.wins, figures.teams, figures.characters) = Default::default();
        }
        for table in &mut report.tables {
            table.counts.wins.clear();
            (table.wins, table.teams) = Default::default();
        }
        report.findings.retain(|finding| finding.kind != FindingKind::UnheldWin);
        report.notes.push("The wins, as some of the script's characters have no rules.".into());
        report.wins_withheld = Some(format!("{self}."));
    }
}

impl fmt::Display for Unruled {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
