//! The declarations of one file.

use duskwright_lang::Span;
use duskwright_lang::syntax::ast::{Item, ItemKind, Member, Name, Routine};
use duskwright_lang::syntax::parse;
use serde::Serialize;
use ts_rs::TS;

use crate::{Text, TextRange};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OutlineItem {
    /// A node's kind, or `function`, `constant`, `setting`, `hook`, `step` or `field`.
    pub kind: String,
    pub name: String,
    pub range: TextRange,
    /// Of the name alone.
    pub selection: TextRange,
    pub children: Vec<OutlineItem>,
}

pub fn outline(source: &str) -> Vec<OutlineItem> {
    if crate::templates::holds_templates(source) {
        return crate::templates::outline(source);
    }
    let text = Text::new(source);
    parse(source).0.items.iter().map(|item| declaration(&text, item)).collect()
}

pub(crate) fn entry(text: &Text, kind: &str, name: &Name, span: Span) -> OutlineItem {
    let (range, selection) = (text.range(span), text.range(name.span));
    OutlineItem { kind: kind.to_owned(), name: name.text.clone(), range, selection, children: Vec::new() }
}

fn declaration(text: &Text, item: &Item) -> OutlineItem {
    let (kind, members) = match &item.kind {
        ItemKind::Node(node) => (node.kind.word(), node.members.as_slice()),
        ItemKind::Function(_) => ("function", [].as_slice()),
        ItemKind::Const(_) => ("constant", [].as_slice()),
        ItemKind::Setting { .. } => ("setting", [].as_slice()),
    };
    let routine = |kind, Routine { name, body }: &Routine| entry(text, kind, name, name.span.to(body.span));
    let children = members.iter().flat_map(|member| match member {
        Member::Hook(hook) => vec![routine("hook", hook)],
        Member::Step(step) => vec![routine("step", step)],
        Member::Trigger { steps, .. } => steps.iter().map(|step| routine("step", step)).collect(),
        Member::Field(field) => vec![entry(text, "field", &field.name, field.ty.span.to(field.name.span))],
        _ => Vec::new(),
    });
    OutlineItem { children: children.collect(), ..entry(text, kind, &item.name, item.span) }
}
