//! The editor's questions, answered for the open mode with its unsaved text.

use std::sync::Arc;

use duskwright_ide::character::{self, Design, Form};
use duskwright_ide::{
    self as ide, DealtCharacter, Details, FileEdit, FileText, GraphPhase, Hover, Lineup, OutlineItem, Place,
    Problem, QuickFix, References, SearchResult, Suggestions, TextGap, TextPosition,
};
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

use crate::{Result, Shared, Studio, modes};

/// All that the workspace shows about the mode as it is typed.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Review {
    pub problems: Vec<Problem>,
    pub missing_texts: Vec<TextGap>,
    pub graph: Vec<GraphPhase>,
    pub cast: Vec<DealtCharacter>,
    pub form: Form,
    pub details: Details,
}

/// One keystroke asks several questions about the same text.
#[derive(Default)]
struct LastChecked(Shared<Option<Checked>>);

struct Checked {
    revision: u64,
    unsaved: Vec<FileText>,
    mode: Arc<Mode>,
}

fn as_typed(studio: &Studio, unsaved: Vec<FileText>) -> Result<Arc<Mode>> {
    let open = modes::require(studio)?;
    if unsaved.is_empty() {
        return Ok(open.latest.clone());
    }
    let last = studio.state::<LastChecked>();
    let mut last = last.0.lock();
    last.take_if(|last| last.revision != open.revision || last.unsaved != unsaved);
    let checked = last.get_or_insert_with(|| {
        let mode = Arc::new(open.latest.with_edits(unsaved.iter().map(|file| (&file.path, &file.text))));
        Checked { revision: open.revision, unsaved, mode }
    });
    Ok(checked.mode.clone())
}

pub fn review(studio: &Studio, unsaved: Vec<FileText>) -> Result<Review> {
    let (open, mode) = (modes::require(studio)?, as_typed(studio, unsaved)?);
    let last_good = open.good.as_ref().and_then(|good| good.program());
    Ok(Review {
        problems: ide::problems(&mode),
        missing_texts: ide::text_gaps(&mode),
        graph: ide::phase_graph(&mode, last_good.map(Arc::as_ref)),
        cast: ide::cast(&mode),
        form: character::form(&mode),
        details: ide::details(&mode),
    })
}

pub fn complete(
    studio: &Studio,
    unsaved: Vec<FileText>,
    path: String,
    at: TextPosition,
) -> Result<Suggestions> {
    Ok(ide::complete(&*as_typed(studio, unsaved)?, &path, at))
}

pub fn hover(
    studio: &Studio,
    unsaved: Vec<FileText>,
    path: String,
    at: TextPosition,
) -> Result<Option<Hover>> {
    Ok(ide::hover(&*as_typed(studio, unsaved)?, &path, at))
}

pub fn definition(
    studio: &Studio,
    unsaved: Vec<FileText>,
    path: String,
    at: TextPosition,
) -> Result<Option<Place>> {
    Ok(ide::definition(&*as_typed(studio, unsaved)?, &path, at))
}

pub fn references(
    studio: &Studio,
    unsaved: Vec<FileText>,
    path: String,
    at: TextPosition,
) -> Result<Option<References>> {
    Ok(ide::references(&*as_typed(studio, unsaved)?, &path, at))
}

/// The name at this place, or why it cannot be renamed.
pub fn renameable(studio: &Studio, unsaved: Vec<FileText>, path: String, at: TextPosition) -> Result<String> {
    Ok(ide::renameable(&*as_typed(studio, unsaved)?, &path, at)?.0)
}

pub fn rename(
    studio: &Studio,
    unsaved: Vec<FileText>,
    path: String,
    at: TextPosition,
    name: String,
) -> Result<Vec<FileEdit>> {
    Ok(ide::rename(&*as_typed(studio, unsaved)?, &path, at, &name)?)
}

pub fn search(
    studio: &Studio,
    unsaved: Vec<FileText>,
    query: String,
    match_case: bool,
) -> Result<SearchResult> {
    Ok(ide::search(&*as_typed(studio, unsaved)?, &query, match_case))
}

pub fn outline(_: &Studio, text: String) -> Result<Vec<OutlineItem>> {
    Ok(ide::outline(&text))
}

pub fn format(_: &Studio, text: String) -> Result<String> {
    Ok(ide::format(&text)?)
}

pub fn add_texts(studio: &Studio, unsaved: Vec<FileText>, gaps: Vec<TextGap>) -> Result<QuickFix> {
    Ok(ide::add_texts(&*as_typed(studio, unsaved)?, &gaps))
}

pub fn write_details(studio: &Studio, unsaved: Vec<FileText>, details: Details) -> Result<Vec<FileText>> {
    Ok(ide::write_details(&*as_typed(studio, unsaved)?, &details)?)
}

pub fn lineups(studio: &Studio, unsaved: Vec<FileText>) -> Result<Vec<Lineup>> {
    Ok(ide::lineups(&*as_typed(studio, unsaved)?)?)
}

pub fn write_lineups(studio: &Studio, unsaved: Vec<FileText>, changed: Vec<Lineup>) -> Result<FileText> {
    Ok(ide::write_lineups(&*as_typed(studio, unsaved)?, &changed)?)
}

/// The files that the form would write. Saving them is the editor's business, as they may be open there.
pub fn build_character(
    studio: &Studio,
    unsaved: Vec<FileText>,
    design: Design,
    ability: duskwright_builder::Ability,
    existing: Option<String>,
) -> Result<character::BuiltCharacter> {
    Ok(character::build(&*as_typed(studio, unsaved)?, &design, &ability, existing.as_deref())?)
}
