//! Threads, shards, stopping and cancelling.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use duskwright_lab::{Control, Part, Plan, Report, RunState, Seating, Study, merge, run, run_shard};
use duskwright_project::Mode;

use crate::{balance, eight, hamlet};

/// With an error, a voting without voters and a secret that only many games betray.
fn faulty() -> Mode {
    hamlet(&[
        ("notify HungJury;", "notify HungJury(odds = 1 / rand(20));"),
        ("func can_vote { is_wolf($voter) }", "func can_vote { is_wolf($voter) && length(@character) != 5 }"),
        ("    func can_view { is_wolf($viewer) }\n", ""),
    ])
}

fn sweep(games: u64) -> Plan {
    let study = Study::Sweep {
        seating: Seating::Dealt(vec![6, 8]),
        character: "Wolf".into(),
        counts: vec![1, 2],
        filler: None,
    };
    Plan { study, games, seed: 5, ..Plan::default() }
}

fn timeless(report: Report) -> Report {
    Report { seconds: 0.0, ..report }
}

fn on_threads(mode: &Mode, plan: &Plan, threads: usize) -> Report {
    timeless(run(mode, None, plan, &Control { threads, ..Control::default() }).unwrap())
}

/// As it would come back from a file.
fn part(mode: &Mode, plan: &Plan, shard: &str) -> (String, Part) {
    let part = run_shard(mode, None, plan, shard.parse().unwrap(), &Control::default()).unwrap();
    (format!("file {shard}"), Part::read(&serde_json::to_string(&part).unwrap()).unwrap())
}

#[test]
fn the_whole_report_is_the_same_on_any_number_of_threads() {
    let (mode, plan) = (faulty(), sweep(3000));
    let alone = on_threads(&mode, &plan, 1);
    assert_eq!(alone.findings.len(), 3);
    assert_eq!(alone, on_threads(&mode, &plan, 7));
    assert_ne!(alone.tables, on_threads(&mode, &Plan { seed: 6, ..plan }, 2).tables);
    assert_eq!(
        serde_json::from_str::<Report>(&serde_json::to_string(&alone).unwrap()).unwrap().findings,
        alone.findings
    );
}

#[test]
fn a_run_stops_at_its_precision_at_the_same_game_on_any_number_of_threads() {
    let (mode, plan) = (hamlet(&[]), Plan { precision: Some(0.025), counts_only: true, ..sweep(1 << 40) });
    let report = on_threads(&mode, &plan, 1);
    assert_eq!((report.state, report.played), (RunState::Precise, report.planned));
    for table in &report.tables {
        assert!(table.teams[0].share.margin() <= 0.025 && table.counts.games <= 2048, "{table:?}");
    }
    assert_eq!(report, on_threads(&mode, &plan, 5));
    assert_eq!(on_threads(&mode, &Plan { games: 400, ..plan }, 2).state, RunState::Done);
}

#[test]
fn merged_shards_are_the_unsharded_run() {
    let (mode, plan) = (faulty(), sweep(3000));
    let parts = ["3/3", "1/3", "2/3"].map(|shard| part(&mode, &plan, shard));
    assert!(parts.iter().all(|(_, part)| (700..1300).contains(&part.report().played)));
    assert_eq!(timeless(merge(&parts).unwrap()), on_threads(&mode, &plan, 2));
}

#[test]
fn shards_that_do_not_belong_together_are_refused() {
    let (mode, plan) = (hamlet(&[]), Plan { counts_only: true, ..balance(eight(), 20) });
    let first = part(&mode, &plan, "1/2");
    let reason =
        |other: &[(String, Part)]| merge(&[std::slice::from_ref(&first), other].concat()).unwrap_err().0;
    assert_eq!(reason(&[]), "Of 2 shards, these are missing: 2.");
    assert_eq!(reason(std::slice::from_ref(&first)), "Shard 1/2 is given twice: file 1/2 and file 1/2.");
    assert!(reason(&[part(&mode, &plan, "2/3")]).ends_with("differ in the number of shards."));
    assert!(reason(&[part(&faulty(), &plan, "2/2")]).ends_with("differ in the mode's files."));
    assert!(
        reason(&[part(&mode, &Plan { seed: 1, ..plan.clone() }, "2/2")]).ends_with("differ in the seed.")
    );
    assert!(reason(&[part(&mode, &sweep(20), "2/2")]).contains("not of one run"));

    let text = serde_json::to_string(&first.1).unwrap();
    for (damaged, why) in [
        (&text[..text.len() / 2], "not whole JSON"),
        ("[]", "not the output"),
        (&text.replace("\"bots\":0", "\"bots\":7"), "do not fit"),
        (&text.replace("\"duskwright_shard\":1", "\"duskwright_shard\":2"), "newer"),
    ] {
        assert!(Part::read(damaged).unwrap_err().0.contains(why), "{why}");
    }
}

#[test]
fn results_fill_in_together_and_a_cancelled_run_keeps_them() {
    let (cancel, shown) = (AtomicBool::new(false), Cell::new(0));
    let show = |report: &Report| {
        assert!(report.state == RunState::Running && report.played >= shown.replace(report.played));
        if report.tables.iter().all(|table| table.counts.games > 0) {
            cancel.store(true, Ordering::Relaxed);
        }
    };
    let control = Control { threads: 2, cancel: Some(&cancel), on_progress: Some(&show) };
    let report = run(&faulty(), None, &sweep(1 << 40), &control).unwrap();
    assert!(report.state == RunState::Cancelled && report.played >= shown.get() && report.planned == 1 << 40);
    assert!(report.findings[0].replay.is_some());
}
