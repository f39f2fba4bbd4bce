mod character;
mod completion;
mod documents;
mod fixes;
mod format;
mod lineups;
mod navigation;
mod overview;
mod templates;

use std::path::{Path, PathBuf};

use duskwright_ide::{FileEdit, FileText, Text, TextPosition};
use duskwright_project::{Mode, Origin};

const EXTRA: &str = "extra.w5logic";

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn bundled_mode(name: &str) -> Mode {
    Mode::open(&Origin::Bundled { name: name.into() }).unwrap()
}

fn open(path: PathBuf) -> Mode {
    Mode::open(&Origin::Folder { path }).unwrap()
}

/// What "New mode" starts from.
fn template() -> Mode {
    open(repository().join("crates/project/template"))
}

/// The template with one more file, whose `‸` marks the cursor.
fn with_cursor(path: &str, marked: &str) -> (Mode, TextPosition) {
    let text = marked.replace('‸', "");
    let at = Text::new(&text).position(marked.find('‸').unwrap() as u32);
    (template().with_edits([(path, text)]), at)
}

/// Just inside the first `needle` of a file.
fn position_of(mode: &Mode, path: &str, needle: &str) -> TextPosition {
    let text = text(mode, path);
    Text::new(&text).position(text.find(needle).unwrap() as u32 + 1)
}

fn text(mode: &Mode, path: &str) -> String {
    mode.files().text(path).unwrap_or_default()
}

fn edited(mode: &Mode, files: &[FileEdit]) -> Mode {
    mode.with_edits(files.iter().map(|it| (&it.file, Text::new(&text(mode, &it.file)).apply(&it.edits))))
}

fn written(mode: &Mode, files: &[FileText]) -> Mode {
    mode.with_edits(files.iter().map(|file| (&file.path, &file.text)))
}

/// No error, warning, missing text or failing scenario.
#[track_caller]
fn assert_sound(mode: &Mode) {
    assert_eq!(mode.render_diagnostics(false), "");
    assert_eq!(mode.missing_texts(None), []);
    let results = duskwright_scenario::run_mode(mode);
    assert!(!results.is_empty());
    assert_eq!(results.into_iter().filter(|result| !result.passed()).collect::<Vec<_>>(), []);
}
