use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use duskwright_engine::Viewer;
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{modes, play, sessions};
use duskwright_table::{Activity, Pace, TableCommand, TableState};

const MANOR: &str = include_str!("../../../table/tests/modes/manor/rules.w5logic");

fn until(studio: &TestStudio, holds: impl Fn(&TableState) -> bool) -> TableState {
    let started = Instant::now();
    loop {
        let table = play::state(studio).unwrap().state.unwrap();
        if holds(&table) {
            return table;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "{table:?}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A game that waits for a wolf's first vote, and the file of its rules.
fn playing() -> (TestStudio, TableState, PathBuf) {
    let studio = TestStudio::new();
    let file = studio.scratch("manor/rules.w5logic");
    fs::create_dir(studio.scratch("manor")).unwrap();
    fs::write(&file, MANOR).unwrap();
    studio.answer_dialog(studio.scratch("manor"));
    modes::open_folder(&studio).unwrap();
    play::quick_start(&studio, Some("Wolf".into()), Some(Pace::Instant)).unwrap();
    let table = until(&studio, |table| table.activity == Activity::WaitingForPerson);
    (studio, table, file)
}

#[test]
fn trying_a_character_seats_the_designer_as_it() {
    let (_studio, table, _) = playing();
    assert_eq!(table.view.viewer, Viewer::Seat(0));
    assert_eq!(table.view.seats[0].character.as_ref().unwrap().id, "Wolf");
}

#[test]
fn a_file_saved_outside_reaches_the_game() {
    let (studio, before, file) = playing();
    fs::write(file, MANOR.replace("#d9c28a", "#123456")).unwrap();
    let after =
        until(&studio, |table| table.view.phase.as_ref().unwrap().theme.as_deref() == Some("#123456"));
    assert_eq!(after.timeline.position, before.timeline.position);
}

#[test]
fn a_session_opens_after_its_mode_is_deleted() {
    let (studio, before, _) = playing();
    modes::close(&studio).unwrap();
    fs::remove_dir_all(studio.scratch("manor")).unwrap();
    let resumed = play::resume(&studio.restart(), before.session).unwrap();
    assert_eq!((resumed.state.unwrap().view, resumed.follows_open_mode), (before.view, false));
}

#[test]
fn a_session_keeps_its_rules_until_it_is_told_to_take_the_edited_ones() {
    let (studio, before, file) = playing();
    modes::close(&studio).unwrap();
    fs::write(file, MANOR.replace("#d9c28a", "#123456")).unwrap();
    let studio = studio.restart();
    let resumed = play::resume(&studio, before.session).unwrap();
    assert!(resumed.follows_open_mode && resumed.rules_differ);
    assert_eq!(resumed.state.unwrap().view, before.view);
    assert!(!play::use_current_rules(&studio).unwrap().rules_differ);
}

#[test]
fn a_game_saved_as_a_test_passes_until_the_rules_change() {
    let (studio, table, file) = playing();
    let player = duskwright_table::Player { bot: true, ..table.players[0].player.clone() };
    play::command(&studio, TableCommand::SetPlayer { seat: 0, player }).unwrap();
    until(&studio, |table| table.activity == Activity::Over);
    assert_eq!(play::save_test(&studio, "../A whole game".into()).unwrap(), "tests/a-whole-game.json");
    assert_eq!(play::save_test(&studio, "A whole game".into()).unwrap(), "tests/a-whole-game-2.json");
    let passed =
        || modes::tests(&studio).unwrap().results.iter().map(|test| test.passed()).collect::<Vec<_>>();
    assert_eq!((passed(), play::state(&studio).unwrap().state.unwrap().note), (vec![true; 2], None));

    fs::write(file, MANOR.replace("if !Mercy", "if Mercy")).unwrap();
    modes::reload(&studio);
    assert_eq!(passed(), [false; 2]);
}

#[test]
fn a_panic_in_the_tables_own_moves_pauses_it_with_a_note_and_play_goes_on() {
    let (studio, table, _) = playing();
    let (own_thread, has_struck) = (std::thread::current().id(), AtomicBool::new(false));
    studio.listen(play::CHANGED, move |_, _| {
        let strikes = std::thread::current().id() != own_thread && !has_struck.swap(true, Ordering::Relaxed);
        assert!(!strikes, "out of candles");
    });
    let player = duskwright_table::Player { bot: true, ..table.players[0].player.clone() };
    play::command(&studio, TableCommand::SetPlayer { seat: 0, player }).unwrap();
    let stopped = until(&studio, |table| table.note.is_some());
    assert!(stopped.paused && stopped.note.unwrap().text.contains("out of candles"));

    play::command(&studio, TableCommand::Seek { position: table.timeline.position }).unwrap();
    play::command(&studio, TableCommand::Branch).unwrap();
    until(&studio, |table| table.activity == Activity::Over);
}

#[test]
fn deleting_the_session_clears_the_table() {
    let (studio, table, _) = playing();
    sessions::delete(&studio, table.session).unwrap();
    assert!(play::state(&studio).unwrap().state.is_none());
}

#[test]
fn an_empty_table_says_so() {
    let studio = TestStudio::new();
    assert_eq!(
        play::command(&studio, TableCommand::Undo).unwrap_err().to_string(),
        "No game is on the table."
    );
    assert_eq!(play::quick_start(&studio, None, None).unwrap_err().to_string(), "No mode is open.");
}
