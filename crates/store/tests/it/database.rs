use std::fs;
use std::path::Path;

use duskwright_store::{DATABASE_FILE, Store};

use crate::create;

/// Spoils a database with one session, and gives the message that it is refused with.
fn refusal_after(spoil: impl FnOnce(&Path)) -> String {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join(DATABASE_FILE);
    create(&Store::open(dir.path()).unwrap(), "Friday", 200);
    spoil(&path);
    let before = fs::read(&path).unwrap();
    let message = Store::open(dir.path()).unwrap_err().to_string();
    assert!(fs::read(&path).unwrap() == before, "the file was changed");
    assert!(message.contains(DATABASE_FILE), "{message}");
    message
}

fn run(path: &Path, sql: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn a_newer_database_is_left_alone() {
    let message = refusal_after(|path| run(path, "PRAGMA user_version = 99"));
    assert!(message.contains("newer Duskwright (format 99"), "{message}");
}

#[test]
fn a_damaged_database_is_left_alone() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| *bytes = b"not a database at all".repeat(100),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| {
            let last_page = bytes.len() - 4096;
            bytes[last_page..].fill(0xAA);
        },
    ];
    for damage in damages {
        let message = refusal_after(|path| {
            let mut bytes = fs::read(path).unwrap();
            damage(&mut bytes);
            fs::write(path, bytes).unwrap();
        });
        assert!(message.contains("is damaged"), "{message}");
    }
}

#[test]
fn another_programs_database_is_left_alone() {
    let message = refusal_after(|path| {
        fs::remove_file(path).unwrap();
        run(path, "CREATE TABLE recipes (name)");
    });
    assert!(message.contains("another program"), "{message}");
}

#[test]
fn several_openers_can_create_it_at_once() {
    let dir = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| create(&Store::open(dir.path()).unwrap(), "Friday", 1));
        }
    });
    assert_eq!(Store::open(dir.path()).unwrap().sessions().unwrap().len(), 6);
}

#[test]
fn only_a_damaged_database_is_set_aside_and_never_over_an_earlier_one() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join(DATABASE_FILE);
    let mut kept = Vec::new();
    for text in ["first wreck", "second wreck"] {
        fs::write(&path, text.repeat(100)).unwrap();
        kept.push((Store::set_aside(dir.path()).unwrap(), text.repeat(100)));
        assert_eq!(Store::open(dir.path()).unwrap().sessions().unwrap(), []);
    }
    assert!(kept.iter().all(|(path, text)| fs::read_to_string(path).unwrap() == *text));

    assert!(Store::set_aside(dir.path()).is_err());
    run(&path, "PRAGMA user_version = 99");
    assert!(Store::set_aside(dir.path()).is_err());
    assert!(path.exists());
}
