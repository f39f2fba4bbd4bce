use super::*;

#[test]
fn rewinding_shows_the_past_and_loses_nothing() {
    let mut table = Table::manor(0, |_| {});
    let end = table.state();
    let night = &end.timeline.marks[1];
    table.send(TableCommand::Seek { position: night.position });
    assert_eq!(
        (&night.title, table.state().activity),
        (&table.state().view.phase.unwrap().title, Activity::Past)
    );
    table.send(TableCommand::Seek { position: usize::MAX });
    assert_eq!(table.state().view, end.view);
}

#[test]
fn another_move_in_the_past_starts_a_branch() {
    let mut table = Table::manor(9, |_| {});
    table.all_vote(8);
    let first = table.state().timeline.branch;
    table.send(TableCommand::Seek { position: 0 });
    table.view_as(Viewer::Seat(0));
    table.all_vote(7);
    assert_eq!((table.out_of_play(), table.state().timeline.branches.len()), (vec![7], 2));
    table.send(TableCommand::SwitchBranch { branch: first });
    assert_eq!((table.out_of_play(), table.reopened().actions()), (vec![8], table.actions()));
}

#[test]
fn undo_takes_back_the_persons_move_with_the_bots_that_followed() {
    let mut table = Table::manor(1, |_| {});
    let before = table.actions();
    table.vote(1);
    assert!(table.actions().len() > before.len() + 1);
    table.send(TableCommand::Undo);
    assert_eq!((table.actions(), table.reopened().actions()), (before.clone(), before));
}

#[test]
fn a_seat_cannot_count_the_actions_that_it_did_not_see() {
    let mut table = Table::manor(0, |_| {});
    let timeline = table.state().timeline;
    assert_eq!(timeline.stops, Vec::from_iter(0..=timeline.length));
    table.view_as(Viewer::Seat(0));
    // Of the wolves' two votes and the count, a servant sees only what comes of the count.
    let (night, dawn) = (timeline.marks[1].position, timeline.marks[2].position);
    let in_the_night = table.state().timeline.stops.into_iter().filter(|stop| (night..dawn).contains(stop));
    assert!(dawn - night > 1);
    assert_eq!(in_the_night.count(), 1);
}
