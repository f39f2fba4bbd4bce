use duskwright_clocktower::{Team, base_scripts, standard_counts};

use super::*;

fn draft(players: usize, chosen: &str) -> Draft {
    Draft { seats: vec![DraftSeat::default(); players], chosen: words(chosen), ..Draft::default() }
}

fn allowed(rules: &Rules, draft: Draft) -> Vec<Vec<i32>> {
    bag(rules, draft, None, 0).unwrap().teams.into_iter().map(|team| team.allowed).collect()
}

#[test]
fn the_counts_are_the_standard_ones() {
    let rules = rules(TROUBLE_BREWING);
    for players in 5..=15 {
        let standard = Team::DEALT.map(|team| vec![standard_counts(players).unwrap().of(team) as i32]);
        assert_eq!(allowed(&rules, draft(players, "")), standard, "{players}");
    }
}

#[test]
fn characters_and_the_storyteller_change_the_counts() {
    let rules = rules(HOMEBREW);
    assert_eq!(allowed(&rules, draft(10, "Baron")), [[5], [2], [2], [1]]);
    assert_eq!(allowed(&rules, draft(12, "Godfather"))[1], [1, 3]);
    assert_eq!(allowed(&rules, draft(10, "Sentinel Baron"))[1], [1, 2, 3]);
    assert_eq!(allowed(&rules, draft(7, "LilMonsta")), [[5], [0], [2], [0]]);
    let fixed = Draft { fixed: [("Outsider".into(), 3)].into(), ..draft(10, "Baron") };
    assert_eq!(allowed(&rules, fixed), [[4], [3], [2], [1]]);
}

#[test]
fn the_bag_warns_of_hidden_tokens_and_missing_companions() {
    let judged = bag(&rules(HOMEBREW), draft(6, "Drunk Huntsman LilMonsta Chef Chef"), None, 0).unwrap();
    let starts = [
        "Drunk: the player must not see",
        "Lil' Monsta is in play without",
        "The bag holds Chef 2",
        "A character in the bag brings Damsel",
    ];
    assert_eq!(judged.warnings.len(), starts.len(), "{:?}", judged.warnings);
    assert!(
        judged.warnings.iter().zip(starts).all(|(text, start)| text.starts_with(start)),
        "{:?}",
        judged.warnings
    );
    assert_eq!(judged.problem.unwrap(), "6 players draw from the bag, but it holds 4.");
}

#[test]
fn a_table_has_five_to_fifteen_residents() {
    let problem =
        |players| bag(&rules(TROUBLE_BREWING), draft(players, ""), Some(Fill::Anew), 0).unwrap().problem;
    assert!(problem(4).unwrap().contains("at least 5"));
    assert_eq!(problem(15), None);
    assert_eq!(problem(17).unwrap(), "Everyone beyond 15 is a traveller. Give one to 2 more.");
    assert!(problem(21).unwrap().contains("at most 20"));
}

#[test]
fn a_random_bag_leaves_out_those_who_must_travel() {
    let filled = bag(&rules(TROUBLE_BREWING), draft(20, ""), Some(Fill::Anew), 1).unwrap();
    assert_eq!(filled.draft.chosen.len(), 15);
}

#[test]
fn a_random_bag_fits_its_counts() {
    for script in base_scripts().map(|(_, script)| script).into_iter().chain([HOMEBREW]) {
        let rules = rules(script);
        for seed in 0..33 {
            let filled = bag(&rules, draft(5 + seed as usize % 11, ""), Some(Fill::Anew), seed).unwrap();
            let fits = filled.teams.iter().all(|team| team.allowed.contains(&team.chosen));
            assert!(
                fits && filled.problem.is_none(),
                "seed {seed}: {:?} {:?}",
                filled.draft.chosen,
                filled.teams
            );
        }
    }
}

#[test]
fn the_bag_holds_a_count_for_each_character() {
    let chosen = "VillageIdiot VillageIdiot VillageIdiot Legion Legion Legion Legion";
    let (rules, folder) = (rules(HOMEBREW), TempDir::new().unwrap());
    let judged = bag(&rules, draft(7, chosen), None, 0).unwrap();
    assert_eq!((judged.copies["VillageIdiot"], judged.warnings), (3, vec![]));
    let session =
        start(Store::open(folder.path()).unwrap(), rules, String::new(), draft(7, chosen), 5).unwrap();
    assert_eq!(session.setup().seats.iter().filter(|name| *name == "VillageIdiot").count(), 3);
}

#[test]
fn the_deal_is_random_but_for_handed_tokens_and_the_marionette() {
    let (rules, folder) = (rules(HOMEBREW), TempDir::new().unwrap());
    let mut demon_seats = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let mut draft = draft(8, "Chef Empath Monk Soldier Marionette Imp Toymaker");
        (draft.seats[0].role, draft.seats[7].role) = (Some("King".into()), Some("Gunslinger".into()));
        let session =
            start(Store::open(folder.path()).unwrap(), rules.clone(), String::new(), draft, seed).unwrap();
        let place = |name: &str| session.setup().seats.iter().position(|other| other == name).unwrap();
        assert_eq!(
            (place("King"), place("Gunslinger"), place("Imp").abs_diff(place("Marionette"))),
            (0, 7, 1)
        );
        assert_eq!(grimoire(&session).unwrap().unwrap().unseated, ["Toymaker"]);
        demon_seats.insert(place("Imp"));
    }
    assert!(demon_seats.len() > 2);
}

#[test]
fn a_demon_whose_token_nobody_draws_is_the_only_one() {
    let rules = rules(
        r#"["chef", "empath", "monk", "soldier", "spy", "imp",
            {"id": "shade", "name": "Shade", "team": "demon", "ability": "You think you are good.",
             "special": [{"type": "selection", "name": "bag-disabled"}]}]"#,
    );
    assert_eq!(allowed(&rules, draft(5, "Shade")), [[4], [0], [1], [0]]);
}
