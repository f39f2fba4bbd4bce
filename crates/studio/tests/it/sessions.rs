use std::fs;

use duskwright_project::Origin;
use duskwright_store::{DATABASE_FILE, SessionId};
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{modes, play, sessions, shell};

fn create(studio: &TestStudio) -> SessionId {
    modes::open(studio, Origin::Bundled { name: "mafia".into() }).unwrap();
    let id = play::quick_start(studio, None, None).unwrap().state.unwrap().session;
    play::close(studio).unwrap();
    sessions::rename(studio, id, "Friday".into()).unwrap();
    id
}

#[test]
fn an_export_reaches_another_profile_once_the_user_hands_it_over() {
    let studio = TestStudio::new();
    let id = create(&studio);
    assert_eq!(sessions::export(&studio, id), Ok(None));
    studio.answer_dialog(studio.scratch("game v1.2"));
    let file = sessions::export(&studio, id).unwrap().unwrap();
    assert_eq!(file, studio.scratch("game v1.2.dusksession"));

    let other = TestStudio::new();
    assert!(sessions::import(&other, file.clone()).is_err());
    shell::hand_over(&other, [file.clone()]);
    assert_eq!(sessions::import(&other, file).unwrap().name, "Friday");
}

#[test]
fn an_export_replaces_only_the_file_that_the_dialog_asked_about() {
    let studio = TestStudio::new();
    let (id, file) = (create(&studio), studio.scratch("game.dusksession"));
    fs::write(&file, "precious").unwrap();
    studio.answer_dialog(studio.scratch("game"));
    assert!(sessions::export(&studio, id).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");

    studio.answer_dialog(&file);
    sessions::export(&studio, id).unwrap();
    assert!(fs::read_to_string(&file).unwrap().contains("Friday"));
}

#[test]
fn a_damaged_database_is_reported_until_it_is_set_aside() {
    let studio = TestStudio::new();
    fs::create_dir_all(studio.data_dir()).unwrap();
    fs::write(studio.data_dir().join(DATABASE_FILE), "wreck".repeat(100)).unwrap();
    assert!(sessions::list(&studio).unwrap_err().to_string().contains("is damaged"));
    assert_eq!(sessions::is_damaged(&studio), Ok(true));

    let kept = sessions::set_aside(&studio).unwrap();
    assert_eq!(sessions::list(&studio), Ok(vec![]));
    assert_eq!(fs::read_to_string(kept).unwrap(), "wreck".repeat(100));
}
