//! Rules that were edited as code, and their move from one character's name to another's.

use duskwright_lang::NodeKind;
use duskwright_lang::syntax::ast::{Item, ItemKind};
use duskwright_lang::syntax::{TokenKind, lex, parse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The words before a name that say which kind of node is meant.
const KINDS: [&str; 16] = [
    "action",
    "card",
    "character",
    "counter",
    "event",
    "label",
    "mode",
    "notice",
    "option",
    "phase",
    "pile",
    "scene",
    "sequence",
    "team",
    "voting",
    "win",
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "AbilityCode")]
pub struct Code {
    pub rules: String,
    /// In Fluent, for what the rules declare.
    pub texts: String,
}

/// A name that the code gives, and the one that takes its place.
struct Renaming {
    kind: String,
    from: String,
    to: String,
}

fn kind_of(item: &Item) -> String {
    match &item.kind {
        ItemKind::Node(node) => node.kind.to_string(),
        ItemKind::Function(_) => "func".to_owned(),
        ItemKind::Const(_) => "const".to_owned(),
        ItemKind::Setting { .. } => "setting".to_owned(),
    }
}

fn is_extension(item: &Item) -> bool {
    matches!(&item.kind, ItemKind::Node(node) if node.is_extension)
}

fn is_owner(item: &Item) -> bool {
    matches!(&item.kind, ItemKind::Node(node)
        if node.is_extension && node.kind == NodeKind::Character && node.bases.iter().any(|it| it.text == "Automated"))
}

/// The ids of the messages that name what these rules declare.
pub fn declared_texts(rules: &str) -> Vec<String> {
    let declared = parse(rules).0.items.into_iter().filter(|item| !is_extension(item));
    declared.map(|item| format!("{}-{}", kind_of(&item), item.name.text)).collect()
}

impl Code {
    /// The same for the character that is called `name` in the rules, line for line. All that it declares
    /// then starts with that name, so two copies of one ability can share a script.
    ///
    /// `None` unless it says `extend character … : Automated`.
    pub fn adopted_by(&self, name: &str) -> Option<Self> {
        let items = parse(&self.rules).0.items;
        let owner = &items.iter().find(|item| is_owner(item))?.name.text;
        let renaming = |item: &Item| {
            let from = item.name.text.clone();
            let to = match from.strip_prefix(owner.as_str()) {
                Some(rest) => format!("{name}{rest}"),
                None if from.starts_with(char::is_uppercase) => format!("{name}{from}"),
                None => format!("{name}_{from}"),
            };
            Renaming { kind: kind_of(item), from, to }
        };
        let named =
            items.iter().filter(|item| !is_extension(item) || is_owner(item) && item.name.text == *owner);
        let renamings: Vec<Renaming> = named.map(renaming).collect();
        Some(Self {
            rules: rename_in_rules(&self.rules, &renamings),
            texts: rename_in_texts(&self.texts, &renamings),
        })
    }
}

fn rename_in_rules(rules: &str, renamings: &[Renaming]) -> String {
    let tokens: Vec<_> = lex(rules).into_iter().filter(|token| !token.is_comment()).collect();
    let word = |at: usize| tokens.get(at).map_or("", |token| &rules[token.span.range()]);
    let (mut renamed, mut copied) = (String::new(), 0);
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Name) {
        let (before, after) = (word(at.wrapping_sub(1)), word(at + 1));
        let is_meant = |it: &&Renaming| {
            it.from == word(at)
                && match it.kind.as_str() {
                    _ if before == "." => false,
                    "func" => after == "(",
                    "notice" if word(at.wrapping_sub(2)) == "notify" => true,
                    kind => kind == before || !KINDS.contains(&before),
                }
        };
        if let Some(renaming) = renamings.iter().find(is_meant) {
            let range = token.span.range();
            renamed += &rules[copied..range.start];
            renamed += &renaming.to;
            copied = range.end;
        }
    }
    renamed + &rules[copied..]
}

fn rename_in_texts(texts: &str, renamings: &[Renaming]) -> String {
    let rename = |line: &str| {
        let renamed = renamings.iter().find_map(|Renaming { kind, from, to }| {
            let rest = line.strip_prefix(&format!("{kind}-{from}"))?;
            rest.trim_start().starts_with('=').then(|| format!("{kind}-{to}{rest}"))
        });
        renamed.unwrap_or_else(|| line.to_owned())
    };
    texts.split_inclusive('\n').map(rename).collect()
}
