//! The engine's speed with random bots. docs/performance.md has the method.
//!
//! `engine-speed NAME GAMES` only plays one row of the table, for a profiler.

mod measure;

use std::process::ExitCode;

use duskwright_benches::direct;
use duskwright_benches::workloads::{BUNDLED, Workload, benchmark_rules, multiplied, roles};
use measure::Player;

const MOST_TIMES_DIRECT: f64 = 8.0;
const LEAST_GAIN_OF_TWO_THREADS: f64 = 1.8;

enum Contender {
    Direct(fn(u64) -> usize),
    Engine(Workload),
    WithEvents(Workload),
}

impl Contender {
    fn player(&self) -> Player<'_> {
        match self {
            Self::Direct(play) => Box::new(play),
            Self::Engine(workload) => Box::new(workload.player()),
            Self::WithEvents(workload) => Box::new(workload.runner()),
        }
    }
}

/// The first rows of the table, in the order that `compare` counts on.
const BENCHMARK: [&str; 6] =
    ["direct", "engine", "direct-10x-seats", "engine-10x-seats", "engine-10x-rules", "engine-with-events"];

fn names() -> Vec<String> {
    let bundled = BUNDLED.map(|(mode, players)| format!("{mode}-{players}"));
    BENCHMARK.map(str::to_owned).into_iter().chain(bundled).collect()
}

fn contender(name: &str, rules: &str) -> Option<Contender> {
    Some(match name {
        "direct" => Contender::Direct(|seed| direct::play::<u32, 12>(&roles(), seed) as usize),
        "engine" => Contender::Engine(Workload::benchmark(rules, &roles::<12>())),
        "direct-10x-seats" => Contender::Direct(|seed| direct::play::<u128, 120>(&roles(), seed) as usize),
        "engine-10x-seats" => Contender::Engine(Workload::benchmark(rules, &roles::<120>())),
        "engine-10x-rules" => Contender::Engine(Workload::benchmark(&multiplied(rules, 10), &roles::<12>())),
        "engine-with-events" => Contender::WithEvents(Workload::benchmark(rules, &roles::<12>())),
        _ => {
            let (mode, players) =
                BUNDLED.into_iter().find(|(mode, players)| format!("{mode}-{players}") == name)?;
            Contender::Engine(Workload::bundled(mode, players))
        }
    })
}

fn main() -> ExitCode {
    let Some(rules) = benchmark_rules() else {
        eprintln!("The benchmark mode is read from ../shared/bench, which is absent.");
        return ExitCode::FAILURE;
    };
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.is_empty() {
        let row = |name: String| contender(&name, &rules).map(|contender| (name, contender));
        return compare(&names().into_iter().filter_map(row).collect::<Vec<_>>());
    }
    if let [name, games] = &arguments[..]
        && let (Some(contender), Ok(games)) = (contender(name, &rules), games.parse())
    {
        println!("{:016x}", measure::profiled(&mut contender.player(), games));
        return ExitCode::SUCCESS;
    }
    eprintln!("Usage: engine-speed [NAME GAMES], where NAME is one of {}.", names().join(", "));
    ExitCode::FAILURE
}

fn compare(contenders: &[(String, Contender)]) -> ExitCode {
    let mut players: Vec<Player> = contenders.iter().map(|row| row.1.player()).collect();
    let seconds = measure::seconds_a_game(&mut players);
    println!("{:<20}{:>12}{:>12}{:>14}{:>13}", "", "games/s", "µs a game", "instructions", "allocations");
    for (((name, _), player), &seconds) in contenders.iter().zip(&mut players).zip(&seconds) {
        let instructions = measure::instructions_a_game(name, seconds);
        let instructions = instructions.map_or("no valgrind".to_owned(), |count| count.to_string());
        let allocations = measure::allocations_a_game(player, seconds);
        println!(
            "{name:<20}{:>12.0}{:>12.2}{instructions:>14}{allocations:>13.2}",
            1.0 / seconds,
            seconds * 1e6
        );
    }
    let times_direct = seconds[1] / seconds[0];
    println!(
        "\nThe engine takes {times_direct:.2} times as long as direct Rust (at most {MOST_TIMES_DIRECT})."
    );
    println!(
        "Ten times the seats cost it {:.1} times as much, and direct Rust {:.1} times.",
        seconds[3] / seconds[1],
        seconds[2] / seconds[0]
    );
    println!("Ten times the rules cost it {:.2} times as much.", seconds[4] / seconds[1]);
    let [direct_gain, gain] = [0, 1].map(|row| measure::gain_of_two_threads(|| contenders[row].1.player()));
    println!("Two threads play {gain:.2} times as many games as one (at least {LEAST_GAIN_OF_TWO_THREADS}).");
    println!("Of direct Rust, which shares nothing, they play {direct_gain:.2} times as many.");
    let passed = times_direct <= MOST_TIMES_DIRECT && gain >= LEAST_GAIN_OF_TWO_THREADS;
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
