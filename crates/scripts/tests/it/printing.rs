//! What the printable page holds.

use duskwright_scripts::print::{Options, Paper, Part, page};
use duskwright_scripts::{Image, Images, ScriptFile};
use serde_json::{Value, json};

use crate::{png, resolved};

fn printed(entries: Value, parts: &[Part], images: &Images) -> String {
    let script = resolved(&ScriptFile::pasted(&entries.to_string()).unwrap());
    page(&script.details.name, &script, images, &Options { parts: parts.into(), paper: Paper::A4 })
}

#[test]
fn a_users_text_stays_text_on_every_part() {
    let text = "\"><script>alert(1)</script>";
    let entries = json!([
        {"id": "_meta", "name": text, "author": text, "logo": text, "bootlegger": [text], "notes": {text: text}},
        {"id": "a", "name": text, "team": "demon", "ability": text, "image": text, "glyph": text, "firstNight": 1,
         "firstNightReminder": format!("*{text}*"), "reminders": [text], "jinxes": [{"id": "chef", "reason": text}]},
        "chef",
    ]);
    for part in Part::ALL {
        let html = printed(entries.clone(), &[part], &Images::new());
        assert!(html.contains("&lt;script&gt;") && !html.contains("<script"), "{part:?}");
    }
}

#[test]
fn there_is_a_token_for_all_that_a_game_can_need() {
    let count = |part| {
        printed(json!(["villageidiot", "shabaloth", "imp"]), &[part], &Images::new()).matches("<li ").count()
    };
    assert_eq!(count(Part::Tokens), 3 + 1 + 1);
    assert_eq!(count(Part::Reminders), 1 + 3 + 1);
}

#[test]
fn the_night_sheet_follows_the_scripts_order_and_draws_its_marks() {
    let entries = json!([
        {"id": "_meta", "otherNight": ["imp", "a", "monk"]}, "monk", "imp",
        {"id": "a", "name": "Owl", "team": "minion", "otherNightReminder": "Each night*, show *YOU ARE*. :reminder:"},
    ]);
    let html = printed(entries, &[Part::Nights], &Images::new());
    assert!([">Imp<", ">Owl<", ">Monk<"].map(|name| html.find(name).unwrap()).is_sorted());
    assert!(html.contains("Each night*, show <b>YOU ARE</b>. <span class=\"dot\""));
}

#[test]
fn an_image_is_stored_once_and_the_web_is_never_named() {
    let entry =
        |id, image| json!({"id": id, "name": id, "team": "demon", "image": image, "reminders": ["A", "B"]});
    let image = Image::new(png("owl")).unwrap();
    let images = Images::from([("https://example.org/owl".into(), image.clone())]);
    let entries = json!([entry("a", "https://example.org/owl"), entry("b", "https://example.org/gone")]);
    let html = printed(entries, &Part::ALL, &images);
    assert_eq!(html.matches(&image.data_url()).count(), 1);
    assert!(!html.contains("example.org"));
}

#[test]
fn without_a_picture_a_token_has_a_letter_and_a_reminder_has_the_name() {
    let entries =
        json!([{"id": "a", "name": "\"Crow\"", "team": "demon", "ability": "Caws.", "reminders": ["Dead"]}]);
    assert!(printed(entries.clone(), &[Part::Tokens], &Images::new()).contains(">C</text>"));
    assert!(printed(entries, &[Part::Reminders], &Images::new()).contains(">&quot;Crow&quot;</b>"));
}
