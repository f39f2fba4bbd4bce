//! Figures that would mislead if they were shown alone.

use duskwright_engine::{Runner, Viewer};
use duskwright_lab::present::{Chart, Presentation, Tone, present};
use duskwright_lab::{Control, FindingKind, Plan, Share, Study, Unruled, export, run};

use crate::{balance, eight, hamlet, play};

const NEVER: (&str, &str) = ("check { empty(pack()) }", "check { length(pack()) < 0 }");
/// Lets the village thin itself out once the wolves are gone.
const NO_IDLE_HUNT: (&str, &str) = ("spawn voting Hunt;", "if any(pack()) { spawn voting Hunt; }");
const CRASH: (&str, &str) = ("notify HungJury;", "notify HungJury(odds = 1 / (length(@character) - 5));");

fn chart<'a>(shown: &'a Presentation, title: &str) -> &'a Chart {
    &shown.pages.iter().flat_map(|page| &page.figures).find(|it| it.title == title).unwrap().chart
}

#[test]
fn a_win_that_never_holds_is_charted_and_pointed_to() {
    let mode = hamlet(&[NEVER, NO_IDLE_HUNT]);
    let report = play(&mode, &balance(eight(), 400));
    let unheld: Vec<_> = report.findings.iter().filter(|it| it.kind == FindingKind::UnheldWin).collect();
    assert_eq!((unheld.len(), unheld[0].line), (1, Some(36)));
    assert_eq!(unheld[0].games, report.overall[0].teams[0].count);
    assert!(unheld[0].scenario(&mode).unwrap().contains("(last standing)"));

    let shown = present(&report, &[&mode]);
    assert_eq!(shown.verdict.headline, "A win never held");
    assert!(matches!(shown.verdict.tone, Tone::Warn | Tone::Bad));
    let pointer = "The win FarmersWin never held, and Village won only as the last one standing. \
                   See hamlet.w5logic, line 36.";
    assert_eq!(shown.verdict.details[0], pointer);
    assert!(export::html(&shown).contains(pointer));
    let Chart::Bars(wins) = chart(&shown, "Wins by win condition") else { panic!("bars") };
    assert_eq!((wins.rows.len(), wins.rows[2].readings[0].as_ref().unwrap().value), (3, 0.0));
}

#[test]
fn a_spare_win_of_a_side_that_has_another_is_no_finding() {
    let spare = "win Spare { team Village; func check { false } }\nwin WolvesWin {";
    let mode = hamlet(&[
        ("FarmersWin, WolvesWin", "FarmersWin, WolvesWin, Spare"),
        ("win WolvesWin {", spare),
        (NEVER.0, "check { empty(pack()) && length(folk()) > 3 }"),
        NO_IDLE_HUNT,
    ]);
    let report = play(&mode, &balance(eight(), 600));
    let counts = &report.overall[0].counts;
    assert!(counts.wins_of("FarmersWin") > 0 && counts.wins_of("(last standing)") >= 10, "{counts:?}");
    assert!(report.findings.iter().all(|it| it.kind != FindingKind::UnheldWin));
}

#[test]
fn mending_a_crash_is_no_change_of_balance() {
    let (broken, sound) = (hamlet(&[CRASH]), hamlet(&[]));
    let study = Study::Compare { seating: eight(), settings: Default::default() };
    let plan = Plan { study, games: 400, ..Plan::default() };
    let report = run(&broken, Some(&sound), &plan, &Control::default()).unwrap();
    let (total, crashed) = (&report.comparisons[0], report.overall[0].counts.errors);
    assert!(crashed > 20, "{crashed}");
    assert_eq!((total.games, total.left_out), (400 - crashed, crashed));
    assert!(total.teams.iter().all(|(_, change)| change.value == 0.0 && !change.is_real));
    assert_eq!(total.teams[0].1.before, Share::of(report.overall[0].teams[0].count, total.games));
    let verdict = present(&report, &[&broken, &sound]).verdict;
    assert_eq!(verdict.headline, "A fault is gone. No real difference with random bots");
    assert!(verdict.details.last().unwrap().contains(&format!("{crashed} seeds")));

    let report = run(&sound, Some(&broken), &plan, &Control::default()).unwrap();
    let verdict = present(&report, &[&sound, &broken]).verdict;
    assert_eq!(verdict.tone, Tone::Bad);
    assert!(verdict.details.contains(&format!("New after the change: “Rule error” in {crashed} games.")));

    let report = run(&broken, Some(&broken), &plan, &Control::default()).unwrap();
    assert!(report.findings.len() == 2 && report.findings_only_in(0).is_empty());
}

#[test]
fn a_leak_is_replayed_for_a_seat_that_should_not_see_it() {
    let bare_seer = ("    team Village;\n    func view { character Farmer }\n}", "    team Village;\n}");
    let open_hunt = ("func can_view { is_wolf($viewer) }", "func can_view { true }");
    let loud_answer = (" with viewer($target)", "");
    for (edit, title, insider) in [
        (bare_seer, "Visible character", "Seer"),
        (open_hunt, "Telltale voting", "Wolf"),
        (loud_answer, "Public answer", "Seer"),
    ] {
        let mode = hamlet(&[edit]);
        let report = play(&mode, &balance(eight(), 600));
        let replay =
            report.findings.iter().find(|it| it.title == title).expect(title).replay.clone().unwrap();
        let witness = replay.witness.expect(title);
        assert_ne!(replay.setup.seats[usize::from(witness)], insider);
        let mut runner = Runner::start(mode.program().unwrap(), &replay.setup).unwrap();
        let seats = runner.view(Viewer::Seat(witness)).0.seats;
        let sees_seer = seats.iter().any(|it| it.id != witness && it.character.as_deref() == Some("Seer"));
        assert_eq!(sees_seer, edit == bare_seer);
    }
}

#[test]
fn a_figure_names_its_sample_and_gives_the_bounds_of_a_lopsided_interval() {
    assert!(Share::of(3, 3).is_lopsided() && !Share::of(40, 100).is_lopsided());
    assert!(!Share::of(0, 10_000).is_lopsided());
    let mode = hamlet(&[]);
    let shown = present(&play(&mode, &balance(eight(), 1)), &[&mode]);
    let Chart::Bars(teams) = chart(&shown, "Wins by team") else { panic!("bars") };
    assert_eq!(teams.rows[0].readings[0].as_ref().unwrap().margin, "20.7 to 100.0");
    let Chart::Grid(abilities) = chart(&shown, "How often each ability matters") else { panic!("a grid") };
    assert_eq!(abilities.column_title, "Share of the watched games");
}

#[test]
fn wins_are_withheld_while_characters_have_no_rules() {
    let (mode, plan) = (hamlet(&[NEVER, NO_IDLE_HUNT]), balance(eight(), 200));
    assert!(Unruled::among([&mode], &plan, |_, _| Vec::new()).is_none());
    let unruled = Unruled::among([&mode], &plan, |_, players| vec![format!("Oracle of {players}")]).unwrap();
    assert!(
        !Unruled::needs_wins(&plan) && Unruled::needs_wins(&Plan { precision: Some(0.1), ..plan.clone() })
    );
    let mut report = play(&mode, &plan);
    unruled.withhold_wins(&mut report);
    let shown = present(&report, &[&mode]);
    assert_eq!(shown.verdict.headline, "The wins are left out");
    assert!(shown.verdict.details[0].starts_with("There are no rules for Oracle of 8."));
    assert!(shown.pages.iter().all(|page| page.title != "Wins"));
}
