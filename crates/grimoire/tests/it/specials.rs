use duskwright_engine::Viewer;
use duskwright_scripts::Image;
use duskwright_table::TableCommand;

use super::*;

const SCRIPT: &str = r#"[
  { "id": "_meta", "background": "back.svg" }, "chef", "empath", "monk", "spy", "imp",
  { "id": "clerk", "name": "Clerk", "team": "townsfolk", "reminders": ["Heavy"], "image": ["blue.svg", "red.svg"],
    "special": [
      { "type": "vote", "name": "multiplier", "value": 1.5, "time": "firstDay" },
      { "type": "ability", "name": "pointing", "time": "otherDay" },
      { "type": "signal", "name": "card", "value": "Too late", "time": "otherNight" }
    ] }
]"#;

fn vote(town: &mut Town, nominee: SeatId, voters: &[SeatId]) -> Vec<SeatId> {
    town.answer(on(Task::EnterNomination, nominee), &[seat(nominee)]);
    voters.iter().for_each(|&voter| town.act(on(Task::EnterHand, voter)));
    town.act(Deed::CountHands);
    town.state().seats.iter().filter(|it| it.marks.contains(&Mark::AboutToDie)).map(|it| it.id).collect()
}

fn with_a_heavy_hand() -> Town {
    let mut town = Town::new(SCRIPT, "Clerk Chef Monk Spy Imp", "");
    let token = ReminderToken { source: Some("Clerk".into()), text: "Heavy".into() };
    town.act(Deed::AddReminder { seat: 0, token });
    town
}

#[test]
fn half_a_vote_counts() {
    let mut town = with_a_heavy_hand();
    town.move_on(2);
    assert!(vote(&mut town, 0, &[0, 1]).is_empty());
    assert_eq!(vote(&mut town, 1, &[1, 2, 3]), [1]);
    assert_eq!(vote(&mut town, 2, &[0, 1, 2]), [2]);
    let day = town.state().day.unwrap();
    assert_eq!(day.results[0], "Clerk against Clerk: 2½ for, 3 needed (Clerk and Chef).");
    assert_eq!(public_standing(&town.session).unwrap(), "3.5 to tie, 4 to execute");
    assert!(vote(&mut town, 3, &[0, 3, 4]).is_empty());
}

#[test]
fn a_feature_holds_only_at_its_time() {
    let mut town = with_a_heavy_hand();
    let mut offered = Vec::new();
    for _ in 0..4 {
        town.move_on(1);
        let state = town.state();
        let points = state.offers.iter().any(|offer| offer.task == Task::Point);
        offered.push((points, state.seats[0].forms.iter().any(|form| form.name == "Too late")));
    }
    assert_eq!(offered, [(false, false), (false, false), (false, true), (true, false)]);
    town.answer(on(Task::EnterNomination, 0), &[seat(1)]);
    town.act(on(Task::EnterHand, 0));
    assert_eq!(town.state().vote.unwrap().tally, 1.0);
}

#[test]
fn a_script_brings_its_background_and_a_token_for_each_side() {
    let svg = |name: &str| format!("<svg xmlns='http://www.w3.org/2000/svg' id='{name}'/>").into_bytes();
    let names = ["back.svg", "blue.svg", "red.svg"];
    let images: Images = names.map(|name| (name.to_owned(), Image::new(svg(name)).unwrap())).into();
    let mode = as_mode("Test", &Document::read(SCRIPT).unwrap().document, Catalogue::bundled(), &images);
    let (rules, folder) = (Rules::new(Arc::new(mode), None), TempDir::new().unwrap());
    let draft = Draft { seats: vec![DraftSeat::default(); 5], ..Draft::default() };
    let draft = bag(&rules, draft, Some(Fill::Anew), 1).unwrap().draft;
    let session = start(Store::open(folder.path()).unwrap(), rules.clone(), String::new(), draft, 1).unwrap();
    let content = |path: Option<String>| rules.mode.image(&path.unwrap()).unwrap().bytes.to_vec();
    assert_eq!(content(session.public_view().phase.unwrap().background), svg("back.svg"));
    let roles = cast(&rules, &session.wording()).unwrap().roles;
    let clerk = roles.into_iter().find(|role| role.emblem.id == "Clerk").unwrap();
    assert_eq!((content(clerk.emblem.image), clerk.good_image), (svg("blue.svg"), None));
    assert_eq!(content(clerk.evil_image), svg("red.svg"));
}

#[test]
fn a_players_own_picks_follow_the_logs_switches() {
    for recorded in [true, false] {
        let mut town = Town::new(TROUBLE_BREWING, "Monk Chef Empath Spy Imp", "");
        town.act(Deed::Switch { switch: Switch::NightsUnrecorded, on: !recorded });
        town.move_on(1);
        town.answer(on(Task::Wake, 0), &[town.form(0, "Choose players")]);
        town.act(Deed::Pick { seat: 0, choice: seat(2) });
        town.act(Deed::Submit { seat: 0 });
        assert!(town.session.state().view.log.iter().any(|entry| entry.text == "Monk chooses Empath."));
        town.session.command(TableCommand::ViewAs { viewer: Viewer::Seat(0) }).unwrap();
        let log = town.session.state().view.log;
        assert_eq!(log.iter().any(|entry| entry.text.contains("Empath")), recorded, "{log:?}");
    }
}
