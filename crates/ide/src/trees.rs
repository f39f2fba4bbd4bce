//! The syntax trees of a whole mode, for questions that the index does not answer.

use std::collections::HashMap;

use duskwright_lang::index::{DefinitionId, SymbolKind};
use duskwright_lang::syntax::ast::{Block, Expr, ExprKind, File, Item, ItemKind, Member};
use duskwright_lang::syntax::parse;
use duskwright_lang::{FileId, Index};
use duskwright_project::Mode;

use crate::symbol::find_definition;

pub(crate) struct Trees<'a> {
    index: &'a Index,
    files: Vec<File>,
    /// The file and the place in it of each declaration and extension, in the order of reading.
    by_name: HashMap<(SymbolKind, String), Vec<(FileId, usize)>>,
}

impl<'a> Trees<'a> {
    pub fn new(mode: &'a Mode) -> Self {
        let files: Vec<File> = mode.sources().iter().map(|source| parse(&source.text).0).collect();
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for (file, tree) in files.iter().enumerate() {
            for (at, item) in tree.items.iter().enumerate() {
                by_name.entry((SymbolKind::of(item), item.name.text.clone())).or_default().push((file, at));
            }
        }
        Self { index: &mode.analysis().index, files, by_name }
    }

    /// Everything that declares or extends this name, a library's replaced declaration too.
    pub fn declarations(&self, id: DefinitionId) -> impl DoubleEndedIterator<Item = (FileId, &Item)> {
        let definition = &self.index.definitions[id];
        let places = self.by_name.get(&(definition.kind, definition.name.clone())).into_iter().flatten();
        places.map(|&(file, at)| (file, &self.files[file].items[at]))
    }

    /// The body whose value counts for a node's hook: an extension's, its own, or a base's.
    pub fn hook(&self, id: DefinitionId, name: &str) -> Option<&Block> {
        let (mut waiting, mut seen) = (vec![id], Vec::new());
        while let Some(id) = waiting.pop() {
            if seen.contains(&id) {
                continue;
            }
            seen.push(id);
            let definition = &self.index.definitions[id];
            let mut parts: Vec<_> = self
                .declarations(id)
                .filter_map(|(file, item)| match &item.kind {
                    ItemKind::Node(node) if node.is_extension || file == definition.file => Some(node),
                    _ => None,
                })
                .collect();
            parts.sort_by_key(|node| node.is_extension);
            let own = parts.iter().rev().flat_map(|node| &node.members).find_map(|member| match member {
                Member::Hook(hook) if hook.name.text == name => Some(&hook.body),
                _ => None,
            });
            if own.is_some() {
                return own;
            }
            let bases = parts.iter().flat_map(|node| &node.bases).rev();
            waiting.extend(bases.filter_map(|base| find_definition(self.index, definition.kind, &base.text)));
        }
        None
    }

    /// The expressions that a node's hook may end with, through branches, variables and named functions.
    pub fn hook_results(&self, id: DefinitionId, name: &str) -> Vec<&ExprKind> {
        let Some(body) = self.hook(id, name) else { return Vec::new() };
        let (mut results, mut followed) = (Vec::new(), Vec::new());
        let mut waiting: Vec<(&Block, &Expr)> =
            body.statements.last().map(|last| (body, last)).into_iter().collect();
        while let Some((routine, expr)) = waiting.pop() {
            if followed.iter().any(|&other| std::ptr::eq(other, expr)) {
                continue;
            }
            followed.push(expr);
            let (routine, next) = match &expr.kind {
                ExprKind::Parenthesised(inner) => (routine, vec![&**inner]),
                ExprKind::If(branch) => {
                    let blocks = branch.otherwise.iter().chain([&branch.then]);
                    (routine, blocks.filter_map(|block| block.statements.last()).collect())
                }
                ExprKind::Variable(variable) => (routine, assignments(routine, &variable.text)),
                ExprKind::Call(call) => match self.function(&call.name.text) {
                    Some(called) => (called, called.statements.last().into_iter().collect()),
                    None => (routine, Vec::new()),
                },
                _ => (routine, Vec::new()),
            };
            if next.is_empty() {
                results.push(&expr.kind);
            }
            waiting.extend(next.into_iter().map(|expr| (routine, expr)));
        }
        results
    }

    fn function(&self, name: &str) -> Option<&Block> {
        match &self.declarations(find_definition(self.index, SymbolKind::Function, name)?).next_back()?.1.kind
        {
            ItemKind::Function(function) => Some(&function.body),
            _ => None,
        }
    }
}

/// The values that `let` gives a variable anywhere in a routine.
fn assignments<'a>(routine: &'a Block, variable: &str) -> Vec<&'a Expr> {
    let (mut waiting, mut values): (Vec<&Expr>, _) = (routine.statements.iter().collect(), Vec::new());
    while let Some(expr) = waiting.pop() {
        match &expr.kind {
            ExprKind::Let(name, value) if name.text == variable => values.push(&**value),
            _ => waiting.extend(expr.children()),
        }
    }
    values
}
