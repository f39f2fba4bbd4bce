//! The members of nodes, other than the insides of hooks and steps.

use std::collections::{HashMap, HashSet};

use super::declare::Origin;
use super::{Checker, DeclId, Layer, Traits};
use crate::index::{Definition, DefinitionId, Role, SymbolKind};
use crate::ir::Host;
use crate::reference::MemberInfo;
use crate::syntax::ast::{ItemKind, Member, Name, Parameter};
use crate::{Base, FileId, NodeKind, Span, Targeting, Type};

impl Host {
    pub fn word(self) -> &'static str {
        match self {
            Self::Character => "character",
            Self::Phase => "phase",
            Self::Scene => "scene",
            Self::Voting => "voting",
            Self::Mode => "mode",
        }
    }

    fn from_word(word: &str) -> Option<Self> {
        [Self::Character, Self::Phase, Self::Scene, Self::Voting, Self::Mode]
            .into_iter()
            .find(|host| host.word() == word)
    }
}

pub(super) fn members<'a>(layers: &[Layer<'a>]) -> Vec<(FileId, &'a Member)> {
    layers.iter().flat_map(|layer| layer.node.members.iter().map(|member| (layer.file, member))).collect()
}

/// "`a`, `b` or `c`"
pub(super) fn either<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let mut quoted: Vec<String> = words.into_iter().map(|word| format!("`{word}`")).collect();
    let last = quoted.pop().unwrap_or_default();
    if quoted.is_empty() { last } else { format!("{} or {last}", quoted.join(", ")) }
}

impl<'a> Checker<'a> {
    pub(super) fn read_members(&mut self) {
        let mut fields = HashMap::new();
        for decl in 0..self.decls.len() {
            let entry = &self.decls[decl];
            let ItemKind::Node(node) = &entry.item.kind else { continue };
            let own = std::iter::once(Layer { file: entry.file, node }).chain(entry.extensions.clone());
            own.for_each(|layer| self.validate(decl, layer));
            self.decls[decl].traits = self.traits(decl, &mut fields);
            self.index.definitions[decl].fields =
                self.decls[decl].traits.fields.iter().map(|field| field.0).collect();
        }
    }

    fn validate(&mut self, decl: DeclId, Layer { file, node }: Layer<'a>) {
        let mut seen = HashSet::new();
        for member in &node.members {
            let (key, name) = match member {
                Member::Hook(hook) => ("func", &hook.name),
                Member::Step(step) => ("step", &step.name),
                Member::Field(field) => ("with", &field.name),
                Member::List { key, .. }
                | Member::Property { key, .. }
                | Member::Choose { key, .. }
                | Member::Trigger { key, .. } => (key.text.as_str(), key),
            };
            let valid = match member {
                Member::Hook(_) => self.validate_hook(file, node.kind, name),
                _ => self.validate_member(file, node.kind, key, name.span, member),
            };
            self.decls[decl].damaged |= !valid;
            if valid && !matches!(member, Member::List { .. } | Member::Trigger { .. }) {
                self.refuse_repeat(file, key, name, &mut seen);
            }
            if let Member::Trigger { steps, .. } = member {
                let mut seen = HashSet::new();
                steps.iter().for_each(|step| self.refuse_repeat(file, "step", &step.name, &mut seen));
            }
        }
    }

    fn refuse_repeat(
        &mut self,
        file: FileId,
        key: &'a str,
        name: &'a Name,
        seen: &mut HashSet<(&'a str, &'a str)>,
    ) {
        if !seen.insert((key, &name.text)) {
            self.report.error(file, name.span, format!("`{}` stands twice in this node.", name.text));
        }
    }

    fn validate_hook(&mut self, file: FileId, kind: NodeKind, name: &Name) -> bool {
        let known: Vec<&str> = kind.hooks().map(|hook| hook.name).collect();
        if known.contains(&name.text.as_str()) || self.open_function(kind, &name.text).is_some() {
            return true;
        }
        let mut candidates = self.names_where(|other| other == SymbolKind::Function);
        candidates.retain(|function| self.open_function(kind, function).is_some());
        candidates.extend(&known);
        let diagnostic =
            self.report.error(file, name.span, format!("This {kind} has no hook called `{}`.", name.text));
        if !known.is_empty() {
            diagnostic.with_help(format!("It can have {}.", either(known)));
        }
        diagnostic.suggest(&name.text, candidates);
        false
    }

    fn validate_member(
        &mut self,
        file: FileId,
        kind: NodeKind,
        key: &str,
        span: Span,
        member: &Member,
    ) -> bool {
        let Some(info) = kind.members().iter().find(|info| info.key == key) else {
            let keys = kind.members().iter().map(|info| info.key);
            self.report.error(file, span, format!("`{key}` cannot stand in this {kind}.")).suggest(key, keys);
            return false;
        };
        let is_list = !info.example.ends_with(';');
        let words = match member {
            Member::List { names, .. } if is_list && key != "step" => &names[..],
            Member::Property { value, .. } if !is_list => std::slice::from_ref(value),
            Member::List { .. } | Member::Property { .. } => {
                self.report.error(
                    file,
                    span,
                    format!("In this {kind}, it is written like `{}`.", info.example),
                );
                return false;
            }
            _ => &[],
        };
        words.iter().filter(|word| !self.validate_word(file, info, word)).count() == 0
    }

