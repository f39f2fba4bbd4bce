//! Small JSON values by key.

use std::collections::BTreeMap;

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Result, Store};

impl Store {
    /// `None` too if the value has another shape than `T`, so that the caller's default applies.
    pub fn preference<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let text: Option<String> = self.read(|db| {
            Ok(db
                .query_row("SELECT value FROM preferences WHERE key = ?1", [key], |row| row.get(0))
                .optional()?)
        })?;
        Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
    }

    pub fn set_preference<T: Serialize + ?Sized>(&self, key: &str, value: &T) -> Result<()> {
        let text = serde_json::to_string(value)?;
        self.write(|db| Ok(db.execute("REPLACE INTO preferences VALUES (?1, ?2)", [key, &text]).map(drop)?))
    }

    pub fn preferences(&self) -> Result<BTreeMap<String, Value>> {
        self.read(|db| {
            db.prepare("SELECT key, value FROM preferences")?
                .query_and_then([], |row| {
                    Ok((row.get(0)?, serde_json::from_str(&row.get::<_, String>(1)?)?))
                })?
                .collect()
        })
    }
}
