use duskwright_project::Mode;
use tempfile::TempDir;

use crate::{RULES, faults, mode_with, open, write};

fn base_and_variant() -> TempDir {
    let root = TempDir::new().unwrap();
    for (path, text) in [
        ("base/rules.w5logic", RULES),
        ("base/mode.toml", "players = 3\nlooks.character-Farmer = { icon = \"farmer\", colour = \"#111\" }"),
        ("base/texts/en.ftl", "character-Farmer = Peasant\ncharacter-LittleWolf = Cub"),
        ("base/tests/a.json", "{}"),
        ("variant/mode.toml", "uses = [\"../base\"]\nlooks.character-Farmer = { colour = \"#222\" }"),
        ("variant/baker.w5logic", "character Baker {}\nextend mode Tiny { character { Baker } }"),
        ("variant/texts/en.ftl", "character-Farmer = Grower"),
    ] {
        write(root.path(), path, text);
    }
    root
}

#[test]
fn a_mode_builds_on_a_library_and_has_the_last_word() {
    let root = base_and_variant();
    let mode = open(&root.path().join("variant"));
    assert_eq!(faults(&mode), [""; 0]);
    assert_eq!(mode.cast(), ["Farmer", "LittleWolf", "Baker"]);
    let texts = mode.texts(None);
    assert_eq!([texts.name("character", "Farmer"), texts.name("character", "LittleWolf")], ["Grower", "Cub"]);
    let look = mode.look("character-Farmer");
    assert_eq!((look.icon.as_deref(), look.colour.as_deref()), (Some("farmer"), Some("#222")));
    assert_eq!(mode.player_counts(None), [3]);
    assert_eq!(mode.scenario_files(), []);
    assert!(mode.disk_path("libraries/base/rules.w5logic").unwrap().ends_with("base/rules.w5logic"));
}

#[test]
fn a_modes_files_open_again_without_the_library_on_disk() {
    let files = open(&base_and_variant().path().join("variant")).files().clone();
    let stored = Mode::from_files(files.clone());
    assert_eq!((faults(&stored).len(), stored.cast().len(), stored.files()), (0, 3, &files));
}

#[test]
fn a_library_inside_the_modes_folder_is_read_once() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "common/rules.w5logic", RULES);
    write(folder.path(), "mode.toml", "uses = \"./common\"");
    assert_eq!(open(folder.path()).sources().len(), 1);
}

#[test]
fn a_carried_copy_beats_the_bundled_library() {
    let mode = mode_with(&[("mode.toml", "uses = [\"abilities\"]"), ("libraries/abilities/old.w5logic", "")]);
    let paths: Vec<_> = mode.sources().iter().map(|source| &source.path).collect();
    assert_eq!(paths, ["libraries/abilities/old.w5logic", "rules.w5logic"]);
}

#[test]
fn a_missing_library_is_the_only_error() {
    let mode =
        mode_with(&[("mode.toml", "uses = [\"abilites\"]"), ("a.w5logic", "character Seer : Role {}")]);
    assert_eq!(
        faults(&mode),
        ["Error mode.toml:1: There is no library `abilites`. Did you mean `abilities`?"]
    );
}

#[test]
fn circles_and_folders_that_are_no_library_are_refused() {
    let root = base_and_variant();
    let first_fault = || faults(&open(&root.path().join("variant"))).remove(0);
    write(root.path(), "base/mode.toml", "uses = [\"../variant\"]");
    assert!(first_fault().contains("in a circle: base → variant"));
    write(root.path(), "photos/me.png", "");
    write(root.path(), "variant/mode.toml", "uses = [\"../photos\"]");
    assert!(first_fault().contains("is not a library"));
}
