//! A data file: JSON that declares characters and cards, and gives values to functions.
//! It holds no code, so whatever a program writes into it stays a name or a value.

use jsonc_parser::ast::{ObjectProp, Value as Json};
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};

use super::ast::{File, Item, ItemKind, Member, Name, Node};
use super::{RESERVED, SyntaxError};
use crate::{NodeKind, Span, Type};

/// The file's own levels, and the deepest collection inside them.
const NESTING: u32 = Type::DEEPEST + 4;
/// The key of an entry's base. It is reserved in the rules, so no function has its name.
const BASE: &str = "abstract";

/// What a function gives, for one character or card, or else always.
#[derive(Clone, Debug)]
pub struct Fact {
    pub function: Name,
    pub subject: Option<(NodeKind, Name)>,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub span: Span,
    pub kind: ValueKind,
}

#[derive(Clone, Debug)]
pub enum ValueKind {
    Nothing,
    Bool(bool),
    Int(i64),
    /// A text or a node's name; the function's type decides.
    Text(Name),
    List(Vec<Value>),
    /// Already reported.
    Error,
}

#[derive(Default)]
pub struct Data {
    pub file: File,
    pub facts: Vec<Fact>,
    pub errors: Vec<SyntaxError>,
}

pub fn parse(text: &str) -> Data {
    let mut data = Data::default();
    if let Some(span) = too_deep(text) {
        data.fail(span, format!("Data nests at most {NESTING} deep."));
        return data;
    }
    match parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default()) {
        Ok(parsed) => parsed.value.iter().for_each(|root| data.read(root)),
        Err(error) => {
            let span = Span::new(error.range().start, error.range().end);
            data.fail(span, format!("This is not JSON: {}.", error.kind().to_string().to_lowercase()));
        }
    }
    data
}

/// The parser recurses, and its own limit is too high for a small stack.
fn too_deep(text: &str) -> Option<Span> {
    let (mut scanner, mut depth) = (Scanner::new(text, &ScannerOptions::default()), 0_u32);
    while depth <= NESTING {
        match scanner.scan().ok()?? {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Some(Span::new(scanner.token_start(), scanner.token_end()))
}

fn span_of(json: &impl Ranged) -> Span {
    Span::new(json.start(), json.end())
}

/// Its span leaves out the quotes, so that a rename keeps them.
fn name_at(text: &str, json: &impl Ranged) -> Name {
    let quote = usize::from(json.width() > text.len());
    Name { text: text.to_owned(), span: Span::new(json.start() + quote, json.end() - quote) }
}

fn key_of(entry: &ObjectProp) -> Name {
    name_at(entry.name.as_str(), &entry.name)
}

fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !RESERVED.contains(&text)
}

impl Data {
    fn fail(&mut self, span: Span, message: impl Into<String>) {
        self.errors.push(SyntaxError { span, message: message.into(), help: None, fix: None });
    }

    fn entries<'j, 't>(&mut self, json: &'j Json<'t>) -> &'j [ObjectProp<'t>] {
        json.as_object().map(|object| &object.properties[..]).unwrap_or_else(|| {
            self.fail(span_of(json), "Expected names with their values, in `{ }`.");
            &[]
        })
    }

    fn names(&mut self, json: &Json) -> Vec<Name> {
        let listed = json.as_array().map_or(std::slice::from_ref(json), |array| &array.elements);
        let name = |json: &Json| {
            let name = json.as_string_lit().map(|text| name_at(&text.value, text));
            if name.is_none() {
                self.fail(span_of(json), "Expected a name in quotes.");
            }
            name
        };
        listed.iter().filter_map(name).collect()
    }

    fn read(&mut self, root: &Json) {
        for section in self.entries(root) {
            let read: fn(&mut Self, &ObjectProp) = match section.name.as_str() {
                "character" => |data, entry| data.declare(NodeKind::Character, entry),
                "card" => |data, entry| data.declare(NodeKind::Card, entry),
                "mode" => Self::extend_mode,
                "func" => |data, entry| data.give(entry, None),
                _ => {
                    self.fail(
                        key_of(section).span,
                        "Data has the parts `character`, `card`, `mode` and `func`.",
                    );
                    continue;
                }
            };
            self.entries(&section.value).iter().for_each(|entry| read(self, entry));
        }
    }

    fn add_node(&mut self, entry: &ObjectProp, node: Node) {
        let (name, span) = (key_of(entry), span_of(entry));
        self.file.items.push(Item { name, span, doc: None, kind: ItemKind::Node(node) });
    }

    fn declare(&mut self, kind: NodeKind, entry: &ObjectProp) {
        let name = key_of(entry);
        if !is_name(&name.text) {
            let message =
                "A name has only Latin letters, digits and `_`, starts with no digit and is no keyword.";
            return self.fail(name.span, message);
        }
        let mut node = blank(kind);
        for field in self.entries(&entry.value) {
            if field.name.as_str() == BASE {
                node.bases.extend(self.names(&field.value));
            } else {
                self.give(field, Some((kind, name.clone())));
            }
        }
        self.add_node(entry, node);
    }

    fn extend_mode(&mut self, entry: &ObjectProp) {
        let key = Name { text: NodeKind::Character.word().to_owned(), ..key_of(entry) };
        let members = vec![Member::List { key, names: self.names(&entry.value) }];
        self.add_node(entry, Node { is_extension: true, members, ..blank(NodeKind::Mode) });
    }

    fn give(&mut self, entry: &ObjectProp, subject: Option<(NodeKind, Name)>) {
        let value = self.value(&entry.value);
        self.facts.push(Fact { function: key_of(entry), subject, value });
    }

    fn value(&mut self, json: &Json) -> Value {
        let kind = match json {
            Json::NullKeyword(_) => Some(ValueKind::Nothing),
            Json::BooleanLit(literal) => Some(ValueKind::Bool(literal.value)),
            Json::NumberLit(number) => number.value.parse().ok().map(ValueKind::Int),
            Json::StringLit(text) => Some(ValueKind::Text(name_at(&text.value, text))),
            Json::Array(array) => {
                Some(ValueKind::List(array.elements.iter().map(|element| self.value(element)).collect()))
            }
            Json::Object(_) => None,
        };
        let kind = kind.unwrap_or_else(|| {
            self.fail(span_of(json), "A value is a whole number, a text, `true`, `false`, `null` or a list.");
            ValueKind::Error
        });
        Value { span: span_of(json), kind }
    }
}

fn blank(kind: NodeKind) -> Node {
    Node { kind, is_abstract: false, is_extension: false, bases: vec![], members: vec![], damaged: false }
}
