use duskwright_store::{Branch, Store};

use crate::{branch, create, progress};

fn exported() -> String {
    let store = Store::in_memory().unwrap();
    let (session, first) = create(&store, "Zoë's game", 3);
    let fork = Branch { parent: Some(first), forked_at: 2, ..branch(2) };
    store.add_branch(session, &fork, &progress("Day 1")).unwrap();
    String::from_utf8(store.export_session(session).unwrap()).unwrap()
}

#[test]
fn an_export_imports_whole_however_it_was_saved() {
    let text = exported();
    let pretty = serde_json::to_string_pretty(&text.parse::<serde_json::Value>().unwrap()).unwrap();
    let forms = [
        text.clone().into_bytes(),
        text.replace("// Zoë", "// Zoe\u{308}").into_bytes(),
        format!("\u{feff}{}", pretty.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ];
    // One store for all, so that the branches get other ids each time.
    let store = Store::in_memory().unwrap();
    for bytes in forms {
        let id = store.import_session(&bytes).unwrap();
        let session = store.session(id).unwrap();
        let first = session.branches[0].id;
        assert_eq!(store.branch(first).unwrap(), branch(3));
        assert_eq!(store.branch(session.current).unwrap().parent, Some(first));
        assert_eq!(store.export_session(id).unwrap(), text.as_bytes());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_leaves_nothing() {
    let text = exported();
    let cases = [
        (String::new(), "not an exported Duskwright session"),
        (r#"{"seats": []}"#.into(), "not an exported Duskwright session"),
        (text[..100].into(), "damaged (EOF"),
        (text.replace("session\":1", "session\":2"), "newer Duskwright (format 2"),
        (text.replace("\"players\":5,", "\n\"players\":\"five\",\n"), "expected u32 at line 2 "),
        (text.replace("mode M", "mode X"), "its copy of rules.w5logic"),
        (text.replace("\"current\":1", "\"current\":2"), "current branch is missing"),
        (text.replace("\"parent\":0", "\"parent\":1"), "before its parent"),
    ];
    let store = Store::in_memory().unwrap();
    for (text, cause) in cases {
        let message = store.import_session(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(store.sessions().unwrap(), []);
}
