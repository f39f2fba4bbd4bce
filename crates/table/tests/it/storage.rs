use duskwright_store::{NewSession, Progress};

use super::*;

#[test]
fn whatever_is_shown_has_been_stored() {
    let mut table = Table::manor(9, |_| {});
    for _ in 0..10 {
        table.vote(8);
        let mut other = table.reopened();
        other.command(TableCommand::ViewAs { viewer: table.state().view.viewer }).unwrap();
        assert_eq!((other.actions(), other.state().view), (table.actions(), table.state().view));
        if table.out_of_play() == [8] {
            return;
        }
    }
    panic!("the day did not end");
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let (mut straight, mut resumed) = (Table::manor(1, |_| {}), Table::manor(1, |_| {}));
    straight.vote(1);
    resumed.vote(1);
    resumed.session = resumed.reopened();
    straight.play_to_the_end();
    resumed.play_to_the_end();
    assert_eq!(straight.actions(), resumed.actions());
}

#[test]
fn an_action_that_cannot_be_stored_is_not_shown() {
    let mut table = Table::manor(9, |_| {});
    table.reopened().command(TableCommand::Act { action: table.ballot_for(0, 1) }).unwrap();
    let before = table.state().view;
    table.refusal(table.ballot_for(0, 2));
    assert_eq!(table.state().view, before);
}

#[test]
fn a_replay_shows_the_game_from_its_start_and_adds_nothing() {
    let table = Table::manor(0, |_| {});
    let mut replay = Session::replay(table.store.clone(), table.id()).unwrap();
    assert_eq!((replay.state().timeline.position, replay.state().activity), (0, Activity::Past));
    replay.settle();
    assert_eq!(replay.state().view, table.state().view);
    assert_eq!(table.store.session(table.id()).unwrap().branches.len(), 1);
}

/// A copy of the session whose stored rules no longer give its stored events, as under a later engine.
fn outdated(table: &Table, rules: &str) -> Session {
    let stored = table.store.session(table.id()).unwrap();
    let mut branch = table.store.branch(stored.current).unwrap();
    branch.files.insert("rules.w5logic".into(), rules.into());
    let session = NewSession { name: "Old".into(), table: stored.table, ..NewSession::default() };
    let (id, first) = table.store.create_session(&session, &branch).unwrap();
    table.store.switch_branch(id, first, &Progress::default()).unwrap();
    Session::resume(table.store.clone(), id).unwrap()
}

#[test]
fn a_finished_game_that_no_longer_replays_opens_as_its_record() {
    let table = Table::manor(0, |_| {});
    for rules in [&edited(MANOR, "Banished", "Exiled"), "no longer a language"] {
        let state = outdated(&table, rules).state();
        assert_eq!(state.activity, Activity::Record);
        assert_eq!((state.view.log, state.view.ending), (table.state().view.log, table.state().view.ending));
    }
}

#[test]
fn an_unfinished_game_that_replays_differently_goes_on_in_a_branch() {
    let mut table = Table::manor(9, |_| {});
    table.all_vote(8);
    let state = outdated(&table, &edited(MANOR, "Banished", "Exiled")).state();
    assert_eq!((state.activity, state.timeline.branches.len()), (Activity::WaitingForPerson, 2));
}

#[test]
fn an_exported_session_plays_on_elsewhere() {
    let table = Table::manor(1, |_| {});
    let elsewhere = TempDir::new().unwrap();
    let store = Store::open(elsewhere.path()).unwrap();
    let id = store.import_session(&table.store.export_session(table.id()).unwrap()).unwrap();
    let mut imported = Session::resume(store, id).unwrap();
    assert_eq!(imported.state().view, table.state().view);
    imported.command(TableCommand::Act { action: table.ballot_for(0, 1) }).unwrap();
}
