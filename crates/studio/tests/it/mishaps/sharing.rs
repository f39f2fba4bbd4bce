//! A second process on the same database.

use duskwright_store::DATABASE_FILE;

use super::*;

#[test]
fn a_game_that_another_process_has_played_on_is_not_overwritten() {
    if let Some(folder) = as_child() {
        let studio = studio_in(&folder);
        play::resume(&studio, 1).unwrap();
        vote(&studio).unwrap();
        at_rest(&studio);
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let studio = studio_in(folder.path());
    let session = start_game(&studio);
    let before = at_rest(&studio).timeline.position;
    run_to_success(child(&[], folder.path()));
    let theirs = stored_steps(&studio, session);
    assert!(theirs > before);

    assert_refused(vote(&studio), "played on in another window or terminal");
    assert_eq!(play::resume(&studio, session).unwrap().state.unwrap().timeline.position, theirs);
}

#[test]
fn a_move_is_refused_while_another_program_holds_the_database() {
    let folder = tempfile::tempdir().unwrap();
    let studio = studio_in(folder.path());
    let session = start_game(&studio);
    let before = at_rest(&studio).timeline.position;
    let other = rusqlite::Connection::open(studio.data_dir().join(DATABASE_FILE)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    assert_refused(vote(&studio), "Another program is holding the database");
    assert_eq!(stored_steps(&studio, session), before);
    other.execute_batch("ROLLBACK").unwrap();
    vote(&studio).unwrap();
    assert!(stored_steps(&studio, session) > before);
}
