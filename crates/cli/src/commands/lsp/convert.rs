//! The analysis's answers in the protocol's shapes. Positions and ranges already have them.

use duskwright_ide::{Help, OutlineItem, Problem, Suggestion, SuggestionKind, TextEdit, TextRange};
use duskwright_lang::Severity;
use serde_json::{Value, json};

const PLAIN_TEXT: u8 = 1;
const SNIPPET: u8 = 2;

pub fn edit(edit: &TextEdit) -> Value {
    json!({ "range": edit.range, "newText": edit.text })
}

pub fn diagnostic(problem: &Problem) -> Value {
    let message =
        [Some(&problem.message), problem.help.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>();
    let severity = if problem.severity == Severity::Error { 1 } else { 2 };
    json!({ "range": problem.range, "severity": severity, "source": "duskwright", "message": message.join(" ") })
}

pub fn markdown(help: &Help) -> Value {
    let mut blocks = vec![format!("```w5logic\n{}\n```", help.signature)];
    // Doc comments are users' text: only their backticks are markup.
    blocks.extend(help.paragraphs.iter().map(|paragraph| {
        let plain = |part: &str| part.replace('\\', "\\\\").replace('<', "\\<").replace('[', "\\[");
        let parts = paragraph
            .split('`')
            .enumerate()
            .map(|(at, part)| if at % 2 == 0 { plain(part) } else { part.into() });
        parts.collect::<Vec<_>>().join("`")
    }));
    blocks.push(help.variables.iter().map(|variable| format!("- `{variable}`\n")).collect());
    json!({ "kind": "markdown", "value": blocks.join("\n\n").trim_end() })
}

pub fn completion(item: &Suggestion, range: TextRange, has_snippets: bool) -> Value {
    let kind = match item.kind {
        SuggestionKind::Hook => 2,
        SuggestionKind::Function => 3,
        SuggestionKind::Field => 5,
        SuggestionKind::Variable => 6,
        SuggestionKind::Node => 7,
        SuggestionKind::Keyword => 14,
    };
    let (format, text) = match item.snippet.as_ref().filter(|_| has_snippets) {
        // A variable's `$` would otherwise name one of the editor's own.
        Some(snippet) => (SNIPPET, snippet.replace('$', "\\$").replace("\\${", "${")),
        None => (PLAIN_TEXT, item.label.clone()),
    };
    let mut completion = json!({
        "label": item.label,
        "kind": kind,
        "detail": item.detail,
        "sortText": format!("{}{}", item.rank, item.label),
        "insertTextFormat": format,
        "textEdit": { "range": range, "newText": text },
    });
    if let Some(help) = &item.help {
        completion["documentation"] = markdown(help);
    }
    completion
}

pub fn symbol(item: &OutlineItem) -> Value {
    let kind = match item.kind.as_str() {
        "hook" | "step" => 6,
        "field" => 8,
        "function" => 12,
        "constant" | "setting" => 14,
        _ => 5,
    };
    json!({
        "name": item.name,
        "detail": item.kind,
        "kind": kind,
        "range": item.range,
        "selectionRange": item.selection,
        "children": item.children.iter().map(symbol).collect::<Value>(),
    })
}
