//! Where the files beside the rules and templates name what those declare.

mod manifest;
mod scenario;
mod texts;
mod words;
pub(crate) mod world;

use std::ops::Range;

use duskwright_lang::index::SymbolKind;
use duskwright_lang::{Index, Span};
use duskwright_project::{FileKind, Mode, is_in_tests};

use crate::symbol::Symbol;
use crate::{Text, TextPosition};

/// The spans of one file that hold a symbol's name, in order.
pub(crate) struct Mentions {
    pub path: String,
    pub source: String,
    pub spans: Vec<Span>,
}

/// In the rules and beside them.
pub(crate) fn everywhere(mode: &Mode, symbol: Symbol) -> Vec<Mentions> {
    let occurrences: Vec<_> = symbol.occurrences(&mode.analysis().index).into_iter().collect();
    let in_rules = occurrences.chunk_by(|a, b| a.0 == b.0).map(|in_file| {
        let source = &mode.sources()[in_file[0].0];
        let spans = in_file.iter().map(|&(_, span)| span).collect();
        Mentions { path: source.path.clone(), source: source.text.clone(), spans }
    });
    in_rules.chain(of(mode, symbol)).collect()
}

/// In the manifest, the texts and the scenarios.
pub(crate) fn of(mode: &Mode, symbol: Symbol) -> Vec<Mentions> {
    let found = mode.files().paths().filter_map(|path| {
        let finder = finder(path)?;
        let source = mode.files().text(path)?;
        let spans = finder(&source, &mode.analysis().index, symbol);
        (!spans.is_empty()).then(|| Mentions { path: path.to_owned(), source, spans })
    });
    found.collect()
}

/// The symbol that a position in one of those files names.
pub(crate) fn symbol_at<'a>(mode: &'a Mode, path: &str, at: TextPosition) -> Option<(Symbol<'a>, Span)> {
    let (finder, source, index) = (finder(path)?, mode.files().text(path)?, &mode.analysis().index);
    let offset = Text::new(&source).offset(at);
    let defined = (0..index.definitions.len()).map(Symbol::Defined);
    let messages = index.messages.iter().map(|message| Symbol::Message(message.kind, &message.name));
    let line = source.lines().nth(at.line as usize)?;
    defined.chain(messages).filter(|symbol| line.contains(symbol.name(index))).find_map(|symbol| {
        finder(&source, index, symbol)
            .into_iter()
            .find(|span| span.touches(offset))
            .map(|span| (symbol, span))
    })
}

type Finder = fn(&str, &Index, Symbol) -> Vec<Span>;

fn finder(path: &str) -> Option<Finder> {
    match FileKind::of(path)? {
        FileKind::Texts => Some(texts::find),
        FileKind::Toml => Some(manifest::find),
        FileKind::Json if is_in_tests(path) => Some(scenario::find),
        _ => None,
    }
}

/// The name at the end of a TOML key or value, which may be quoted or have its kind in front.
fn name_within(source: &str, range: Range<usize>, name: &str) -> Option<Span> {
    let start = range.start + source.get(range)?.rfind(name)?;
    Some(Span::new(start, start + name.len()))
}

/// The text ids of the nodes that have this symbol as a field.
fn owners(index: &Index, symbol: Symbol) -> Vec<String> {
    match symbol {
        Symbol::Defined(id) if index.definitions[id].kind == SymbolKind::Field => {
            let nodes = index.definitions.iter().filter(|node| node.fields.contains(&id));
            nodes.map(|node| format!("{}-{}", node.kind.word(), node.name)).collect()
        }
        _ => Vec::new(),
    }
}
