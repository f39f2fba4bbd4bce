//! Completion outside code: declarations, members, hooks and types.

use duskwright_lang::NodeKind;
use duskwright_lang::reference::MemberInfo;
use duskwright_lang::syntax::ast::{ItemKind, Member};
use duskwright_lang::syntax::parse;

use super::context::{Context, Scope};
use super::{Suggestion, SuggestionKind};
use crate::symbol::Cursor;
use crate::{help, snippets};

const TYPES: [&str; 15] = [
    "int",
    "bool",
    "string",
    "character",
    "character type",
    "team",
    "card",
    "option",
    "label",
    "voting",
    "pile",
    "counter",
    "phase type",
    "scene type",
    "maybe",
];

pub(super) fn complete(context: &Context, cursor: Cursor) -> (Vec<Suggestion>, bool) {
    let words = |words: &[&str]| (words.iter().map(|word| Suggestion::keyword(word)).collect(), true);
    let values =
        |kind: NodeKind, key: &str| kind.members().iter().find(|it| it.key == key).map(|it| it.values);
    match (context.scope, &context.before[..]) {
        (Scope::File, []) => (declarations(), false),
        (Scope::File, ["abstract" | "extend"]) => words(&NodeKind::ALL.map(NodeKind::word)),
        (Scope::Signature, [.., ":" | "->" | "{" | "maybe"]) | (Scope::Node(_), [.., "with" | "maybe"]) => {
            words(&TYPES)
        }
        (Scope::Node(kind), [.., "func"]) => (hooks(kind, cursor, ""), true),
        (Scope::Node(kind), [.., "{" | "}" | ";"]) => {
            (kind.members().iter().map(member).chain(hooks(kind, cursor, "func ")).collect(), false)
        }
        (Scope::Node(kind), &[.., key]) | (Scope::List(kind, key), _) => {
            words(values(kind, key).unwrap_or_default())
        }
        (Scope::Trigger, [.., "{" | "}"]) => {
            (vec![Suggestion::keyword("step").inserting("step ${1:name} { ${2} }")], false)
        }
        _ => (Vec::new(), false),
    }
}

fn declarations() -> Vec<Suggestion> {
    let nodes = NodeKind::ALL.map(|kind| {
        Suggestion::keyword(kind.word())
            .with_help(help::node_kind(kind))
            .inserting(snippets::node(kind, "${1:Name}"))
    });
    let others = [
        Suggestion::keyword("func").inserting("func ${1:name}(${2:$c: character}) {\n\t${3}\n}"),
        Suggestion::keyword("const").inserting("const ${1:Name} = ${2:1};"),
        Suggestion::keyword("setting").inserting("setting ${1:Name} = ${2:false};"),
        Suggestion::keyword("abstract"),
        Suggestion::keyword("extend"),
    ];
    nodes.into_iter().chain(others).collect()
}

fn member(info: &MemberInfo) -> Suggestion {
    let key = info.key;
    let snippet = match info.example.strip_prefix(key).unwrap_or_default().trim_start() {
        _ if key == "with" => "with ${1:int} ${2:name};".to_owned(),
        _ if key == "step" => "step ${1:name} { ${2} }".to_owned(),
        rest if rest.starts_with('{') => format!("{key} {{ ${{1}} }}"),
        rest if rest.ends_with(';') => format!("{key} ${{1}};"),
        _ => format!("{key} ${{1:now}} {{\n\tstep ${{2:name}} {{ ${{3}} }}\n}}"),
    };
    Suggestion::keyword(key).with_help(help::member(info)).inserting(snippet)
}

/// The hooks that the node does not have yet.
fn hooks(kind: NodeKind, cursor: Cursor, prefix: &str) -> Vec<Suggestion> {
    let items = parse(cursor.source).0.items;
    let members = match items.iter().rfind(|item| item.span.start <= cursor.offset).map(|item| &item.kind) {
        Some(ItemKind::Node(node)) => node.members.as_slice(),
        _ => &[],
    };
    let is_written = |name: &str| {
        let elsewhere = |member: &Member| matches!(member, Member::Hook(hook) if hook.name.text == name && !hook.name.span.touches(cursor.offset));
        members.iter().any(elsewhere)
    };
    let missing = kind.hooks().filter(|hook| !is_written(hook.name));
    let suggestions = missing.map(|hook| {
        Suggestion::new(SuggestionKind::Hook, format!("{prefix}{}", hook.name), help::result(hook.result))
            .with_help(help::hook(hook))
            .inserting(format!("{prefix}{}", snippets::hook(hook)))
    });
    suggestions.collect()
}
