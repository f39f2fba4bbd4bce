use std::fs;
use std::path::PathBuf;

use duskwright_project::Origin;
use duskwright_studio_core::modes;
use duskwright_studio_core::testing::TestStudio;

/// A studio with a new mode open, and the mode's folder.
pub fn with_new_mode() -> (TestStudio, PathBuf) {
    let studio = TestStudio::new();
    studio.answer_dialog(studio.scratch("designs"));
    let state = modes::create(&studio, "Moon Hunt".into()).unwrap().unwrap();
    (studio, state.origin.path().unwrap().to_owned())
}

#[test]
fn a_new_mode_is_playable_tested_and_never_takes_anothers_folder() {
    let (studio, folder) = with_new_mode();
    let state = modes::state(&studio).unwrap().unwrap();
    assert!(folder.ends_with("designs/moon-hunt") && state.editable && state.playable);
    assert_eq!(
        modes::glossary(&studio).unwrap()["character-Seer"].look.icon.as_deref(),
        Some("crystal-ball")
    );
    let results = modes::tests(&studio).unwrap().results;
    assert!(results.len() == 1 && results[0].passed());

    assert!(modes::create(&studio, "Cancelled".into()).unwrap().is_none());
    studio.answer_dialog(studio.scratch("designs"));
    let second = modes::create(&studio, "Moon Hunt".into()).unwrap().unwrap();
    assert!(second.origin.path().unwrap().ends_with("moon-hunt-2"));
}

#[test]
fn a_bundled_mode_is_read_only_and_its_copy_is_not() {
    let studio = TestStudio::new();
    let card = modes::bundled(&studio).unwrap().remove(0);
    assert!(card.about.is_some() && card.players.is_some());
    assert!(!modes::open(&studio, card.origin.clone()).unwrap().editable);
    assert!(modes::require(&studio).unwrap().resolve("mode.toml").is_err());
    studio.answer_dialog(studio.scratch("designs"));
    let copy = modes::copy(&studio, card.origin, "Mine".into()).unwrap().unwrap();
    assert_eq!((&*copy.name, copy.editable, copy.errors), ("Mine", true, 0));
}

#[test]
fn a_recent_mode_opens_after_a_restart_or_shows_as_missing() {
    let (studio, folder) = with_new_mode();
    modes::close(&studio).unwrap();
    let studio = studio.restart();
    let origin = modes::recent(&studio).unwrap().remove(0).origin;
    assert_eq!(modes::open(&studio, origin.clone()).unwrap().name, "Moon Hunt");
    fs::remove_dir_all(folder).unwrap();
    let card = modes::recent(&studio).unwrap().remove(0);
    assert!(card.missing && card.name == "Moon Hunt");
    modes::forget(&studio, origin).unwrap();
    assert!(modes::recent(&studio).unwrap().is_empty());
}

#[test]
fn the_interface_reaches_only_what_the_user_chose() {
    let (studio, folder) = with_new_mode();
    let other = studio.scratch("other");
    duskwright_project::new_mode(&other, "Other").unwrap();
    assert!(modes::open(&studio, Origin::Folder { path: other.clone() }).is_err());
    assert!(modes::open_path(&studio, other.clone()).is_err());

    let open = modes::require(&studio).unwrap();
    assert_eq!(open.resolve("new/a.w5logic").unwrap(), folder.join("new/a.w5logic"));
    for path in ["", "../a", "a/../../b", "a\\..\\..\\b", other.to_str().unwrap()] {
        assert!(open.resolve(path).is_err(), "{path}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&other, folder.join("link")).unwrap();
        assert!(open.resolve("link/rules.w5logic").is_err());
    }
}

#[test]
fn a_dropped_rule_file_opens_the_mode_around_it() {
    let (studio, folder) = with_new_mode();
    let file = folder.join("rules.w5logic");
    studio.grant(&file);
    assert_eq!(modes::open_path(&studio, file).unwrap().origin, Origin::Folder { path: folder });
}
