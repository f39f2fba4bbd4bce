//! Scripts kept in the data folder.

use duskwright_clocktower::Document;
use duskwright_scripts::*;

use crate::{resolved, write};

#[test]
fn the_imported_text_is_kept_as_it_came() {
    let data = tempfile::tempdir().unwrap();
    let shelf = Shelf::in_data_dir(data.path());
    let text = "[\n\"imp\", // mine\n]";
    let id = shelf.add("file", text, "As imported", &Images::new()).unwrap();
    shelf.save(&id, &Document::titled("Changed")).unwrap();

    assert_eq!(std::fs::read_to_string(data.path().join("scripts/1/versions/1.json")).unwrap(), text);
    let shelved = shelf.load(&id).unwrap();
    assert_eq!(shelved.document, Document::titled("Changed"));
    assert_eq!(shelved.repairs[1].to_string(), "line 2: Removed a trailing comma.");
}

#[test]
fn a_deleted_script_keeps_its_id_and_comes_back() {
    let data = tempfile::tempdir().unwrap();
    let shelf = Shelf::in_data_dir(data.path());
    let add = || shelf.add("file", "[\"imp\"]", "", &Images::new()).unwrap();
    shelf.delete(&add()).unwrap();
    assert_eq!(add(), "2");
    assert_eq!((shelf.ids().unwrap(), shelf.deleted().ids().unwrap()), (vec!["2".into()], vec!["1".into()]));
    shelf.restore("1").unwrap();
    assert_eq!(shelf.ids().unwrap().len(), 2);
}

#[test]
fn an_id_is_never_a_path() {
    let data = tempfile::tempdir().unwrap();
    let shelf = Shelf::in_data_dir(data.path());
    shelf.add("file", "[\"imp\"]", "", &Images::new()).unwrap();
    for id in ["..", "", "1/../1", "2", "deleted", "trouble-brewing"] {
        assert!(shelf.save(id, &Document::titled("x")).is_err() && shelf.delete(id).is_err(), "{id}");
    }
}

#[test]
fn a_record_from_a_newer_release_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let shelf = Shelf::in_data_dir(data.path());
    let id = shelf.add("file", "[\"imp\"]", "", &Images::new()).unwrap();
    write(&data.path().join("scripts/1/record.json"), r#"{"format": 2}"#);
    assert!(shelf.load(&id).unwrap_err().to_string().contains("newer Duskwright"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let text = "[{\"id\": \"_meta\", \"name\": \"Dämmerung über dem Städtchen\"},\r\n\"imp\"]";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, latin] {
        write(&folder.path().join("a.json"), bytes);
        let script = resolved(&ScriptFile::read(&folder.path().join("a.json")).unwrap());
        assert_eq!((script.details.name.as_str(), script.members.len()), ("Dämmerung über dem Städtchen", 1));
    }
}
