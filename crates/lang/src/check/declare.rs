//! Gives every declaration a number, and finds them by name.

use std::collections::HashMap;

use super::{Checker, Decl, DeclId, Layer, Traits};
use crate::index::{Definition, Role, SymbolKind, Use};
use crate::syntax::ast::{Item, ItemKind, Name};
use crate::{FileId, NodeKind, limits};

/// Where a name stands.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub file: FileId,
    pub within: DeclId,
}

impl<'a> Checker<'a> {
    pub(super) fn declare(&mut self, items: impl Iterator<Item = (FileId, &'a Item)>) {
        let mut extensions = Vec::new();
        for (count, (file, item)) in items.enumerate() {
            if count == limits::DECLARATIONS {
                self.report.error(
                    file,
                    item.name.span,
                    format!("A mode can have at most {count} declarations."),
                );
                break;
            }
            match &item.kind {
                ItemKind::Node(node) if node.is_extension => {
                    extensions.push((&item.name, Layer { file, node }))
                }
                _ => self.add_declaration(file, item),
            }
        }
        self.number_declarations();
        for (name, layer) in extensions {
            let kind = SymbolKind::Node(layer.node.kind);
            match self.find(kind, &name.text) {
                Some(decl) => {
                    self.note_use(Origin { file: layer.file, within: decl }, name, decl, Role::Extend);
                    self.decls[decl].extensions.push(layer);
                }
                None => self.report_unknown(layer.file, kind, name),
            }
        }
    }

    fn add_declaration(&mut self, file: FileId, item: &'a Item) {
        let (kind, name) = (SymbolKind::of(item), &item.name);
        let decl = Decl {
            file,
            item,
            kind,
            number: None,
            extensions: Vec::new(),
            layers: Vec::new(),
            listing: Vec::new(),
            is_base: false,
            damaged: false,
            traits: Traits::default(),
            value: None,
        };
        let Some(earlier) = self.find(kind, &name.text) else {
            self.by_name.entry(&name.text).or_default().push(self.decls.len());
            self.decls.push(decl);
            return;
        };
        let first = &self.decls[earlier];
        if self.files[first.file].library && first.file != file {
            self.decls[earlier] = decl;
            return;
        }
        let place = format!(
            "{}, line {}",
            self.files[first.file].path,
            self.report.line(first.file, first.item.name.span)
        );
        let message = format!("There is already a {} called `{}`.", kind.word(), name.text);
        self.report.error(file, name.span, message).with_help(format!("The first is in {place}."));
        // No name leads to it, but its own mistakes are still reported.
        self.decls.push(decl);
    }

    fn number_declarations(&mut self) {
        let mut counts: HashMap<SymbolKind, u32> = HashMap::new();
        for (id, decl) in self.decls.iter_mut().enumerate() {
            let is_abstract = matches!(&decl.item.kind, ItemKind::Node(node) if node.is_abstract);
            if !is_abstract {
                let is_track = decl.kind == SymbolKind::Node(NodeKind::Track);
                let count = counts
                    .entry(if is_track { SymbolKind::Node(NodeKind::Counter) } else { decl.kind })
                    .or_default();
                decl.number = Some(*count);
                self.by_number.insert((decl.kind, *count), id);
                *count += 1;
            }
            self.index.definitions.push(Definition {
                kind: decl.kind,
                name: decl.item.name.text.clone(),
                file: decl.file,
                name_span: decl.item.name.span,
                span: decl.item.span,
                doc: decl.item.doc.clone(),
                is_abstract,
                detail: String::new(),
                fields: Vec::new(),
            });
        }
    }

    /// Every declaration with this name, of whatever kind.
    pub(super) fn named(&self, name: &str) -> &[DeclId] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    pub(super) fn find(&self, kind: SymbolKind, name: &str) -> Option<DeclId> {
        self.named(name).iter().copied().find(|&decl| self.decls[decl].kind == kind)
    }

    pub(super) fn numbered(&self, kind: NodeKind, number: u32) -> DeclId {
        self.by_number[&(SymbolKind::Node(kind), number)]
    }

    pub(super) fn name_of(&self, decl: DeclId) -> &'a str {
        &self.decls[decl].item.name.text
    }

    /// For instance `voting Hunt`.
    pub(super) fn title(&self, decl: DeclId) -> String {
        format!("{} {}", self.decls[decl].kind.word(), self.name_of(decl))
    }

    pub(super) fn names_where(&self, wanted: impl Fn(SymbolKind) -> bool) -> Vec<&'a str> {
        let decls = if self.report.is_full() { &[] } else { &self.decls[..] };
        decls.iter().filter(|decl| wanted(decl.kind)).map(|decl| decl.item.name.text.as_str()).collect()
    }

    pub(super) fn note_use(&mut self, origin: Origin, name: &Name, definition: DeclId, role: Role) {
        self.index.uses.push(Use {
            file: origin.file,
            span: name.span,
            definition,
            role,
            within: origin.within,
        });
    }

    pub(super) fn report_unknown(&mut self, file: FileId, kind: SymbolKind, name: &Name) {
        let candidates = self.names_where(|other| other == kind);
        let namesake = self.named(&name.text).first().map(|&decl| self.title(decl));
        let diagnostic = self.report.error(
            file,
            name.span,
            format!("There is no {} called `{}`.", kind.word(), name.text),
        );
        if let Some(title) = namesake {
            diagnostic.with_help(format!("There is the {title}, which is of another kind."));
        }
        diagnostic.suggest(&name.text, candidates);
    }

    /// Finds a node, abstract or not, and reports it if there is none.
    pub(super) fn resolve_any(
        &mut self,
        origin: Origin,
        kind: NodeKind,
        name: &Name,
        role: Role,
    ) -> Option<DeclId> {
        let found = self.find(SymbolKind::Node(kind), &name.text);
        match found {
            Some(decl) => self.note_use(origin, name, decl, role),
            None => self.report_unknown(origin.file, SymbolKind::Node(kind), name),
        }
        found
    }

    /// Finds a node that exists in the game, with its number.
    pub(super) fn resolve(
        &mut self,
        origin: Origin,
        kind: NodeKind,
        name: &Name,
        role: Role,
    ) -> Option<(DeclId, u32)> {
        let decl = self.resolve_any(origin, kind, name, role)?;
        let number = self.decls[decl].number;
        if number.is_none() {
            let message = format!("The {} is abstract, so it can only be inherited from.", self.title(decl));
            self.report.error(origin.file, name.span, message);
        }
        Some((decl, number?))
    }
}
