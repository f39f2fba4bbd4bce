//! What makes a run fail.

use anyhow::Result;
use clap::ValueEnum;
use duskwright_lab::{DECLARED, FindingKind, LAST_STANDING, Plan, Rate, Report, Version};
use duskwright_project::did_you_mean;

use super::table::{interval, lineup, percent};
use crate::arguments::{self, Band};
use crate::output::counted;
use crate::usage;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FailOn {
    /// Any of the kinds below but never-ran
    Findings,
    Error,
    /// An endless revote, or no end in sight
    Stalled,
    Aborted,
    NoOptions,
    NoVoters,
    NoWinner,
    DeadHeat,
    /// A side wins only as the last one standing, and never by its own win
    UnheldWin,
    Secret,
    BlindPrompt,
    /// Lines of the mode's own rules that no game ran
    NeverRan,
}

impl From<FindingKind> for FailOn {
    fn from(kind: FindingKind) -> Self {
        match kind {
            FindingKind::Error => Self::Error,
            FindingKind::Stalled => Self::Stalled,
            FindingKind::Aborted => Self::Aborted,
            FindingKind::NoOptions => Self::NoOptions,
            FindingKind::NoVoters => Self::NoVoters,
            FindingKind::NoWinner => Self::NoWinner,
            FindingKind::DeadHeat => Self::DeadHeat,
            FindingKind::UnheldWin => Self::UnheldWin,
            FindingKind::Secret => Self::Secret,
            FindingKind::BlindPrompt => Self::BlindPrompt,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Failing a CI run")]
pub struct Gate {
    /// Fail if any game aborts, stalls or runs into an error
    #[arg(long)]
    strict: bool,
    /// Fail on findings of these kinds
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    fail_on: Vec<FailOn>,
    /// Fail if a team's or a win's share is outside these percentages, such as Village=45-55
    #[arg(long = "band", value_name = "NAME=LOW-HIGH", value_parser = arguments::band)]
    bands: Vec<Band>,
    /// Hold each line-up to the bands, and not only all games together
    #[arg(long, requires = "bands")]
    each_lineup: bool,
}

impl Gate {
    pub fn has_bands(&self) -> bool {
        !self.bands.is_empty()
    }

    /// Refuses a check that could never fail.
    pub fn check(&self, plan: &Plan, versions: &[Version]) -> Result<()> {
        let known = || versions.iter().flat_map(|it| it.teams.iter().chain(&it.wins)).map(String::as_str);
        let is_unknown = |band: &&Band| {
            ![LAST_STANDING, DECLARED].contains(&&*band.name) && known().all(|name| name != band.name)
        };
        if let Some(Band { name, .. }) = self.bands.iter().find(is_unknown) {
            let all = || format!("There are {}.", known().collect::<Vec<_>>().join(", "));
            let hint = did_you_mean(name, known()).unwrap_or_else(all);
            return Err(usage(format!("There is no team or win `{name}` for --band. {hint}")));
        }
        let wants = |kinds: &[FailOn]| kinds.iter().any(|kind| self.fail_on.contains(kind));
        if plan.counts_only && wants(&[FailOn::Secret, FailOn::BlindPrompt, FailOn::NeverRan]) {
            return Err(usage(
                "With --counts-only, nobody looks for secrets, blind prompts or lines that never ran.",
            ));
        }
        if wants(&[FailOn::BlindPrompt]) && !plan.bots.iter().any(|bots| bots.has_npcs()) {
            return Err(usage("Only NPCs find blind prompts. Add --bots npc."));
        }
        Ok(())
    }

    /// Says on standard error why not.
    pub fn passes(&self, report: &Report) -> bool {
        let mut reasons = Vec::new();
        let broken: u64 = report.tables.iter().map(|table| table.counts.broken()).sum();
        if self.strict && broken > 0 {
            reasons.push(format!("{} did not come to an end.", counted(broken, "game")));
        }
        let is_fatal =
            |kind| self.fail_on.contains(&FailOn::Findings) || self.fail_on.contains(&FailOn::from(kind));
        let findings = report.findings.iter().filter(|finding| is_fatal(finding.kind)).count();
        reasons.extend((findings > 0).then(|| format!("The run has {}.", counted(findings, "finding"))));
        let gaps = report
            .coverage
            .iter()
            .flat_map(|it| &it.gaps)
            .filter(|_| self.fail_on.contains(&FailOn::NeverRan));
        reasons.extend(gaps.map(|gap| format!("{}:{} never ran.", gap.file, gap.line)));
        let of_version = |version| if version > 0 { " in the other version" } else { "" };
        for it in &report.overall {
            let games = format!("with {} bots{}", it.bots, of_version(it.version));
            reasons.extend(self.outside_bands(&it.teams, &it.wins, &games));
        }
        for it in report.tables.iter().filter(|_| self.each_lineup) {
            let seats = it.lineup.as_ref().map_or_else(|| format!("{} players", it.players), lineup);
            let games = format!("with {} bots and {seats}{}", it.bots, of_version(it.version));
            reasons.extend(self.outside_bands(&it.teams, &it.wins, &games));
        }
        reasons.iter().for_each(|reason| note!("failed: {reason}"));
        reasons.is_empty()
    }

    fn outside_bands(&self, teams: &[Rate], wins: &[Rate], games: &str) -> Vec<String> {
        let outside = |Band { name, low, high }: &Band| {
            let share = teams.iter().chain(wins).find(|rate| rate.name == *name).map(|rate| rate.share);
            let (share, band) =
                (share.unwrap_or_default(), format!("{} to {}", percent(*low), percent(*high)));
            let is_outside = !(*low..=*high).contains(&share.value);
            is_outside.then(|| {
                format!(
                    "`{name}` wins {} ({}) {games}, outside {band}.",
                    percent(share.value),
                    interval(share)
                )
            })
        };
        self.bands.iter().filter_map(outside).collect()
    }
}
