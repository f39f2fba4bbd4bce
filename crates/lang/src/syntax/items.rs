//! Declarations and their members.

use super::TokenKind;
use super::ast::*;
use super::cursor::{Parsed, Parser};
use crate::reference::NodeKind;
use crate::{Fix, near_miss};

impl Parser<'_> {
    pub(super) fn file(&mut self) -> File {
        let mut items = Vec::new();
        while !self.at_end() {
            if self.eat(";") {
                continue;
            }
            let (first, start, doc) = (self.position, self.span(), self.doc_comment());
            self.suspect_brace = None;
            match self.item() {
                Ok((name, kind)) => items.push(Item { name, span: self.since(start), doc, kind }),
                Err(_) => self.skip_to_item(first),
            }
        }
        File { items }
    }

    fn skip_to_item(&mut self, first: usize) {
        if self.position == first {
            self.skip();
        }
        let mut open = 0;
        while !self.at_end() && !self.at_declaration() {
            if open <= 0
                && self.starts_line(0)
                && NodeKind::from_word(self.word(0)).is_some()
                && self.precedes_name()
            {
                break;
            }
            open += i32::from(self.at("{")) - i32::from(self.at("}"));
            self.skip();
        }
    }

    fn item(&mut self) -> Parsed<(Name, ItemKind)> {
        if self.eat("func") {
            return self.function();
        }
        if self.at("const") || self.at("setting") {
            return self.value_item();
        }
        let is_abstract = self.eat("abstract");
        let is_extension = !is_abstract && self.eat("extend");
        let kind = self.node_kind()?;
        let name = self.name(&format!("the {kind}'s name"))?;
        let mut node =
            Node { kind, is_abstract, is_extension, bases: vec![], members: vec![], damaged: false };
        node.damaged = self.node_rest(&mut node).is_err();
        if node.damaged {
            self.skip_to_item(usize::MAX);
        }
        node.damaged |= self.errors.last().is_some_and(|error| error.span.start >= name.span.start);
        Ok((name, ItemKind::Node(node)))
    }

    fn node_kind(&mut self) -> Parsed<NodeKind> {
        let (word, span) = (self.word(0), self.span());
        if let Some(kind) = NodeKind::from_word(word) {
            self.skip();
            return Ok(kind);
        }
        if word == "}" {
            return Err(self.fail(span, "This `}` closes nothing.".to_owned(), None));
        }
        // Going on with the likely kind spares an error at each use of the node.
        let meant = near_miss(word, NodeKind::ALL.map(NodeKind::word)).and_then(NodeKind::from_word);
        let Some(kind) = meant.filter(|_| self.precedes_name()) else {
            return Err(self.expected("a declaration such as `character`, `scene` or `voting`"));
        };
        let fix = Fix { title: format!("Change to `{kind}`"), span, replacement: kind.to_string() };
        self.fail(span, format!("`{word}` is not a kind of node. Did you mean `{kind}`?"), Some(fix));
        self.skip();
        Ok(kind)
    }

    fn node_rest(&mut self, node: &mut Node) -> Parsed<()> {
        if node.kind == NodeKind::Option {
            return self.semicolon();
        }
        if self.eat(":") {
            while {
                node.bases.push(self.name("the name of a base")?);
                self.eat(",")
            } {}
        }
        if node.kind.may_lack_body() && !self.at("{") {
            return self.semicolon();
        }
        node.members = self.braced(|parser| parser.member(node.kind))?;
        Ok(())
    }

    fn braced<T>(&mut self, mut entry: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let opening = self.span();
        self.expect("{")?;
        let mut entries = Vec::new();
        while !self.at_close() {
            let start = self.position;
            if !self.eat(";") {
                match entry(self) {
                    Ok(parsed) => entries.push(parsed),
                    Err(_) => self.recover(start),
                }
            }
        }
        self.close_brace(opening);
        Ok(entries)
    }

    fn member(&mut self, kind: NodeKind) -> Parsed<Member> {
        match self.word(0) {
            "func" => self.routine("func").map(Member::Hook),
            "step" => self.routine("step").map(Member::Step),
            "with" => {
                self.skip();
                let ty = self.type_name(true)?;
                let name = self.name("the field's name")?;
                self.semicolon()?;
                Ok(Member::Field(Parameter { name, ty }))
            }
            "choose" => {
                let (key, ty) = (self.advance(), self.type_name(false)?);
                self.semicolon()?;
                Ok(Member::Choose { key, ty })
            }
            "target" if kind == NodeKind::Event => self.trigger(),
            "minimum" | "maximum" | "exact" if kind == NodeKind::Size => {
                let key = self.advance();
                if self.at(";") || self.at_close() {
                    return Err(self.expected("a number, `@`, `*` or `off`"));
                }
                let value = self.advance();
                self.semicolon()?;
                Ok(Member::Property { key, value })
            }
            _ if self.at_word(0) && self.word(1) == "{" => {
                let key = self.advance();
                self.skip();
                let names = self.separated("}", Self::any_word)?;
                Ok(Member::List { key, names })
            }
            _ if self.at_word(0) && self.at_word(1) && self.word(2) != "{" => {
                let (key, value) = (self.advance(), self.advance());
                self.semicolon()?;
                Ok(Member::Property { key, value })
            }
            _ => Err(self.expected(&format!("a member of the {kind}, such as `func`"))),
        }
    }

    fn at_word(&self, ahead: usize) -> bool {
        matches!(self.kind(ahead), TokenKind::Name | TokenKind::Keyword)
    }

    fn any_word(&mut self) -> Parsed<Name> {
        if self.at_word(0) { Ok(self.advance()) } else { Err(self.expected("a name")) }
    }

    fn routine(&mut self, keyword: &str) -> Parsed<Routine> {
        self.expect(keyword)?;
        Ok(Routine { name: self.name("a name")?, body: self.block()? })
    }

    fn trigger(&mut self) -> Parsed<Member> {
        let key = self.advance();
        let on = match NodeKind::from_word(self.word(0)) {
            Some(kind @ (NodeKind::Phase | NodeKind::Scene)) => {
                self.skip();
                Some((kind, self.name(&format!("the {kind}'s name"))?))
            }
            _ if self.eat("now") => None,
            _ => return Err(self.expected("`now`, `phase` or `scene`")),
        };
        Ok(Member::Trigger { key, on, steps: self.braced(|parser| parser.routine("step"))? })
    }

    fn function(&mut self) -> Parsed<(Name, ItemKind)> {
        let name = self.name("the function's name")?;
        if !self.eat("(") {
            let message =
                format!("A hook belongs inside a node, and a function needs parentheses: `{}()`.", name.text);
            return Err(self.fail(name.span, message, None));
        }
        let parameters = self.separated(")", |parser| {
            let name = parser.variable()?;
            parser.expect(":")?;
            Ok(Parameter { name, ty: parser.type_name(false)? })
        })?;
        let result = if self.eat("->") { Some(self.type_name(false)?) } else { None };
        Ok((name, ItemKind::Function(Function { parameters, result, body: self.block()? })))
    }

    fn value_item(&mut self) -> Parsed<(Name, ItemKind)> {
        let is_setting = self.advance().text == "setting";
        let name = self.name("a name")?;
        self.expect("=")?;
        let value = self.expression()?;
        let kind = if !is_setting {
            ItemKind::Const(value)
        } else if self.eat("with") {
            self.expect("choices")?;
            self.expect("(")?;
            let choices = self.nested(true, Self::expression)?;
            self.expect(")")?;
            ItemKind::Setting { default: value, choices: Some(choices) }
        } else {
            ItemKind::Setting { default: value, choices: None }
        };
        self.semicolon()?;
        Ok((name, kind))
    }

    /// In a field, a name follows the type, so `with character type;` is a character called `type`.
    fn type_name(&mut self, name_follows: bool) -> Parsed<TypeName> {
        self.nested(true, |parser| {
            let start = parser.span();
            let kind = if parser.eat("{") {
                let element = parser.type_name(false)?;
                parser.expect("}")?;
                TypeNameKind::List(Box::new(element))
            } else if parser.eat("maybe") {
                TypeNameKind::Maybe(Box::new(parser.type_name(name_follows)?))
            } else if parser.at_word(0) {
                let second =
                    parser.precedes_name() && (!name_follows || parser.at_word(2) && !parser.starts_line(2));
                TypeNameKind::Words(parser.advance(), second.then(|| parser.advance()))
            } else {
                return Err(parser.expected("a type such as `int` or `character`"));
            };
            Ok(TypeName { span: parser.since(start), kind })
        })
    }
}
