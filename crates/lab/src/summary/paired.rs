//! The figures of cells that played the same seeds.

use std::cmp::Reverse;

use super::figures::{teams, wins};
use crate::ledger::{Heading, Ledger, Side, Sums};
use crate::{Addition, Comparison, Difference, Share, Study, Version};

fn difference(after: &Sums, side: &Side) -> Difference {
    let shift = after.shifts.get(side).copied().unwrap_or_default();
    Difference::paired(after.pairs, shift.kept + shift.lost, shift.gained, shift.lost)
}

/// How far the widest interval of a cell reaches, be it of a share or of a difference from the baseline.
pub(crate) fn margin_of(ledger: &Ledger, cell: usize) -> f64 {
    let (heading, sums) = (&ledger.headings[cell], &ledger.sums[cell]);
    let version = &ledger.versions[heading.version];
    let margin = |side: Side| {
        let change = (sums.pairs > 0).then(|| difference(sums, &side));
        let of_change = change.map_or(0.0, |it| (it.value - it.low).max(it.high - it.value));
        Share::of(sums.won_by(&side), sums.counts.games).margin().max(of_change)
    };
    wins(version, sums).into_iter().chain(teams(version)).map(margin).fold(0.0, f64::max)
}

pub(super) fn additions(ledger: &Ledger) -> Vec<Addition> {
    let addition = |(heading, changed): (&Heading, &Sums)| {
        let (change, base) = (heading.change.as_ref()?, &ledger.sums[heading.baseline?]);
        let with = if change.is_removal { base } else { changed };
        let team = ledger.versions[0].sides.get(&change.character).cloned().map(Side::Team);
        let side = team.or_else(|| {
            let won = &with.characters.get(&change.character)?.won;
            won.iter()
                .max_by_key(|&(win, seats)| (seats, Reverse(win)))
                .map(|(win, _)| Side::Win(win.clone()))
        })?;
        let shift = changed.shifts.get(&side).copied().unwrap_or_default();
        let (gained, lost) =
            if change.is_removal { (shift.lost, shift.gained) } else { (shift.gained, shift.lost) };
        Some(Addition {
            bots: ledger.bots_of(heading),
            character: change.character.clone(),
            replaces: change.filler.clone(),
            was_present: change.is_removal,
            side: side.name().to_owned(),
            change: Difference::paired(changed.pairs, shift.kept + lost, gained, lost),
        })
    };
    let mut additions: Vec<Addition> = ledger.cells().filter_map(addition).collect();
    for of_bots in additions.chunk_by_mut(|a, b| a.bots == b.bots) {
        Difference::judge_together(of_bots.iter_mut().map(|addition| &mut addition.change));
    }
    additions
}

pub(super) fn comparisons(ledger: &Ledger) -> Vec<Comparison> {
    let mut comparisons = Vec::new();
    for bots in (0..ledger.plan.bots.len()).filter(|_| matches!(ledger.plan.study, Study::Compare { .. })) {
        let cells = ledger.cells().filter(|(heading, _)| heading.bots == bots);
        let pairs: Vec<_> =
            cells.filter_map(|(it, after)| Some((it.players, &ledger.sums[it.baseline?], after))).collect();
        let (before, after) = (Sums::of(pairs.iter().map(|it| it.1)), Sums::of(pairs.iter().map(|it| it.2)));
        let of_both = |sides: &dyn Fn(&Version) -> Vec<Side>| {
            let mut all: Vec<Side> = Vec::new();
            for side in ledger.versions.iter().flat_map(sides) {
                all.extend((!all.contains(&side)).then_some(side));
            }
            all
        };
        let either = Sums::of([&before, &after]);
        let (all_wins, all_teams) = (of_both(&|version| wins(version, &either)), of_both(&teams));
        let compare = |players, after: &Sums| {
            let changes = |sides: &[Side]| {
                sides.iter().map(|side| (side.name().to_owned(), difference(after, side))).collect()
            };
            let (bots, games) = (ledger.plan.bots[bots].to_string(), after.pairs);
            let left_out = after.counts.games.saturating_sub(games);
            Comparison {
                bots,
                players,
                games,
                left_out,
                wins: changes(&all_wins),
                teams: changes(&all_teams),
            }
        };
        let mut together = vec![compare(None, &after)];
        let each = pairs.iter().filter(|_| pairs.len() > 1);
        let mut apart: Vec<_> = each.map(|&(players, _, after)| compare(Some(players), after)).collect();
        for family in [&mut together, &mut apart] {
            let changes = family.iter_mut().flat_map(|it| it.wins.iter_mut().chain(&mut it.teams));
            // What never comes about in either version was not tested.
            Difference::judge_together(changes.map(|it| &mut it.1).filter(|it| it.p < 1.0));
        }
        comparisons.extend(together.into_iter().chain(apart));
    }
    comparisons
}
