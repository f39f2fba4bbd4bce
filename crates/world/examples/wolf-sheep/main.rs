//! The world against Mesa's Wolf-Sheep example, on one core, at 1,000 and at 10,000 animals.
//!
//! Mesa is installed from PyPI into `target/mesa`, unless `MESA_PYTHON` names a Python that has it.
#![allow(clippy::disallowed_methods, reason = "a benchmark reads its environment")]

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use cpu_time::ProcessTime;
use duskwright_lang::SourceFile;
use duskwright_world::{Observer, Rules, Sources, World};

const MESA: &str = "mesa==3.3.1";
const LEAST_RATIO: f64 = 25.0;
/// How much more an animal's step may cost in the larger world.
const MOST_GROWTH: f64 = 1.5;
const SIZES: [usize; 2] = [1_000, 10_000];
const TICKS: usize = 30;
const ROUNDS: u64 = 7;
/// In a round, each side runs one seed after another until its steps have taken so many seconds.
const SECONDS: f64 = 1.0;
const SEEDS_A_ROUND: u64 = 1_000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Sheep, wolves and tiles are in the proportions of Mesa's defaults.
struct Model {
    side: usize,
    sheep: usize,
    wolves: usize,
}

impl Model {
    fn of(animals: usize) -> Self {
        Self { side: (animals * 400 / 150).isqrt(), sheep: animals - animals / 3, wolves: animals / 3 }
    }

    /// Animal steps in a second of processor time.
    fn ours(&self, first_seed: u64) -> Result<f64> {
        let Self { side, sheep, wolves } = self;
        let map = format!("{}\n", "g".repeat(*side)).repeat(*side);
        let plan = format!(
            "day = 0\nmap = '''\n{map}'''\nlegend.g = 'Grass'\n\
             place = [{{ template = 'Sheep', count = {sheep} }}, {{ template = 'Wolf', count = {wolves} }}]"
        );
        let templates = vec![SourceFile::new("animals.npc", include_str!("animals.npc"))];
        let rules = Rules::from_sources(Sources { templates, plan })?;
        let (mut steps, mut seconds, mut seed) = (0.0, 0.0, first_seed);
        while seconds < SECONDS {
            let mut world = World::new(rules.clone(), seed);
            let (mut observer, started) = (Observer::default(), ProcessTime::now());
            (0..TICKS).for_each(|_| world.step(&mut observer));
            seconds += started.elapsed().as_secs_f64();
            (steps, seed) = (steps + world.turns() as f64, seed + 1);
        }
        Ok(steps / seconds)
    }

    fn theirs(&self, python: &Path, first_seed: u64) -> Result<f64> {
        let mut peer = Command::new(python);
        peer.args(["-c", include_str!("peer.py")]);
        peer.args([self.side, self.sheep, self.wolves, TICKS].map(|number| number.to_string()));
        peer.args([first_seed.to_string(), SECONDS.to_string()]);
        Ok(output(&mut peer)?.trim().parse()?)
    }
}

fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let done = command.output().map_err(|error| format!("{program} cannot be run: {error}"))?;
    if !done.status.success() {
        return Err(format!("{program} failed: {}", String::from_utf8_lossy(&done.stderr)).into());
    }
    Ok(String::from_utf8(done.stdout)?)
}

fn python_with_mesa() -> Result<PathBuf> {
    if let Some(python) = std::env::var_os("MESA_PYTHON") {
        return Ok(python.into());
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/mesa");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    output(Command::new(if cfg!(windows) { "python" } else { "python3" }).args(["-m", "venv"]).arg(&folder))?;
    output(Command::new(&python).args(["-m", "pip", "install", "--quiet", MESA, "networkx"]))?;
    Ok(python)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() -> Result<ExitCode> {
    let (python, [small, large]) = (python_with_mesa()?, SIZES.map(Model::of));
    let mut rounds = Vec::new();
    // The machine's speed drifts, so each figure is compared with the one taken right beside it.
    for round in 0..ROUNDS {
        let seed = round * SEEDS_A_ROUND;
        let (theirs, ours) = (small.theirs(&python, seed)?, small.ours(seed)?);
        rounds.push([(ours, theirs), (large.ours(seed)?, large.theirs(&python, seed)?)]);
    }
    let mut passes = true;
    println!("animals   steps/s here   steps/s in Mesa   ratio   in each round");
    for (at, animals) in SIZES.into_iter().enumerate() {
        let rates = || rounds.iter().map(|round| round[at]);
        let ratios = || rates().map(|(ours, theirs)| ours / theirs);
        let (ours, theirs) = (median(rates().map(|rates| rates.0)), median(rates().map(|rates| rates.1)));
        let ratio = median(ratios());
        println!(
            "{animals:>7} {ours:>14.0} {theirs:>17.0} {ratio:>7.1}   {:.0?}",
            ratios().collect::<Vec<_>>()
        );
        passes &= ratio >= LEAST_RATIO;
    }
    let growth = median(rounds.iter().map(|[small, large]| small.0 / large.0));
    println!("A step costs {growth:.2} times as much among 10,000 as among 1,000.");
    println!("Targets: a ratio of at least {LEAST_RATIO}, and at most {MOST_GROWTH} times the cost.");
    Ok(if passes && growth <= MOST_GROWTH { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
