//! Renaming a symbol in the rules, the texts, the manifest and the scenarios.

use duskwright_lang::index::SymbolKind;
use duskwright_lang::reference::BUILTINS;
use duskwright_lang::syntax::{TokenKind, lex};
use duskwright_lang::{Diagnostic, Span};
use duskwright_project::Mode;

use crate::mentions::Mentions;
use crate::symbol::{Symbol, find_definition};
use crate::trees::Trees;
use crate::{Declined, FileEdit, Text, TextPosition, TextRange, mentions};

/// The name at this position and its range, if it can be renamed.
pub fn renameable(mode: &Mode, path: &str, at: TextPosition) -> Result<(String, TextRange), Declined> {
    if crate::templates::is_template_file(path) {
        return crate::templates::renameable(mode, path, at);
    }
    let (symbol, span) = subject(mode, path, at)?;
    let range = Text::new(&mode.files().text(path).unwrap_or_default()).range(span);
    Ok((symbol.name(&mode.analysis().index).to_owned(), range))
}

pub fn rename(mode: &Mode, path: &str, at: TextPosition, name: &str) -> Result<Vec<FileEdit>, Declined> {
    if crate::templates::is_template_file(path) {
        return crate::templates::rename(mode, path, at, name);
    }
    let (symbol, _) = subject(mode, path, at)?;
    let name = match symbol {
        Symbol::Variable(_) => format!("${}", name.trim().trim_start_matches('$')),
        _ => name.trim().to_owned(),
    };
    if name == symbol.name(&mode.analysis().index) {
        return Ok(Vec::new());
    }
    check_spelling(symbol, &name)?;
    if is_taken(mode, symbol, &name) {
        let word = symbol.word(&mode.analysis().index);
        return Err(Declined(format!("Another {word} is called `{name}` already.")));
    }

    let mut places = mentions::everywhere(mode, symbol);
    places.retain(|file| !mode.is_library_file(&file.path));
    edits_for(mode, places, &name)
}

/// Puts `name` in all these places, unless the mode would then have an error.
pub(crate) fn edits_for(mode: &Mode, places: Vec<Mentions>, name: &str) -> Result<Vec<FileEdit>, Declined> {
    let (mut edits, mut renamed) = (Vec::new(), Vec::new());
    for file in places {
        let text = Text::new(&file.source);
        let in_file: Vec<_> = file.spans.iter().map(|&span| text.edit(span, name)).collect();
        renamed.push((file.path.clone(), text.apply(&in_file)));
        edits.push(FileEdit { file: file.path, edits: in_file });
    }
    // A bare name may become ambiguous, for one, and only the checker knows.
    match first_error(&mode.with_edits(renamed)) {
        Some(Diagnostic { file, line, message, .. }) => {
            Err(Declined(format!("The name `{name}` would break line {line} of {file}. {message}")))
        }
        None => Ok(edits),
    }
}

/// A use inside a broken statement is not in the index, and would keep the old name.
pub(crate) fn require_no_errors(mode: &Mode) -> Result<(), Declined> {
    match first_error(mode) {
        Some(Diagnostic { file, line, .. }) => Err(Declined(format!(
            "Mend the error on line {line} of {file} first, so that every use is found."
        ))),
        None => Ok(()),
    }
}

fn first_error(mode: &Mode) -> Option<&Diagnostic> {
    mode.diagnostics().iter().find(|diagnostic| diagnostic.is_error())
}

fn subject<'a>(mode: &'a Mode, path: &str, at: TextPosition) -> Result<(Symbol<'a>, Span), Declined> {
    let index = &mode.analysis().index;
    require_no_errors(mode)?;
    let Some((symbol, span)) = Symbol::at(mode, path, at) else {
        return Err(Declined("Put the cursor on a name that the rules declare.".to_owned()));
    };
    let name = symbol.name(index);
    if matches!(symbol, Symbol::Variable(variable) if variable.declared.is_none()) {
        return Err(Declined(format!("`{name}` is part of the language, and cannot be renamed.")));
    }
    let in_library = |file: usize| mode.sources()[file].library;
    let replaces = matches!(symbol, Symbol::Defined(id) if Trees::new(mode).declarations(id).any(|(file, _)| in_library(file)));
    if replaces || symbol.occurrences(index).iter().any(|&(file, _)| in_library(file)) {
        return Err(Declined(format!("A library uses the name `{name}`, so it cannot be renamed here.")));
    }
    Ok((symbol, span))
}

fn check_spelling(symbol: Symbol, name: &str) -> Result<(), Declined> {
    let wanted = if matches!(symbol, Symbol::Variable(_)) { TokenKind::Variable } else { TokenKind::Name };
    match lex(name).as_slice() {
        [only] if only.kind == wanted && name != "$_" => Ok(()),
        [only] if only.kind == TokenKind::Keyword => {
            Err(Declined(format!("`{name}` is a word of the language.")))
        }
        _ => Err(Declined(
            "A name holds letters from A to Z, digits and `_`, and starts with no digit.".to_owned(),
        )),
    }
}

fn is_taken(mode: &Mode, symbol: Symbol, name: &str) -> bool {
    let index = &mode.analysis().index;
    let word = symbol.word(index);
    let is_message =
        index.messages.iter().any(|it| it.name == name && Symbol::Message(it.kind, name).word(index) == word);
    match symbol {
        // `let` assigns to a variable of an outer block, so a shared name would join the two.
        Symbol::Variable(variable) => index.variables.iter().any(|other| {
            let overlaps = other.scope.start <= variable.scope.end && variable.scope.start <= other.scope.end;
            other.name == name && other.file == variable.file && overlaps
        }),
        Symbol::Defined(id) => match index.definitions[id].kind {
            SymbolKind::Field => index.definitions.iter().any(|node| {
                node.fields.contains(&id)
                    && node.fields.iter().any(|&field| index.definitions[field].name == name)
            }),
            SymbolKind::Function if BUILTINS.iter().any(|builtin| builtin.name == name) => true,
            kind => is_message || find_definition(index, kind, name).is_some(),
        },
        Symbol::Message(..) => {
            is_message || index.definitions.iter().any(|it| it.name == name && it.kind.word() == word)
        }
    }
}
