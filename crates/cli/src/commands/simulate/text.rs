//! Prints a report for people.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use clap::ValueEnum;
use duskwright_lab::{
    AbilityKind, Counts, Coverage, Figures, Finding, FindingKind, Report, RunState, Seating, Seen, Share,
    SightGrid, Study, span,
};

use super::studies;
use super::table::{interval, percent, print_table, row, with_margin};
use crate::output::{counted, grouped};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Section {
    All,
    /// How many games took how many rounds
    Length,
    /// Who dies when, and of what
    Deaths,
    /// How often each ability matters
    Abilities,
    /// Who sees what, for each line-up
    Sight,
    /// The lines that never ran
    Coverage,
}

pub fn print(report: &Report, sections: &[Section]) {
    let shows = |section| sections.contains(&section) || sections.contains(&Section::All);
    let players: BTreeSet<usize> = report.tables.iter().map(|table| table.players).collect();
    let bots: Vec<String> = report.plan.bots.iter().map(ToString::to_string).collect();
    say!(
        "{}: {} of {} players with {} bots, in {:.2} s",
        report.versions.first().map_or("", |version| &version.name),
        counted(report.played, "game"),
        span(&Vec::from_iter(players)),
        bots.join(" and "),
        report.seconds
    );
    if let Some(chance) = report.plan.dropouts {
        say!("A player drops out at {} of the votings.", percent(chance));
    }
    if let Some(precision) = report.plan.precision {
        let verdict = if report.state == RunState::Precise { "reached" } else { "ran out of games before" };
        say!("The run {verdict} a precision of ±{:.2} points.", 100.0 * precision);
    }
    // A sweep's games taken together are no game that anyone plays.
    if !matches!(report.plan.study, Study::Sweep { .. }) {
        print_wins(report);
        print_characters(report);
        report.overall.iter().for_each(print_effects);
    }
    studies::print(report);
    for figures in &report.overall {
        let title = column_title(figures);
        shows(Section::Length).then(|| print_length(figures, &title));
        (shows(Section::Deaths) && figures.watched > 0).then(|| print_deaths(figures, &title));
        (shows(Section::Abilities) && figures.watched > 0).then(|| print_abilities(figures, &title));
    }
    report.sight.iter().filter(|_| shows(Section::Sight)).for_each(print_sight);
    say!("");
    report.notes.iter().for_each(|note| say!("Left out: {note}"));
    report.coverage.iter().for_each(|coverage| print_coverage(coverage, shows(Section::Coverage)));
    let total = |count: fn(&Counts) -> u64| report.tables.iter().map(|it| count(&it.counts)).sum::<u64>();
    say!(
        "{} aborted, {} stalled, {}, {}",
        grouped(total(|it| it.aborted)),
        grouped(total(|it| it.stalled)),
        counted(total(|it| it.errors), "error"),
        counted(report.findings.len(), "finding")
    );
    report.findings.iter().for_each(|finding| print_finding(report, finding));
}

fn column_title(figures: &Figures) -> String {
    format!("{} bots{}", figures.bots, if figures.version > 0 { ", other version" } else { "" })
}

fn print_wins(report: &Report) {
    let endings = |it: &Figures| {
        let faults = [
            ("(aborted)", it.counts.aborted),
            ("(stalled)", it.counts.stalled),
            ("(errors)", it.counts.errors),
        ];
        let faults =
            faults.into_iter().filter(|(_, count)| *count > 0).map(|(name, count)| (name.to_owned(), count));
        it.wins.iter().map(|win| (win.name.clone(), win.count)).chain(faults).collect()
    };
    print_shares(report, "Ending", endings);
    print_shares(report, "Team", |it| it.teams.iter().map(|team| (team.name.clone(), team.count)).collect());
}

