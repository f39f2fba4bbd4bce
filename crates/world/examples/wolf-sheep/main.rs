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
const TICKS: usize = 30;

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
    fn ours(&self, seed: u64) -> Result<f64> {
        let Self { side, sheep, wolves } = self;
        let map = format!("{}\n", "g".repeat(*side)).repeat(*side);
        let plan = format!(
            "day = 0\nmap = '''\n{map}'''\nlegend.g = 'Grass'\n\
             place = [{{ template = 'Sheep', count = {sheep} }}, {{ template = 'Wolf', count = {wolves} }}]"
        );
        let templates = vec![SourceFile::new("animals.npc", include_str!("animals.npc"))];
        let mut world = World::new(Rules::from_sources(Sources { templates, plan })?, seed);
        let (mut observer, started) = (Observer::default(), ProcessTime::now());
        (0..TICKS).for_each(|_| world.step(&mut observer));
        Ok(world.turns() as f64 / started.elapsed().as_secs_f64())
    }

    fn theirs(&self, python: &Path, seed: usize) -> Result<f64> {
        let arguments = [self.side, self.sheep, self.wolves, TICKS, seed].map(|number| number.to_string());
        Ok(output(Command::new(python).args(["-c", include_str!("peer.py")]).args(arguments))?
            .trim()
            .parse()?)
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

fn main() -> Result<ExitCode> {
    let (python, mut rates, mut passes) = (python_with_mesa()?, Vec::new(), true);
    println!("animals   steps/s here   steps/s in Mesa   ratio");
    for animals in [1_000, 10_000] {
        let model = Model::of(animals);
        // The best of several runs, as other work on the machine only ever slows one down.
        let ours = (1..=3).try_fold(0.0, |best, seed| model.ours(seed).map(|rate| rate.max(best)))?;
        let theirs =
            (1..=3).try_fold(0.0, |best, seed| model.theirs(&python, seed).map(|rate| rate.max(best)))?;
        println!("{animals:>7} {ours:>14.0} {theirs:>17.0} {:>7.1}", ours / theirs);
        passes &= ours / theirs >= LEAST_RATIO;
        rates.push(ours);
    }
    let growth = rates[0] / rates[1];
    println!("A step costs {growth:.2} times as much among 10,000 as among 1,000.");
    println!("Targets: a ratio of at least {LEAST_RATIO}, and at most {MOST_GROWTH} times the cost.");
    Ok(if passes && growth <= MOST_GROWTH { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
