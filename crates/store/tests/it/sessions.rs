use duskwright_store::{Branch, DATABASE_FILE, Store, StoreError};

use crate::{branch, create, progress, step};

#[test]
fn appended_steps_are_there_for_another_process_at_once() {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::open(dir.path()).unwrap();
    let (session, id) = create(&store, "Friday", 1);
    store.append(id, 1, &[step(1), step(2)], &progress("Night 2")).unwrap();

    let other = Store::open(dir.path()).unwrap();
    assert_eq!(other.branch(id).unwrap(), branch(3));
    let summary = other.session(session).unwrap().summary;
    assert_eq!((summary.steps, summary.status.as_str()), (3, "Night 2"));
}

#[test]
fn a_stale_writer_is_refused_and_changes_nothing() {
    let store = Store::in_memory().unwrap();
    let (_, id) = create(&store, "Friday", 2);
    for at in [1, 3] {
        assert!(matches!(store.append(id, at, &[step(9)], &progress("")), Err(StoreError::Overtaken)));
    }
    assert_eq!(store.branch(id).unwrap(), branch(2));
}

#[test]
fn branches_keep_their_own_rules_and_steps() {
    let store = Store::in_memory().unwrap();
    let (session, first) = create(&store, "Friday", 4);
    let mut edited = Branch { parent: Some(first), forked_at: 3, ..branch(3) };
    edited.files.insert("rules.w5logic".into(), "mode N {}".into());
    let second = store.add_branch(session, &edited, &progress("Day 1")).unwrap();
    assert_eq!(store.session(session).unwrap().current, second);

    store.truncate(first, 1, &progress("Night 1")).unwrap();
    assert_eq!(store.branch(first).unwrap(), branch(1));
    assert_eq!(store.branch(second).unwrap(), edited);

    store.set_branch_files(second, &branch(0).files).unwrap();
    assert_eq!(store.branch(second).unwrap(), Branch { files: branch(0).files, ..edited });

    let (_, foreign) = create(&store, "Saturday", 0);
    assert!(matches!(store.switch_branch(session, foreign, &progress("")), Err(StoreError::NoBranch(_))));
}

#[test]
fn names_stay_text_and_are_never_empty() {
    let store = Store::in_memory().unwrap();
    let (session, _) = create(&store, "Friday", 0);
    store.rename_session(session, " '); DROP TABLE sessions; -- ").unwrap();
    assert!(matches!(store.rename_session(session, " \t"), Err(StoreError::EmptyName)));
    assert_eq!(store.sessions().unwrap()[0].name, "'); DROP TABLE sessions; --");
    assert_eq!(store.rename_session(77, "x").unwrap_err().to_string(), "There is no session 77.");
}

#[test]
fn a_deleted_session_comes_back_whole() {
    let store = Store::in_memory().unwrap();
    let (session, _) = create(&store, "Friday", 2);
    let before = store.session(session).unwrap();
    store.delete_session(session).unwrap();
    assert_eq!(store.sessions().unwrap(), []);
    assert_eq!(store.deleted_sessions().unwrap()[0], before.summary);
    store.restore_session(session).unwrap();
    assert_eq!(store.session(session).unwrap(), before);
}

#[test]
fn files_are_kept_once_and_go_with_the_last_session_that_needs_them() {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::open(dir.path()).unwrap();
    let (old, _) = create(&store, "Old", 1);
    let (_, kept) = create(&store, "Kept", 1);
    let own = Branch { files: [("own".into(), "only here".into())].into(), ..branch(0) };
    store.add_branch(old, &own, &progress("")).unwrap();

    let db = rusqlite::Connection::open(dir.path().join(DATABASE_FILE)).unwrap();
    let contents = || db.query_row("SELECT count(*) FROM contents", [], |row| row.get::<_, i64>(0)).unwrap();
    store.delete_session(old).unwrap();
    Store::open(dir.path()).unwrap();
    assert_eq!(contents(), 3);

    db.execute("UPDATE sessions SET deleted = deleted - 31 * 86400000", []).unwrap();
    let store = Store::open(dir.path()).unwrap();
    assert_eq!(contents(), 2);
    assert_eq!(store.deleted_sessions().unwrap(), []);
    assert_eq!(store.branch(kept).unwrap(), branch(1));
}
