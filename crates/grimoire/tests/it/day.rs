use super::*;

fn nominating(script: &str, seats: &str) -> Town {
    let mut town = Town::new(script, seats, "");
    town.move_on(2);
    town.answer(on(Task::EnterNomination, 0), &[seat(2)]);
    town
}

#[test]
fn the_preview_has_the_nominees_hand_and_is_the_result() {
    let mut town = nominating(TROUBLE_BREWING, "Chef Empath Monk Spy Imp");
    [2, 3, 0].into_iter().for_each(|voter| town.act(on(Task::EnterHand, voter)));
    for turn in [3, 4, 0, 1, 2] {
        let vote = town.state().vote.unwrap();
        assert_eq!((vote.turn, vote.tally, vote.needed), (Some(turn), 3.0, 3));
        town.act(Deed::PassHand);
    }
    let (day, seats) = (town.state().day.unwrap(), town.state().seats);
    assert_eq!(day.results, ["Chef against Monk: 3 for, 3 needed (Chef, Monk and Spy)."]);
    assert_eq!((day.to_tie, day.needed, seats[2].marks.contains(&Mark::AboutToDie)), (3.0, 4, true));
}

#[test]
fn the_seating_is_frozen_during_a_vote() {
    let mut town = nominating(TROUBLE_BREWING, "Chef Empath Monk Spy Imp");
    let join = Deed::Join { name: "Zed".into(), role: "Thief".into(), position: 1 };
    for deed in [Deed::Leave { seat: 1 }, Deed::Move { seat: 1, position: 3 }, join.clone()] {
        assert!(town.refusal(deed).starts_with("The seats stay as they are during a vote."));
    }
    town.act(Deed::CountHands);
    town.act(join);
    let joined = town.state().seats.remove(1);
    assert_eq!((&*joined.name, &*joined.role, joined.unsynced), ("Zed", "Thief", true));
}

#[test]
fn a_living_organ_grinder_makes_the_votes_secret() {
    let mut town = nominating(HOMEBREW, "Chef Empath Monk OrganGrinder Imp");
    assert_eq!(town.state().switches, [Switch::SecretVotes]);
    town.act(Deed::CountHands);
    town.act(on(Task::Kill, 3));
    town.move_on(2);
    assert_eq!(town.state().switches, []);
}

#[test]
fn fabled_return_ghost_votes_and_have_players_point() {
    let mut town = Town::new(TROUBLE_BREWING, "Chef Empath Monk Spy Imp", "Ferryman Fiddler");
    town.move_on(2);
    [Task::Kill, Task::GhostVote].into_iter().for_each(|task| town.act(on(task, 0)));
    assert_eq!(town.state().seats[0].marks, [Mark::VoteSpent]);
    town.act(task(Task::ReturnGhostVotes));
    assert_eq!(town.state().seats[0].marks, []);
    town.act(Deed::Task { task: Task::Point, option: Some(role("Fiddler")) });
    town.act(Deed::Point { seat: 0, at: 4 });
    assert_eq!(town.state().pointing.unwrap().fingers[..2], [(0, Some(4)), (1, None)]);
    town.act(Deed::EndPointing);
    assert_eq!(town.state().title, "Day 1");
}

#[test]
fn a_win_is_pointed_out_and_left_to_the_storyteller() {
    let mut town = Town::new(TROUBLE_BREWING, "Chef Empath Monk Spy Imp", "");
    town.move_on(2);
    let mut winner_after = |victim| {
        town.act(on(Task::Kill, victim));
        town.state().apparent_winner
    };
    assert_eq!([0, 1, 2, 4].map(&mut winner_after), [None, None, Some("Evil".into()), Some("Good".into())]);
    assert!(!town.state().is_over);
}

#[test]
fn a_dead_bureaucrats_token_weighs_nothing() {
    let mut town = Town::new(TROUBLE_BREWING, "Chef Empath Monk Spy Imp Bureaucrat", "");
    town.answer(task(Task::MoveOn), &[Datum::Team("Good".into())]);
    let token = ReminderToken { source: Some("Bureaucrat".into()), text: "3 Votes".into() };
    town.act(Deed::AddReminder { seat: 0, token });
    town.move_on(1);
    town.answer(on(Task::EnterNomination, 0), &[seat(2)]);
    town.act(on(Task::EnterHand, 0));
    assert_eq!(town.state().vote.unwrap().tally, 3.0);
    town.act(on(Task::Kill, 5));
    assert_eq!(town.state().vote.unwrap().tally, 1.0);
}

#[test]
fn the_storyteller_can_be_nominated_outvoted_and_executed() {
    let mut town = Town::new(TROUBLE_BREWING, "Chef Empath Monk Spy Imp", "");
    let raise = |town: &mut Town, hands: SeatId| {
        (0..hands).for_each(|voter| town.act(on(Task::EnterHand, voter)));
        town.act(Deed::CountHands);
        town.state().day.unwrap()
    };
    town.move_on(2);
    town.act(on(Task::EnterOverthrow, 0));
    let day = raise(&mut town, 3);
    assert_eq!((day.storyteller_is_doomed, day.to_tie, day.needed), (true, 3.0, 4));
    assert_eq!(town.state().seats[0].marks, [Mark::HasNominated]);
    town.refusal(on(Task::EnterOverthrow, 1));
    town.answer(on(Task::EnterNomination, 1), &[seat(2)]);
    assert!(!raise(&mut town, 4).storyteller_is_doomed);
    town.move_on(1);
    assert_eq!(town.state().executed, [2]);
    town.move_on(1);
    town.act(on(Task::EnterOverthrow, 0));
    raise(&mut town, 2);
    town.move_on(1);
    let lines = town.session.spoken_lines();
    assert!(lines.iter().any(|line| line.fresh && line.text == "The storyteller is executed."), "{lines:?}");
    assert!(town.state().executed.is_empty());
}
