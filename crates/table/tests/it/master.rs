use duskwright_engine::Override;
use duskwright_table::{GameMaster, Player, TableSettings};

use super::*;

fn led(change: impl FnOnce(&mut TableSettings)) -> Table {
    Table::manor(0, |plan| {
        plan.table.game_master = GameMaster::Unseated;
        change(&mut plan.table);
    })
}

#[test]
fn votings_wait_to_be_started() {
    let mut table = led(|settings| settings.auto_start_votings = false);
    assert_eq!((table.state().activity, table.actions().len()), (Activity::WaitingForGameMaster, 0));
    assert_eq!(table.refusal(table.ballot_for(0, 1)), "The game master has not started this voting yet.");
    table.send(TableCommand::StartVotings);
    assert_eq!((table.actions().len(), table.state().controls.unwrap().can_start), (10, true));
}

#[test]
fn votings_wait_to_be_counted() {
    let mut table = led(|settings| settings.auto_finish_votings = false);
    assert_eq!((table.actions().len(), table.state().controls.unwrap().ripe), (9, true));
    table.send(TableCommand::FinishVoting);
    assert_eq!(table.state().view.phase.unwrap().title, "Night 1");
}

#[test]
fn manual_pacing_waits_for_each_step() {
    let mut table =
        Table::manor(0, |plan| (plan.table.game_master, plan.manual_pacing) = (GameMaster::Unseated, true));
    while table.state().view.phase.is_none_or(|phase| phase.title != "Night 1") {
        assert_eq!(table.state().activity, Activity::WaitingForGameMaster);
        assert!(table.state().controls.unwrap().can_step);
        table.act(Action::Step);
    }
    table.act(Action::SetPacing { manual: false });
    assert_eq!(table.state().activity, Activity::Over);
}

#[test]
fn each_step_of_a_game_master_who_plays_shows_something() {
    let mut table =
        Table::manor(1, |plan| (plan.table.game_master, plan.manual_pacing) = (GameMaster::Seated, true));
    let story = |table: &Table| table.state().view.log.len();
    while table.state().view.phase.is_none_or(|phase| phase.title != "Day 2") {
        let before = story(&table);
        table.act(if table.state().controls.unwrap().can_step { Action::Step } else { Action::Skip });
        assert!(story(&table) > before, "{:?}", table.actions());
    }
}

#[test]
fn a_game_master_who_plays_counts_a_voting_without_seeing_it() {
    let mut table = Table::manor(1, |plan| {
        (plan.table.game_master, plan.table.auto_finish_votings) = (GameMaster::Seated, false);
    });
    table.act(Action::Skip);
    assert!(table.state().view.prompts.is_empty());
    table.send(TableCommand::FinishVoting);
    assert_eq!((table.out_of_play().len(), table.state().view.phase.unwrap().title), (1, "Day 2".into()));
}

#[test]
fn overrides_change_the_game_and_can_be_undone() {
    let mut table = led(|settings| settings.auto_start_votings = false);
    let fields = table.wording().rulebook(None).unwrap().labels.remove(0).fields;
    for change in [
        Override::SetCharacter { seat: 0, character: "Wolf".into() },
        Override::AddLabel { seat: Some(0), label: "Marked".into(), fields },
        Override::SetEnabled { seat: 0, enabled: false },
    ] {
        table.act(Action::Override { change });
    }
    let ada = table.state().view.seats.remove(0);
    assert_eq!((ada.character.unwrap().id, ada.enabled), ("Wolf".into(), false));
    assert_eq!(
        (ada.believed.unwrap().id, &*table.state().labels[0].reminder.detail),
        ("Servant".into(), "depth: 0")
    );
    table.send(TableCommand::Undo);
    assert!(table.out_of_play().is_empty());
    table.act(Action::Override { change: Override::End { winners: vec![0, 3] } });
    assert_eq!(table.state().view.ending.unwrap().winner_names, "Ada and Dario");
}

#[test]
fn a_player_who_joins_is_named_and_plays() {
    let mut table = led(|settings| settings.auto_finish_votings = false);
    let player = Player { name: "  Late \n comer ".into(), bot: true };
    table.send(TableCommand::Join { player, character: "Servant".into(), position: Some(0) });
    assert_eq!(table.reopened().state().view.seats[0].name, "Late comer");
    assert!(table.log().iter().any(|entry| entry.starts_with("Late comer votes for")));
}
