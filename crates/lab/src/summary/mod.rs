//! From a ledger to its report.

mod effects;
mod figures;
mod findings;
mod paired;

pub(crate) use paired::margin_of;

use crate::coverage::Blocks;
use crate::ledger::{Heading, Ledger, Sums};
use crate::{Lineup, Report, SightGrid, Study, Version};

impl Ledger {
    pub fn report(&self) -> Report {
        let is_search = matches!(self.plan.study, Study::Fair { .. });
        self.report_on(self.headings.first().and_then(|it| it.lineup.as_ref()).filter(|_| is_search))
    }

    /// With the overall figures of one line-up alone, if one is given.
    pub fn report_on(&self, lineup: Option<&Lineup>) -> Report {
        let is_main =
            |it: &Heading| it.change.is_none() && (lineup.is_none() || it.lineup.as_ref() == lineup);
        let in_play: Vec<Version> = self.versions.iter().map(|it| self.with_teams_in_play(it)).collect();
        let overall = |(version, bots)| {
            let cells =
                self.cells().filter(|(it, _)| (it.version, it.bots) == (version, bots) && is_main(it));
            let mut figures =
                figures::figures(self, &in_play, version, bots, &Sums::of(cells.map(|(_, sums)| sums)));
            effects::add_effects(self, bots, &mut figures);
            figures
        };
        let columns =
            (0..self.plan.bots.len()).flat_map(|bots| (0..self.versions.len()).map(move |it| (it, bots)));
        Report {
            plan: self.plan.clone(),
            versions: self.versions.clone(),
            state: self.state,
            played: self.sums.iter().fold(0, |all, sums| sums.counts.games.saturating_add(all)),
            planned: self.headings.iter().fold(0, |all, heading| heading.planned.saturating_add(all)),
            seconds: self.seconds,
            overall: columns.map(overall).collect(),
            tables: self
                .cells()
                .map(|(heading, sums)| figures::table(self, &in_play, heading, sums))
                .collect(),
            additions: paired::additions(self),
            comparisons: paired::comparisons(self),
            fair: None,
            findings: findings::findings(self),
            sight: self.sight(),
            coverage: self.blocks.as_ref().map(Blocks::coverage).filter(|coverage| coverage.blocks > 0),
            notes: self.notes.clone(),
            wins_withheld: None,
        }
    }

    /// Without the teams that nobody was dealt and that never won.
    fn with_teams_in_play(&self, version: &Version) -> Version {
        let is_in_play = |team: &String| {
            let is_dealt =
                |sums: &Sums| sums.characters.keys().any(|name| version.sides.get(name) == Some(team));
            self.sums.iter().any(|sums| sums.teams.contains_key(team) || is_dealt(sums))
        };
        let teams: Vec<String> = version.teams.iter().filter(|team| is_in_play(team)).cloned().collect();
        if teams.is_empty() { version.clone() } else { Version { teams, ..version.clone() } }
    }

    fn sight(&self) -> Vec<SightGrid> {
        let mut grids: Vec<SightGrid> = Vec::new();
        for (heading, grid) in
            self.cells().filter_map(|(heading, sums)| Some((heading, sums.sight.as_ref()?)))
        {
            if grids
                .iter()
                .all(|known| (known.version, &known.characters) != (heading.version, &grid.characters))
            {
                grids.push(SightGrid { version: heading.version, ..grid.clone() });
            }
        }
        grids
    }
}
