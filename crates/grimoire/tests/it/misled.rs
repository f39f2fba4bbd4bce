//! Players who take themselves for another character.

use duskwright_table::present::LogKind;

use super::*;

const SEATS: &str = "Spy Drunk Lunatic Chef Soldier Marionette Imp";

fn first_night() -> Town {
    let mut town = Town::new(HOMEBREW, SEATS, "");
    town.answer(task(Task::MoveOn), &[role("Monk"), role("Legion"), role("Empath")]);
    town
}

fn step(town: &Town, name: &str) -> Option<NightStep> {
    town.state().checklist.into_iter().find(|step| step.emblem.name == name)
}

#[test]
fn a_bluff_is_no_token_to_believe_in() {
    let mut town = Town::new(HOMEBREW, SEATS, "");
    town.answer(task(Task::ChooseBluffs), &[Datum::List(vec![role("Monk")])]);
    let question = town.asks(on(Task::Mislead, 1), &[]);
    let offered = labels(&question.choices);
    assert!(offered.contains(&"Empath") && !offered.contains(&"Monk"), "{offered:?}");
}

#[test]
fn the_marionette_is_not_woken_and_the_lunatic_only_once() {
    let mut town = first_night();
    assert!(step(&town, "Marionette").unwrap().wakers[0].forms.is_empty());
    let briefing = [Datum::Card("BriefDemon".into()), Datum::List(Vec::new())];
    assert!(labels(&town.asks(on(Task::Wake, 2), &briefing).choices).contains(&"Chef"));
    assert!(!labels(&town.asks(on(Task::Wake, 6), &briefing).choices).contains(&"Chef"));
    town.move_on(2);
    assert!(step(&town, "Legion").is_none() && step(&town, "Lunatic").is_some());
}

#[test]
fn the_spy_and_the_story_have_the_whole_truth() {
    let mut town = first_night();
    let token = ReminderToken { source: Some("Imp".into()), text: "Dead".into() };
    town.act(Deed::AddReminder { seat: 3, token });
    town.answer(on(Task::Wake, 0), &[town.form(0, "See the Grimoire"), Datum::List(Vec::new())]);
    let glimpse = town.card(0).glimpse;
    assert_eq!((glimpse[1].believes.as_deref(), &*glimpse[3].reminders[0]), (Some("Monk"), "Imp: Dead"));
    town.answer(on(Task::Recast, 3), &[role("King")]);
    let log = town.session.state().view.log;
    let story: Vec<String> = log
        .into_iter()
        .filter(|it| !matches!(it.kind, LogKind::Detail | LogKind::Vote))
        .map(|it| it.text)
        .collect();
    for line in ["Drunk is the Drunk, and is shown the Monk.", "Chef is marked “Dead”.", "Chef is now King."]
    {
        assert!(story.iter().any(|text| text == line), "{line} in {story:?}");
    }
    town.act(task(Task::Reveal));
    assert_eq!(town.session.public_view().seats[3].reminders[0].label.name, "Dead");
    assert!(!story.iter().any(|text| text.contains("sides with")), "{story:?}");
}
