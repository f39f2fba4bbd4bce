//! Splits a file into scenarios, and remembers the line of each step.

use duskwright_project::pasted_character;
use jsonc_parser::ast::Value as Node;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use serde_json::{Map, Value};

use crate::Failure;

/// Far above any scenario, and safe to walk on a small stack.
const MAX_DEPTH: usize = 32;

pub(crate) struct Document {
    pub line: u32,
    pub value: Value,
    pub step_lines: Vec<u32>,
}

/// A `.jsonl` file is read a line at a time, so that one bad line spoils no other, unless it is one value.
pub(crate) fn read<'a>(path: &str, text: &'a str) -> impl Iterator<Item = Result<Document, Failure>> + 'a {
    let is_lines = path.to_ascii_lowercase().ends_with(".jsonl") && parse(text).is_err();
    let parts: Vec<&str> = if is_lines { text.lines().collect() } else { vec![text] };
    let mut documents =
        parts.into_iter().zip(1..).flat_map(|(text, line)| Part::new(text, line).documents()).peekable();
    let empty = Failure { line: 1, .."The file holds no scenario.".to_owned().into() };
    documents.peek().is_none().then_some(Err(empty)).into_iter().chain(documents)
}

fn parse(text: &str) -> Result<Option<Node<'_>>, ParseError> {
    // Comments and trailing commas are welcome in a file that people write by hand.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    parse_to_ast(text, &CollectOptions::default(), &options).map(|parsed| parsed.value)
}

struct Part<'a> {
    text: &'a str,
    first_line: u32,
    line_ends: Vec<usize>,
}

impl<'a> Part<'a> {
    fn new(text: &'a str, first_line: u32) -> Self {
        Self { text, first_line, line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    fn documents(&self) -> Vec<Result<Document, Failure>> {
        match parse(self.text) {
            Ok(None) => Vec::new(),
            Ok(Some(Node::Array(list))) => list.elements.iter().map(|node| self.document(node)).collect(),
            Ok(Some(node)) => vec![self.document(&node)],
            Err(error) => {
                let (column, offset) = (error.column_display(), error.range().start);
                let hint = pasted_character(self.text, offset).unwrap_or_default();
                let message = format!("This is not valid JSON at column {column}: {}. {hint}", error.kind());
                vec![Err(self.failure(offset, message.trim_end().to_owned()))]
            }
        }
    }

    fn document(&self, node: &Node) -> Result<Document, Failure> {
        let steps = node.as_object().and_then(|scenario| scenario.get_array("steps"));
        let step_lines =
            steps.iter().flat_map(|steps| &steps.elements).map(|step| self.line(step.start())).collect();
        Ok(Document { line: self.line(node.start()), value: self.value(node, 0)?, step_lines })
    }

    fn value(&self, node: &Node, depth: usize) -> Result<Value, Failure> {
        if depth > MAX_DEPTH {
            return Err(self.failure(node.start(), format!("This is nested more than {MAX_DEPTH} deep.")));
        }
        Ok(match node {
            Node::NullKeyword(_) => Value::Null,
            Node::BooleanLit(truth) => truth.value.into(),
            Node::StringLit(text) => text.value.as_ref().into(),
            Node::NumberLit(number) => whole_number(number.value).ok_or_else(|| {
                self.failure(node.start(), format!("{} is not a whole number.", number.value))
            })?,
            Node::Array(list) => {
                list.elements.iter().map(|node| self.value(node, depth + 1)).collect::<Result<_, _>>()?
            }
            Node::Object(object) => {
                let mut map = Map::new();
                for property in &object.properties {
                    let key = property.name.as_str();
                    if map.insert(key.to_owned(), self.value(&property.value, depth + 1)?).is_some() {
                        return Err(
                            self.failure(property.start(), format!("The key `{key}` is written twice."))
                        );
                    }
                }
                Value::Object(map)
            }
        })
    }

    fn line(&self, offset: usize) -> u32 {
        self.first_line + self.line_ends.partition_point(|end| *end < offset) as u32
    }

    fn failure(&self, offset: usize, message: String) -> Failure {
        Failure { line: self.line(offset), ..message.into() }
    }
}

/// Some tools write every number with a fraction, as in `2.0`.
fn whole_number(text: &str) -> Option<Value> {
    let digits = text.split_once('.').filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
    let digits = digits.map_or(text, |(whole, _)| whole);
    digits.parse::<i64>().map(Value::from).or_else(|_| digits.parse::<u64>().map(Value::from)).ok()
}
