use std::fs;
use std::sync::{Arc, Mutex};

use duskwright_engine::{Action, Datum, SeatId, Viewer, VotingRef};
use duskwright_project::Origin;
use duskwright_studio_core::log::{self, LogFormat};
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{modes, play, room};
use duskwright_table::present::PromptKind;
use duskwright_table::*;

const SEER: SeatId = 0;
const WOLF: SeatId = 1;

/// Five people, of whom the first is the Seer and the second the Werewolf.
fn werewolf() -> TestStudio {
    let studio = TestStudio::new();
    modes::open(&studio, Origin::locate("werewolf".as_ref()).unwrap()).unwrap();
    let mut plan = play::lobby(&studio, None, Some(LobbyEdit::Players { count: 5 })).unwrap().plan;
    plan.lineup = ["Seer", "Werewolf", "Villager", "Villager", "Villager"].map(str::to_owned).into();
    plan.pins = plan.lineup.iter().cloned().map(Some).collect();
    plan.players.iter_mut().for_each(|player| player.bot = false);
    plan.players[4].name = "=SUM(A1) \"Ö\"".into();
    plan.settings.insert("ElectMayor".into(), Datum::Bool(false));
    plan.table.game_master = GameMaster::Unseated;
    play::start(&studio, plan).unwrap();
    studio
}

fn table(studio: &TestStudio) -> TableState {
    play::state(studio).unwrap().state.unwrap()
}

fn voting(view: &present::TableView) -> VotingRef {
    let PromptKind::Voting(ballot) = &view.prompts[0].kind else { panic!("{view:?}") };
    ballot.voting.clone()
}

fn pick(studio: &TestStudio, seat: SeatId, other: SeatId) {
    let voting = voting(&room::card(studio, seat).unwrap().view);
    let action = Action::Vote { voting, voter: Some(seat), option: Datum::Seat(other) };
    room::command(studio, RoomCommand::Act { seat, action }).unwrap();
}

fn hands(studio: &TestStudio, votes: &[(SeatId, SeatId)], count: bool) -> duskwright_studio_core::Result<()> {
    let hands = votes.iter().map(|&(seat, other)| RaisedHand { seat, option: Datum::Seat(other) }).collect();
    room::command(studio, RoomCommand::ShowOfHands { voting: voting(&table(studio).view), hands, count })
}

fn to_read(studio: &TestStudio) -> Vec<String> {
    room::lines(studio).unwrap().into_iter().filter(|line| line.fresh).map(|line| line.text).collect()
}

#[test]
fn a_card_has_one_seats_view_and_its_powers() {
    let studio = werewolf();
    let card = room::card(&studio, 2).unwrap();
    assert!(card.view.prompts.is_empty() && card.view.scene.is_none());
    assert_eq!(card.view.seats.iter().filter(|seat| seat.character.is_some()).count(), 1);
    let action =
        Action::Vote { voting: voting(&table(&studio).view), voter: Some(SEER), option: Datum::Seat(WOLF) };
    assert!(room::command(&studio, RoomCommand::Act { seat: 2, action }).is_err());
    assert_eq!(table(&studio).view.viewer, Viewer::GameMaster);
}

#[test]
fn a_secret_is_news_until_it_is_shown_and_another_after_an_undo_is_news_again() {
    let studio = werewolf();
    let seer = || room::state(&studio).unwrap().seats.remove(0);
    pick(&studio, SEER, WOLF);
    let text = "You learn the character of Bram: Werewolf.".to_owned();
    assert_eq!((seer().knows_part, seer().secrets), (false, vec![Secret { text, fresh: true }]));
    room::command(&studio, RoomCommand::Told { seat: SEER, secrets: 1 }).unwrap();
    assert_eq!((seer().knows_part, seer().secrets[0].fresh), (true, false));
    play::command(&studio, TableCommand::Undo).unwrap();
    pick(&studio, SEER, 2);
    assert!(seer().secrets[0].fresh);
}

#[test]
fn the_lines_to_read_call_each_scene_and_tell_no_secret() {
    let studio = werewolf();
    assert_eq!(to_read(&studio).last().unwrap(), "Seer, wake up. Whose character do you want to see?");
    pick(&studio, SEER, WOLF);
    assert_eq!(to_read(&studio), ["Seer, go back to sleep.", "Wolves, wake up, and agree on your prey."]);
    pick(&studio, WOLF, 2);
    let morning = to_read(&studio).join("\n");
    assert!(morning.contains("Day 1") && morning.contains("Cleo") && !morning.contains("Bram"), "{morning}");
}

