//! The compatible core, against the reference material.

use duskwright_lab::Share;

use crate::{assert_scenarios_pass, duskwright, entries, shared};

/// So wide that a right engine fails one comparison in 15,000, and the seeds are fixed.
const DEVIATIONS: f64 = 4.0;

#[test]
fn every_conformance_scenario_passes() {
    let Some(folder) = shared("conformance/run") else { return };
    assert_scenarios_pass(entries(&folder));
}

#[test]
fn every_faulty_file_is_refused_at_a_marked_line() {
    let Some(folder) = shared("conformance/reject") else { return };
    for file in entries(&folder) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let report = duskwright(&folder, &format!("check {name} --json")).exits(1).json();
        let text = std::fs::read_to_string(&file).unwrap();
        let errors =
            report["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] == "error");
        let mut lines = errors
            .map(|error| text.lines().nth(error["line"].as_u64().unwrap() as usize - 1).unwrap())
            .peekable();
        assert!(
            lines.peek().is_some() && lines.all(|line| line.contains("// <- error")),
            "{name}: {report:#}"
        );
    }
}

fn share_of(folder: &std::path::Path, seats: &str, games: u64, win: &str) -> Share {
    let report = duskwright(folder, &format!("simulate . --seats {seats} --games {games} --strict --json"))
        .exits(0)
        .json();
    Share::within(DEVIATIONS, report["wins"][win].as_u64().unwrap_or(0), games)
}

fn exact_mafia_chance(players: i32, mafiosi: i32) -> f64 {
    if mafiosi == 0 || mafiosi > players - mafiosi {
        return f64::from(mafiosi.min(1));
    }
    let caught = f64::from(mafiosi) / f64::from(players);
    (1.0 - caught) * exact_mafia_chance(players - 2, mafiosi)
        + caught * exact_mafia_chance(players - 2, mafiosi - 1)
}

#[test]
fn plain_mafia_is_won_as_often_as_theory_says() {
    let Some(folder) = shared("mafia") else { return };
    assert!((exact_mafia_chance(12, 3) - 21.0 / 32.0).abs() < 1e-12);
    for (players, mafiosi) in (5..=15).flat_map(|players| (1..=3).map(move |mafiosi| (players, mafiosi))) {
        let share =
            share_of(&folder, &format!("Citizen={},Mafioso={mafiosi}", players - mafiosi), 2000, "Mafia");
        assert!(share.admits(exact_mafia_chance(players, mafiosi)), "{mafiosi} of {players}: {share:?}");
    }
}

#[test]
fn the_benchmark_mode_is_won_as_often_as_on_the_original_engine() {
    let Some(folder) = shared("bench") else { return };
    let share = share_of(&folder, "Villager=6,Werewolf=3,Seer=1,Witch=1,Hunter=1", 10_000, "Wolves");
    assert!(share.admits(0.7958), "{share:?}");
}
