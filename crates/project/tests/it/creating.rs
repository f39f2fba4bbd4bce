use duskwright_project::{Mode, Origin, bundled, copy_mode, folder_name, new_mode};
use tempfile::TempDir;

use crate::{faults, mode_with, open};

#[test]
fn a_new_mode_is_complete_under_any_name() {
    let folder = TempDir::new().unwrap();
    let name = "Wölfe \"&\" { Co } \\";
    new_mode(folder.path(), name).unwrap();
    let mode = open(folder.path());
    assert_eq!((faults(&mode), mode.missing_texts(None)), (vec![], vec![]));
    assert_eq!([mode.name(), mode.texts(None).name("mode", "Game")], [name, name]);
    assert!(new_mode(folder.path(), "Again").unwrap_err().to_string().contains("already exists"));
}

#[test]
fn a_copy_of_a_bundled_mode_differs_only_in_its_name() {
    for name in bundled::modes() {
        let (folder, original) =
            (TempDir::new().unwrap(), Mode::open(&Origin::Bundled { name: name.into() }).unwrap());
        copy_mode(&original, folder.path(), Some("Mine")).unwrap();
        let copy = open(folder.path());
        assert_eq!((copy.name(), faults(&copy)), ("Mine".into(), vec![]), "{name}");
        let mut changed = copy.files().differences(original.files());
        changed.retain(|path| !path.starts_with("texts/"));
        assert_eq!(changed, ["mode.toml"], "{name}");
        assert!(copy.files().paths().all(|path| copy.disk_path(path).is_some_and(|path| path.is_file())));
    }
}

#[test]
fn a_copy_is_retitled_whatever_the_case_of_its_texts_extension() {
    let folder = TempDir::new().unwrap();
    let original = mode_with(&[("mode.toml", "name = \"Old\"\n"), ("texts/en.FTL", "mode-Game = Old\n")]);
    copy_mode(&original, folder.path(), Some("New")).unwrap();
    assert_eq!(open(folder.path()).texts(None).name("mode", "Game"), "New");
}

#[test]
fn folder_names_suit_every_system() {
    let names = ["Wolves & Co", "../..", "CON", "Devil's Night", "人狼"].map(folder_name);
    assert_eq!(names, ["wolves-co", "mode", "con-mode", "devils-night", "人狼"]);
}
