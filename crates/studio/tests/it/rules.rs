use std::fs;

use duskwright_ide::FileText;
use duskwright_project::Origin;
use duskwright_store::Draft;
use duskwright_studio_core::rules::{self, SaveOutcome};
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{Result, modes};

use crate::modes::with_new_mode;

const NOTES: &str = "notes.w5logic";

fn origin(studio: &TestStudio) -> String {
    rules::tree(studio).unwrap().unwrap().mode
}

fn save(studio: &TestStudio, path: &str, text: &str, base: Option<&str>) -> Result<SaveOutcome> {
    rules::save(studio, origin(studio), path.into(), text.into(), base.map(Into::into))
}

#[test]
fn a_save_never_replaces_what_it_has_not_seen() {
    let (studio, folder) = with_new_mode();
    assert_eq!(save(&studio, NOTES, "// one\n", None).unwrap(), SaveOutcome::Saved);
    fs::write(folder.join(NOTES), "// outside\n").unwrap();
    for base in [Some("// one\n"), None] {
        let conflict = SaveOutcome::Conflict { disk: Some("// outside\n".into()) };
        assert_eq!(save(&studio, NOTES, "// two\n", base).unwrap(), conflict);
    }
    assert_eq!(fs::read_to_string(folder.join(NOTES)).unwrap(), "// outside\n");
    fs::remove_file(folder.join(NOTES)).unwrap();
    assert_eq!(
        save(&studio, NOTES, "// two\n", Some("// one\n")).unwrap(),
        SaveOutcome::Conflict { disk: None }
    );
}

#[test]
fn a_file_from_windows_reads_clean_and_keeps_its_line_endings() {
    let (studio, folder) = with_new_mode();
    fs::write(
        folder.join(NOTES),
        "\u{feff}// é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    assert_eq!(rules::read(&studio, origin(&studio), NOTES.into()).unwrap().unwrap(), "// é\n");
    assert_eq!(save(&studio, NOTES, "// é\n// ü\n", Some("// é\n")).unwrap(), SaveOutcome::Saved);
    assert_eq!(fs::read_to_string(folder.join(NOTES)).unwrap(), "// é\r\n// ü\r\n");
}

#[test]
fn unsaved_text_is_checked_but_only_a_save_reaches_the_game() {
    let (studio, _) = with_new_mode();
    let broken = FileText { path: NOTES.into(), text: "func f() { atack() }".into() };
    assert_eq!(rules::review(&studio, vec![broken.clone()]).unwrap().problems[0].file, NOTES);
    assert_eq!(rules::review(&studio, Vec::new()).unwrap().problems, []);
    assert_eq!(modes::state(&studio).unwrap().unwrap().errors, 0);
    save(&studio, NOTES, &broken.text, None).unwrap();
    assert_eq!(modes::state(&studio).unwrap().unwrap().errors, 1);
}

#[test]
fn files_are_made_and_moved_only_to_free_places_inside_the_mode() {
    let (studio, folder) = with_new_mode();
    let create = |name: &str| {
        rules::create_file(&studio, origin(&studio), name.into()).unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(create(" night\\witch "), "night/witch.w5logic");
    assert_eq!(create("texts/de"), "texts/de.ftl");
    assert_eq!(create("RULES"), "`RULES.w5logic` already exists.");
    assert_eq!(create("../out"), "`../out.w5logic` leads out of the mode's folder.");
    assert_eq!(create("aux"), "`aux.w5logic` is not a file name that every system accepts.");

    let rename = |from: &str, to: &str| {
        rules::move_file(&studio, origin(&studio), from.into(), to.into()).map_err(|error| error.to_string())
    };
    assert_eq!(
        rename("night/witch.w5logic", "rules.w5logic").unwrap_err(),
        "`rules.w5logic` already exists."
    );
    assert!(rename("rules.w5logic", "rules").unwrap_err().contains("Keep the file's ending"));
    assert!(rename("night", "night/deep").unwrap_err().contains("into itself"));
    rename("night", "dark/night").unwrap();
    rename("rules.w5logic", "Rules.w5logic").unwrap();
    assert!(folder.join("dark/night/witch.w5logic").is_file() && folder.join("Rules.w5logic").is_file());
    assert!(save(&studio, "../out.w5logic", "", None).is_err() && save(&studio, "run.sh", "", None).is_err());
}

#[test]
fn a_late_save_or_undo_does_not_land_in_the_mode_opened_since() {
    let (studio, _) = with_new_mode();
    let first = origin(&studio);
    studio.answer_dialog(studio.scratch("designs"));
    modes::create(&studio, "Second".into()).unwrap();
    assert!(rules::move_file(&studio, first.clone(), "rules.w5logic".into(), NOTES.into()).is_err());
    assert!(rules::trash(&studio, first.clone(), "rules.w5logic".into()).is_err());
    let refusal = rules::save(&studio, first, NOTES.into(), String::new(), None).unwrap_err();
    assert!(refusal.to_string().ends_with("is no longer open."));
}

#[test]
fn a_bundled_mode_can_be_read_but_not_saved() {
    let studio = TestStudio::new();
    modes::open(&studio, Origin::Bundled { name: "mafia".into() }).unwrap();
    let manifest = rules::read(&studio, origin(&studio), "mode.toml".into()).unwrap().unwrap();
    assert!(save(&studio, "mode.toml", "", Some(&manifest)).unwrap_err().to_string().contains("read-only"));
}

#[test]
fn a_draft_outlives_the_program() {
    let (studio, _) = with_new_mode();
    let draft = Draft {
        mode: origin(&studio),
        file: NOTES.into(),
        text: "// half a thou".into(),
        base: String::new(),
    };
    rules::keep_draft(&studio, draft.clone()).unwrap();
    assert_eq!(rules::drafts(&studio.restart(), draft.mode.clone()).unwrap(), [draft]);
}
