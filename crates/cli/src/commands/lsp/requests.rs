//! The protocol's requests, each answered by one of `duskwright_ide`'s functions.

use anyhow::Result;
use duskwright_ide::{self as ide, FileEdit, Place, Text, TextPosition, TextRange};
use duskwright_project::{FileKind, Mode};
use lsp_server::{ErrorCode, Request, Response};
use serde_json::{Map, Value, json};

use super::convert;
use super::workspace::Workspace;

const WHOLE_TEXT: u8 = 1;

pub fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT, "save": true },
        "completionProvider": { "triggerCharacters": ["$", "@", ".", "|"] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "documentSymbolProvider": true,
        "documentFormattingProvider": true,
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
    })
}

/// A request about one file of a mode.
struct Query<'a> {
    workspace: &'a Workspace,
    mode: &'a Mode,
    path: &'a str,
    params: &'a Value,
}

pub fn answer(workspace: &mut Workspace, Request { id, method, params }: Request) -> Response {
    let handler: fn(&Query) -> Result<Value> = match method.as_str() {
        "textDocument/completion" => completion,
        "textDocument/hover" => hover,
        "textDocument/definition" => definition,
        "textDocument/references" => references,
        "textDocument/prepareRename" => prepare_rename,
        "textDocument/rename" => rename,
        "textDocument/documentSymbol" => symbols,
        "textDocument/formatting" => formatting,
        "textDocument/codeAction" => code_actions,
        _ => {
            return Response::new_err(
                id,
                ErrorCode::MethodNotFound as i32,
                format!("There is no method {method}."),
            );
        }
    };
    let Some((mode, path)) = workspace.locate(&params["textDocument"]["uri"]) else {
        return Response::new_ok(id, Value::Null);
    };
    match handler(&Query { workspace, mode: &mode, path: &path, params: &params }) {
        Ok(result) => Response::new_ok(id, result),
        Err(error) => Response::new_err(id, ErrorCode::RequestFailed as i32, error.to_string()),
    }
}

impl Query<'_> {
    fn position(&self) -> Result<TextPosition> {
        Ok(serde_json::from_value(self.params["position"].clone())?)
    }

    /// `None` for a manifest, texts or a scenario.
    fn rules(&self) -> Result<Option<String>> {
        let is_rules = matches!(FileKind::of(self.path), Some(FileKind::Rules | FileKind::NpcTemplate));
        is_rules.then(|| self.workspace.text(&self.params["textDocument"]["uri"])).transpose()
    }

    fn location(&self, place: &Place) -> Option<Value> {
        Some(json!({ "uri": self.workspace.uri(self.mode, &place.file)?, "range": place.range }))
    }

    fn workspace_edit(&self, files: &[FileEdit]) -> Value {
        let change = |file: &FileEdit| {
            Some((self.workspace.uri(self.mode, &file.file)?, file.edits.iter().map(convert::edit).collect()))
        };
        json!({ "changes": files.iter().filter_map(change).collect::<Map<_, _>>() })
    }
}

fn completion(query: &Query) -> Result<Value> {
    let found = ide::complete(query.mode, query.path, query.position()?);
    Ok(found
        .items
        .iter()
        .map(|item| convert::completion(item, found.range, query.workspace.has_snippets))
        .collect())
}

fn hover(query: &Query) -> Result<Value> {
    let found = ide::hover(query.mode, query.path, query.position()?);
    Ok(found.map(|found| json!({ "contents": convert::markdown(&found.help), "range": found.range })).into())
}

fn definition(query: &Query) -> Result<Value> {
    Ok(ide::definition(query.mode, query.path, query.position()?)
        .and_then(|place| query.location(&place))
        .into())
}

fn references(query: &Query) -> Result<Value> {
    let at = query.position()?;
    let left_out = ide::definition(query.mode, query.path, at)
        .filter(|_| query.params["context"]["includeDeclaration"] == false);
    let places = ide::references(query.mode, query.path, at).into_iter().flat_map(|found| found.places);
    Ok(places
        .filter(|place| Some(place) != left_out.as_ref())
        .filter_map(|place| query.location(&place))
        .collect())
}

fn prepare_rename(query: &Query) -> Result<Value> {
    let (name, range) = ide::renameable(query.mode, query.path, query.position()?)?;
    Ok(json!({ "range": range, "placeholder": name }))
}

fn rename(query: &Query) -> Result<Value> {
    let name = query.params["newName"].as_str().unwrap_or_default();
    Ok(query.workspace_edit(&ide::rename(query.mode, query.path, query.position()?, name)?))
}

fn symbols(query: &Query) -> Result<Value> {
    Ok(ide::outline(&query.rules()?.unwrap_or_default()).iter().map(convert::symbol).collect())
}

fn formatting(query: &Query) -> Result<Value> {
    let Some(text) = query.rules()? else { return Ok(Value::Null) };
    let formatted = ide::format(&text)?;
    Ok((formatted != text)
        .then(|| convert::edit(&Text::new(&text).edit_into(&formatted)))
        .into_iter()
        .collect())
}

fn code_actions(query: &Query) -> Result<Value> {
    let asked: TextRange = serde_json::from_value(query.params["range"].clone())?;
    let mut actions = Vec::new();
    for problem in ide::problems(query.mode).iter().filter(|problem| problem.file == query.path) {
        let touches =
            problem.range.start.line <= asked.end.line && asked.start.line <= problem.range.end.line;
        actions.extend(problem.fixes.iter().filter(|_| touches).map(|fix| {
            let (diagnostic, edit) = (convert::diagnostic(problem), query.workspace_edit(&fix.edits));
            json!({ "title": fix.title, "kind": "quickfix", "diagnostics": [diagnostic], "edit": edit })
        }));
    }
    Ok(actions.into())
}
