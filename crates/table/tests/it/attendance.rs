//! Players who drop out.

use std::time::Duration;

use duskwright_engine::{Action, Presence, Viewer};
use duskwright_table::{Activity, Brain, GamePlan, TableCommand};

use crate::{MANOR, Table, plan, rules};

const SIZE: &str = "size Everyone { minimum *; func threshold { hand_over(absent()); } }";

/// Ada is the one person, and the game waits for her vote.
fn table(change: impl FnOnce(&mut GamePlan)) -> Table {
    let rules = rules(&format!("{MANOR}{SIZE}"));
    let mut plan = plan(&rules, 9, &["Servant", "Wolf", "Wolf"], 1);
    change(&mut plan);
    Table::start(rules, &plan)
}

impl Table {
    fn tell(&mut self, change: Presence) {
        self.send(TableCommand::Presence { change });
    }

    fn wait(&mut self, seconds: u64) {
        self.pass_time(Duration::from_secs(seconds));
        self.run_due();
    }

    fn seconds_left(&self) -> Option<u32> {
        self.state().view.waiting.map(|waiting| waiting.milliseconds_left / 1000)
    }
}

#[test]
fn the_table_counts_down_while_its_other_timers_stand_still() {
    let mut table = table(|plan| plan.table.voting_timeout = Some(10));
    let (vote, before) = (table.ballot_for(0, 3), table.actions().len());
    table.tell(Presence::Disconnect { seat: 4 });
    assert_eq!(table.state().activity, Activity::WaitingForPlayers);
    assert_eq!(table.state().view.waiting.unwrap().title, "Waiting for Edda");
    assert!(table.refusal(vote.clone()).contains("paused"));

    table.wait(12);
    table.send(TableCommand::AdvanceClock { seconds: 10 });
    assert_eq!((table.seconds_left(), table.wake_in()), (Some(8), Some(Duration::from_secs(8))));

    table.tell(Presence::Connect { seat: 4 });
    assert_eq!((table.actions().len(), table.wake_in()), (before + 3, Some(Duration::from_secs(10))));
    table.tell(Presence::Disconnect { seat: 4 });
    assert_eq!(table.seconds_left(), Some(30));

    table.wait(5);
    table.send(TableCommand::SetPaused { paused: true });
    table.send(TableCommand::AdvanceClock { seconds: 25 });
    assert_eq!((table.seconds_left(), table.state().view.stand_ins), (None, vec![4]));
}

#[test]
fn an_npc_plays_for_a_person_whose_time_is_up_until_they_are_back() {
    let mut table = table(|plan| plan.brains[0] = Brain::default());
    table.tell(Presence::Disconnect { seat: 0 });
    let before = table.actions().len();
    table.wait(30);
    let state = table.state();
    assert_eq!((state.view.stand_ins, state.players[0].personality.is_some()), (vec![0], true));

    let mut returned = table.reopened();
    returned.command(TableCommand::Presence { change: Presence::Connect { seat: 0 } }).unwrap();
    returned.settle();
    assert_eq!(returned.state().activity, Activity::WaitingForPerson);
    returned.command(TableCommand::Undo).unwrap();
    returned.settle();
    assert_eq!(returned.state().activity, Activity::Over);
    let is_adas_vote = |action: &Action| matches!(action, Action::Vote { voter: Some(0), .. });
    assert!(returned.actions()[before..].iter().any(is_adas_vote));
}

#[test]
fn a_session_that_is_opened_in_a_wait_stays_paused_until_its_user_resumes() {
    let mut table = table(|_| {});
    table.tell(Presence::Disconnect { seat: 0 });
    let mut session = table.reopened();
    session.pass_time(Duration::from_secs(99));
    assert_eq!((session.run_due(), session.wake_in()), (false, None));
    session.command(TableCommand::SetPaused { paused: false }).unwrap();
    assert_eq!(session.wake_in(), Some(Duration::from_secs(30)));
}

#[test]
fn a_player_cannot_disconnect_another() {
    let mut table = table(|_| {});
    table.view_as(Viewer::Seat(0));
    assert!(
        table.refusal(Action::Presence { change: Presence::Disconnect { seat: 4 } }).contains("game master")
    );
}

#[test]
fn a_rematch_waits_as_long_as_the_table_did() {
    let mut first = table(|_| ());
    first.tell(Presence::SetWait { seconds: Some(90), text: None });
    let mut second = table(|plan| *plan = first.rematch_plan());
    second.tell(Presence::Disconnect { seat: 4 });
    assert_eq!(second.seconds_left(), Some(90));
}
