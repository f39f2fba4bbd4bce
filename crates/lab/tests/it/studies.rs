use duskwright_engine::{Datum, Fields};
use duskwright_lab::{Candidate, Control, Goal, Plan, Seating, Study, check, run};

use crate::{balance, bundled, eight, hamlet, play, seats};

fn plan(study: Study, games: u64) -> Plan {
    Plan { study, games, counts_only: true, ..Plan::default() }
}

#[test]
fn a_sweep_has_a_square_for_each_line_up_that_the_rules_allow() {
    let sweep = |character: &str, counts: &[usize]| {
        let (seating, character) = (Seating::Dealt(vec![6, 9]), character.to_owned());
        play(
            &hamlet(&[]),
            &plan(Study::Sweep { seating, character, counts: counts.to_vec(), filler: None }, 2000),
        )
    };
    let tables = sweep("Wolf", &[1, 2]).tables;
    let squares: Vec<_> = tables.iter().map(|it| (it.players, it.swept.unwrap(), it.counts.games)).collect();
    assert_eq!(squares, [(6, 1, 500), (6, 2, 500), (9, 1, 500), (9, 2, 500)]);
    assert_eq!(tables[3].lineup, Some(vec![("Farmer".into(), 7), ("Wolf".into(), 2)]));
    assert!(tables[1].teams[1].share.low > tables[0].teams[1].share.high);
    let nurses = sweep("Nurse", &[1, 2]);
    assert_eq!((nurses.tables.len(), nurses.notes.len()), (2, 2));
    assert!(nurses.notes[0].starts_with("6 players with 2 of `Nurse`: The rules do not allow"));
}

#[test]
fn additions_say_what_each_character_does_to_its_side() {
    let seating = seats(&[("Farmer", 5), ("Nurse", 1), ("Wolf", 1)]);
    let report =
        play(&hamlet(&[]), &plan(Study::Additions { seating, characters: Vec::new(), filler: None }, 4000));
    let [seer, nurse, wolf] = &report.additions[..] else { panic!("{:#?}", report.additions) };
    // Random bots make nothing of a vision.
    assert!(!seer.change.is_real && seer.change.low < 0.0 && seer.change.high > 0.0, "{seer:?}");
    assert!(
        nurse.was_present && nurse.side == "Village" && nurse.change.is_real && nurse.change.low > 0.0,
        "{nurse:?}"
    );
    assert_eq!(nurse.change.after, report.overall[0].teams[0].share);
    assert!(!wolf.was_present && wolf.side == "Wolves" && wolf.change.low > 0.1, "{wolf:?}");
}

#[test]
fn two_versions_are_compared_game_by_game() {
    let compare = |edits: &[(&str, &str)]| {
        let plan = plan(Study::Compare { seating: eight(), settings: Fields::new() }, 3000);
        run(&hamlet(&[]), Some(&hamlet(edits)), &plan, &Control::default()).unwrap()
    };
    let same = compare(&[("notify HungJury;", "notify Silence;")]).comparisons.remove(0).teams.remove(0).1;
    assert_eq!((same.value, same.p, same.is_real), (0.0, 1.0, false));

    // This shifts a point or two, which the two intervals alone could not tell from luck.
    let report = compare(&[(
        "{ notify HungJury; }",
        "{ if rand(25) == 0 { for let $c = take(1, pack()) { enabled($c, false); } } }",
    )]);
    let (name, change) = &report.comparisons[0].teams[0];
    assert!(
        name == "Village" && change.is_real && change.low > 0.0 && change.after.low < change.before.high,
        "{change:?}"
    );
    assert_eq!([change.before, change.after], [0, 1].map(|version| report.overall[version].teams[0].share));
}

#[test]
fn a_setting_can_be_the_other_version() {
    let settings = Fields::from([("ElectMayor".to_owned(), Datum::Bool(false))]);
    let report = play(
        &bundled("werewolf"),
        &plan(Study::Compare { seating: Seating::Dealt(vec![5, 7]), settings }, 200),
    );
    let rows: Vec<_> = report.comparisons.iter().map(|it| (it.players, it.games)).collect();
    assert_eq!(rows, [(None, 200), (Some(5), 100), (Some(7), 100)]);
    assert_ne!(report.overall[0].counts, report.overall[1].counts);
}

#[test]
fn a_fair_line_up_is_found_and_confirmed_on_fresh_seeds() {
    let (mode, seating) = (hamlet(&[]), seats(&[("Farmer", 6), ("Wolf", 3)]));
    let goal =
        Goal { tolerance: 0.1, with: vec!["Nurse".into()], without: vec!["Seer".into()], ..Goal::default() };
    let report = play(&mode, &plan(Study::Fair { seating, goal }, 2000));
    let fair = report.fair.unwrap();
    let best = &fair.candidates[0];
    assert_eq!((&*fair.side, fair.rival.as_deref()), ("Village", Some("Wolves")));
    assert_eq!(best.lineup, [("Farmer".into(), 7), ("Nurse".into(), 1), ("Wolf".into(), 1)], "{fair:#?}");
    assert!(best.is_fair && best.confirmed[0].1 == report.overall[0].teams[0].share, "{fair:#?}");
    assert!(fair.candidates.iter().any(|it| it.is_start && !it.is_fair));
    let searched = |it: &&Candidate| it.confirmed.is_empty();
    assert_eq!(fair.candidates.len() - fair.candidates.iter().filter(searched).count(), 3);
    // With the search's own seeds and as many games, the two figures would be the same.
    let goal = Goal { most_lineups: 1, ..Goal::default() };
    let once = plan(Study::Fair { seating: eight(), goal }, 200);
    let tried = |seed| play(&mode, &Plan { seed, ..once.clone() }).fair.unwrap().candidates.remove(0);
    assert!((0..4).map(tried).any(|only| only.searched != only.confirmed[0].1));
}

#[test]
fn a_plan_that_cannot_be_played_says_why() {
    let reason = |plan: Plan| check(&hamlet(&[]), None, &plan).unwrap_err().0;
    let fair = |goal| plan(Study::Fair { seating: eight(), goal }, 10);
    let sweep = Study::Sweep { seating: eight(), character: "Wolfe".into(), counts: vec![1], filler: None };
    assert!(reason(plan(sweep, 10)).ends_with("Did you mean `Wolf`?"));
    assert!(
        reason(fair(Goal { side: Some("Vilage".into()), ..Goal::default() }))
            .ends_with("Did you mean `Village`?")
    );
    assert!(
        reason(fair(Goal { without: vec!["Farmer".into()], ..Goal::default() }))
            .contains("fills the other seats")
    );
    assert!(reason(Plan::default()).contains("does not say how many play"));
    assert!(reason(balance(eight(), 0)).contains("number of games"));
    assert!(reason(Plan { precision: Some(f64::NAN), ..balance(eight(), 9) }).contains("precision"));
    assert!(reason(Plan { bots: Vec::new(), ..balance(eight(), 9) }).contains("which bots"));
}
