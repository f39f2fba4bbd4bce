//! Scripts whose abilities the rules resolve, at the Table and in the Lab.

use std::time::{Duration, Instant};

use duskwright_clocktower::Edit;
use duskwright_engine::{Action, Datum, Override, SeatId, Viewer};
use duskwright_grimoire::{Deed, Draft, DraftSeat, Grimoire, STORYTELLER, Task};
use duskwright_lab::{Plan, Seating, Study};
use duskwright_studio_core::lab::{self, Rival, RunView};
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{grimoire, play, scripts};
use duskwright_table::{Activity, Brain, Pace, TableCommand, TableState, Talk};

const TROUBLE_BREWING: &str = "trouble-brewing";

fn until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(180));
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn table(studio: &TestStudio) -> TableState {
    until(|| {
        play::state(studio).unwrap().state.filter(|it| it.activity != Activity::BotsPlaying || it.paused)
    })
}

fn rested(studio: &TestStudio) -> Grimoire {
    table(studio);
    grimoire::state(studio).unwrap().unwrap()
}

/// Each player is called after the character that they are handed.
fn draft(cast: &str, bot: Option<Brain>) -> Draft {
    let seat = |role: &str| DraftSeat { name: role.into(), role: Some(role.into()), bot: bot.clone() };
    Draft { seats: cast.split(' ').map(seat).collect(), pace: Pace::Instant, ..Draft::default() }
}

fn storytold(script: &str, cast: &str) -> TestStudio {
    let studio = TestStudio::new();
    grimoire::prepare_automated(&studio, script.into()).unwrap();
    grimoire::start(&studio, draft(cast, None)).unwrap();
    studio
}

fn solo(pin: &str, players: usize) -> Draft {
    let mut seats = vec![DraftSeat { bot: Some(Brain::Random), ..DraftSeat::default() }; players];
    seats[0] = DraftSeat { role: Some(pin.into()), ..DraftSeat::default() };
    let settings = [(STORYTELLER.to_owned(), Datum::Text("close".into()))].into();
    Draft { seats, settings, pace: Pace::Instant, ..Draft::default() }
}

#[track_caller]
fn act(studio: &TestStudio, deed: Deed, answers: &[Datum]) -> Grimoire {
    let question = grimoire::act(studio, deed, answers.to_vec()).unwrap();
    assert!(question.is_none(), "{question:?}");
    rested(studio)
}

fn task(task: Task, seat: Option<SeatId>) -> Deed {
    Deed::Task { task, option: seat.map(Datum::Seat) }
}

fn pick(studio: &TestStudio, seat: SeatId, chosen: SeatId) -> Grimoire {
    act(studio, Deed::Pick { seat, choice: Datum::Seat(chosen) }, &[]);
    act(studio, Deed::Submit { seat }, &[])
}

fn characters(studio: &TestStudio) -> Vec<String> {
    grimoire::state(studio).unwrap().unwrap().seats.into_iter().map(|seat| seat.role).collect()
}

/// Up to the question of what the poisoned Chef learns.
fn poisoned_chef() -> (TestStudio, Grimoire) {
    let studio = storytold(TROUBLE_BREWING, "Chef Empath Soldier Poisoner Imp");
    let night = act(&studio, task(Task::MoveOn, None), &[]);
    assert_eq!(night.automation.unwrap().choosing, [3]);
    let asked = pick(&studio, 3, 0);
    (studio, asked)
}

#[test]
fn the_storyteller_is_asked_with_the_truth_and_the_player_is_told() {
    let (studio, asked) = poisoned_chef();
    let question = asked.question.unwrap();
    assert_eq!((question.seat, question.choices.len()), (Some(0), 3));
    assert_eq!((question.truth, question.suggested.len()), (vec![Datum::Int(1)], 1));
    assert_eq!(asked.seats[0].effects[0].text, "Poisoned");

    let dawn = act(&studio, Deed::Answer, &[Datum::Int(2)]);
    assert!(dawn.automation.unwrap().is_before_dawn);
    let learned = |seat| grimoire::card(&studio, seat).unwrap().learned;
    assert_eq!(learned(0), ["You learn that 2 pairs of neighbours are evil."]);
    assert_eq!(learned(1), ["You learn that none of Chef and Soldier is evil."]);
    assert_eq!(learned(2), [""; 0]);
    let step = dawn.checklist.iter().find(|step| step.role.as_deref() == Some("Chef")).unwrap();
    let told = "Chef learns that 2 pairs of neighbours are evil.".to_owned();
    assert!(step.ticked && step.exchanges.contains(&told), "{step:?}");

    assert_eq!(act(&studio, Deed::Undo, &[]).question.unwrap().seat, Some(0));
}

#[test]
fn every_true_answer_is_marked() {
    let studio = storytold(TROUBLE_BREWING, "Washerwoman Monk Soldier Spy Imp");
    let question = act(&studio, task(Task::MoveOn, None), &[]).question.unwrap();
    assert_eq!(question.truth, ["Monk", "Soldier"].map(|name| Datum::Character(name.into())));
    assert!(question.choices.len() > 2, "the Spy may pass for any Townsfolk");
}

