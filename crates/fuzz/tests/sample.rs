//! A seeded sample of each fuzz target, with no instrumented build.

use std::panic::catch_unwind;

use duskwright_engine::Rng;
use duskwright_fuzz::{Seed, Target, mutate};

const LARGEST_SEED: usize = 20_000;

fn sample(name: &str, runs: u64) {
    let target = Target::named(name).unwrap();
    let mut seeds: Vec<Vec<u8>> = (target.seeds)().iter().map(Seed::bytes).collect();
    seeds.retain(|seed| seed.len() <= LARGEST_SEED);
    let mut accepted = 0;
    for run in 0..runs {
        let mut rng = Rng::stream(10, run);
        let seed = &seeds[rng.index(seeds.len())];
        let input = mutate(seed, &mut rng);
        let outcome = catch_unwind(|| (target.run)(&input));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("on\n{}", String::from_utf8_lossy(&input))));
    }
    assert!(0 < accepted && accepted < runs, "{accepted} of {runs} were accepted");
}

#[test]
fn rules() {
    sample("rules", 200);
}

#[test]
fn templates() {
    sample("templates", 100);
}

#[test]
fn scripts() {
    sample("scripts", 40);
}

#[test]
fn scenarios() {
    sample("scenarios", 150);
}

#[test]
fn packages() {
    sample("packages", 60);
}

#[test]
fn messages() {
    sample("messages", 40);
}

#[test]
fn abilities() {
    sample("abilities", 60);
}

#[test]
fn sessions() {
    sample("sessions", 40);
}

/// Damage to a seed that is refused anyway would never get past the parser.
#[test]
fn the_seeds_that_are_made_here_are_accepted() {
    for target in ["templates", "packages", "sessions"].map(|name| Target::named(name).unwrap()) {
        for (number, seed) in (target.seeds)().iter().enumerate() {
            assert!(matches!(seed, Seed::File(_)) || (target.run)(&seed.bytes()), "{} {number}", target.name);
        }
    }
}
