use std::time::Duration;

use duskwright_table::SkipTo;

use super::*;

#[test]
fn a_forced_choice_is_taken_once() {
    let rules = rules(MANOR);
    let mut table = Table::dealt(rules.clone(), &plan(&rules, 9, &["Servant", "Servant"], 1));
    for seat in 1..9 {
        table.command(TableCommand::Force { seat: Some(seat), choice: Some(Datum::Seat(1)) }).unwrap();
    }
    assert_eq!(table.state().forced[0].label, "Bram");
    table.settle();
    assert_eq!(table.prompt().choices[1].votes, Some(8));
    assert!(table.state().forced.is_empty());
}

#[test]
fn a_forced_choice_joins_the_picks_of_a_question_or_a_voting() {
    let rules = rules(FAIR);
    let mut plan = plan(&rules, 20, &["Host"], 0);
    plan.table.pace = Pace::Slow;
    let mut table = Table::dealt(rules, &plan);
    while table.state().activity != Activity::Over {
        table.command(TableCommand::Force { seat: Some(0), choice: Some(Datum::Seat(19)) }).unwrap();
        table.pass_time(Duration::from_secs(60));
        assert!(table.run_due());
    }
    for start in ["Opened", "Jurors"] {
        assert!(table.log().iter().any(|entry| entry.starts_with(start) && entry.contains("Tova")));
    }
}

#[test]
fn skipping_runs_to_the_persons_prompt_without_waiting() {
    let rules = rules(MANOR);
    let mut plan = plan(&rules, 9, &[], 1);
    plan.table.pace = Pace::Slow;
    let mut table = Table::dealt(rules, &plan);
    table.command(TableCommand::Skip { to: SkipTo::Prompt }).unwrap();
    while table.run_due() {}
    assert_eq!(table.state().activity, Activity::WaitingForPerson);
}

#[test]
fn every_log_entry_says_why() {
    let mut table = Table::manor(9, |_| {});
    table.all_vote(8);
    let log = table.state().view.log;
    assert!(log.iter().all(|entry| table.why(entry.number).is_ok()));
    assert!(table.why(log.len() as u32).is_err());

    let why = table.why(log.iter().find(|entry| entry.text == "Banished: Ines").unwrap().number).unwrap();
    assert_eq!((why.action.as_deref(), why.position), (Some("Trial is counted"), 10));
    let lines: Vec<&str> =
        why.trace.iter().map(|frame| MANOR.lines().nth(frame.line as usize - 1).unwrap()).collect();
    assert!(lines[0].contains("spawn voting Trial"), "{lines:?}");
    assert_eq!(why.trace[1].hook, "voting Trial, func choice");
    assert!(lines[1].contains("banish($c)") && lines[2].contains("notify character Banished"), "{lines:?}");
}

#[test]
fn the_inspector_shows_labels_with_fields_and_open_votings() {
    let marking = "for let $c = wolves() { add($c, label Marked, depth = 3); } spawn voting Trial;";
    let rules = rules(&edited(MANOR, "spawn voting Trial;", marking));
    let sections = Table::start(rules.clone(), &plan(&rules, 5, &["Servant", "Wolf"], 1)).inspect();
    let first = |title: &str| &sections.iter().find(|section| section.title == title).unwrap().items[0];
    assert_eq!((first("Labels").host.as_deref(), &*first("Labels").details[0]), (Some("Bram"), "depth = 3"));
    assert_eq!(first("Open votings").details.last().unwrap(), "waiting for: Ada");
}
