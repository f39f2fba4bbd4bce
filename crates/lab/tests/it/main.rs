mod balance;
mod bundled;
mod dropouts;
mod findings;
mod presenting;
mod running;
mod simulating;
mod studies;
mod verdicts;

use duskwright_lab::{Control, Plan, Report, Seating, Study, run};
use duskwright_project::{Mode, Origin};

const HAMLET: &str = include_str!("../hamlet.w5logic");

/// The test mode, with each text replaced by another.
fn hamlet(edits: &[(&str, &str)]) -> Mode {
    let rules = edits.iter().fold(HAMLET.to_owned(), |rules, (old, new)| {
        assert_eq!(rules.matches(old).count(), 1, "{old}");
        rules.replace(old, new)
    });
    let mode = Mode::from_files([("hamlet.w5logic", rules)].into_iter().collect());
    assert!(mode.program().is_some(), "{}", mode.render_diagnostics(false));
    mode
}

fn bundled(name: &str) -> Mode {
    Mode::open(&Origin::Bundled { name: name.into() }).unwrap()
}

fn seats(counts: &[(&str, usize)]) -> Seating {
    Seating::Fixed(counts.iter().flat_map(|&(name, count)| vec![name.to_owned(); count]).collect())
}

fn eight() -> Seating {
    seats(&[("Farmer", 4), ("Seer", 1), ("Nurse", 1), ("Wolf", 2)])
}

fn balance(seating: Seating, games: u64) -> Plan {
    Plan { study: Study::Balance { seating }, games, ..Plan::default() }
}

fn play(mode: &Mode, plan: &Plan) -> Report {
    run(mode, None, plan, &Control::default()).unwrap()
}
