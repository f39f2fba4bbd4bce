//! Finds the declarations that make up each node.

use super::declare::Origin;
use super::{Checker, DeclId, Layer};
use crate::index::Role;
use crate::syntax::ast::{ItemKind, Name};
use crate::{FileId, limits};

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Open,
    Done,
}

/// A node that waits for its bases, with those it has yet to look at, last first.
struct Visit<'a> {
    decl: DeclId,
    pending: Vec<(FileId, &'a Name, DeclId)>,
    bases: Vec<DeclId>,
}

impl<'a> Checker<'a> {
    pub(super) fn inherit(&mut self) {
        let mut progress = vec![Progress::Waiting; self.decls.len()];
        for root in 0..self.decls.len() {
            if progress[root] != Progress::Waiting {
                continue;
            }
            // A stack of our own, because a chain of bases may be as long as the rules.
            let mut path = vec![self.open(root, &mut progress)];
            while let Some(mut visit) = path.pop() {
                let Some(&(file, name, base)) = visit.pending.last() else {
                    self.join_layers(visit.decl, &visit.bases);
                    progress[visit.decl] = Progress::Done;
                    continue;
                };
                match progress[base] {
                    Progress::Waiting => {
                        path.push(visit);
                        path.push(self.open(base, &mut progress));
                        continue;
                    }
                    Progress::Open => {
                        let message = format!(
                            "The {} inherits from itself through `{}`.",
                            self.title(visit.decl),
                            name.text
                        );
                        self.report.error(file, name.span, message);
                        self.decls[visit.decl].damaged = true;
                    }
                    Progress::Done => visit.bases.push(base),
                }
                visit.pending.pop();
                path.push(visit);
            }
        }
    }

    /// Gives the node its own layers, and resolves their bases.
    fn open(&mut self, decl: DeclId, progress: &mut [Progress]) -> Visit<'a> {
        progress[decl] = Progress::Open;
        let mut visit = Visit { decl, pending: Vec::new(), bases: Vec::new() };
        let entry = &mut self.decls[decl];
        let ItemKind::Node(node) = &entry.item.kind else { return visit };
        entry.listing = std::iter::once(Layer { file: entry.file, node })
            .chain(entry.extensions.iter().copied())
            .collect();
        entry.layers = entry.listing.iter().rev().copied().collect();
        for Layer { file, node } in entry.listing.clone() {
            self.decls[decl].damaged |= node.damaged;
            for name in &node.bases {
                match self.resolve_any(Origin { file, within: decl }, node.kind, name, Role::Base) {
                    Some(base) => visit.pending.push((file, name, base)),
                    None => self.decls[decl].damaged = true,
                }
            }
        }
        visit.pending.reverse();
        visit
    }

    fn join_layers(&mut self, decl: DeclId, bases: &[DeclId]) {
        let inherited: usize = bases.iter().map(|&base| self.decls[base].layers.len()).sum();
        if inherited > limits::BASES {
            let message = format!("The {} has more than {} bases.", self.title(decl), limits::BASES);
            self.report.error(self.decls[decl].file, self.decls[decl].item.name.span, message);
            self.decls[decl].damaged = true;
            return;
        }
        for &base in bases {
            let from = &mut self.decls[base];
            from.is_base = true;
            let (layers, listing, damaged) = (from.layers.clone(), from.listing.clone(), from.damaged);
            let heir = &mut self.decls[decl];
            heir.layers.extend(layers);
            heir.listing.extend(listing);
            heir.damaged |= damaged;
        }
    }
}
