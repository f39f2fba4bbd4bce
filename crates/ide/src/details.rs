//! The manifest's name, version, author and licence, for those who would rather not edit TOML.

use duskwright_lang::NodeKind;
use duskwright_project::Mode;
use serde::{Deserialize, Serialize};
use toml_edit::{Item, Value};
use ts_rs::TS;

use crate::symbol::nodes;
use crate::{Declined, FileText, fluent, manifest};

/// What the manifest does not say is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ModeDetails")]
pub struct Details {
    pub name: String,
    pub version: String,
    pub author: String,
    pub licence: String,
}

pub fn details(mode: &Mode) -> Details {
    let manifest = mode.manifest();
    let [version, author, licence] = [&manifest.version, &manifest.author, &manifest.licence]
        .map(|value| value.clone().unwrap_or_default());
    Details { name: mode.name(), version, author, licence }
}

/// The manifest with these details, and the texts that call the mode by its old name. Comments stay.
pub fn write_details(mode: &Mode, details: &Details) -> Result<Vec<FileText>, Declined> {
    let Details { name, version, author, licence } = details;
    if name.trim().is_empty() {
        return Err(Declined("A mode needs a name.".to_owned()));
    }
    let mut manifest = manifest::read(mode)?;
    for (key, text) in [("name", name), ("version", version), ("author", author), ("licence", licence)] {
        let mut value = Value::from(text.trim());
        if let Some(old) = manifest.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        if text.trim().is_empty() {
            manifest.remove(key);
        } else {
            manifest[key] = Item::Value(value);
        }
    }
    let mut files = vec![manifest::file(&manifest)];
    let (index, texts, old_name) = (&mode.analysis().index, mode.texts(None), mode.name());
    let mut ids = nodes(index, NodeKind::Mode).map(|id| format!("mode-{}", index.definitions[id].name));
    if let Some(id) =
        ids.find(|id| texts.plain(id).is_some_and(|text| text == old_name && text != name.trim()))
    {
        let path = fluent::file_for(mode, &mode.language(), &id);
        files.push(FileText {
            text: fluent::set(&mode.files().text(&path).unwrap_or_default(), &id, None, name),
            path,
        });
    }
    Ok(files)
}