fn print_shares(report: &Report, title: &str, counts: impl Fn(&Figures) -> BTreeMap<String, u64>) {
    let columns: Vec<_> = report.overall.iter().map(|figures| (figures, counts(figures))).collect();
    let names: BTreeSet<&String> = columns.iter().flat_map(|(_, counts)| counts.keys()).collect();
    let mut names = Vec::from_iter(names);
    names.sort_by_key(|name| Reverse(columns[0].1.get(*name)));
    let heads = columns.iter().flat_map(|(it, _)| ["Games".into(), column_title(it), "95% interval".into()]);
    let mut rows = vec![row([title.to_owned()].into_iter().chain(heads))];
    for name in &names {
        let cells = columns.iter().flat_map(|(figures, counts)| {
            let count = counts.get(*name).copied().unwrap_or(0);
            let share = Share::of(count, figures.counts.games);
            [grouped(count), percent(share.value), interval(share)]
        });
        rows.push(row([(*name).clone()].into_iter().chain(cells)));
    }
    if !names.is_empty() {
        print_table(1, &rows);
    }
}

fn print_characters(report: &Report) {
    let names: BTreeSet<&String> =
        report.overall.iter().flat_map(|it| &it.characters).map(|it| &it.name).collect();
    let heads =
        report.overall.iter().flat_map(|it| [format!("Wins, {}", column_title(it)), "Survives".into()]);
    let mut rows = vec![row(["Character".to_owned()].into_iter().chain(heads))];
    for name in &names {
        let cells = report.overall.iter().flat_map(|figures| {
            let found = figures.characters.iter().find(|it| it.name == **name);
            found.map_or_else(Default::default, |it| [it.won, it.survived].map(with_margin))
        });
        rows.push(row([(*name).clone()].into_iter().chain(cells)));
    }
    if !names.is_empty() {
        print_table(1, &rows);
        say!("");
    }
    for figures in report.overall.iter().filter(|figures| !figures.length.games.is_empty()) {
        let (length, title) = (&figures.length, column_title(figures));
        say!(
            "With {title}, a game takes {:.2} ±{:.2} rounds; the median is {}.",
            length.mean,
            length.margin,
            length.median
        );
    }
}

fn print_effects(figures: &Figures) {
    let effects = figures.effects();
    let head = format!("Effect on its side, {}", column_title(figures));
    let mut rows = vec![row([&*head, "Side", "Without", "With", "Points", "95% interval", ""])];
    rows.extend(effects.iter().map(|(character, effect)| {
        row([
            character.name.clone(),
            character.side.clone().unwrap_or_default(),
            percent(effect.before.value),
            percent(effect.after.value),
            format!("{:+.1}", 100.0 * effect.value),
            format!("{:+.1} to {:+.1}", 100.0 * effect.low, 100.0 * effect.high),
            if effect.is_real { "real" } else { "" }.to_owned(),
        ])
    }));
    if !effects.is_empty() {
        print_table(2, &rows);
    }
}

fn print_length(figures: &Figures, title: &str) {
    let ended: u64 = figures.length.games.iter().map(|(_, games)| games).sum();
    let line = |&(rounds, games): &(u32, u64)| {
        row([rounds.to_string(), grouped(games), with_margin(Share::of(games, ended))])
    };
    let head = row([&*format!("Rounds, {title}"), "Games", "Share"]);
    print_table(1, &[head].into_iter().chain(figures.length.games.iter().map(line)).collect::<Vec<_>>());
}

fn print_deaths(figures: &Figures, title: &str) {
    const ROUNDS_SHOWN: u32 = 6;
    let mut deaths: BTreeMap<(&str, &str), [u64; ROUNDS_SHOWN as usize]> = BTreeMap::new();
    for it in &figures.deaths {
        deaths.entry((&it.character, &it.cause)).or_default()
            [it.round.clamp(1, ROUNDS_SHOWN) as usize - 1] += it.count;
    }
    say!("\nDeaths in 100 games with {title}, from {} watched:", grouped(figures.watched));
    let rounds =
        (1..ROUNDS_SHOWN).map(|round| format!("Round {round}")).chain(["Later".into(), "All".into()]);
    let mut rows = vec![row(["Character".into(), "Cause".into()].into_iter().chain(rounds))];
    for ((character, cause), counts) in deaths {
        let cells = counts.into_iter().chain([counts.iter().sum()]);
        let cells = cells.map(|count| format!("{:.1}", 100.0 * count as f64 / figures.watched as f64));
        rows.push([row([character, cause]), row(cells)].concat());
    }
    print_table(2, &rows);
}

