//! Kept versions of a script, and how it differs from another.

use duskwright_clocktower::{Change, Script, difference};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ScriptView, ask_for_script, catalogue, change, load, open, shelf};
use crate::{Result, Studio};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum EarlierScript {
    Version {
        number: usize,
    },
    Script {
        id: String,
    },
    /// The user is asked for it.
    File,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScriptComparison {
    /// The name of the file, if one was chosen.
    pub file: Option<String>,
    pub changes: Vec<Change>,
}

pub fn keep_version(studio: &Studio, id: String, label: String) -> Result<ScriptView> {
    shelf(studio).keep_version(&id, label.trim())?;
    open(studio, id)
}

pub fn restore_version(studio: &Studio, id: String, number: usize) -> Result<ScriptView> {
    change(studio, &id, |document| {
        *document = shelf(studio).version(&id, number)?;
        Ok(())
    })
}

/// What has changed since `against`; `None` if the user cancels.
pub fn compare(studio: &Studio, id: String, against: EarlierScript) -> Result<Option<ScriptComparison>> {
    let (earlier, file) = match against {
        EarlierScript::Version { number } => (shelf(studio).version(&id, number)?, None),
        EarlierScript::Script { id } => (shelf(studio).load(&id)?.document, None),
        EarlierScript::File => match ask_for_script(studio, "Choose the earlier version")? {
            Some(file) => (file.import.document, Some(file.stem)),
            None => return Ok(None),
        },
    };
    let changes = difference(&Script::resolve(&earlier, &catalogue(studio)), &load(studio, &id)?.script);
    Ok(Some(ScriptComparison { file, changes }))
}
