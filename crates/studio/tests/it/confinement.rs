//! Whatever path the page sends, a command reaches only what the user opened.

use std::fs;
use std::path::{Path, PathBuf};

use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{packages, play, rules, scripts, sessions};
use serde_json::{Value, json};

use crate::modes::with_new_mode;

const SECRET: &str = "<svg>confidential</svg>";

fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

fn call(studio: &TestStudio, command: &str, arguments: Value) -> Result<Value, String> {
    let outcome = studio.call(command, arguments.as_array().unwrap().clone());
    outcome.map_err(|error| error.to_string())
}

#[test]
fn no_path_leads_out_of_the_open_mode() {
    let (studio, folder) = with_new_mode();
    let private = folder.with_file_name("private");
    fs::create_dir(&private).unwrap();
    let names = ["notes.md", "photo.svg"];
    for place in [&private, &folder] {
        names.iter().for_each(|name| fs::write(place.join(name), SECRET).unwrap());
    }
    let mut ways = ["../private/", "texts/../../private/", "..\\private\\"].map(String::from).to_vec();
    ways.push(format!("{}/", private.display()));
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(&private, folder.join("door")).unwrap();
        for name in ["notes.md", "photo.svg", "new.md"] {
            symlink(private.join(name), folder.join(format!("link-{name}"))).unwrap();
        }
        ways.extend(["door/".into(), "link-".into()]);
    }
    duskwright_studio_core::modes::reload(&studio);
    play::quick_start(&studio, None, None).unwrap();
    let (mode, before) = (rules::tree(&studio).unwrap().unwrap().mode, files_in(&private));

    let reads = |way: &str| {
        let (notes, photo) = (format!("{way}notes.md"), format!("{way}photo.svg"));
        [
            ("rules.read", json!([mode, notes])),
            ("rules.image", json!([photo])),
            ("play.image", json!([photo])),
        ]
        .map(|(command, arguments)| !call(&studio, command, arguments).unwrap().is_null())
    };
    assert_eq!(reads(""), [true; 3]);
    for way in &ways {
        assert_eq!(reads(way), [false; 3], "{way}");
        let (notes, new) = (format!("{way}notes.md"), format!("{way}new.md"));
        for (command, arguments) in [
            ("rules.save", json!([mode, notes, "mine", SECRET])),
            ("rules.save", json!([mode, new, "mine", null])),
            ("rules.createFile", json!([mode, new])),
            ("rules.moveFile", json!([mode, notes, "taken.md"])),
            ("rules.moveFile", json!([mode, "notes.md", new])),
            ("rules.trash", json!([mode, notes])),
        ] {
            let refusal = call(&studio, command, arguments).unwrap_err();
            assert!(refusal.contains("the mode's folder"), "{command} {way}: {refusal}");
        }
    }
    assert_eq!(play::save_test(&studio, "../../private/x".into()).unwrap(), "tests/private-x.json");
    assert_eq!(files_in(&private), before);
}

#[test]
fn a_file_is_imported_only_by_the_path_that_the_user_chose() {
    let (studio, folder) = with_new_mode();
    let session = play::quick_start(&studio, None, None).unwrap().state.unwrap().session;
    // A second studio has been shown none of the files that this one writes.
    studio.answer_dialog(studio.scratch("a.duskmode"));
    packages::export(&studio, false).unwrap();
    studio.answer_dialog(studio.scratch("a.dusksession"));
    sessions::export(&studio, session).unwrap();
    fs::write(studio.scratch("a.json"), r#"["imp"]"#).unwrap();
    let other = TestStudio::new();
    other.grant(studio.scratch("designs"));

    for (command, name) in [
        ("packages.inspect", "a.duskmode"),
        ("modes.openPath", "a.duskmode"),
        ("sessions.import", "a.dusksession"),
        ("scripts.import", "a.json"),
    ] {
        for path in [studio.scratch(name), studio.scratch("designs").join("..").join(name)] {
            assert!(call(&other, command, json!([path])).unwrap_err().contains("not chosen"), "{command}");
        }
    }
    let origin = json!({"kind": "folder", "path": folder});
    assert!(call(&other, "modes.copy", json!([origin, "Copy"])).unwrap_err().contains("not chosen"));
    other.grant(studio.scratch("a.duskmode"));
    let over_the_mode = json!([studio.scratch("a.duskmode"), folder, true]);
    assert!(call(&other, "packages.import", over_the_mode).unwrap_err().contains("not chosen"));
    assert!(call(&other, "packages.inspect", json!([studio.scratch("a.duskmode")])).is_ok());
}

#[test]
fn a_scripts_id_and_its_images_addresses_are_no_paths() {
    let studio = TestStudio::new();
    scripts::create(&studio, "Mine".into()).unwrap();
    let photo = studio.scratch("photo.svg");
    fs::write(&photo, SECRET).unwrap();
    for address in
        [photo.display().to_string(), format!("file://{}", photo.display()), "../../../../photo.svg".into()]
    {
        assert_eq!(scripts::image(&studio, "1".into(), address).unwrap(), None);
    }
    let whole_path = studio.data_dir().join("scripts/1").display().to_string();
    for id in ["../scripts/1", "1/.", "..", &whole_path] {
        for command in ["scripts.open", "scripts.duplicate", "scripts.delete", "scripts.restore"] {
            assert!(
                call(&studio, command, json!([id])).unwrap_err().contains("no longer on the shelf"),
                "{id}"
            );
        }
    }
    assert!(call(&studio, "scripts.open", json!(["1"])).is_ok());
}
