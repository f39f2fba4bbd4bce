//! `cargo xtask verify lab-threads`: how a run scales with threads and with games. It needs two idle cores.

use std::path::Path;
use std::process::ExitCode;

use duskwright_lab::{Control, Plan, Report, Seating, Study, run};
use duskwright_project::{Mode, Origin};

const GAMES: u64 = 500_000;
const REPEATS: usize = 5;
const LEAST_SPEED_UP: f64 = 1.8;
/// With fifty times the games.
const MOST_MEMORY_GROWTH: f64 = 1.2;
const MOST_COST_OF_WATCHING: f64 = 1.25;

/// The benchmark mode beside the checkout, or else the bundled Werewolf.
fn subject() -> (Mode, Seating) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/bench");
    let (origin, seating) = if folder.exists() {
        let counts = [("Villager", 6), ("Werewolf", 3), ("Seer", 1), ("Witch", 1), ("Hunter", 1)];
        let lineup = counts.iter().flat_map(|&(name, count)| vec![name.to_owned(); count]);
        (Origin::locate(&folder).expect("the folder is a mode"), Seating::Fixed(lineup.collect()))
    } else {
        (Origin::Bundled { name: "werewolf".into() }, Seating::Dealt(vec![12]))
    };
    (Mode::open(&origin).expect("the mode opens"), seating)
}

/// In kilobytes, where the system tells.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok())
}

fn main() -> ExitCode {
    let (mode, seating) = subject();
    let play = |games, threads, counts_only| -> Report {
        let plan = Plan {
            study: Study::Balance { seating: seating.clone() },
            games,
            counts_only,
            ..Plan::default()
        };
        run(&mode, None, &plan, &Control { threads, ..Control::default() }).expect("the plan is sound")
    };
    play(GAMES / 50, 2, false);
    let memory_at_first = peak_memory();
    // In turns, so that a busy moment does not fall on one kind of run alone.
    let (mut fastest, mut is_same) = ([f64::MAX; 3], true);
    for _ in 0..REPEATS {
        let reports = [play(GAMES, 1, false), play(GAMES, 2, false), play(GAMES, 1, true)];
        is_same &= reports[0].overall == reports[1].overall;
        fastest.iter_mut().zip(&reports).for_each(|(best, report)| *best = best.min(report.seconds));
    }
    let [one, two, counting] = fastest;
    let speed = |seconds: f64| GAMES as f64 / seconds;
    println!("{}, {GAMES} games, the fastest of {REPEATS}", mode.name());
    println!("one thread:  {:.0} games a second", speed(one));
    println!(
        "two threads: {:.0} games a second, {:.2} times one (at least {LEAST_SPEED_UP})",
        speed(two),
        one / two
    );
    println!(
        "watching:    {:.2} times as long as counting alone (at most {MOST_COST_OF_WATCHING})",
        one / counting
    );
    println!("the figures on one and two threads are {}", if is_same { "the same" } else { "DIFFERENT" });
    let growth = memory_at_first.zip(peak_memory()).map(|(first, last)| {
        println!("peak memory: {first} kB after {} games, {last} kB at the end (at most {MOST_MEMORY_GROWTH} times)", GAMES / 50);
        last / first
    });
    let passes = is_same
        && one / two >= LEAST_SPEED_UP
        && one / counting <= MOST_COST_OF_WATCHING
        && growth.is_none_or(|growth| growth <= MOST_MEMORY_GROWTH);
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
