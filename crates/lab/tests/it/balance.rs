//! The figures, against what can be worked out by hand.

use duskwright_lab::{Difference, Figures, Plan, Share};

use crate::{balance, eight, hamlet, play, seats};

/// So wide that a right figure is outside once in 15,000.
fn admits(share: f64, of: u64, exact: f64) -> bool {
    Share::within(4.0, (share * of as f64).round() as u64, of).admits(exact)
}

#[test]
fn teams_wins_characters_and_length_agree_with_theory() {
    // The night leaves three, and they hang the wolf if two or all of them name it: 7 times in 27. A hung
    // jury or a hanged farmer loses the game, the former in the second night.
    let report = play(&hamlet(&[]), &balance(seats(&[("Farmer", 3), ("Wolf", 1)]), 6000));
    let Figures { wins, teams, characters, length, bots, .. } = &report.overall[0];
    assert_eq!((&**bots, &*wins[0].name, &*teams[0].name), ("random", "FarmersWin", "Village"));
    assert!(admits(wins[0].share.value, 6000, 7.0 / 27.0), "{wins:?}");
    assert_eq!((teams[0].count, teams[1].count), (wins[0].count, 6000 - wins[0].count));
    let [farmer, wolf] = &characters[..] else { panic!("{characters:?}") };
    assert_eq!((farmer.seats, farmer.won, wolf.won), (18_000, wins[0].share, wins[1].share));
    assert_eq!(wolf.survived, wolf.won);
    let [(1, _), (2, second)] = length.games[..] else { panic!("{length:?}") };
    assert!(admits(second as f64 / 6000.0, 6000, 6.0 / 27.0) && length.median == 1);
    assert!((length.mean - 1.0 - second as f64 / 6000.0).abs() < 1e-9);
}

#[test]
fn deaths_have_their_time_and_cause() {
    let figures = play(&hamlet(&[]), &balance(seats(&[("Farmer", 3), ("Wolf", 1)]), 2000)).overall.remove(0);
    let told: Vec<_> =
        figures.deaths.iter().map(|it| (&*it.character, &*it.phase, it.round, &*it.cause)).collect();
    let expected = [
        ("Farmer", "Day", 1, "Trial"),
        ("Farmer", "Night", 1, "Hunt"),
        ("Farmer", "Night", 2, "Hunt"),
        ("Wolf", "Day", 1, "Trial"),
    ];
    assert_eq!(told, expected);
    assert_eq!((figures.deaths[1].count, figures.watched), (100, 100));
}

#[test]
fn rules_can_name_the_cause_of_a_death() {
    let plan = balance(duskwright_lab::Seating::Dealt(vec![7]), 200);
    let deaths = play(&crate::bundled("mafia"), &plan).overall.remove(0).deaths;
    let causes: std::collections::BTreeSet<&str> = deaths.iter().map(|death| &*death.cause).collect();
    assert_eq!(Vec::from_iter(causes), ["mafia", "trial"]);

    let noticed = hamlet(&[(
        "{ enabled($prey, false); }",
        "{ enabled($prey, false); notify Died(who = $prey, cause = \"teeth\"); }",
    )]);
    let deaths = play(&noticed, &balance(eight(), 8)).overall.remove(0).deaths;
    assert!(
        deaths.iter().all(|it| it.cause == if it.phase == "Night" { "teeth" } else { "Trial" }),
        "{deaths:?}"
    );
}

#[test]
fn an_ability_matters_when_the_game_would_have_gone_another_way() {
    // One night decides this game if the wolf's prey is not the one of three whom the nurse guards.
    let plan = balance(seats(&[("Seer", 1), ("Nurse", 1), ("Wolf", 1)]), 8000);
    let figures = play(&hamlet(&[]), &plan).overall.remove(0);
    let named = |name: &str| figures.abilities.iter().find(|ability| ability.name == name);
    let (guard, look, hunt) = (named("Guard").unwrap(), named("Look").unwrap(), named("Hunt").unwrap());
    assert_eq!(
        (&guard.characters[..], guard.came_up.value, guard.informed.value),
        (&["Nurse".to_owned()][..], 1.0, 0.0)
    );
    assert!(admits(guard.changed.unwrap().value, figures.watched, 1.0 / 3.0), "{guard:?}");
    assert_eq!((look.informed.value, look.changed.unwrap().value), (1.0, 0.0));
    assert!(hunt.changed.unwrap().value > 0.6 && named("Trial").is_none() && named("HungJury").is_some());
}

#[test]
fn watching_changes_no_count() {
    let (mode, plan) = (hamlet(&[]), balance(eight(), 600));
    let [close, quick] = [false, true].map(|counts_only| play(&mode, &Plan { counts_only, ..plan.clone() }));
    assert_eq!((&close.tables, &close.overall[0].characters), (&quick.tables, &quick.overall[0].characters));
    assert_eq!((close.overall[0].watched, quick.overall[0].watched, quick.coverage), (30, 0, None));
}

#[test]
fn the_paired_test_is_mcnemars() {
    // Two or fewer heads, or as few tails, of twelve coins: 2 * (1 + 12 + 66) / 4096.
    let change = Difference::paired(100, 40, 10, 2);
    assert!((change.p - 158.0 / 4096.0).abs() < 1e-12 && change.is_real, "{change:?}");
    assert_eq!([change.value, change.low, change.high].map(|it| (it * 1e3).round()), [80.0, 11.0, 146.0]);
    assert_eq!((Difference::paired(100, 40, 0, 0).p, Difference::paired(100, 40, 6, 6).p), (1.0, 1.0));
    assert!((Difference::paired(9_000_000, 2_000_000, 501_000, 499_040).p - 0.05).abs() < 0.001);
}
