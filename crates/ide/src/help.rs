//! What hovering and completion say about a word.

use duskwright_lang::index::{Definition, MessageKind, SymbolKind};
use duskwright_lang::reference::{
    BUILTINS, Builtin, CLAUSES, ClauseInfo, GLOBALS, GlobalInfo, HookInfo, MemberInfo, Power,
};
use duskwright_lang::{Index, NodeKind, Span, Type};
use duskwright_project::Mode;
use serde::Serialize;
use ts_rs::TS;

use crate::completion::context::{Context, Scope};
use crate::symbol::{Cursor, Symbol};
use crate::{Text, TextPosition, TextRange};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Help {
    /// One line of code for each form.
    pub signature: String,
    /// Plain text, with code in backticks.
    pub paragraphs: Vec<String>,
    /// A hook's variables or a node's fields, as `name: type`.
    pub variables: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hover {
    pub range: TextRange,
    pub help: Help,
}

impl Help {
    pub(crate) fn new(signature: impl Into<String>, doc: &str) -> Self {
        let paragraphs =
            doc.split("\n\n").filter(|part| !part.is_empty()).map(|part| part.replace('\n', " "));
        Self { signature: signature.into(), paragraphs: paragraphs.collect(), variables: Vec::new() }
    }
}

pub fn hover(mode: &Mode, path: &str, at: TextPosition) -> Option<Hover> {
    if crate::templates::is_template_file(path) {
        return crate::templates::hover(mode, path, at);
    }
    let (help, span) = match Symbol::at(mode, path, at) {
        Some((found, span)) => (symbol(&mode.analysis().index, found), span),
        None => language_word(Cursor::at(mode, path, at)?)?,
    };
    Some(Hover { range: Text::new(&mode.files().text(path)?).range(span), help })
}

fn symbol(index: &Index, symbol: Symbol) -> Help {
    match symbol {
        Symbol::Defined(id) => definition(index, &index.definitions[id]),
        Symbol::Variable(variable) => Help::new(format!("{}: {}", variable.name, variable.ty), ""),
        Symbol::Message(kind, name) => {
            let (word, what) =
                (symbol.word(index), if kind == MessageKind::Ask { "question" } else { "sentence" });
            Help::new(
                format!("{word} {name}"),
                &format!("Its {what} is `{word}-{name}` in the mode's texts."),
            )
        }
    }
}

fn language_word(cursor: Cursor) -> Option<(Help, Span)> {
    let context = Context::at(cursor.source, cursor.offset)?;
    let word = &cursor.source[context.word.range()];
    let is_called = cursor.source[context.word.end as usize..].trim_start().starts_with('(');
    let help = match (context.scope, context.before.last().copied()) {
        (Scope::Node(kind), Some("func")) => kind.hooks().find(|it| it.name == word).map(hook),
        (Scope::Node(kind), Some("{" | "}" | ";")) => {
            kind.members().iter().find(|it| it.key == word).map(member)
        }
        (Scope::Node(kind), Some(key)) => {
            kind.members().iter().find(|it| it.key == key && it.values.contains(&word)).map(member)
        }
        (Scope::Code(_), Some("with")) => {
            let name = if word == "eligable" { "eligible" } else { word };
            CLAUSES
                .iter()
                .find(|it| it.name == name && Some(it.statement) == context.clause_owner())
                .map(clause)
        }
        (Scope::Code(_), _) if is_called && BUILTINS.iter().any(|it| it.name == word) => Some(builtin(word)),
        _ => GLOBALS.iter().find(|it| it.name == word).map(global),
    };
    Some((help.or_else(|| NodeKind::from_word(word).map(node_kind))?, context.word))
}

pub(crate) fn definition(index: &Index, definition: &Definition) -> Help {
    let Definition { name, detail, .. } = definition;
    let signature = match definition.kind {
        SymbolKind::Node(kind) if definition.is_abstract => format!("abstract {kind} {name}"),
        SymbolKind::Node(kind) => format!("{kind} {name}"),
        SymbolKind::Function => detail.clone(),
        SymbolKind::Const => format!("const {name}: {detail}"),
        SymbolKind::Setting => format!("setting {name}: {detail}"),
        SymbolKind::Field => format!("{name}: {detail}"),
    };
    let fields = definition.fields.iter().map(|&id| &index.definitions[id]);
    let variables = fields.map(|field| format!("{}: {}", field.name, field.detail)).collect();
    Help { variables, ..Help::new(signature, definition.doc.as_deref().unwrap_or_default()) }
}

/// Empty where there is no value.
pub(crate) fn result(ty: Type) -> String {
    if ty == Type::VOID { String::new() } else { ty.to_string() }
}

fn arrow(ty: Type) -> String {
    if ty == Type::VOID { String::new() } else { format!(" -> {ty}") }
}

pub(crate) fn hook_variables(hook: &HookInfo) -> impl Iterator<Item = (&str, String)> {
    let game = (hook.power > Power::Lobby).then_some(("$game", Type::instance(NodeKind::Mode)));
    game.into_iter().chain(hook.variables.iter().copied()).map(|(name, ty)| (name, ty.to_string()))
}

pub(crate) fn hook(hook: &HookInfo) -> Help {
    let mut help = Help::new(format!("func {}{}", hook.name, arrow(hook.result)), hook.doc);
    match hook.default {
        None => help.paragraphs.push(format!("Every {} needs it.", hook.node)),
        Some(default) if hook.result != Type::VOID => {
            help.paragraphs.push(format!("If left out: {default}."))
        }
        Some(_) => {}
    }
    Help { variables: hook_variables(hook).map(|(name, ty)| format!("{name}: {ty}")).collect(), ..help }
}

pub(crate) fn builtin_signature(builtin: &Builtin) -> String {
    format!("{}({}){}", builtin.name, builtin.usage, arrow(builtin.result))
}

/// Every form of the function.
pub(crate) fn builtin(name: &str) -> Help {
    let forms = || BUILTINS.iter().filter(|builtin| builtin.name == name);
    let mut paragraphs: Vec<String> = forms().map(|form| form.doc.to_owned()).collect();
    paragraphs.dedup();
    Help {
        signature: forms().map(builtin_signature).collect::<Vec<_>>().join("\n"),
        paragraphs,
        variables: Vec::new(),
    }
}

pub(crate) fn global(global: &GlobalInfo) -> Help {
    Help::new(format!("{}: {}", global.name, global.ty), global.doc)
}

pub(crate) fn clause(clause: &ClauseInfo) -> Help {
    Help::new(format!("{} ... with {}(...)", clause.statement, clause.name), clause.doc)
}

pub(crate) fn member(member: &MemberInfo) -> Help {
    let mut help = Help::new(member.example, member.doc);
    if !member.values.is_empty() {
        help.paragraphs.push(format!("It takes `{}`.", member.values.join("`, `")));
    }
    help
}

pub(crate) fn node_kind(kind: NodeKind) -> Help {
    Help::new(kind.word(), kind.doc())
}
