use duskwright_table::GameMaster;

use super::*;

fn fair(game_master: GameMaster) -> Table {
    let rules = rules(FAIR);
    let mut plan = plan(&rules, 4, &["Host"], usize::from(game_master != GameMaster::Unseated));
    plan.table.game_master = game_master;
    Table::start(rules, &plan)
}

fn answer(table: &mut Table, question: &str, offered: &[&str], answer: Datum) {
    assert_eq!(table.prompt().choices.iter().map(|choice| &choice.label).collect::<Vec<_>>(), offered);
    table.act(Action::Answer { question: question.into(), answer });
}

#[test]
fn every_kind_of_prompt_can_be_answered() {
    let mut table = fair(GameMaster::Bot);
    let pair = Datum::List(vec![Datum::Seat(1), Datum::Seat(3)]);
    answer(&mut table, "Motto", &[], Datum::Text("Roll up".into()));
    answer(&mut table, "Bells", &["2", "3", "4"], Datum::Int(3));
    answer(&mut table, "Gift", &["Prize", "Ticket"], Datum::Card("Prize".into()));
    answer(&mut table, "Dancers", &["Ada", "Bram", "Cleo", "Dario"], pair);
    answer(&mut table, "Guess", &["Host", "Visitor"], Datum::Character("Visitor".into()));
    answer(&mut table, "Sure", &["Yes", "No"], Datum::Bool(true));
    assert!(table.logs("Opened (guess: Visitor; motto: Roll up; pair: Bram and Dario; sure: Yes)"));

    table.act(Action::Use { action: "Toast".into(), actor: Some(0), option: Some(Datum::Seat(2)) });
    let view = table.state().view;
    assert_eq!((view.tracks[0].value, view.tracks[0].places.len()), (4, 5));
    assert_eq!(view.piles[1].cards.as_ref().unwrap()[0].name, "Prize");
    table.play_to_the_end();
    assert!(table.logs("Jurors: Bram and Cleo"));
}

#[test]
fn an_option_that_the_voter_may_not_pick_is_marked() {
    let picky = "voting Trial { func can_pick { ($character | or($voter)) != $voter }";
    let rules = rules(&edited(MANOR, "voting Trial {", picky));
    let choices = Table::start(rules.clone(), &plan(&rules, 5, &[], 1)).prompt().choices;
    assert_eq!(
        choices.iter().map(|choice| choice.barred).collect::<Vec<_>>(),
        [true, false, false, false, false]
    );
}

#[test]
fn a_hand_shows_its_faces_to_its_owner_alone() {
    let mut table = fair(GameMaster::Bot);
    let hand = |table: &Table| table.state().view.seats[0].piles[0].clone();
    assert_eq!(hand(&table).cards.unwrap().len(), 2);
    table.view_as(Viewer::Seat(1));
    assert_eq!((hand(&table).size, hand(&table).cards), (2, None));
    assert!(table.state().view.prompts.is_empty());
}

#[test]
fn the_game_master_is_asked_and_sees_the_truth() {
    let table = fair(GameMaster::Unseated);
    let truths: Vec<String> =
        table.prompt().choices.into_iter().filter(|it| it.truth).map(|it| it.label).collect();
    assert_eq!((table.prompt().title, truths), ("Clouds?".into(), vec!["2".into()]));
}

#[test]
fn a_game_master_who_plays_is_not_asked() {
    let mut table = fair(GameMaster::Seated);
    table.play_to_the_end();
    assert!(!table.log().iter().any(|entry| entry.contains("Clouds?")));
}
