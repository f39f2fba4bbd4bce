use duskwright_clocktower::{NightAction, Restriction};

use super::*;

const SEATS: &str = "Lamplighter Chef Empath Monk Soldier Spy Imp";

fn night(seats: &str) -> Town {
    let mut town = Town::new(HOMEBREW, seats, "");
    town.move_on(1);
    town
}

fn steps(town: &Town) -> Vec<String> {
    town.state().checklist.into_iter().map(|step| step.emblem.name).collect()
}

fn offered(town: &Town, seat: SeatId) -> Vec<String> {
    town.card(seat).prompt.unwrap().choices.into_iter().map(|choice| choice.label).collect()
}

#[test]
fn the_checklist_follows_the_script_with_travellers_in_their_place() {
    let mut town = Town::new(TROUBLE_BREWING, "Imp Spy Chef Monk Empath Butler Mayor Barista", "");
    town.answer(task(Task::MoveOn), &[Datum::Team("Evil".into())]);
    assert_eq!(
        steps(&town),
        ["Dusk", "Barista", "Minion info", "Demon info", "Chef", "Empath", "Butler", "Spy", "Dawn"]
    );
    assert_eq!(town.state().checklist[0].wakers[0].seat, 7, "an evil traveller meets the Demon");
    town.act(Deed::Task { task: Task::Tick, option: Some(Datum::Card("Dusk".into())) });
    assert!(town.state().checklist[0].ticked);
    town.move_on(2);
    assert_eq!(steps(&town), ["Dusk", "Barista", "Monk", "Imp", "Empath", "Butler", "Spy", "Dawn"]);
    assert!(!town.state().checklist[0].ticked);
}

#[test]
fn small_games_are_briefed_only_with_the_toymaker() {
    let briefed = |unseated| {
        steps(&Town::new(TROUBLE_BREWING, "Imp Spy Chef Monk Empath Mayor Thief", unseated))
            .contains(&"Demon info".into())
    };
    assert_eq!((briefed(""), briefed("Toymaker")), (false, true));
}

#[test]
fn the_dead_and_the_misled_keep_their_steps() {
    let mut town = Town::new(HOMEBREW, "Moonchild Drunk Lunatic Chef Soldier Marionette Imp", "");
    town.answer(task(Task::MoveOn), &[role("Monk"), role("Imp"), role("Empath")]);
    let wakers = |town: &Town, name: &str| -> Option<Vec<SeatId>> {
        let step = town.state().checklist.into_iter().find(|step| step.emblem.name == name)?;
        Some(step.wakers.iter().map(|waker| waker.seat).collect())
    };
    assert_eq!((wakers(&town, "Minion info"), wakers(&town, "Demon info")), (None, Some(vec![2, 6])));
    assert_eq!(town.card(5).role, Some(("Empath".into(), "Good".into())));
    assert_eq!(town.card(2).role, Some(("Imp".into(), "Evil".into())));
    town.act(on(Task::Kill, 0));
    town.move_on(2);
    assert_eq!(
        ["Moonchild", "Monk", "Lunatic", "Imp"].map(|name| wakers(&town, name).unwrap()),
        [vec![0], vec![1], vec![2], vec![6]]
    );
}

#[test]
fn one_action_plays_every_field_in_order() {
    let mut town = night(SEATS);
    town.act(on(Task::Kill, 1));
    let mut answers = vec![town.form(0, "Everything at once")];
    let before = town.session.actions().len();
    assert_eq!(town.asks(on(Task::Wake, 0), &answers).name, "Words");
    answers.push(Datum::Text("<b>3</b>".into()));
    assert_eq!(
        labels(&town.asks(on(Task::Wake, 0), &answers).choices),
        ["Empath", "Monk", "Soldier", "Spy", "Imp"]
    );
    answers.push(Datum::List(vec![seat(5)]));
    let characters = town.asks(on(Task::Wake, 0), &answers);
    assert_eq!(
        labels(&characters.choices),
        ["Baron", "Godfather", "Marionette", "Organ Grinder", "Poisoner", "Legion", "Lil' Monsta"]
    );
    assert_eq!(town.session.actions().len(), before, "an unfinished action leaves no trace");
    answers.push(Datum::List(vec![role("Baron"), role("Legion")]));
    town.answer(on(Task::Wake, 0), &answers);

    let card = town.card(0);
    assert_eq!(
        (card.text.as_str(), card.players, card.roles),
        ("You count <b>3</b> lamps, not <>.", words("Spy"), words("Baron Legion"))
    );
    assert_eq!(card.prompt.unwrap().text, "Light one?");
    town.act(Deed::Pick { seat: 0, choice: Datum::Bool(false) });
    assert_eq!(
        offered(&town, 0),
        words("Chef Empath Monk Soldier Spy Imp"),
        "tonight's death is not betrayed"
    );
    town.act(Deed::Pick { seat: 0, choice: seat(2) });
    assert!(town.refusal(Deed::Submit { seat: 0 }).contains("cannot be submitted"));
    town.act(Deed::Pick { seat: 0, choice: seat(3) });
    town.act(Deed::Submit { seat: 0 });
    town.act(Deed::Pick { seat: 0, choice: role("Poisoner") });
    town.act(Deed::Submit { seat: 0 });
    assert_eq!(
        town.state().seats[0].exchanges[1..],
        ["Lamplighter answers no.", "Lamplighter chooses Empath and Monk.", "Lamplighter chooses Poisoner."]
    );
    assert_eq!(town.card(1).title, None);
}

