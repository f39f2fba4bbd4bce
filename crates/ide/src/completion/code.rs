//! Completion in hooks, steps and functions.

use std::collections::BTreeMap;

use duskwright_lang::index::{DefinitionId, MessageKind, SymbolKind, Variable};
use duskwright_lang::reference::{BUILTINS, Builtin, CLAUSES, Form, GLOBALS, Power};
use duskwright_lang::{Index, NodeKind};

use super::context::{Context, Scope};
use super::{Suggestion, SuggestionKind};
use crate::symbol::{Cursor, find_definition};
use crate::{help, snippets};

const STATEMENTS: [(&str, &str, Power); 12] = [
    ("let", "let $${1:name} = ${2};", Power::Lobby),
    ("if", "if ${1} { ${2} }", Power::Lobby),
    ("if let", "if let $${1:name} = ${2} { ${3} }", Power::Lobby),
    ("else", "else { ${1} }", Power::Lobby),
    ("for", "for let $${1:c} = ${2:@character} {\n\t${3}\n}", Power::Lobby),
    ("true", "true", Power::Lobby),
    ("false", "false", Power::Lobby),
    ("ask", "ask ${1:Name}", Power::Ask),
    ("spawn", "spawn", Power::Change),
    ("notify", "notify ${1:Name};", Power::Change),
    ("record", "record", Power::Change),
    ("with", "with", Power::Ask),
];

/// The suggestions, and whether they are all that can stand here.
pub(super) fn complete(index: &Index, context: &Context, cursor: Cursor) -> (Vec<Suggestion>, bool) {
    let power = match context.scope {
        Scope::Code(Some(hook)) => hook.power,
        _ => Power::Change,
    };
    let only = match (&cursor.source[context.word.range()], &context.before[..]) {
        (word, _) if word.starts_with('$') => variables(index, context, cursor),
        (word, _) if word.starts_with('@') => globals(power),
        (_, [.., owner, "."]) => {
            let variable = in_scope(index, cursor).find(|variable| variable.name == *owner);
            fields(index, variable.and_then(|variable| variable.fields_of), "")
        }
        (_, [.., "|"]) => functions(index, power, true),
        (_, [.., "spawn"]) => ["voting", "sequence", "event *"].map(Suggestion::keyword).into(),
        (_, [.., "with"]) => clauses(context),
        (_, [.., "notify" | "record"] | [.., "notify", "character"]) => {
            messages(index, MessageKind::Notice, cursor)
        }
        (_, [.., "ask"]) => messages(index, MessageKind::Ask, cursor),
        (_, [.., "let"]) => Vec::new(),
        _ => return (anything(index, context, cursor, power), false),
    };
    (only, true)
}

fn anything(index: &Index, context: &Context, cursor: Cursor, power: Power) -> Vec<Suggestion> {
    let mut items = arguments(index, context);
    items.extend(variables(index, context, cursor));
    items.extend(globals(power));
    items.extend(functions(index, power, false));
    let statements = STATEMENTS.iter().filter(|(.., needs)| *needs <= power);
    items.extend(statements.map(|(label, snippet, _)| Suggestion::keyword(label).inserting(*snippet)));
    for definition in index.definitions.iter().filter(|definition| !definition.is_abstract) {
        let (name, word) = (&definition.name, definition.kind.word());
        let item =
            Suggestion::new(SuggestionKind::Node, name, word).with_help(help::definition(index, definition));
        match definition.kind {
            SymbolKind::Function | SymbolKind::Field | SymbolKind::Node(NodeKind::Mode | NodeKind::Win) => {}
            SymbolKind::Const | SymbolKind::Setting => items.push(item),
            SymbolKind::Node(NodeKind::Pile | NodeKind::Track | NodeKind::Counter) => items.push(item),
            // With its kind, a name stays right when another kind of node takes it too.
            SymbolKind::Node(_) => items.push(item.inserting(format!("{word} {name}"))),
        }
    }
    let is_declared = |kind: &NodeKind| index.definitions.iter().any(|it| it.kind == SymbolKind::Node(*kind));
    items.extend(NodeKind::ALL.into_iter().filter(is_declared).map(|kind| Suggestion::keyword(kind.word())));
    items
}

/// Innermost first.
fn in_scope<'a>(index: &'a Index, cursor: Cursor) -> impl Iterator<Item = &'a Variable> {
    index.variables.iter().rev().filter(move |variable| {
        let is_declared = variable.declared.is_none_or(|name| name.end < cursor.offset);
        variable.file == cursor.file && variable.scope.touches(cursor.offset) && is_declared
    })
}