#[test]
fn an_override_works_while_a_question_is_open_and_is_undone() {
    let (studio, _) = poisoned_chef();
    let drunk = act(&studio, task(Task::Impair, Some(1)), &[]);
    assert!(drunk.seats[1].is_impaired);
    assert_eq!(drunk.question.unwrap().seat, Some(0));
    assert_eq!(act(&studio, Deed::Answer, &[Datum::Int(0)]).question.unwrap().seat, Some(1));

    // The dead Chef's answer must not pass for the Empath's.
    let killed = act(&studio, task(Task::Kill, Some(0)), &[]);
    assert!(!killed.seats[0].alive);
    assert_eq!(killed.question.unwrap().seat, Some(1));
    assert_eq!(grimoire::card(&studio, 0).unwrap().learned, [""; 0]);

    let undone = act(&studio, Deed::Undo, &[]);
    assert!(undone.seats[0].alive && undone.seats[1].is_impaired);
    assert_eq!(grimoire::card(&studio, 0).unwrap().learned.len(), 1);

    let change = Override::SetAlignment { seat: 2, team: Some("Evil".into()) };
    play::command(&studio, TableCommand::Act { action: Action::Override { change } }).unwrap();
    assert_eq!(rested(&studio).seats[2].side, "Evil", "the Table's own overrides do the same");
}

#[test]
fn the_night_waits_at_a_character_without_rules() {
    let studio = storytold("bad-moon-rising", "Grandmother Fool Innkeeper Assassin Zombuul");
    let night = act(&studio, task(Task::MoveOn, None), &[]).automation.unwrap();
    assert_eq!(night.by_hand, ["Grandmother"]);
    assert!(night.is_handed_over && night.step.unwrap().contains("Grandmother"));
    let form = Datum::Card("Answer".into());
    act(&studio, task(Task::Wake, Some(0)), &[form, Datum::Text("2".into())]);
    assert_eq!(grimoire::card(&studio, 0).unwrap().text, "2");
    assert!(act(&studio, task(Task::MoveOn, None), &[]).automation.unwrap().is_before_dawn);
}

#[test]
fn a_solo_game_has_a_secret_bag_resumes_and_follows_its_script() {
    let studio = TestStudio::new();
    let id = scripts::duplicate(&studio, TROUBLE_BREWING.into()).unwrap().id;
    grimoire::prepare_automated(&studio, id.clone()).unwrap();
    assert_eq!(grimoire::bag(&studio, solo("Empath", 9), None).unwrap().draft.chosen, ["Empath"]);
    grimoire::start(&studio, solo("Empath", 9)).unwrap();
    let day = table(&studio);
    assert_eq!(day.view.viewer, Viewer::Seat(0));
    assert!(day.view.knowledge.iter().any(|entry| entry.text.starts_with("You learn that")));
    assert!(day.view.knowledge.iter().any(|entry| entry.text.starts_with("You are ")));
    assert!(day.view.seats[1..].iter().all(|seat| seat.character.is_none()));

    let studio = studio.restart();
    let resumed = play::resume(&studio, day.session).unwrap();
    assert!(resumed.follows_open_mode && !resumed.rules_differ);
    assert_eq!(table(&studio).view.log, day.view.log);

    let script = scripts::open(&studio, id.clone()).unwrap().script;
    let mut empath = script.member("empath").unwrap().character.clone();
    empath.name = "Sensitive".into();
    scripts::edit(&studio, id, vec![Edit::Save { character: empath.into() }]).unwrap();
    assert_eq!(table(&studio).view.seats[0].character.as_ref().unwrap().name, "Sensitive");

    let mut bags = std::collections::BTreeSet::new();
    for _ in 0..3 {
        play::rematch(&studio).unwrap();
        let mut bag = characters(&studio);
        assert_eq!(bag[0], "Empath");
        bag.sort();
        bags.insert(bag);
    }
    assert!(bags.len() > 1);
}

#[test]
fn npcs_let_a_player_speak_before_they_nominate_and_hear_what_was_learned() {
    let studio = TestStudio::new();
    grimoire::prepare_automated(&studio, TROUBLE_BREWING.into()).unwrap();
    let mut draft = solo("Empath", 5);
    draft.seats[1..].iter_mut().for_each(|seat| seat.bot = Some(Brain::default()));
    grimoire::start(&studio, draft).unwrap();
    let day = table(&studio);
    assert_eq!(day.talk, Talk::FloorIsOpen);
    assert!(day.view.log.iter().all(|entry| !entry.text.contains("nominates")));

    let speech = day.view.knowledge.iter().find_map(|entry| entry.retelling.clone()).unwrap();
    let made_up = play::bluffs(&studio).unwrap().into_iter().find(|it| it.character.id == "Chef").unwrap();
    for speech in [speech, made_up.speech] {
        play::command(&studio, TableCommand::Act { action: Action::Say { from: 0, to: None, speech } })
            .unwrap();
    }
    let log = table(&studio).view.log;
    let own: Vec<_> = log.iter().filter(|entry| entry.speaker.as_deref() == Some("Ada")).collect();
    assert!(own[0].text.contains("evil") && own[1].text.contains("side by side"), "{own:?}");
}

