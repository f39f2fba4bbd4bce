use duskwright_store::{Files, NewRun, Store, StoreError};
use serde_json::json;

use crate::{branch, create};

fn run(versions: Vec<Files>) -> NewRun {
    NewRun { name: " Sweep ".into(), request: json!({ "games": 10 }), versions, ..NewRun::default() }
}

#[test]
fn a_run_keeps_its_report_and_each_version_of_the_rules() {
    let store = Store::in_memory().unwrap();
    let other: Files = [("rules.w5logic".into(), "mode Other {}".into())].into();
    let id = store.create_run(&run(vec![branch(0).files, other.clone()])).unwrap();
    assert_eq!(store.run_report(id).unwrap(), None);
    store.set_run_report(id, &json!([1, 2]), &json!("brief")).unwrap();

    let record = store.run(id).unwrap();
    assert_eq!(
        (&*record.name, &record.request, &record.outline),
        ("Sweep", &json!({ "games": 10 }), &json!("brief"))
    );
    assert_eq!(store.run_report(id).unwrap(), Some(json!([1, 2])));
    assert_eq!(store.run_files(id, 0).unwrap(), branch(0).files);
    assert_eq!(store.run_files(id, 1).unwrap(), other);
}

#[test]
fn a_deleted_run_can_be_restored() {
    let store = Store::in_memory().unwrap();
    let id = store.create_run(&run(Vec::new())).unwrap();
    store.delete_run(id).unwrap();
    assert_eq!(store.runs().unwrap(), []);
    assert!(matches!(store.run(id), Err(StoreError::NoRun(_))));
    store.restore_run(id).unwrap();
    assert_eq!(store.runs().unwrap()[0].id, id);
}

#[test]
fn tidying_a_session_spares_the_files_that_a_run_shares() {
    let store = Store::in_memory().unwrap();
    let (_, played) = create(&store, "Game", 0);
    let id = store.create_run(&run(vec![branch(0).files])).unwrap();
    store.set_branch_files(played, &Files::new()).unwrap();
    assert_eq!(store.run_files(id, 0).unwrap(), branch(0).files);
}
