//! Folders that are moved or deleted under a running studio.

use duskwright_store::Draft;
use duskwright_studio_core::{packages, sessions};

use super::*;

#[test]
fn no_move_is_confirmed_into_a_database_that_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (data, elsewhere) = (folder.path().join("data"), folder.path().join("elsewhere"));
    let studio = studio_in(folder.path());
    let session = start_game(&studio);
    let steps = at_rest(&studio).timeline.position;

    fs::rename(&data, &elsewhere).unwrap();
    assert_refused(vote(&studio), "has been moved or deleted");
    assert_eq!(at_rest(&studio).timeline.position, steps);
    fs::rename(&elsewhere, &data).unwrap();
    vote(&studio).unwrap();
    let steps = at_rest(&studio).timeline.position;

    // Another start makes a new database in its place.
    fs::remove_dir_all(&data).unwrap();
    let fresh = studio_in(folder.path());
    assert_refused(sessions::rename(&studio, session, "Friday".into()), "has been moved or deleted");
    let rescued = sessions::export(&studio, session).unwrap().unwrap();
    fresh.grant(&rescued);
    assert_eq!(sessions::import(&fresh, rescued).unwrap().steps, steps);
}

#[test]
fn nothing_is_written_where_a_folder_was_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (game, elsewhere) = (folder.path().join("game"), folder.path().join("elsewhere"));
    let studio = studio_in(folder.path());
    let session = start_game(&studio);

    fs::rename(&game, &elsewhere).unwrap();
    fs::remove_dir(folder.path().join("exports")).unwrap();
    assert_refused(save_rules(&studio, |_| "// more".into()), "the mode's folder has gone");
    assert_refused(packages::export(&studio, false), "does not exist");
    assert_refused(sessions::export(&studio, session), "its folder has gone");
    assert!(!game.exists() && !folder.path().join("exports").exists());
    vote(&studio).unwrap();

    fs::rename(&elsewhere, &game).unwrap();
    save_rules(&studio, |rules| format!("{rules}// more\n")).unwrap();
}

#[test]
fn unsaved_texts_and_sessions_follow_a_mode_that_is_found_again() {
    let folder = tempfile::tempdir().unwrap();
    let studio = studio_in(folder.path());
    let session = start_game(&studio);
    let old = modes::state(&studio).unwrap().unwrap().origin;
    let draft =
        |mode| Draft { mode, file: RULES.into(), text: "// A year of work".into(), base: String::new() };
    rules::keep_draft(&studio, draft(old.to_string())).unwrap();

    let elsewhere = tempfile::tempdir().unwrap();
    let moved = elsewhere.path().join("moved");
    let finder = Studio::new(folder.path().join("data"), Arc::new(Dialogs(moved.clone())));
    assert_refused(modes::find(&finder, old.clone()), "does not exist");
    assert_eq!(rules::drafts(&finder, old.to_string()).unwrap().len(), 1);

    fs::rename(folder.path().join("game"), &moved).unwrap();
    let new = modes::find(&finder, old).unwrap().unwrap().origin.to_string();
    assert_eq!(rules::drafts(&finder, new.clone()).unwrap(), [draft(new.clone())]);
    assert_eq!(finder.store().unwrap().session(session).unwrap().summary.origin, new);
    assert_eq!(modes::recent(&finder).unwrap().len(), 1);
}