#[test]
fn every_restriction_narrows_its_choices() {
    let mut town = night(SEATS);
    town.act(on(Task::Kill, 1));
    town.move_on(2);
    town.answer(on(Task::Wake, 0), &[town.form(0, "The dead")]);
    assert_eq!(offered(&town, 0), ["Chef"]);
    town.act(Deed::Submit { seat: 0 });
    assert_eq!(town.state().seats[0].exchanges[1], "Lamplighter chooses nobody.");
    assert_eq!(labels(&town.asks(on(Task::Wake, 0), &[town.form(0, "By team")]).choices), ["Spy", "Imp"]);
    town.answer(on(Task::Wake, 0), &[town.form(0, "Whose characters")]);
    assert_eq!(offered(&town, 0), words("Empath Monk Soldier"));
}

#[test]
fn scoped_actions_reach_their_teams_while_their_scope_holds() {
    let seen = |seats, seat: usize| -> Vec<String> {
        let forms = night(seats).state().seats.remove(seat).forms;
        forms.into_iter().map(|form| form.name).filter(|name| name.starts_with("Seen")).collect()
    };
    assert_eq!(seen(SEATS, 6), ["Seen while in play", "Seen always"]);
    assert_eq!(seen(SEATS, 1), ["Seen always"]);
    assert_eq!(seen("Chef Empath Monk Spy Imp", 4), ["Seen always"]);
}

#[test]
fn a_designed_action_does_what_was_last_designed() {
    let mut town = night(SEATS);
    let form = town.form(0, "Anew");
    for (restriction, expected) in [(Restriction::Minion, "Spy"), (Restriction::Demon, "Imp")] {
        let action =
            NightAction { players: 1, player_restrictions: vec![restriction], ..NightAction::default() };
        town.act(Deed::Design { form: "Lamplighter_Action5".into(), action });
        town.answer(on(Task::Wake, 0), std::slice::from_ref(&form));
        assert_eq!(offered(&town, 0), [expected]);
    }
}

#[test]
fn a_group_sees_each_others_picks() {
    let mut town = Town::new(HOMEBREW, "Chef Empath Monk Spy Baron", "LilMonsta");
    town.move_on(1);
    for minion in [3, 4] {
        town.answer(on(Task::Wake, minion), &[town.form(minion, "Choose the keeper together")]);
    }
    town.act(Deed::Pick { seat: 3, choice: seat(1) });
    assert_eq!(town.card(4).group, [("Spy".to_owned(), words("Empath"))]);
    assert_eq!(town.session.game().unwrap().view(duskwright_engine::Viewer::Seat(0)).votings, []);
    town.act(Deed::Submit { seat: 3 });
    assert_eq!(town.card(4).group, [("Spy".to_owned(), words("Empath"))]);
}

#[test]
fn the_grimoire_can_be_shown_false() {
    let mut town = night(SEATS);
    town.act(Deed::AddReminder { seat: 1, token: ReminderToken { source: None, text: "Chosen".into() } });
    town.answer(
        on(Task::Wake, 5),
        &[town.form(5, "See the Grimoire"), Datum::List(vec![seat(6)]), role("Chef")],
    );
    let glimpse = town.card(5).glimpse;
    assert_eq!((&*glimpse[6].role, &*glimpse[6].side, &*glimpse[5].role), ("Chef", "Good", "Spy"));
    assert_eq!(glimpse[1].reminders, ["Chosen"]);
    assert_eq!(town.state().seats[6].role, "Imp");
}

#[test]
fn a_character_without_actions_gets_generic_cards_and_a_signal_its_own() {
    let town = night("Unknown2 Who Chef Spy Imp");
    let step =
        town.state().checklist.into_iter().find(|step| step.role.as_deref() == Some("Unknown2")).unwrap();
    let forms: Vec<&str> = step.wakers[0].forms.iter().map(|form| &*form.id).collect();
    assert_eq!(forms, ["ChoosePlayers", "ChooseCharacters", "ShowPlayers", "ShowCharacters", "Answer"]);
    assert_eq!(town.state().seats[1].forms[0].name, "You are seen");
}

#[test]
fn a_scripts_own_order_moves_the_briefings_too() {
    let script = r#"[{"id": "_meta", "firstNight": ["dusk", "spy", "poppygrower", "demoninfo", "minioninfo", "chef", "dawn"]},
        "poppygrower", "chef", "monk", "mayor", "virgin", "spy", "imp"]"#;
    let town = Town::new(script, "PoppyGrower Chef Monk Mayor Virgin Spy Imp", "");
    assert_eq!(steps(&town), ["Dusk", "Spy", "Poppy Grower", "Demon info", "Minion info", "Chef", "Dawn"]);
}

#[test]
fn only_a_reminder_that_says_so_makes_a_seat_wake_for_its_character() {
    let mut town = Town::new(HOMEBREW, "Chef Empath Monk Spy Baron", "LilMonsta");
    town.move_on(1);
    for (seat, text) in [(0, "Dead"), (3, "Is The Demon")] {
        let token = ReminderToken { source: Some("LilMonsta".into()), text: text.into() };
        town.act(Deed::AddReminder { seat, token });
    }
    let step =
        town.state().checklist.into_iter().find(|step| step.role.as_deref() == Some("LilMonsta")).unwrap();
    assert_eq!(step.wakers.iter().map(|waker| waker.seat).collect::<Vec<_>>(), [3]);
}
