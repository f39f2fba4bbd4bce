//! Past a limit comes a refusal that names it.

use duskwright_project::limits::TEXT_BYTES;
use duskwright_project::{Mode, csv_field, write_text};

use crate::{RULES, faults, mode_with};

fn png(width: u32, height: u32) -> Vec<u8> {
    [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &width.to_be_bytes(), &height.to_be_bytes()].concat()
}

#[test]
fn an_image_with_too_many_pixels_is_named_and_not_shown() {
    let files = [
        ("rules.w5logic", RULES.as_bytes().to_vec()),
        ("mode.toml", b"[looks]\nmode = { image = \"vast.png\" }".to_vec()),
        ("images/vast.png", png(10_000, 10_001)),
        ("images/large.png", png(10_000, 10_000)),
    ];
    let mode = Mode::from_files(files.into_iter().collect());
    let warning = "Warning images/vast.png:1: The image has 10000 × 10001 pixels; it may have 100 million. \
                   It is not shown until it is scaled down.";
    assert_eq!(faults(&mode), [warning]);
    assert!(mode.is_usable() && mode.image("vast.png").is_none() && mode.image("Large.PNG").is_some());
}

#[cfg(unix)]
#[test]
fn a_file_that_never_ends_is_refused() {
    let refusal = duskwright_project::read_text("/dev/zero".as_ref()).unwrap_err();
    assert_eq!(refusal.to_string(), "/dev/zero is larger than 16 MB.");
}

#[test]
fn a_text_that_could_not_be_read_again_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.md");
    let refusal = write_text(&path, &"x".repeat(TEXT_BYTES as usize + 1)).unwrap_err();
    assert!(refusal.to_string().ends_with("is larger than 16 MB.") && !path.exists());
}

#[test]
fn endless_nesting_is_an_error_in_every_kind_of_file() {
    for (path, start, bracket, cause) in [
        ("more.w5logic", "func f() -> int { 1", "+1", "nested more than 120"),
        ("a.npc", "personality P { decision D { when ", "!", "nested more than 120"),
        ("mode.toml", "x = ", "[", "recurse"),
        ("data.json", "", "[", "at most 16 deep"),
        ("texts/en.ftl", "x = ", "{", "too many placeables"),
    ] {
        let text = format!("{start}{}", bracket.repeat(20_000));
        let found = faults(&mode_with(&[("mode.toml", ""), (path, &text)]));
        assert!(found.iter().any(|fault| fault.contains(cause)), "{path}: {found:?}");
    }
}

#[test]
fn a_world_reports_its_first_hundred_errors() {
    let mode = mode_with(&[("world.toml", &"[[place]]\ntemplate = \"Nobody\"\ncount = -1\n".repeat(300))]);
    assert_eq!(faults(&mode).iter().filter(|fault| fault.starts_with("Error world.toml")).count(), 100);
}

#[test]
fn what_came_with_pasting_is_named() {
    for path in ["mode.toml", "world.toml"] {
        for (text, hint) in [("day =\u{a0}1", "no-break"), ("```toml\n```", "delete their lines")] {
            let found = faults(&mode_with(&[(path, text)]));
            assert!(found.iter().any(|fault| fault.contains(hint)), "{path}: {found:?}");
        }
    }
}

#[test]
fn coloured_problems_hold_no_control_character_of_the_source() {
    let mode = mode_with(&[("more.w5logic", "func f() -> int { \"\u{9b}2J\u{1b}[2J\u{202e}\" }")]);
    let shown = mode.render_diagnostics(true);
    assert!(shown.contains("\u{1b}[0m") && shown.contains("\\u009b2J"), "{shown}");
    assert!(!shown.contains(['\u{9b}', '\u{202e}']) && !shown.contains("\u{1b}[2J"), "{shown}");
}

#[test]
fn no_field_of_a_sheet_is_a_formula() {
    for formula in ["=1+1", " +1", "-1", "@A1", "＝1", "\t1"] {
        assert_eq!(csv_field(formula), format!("\"'{formula}\""));
    }
    assert_eq!(csv_field("a \"b\"; c"), "\"a \"\"b\"\"; c\"");
}
