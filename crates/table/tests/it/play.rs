use std::time::Duration;

use duskwright_table::NoteTone;
use duskwright_table::present::LogKind;

use super::*;

fn characters(table: &Table) -> Vec<String> {
    table.state().view.seats.into_iter().map(|seat| seat.character.unwrap().id).collect()
}

#[test]
fn bots_play_until_the_person_is_wanted() {
    let table = Table::manor(1, |_| {});
    let (state, prompt) = (table.state(), table.prompt());
    assert_eq!((state.activity, state.timeline.length), (Activity::WaitingForPerson, 8));
    assert_eq!(prompt.choices.iter().filter_map(|choice| choice.votes).sum::<i64>(), 8);
    assert_eq!(state.view.phase.unwrap().theme.as_deref(), Some("#d9c28a"));
}

#[test]
fn characters_stay_hidden_until_the_ending_reveals_them() {
    let mut table = Table::manor(1, |_| {});
    assert_eq!(characters(&table), ["Servant"; 9]);
    table.play_to_the_end();
    assert_eq!(characters(&table)[..3], ["Servant", "Wolf", "Wolf"]);
    assert!(!table.log().iter().any(|entry| entry.contains("Hunt")), "{:?}", table.log());
    let ending = table.state().view.ending.unwrap();
    assert_eq!(ending.winners.contains(&1), ending.title == "Pack");
    assert!(table.store.sessions().unwrap()[0].finished);
}

#[test]
fn each_reveal_rule_shows_what_it_says() {
    let mut table = Table::manor(9, |plan| plan.reveal.all_can_see_role_of_dead = true);
    table.all_vote(1);
    table.view_as(Viewer::Seat(0));
    assert_eq!(characters(&table)[..3], ["Servant", "Wolf", "Servant"]);

    let mut table = Table::manor(9, |plan| plan.reveal.dead_can_see_all_roles = true);
    table.all_vote(0);
    table.view_as(Viewer::Seat(0));
    assert_eq!(characters(&table)[..3], ["Servant", "Wolf", "Wolf"]);
}

#[test]
fn a_setting_of_the_mode_reaches_the_rules() {
    let mut table = Table::manor(9, |plan| drop(plan.settings.insert("Mercy".into(), Datum::Bool(true))));
    table.all_vote(4);
    assert!(table.logs("Banished: Edda") && table.out_of_play().is_empty());
}

#[test]
fn a_phase_can_word_its_own_title() {
    let texts = "phase-Day = Day\n    .title = Morning no. { $round }\n";
    let mode = Mode::from_files(Files::from_iter([("rules.w5logic", MANOR), ("texts/en.ftl", texts)]));
    let rules = Rules::new(Arc::new(mode), None);
    assert_eq!(Table::dealt(rules.clone(), &plan(&rules, 5, &[], 1)).log()[0], "Morning no. 1");
}

#[test]
fn the_seed_fixes_the_game_whatever_the_pace() {
    let game = |seed: &str, pace| {
        Table::manor(0, |plan| (plan.seed, plan.table.pace) = (seed.into(), pace)).actions()
    };
    assert_eq!(game("1", Pace::Instant), game("1", Pace::Slow));
    assert_ne!(game("1", Pace::Instant), game("2", Pace::Instant));
}

#[test]
fn the_view_passes_between_the_seats_of_one_person() {
    let mut table = Table::manor(2, |_| {});
    table.vote(4);
    assert_eq!(table.state().view.viewer, Viewer::Seat(1));
}

#[test]
fn nobody_moves_for_another() {
    let mut table = Table::manor(2, |_| {});
    let for_bram = table.ballot_for(1, 4);
    assert_eq!(table.refusal(for_bram.clone()), "A seat can only make its own moves.");
    assert_eq!(table.refusal(Action::Skip), "Only the game master may do that.");
    table.view_as(Viewer::Guest);
    assert_eq!(table.refusal(for_bram), "A guest only watches.");
    assert!(table.state().view.seats.iter().all(|seat| seat.character.is_none()));
}

#[test]
fn chat_reaches_only_those_who_may_message() {
    let mut table = Table::manor(9, |_| {});
    table.all_vote(8);
    let message = |from| Action::Chat { from: Some(from), text: "<b>Ada</b> next".into() };
    table.act(message(1));
    table.view_as(Viewer::Seat(2));
    assert!(table.logs("<b>Ada</b> next"));
    table.view_as(Viewer::Seat(0));
    assert!(!table.logs("<b>Ada</b> next") && !table.state().view.can_chat);
    table.refusal(message(0));
}

#[test]
fn the_log_tells_a_fate_once_and_the_game_master_who_heard_a_secret() {
    let rules =
        rules(&edited(MANOR, "spawn voting Hunt;", "notify Howl with viewer(wolves()); spawn voting Hunt;"));
    let mut table = Table::start(rules.clone(), &plan(&rules, 9, &["Servant", "Wolf", "Wolf"], 9));
    table.all_vote(8);
    let entry =
        |table: &Table, text| table.state().view.log.into_iter().find(|entry| entry.text == text).unwrap();
    assert_eq!(entry(&table, "Ines is out of play.").kind, LogKind::Detail);
    assert_eq!((entry(&table, "Howl").kind, entry(&table, "Howl").listeners), (LogKind::Secret, None));
    table.vote(0);
    table.vote(0);
    assert_eq!(entry(&table, "Ada is out of play.").kind, LogKind::Change);
    table.view_as(Viewer::GameMaster);
    assert_eq!(entry(&table, "Howl").listeners.as_deref(), Some("Bram and Cleo"));
}

#[test]
fn bots_wait_for_their_time_and_for_play() {
    let rules = rules(MANOR);
    let mut plan = plan(&rules, 9, &[], 1);
    plan.table.pace = Pace::Normal;
    let mut table = Table::dealt(rules, &plan);
    let wait = table.wake_in().unwrap();
    assert!(!table.run_due());
    table.command(TableCommand::SetPaused { paused: true }).unwrap();
    table.pass_time(Duration::from_secs(60));
    assert!(!table.run_due());
    table.command(TableCommand::SetPaused { paused: false }).unwrap();
    table.pass_time(wait);
    assert!(table.run_due());
    assert_eq!(table.actions().len(), 1);
}

#[test]
fn a_voting_that_times_out_is_counted_as_it_stands() {
    let mut table = Table::manor(9, |plan| plan.table.voting_timeout = Some(30));
    table.vote(4);
    table.pass_time(Duration::from_secs(29));
    assert!(!table.run_due());
    assert!(
        matches!(table.prompt().kind, PromptKind::Voting(ballot) if ballot.milliseconds_left == Some(1000))
    );
    table.pass_time(Duration::from_secs(1));
    assert!(table.run_due());
    assert_eq!((table.out_of_play(), table.state().view.phase.unwrap().title), (vec![4], "Night 1".into()));
}

#[test]
fn a_rule_error_pauses_the_table_and_names_the_line() {
    let faulty = edited(MANOR, "spawn voting Hunt;", "notify Oops(share = 1 / rand(1));");
    let line = faulty.lines().position(|line| line.contains("Oops")).unwrap() as u32 + 1;
    let rules = rules(&faulty);
    let mut table = Table::start(rules.clone(), &plan(&rules, 9, &[], 0));
    let (state, note) = (table.state(), table.state().note.unwrap());
    assert_eq!((state.paused, note.tone, note.trace.last().unwrap().line), (true, NoteTone::Bad, line));

    table.reload(mode(MANOR));
    table.settle();
    assert_eq!(table.state().activity, Activity::Over);
}
