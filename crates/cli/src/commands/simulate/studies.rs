//! Prints what each kind of study found.

use std::collections::BTreeSet;

use duskwright_lab::{Difference, Fairness, Rate, Report, Study, Table};

use super::table::{lineup, percent, print_table, row, with_margin};
use crate::output::{counted, grouped};

/// Of a search, the line-ups that are printed.
const CANDIDATES_SHOWN: usize = 8;

pub fn print(report: &Report) {
    match &report.plan.study {
        Study::Balance { .. } => print_by_players(report),
        Study::Sweep { character, .. } => print_sweep(report, character),
        Study::Additions { .. } => print_additions(report),
        Study::Compare { .. } => print_comparisons(report),
        Study::Fair { goal, .. } => {
            report.fair.iter().for_each(|fair| print_fair(fair, goal.target, goal.tolerance))
        }
    }
}

fn tables_by_bots(report: &Report) -> impl Iterator<Item = &[Table]> {
    report.tables.chunk_by(|a, b| a.bots == b.bots)
}

/// The names that came about in any of the tables.
fn names(tables: &[Table], rates: fn(&Table) -> &[Rate]) -> Vec<&str> {
    let mut names: Vec<&str> = Vec::new();
    for rate in tables.iter().flat_map(rates).filter(|rate| rate.count > 0) {
        names.extend((!names.contains(&&*rate.name)).then_some(&*rate.name));
    }
    names
}

fn share_in(rates: &[Rate], name: &str) -> String {
    rates.iter().find(|rate| rate.name == name).map_or_else(|| percent(0.0), |rate| with_margin(rate.share))
}

fn print_by_players(report: &Report) {
    for tables in tables_by_bots(report).filter(|tables| tables.len() > 1 && !tables[0].wins.is_empty()) {
        let wins = names(tables, |table| &table.wins);
        let mut rows = vec![row([&*format!("Players, {} bots", tables[0].bots)].iter().chain(&wins))];
        for table in tables {
            rows.push(row([table.players.to_string()]
                .into_iter()
                .chain(wins.iter().map(|win| share_in(&table.wins, win)))));
        }
        print_table(1, &rows);
    }
}

fn print_sweep(report: &Report, character: &str) {
    let sides: fn(&Table) -> &[Rate] =
        |table| if table.teams.is_empty() { &table.wins } else { &table.teams };
    for tables in tables_by_bots(report) {
        let counts: BTreeSet<usize> = tables.iter().filter_map(|table| table.swept).collect();
        for side in names(tables, sides) {
            let title = format!("{side}, {} bots", tables[0].bots);
            let mut rows = vec![row([title]
                .into_iter()
                .chain(counts.iter().map(|count| format!("{character}={count}"))))];
            for line in tables.chunk_by(|a, b| a.players == b.players) {
                let square = |&count: &usize| {
                    let table = line.iter().find(|table| table.swept == Some(count));
                    table.map_or_else(String::new, |table| share_in(sides(table), side))
                };
                rows.push(row([counted(line[0].players, "player")]
                    .into_iter()
                    .chain(counts.iter().map(square))));
            }
            print_table(1, &rows);
        }
    }
}

fn change_cells(change: &Difference) -> Vec<String> {
    let points = |share: f64| format!("{:+.1}", 100.0 * share);
    row([
        percent(change.before.value),
        percent(change.after.value),
        points(change.value),
        format!("{} to {}", points(change.low), points(change.high)),
        if change.p < 0.001 { "< 0.001".into() } else { format!("{:.3}", change.p) },
        if change.is_real { "real".into() } else { "may be luck".into() },
    ])
}

fn print_additions(report: &Report) {
    for additions in report.additions.chunk_by(|a, b| a.bots == b.bots) {
        let title = format!("In place of {}, {} bots", additions[0].replaces, additions[0].bots);
        let mut rows =
            vec![row([&*title, "Side", "Without", "With", "Points", "95% interval", "p", "Difference"])];
        let mut additions = additions.to_vec();
        additions.sort_by(|a, b| b.change.value.total_cmp(&a.change.value));
        for it in additions {
            let name =
                if it.was_present { format!("{} (in the line-up)", it.character) } else { it.character };
            rows.push([vec![name, it.side], change_cells(&it.change)].concat());
        }
        print_table(2, &rows);
    }
}

fn print_comparisons(report: &Report) {
    for comparisons in report.comparisons.chunk_by(|a, b| a.bots == b.bots) {
        let title = format!("{} pairs of games, {} bots", grouped(comparisons[0].games), comparisons[0].bots);
        let mut rows = vec![row([&*title, "", "This", "Other", "Points", "95% interval", "p", "Difference"])];
        for it in comparisons {
            let players = it.players.map_or_else(|| "All".to_owned(), |players| counted(players, "player"));
            let sides = if it.teams.is_empty() { &it.wins } else { &it.teams };
            let wins = it.wins.iter().filter(|_| it.players.is_none() && !it.teams.is_empty());
            for (name, change) in
                sides.iter().chain(wins).filter(|(_, it)| it.before.value + it.after.value > 0.0)
            {
                rows.push([row([&players, name]), change_cells(change)].concat());
            }
        }
        print_table(2, &rows);
        if comparisons[0].left_out > 0 {
            say!(
                "Left out: {} that one version or both did not finish.",
                counted(comparisons[0].left_out, "seed")
            );
        }
    }
    for (version, news) in [(0, "Gone"), (1, "New")] {
        for finding in report.findings_only_in(version) {
            let (title, games) = (finding.title.to_lowercase(), counted(finding.games, "game"));
            say!("{news} in the other version: {title}, in {games}.");
        }
    }
}

fn print_fair(fair: &Fairness, target: f64, tolerance: f64) {
    let Some(best) = fair.candidates.first() else { return };
    let against = fair.rival.as_ref().map(|rival| format!(" against {rival}")).unwrap_or_default();
    say!("\nThe share of {}{against}, in {} tried:", fair.side, counted(fair.candidates.len(), "line-up"));
    let fresh = best.confirmed.iter().map(|(bots, _)| format!("Fresh seeds, {bots}"));
    let mut rows =
        vec![row(["Line-up".to_owned(), format!("Search, {}", fair.bots)].into_iter().chain(fresh))];
    for (_, it) in
        fair.candidates.iter().enumerate().filter(|(rank, it)| *rank < CANDIDATES_SHOWN || it.is_start)
    {
        let name = format!("{}{}", lineup(&it.lineup), if it.is_start { " (start)" } else { "" });
        let shares = [it.searched].into_iter().chain(it.confirmed.iter().map(|(_, share)| *share));
        rows.push(row([name].into_iter().chain(shares.map(with_margin))));
    }
    print_table(1, &rows);
    let band = format!("{:.1} points of {} with {} bots", 100.0 * tolerance, percent(target), fair.bots);
    if best.is_fair {
        say!("\nConfirmed within {band}: --seats {}", lineup(&best.lineup));
    } else {
        say!("\nNo line-up was confirmed within {band}. The nearest is --seats {}", lineup(&best.lineup));
    }
}
