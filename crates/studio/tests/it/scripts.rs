//! The Scripts workspace's commands.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::Arc;

use duskwright_clocktower::{Character, DataKind, Edit, Night, Team};
use duskwright_studio_core::Shared;
use duskwright_studio_core::scripts::*;
use duskwright_studio_core::shell::{self, ArrivalKind};
use duskwright_studio_core::testing::TestStudio;
use serde_json::{Value, json};

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

fn shown(import: ScriptImport) -> ScriptView {
    match import {
        ScriptImport::Script { view, .. } => *view,
        other => panic!("{other:?} is no script"),
    }
}

fn paste(studio: &TestStudio, entries: Value) -> ScriptView {
    shown(import_text(studio, entries.to_string()).unwrap())
}

fn names(view: &ScriptView) -> Vec<&str> {
    view.script.characters().map(|character| character.name.as_str()).collect()
}

fn remove(id: &str) -> Edit {
    Edit::Remove { ids: vec![id.into()] }
}

#[test]
fn changing_a_base_script_changes_a_copy_that_outlives_a_crash() {
    let studio = TestStudio::new();
    let copy = edit(&studio, "trouble-brewing".into(), vec![remove("imp")]).unwrap();
    assert_eq!((copy.title.as_str(), copy.kind), ("Trouble Brewing (copy)", ScriptKind::Script));

    let studio = studio.restart();
    assert_eq!(open(&studio, copy.id).unwrap().script.count(Team::Demon), 0);
    assert_eq!(open(&studio, "trouble-brewing".into()).unwrap().script.count(Team::Demon), 1);
    assert_eq!(list(&studio).unwrap().len(), 4);
}

#[test]
fn a_refused_edit_changes_nothing_and_the_others_can_be_undone() {
    let studio = TestStudio::new();
    let id = paste(&studio, json!(["imp", "chef", "monk"])).id;
    let refusal = edit(&studio, id.clone(), vec![remove("imp"), remove("spy")]).unwrap_err();
    assert_eq!(refusal.to_string(), "\"spy\" is not on the script.");
    assert!(!open(&studio, id.clone()).unwrap().can_undo);

    edit(&studio, id.clone(), vec![remove("imp"), remove("chef")]).unwrap();
    assert_eq!(names(&undo(&studio, id.clone()).unwrap()), ["Imp", "Chef", "Monk"]);
    assert_eq!(names(&redo(&studio, id).unwrap()), ["Monk"]);
}

#[test]
fn a_new_character_takes_the_place_at_night_that_the_form_gave_it() {
    let studio = TestStudio::new();
    let id = paste(&studio, json!(["imp", "monk", "poisoner"])).id;
    let owl = Character {
        name: "Old Owl".into(),
        ability: "Hoots.".into(),
        team: Some(Team::Minion),
        other_night: 1.5,
        ..Character::default()
    };
    let saved = save_character(&studio, id, owl, vec![(Night::Other, Some("monk".into()))]).unwrap();
    assert_eq!(saved.id, "oldowl");
    assert_eq!(saved.view.script.other_night.ids(), ["dusk", "poisoner", "monk", "oldowl", "imp", "dawn"]);
    assert_eq!(saved.view.script.warnings, []);
}

#[test]
fn characters_from_two_folders_keep_their_own_ids_and_images_in_the_library() {
    let studio = TestStudio::new();
    for name in ["Owl", "Fox"] {
        let folder = studio.scratch(name);
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("1.png"), [PNG, name.as_bytes()].concat()).unwrap();
        let lone = json!({"id": "1", "name": name, "team": "demon", "ability": "x", "image": "1.png"});
        std::fs::write(folder.join("a.json"), lone.to_string()).unwrap();
        studio.answer_dialog(folder.join("a.json"));
        assert!(matches!(choose_import(&studio).unwrap(), Some(ScriptImport::Character { .. })));
    }
    let view = add(&studio, "trouble-brewing".into(), vec![], vec!["1".into(), "1_2".into()]).unwrap();
    let pictured =
        |id| image(&studio, view.id.clone(), view.script.member(id).unwrap().character.images[0].clone());
    assert_eq!(pictured("1").unwrap().unwrap(), "data:image/png;base64,iVBORw0KGgpPd2w=");
    assert_eq!(pictured("1_2").unwrap().unwrap(), "data:image/png;base64,iVBORw0KGgpGb3g=");
}

