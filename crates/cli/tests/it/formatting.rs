use std::fs;

use crate::{checkout, duskwright, workshop};

#[test]
fn fmt_changes_only_what_it_can_read_and_keeps_line_endings() {
    let folder = workshop();
    let read = |name: &str| fs::read_to_string(folder.path().join("mine").join(name)).unwrap();
    fs::write(folder.path().join("mine/a.w5logic"), "option  A ;// why\r\n").unwrap();
    assert_eq!(duskwright(&folder, "fmt mine --check").exits(1).last_line(), "1 file to format, 1 unchanged");
    assert_eq!(read("a.w5logic"), "option  A ;// why\r\n");

    fs::write(folder.path().join("mine/b.w5logic"), "\noption  ;").unwrap();
    assert!(duskwright(&folder, "fmt mine").exits(1).err.contains("b.w5logic: Line 2 must be mended"));
    assert_eq!([read("a.w5logic"), read("b.w5logic")], ["option A; // why\r\n", "\noption  ;"]);
    duskwright(&folder, "fmt --check mine/a.w5logic").exits(0);
}

#[test]
fn the_shipped_rules_are_formatted() {
    duskwright(&checkout(), "fmt --check modes crates/project/template").exits(0);
}
