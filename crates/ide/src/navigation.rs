//! Go to definition, and find references.

use duskwright_project::{FileKind, Mode};
use serde::Serialize;
use ts_rs::TS;

use crate::symbol::Symbol;
use crate::{Place, Text, TextPosition, mentions};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct References {
    pub name: String,
    /// In the rules, then in the manifest, the texts and the scenarios.
    pub places: Vec<Place>,
}

/// A notice or a question without a declaration leads to its text.
pub fn definition(mode: &Mode, path: &str, at: TextPosition) -> Option<Place> {
    if crate::templates::is_template_file(path) {
        return crate::templates::definition(mode, path, at);
    }
    let index = &mode.analysis().index;
    let (file, span) = match Symbol::at(mode, path, at)?.0 {
        Symbol::Defined(id) => (index.definitions[id].file, index.definitions[id].name_span),
        Symbol::Variable(variable) => (variable.file, variable.declared?),
        message @ Symbol::Message(..) => {
            let places = places(&mentions::of(mode, message));
            let mut texts =
                places.into_iter().filter(|place| FileKind::of(&place.file) == Some(FileKind::Texts));
            return texts.next().or_else(|| references(mode, path, at)?.places.into_iter().next());
        }
    };
    let source = &mode.sources()[file];
    Some(Text::new(&source.text).place(&source.path, span))
}

pub fn references(mode: &Mode, path: &str, at: TextPosition) -> Option<References> {
    if crate::templates::is_template_file(path) {
        return crate::templates::references(mode, path, at);
    }
    let (symbol, _) = Symbol::at(mode, path, at)?;
    let name = symbol.name(&mode.analysis().index).to_owned();
    Some(References { name, places: places(&mentions::everywhere(mode, symbol)) })
}

fn places(found: &[mentions::Mentions]) -> Vec<Place> {
    let in_file = |file: &mentions::Mentions| -> Vec<Place> {
        let text = Text::new(&file.source);
        file.spans.iter().map(|&span| text.place(&file.path, span)).collect()
    };
    found.iter().flat_map(in_file).collect()
}
