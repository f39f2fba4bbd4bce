use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use duskwright_lab::present::Tone;
use duskwright_lab::{Plan, Report, RunState, Seating, Study};
use duskwright_studio_core::lab::{self, Format, Rival, RunView};
use duskwright_studio_core::modes;
use duskwright_studio_core::testing::TestStudio;

const MANOR: &str = include_str!("../../../table/tests/modes/manor/rules.w5logic");
const NOTICE: &str = "notify character Banished($c);";
/// Divides by zero once one wolf is left, and never gets to its notice.
const FAULT: &str = "/* 🐺 */ if 1 / (length(wolves()) - 1) > 5 { notify character Banished($c); }";

fn opened(rules: &str) -> (TestStudio, PathBuf) {
    let studio = TestStudio::new();
    let file = studio.scratch("manor/rules.w5logic");
    fs::create_dir(studio.scratch("manor")).unwrap();
    fs::write(&file, rules).unwrap();
    studio.answer_dialog(studio.scratch("manor"));
    modes::open_folder(&studio).unwrap();
    (studio, file)
}

fn plan(games: u64) -> Plan {
    Plan { study: Study::Balance { seating: Seating::Dealt(vec![8]) }, games, ..Plan::default() }
}

fn until(studio: &TestStudio, id: i64, holds: impl Fn(&RunView) -> bool) -> RunView {
    let started = Instant::now();
    loop {
        let run = lab::open(studio, id).unwrap();
        if holds(&run) {
            return run;
        }
        assert!(started.elapsed() < Duration::from_secs(120), "{run:?}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn finished(studio: &TestStudio, plan: Plan, rival: Option<Rival>) -> RunView {
    let id = lab::start(studio, plan, rival).unwrap().summary.id;
    until(studio, id, |run| !run.summary.is_running)
}

#[test]
fn a_run_opens_after_a_restart_even_without_its_mode() {
    let (studio, _) = opened(MANOR);
    let run = finished(&studio, plan(300), None);
    lab::rename(&studio, run.summary.id, "First try".into()).unwrap();
    fs::remove_dir_all(studio.scratch("manor")).unwrap();

    let studio = studio.restart();
    let kept = lab::open(&studio, run.summary.id).unwrap();
    assert_eq!((&*kept.summary.name, kept.played), ("First try", 300));
    assert_eq!(kept.presentation.verdict, run.presentation.verdict);
    assert_eq!(lab::runs(&studio).unwrap()[0].outline.headline, run.presentation.verdict.headline);
    let refusal = lab::open_mode(&studio, run.summary.id).unwrap_err().to_string();
    assert!(refusal.contains("is no longer at"), "{refusal}");
}

#[test]
fn a_cancelled_run_keeps_its_count_and_frees_the_lab() {
    let (studio, _) = opened(MANOR);
    let id = lab::start(&studio, plan(1 << 40), None).unwrap().summary.id;
    let seen = until(&studio, id, |run| run.played > 0).played;
    assert!(lab::start(&studio, plan(10), None).unwrap_err().to_string().contains("busy"));
    assert!(!lab::open(&studio.restart(), id).unwrap().summary.is_running);

    lab::cancel(&studio).unwrap();
    let run = until(&studio, id, |run| !run.summary.is_running);
    assert!(run.played >= seen && run.presentation.method.ends_with("stopped early"));
    assert_eq!(lab::open(&studio.restart(), id).unwrap().played, run.played);
    assert_eq!(finished(&studio, plan(10), None).played, 10);
}

#[test]
fn a_refused_plan_leaves_no_run() {
    let (studio, _) = opened(MANOR);
    assert!(lab::start(&studio, plan(0), None).is_err());
    let stranger =
        Rival::Mode { origin: duskwright_project::Origin::Folder { path: studio.scratch("other") } };
    let refusal = lab::start(&studio, plan(10), Some(stranger)).unwrap_err().to_string();
    assert!(refusal.contains("not chosen"), "{refusal}");
    assert!(lab::runs(&studio).unwrap().is_empty());
}

#[test]
fn a_finding_leads_to_its_line_its_replay_and_a_test() {
    let rules = MANOR.replace(NOTICE, FAULT);
    let (studio, file) = opened(&rules);
    let run = finished(&studio, plan(200), None);
    let (id, fault) = (run.summary.id, &run.presentation.findings[0]);
    assert_eq!(run.presentation.verdict.tone, Tone::Bad);
    assert_eq!(fault.source.as_deref(), Some(FAULT));

    let table = lab::replay(&studio, id, 0).unwrap().state.unwrap();
    assert_eq!(table.note.unwrap().trace.last().unwrap().line, fault.line.unwrap());
    let saved = lab::save_scenario(&studio, id, 0).unwrap().unwrap();
    assert!(saved.starts_with("tests/"));
    assert_eq!(modes::tests(&studio).unwrap().results.len(), 1);
    assert!(!lab::open(&studio, id).unwrap().rules_differ);

    let unrun = &lab::unrun(&studio, id).unwrap()[0];
    let units: Vec<u16> = unrun.text.encode_utf16().collect();
    assert!(
        unrun
            .spans
            .iter()
            .any(|&(from, to)| String::from_utf16_lossy(&units[from..to]).trim_end_matches(';')
                == NOTICE.trim_end_matches(';'))
    );

    fs::write(&file, format!("\n\n{rules}")).unwrap();
    modes::reload(&studio);
    let line = fault.line.unwrap();
    assert_eq!(lab::locate(&studio, id, "rules.w5logic".into(), line).unwrap(), line + 2);
    assert!(lab::open(&studio, id).unwrap().rules_differ);
}

#[test]
fn the_present_rules_are_compared_with_an_earlier_runs() {
    let (studio, file) = opened(MANOR);
    let earlier = Some(Rival::Run { id: finished(&studio, plan(10), None).summary.id });
    let study = Study::Compare { seating: Seating::Dealt(vec![8]), settings: Default::default() };
    let headline = || {
        let plan = Plan { study: study.clone(), ..plan(600) };
        finished(&studio, plan, earlier.clone()).presentation.verdict.headline
    };
    assert_eq!(headline(), "No real difference with random bots");

    fs::write(&file, MANOR.replace("2 * length(wolves())", "3 * length(wolves())")).unwrap();
    modes::reload(&studio);
    assert_eq!(headline(), "A real gain for Wolves with random bots");
}

#[test]
fn an_exported_report_reads_back() {
    let (studio, _) = opened(MANOR);
    let id = finished(&studio, plan(50), None).summary.id;
    studio.answer_dialog(studio.scratch("report"));
    let path = lab::export(&studio, id, Format::Json).unwrap().unwrap();
    let report: Report = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!((path, report.played, report.state), (studio.scratch("report.json"), 50, RunState::Done));
}

#[test]
fn a_leak_is_replayed_through_the_eyes_of_a_seat() {
    let sound = include_str!("../../../lab/tests/hamlet.w5logic");
    let (studio, _) = opened(&sound.replacen("func view { character Farmer }", "", 1));
    let lineup = ["Farmer", "Farmer", "Farmer", "Farmer", "Seer", "Nurse", "Wolf"].map(String::from).to_vec();
    let run = finished(
        &studio,
        Plan { study: Study::Balance { seating: Seating::Fixed(lineup) }, ..plan(50) },
        None,
    );
    let leak = run.presentation.findings.iter().position(|it| it.title == "Visible character").unwrap();
    let table = lab::replay(&studio, run.summary.id, leak).unwrap().state.unwrap();
    assert!(matches!(table.view.viewer, duskwright_engine::Viewer::Seat(_)));
}