fn print_abilities(figures: &Figures, title: &str) {
    say!("\nAbilities with {title}, as shares of {} watched games:", grouped(figures.watched));
    let mut rows =
        vec![row(["Ability", "Used by", "Times a game", "Came up", "Informed", "Changed the game"])];
    for it in &figures.abilities {
        let users = match (it.kind, it.characters.len()) {
            (AbilityKind::Notice, _) => "(a notice)".to_owned(),
            (_, ..=3) => it.characters.join(", "),
            (_, many) => counted(many, "character"),
        };
        let effects = it.changed.into_iter().flat_map(|changed| [it.informed, changed]);
        let shares = [it.came_up].into_iter().chain(effects).map(with_margin);
        rows.push(row([it.name.clone(), users, format!("{:.2}", it.uses_per_game)]
            .into_iter()
            .chain(shares)));
    }
    print_table(2, &rows);
}

fn print_sight(grid: &SightGrid) {
    let names = || grid.characters.iter().map(|(name, _)| name.clone());
    let cell = |seen: &Option<Seen>| match seen {
        Some(seen) if seen.stands_out || !seen.labels.is_empty() => {
            let look = seen.character.iter().filter(|_| seen.stands_out).chain(&seen.labels);
            format!("{}{}", row(look).join("+"), if seen.is_leak { "!" } else { "" })
        }
        Some(_) => ".".to_owned(),
        None => String::new(),
    };
    let version = if grid.version > 0 { " in the other version" } else { "" };
    say!(
        "\nWhat each row sees of each column with {} players{version} (. like most, ! a leak):",
        grid.players
    );
    let mut rows = vec![row([String::new()].into_iter().chain(names()))];
    rows.extend(
        names().zip(&grid.rows).map(|(name, seen)| row([name].into_iter().chain(seen.iter().map(cell)))),
    );
    print_table(usize::MAX, &rows);
}

fn print_coverage(coverage: &Coverage, lists_gaps: bool) {
    let hint = if lists_gaps || coverage.gaps.is_empty() { "" } else { " --show coverage lists the others." };
    say!("{} of {} of the rules ran.{hint}", coverage.ran, counted(coverage.blocks, "block"));
    for gap in coverage.gaps.iter().filter(|_| lists_gaps) {
        let last = if gap.last_line > gap.line { format!("-{}", gap.last_line) } else { String::new() };
        say!("  {}:{}{last} never ran ({})", gap.file, gap.line, gap.hook);
    }
}

fn print_finding(report: &Report, finding: &Finding) {
    let what = match finding.kind {
        FindingKind::Error => "ran into an error".to_owned(),
        FindingKind::Aborted => "aborted".to_owned(),
        FindingKind::Stalled => format!("stalled ({})", finding.title.to_lowercase()),
        _ => format!("had a finding ({})", finding.title.to_lowercase()),
    };
    let games = counted(finding.games, if finding.is_sampled { "watched game" } else { "game" });
    let version = if finding.version > 0 { " of the other version" } else { "" };
    let place = finding.file.as_ref().zip(finding.line).map(|(file, line)| format!(" at {file}:{line}"));
    say!("\n{games}{version} {what}{}: {}", place.unwrap_or_default(), finding.cause);
    finding.help.iter().for_each(|help| say!("  {help}"));
    // One game does not show what only many betray, and a search plays line-ups of its own.
    let (study, kind) = (&report.plan.study, finding.kind);
    if matches!(kind, FindingKind::Secret | FindingKind::UnheldWin) || matches!(study, Study::Fair { .. }) {
        return;
    }
    let players =
        matches!(study.seating(), Seating::Dealt(_)).then(|| format!("--players {} ", finding.players));
    let square = match (study, finding.swept) {
        (Study::Sweep { character, .. }, Some(count)) => Some(format!("--sweep {character}={count} ")),
        _ => None,
    };
    let bots =
        finding.bots.first().filter(|_| report.plan.bots.len() > 1).map(|bots| format!("--bots {bots} "));
    let options = [players, square, bots].into_iter().flatten().collect::<String>();
    say!("  Simulate the first of them alone with {options}--game-seed {}", finding.game_seed);
}
