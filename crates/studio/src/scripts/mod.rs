//! Clocktower scripts. Every change is on disk when its command returns.

mod automation;
mod editing;
mod exporting;
mod images;
mod importing;
mod official;
mod shelf;
mod versions;
mod view;

pub use automation::*;
use duskwright_clocktower::Script;
use duskwright_scripts::{Shelf, Shelved};
pub use editing::*;
pub use exporting::*;
pub use images::*;
pub use importing::*;
pub use official::*;
pub use shelf::*;
pub use versions::*;
pub use view::*;

use crate::{Result, Studio, api};

api! { "scripts",
    commands {
        list(), list_deleted(), create(name), duplicate(id), delete(id), restore(id),
        open(id), library(),
        import(path), choose_import(), import_text(text),
        edit(id, edits), add(id, official, own), save_character(id, character, places),
        keep_in_library(id, ids, edition), undo(id), redo(id),
        keep_version(id, label), restore_version(id, number), compare(id, against),
        export_text(id, strict), export(id, format), print_preview(id, options), save_print(id, options),
        image(id, address), choose_image(), download_images(id), cancel_download(),
        automation(id), set_ruling(name, value),
        official_data(), choose_official_data(), adopt_wording(id), forget_official_data(kind),
    }
    events { DOWNLOADING }
}

fn shelf(studio: &Studio) -> Shelf {
    Shelf::in_data_dir(studio.data_dir())
}

/// A script from the shelf, read against the catalogue.
struct Loaded {
    shelved: Shelved,
    script: Script,
    title: String,
}

fn load(studio: &Studio, id: &str) -> Result<Loaded> {
    load_from(studio, &shelf(studio), id)
}

fn load_from(studio: &Studio, shelf: &Shelf, id: &str) -> Result<Loaded> {
    let shelved = shelf.load(id)?;
    let script = Script::resolve(&shelved.document, &catalogue(studio));
    Ok(Loaded { title: shelved.title(&script), shelved, script })
}

pub(crate) fn as_mode(studio: &Studio, id: &str) -> Result<duskwright_project::Mode> {
    let Loaded { shelved, script, title } = load(studio, id)?;
    let images = shelf(studio).images(id, &script);
    Ok(duskwright_scripts::as_mode(&title, &shelved.document, &catalogue(studio), &images))
}