#[test]
fn a_show_of_hands_is_taken_whole_or_not_at_all() {
    let studio = werewolf();
    pick(&studio, SEER, WOLF);
    pick(&studio, WOLF, 2);
    let before = table(&studio).timeline.length;
    let refusal = hands(&studio, &[(SEER, WOLF), (2, WOLF)], false).unwrap_err().to_string();
    assert!(refusal.starts_with("The vote of Cleo for Bram is refused."), "{refusal}");
    assert_eq!(table(&studio).timeline.length, before);
    hands(&studio, &[(SEER, WOLF), (3, WOLF), (WOLF, SEER)], true).unwrap();
    assert_eq!(table(&studio).view.ending.unwrap().title, "The village wins");
    play::command(&studio, TableCommand::Undo).unwrap();
    assert_eq!(table(&studio).timeline.length, before);
}

#[test]
fn the_public_window_gets_no_secret_and_hears_nothing_of_the_night() {
    let studio = werewolf();
    let updates = Arc::new(Mutex::new(Vec::new()));
    let sink = updates.clone();
    room::watch(&studio, move |update| sink.lock().unwrap().push(update));
    room::command(&studio, RoomCommand::SetReminder { seat: 3, text: "Fidgets".into(), on: true }).unwrap();
    pick(&studio, SEER, WOLF);
    assert_eq!(updates.lock().unwrap().len(), 1);
    pick(&studio, WOLF, 2);
    let updates = updates.lock().unwrap();
    assert!(updates[0].images.contains_key("images/night.svg"));
    let view = &updates.last().unwrap().table.as_ref().unwrap().view;
    let shown: Vec<bool> = view.seats.iter().map(|seat| seat.character.is_some()).collect();
    assert_eq!((shown, view.prompts.len()), (vec![false, false, true, false, false], 1));
    let sent = serde_json::to_string(&updates.iter().map(|it| &it.table).collect::<Vec<_>>()).unwrap();
    for secret in ["Seer", "You learn", "pack closes", "Fidgets", "seed"] {
        assert!(!sent.contains(secret), "{secret}");
    }
}

#[test]
fn jottings_and_the_timer_outlive_a_crash_and_stay_the_game_masters() {
    let studio = werewolf();
    let timer = Some(Timer::Running { until: 1_800_000_000_000 });
    for command in [
        RoomCommand::SetReminder { seat: 3, text: " Fidgets ".into(), on: true },
        RoomCommand::SetNote { seat: None, text: "Slow start".into() },
        RoomCommand::SetTimer { timer },
    ] {
        room::command(&studio, command).unwrap();
    }
    let (session, studio) = (table(&studio).session, studio.restart());
    let resumed = play::resume(&studio, session).unwrap().state.unwrap();
    assert_eq!((resumed.timer, &*resumed.view.seats[3].reminders[0].label.name), (timer, "Fidgets"));
    assert_eq!(room::state(&studio).unwrap().note, "Slow start");
    assert_eq!(room::card(&studio, 3).unwrap().view.seats[3].reminders, []);
}

#[test]
fn a_rematch_seats_the_players_as_they_now_sit() {
    let studio = werewolf();
    let player = Player { name: "Late".into(), ..table(&studio).players.remove(0).player };
    for command in [
        TableCommand::Join { player, character: "Villager".into(), position: Some(1) },
        TableCommand::Act { action: Action::Move { seat: 3, position: 0 } },
    ] {
        play::command(&studio, command).unwrap();
    }
    let again = play::rematch(&studio).unwrap().state.unwrap();
    let names: Vec<&str> = again.players.iter().map(|it| &*it.player.name).collect();
    assert_eq!((&names[..5], names.len()), (&["Dario", "Ada", "Late", "Bram", "Cleo"][..], 6));
    assert!(room::state(&studio).unwrap().seats.iter().all(|seat| !seat.is_dealt));
}

#[test]
fn an_exported_log_has_the_chosen_entries_and_keeps_words_as_words() {
    let studio = werewolf();
    pick(&studio, SEER, 4);
    let about: Vec<u32> =
        table(&studio).view.log.iter().filter(|it| it.seats.contains(&4)).map(|it| it.number).collect();
    let action = Action::Chat { from: None, text: "=1+1, \"really\"".into() };
    play::command(&studio, TableCommand::Act { action }).unwrap();
    let chat = table(&studio).view.log.last().unwrap().number;
    let export = |entries: &[u32], format| {
        studio.answer_dialog(studio.scratch(&format!("{format:?}")));
        fs::read_to_string(log::export(&studio, entries.to_vec(), format).unwrap().unwrap()).unwrap()
    };
    let csv = export(&[chat], LogFormat::Csv);
    let row = format!(r#"{chat},"Night 1","chat","The game master","","'=1+1, ""really""""#);
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), [row]);
    let text = export(&about, LogFormat::Text);
    assert!(text.contains("  To Ada: You learn the character of =SUM(A1) \"Ö\": Villager.\n"), "{text}");
    assert!(!text.contains("really"));
    let json: serde_json::Value = serde_json::from_str(&export(&[chat], LogFormat::Json)).unwrap();
    assert_eq!(json[0]["text"], "=1+1, \"really\"");
}