fn variables(index: &Index, context: &Context, cursor: Cursor) -> Vec<Suggestion> {
    let mut types = BTreeMap::new();
    for variable in in_scope(index, cursor) {
        types.entry(variable.name.as_str()).or_insert_with(|| variable.ty.clone());
    }
    // The checker skips a body that lacks its `}`, and the variable of a `filter` that lacks its `)`.
    if let (true, Scope::Code(Some(hook))) = (types.is_empty(), context.scope) {
        types = help::hook_variables(hook).collect();
    }
    for (name, arguments) in context.calls() {
        let binds = BUILTINS.iter().any(|builtin| builtin.name == name && builtin.usage.contains("$x"));
        if let Some(bound) =
            arguments.windows(2).rfind(|pair| binds && pair[0].starts_with('$') && pair[1] == ",")
        {
            types.entry(bound[0]).or_default();
        }
    }
    types.remove("$_");
    types.into_iter().map(|(name, ty)| Suggestion::new(SuggestionKind::Variable, name, ty)).collect()
}

fn globals(power: Power) -> Vec<Suggestion> {
    let all = GLOBALS.iter().filter(|_| power > Power::Lobby);
    all.map(|it| {
        Suggestion::new(SuggestionKind::Variable, it.name, it.ty.to_string()).with_help(help::global(it))
    })
    .collect()
}

/// The fields of a node, or of every node where it is not known.
fn fields(index: &Index, of: Option<DefinitionId>, suffix: &str) -> Vec<Suggestion> {
    let all = index.definitions.iter().enumerate().filter(|(_, it)| it.kind == SymbolKind::Field);
    let wanted = all.filter(|(id, _)| of.is_none_or(|node| index.definitions[node].fields.contains(id)));
    let types: BTreeMap<_, _> = wanted.map(|(_, field)| (&field.name, &field.detail)).collect();
    let item =
        |(name, ty)| Suggestion::new(SuggestionKind::Field, name, ty).inserting(format!("{name}{suffix}"));
    types.into_iter().map(item).collect()
}

/// The fields that the innermost open call still wants.
fn arguments(index: &Index, context: &Context) -> Vec<Suggestion> {
    let Some((name, given @ ([] | [.., ","]))) = context.calls().next() else { return Vec::new() };
    let node = |kind, name: &str| find_definition(index, SymbolKind::Node(kind), name);
    let owner = match name {
        "add" => given.iter().rev().find_map(|word| node(NodeKind::Label, word)),
        _ if context.statement().contains(&"spawn") => node(NodeKind::Voting, name),
        _ => node(NodeKind::Notice, name),
    };
    let mut wanted = owner.map(|owner| fields(index, Some(owner), " = ")).unwrap_or_default();
    wanted.retain(|field| !given.contains(&field.label.as_str()));
    wanted
}

fn functions(index: &Index, power: Power, piped: bool) -> Vec<Suggestion> {
    let mut items = Vec::new();
    for function in index.definitions.iter().filter(|it| it.kind == SymbolKind::Function) {
        let (head, result) = function.detail.split_once("->").unwrap_or((&function.detail, ""));
        let parameters: Vec<&str> = head.split('$').skip(1).filter_map(|it| it.split(':').next()).collect();
        if !(piped && parameters.is_empty()) {
            let snippet = snippets::call(&function.name, parameters.into_iter().skip(usize::from(piped)));
            let item = Suggestion::new(SuggestionKind::Function, &function.name, result.trim());
            items.push(item.with_help(help::definition(index, function)).inserting(snippet));
        }
    }
    for builtin in
        BUILTINS.iter().filter(|builtin| builtin.power <= power && !(piped && builtin.usage.is_empty()))
    {
        if !items.iter().any(|item| item.label == builtin.name) {
            let item = Suggestion::new(SuggestionKind::Function, builtin.name, help::result(builtin.result));
            items.push(item.with_help(help::builtin(builtin.name)).inserting(builtin_call(builtin, piped)));
        }
    }
    items
}

fn builtin_call(builtin: &Builtin, piped: bool) -> String {
    let supplied = piped.then_some(if let Form::Plain { piped, .. } = builtin.form { piped } else { 0 });
    let is_needed = |part: &str| !part.is_empty() && part != "..." && !part.contains('=');
    let parameters =
        builtin.usage.split(", ").enumerate().filter(|&(at, part)| Some(at) != supplied && is_needed(part));
    snippets::call(builtin.name, parameters.map(|(_, part)| part))
}

fn clauses(context: &Context) -> Vec<Suggestion> {
    let owner = context.clause_owner();
    let open =
        CLAUSES.iter().filter(|it| Some(it.statement) == owner && !context.statement().contains(&it.name));
    open.map(|it| {
        Suggestion::keyword(it.name).with_help(help::clause(it)).inserting(format!("{}(${{1}})", it.name))
    })
    .collect()
}

/// The notices or questions that the rules already have.
fn messages(index: &Index, kind: MessageKind, cursor: Cursor) -> Vec<Suggestion> {
    let sent = index
        .messages
        .iter()
        .filter(|it| it.kind == kind && !(it.file == cursor.file && it.span.touches(cursor.offset)));
    let declared = index
        .definitions
        .iter()
        .filter(|it| kind == MessageKind::Notice && it.kind == SymbolKind::Node(NodeKind::Notice));
    let mut names: Vec<&str> =
        sent.map(|it| it.name.as_str()).chain(declared.map(|it| it.name.as_str())).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().map(|name| Suggestion::new(SuggestionKind::Node, name, "")).collect()
}