    fn validate_word(&mut self, file: FileId, info: &MemberInfo, word: &Name) -> bool {
        let valid = info.values.is_empty() || info.values.contains(&word.text.as_str());
        if !valid {
            let message =
                format!("`{}` takes {}, not `{}`.", info.key, either(info.values.iter().copied()), word.text);
            self.report.error(file, word.span, message).suggest(&word.text, info.values.iter().copied());
        }
        valid
    }

    fn traits(&mut self, decl: DeclId, known: &mut HashMap<(FileId, Span), (DefinitionId, Type)>) -> Traits {
        let mut traits = Traits {
            targeting: match self.word(decl, "target") {
                Some("each") => Targeting::Each,
                Some("multi_each") => Targeting::MultiEach,
                _ => Targeting::All,
            },
            choice: self.choice_type(decl),
            by_game_master: self.word(decl, "by") == Some("game_master"),
            ..Traits::default()
        };
        for (file, member) in members(&self.decls[decl].listing) {
            match member {
                Member::List { key, names } if key.text == "target" => {
                    for host in names.iter().filter_map(|name| Host::from_word(&name.text)) {
                        if !traits.hosts.contains(&host) {
                            traits.hosts.push(host);
                        }
                    }
                }
                Member::Field(field) => {
                    let (id, ty) = *known
                        .entry((file, field.name.span))
                        .or_insert_with(|| self.declare_field(decl, file, field));
                    match traits
                        .fields
                        .iter()
                        .find(|other| self.index.definitions[other.0].name == field.name.text)
                    {
                        None => traits.fields.push((id, ty)),
                        Some(&(_, other)) if other.fits(ty) && ty.fits(other) => {}
                        Some(_) => {
                            let message = format!(
                                "The field `{}` has two different types in the {}.",
                                field.name.text,
                                self.title(decl)
                            );
                            self.report.error(file, field.name.span, message);
                        }
                    }
                }
                _ => {}
            }
        }
        traits
    }

    fn choice_type(&mut self, decl: DeclId) -> Option<Type> {
        let (file, name) =
            members(&self.decls[decl].layers).into_iter().find_map(|(file, member)| match member {
                Member::Choose { ty, .. } => Some((file, ty)),
                _ => None,
            })?;
        let ty = self.type_from_name(Origin { file, within: decl }, name);
        if [Type::CHOICE, Type::CARD, Type::INT, Type::BOOL, Type::TEAM, Type::CHARACTER, Type::UNKNOWN]
            .contains(&ty)
        {
            return Some(ty);
        }
        self.report.error(
            file,
            name.span,
            "`choose` takes `option`, `card`, `int`, `bool`, `team` or `character type`.",
        );
        Some(Type::UNKNOWN)
    }

    fn declare_field(&mut self, decl: DeclId, file: FileId, field: &Parameter) -> (DefinitionId, Type) {
        let ty = self.type_from_name(Origin { file, within: decl }, &field.ty);
        if matches!(ty.base, Base::Instance(..) | Base::Pile | Base::Counter) {
            self.report.error(file, field.ty.span, format!("A field cannot hold {}.", ty.describe()));
        }
        self.index.definitions.push(Definition {
            kind: SymbolKind::Field,
            name: field.name.text.clone(),
            file,
            name_span: field.name.span,
            span: field.ty.span.to(field.name.span),
            doc: None,
            is_abstract: false,
            detail: ty.to_string(),
            fields: Vec::new(),
        });
        (self.index.definitions.len() - 1, ty)
    }

    /// The node's own value of a member such as `phase Day;`, else the first base's.
    pub(super) fn property(&self, decl: DeclId, wanted: &str) -> Option<(FileId, &'a Name)> {
        self.decls[decl].layers.iter().find_map(|layer| {
            layer.node.members.iter().find_map(|member| match member {
                Member::Property { key, value } if key.text == wanted => Some((layer.file, value)),
                _ => None,
            })
        })
    }

    pub(super) fn word(&self, decl: DeclId, key: &str) -> Option<&'a str> {
        self.property(decl, key).map(|(_, name)| name.text.as_str())
    }

    /// The number of the node that such a member names.
    pub(super) fn linked(&mut self, decl: DeclId, key: &str, kind: NodeKind) -> Option<u32> {
        let (file, name) = self.property(decl, key)?;
        self.resolve(Origin { file, within: decl }, kind, name, Role::Listed).map(|(_, number)| number)
    }

    /// The nodes that the lists with this key name, each once, with where it first stands.
    pub(super) fn listed(&mut self, decl: DeclId, wanted: &str, kind: NodeKind) -> Vec<(u32, FileId, Span)> {
        // An extension's wins come first, since the ones it adds to would otherwise always forestall them.
        let entry = &self.decls[decl];
        let layers = if kind == NodeKind::Win { &entry.layers } else { &entry.listing };
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        for (file, member) in members(layers) {
            let Member::List { key, names } = member else { continue };
            for name in names.iter().filter(|_| key.text == wanted) {
                let resolved = self.resolve(Origin { file, within: decl }, kind, name, Role::Listed);
                found.extend(
                    resolved
                        .filter(|(_, number)| seen.insert(*number))
                        .map(|(_, number)| (number, file, name.span)),
                );
            }
        }
        found
    }
}