#[test]
fn what_is_no_script_is_refused_with_the_reason_and_leaves_nothing() {
    let studio = TestStudio::new();
    let refusal = |text: &str| import_text(&studio, text.into()).unwrap_err().to_string();
    assert!(refusal("[\"imp\",\n \"chef").starts_with("The pasted text, line 2, column 2: This is not JSON"));
    assert!(refusal(r#"{"version": 1}"#).contains("names no character"));
    assert!(refusal("https://example.org/a.json").contains("web address"));
    assert!(import(&studio, studio.scratch("a.json")).unwrap_err().to_string().contains("not chosen"));
    assert_eq!(list(&studio).unwrap().len(), 3);
}

#[test]
fn a_damaged_script_is_reported_and_spoils_no_other() {
    let studio = TestStudio::new();
    let ids = [json!(["imp"]), json!(["chef"]), json!(["chef"])].map(|entries| paste(&studio, entries).id);
    assert_eq!(ids, ["1", "2", "2"]);
    let file = studio.data_dir().join("scripts/1/script.json");
    std::fs::write(&file, "[\"im").unwrap();
    let damaged: Vec<_> = list(&studio).unwrap().into_iter().filter(|card| card.problem.is_some()).collect();
    assert_eq!((damaged.len(), damaged[0].id.as_str()), (1, "1"));
    assert!(edit(&studio, "1".into(), vec![Edit::Add { ids: vec!["spy".into()] }]).is_err());
    assert_eq!(std::fs::read_to_string(file).unwrap(), "[\"im");
}

#[test]
fn the_publishers_data_fills_placeholders_until_it_is_forgotten() {
    let studio = TestStudio::new();
    let id = paste(&studio, json!(["imp", "newcomer"])).id;
    let roles = json!([{"id": "newcomer", "name": "Newcomer", "team": "minion"}, {"id": "imp", "team": "demon", "ability": "Theirs."}]);
    std::fs::write(studio.scratch("roles.json"), roles.to_string()).unwrap();
    studio.answer_dialog(studio.scratch("roles.json"));
    assert!(choose_official_data(&studio).unwrap()[0].loaded);
    let sheet = json!({"firstNight": [], "otherNight": ["dusk", "imp", "newcomer", "dawn"]});
    assert!(matches!(import_text(&studio, sheet.to_string()).unwrap(), ScriptImport::Data { .. }));

    let studio = studio.restart();
    let script = open(&studio, id.clone()).unwrap().script;
    assert_eq!(script.other_night.ids(), ["dusk", "imp", "newcomer", "dawn"]);
    let imp = &script.member("imp").unwrap().character;
    assert_eq!((imp.ability.as_str(), imp.night_actions.is_empty()), ("Theirs.", false));
    forget_official_data(&studio, DataKind::Characters).unwrap();
    assert_eq!(open(&studio, id).unwrap().script.unknown(), ["newcomer"]);
}

#[test]
fn a_kept_version_can_be_compared_and_brought_back() {
    let studio = TestStudio::new();
    let id = paste(&studio, json!(["imp", "mayor", "saint"])).id;
    edit(&studio, id.clone(), vec![remove("saint")]).unwrap();
    keep_version(&studio, id.clone(), "Playtest".into()).unwrap();
    edit(&studio, id.clone(), vec![remove("mayor")]).unwrap();
    let since =
        |number| compare(&studio, id.clone(), EarlierScript::Version { number }).unwrap().unwrap().changes;
    assert_eq!((since(1).len(), since(2).len(), since(2)[0].subject.as_str()), (2, 1, "Mayor"));
    assert_eq!(names(&restore_version(&studio, id, 2).unwrap()), ["Imp", "Mayor"]);
}

/// Serves on the loopback address, and lists the paths that were asked for.
fn serve() -> (String, Arc<Shared<Vec<String>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (site, asked) =
        (format!("http://{}", listener.local_addr().unwrap()), Arc::<Shared<Vec<String>>>::default());
    let log = asked.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let path = head[0].split(' ').nth(1).unwrap();
            log.lock().push(path.into());
            let (status, body) = match path {
                "/%E7%8B%90.png" | "/owl.png" => ("200 OK", PNG.to_vec()),
                "/moved.png" => ("302 Found\r\nLocation: /owl.png", vec![]),
                "/page.png" => ("200 OK", b"<html>Sign in</html>".to_vec()),
                "/vast.png" => ("200 OK", [PNG, &vec![0; 9 << 20]].concat()),
                _ => ("404 Not Found", vec![]),
            };
            let head =
                format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
            let _ = stream.write_all(&[head.as_bytes(), &body].concat());
        }
    });
    (site, asked)
}

#[test]
fn web_images_load_only_when_asked_for_and_then_need_no_network() {
    let (site, asked) = serve();
    let studio = TestStudio::new();
    let entry =
        |name| json!({"id": name, "name": name, "team": "demon", "image": format!("{site}/{name}.png")});
    let view = paste(&studio, ["狐", "moved", "page", "vast", "gone"].map(entry).into());
    let fox = format!("{site}/狐.png");
    assert_eq!(image(&studio, view.id.clone(), fox.clone()).unwrap(), None);
    assert_eq!((view.missing_images.web.len(), view.missing_images.hosts), (5, vec!["127.0.0.1".to_owned()]));
    assert!(asked.lock().is_empty());

    let report = download_images(&studio, view.id.clone()).unwrap();
    let reasons: Vec<&str> = report.failed.iter().map(|(_, why)| why.as_str()).collect();
    assert_eq!((report.loaded, studio.emitted(DOWNLOADING).len()), (2, 5));
    assert_eq!(
        reasons,
        [
            "The site no longer has it.",
            "It is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.",
            "The image is larger than 8 MB."
        ]
    );

    asked.lock().clear();
    let studio = studio.restart();
    studio.answer_dialog(studio.scratch("pack"));
    let package = export(&studio, view.id, ScriptFormat::Package).unwrap().unwrap().path;
    let elsewhere = TestStudio::new();
    shell::hand_over(&elsewhere, [package.clone()]);
    assert_eq!(shell::take_arrivals(&elsewhere).unwrap()[0].kind, ArrivalKind::Script);
    let id = shown(import(&elsewhere, package).unwrap()).id;
    assert!(image(&elsewhere, id, fox).unwrap().is_some());
    assert!(asked.lock().is_empty());
}
