use std::fs;

use duskwright_studio_core::shell::{self, ArrivalKind};
use duskwright_studio_core::testing::TestStudio;

#[test]
fn what_is_handed_over_is_sorted_granted_and_taken_once() {
    let studio = TestStudio::new();
    fs::create_dir(studio.scratch("mode")).unwrap();
    let files = ["mode/mode.toml", "A.DUSKMODE", "b.dusksession", "c.json", "d.txt"];
    files.iter().for_each(|file| fs::write(studio.scratch(file), "").unwrap());
    assert!(studio.granted(studio.scratch("mode")).is_err());

    shell::hand_over(&studio, files.iter().chain(&["gone.json"]).map(|file| studio.scratch(file)));
    let arrivals = shell::take_arrivals(&studio).unwrap();
    let kinds: Vec<_> = arrivals.iter().map(|arrival| arrival.kind).collect();
    use ArrivalKind::*;
    assert_eq!(kinds, [Mode, Package, Session, Script, Unknown, Missing]);
    assert_eq!(studio.granted(&arrivals[0].path), Ok(studio.scratch("mode")));
    assert!(studio.granted(studio.scratch("mode/../e.txt")).is_err());
    assert_eq!(shell::take_arrivals(&studio).unwrap(), []);
}

#[test]
fn a_dialog_starts_where_the_last_one_ended_but_outside_a_mode() {
    let studio = TestStudio::new();
    fs::create_dir_all(studio.scratch("games/wolves")).unwrap();
    fs::write(studio.scratch("games/wolves/mode.toml"), "").unwrap();
    studio.answer_dialog(studio.scratch("games/wolves/mode.toml"));
    shell::choose_import(&studio).unwrap();
    assert_eq!(studio.dialogs()[0].start, None);

    let studio = studio.restart();
    shell::choose_import(&studio).unwrap();
    assert_eq!(studio.dialogs()[0].start, Some(studio.scratch("games")));
}
