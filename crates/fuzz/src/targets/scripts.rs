//! Clocktower scripts: read, judged, exported, printed and made into a mode.

use duskwright_clocktower::{Catalogue, Document, Script, base_scripts, difference, export, remarks};
use duskwright_scripts::print::{self, Options, Paper, Part};
use duskwright_scripts::{ScriptFile, as_mode};

use crate::{Seed, seeds};

/// Making a mode costs many times the rest.
const RUNS_PER_MODE: usize = 4;

pub(super) fn seeds() -> Vec<Seed> {
    let base = base_scripts().map(|(_, text)| Seed::Made(text.into()));
    base.into_iter().chain(seeds::files(&["../shared/clocktower/scripts"], "json")).collect()
}

pub(super) fn run(input: &[u8]) -> bool {
    let Ok(file) = ScriptFile::pasted(&duskwright_project::decode(input)) else { return false };
    let (document, catalogue) = (&file.import.document, Catalogue::bundled());
    let script = Script::resolve(document, catalogue);
    remarks(&script);
    let _ = export::strict(document, catalogue);
    let again = Document::read(&export::lossless(document, catalogue)).expect("an export can be read");
    difference(&script, &Script::resolve(&again.document, catalogue));

    let images = file.images(&script);
    let page = print::page("Title", &script, &images, &Options { parts: Part::ALL.into(), paper: Paper::A4 });
    assert!(!page.contains("<img src=x"), "a script's text stays text on its sheets");
    if input.len().is_multiple_of(RUNS_PER_MODE) {
        let mode = as_mode("Title", document, catalogue, &images);
        let can_be_dealt = script.characters().next().is_some();
        assert!(mode.is_usable() || !can_be_dealt, "{}", mode.render_diagnostics(false));
    }
    true
}