#[test]
fn an_npc_storyteller_deals_only_characters_with_rules() {
    let studio = TestStudio::new();
    let cast = grimoire::prepare_automated(&studio, "bad-moon-rising".into()).unwrap();
    let problem = |pin, players| grimoire::bag(&studio, solo(pin, players), None).unwrap().problem;
    assert!(problem("TeaLady", 5).unwrap().starts_with("Tea Lady has no rules"));
    let shortage = problem("Sailor", 10).unwrap();
    assert!(shortage.starts_with("Too few of the script's characters have rules"));
    assert!(shortage.contains("Seat at most 5,"), "{shortage}");
    grimoire::start(&studio, solo("Sailor", 5)).unwrap();
    let has_rules = |name: &String| cast.roles.iter().any(|role| role.emblem.id == *name && role.has_rules);
    assert!(characters(&studio).iter().all(has_rules));
}

#[test]
fn a_script_says_what_has_rules_and_keeps_the_rulings() {
    let studio = TestStudio::new();
    let found = scripts::automation(&studio, "bad-moon-rising".into()).unwrap();
    let rules = |id: &str| found.members.iter().find(|it| it.id == id).unwrap().rules.clone();
    assert_eq!(rules("devilsadvocate").unwrap().0, "abilities/devils-advocate.w5logic");
    assert_eq!(rules("tealady"), None);
    assert_eq!(scripts::library(&studio).unwrap().automated.len(), 37);

    scripts::set_ruling(&studio, "PosingMinionMayInherit".into(), Datum::Bool(true)).unwrap();
    grimoire::prepare_automated(&studio, TROUBLE_BREWING.into()).unwrap();
    assert_eq!(
        play::lobby(&studio, None, None).unwrap().plan.settings["PosingMinionMayInherit"],
        Datum::Bool(true)
    );
    // The grimoire's own rules do not have that ruling.
    grimoire::prepare(&studio, Some(TROUBLE_BREWING.into())).unwrap();
    let settings = grimoire::draft(&studio, false).unwrap().settings;
    grimoire::start(&studio, Draft { settings, ..draft("Chef Empath Soldier Poisoner Imp", None) }).unwrap();
}

#[test]
fn npcs_take_seats_in_a_game_that_is_run_by_hand() {
    let studio = TestStudio::new();
    grimoire::prepare(&studio, Some(TROUBLE_BREWING.into())).unwrap();
    grimoire::start(&studio, draft("Chef Empath Monk Poisoner Imp", Some(Brain::default()))).unwrap();
    table(&studio);
    let mut night = act(&studio, task(Task::MoveOn, None), &[]);
    assert_eq!(night.automation.unwrap().by_hand.len(), 5);
    let form = Datum::Card(night.seats[3].forms[0].id.clone());
    night = act(&studio, task(Task::Wake, Some(3)), &[form]);
    assert!(night.seats[3].exchanges.iter().any(|line| line.starts_with("Poisoner chooses")));
    while !night.automation.unwrap().is_before_dawn {
        night = act(&studio, task(Task::MoveOn, None), &[]);
    }
    act(&studio, task(Task::MoveOn, None), &[]);
    assert!(table(&studio).view.log.iter().any(|entry| entry.spoken.is_some()));
}

fn finished(studio: &TestStudio, study: Study, games: u64, rival: Option<Rival>) -> RunView {
    let id = lab::start(studio, Plan { study, games, counts_only: true, ..Plan::default() }, rival)
        .unwrap()
        .summary
        .id;
    until(|| Some(lab::open(studio, id).unwrap()).filter(|run| !run.summary.is_running))
}

#[test]
fn the_lab_weighs_a_script_and_compares_it_without_a_character() {
    let (studio, seating) = (TestStudio::new(), Seating::Dealt(vec![6]));
    // To random bots, these two Outsiders differ only in that executing the Saint loses the game.
    let id = scripts::create(&studio, "Small".into()).unwrap().id;
    let cast = ["chef", "empath", "librarian", "saint", "butler", "spy", "imp"];
    scripts::add(&studio, id.clone(), cast.map(String::from).into(), Vec::new()).unwrap();
    grimoire::prepare_automated(&studio, id).unwrap();
    let run = finished(&studio, Study::Balance { seating: seating.clone() }, 2000, None);
    let costs = run.presentation.verdict.details.iter().find(|line| line.starts_with("Costing"));
    assert!(costs.is_some_and(|line| line.contains("Saint")), "{:?}", run.presentation.verdict);

    let compare = Study::Compare { seating: seating.clone(), settings: Default::default() };
    let run = finished(&studio, compare.clone(), 20, Some(Rival::Without { character: "saint".into() }));
    assert!(run.presentation.verdict.details[0].starts_with("Before is Small without Saint"));

    grimoire::prepare_automated(&studio, "bad-moon-rising".into()).unwrap();
    let run = finished(&studio, Study::Balance { seating }, 10, None);
    assert!(run.presentation.verdict.details[0].contains("Tea Lady"));
    assert!(run.presentation.pages.iter().all(|page| page.title != "Worth"));
}
