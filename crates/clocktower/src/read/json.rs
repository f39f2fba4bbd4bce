//! JSON as people write it, with a note for everything that strict JSON forbids.

use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::{Token, TokenAndRange};
use jsonc_parser::{CollectOptions, CommentCollectionStrategy, ParseOptions, ast, parse_to_ast};
use serde_json::{Map, Number, Value};

use crate::{Note, Position};

/// Far above real use: the largest script that we know of has 0.2 MB.
pub const MAX_BYTES: usize = 32 << 20;
const MAX_DEPTH: usize = 64;
const START: Position = Position { line: 1, column: 1 };

/// Why a text is no script at all.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("line {}, column {}: {message}", position.line, position.column)]
pub struct ReadError {
    pub position: Position,
    pub message: String,
}

impl ReadError {
    pub(crate) fn whole_file(message: impl Into<String>) -> Self {
        Self { position: START, message: message.into() }
    }
}

pub(crate) struct Json {
    pub value: Value,
    pub repairs: Vec<Note>,
    /// Where the items start of the top-level list (under the key "") and of each list in a top-level object.
    pub item_positions: Vec<(String, Vec<Position>)>,
}

pub(crate) fn parse(text: &str) -> Result<Json, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::whole_file(format!("A script may have at most {} MB.", MAX_BYTES >> 20)));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let unfenced = without_fence(text);
    let repairs =
        unfenced.iter().map(|_| Note::new(None, "Left out the ``` marks around the text.")).collect();
    let text = unfenced.as_deref().unwrap_or(text);
    let mut reader = Reader { text, offset: 0, position: START, repairs };
    let collect = CollectOptions { comments: CommentCollectionStrategy::AsTokens, tokens: true };
    let parsed = parse_to_ast(text, &collect, &ParseOptions::default()).map_err(|error| {
        let start = error.range().start;
        let hint = match text.get(start..).and_then(|rest| rest.chars().next()) {
            Some('“' | '”' | '„') => " JSON needs straight quotes (\"), not curly ones.",
            Some('<') => " It looks like a web page; save the raw file instead.",
            _ => "",
        };
        reader.error(start, format!("This is not JSON: {}.{hint}", error.kind().to_string().to_lowercase()))
    })?;
    let root = parsed.value.ok_or_else(|| ReadError::whole_file("There is nothing in the file."))?;
    reader.note_syntax(&parsed.tokens.unwrap_or_default());
    let item_positions = reader.item_positions(&root);
    let value = reader.convert(root, 0)?;
    Ok(Json { value, repairs: reader.repairs, item_positions })
}

/// Scripts are copied out of chats. The marks become spaces, so that every position stays true.
fn without_fence(text: &str) -> Option<String> {
    let inside = text.trim().strip_prefix("```")?.strip_suffix("```")?;
    let json = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    let leading = &text[..text.len() - text.trim_start().len()];
    Some(format!("{leading}{}{json}", " ".repeat("```".len() + inside.len() - json.len())))
}

struct Reader<'a> {
    text: &'a str,
    /// The last place that was looked up, so that a pass through the text stays linear.
    offset: usize,
    position: Position,
    repairs: Vec<Note>,
}

impl Reader<'_> {
    fn locate(&mut self, offset: usize) -> Position {
        if offset < self.offset {
            (self.offset, self.position) = (0, START);
        }
        for character in self.text.get(self.offset..offset).unwrap_or_default().chars() {
            let Position { line, column } = self.position;
            self.position = match character {
                '\n' => Position { line: line + 1, column: 1 },
                _ => Position { line, column: column + 1 },
            };
        }
        self.offset = offset;
        self.position
    }

    fn error(&mut self, offset: usize, message: String) -> ReadError {
        ReadError { position: self.locate(offset), message }
    }

    fn note(&mut self, offset: usize, message: impl Into<String>) {
        let position = self.locate(offset);
        self.repairs.push(Note::new(Some(position), message));
    }

    fn note_syntax(&mut self, tokens: &[TokenAndRange<'_>]) {
        let is_comment = |token: &&TokenAndRange<'_>| {
            matches!(token.token, Token::CommentLine(_) | Token::CommentBlock(_))
        };
        for comment in tokens.iter().filter(is_comment) {
            self.note(comment.range.start, "JSON has no comments; this one was left out.");
        }
        let code: Vec<_> = tokens.iter().filter(|token| !is_comment(token)).collect();
        for pair in code.windows(2) {
            let (this, next) = (pair[0], pair[1]);
            let written = &self.text[this.range.start..this.range.end];
            if matches!(this.token, Token::String(_)) && written.starts_with('\'') {
                self.note(this.range.start, "Read single quotes as double ones.");
            } else if next.token == Token::Colon && !matches!(this.token, Token::String(_)) {
                self.note(this.range.start, format!("Put quotes round the key {written}."));
            }
            let closes = matches!(next.token, Token::CloseBrace | Token::CloseBracket);
            let ends_value =
                !matches!(this.token, Token::OpenBrace | Token::OpenBracket | Token::Comma | Token::Colon);
            if this.token == Token::Comma && closes {
                self.note(this.range.start, "Removed a trailing comma.");
            } else if ends_value && !closes && !matches!(next.token, Token::Comma | Token::Colon) {
                self.note(next.range.start, "Added a missing comma before this.");
            }
        }
    }

    fn item_positions(&mut self, root: &ast::Value<'_>) -> Vec<(String, Vec<Position>)> {
        let lists: Vec<(&str, &ast::Value<'_>)> = match root {
            ast::Value::Object(object) => {
                object.properties.iter().map(|property| (property.name.as_str(), &property.value)).collect()
            }
            _ => vec![("", root)],
        };
        let arrays = lists.into_iter().filter_map(|(name, value)| Some((name, value.as_array()?)));
        arrays
            .map(|(name, array)| {
                (name.to_owned(), array.elements.iter().map(|item| self.locate(item.start())).collect())
            })
            .collect()
    }

    fn convert(&mut self, value: ast::Value<'_>, depth: usize) -> Result<Value, ReadError> {
        if depth > MAX_DEPTH {
            return Err(self.error(value.start(), format!("Values are nested more than {MAX_DEPTH} deep.")));
        }
        Ok(match value {
            ast::Value::StringLit(text) => Value::String(text.value.into_owned()),
            ast::Value::BooleanLit(flag) => Value::Bool(flag.value),
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::NumberLit(literal) => number(literal.value).map_or_else(
                || {
                    let message = format!("{} is no JSON number, and was read as absent.", literal.value);
                    self.note(literal.range.start, message);
                    Value::Null
                },
                Value::Number,
            ),
            ast::Value::Array(array) => Value::Array(
                array
                    .elements
                    .into_iter()
                    .map(|item| self.convert(item, depth + 1))
                    .collect::<Result<_, _>>()?,
            ),
            ast::Value::Object(object) => {
                let mut map = Map::new();
                for property in object.properties {
                    let name = property.name.into_string();
                    if map.contains_key(&name) {
                        let message = format!("The key \"{name}\" is repeated; its last value counts.");
                        self.note(property.range.start, message);
                    }
                    map.insert(name, self.convert(property.value, depth + 1)?);
                }
                Value::Object(map)
            }
        })
    }
}

fn number(written: &str) -> Option<Number> {
    let whole =
        written.parse::<i64>().map(Number::from).or_else(|_| written.parse::<u64>().map(Number::from));
    whole.ok().or_else(|| Number::from_f64(written.parse().ok()?))
}
