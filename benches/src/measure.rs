//! Time, instructions and allocations for a game.

use std::hint::black_box;
use std::process::Command;
use std::sync::Barrier;
use std::thread;
use std::time::Instant;

use cpu_time::ThreadTime;

/// Plays the game of a seed, and gives the number of its win.
pub type Player<'a> = Box<dyn FnMut(u64) -> usize + 'a>;

const ROUNDS: usize = 9;
const SECONDS_A_ROUND: f64 = 0.08;
/// Long enough for the system to give each thread a core of its own.
const SECONDS_ON_THREADS: f64 = 0.5;

/// Plays the first seeds. Equal digests mean that each game had the same winner.
fn digest(player: &mut Player, games: u64) -> u64 {
    black_box((0..games).fold(0, |hash: u64, seed| hash.wrapping_mul(31).wrapping_add(player(seed) as u64)))
}

fn games_in(seconds: f64, seconds_a_game: f64) -> u64 {
    (seconds / seconds_a_game).ceil() as u64
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn time(player: &mut Player, games: u64) -> f64 {
    let start = ThreadTime::now();
    digest(player, games);
    start.elapsed().as_secs_f64().max(1e-6) / games as f64
}

/// In processor time. The players take turns, so that a busy spell slows them all alike.
pub fn seconds_a_game(players: &mut [Player]) -> Vec<f64> {
    let games: Vec<u64> =
        players.iter_mut().map(|player| games_in(SECONDS_A_ROUND, time(player, 200))).collect();
    let mut samples = vec![Vec::new(); players.len()];
    for _ in 0..ROUNDS {
        for ((player, &games), samples) in players.iter_mut().zip(&games).zip(&mut samples) {
            samples.push(time(player, games));
        }
    }
    samples.into_iter().map(median).collect()
}

pub fn allocations_a_game(player: &mut Player, seconds_a_game: f64) -> f64 {
    let games = games_in(SECONDS_A_ROUND, seconds_a_game);
    let counted = allocation_counter::measure(|| {
        digest(player, games);
    });
    counted.count_total as f64 / games as f64
}

/// Runs this program under callgrind, which counts only inside [`counted_games`]. `None` without valgrind.
pub fn instructions_a_game(name: &str, seconds_a_game: f64) -> Option<u64> {
    let games = games_in(0.01, seconds_a_game).max(200);
    let profile = std::env::temp_dir().join(format!("engine-speed-{}.callgrind", std::process::id()));
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=*counted_games*"])
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(std::env::current_exe().ok()?)
        .args([name, &games.to_string()])
        .output()
        .ok()?;
    std::fs::remove_file(profile).ok()?;
    let report = String::from_utf8_lossy(&run.stderr);
    let collected: u64 = report.split_once("Collected :")?.1.split_whitespace().next()?.parse().ok()?;
    Some(collected / games)
}

/// After one game, which makes the buffers and compiles the hooks.
pub fn profiled(player: &mut Player, games: u64) -> u64 {
    player(0);
    counted_games(player, games)
}

#[inline(never)]
fn counted_games(player: &mut Player, games: u64) -> u64 {
    digest(player, games)
}

/// Games in a second of wall time, which each thread counts once all have made their buffers.
fn rate_on<'a>(threads: usize, player: &(impl Fn() -> Player<'a> + Sync)) -> f64 {
    const BATCH: u64 = 200;
    let ready = Barrier::new(threads);
    let play = || {
        let mut player = player();
        digest(&mut player, BATCH);
        ready.wait();
        let (start, mut games) = (Instant::now(), 0);
        while start.elapsed().as_secs_f64() < SECONDS_ON_THREADS {
            black_box((games..games + BATCH).map(&mut player).sum::<usize>());
            games += BATCH;
        }
        games as f64 / start.elapsed().as_secs_f64()
    };
    thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|_| scope.spawn(play)).collect();
        running.into_iter().map(|thread| thread.join().expect("a game ends")).sum()
    })
}

/// Needs two idle cores.
pub fn gain_of_two_threads<'a>(player: impl Fn() -> Player<'a> + Sync) -> f64 {
    median((0..ROUNDS).map(|_| rate_on(2, &player) / rate_on(1, &player)).collect())
}
