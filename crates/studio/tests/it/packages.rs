use std::fs;

use duskwright_studio_core::modes;
use duskwright_studio_core::packages::{self, Import};

use crate::modes::with_new_mode;

#[test]
fn an_export_checks_and_tests_the_files_as_they_are_now() {
    let (studio, folder) = with_new_mode();
    studio.answer_dialog(studio.scratch("out"));
    fs::write(folder.join("more.w5logic"), "character {").unwrap();
    assert!(packages::export(&studio, true).unwrap_err().to_string().contains("more.w5logic:1"));
    fs::remove_file(folder.join("more.w5logic")).unwrap();
    fs::write(folder.join("tests/empty.json"), "{}").unwrap();
    let check = packages::check(&studio).unwrap();
    assert_eq!((check.errors.len(), check.passed, check.failed.len()), (0, 1, 1));
    assert!(packages::export(&studio, false).unwrap_err().to_string().contains("“empty” fails"));
    assert_eq!(packages::export(&studio, true).unwrap(), Some(studio.scratch("out.duskmode")));
}

#[test]
fn an_import_asks_before_it_replaces_and_keeps_what_it_replaced() {
    let (studio, folder) = with_new_mode();
    studio.answer_dialog(studio.scratch("out.duskmode"));
    let package = packages::export(&studio, false).unwrap().unwrap();
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    assert_eq!(packages::inspect(&studio, package.clone()).unwrap().name, "Moon Hunt");
    let import =
        |folder, replace| packages::import(&studio, package.clone(), folder, replace).unwrap().unwrap();

    studio.answer_dialog(studio.scratch("designs"));
    let Import::Exists { folder: taken } = import(None, true) else { panic!("it did not ask") };
    let Import::Imported { state, replaced: None } = import(Some(taken.clone()), false) else { panic!() };
    assert!(state.origin.path().unwrap().ends_with("moon-hunt-2") && folder.join("notes.txt").exists());

    let Import::Imported { replaced: Some(aside), .. } = import(Some(taken), true) else { panic!() };
    assert!(aside.join("notes.txt").exists() && !folder.join("notes.txt").exists());
    assert_eq!(modes::require(&studio).unwrap().folder(), Some(&*folder));
}

#[test]
fn a_refused_package_changes_nothing() {
    let (studio, folder) = with_new_mode();
    let package = studio.scratch("bad.duskmode");
    fs::write(&package, "hello").unwrap();
    studio.grant(&package);
    studio.answer_dialog(studio.scratch("imports"));
    assert!(
        packages::import(&studio, package, None, false).unwrap_err().to_string().contains("not a zip file")
    );
    assert!(!studio.scratch("imports").exists());
    assert_eq!(modes::require(&studio).unwrap().folder(), Some(&*folder));
}

#[test]
fn the_rulebook_is_saved_as_a_page() {
    let (studio, _) = with_new_mode();
    studio.answer_dialog(studio.scratch("rules"));
    packages::export_rulebook(&studio).unwrap();
    assert!(fs::read_to_string(studio.scratch("rules.html")).unwrap().contains("<h1>Moon Hunt</h1>"));
}
