use duskwright_table::LobbyState;

use super::*;

fn count(state: &LobbyState, character: &str) -> usize {
    state.cast.iter().find(|entry| entry.character.id == character).unwrap().count
}

fn ask_for(rules: &Rules, state: LobbyState, character: &str, count: usize) -> LobbyState {
    lobby(rules, Some(state.plan), Some(LobbyEdit::Count { character: character.into(), count })).unwrap()
}

#[test]
fn the_proposal_can_start_and_seats_one_person() {
    let state = lobby(&rules(MANOR), None, None).unwrap();
    assert_eq!((count(&state, "Servant"), count(&state, "Wolf"), state.problem), (6, 2, None));
    assert_eq!(state.plan.players.iter().filter(|player| !player.bot).count(), 1);
    assert_eq!(state.settings[0].value, Datum::Bool(false));
}

#[test]
fn valid_usage_corrects_a_count_in_both_directions() {
    let rules = rules(MANOR);
    let more = ask_for(&rules, lobby(&rules, None, None).unwrap(), "Twin", 1);
    assert_eq!((count(&more, "Twin"), more.plan.players.len()), (2, 10));
    assert_eq!(more.remark.as_deref(), Some("The rules do not allow 1 × Twin, so it is 2."));
    assert!(!more.cast.iter().find(|entry| entry.character.id == "Twin").unwrap().can_add);
    assert_eq!(count(&ask_for(&rules, more, "Twin", 1), "Twin"), 0);
}

#[test]
fn a_pin_makes_room_for_its_character_and_outlasts_a_new_deal() {
    let rules = rules(MANOR);
    let pinned =
        lobby(&rules, None, Some(LobbyEdit::Pin { seat: 3, character: Some("Twin".into()) })).unwrap();
    assert_eq!((count(&pinned, "Twin"), count(&pinned, "Wolf"), pinned.plan.players.len()), (2, 2, 8));
    let larger = lobby(&rules, Some(pinned.plan), Some(LobbyEdit::Players { count: 11 })).unwrap();
    assert_eq!((count(&larger, "Twin"), larger.plan.players.len(), &larger.problem), (2, 11, &None));
    for seed in 0..5 {
        let plan = GamePlan { seed: seed.to_string(), ..larger.plan.clone() };
        assert_eq!(Table::dealt(rules.clone(), &plan).setup().seats[3], "Twin");
    }
}

#[test]
fn a_plan_that_cannot_start_says_why() {
    let rules = rules(MANOR);
    let problem = |plan| lobby(&rules, Some(plan), None).unwrap().problem.unwrap();
    let good = plan(&rules, 6, &[], 1);
    assert_eq!(
        problem(GamePlan { seed: "soon".into(), ..good.clone() }),
        "The seed “soon” is not a whole number."
    );
    assert_eq!(
        problem(plan(&rules, 6, &["Wolf"; 3], 1)),
        "More seats are pinned to Wolf than the line-up has."
    );
    let misspelt = GamePlan { lineup: vec!["Wolff".into()], ..good }.check_names(&rules).unwrap_err();
    assert_eq!(misspelt.to_string(), "The mode does not deal “Wolff”. Did you mean `Wolf`?");
    assert!(lobby(&rules, None, Some(LobbyEdit::Players { count: 500 })).is_err());
}

#[test]
fn a_mode_without_line_ups_gets_a_guess() {
    let state = lobby(&rules(&edited(MANOR, "func deal {", "// func deal {")), None, None).unwrap();
    assert_eq!([count(&state, "Servant"), count(&state, "Wolf"), count(&state, "Twin")], [5, 1, 2]);
    assert!(state.remark.unwrap().contains("a guess"));
}
