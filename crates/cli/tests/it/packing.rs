//! `pack`, `unpack` and `rulebook`.

use std::fs;

use crate::{duskwright, edit, entries, workshop};

#[test]
fn a_package_serves_every_command_and_survives_a_round_trip() {
    let folder = workshop();
    duskwright(&folder, "pack mine -o a.duskmode").exits(0);
    for command in ["check", "test", "simulate --games 9", "rulebook", "new copy --from"] {
        duskwright(&folder, &format!("{command} a.duskmode")).exits(0);
    }
    assert!(fs::read_to_string(folder.path().join("mine.html")).unwrap().contains("<h1>Mine</h1>"));
    duskwright(&folder, "unpack a.duskmode -o elsewhere/again").exits(0);
    edit(&folder, "elsewhere/again/rules.w5logic", "\n", "\r\n");
    duskwright(&folder, "pack elsewhere/again -o b.duskmode").exits(0);
    let [first, second] =
        ["a.duskmode", "b.duskmode"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(first == second);
}

#[test]
fn errors_and_failing_scenarios_stop_packing() {
    let folder = workshop();
    edit(&folder, "mine/rules.w5logic", "kill($c, \"trial\");", "");
    assert!(duskwright(&folder, "pack mine").exits(1).err.contains("1 scenario failed"));
    assert_eq!(entries(folder.path()).len(), 1);
    duskwright(&folder, "pack mine --despite-failures").exits(0);
    edit(&folder, "mine/rules.w5logic", "mode Game", "mood Game");
    duskwright(&folder, "pack mine --despite-failures -o broken.duskmode").exits(1);
    assert_eq!(entries(folder.path()).len(), 2);
}

#[test]
fn nothing_of_the_users_is_overwritten_unasked() {
    let folder = workshop();
    duskwright(&folder, "pack mine").exits(0);
    edit(&folder, "mine/rules.w5logic", "A small game", "My work");
    let is_kept_in = |name: &str| {
        fs::read_to_string(folder.path().join(name).join("rules.w5logic")).unwrap().contains("My work")
    };
    for slip in
        ["unpack mine.duskmode", "pack mine -o mine/rules.w5logic", "rulebook mine -o mine/rules.w5logic"]
    {
        assert!(
            duskwright(&folder, slip).exits(1).err.contains("already exists") && is_kept_in("mine"),
            "{slip}"
        );
    }
    duskwright(&folder, "unpack mine.duskmode --force").exits(0);
    assert!(is_kept_in("mine (replaced)") && !is_kept_in("mine"));
}

#[test]
fn a_refused_package_leaves_nothing_behind() {
    let folder = workshop();
    duskwright(&folder, "pack mine").exits(0);
    let path = folder.path().join("mine.duskmode");
    let bytes = fs::read(&path).unwrap();
    fs::write(path, &bytes[..bytes.len() / 2]).unwrap();
    assert!(duskwright(&folder, "unpack mine.duskmode -o out/deep").exits(1).err.contains("cut short"));
    assert_eq!(entries(folder.path()).len(), 2);
}
