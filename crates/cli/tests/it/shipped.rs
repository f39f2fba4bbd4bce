//! The modes that the repository holds.

use std::fs;

use duskwright_project::{bundled, write_text};

use crate::{assert_scenarios_pass, checkout, duskwright, entries, workshop};

#[test]
fn bundled_modes_have_no_warning_and_lack_no_text() {
    for name in bundled::modes() {
        duskwright(&checkout(), &format!("check bundled:{name} --strict")).exits(0);
    }
}

#[test]
fn bundled_modes_pass_their_scenarios() {
    assert_scenarios_pass(bundled::modes().into_iter().map(|name| checkout().join("modes").join(name)));
}

#[test]
fn the_additions_to_the_language_pass_their_scenarios() {
    assert_scenarios_pass(
        entries(&checkout().join("crates/engine/tests/language")).into_iter().filter(|it| it.is_dir()),
    );
}

#[test]
fn a_new_mode_is_sound() {
    let folder = workshop();
    duskwright(&folder, "check mine --strict").exits(0);
    assert_scenarios_pass([folder.path().join("mine")]);
    duskwright(&folder, "simulate mine --games 500 --strict").exits(0);
}

#[test]
fn the_manuals_examples_fit_a_new_mode() {
    let folder = workshop();
    let examples = [
        ("modes.md", "toml", "mode.toml"),
        ("modes.md", "ftl", "texts/en/more.ftl"),
        ("scenarios.md", "json", "tests/example.json"),
    ];
    for (page, language, path) in examples {
        let page = fs::read_to_string(checkout().join("docs").join(page)).unwrap();
        let example = page.split(&format!("```{language}")).nth(1).unwrap().split("```").next().unwrap();
        write_text(&folder.path().join("mine").join(path), example).unwrap();
    }
    duskwright(&folder, "check mine --strict").exits(0);
    assert_eq!(duskwright(&folder, "test mine").exits(0).last_line(), "2 passed, 0 failed");
}

#[test]
fn a_copy_of_a_bundled_mode_passes_its_scenarios() {
    let folder = workshop();
    duskwright(&folder, "new wolves --from werewolf").exits(0);
    assert_scenarios_pass([folder.path().join("wolves")]);
    assert!(duskwright(&folder, "new mine --from mafia").exits(1).err.contains("already exists"));
}
