//! Reads each kind of input at its usual size, at ten times that and at a hundred times, and fails
//! where processor time or peak memory grows faster than the input. The last step shows a square that
//! fixed costs hide in the first.

mod inputs;

use std::process::ExitCode;

use cpu_time::ThreadTime;
use inputs::{KINDS, Work};

/// For ten times the input. Sorting, and caches that no longer hold the data, account for the rest.
const MOST_GROWTH: f64 = 20.0;
const TRIES: usize = 3;

/// Seconds and bytes.
fn cost(work: &Work) -> [f64; 2] {
    // The first run also fills what is loaded once, such as the icons.
    work();
    let time = |_| {
        let started = ThreadTime::now();
        work();
        started.elapsed().as_secs_f64()
    };
    [(0..TRIES).map(time).fold(f64::MAX, f64::min), allocation_counter::measure(work).bytes_max as f64]
}

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let mut is_in_step = true;
    println!("{:<22}{:>6}{:>9}{:>9}   time ×10, ×10   memory ×10, ×10", "input", "usual", "ms", "MB");
    for (name, usual, make) in
        KINDS.iter().filter(|(name, ..)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        let costs = [1, 10, 100].map(|times| cost(&make(usual * times)));
        let growth = |what: usize| [0, 1].map(|step| costs[step + 1][what] / costs[step][what]);
        let (time, memory) = (growth(0), growth(1));
        let holds = time.iter().chain(&memory).all(|growth| *growth <= MOST_GROWTH);
        is_in_step &= holds;
        let ([seconds, bytes], verdict) = (costs[0], if holds { "" } else { "  too steep" });
        println!(
            "{name:<22}{usual:>6}{:>9.2}{:>9.2}{:>11.1}{:>5.1}{:>13.1}{:>5.1}{verdict}",
            seconds * 1e3,
            bytes / 1e6,
            time[0],
            time[1],
            memory[0],
            memory[1]
        );
    }
    if is_in_step { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
