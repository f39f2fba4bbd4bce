//! A script file as it was written.

use serde_json::{Value, json};

use crate::read::{self, Json, Object, text_of};
use crate::{Note, Position, ReadError};

/// Far above real use: all official characters together are under 200.
const MAX_ENTRIES: usize = 5_000;
pub(crate) const META_ID: &str = "_meta";

/// The entries of a script, with every key and value that the file gave them.
#[derive(Debug, Clone, Default)]
pub struct Document {
    pub(crate) entries: Vec<Value>,
    /// Where each entry stood in the file; emptied by an edit.
    pub(crate) positions: Vec<Position>,
}

/// A document, and what had to be mended to read it.
#[derive(Debug, Clone)]
pub struct Import {
    pub document: Document,
    pub repairs: Vec<Note>,
    /// The file was a single character and not a list.
    pub lone_character: bool,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Document {
    pub fn read(text: &str) -> Result<Import, ReadError> {
        let Json { value, mut repairs, item_positions } = read::parse(text)?;
        let Container { list_key, entries, wrapper } = unwrap(value)?;
        if entries.len() > MAX_ENTRIES {
            let message = format!("The file has {} entries; a script may have {MAX_ENTRIES}.", entries.len());
            return Err(ReadError::whole_file(message));
        }
        let list = item_positions.into_iter().rfind(|(name, _)| Some(name.as_str()) == list_key);
        let positions =
            list.map_or_else(|| vec![Position { line: 1, column: 1 }], |(_, positions)| positions);
        let mut document = Self::default();
        for (entry, position) in entries.into_iter().zip(positions) {
            if entry.is_null() {
                repairs.push(Note::new(Some(position), "Skipped an entry that is null."));
            } else {
                document.entries.push(entry);
                document.positions.push(position);
            }
        }
        if let Some(wrapper) = wrapper {
            document.adopt_wrapper(wrapper);
            repairs.push(Note::new(
                None,
                "Took the list out of the object around it, whose other keys are now in _meta.",
            ));
        }
        repairs.sort_by_key(|note| note.position.map(|position| position.line));
        Ok(Import { document, repairs, lone_character: list_key.is_none() })
    }

    /// An empty script.
    pub fn titled(name: &str) -> Self {
        Self { entries: vec![json!({ "id": META_ID, "name": name })], positions: Vec::new() }
    }

    /// Whether it has the shape of the publisher's `roles.json`: definitions, and no `_meta`.
    pub fn is_character_list(&self) -> bool {
        crate::catalogue::all_have(&self.entries, &["team"])
    }

    /// For a document whose lines are no longer those of a file that the user knows.
    pub fn without_positions(self) -> Self {
        Self { positions: Vec::new(), ..self }
    }

    /// The entries and nothing more; see [`crate::export`] for files meant for other tools.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", Value::from(self.entries.as_slice()))
    }

    pub(crate) fn meta_index(&self) -> Option<usize> {
        self.entries.iter().position(is_meta)
    }

    pub(crate) fn meta(&self) -> Option<&Object> {
        self.entries[self.meta_index()?].as_object()
    }

    /// The `_meta` entry, which is added if need be. Its name is empty then: the schema wants one,
    /// and an empty one says that the script has none.
    pub(crate) fn meta_mut(&mut self) -> &mut Object {
        let index = self.meta_index().unwrap_or_else(|| {
            self.entries.insert(0, json!({ "id": META_ID, "name": "" }));
            self.positions.insert(0, Position { line: 1, column: 1 });
            0
        });
        self.object_mut(index)
    }

    /// The entry as an object; a bare id becomes one.
    pub(crate) fn object_mut(&mut self, index: usize) -> &mut Object {
        let entry = &mut self.entries[index];
        if !entry.is_object() {
            *entry = json!({ "id": entry.take() });
        }
        entry.as_object_mut().expect("the entry was just made an object")
    }

    pub(crate) fn position(&self, entry: usize) -> Option<Position> {
        self.positions.get(entry).copied()
    }

    fn adopt_wrapper(&mut self, mut wrapper: Object) {
        let inner = |name: &str| wrapper.get(name).and_then(Value::as_object);
        let sources = [Some(&wrapper), inner("meta"), inner("edition")];
        let first = |field: &str| {
            let texts = sources.iter().flatten().map(|source| text_of(source, field));
            texts.map(str::to_owned).find(|text| !text.is_empty())
        };
        let title = Some(text_of(&wrapper, "title").to_owned()).filter(|title| !title.is_empty());
        let found = [("name", title.or_else(|| first("name"))), ("author", first("author"))];
        let nested = match wrapper.get("meta") {
            Some(Value::Object(_)) => wrapper.shift_remove("meta"),
            _ => None,
        };
        let meta = self.meta_mut();
        for (field, text) in found {
            if let (Some(text), "") = (text, text_of(meta, field)) {
                meta.insert(field.into(), text.into());
            }
        }
        let nested = nested.iter().filter_map(Value::as_object).flat_map(Object::clone);
        for (name, value) in nested.chain(wrapper) {
            // A key that _meta already has keeps its value under another name.
            let clashes = meta.get(&name).is_some_and(|own| *own != value);
            meta.insert(if clashes { format!("wrapper_{name}") } else { name }, value);
        }
    }
}

/// Whether the id is exactly `_meta`; ids such as `71_meta` are not.
pub(crate) fn is_meta(entry: &Value) -> bool {
    written_id(entry) == Some(META_ID)
}

pub(crate) fn written_id(entry: &Value) -> Option<&str> {
    entry.as_str().or_else(|| entry.get("id")?.as_str())
}

struct Container {
    /// The key that held the entries: "" at the top, and none for a lone character.
    list_key: Option<&'static str>,
    entries: Vec<Value>,
    /// The rest of the object around the entries.
    wrapper: Option<Object>,
}

fn unwrap(value: Value) -> Result<Container, ReadError> {
    match value {
        Value::Array(entries) => Ok(Container { list_key: Some(""), entries, wrapper: None }),
        Value::Object(mut object) => {
            for name in ["characters", "roles"] {
                if let Some(Value::Array(entries)) = object.get_mut(name) {
                    let entries = std::mem::take(entries);
                    object.shift_remove(name);
                    return Ok(Container { list_key: Some(name), entries, wrapper: Some(object) });
                }
            }
            Ok(Container { list_key: None, entries: vec![Value::Object(object)], wrapper: None })
        }
        _ => {
            Err(ReadError::whole_file("A script is a list of characters in [ ], and this is a single value."))
        }
    }
}
