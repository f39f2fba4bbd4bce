//! Preferences, recent modes and drafts.

use duskwright_store::{Draft, Store};

#[test]
fn a_preference_of_another_shape_reads_as_unset() {
    let store = Store::in_memory().unwrap();
    store.set_preference("theme", "dark").unwrap();
    store.set_preference("theme", "light").unwrap();
    assert_eq!(store.preference::<String>("theme").unwrap().as_deref(), Some("light"));
    assert_eq!(store.preference::<u32>("theme").unwrap(), None);
    assert_eq!(store.preferences().unwrap()["theme"], "light");
}

#[test]
fn recent_modes_are_bounded_and_latest_first() {
    let store = Store::in_memory().unwrap();
    for number in (0..40).chain([30]) {
        store.touch_recent(&number.to_string(), "Mode").unwrap();
    }
    store.forget_recent("39").unwrap();
    let origins: Vec<_> = store.recent().unwrap().into_iter().map(|recent| recent.origin).collect();
    assert_eq!(origins[..2], ["30", "38"]);
    assert_eq!(origins.len(), 23);
}

#[test]
fn drafts_belong_to_one_mode_and_file() {
    let store = Store::in_memory().unwrap();
    let draft = |mode: &str, text: &str| Draft {
        mode: mode.into(),
        file: "rules.w5logic".into(),
        text: text.into(),
        base: "saved".into(),
    };
    for (mode, text) in [("a", "first"), ("a", "second"), ("b", "other")] {
        store.save_draft(&draft(mode, text)).unwrap();
    }
    store.drop_draft("b", "rules.w5logic").unwrap();
    assert_eq!(store.drafts("a").unwrap(), [draft("a", "second")]);
    assert_eq!(store.drafts("b").unwrap(), []);
}
