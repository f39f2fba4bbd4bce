//! Types as they are written in fields and signatures.

use super::Checker;
use super::declare::Origin;
use crate::index::Role;
use crate::syntax::ast::{Name, TypeName, TypeNameKind};
use crate::{Base, NodeKind, Type};

const PLAIN: [(&str, Type); 11] = [
    ("int", Type::INT),
    ("bool", Type::BOOL),
    ("string", Type::STRING),
    ("character", Type::SEAT),
    ("option", Type::CHOICE),
    ("team", Type::TEAM),
    ("card", Type::CARD),
    ("label", Type::LABEL),
    ("voting", Type::VOTING),
    ("pile", Type::PILE),
    ("counter", Type::COUNTER),
];

impl Checker<'_> {
    pub(super) fn type_from_name(&mut self, origin: Origin, name: &TypeName) -> Type {
        let (inner, wrap): (_, fn(Type) -> Type) = match &name.kind {
            TypeNameKind::Words(first, second) => {
                return self.type_from_words(origin, first, second.as_ref());
            }
            TypeNameKind::List(inner) => (inner, Type::list),
            TypeNameKind::Maybe(inner) => (inner, Type::maybe),
        };
        let inner = self.type_from_name(origin, inner);
        if inner.depth() == Type::DEEPEST {
            self.report.error(
                origin.file,
                name.span,
                format!("Collections nest at most {} deep.", Type::DEEPEST),
            );
            return Type::UNKNOWN;
        }
        wrap(inner)
    }

    fn type_from_words(&mut self, origin: Origin, first: &Name, second: Option<&Name>) -> Type {
        use NodeKind::*;
        let found = match (NodeKind::from_word(&first.text), second) {
            (_, None) => PLAIN.iter().find(|(word, _)| *word == first.text).map(|(_, ty)| *ty),
            (Some(kind @ (Character | Phase | Scene | Label | Voting)), Some(second))
                if second.text == "type" =>
            {
                Some(Type::node(kind))
            }
            (Some(kind @ (Label | Voting | Notice)), Some(name)) => {
                let node = self.resolve(origin, kind, name, Role::Read);
                Some(node.map_or(Type::UNKNOWN, |(_, number)| Type::of(Base::Instance(kind, Some(number)))))
            }
            _ => None,
        };
        found.unwrap_or_else(|| {
            let span = second.map_or(first.span, |second| first.span.to(second.span));
            let diagnostic = self.report.error(origin.file, span, "There is no such type.");
            diagnostic.with_help(
                "Types are for instance `int`, `bool`, `string`, `character` and `character type`.",
            );
            diagnostic.suggest(&first.text, PLAIN.map(|(word, _)| word));
            Type::UNKNOWN
        })
    }
}
