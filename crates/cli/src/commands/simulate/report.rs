//! Prints a simulation's result.

use std::collections::BTreeMap;

use duskwright_lab::{Counts, Finding, FindingKind, Games, Seating, Share, Simulation, Tally};
use serde_json::json;

use crate::output::{counted, grouped, print_json};

pub fn as_json(simulation: &Simulation, tally: &Tally, seconds: f64) -> anyhow::Result<()> {
    let total = tally.total();
    let shares: BTreeMap<_, _> =
        total.wins.iter().map(|(win, count)| (win, Share::of(*count, total.games))).collect();
    let (Games::Many { seed, .. } | Games::One { game_seed: seed }) = simulation.games;
    let mut report = serde_json::to_value(&total)?;
    report["seconds"] = json!(seconds);
    report["seed"] = json!(seed.to_string());
    report["bots"] = json!(simulation.bots.to_string());
    report["shares"] = json!(shares);
    report["by_players"] = json!(tally.by_players);
    report["findings"] = json!(tally.findings);
    print_json(&report)
}

/// `declared` are the mode's wins, so that one which never comes about shows too.
pub fn for_people(simulation: &Simulation, declared: &[&str], tally: &Tally, seconds: f64) {
    let total = tally.total();
    let players = span(&tally.by_players.keys().copied().collect::<Vec<_>>());
    let (name, games) = (simulation.mode.name(), counted(total.games, "game"));
    say!("{name}: {games} of {players} players with {} bots, in {seconds:.2} s\n", simulation.bots);

    let mut endings: Vec<(&str, u64)> =
        total.wins.iter().map(|(win, count)| (win.as_str(), *count)).collect();
    endings.extend(declared.iter().filter(|win| total.wins_of(win) == 0).map(|win| (*win, 0)));
    endings.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let wins: Vec<&str> = endings.iter().map(|(win, _)| *win).collect();
    let faults = [("(aborted)", total.aborted), ("(stalled)", total.stalled), ("(errors)", total.errors)];
    endings.extend(faults.into_iter().filter(|(_, count)| *count > 0));
    let width = endings.iter().map(|(ending, _)| ending.len()).max().unwrap_or_default().max("Ending".len());
    say!("{:width$} {:>11} {:>7}  95% interval", "Ending", "Games", "Share");
    for (ending, count) in endings {
        let Share { value, low, high } = Share::of(count, total.games);
        say!(
            "{ending:width$} {:>11} {:>7}  {} to {}",
            grouped(count),
            percent(value),
            percent(low),
            percent(high)
        );
    }
    if tally.by_players.len() > 1 {
        print_by_players(&tally.by_players, &wins);
    }
    say!(
        "\n{} aborted, {} stalled, {}",
        grouped(total.aborted),
        grouped(total.stalled),
        counted(total.errors, "error")
    );
    tally.findings.iter().for_each(|finding| print_finding(finding, &simulation.seating));
}

fn print_by_players(by_players: &BTreeMap<usize, Counts>, wins: &[&str]) {
    let column =
        |win: &str, text: &str| format!("  {text:>width$}", width = win.len().max("100.0% ±10.0".len()));
    say!("\nPlayers{}", wins.iter().map(|win| column(win, win)).collect::<String>());
    for (players, counts) in by_players {
        let cell = |win: &&str| {
            let Share { value, low, high } = Share::of(counts.wins_of(win), counts.games);
            column(win, &format!("{} ±{:.1}", percent(value), 100.0 * (value - low).max(high - value)))
        };
        say!("{players:>7}{}", wins.iter().map(cell).collect::<String>());
    }
}

fn print_finding(finding: &Finding, seating: &Seating) {
    let verb = match finding.kind {
        FindingKind::Error => "ran into an error",
        FindingKind::Stalled => "stalled",
        FindingKind::Aborted => "aborted",
    };
    let place = finding.file.as_ref().zip(finding.line).map(|(file, line)| format!(" at {file}:{line}"));
    say!("\n{} {verb}{}: {}", counted(finding.games, "game"), place.unwrap_or_default(), finding.cause);
    let players = match seating {
        Seating::Fixed(_) => String::new(),
        Seating::Dealt(_) => format!("--players {} ", finding.players),
    };
    say!("  Play the first of them alone with {players}--game-seed {}", finding.game_seed);
}

/// `5 to 12`, or `5, 7, 9` where there are gaps.
pub fn span(counts: &[usize]) -> String {
    match counts {
        [first, .., last] if last.checked_sub(*first) == Some(counts.len() - 1) => {
            format!("{first} to {last}")
        }
        _ => counts.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
