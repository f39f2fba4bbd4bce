//! Lists, and what turns one into a value. A list is never a value itself.

use duskwright_lang::syntax::ast::{Block, Call, Expr, ExprKind, Name, Operator};

use super::body::{Body, Typed, WRONG};
use crate::Type;
use crate::tree::{Fold, FoldKind, List, Local, Node};

fn wrong_list() -> (List, Type) {
    (List::Elements(Box::default()), Type::Unknown)
}

impl Body<'_, '_> {
    /// Also gives the type of its elements.
    pub fn list(&mut self, expr: &Expr) -> (List, Type) {
        let checked = self.deeper(expr.span, |body| match &expr.kind {
            ExprKind::Parenthesised(inner) => body.list(inner),
            ExprKind::Global(name) => body.global(name),
            ExprKind::Collection(elements) => body.elements(elements),
            ExprKind::Call(call) => {
                body.list_call(call).unwrap_or_else(|| body.elements(std::slice::from_ref(expr)))
            }
            _ => body.elements(std::slice::from_ref(expr)),
        });
        checked.unwrap_or_else(wrong_list)
    }

    fn global(&mut self, name: &Name) -> (List, Type) {
        match self.word(self.vocabulary.lists, "list", name) {
            Some((list, word)) if word.parameters.is_empty() => {
                return (List::Host(list, Box::default()), word.result);
            }
            Some((_, word)) => {
                self.error(name.span, format!("This list is written `{}`.", self.vocabulary.call_form(word)));
            }
            None => {
                let plain = self.vocabulary.lists.iter().filter(|word| word.parameters.is_empty());
                let names: Vec<String> = plain.map(|word| format!("@{}", word.name)).collect();
                self.error(name.span, format!("There is no list `{}`.", name.text))
                    .with_help(format!("There are {}.", names.join(", ")))
                    .suggest(&name.text, names.iter().map(String::as_str));
            }
        }
        wrong_list()
    }

    fn elements(&mut self, elements: &[Expr]) -> (List, Type) {
        let Some((first, rest)) = elements.split_first() else { return wrong_list() };
        let (node, ty) = self.expression(first, Type::Unknown);
        let nodes = std::iter::once(node).chain(rest.iter().map(|element| self.expect(element, ty)));
        (List::Elements(nodes.collect()), ty)
    }

    fn list_call(&mut self, call: &Call) -> Option<(List, Type)> {
        let name = &call.name;
        if self.routines.contains_key(name.text.as_str()) {
            return None;
        }
        if let Some((list, word)) = self.word(self.vocabulary.lists, "list", name) {
            return Some((List::Host(list, self.word_arguments(call, word)), word.result));
        }
        if !matches!(name.text.as_str(), "range" | "filter") {
            return None;
        }
        self.mention_built_in(name);
        let operands = self.operands(call);
        Some(match (name.text.as_str(), &operands[..]) {
            ("range", [first, last]) => {
                (List::Range(self.expect(first, Type::Int), self.expect(last, Type::Int)), Type::Int)
            }
            ("range", _) => {
                self.arity(name, 2, operands.len());
                wrong_list()
            }
            _ => self
                .over(name, &operands, Type::Bool)
                .map_or_else(wrong_list, |(list, ty, variable, condition)| {
                    (List::Filter(Box::new(list), variable, condition), ty)
                }),
        })
    }

    /// `list | name($x, body)`
    fn over(&mut self, name: &Name, operands: &[&Expr], wanted: Type) -> Option<(List, Type, Local, Node)> {
        let [list, Expr { kind: ExprKind::Variable(variable), .. }, body] = operands else {
            self.error(name.span, format!("This is written as in `list | {}($x, ...)`.", name.text));
            return None;
        };
        let (list, ty) = self.list(list);
        Some(self.scoped(|this| (list, ty, this.declare(variable, ty), this.expect(body, wanted))))
    }

    pub fn fold(&mut self, name: &Name, operands: &[&Expr]) -> Typed {
        let folded = |kind, list, variable, body| Node::Fold(Box::new(Fold { kind, list, variable, body }));
        let (kind, wanted, result) = match (name.text.as_str(), operands) {
            ("count", [list]) => {
                let (list, variable) = (self.list(list).0, self.scoped(|body| body.hidden(name.span)));
                return (folded(FoldKind::Sum, list, variable, Node::Constant(1)), Type::Int);
            }
            ("contains", [list, value]) => {
                let (list, ty) = self.list(list);
                let (variable, value) = self.scoped(|body| (body.hidden(name.span), body.expect(value, ty)));
                let same = Node::Binary(Operator::Equal, Box::new([Node::Local(variable), value]));
                return (folded(FoldKind::Any, list, variable, same), Type::Bool);
            }
            ("contains", _) => return self.wrong(name.span, "This is written as in `list | contains($x)`."),
            ("count", _) => (FoldKind::Sum, Type::Bool, Type::Int),
            ("sum", _) => (FoldKind::Sum, Type::Int, Type::Int),
            ("any", _) => (FoldKind::Any, Type::Bool, Type::Bool),
            ("all", _) => (FoldKind::All, Type::Bool, Type::Bool),
            ("highest", _) => (FoldKind::Highest, Type::Int, Type::Int),
            ("lowest", _) => (FoldKind::Lowest, Type::Int, Type::Int),
            _ => (FoldKind::Best, Type::Int, Type::Unknown),
        };
        let Some((list, element, variable, body)) = self.over(name, operands, wanted) else { return WRONG };
        (folded(kind, list, variable, body), if kind == FoldKind::Best { element } else { result })
    }

    pub fn each(&mut self, variable: &Name, list: &Expr, block: &Block) -> Typed {
        let (list, ty) = self.list(list);
        let (variable, body) =
            self.scoped(|this| (this.declare(variable, ty), this.block(block, Type::Unit).0));
        (Node::Fold(Box::new(Fold { kind: FoldKind::Each, list, variable, body })), Type::Unit)
    }
}
