use duskwright_table::NoteTone;

use super::*;

/// Ines has been banished, and the wolves are awake.
fn at_night() -> Table {
    let mut table = Table::manor(9, |_| {});
    table.all_vote(8);
    table
}

#[test]
fn the_same_actions_play_out_under_the_new_rule() {
    let mut table = at_night();
    let (setup, actions) = (table.setup().clone(), table.actions());
    table.reload(mode(&edited(MANOR, "if !Mercy", "if Mercy")));
    assert_eq!((table.setup(), table.actions(), table.out_of_play()), (&setup, actions, vec![]));
    assert!(table.reopened().state().view.seats[8].enabled);
    table.send(TableCommand::SwitchBranch { branch: table.state().note.unwrap().branch.unwrap() });
    assert_eq!(table.out_of_play(), [8]);
}

#[test]
fn an_edit_that_changes_nothing_so_far_is_kept_without_a_branch() {
    let mut table = at_night();
    table.reload(mode(&edited(MANOR, "#161b33", "#102030")));
    let state = table.reopened().state();
    assert_eq!(
        (state.view.phase.unwrap().theme.unwrap(), state.timeline.branches.len()),
        ("#102030".into(), 1)
    );
}

#[test]
fn a_new_draw_leaves_the_others_alone() {
    let mut table = Table::manor(0, |_| {});
    let before = table.state();
    table.reload(mode(&edited(MANOR, "spawn voting Trial;", "let $x = rand(9); spawn voting Trial;")));
    assert_eq!((table.state().view, table.state().timeline.branches.len()), (before.view, 1));
}

#[test]
fn the_replay_stops_at_an_action_that_is_no_longer_legal() {
    let mut table = at_night();
    table.reload(mode(&edited(
        MANOR,
        "voting Trial {",
        "voting Trial { func can_vote { $voter != character Wolf }",
    )));
    let (state, note) = (table.state(), table.state().note.unwrap());
    assert_eq!(note.title, "Reloaded up to action 2 of 10, which is no longer legal");
    assert_eq!(note.text, "Bram votes for Ines in Trial. Bram may not vote in `Trial`.");
    assert_eq!(state.timeline.branches.iter().map(|branch| branch.length).collect::<Vec<_>>(), [10, 1]);
}

#[test]
fn broken_rules_leave_the_last_good_ones_running() {
    let mut table = at_night();
    table.reload(mode(&format!("nonsense\n{MANOR}")));
    let note = table.state().note.unwrap();
    assert_eq!((note.tone, note.trace[0].line), (NoteTone::Warn, 1));
    table.vote(0);
    table.vote(0);
    assert_eq!(table.out_of_play(), [0, 8]);
    table.reload(mode(MANOR));
    assert_eq!(table.state().note, None);
}

#[test]
fn rules_that_refuse_the_deal_leave_the_old_ones_running() {
    let mut table = at_night();
    table.reload(mode(&edited(MANOR, "Servant", "Butler")));
    assert!(table.state().note.unwrap().text.contains("Servant"));
    assert_eq!(table.actions().len(), 10);
}

#[test]
fn a_rewound_game_stays_where_it_was() {
    let mut table = at_night();
    table.send(TableCommand::Seek { position: 4 });
    table.reload(mode(&edited(MANOR, "Banished", "Exiled")));
    assert_eq!((table.state().timeline.position, table.state().timeline.length), (4, 10));
}

#[test]
fn mending_the_rule_brings_back_the_actions_that_were_cut_off() {
    let mut table = at_night();
    let played = table.actions();
    let barred = edited(MANOR, "voting Trial {", "voting Trial { func can_vote { $voter != character Wolf }");
    table.reload(mode(&barred));
    table.reload(mode(&format!("{barred} // another save")));
    let state = table.state();
    assert_eq!(state.note.unwrap().title, "Reloaded up to action 2 of 10, which is no longer legal");
    assert_eq!(state.timeline.branches.len(), 2);

    table.reload(mode(MANOR));
    assert_eq!(table.actions(), played);
    assert!(!table.state().paused);
}
