//! The changes that a designer makes to a script. Each touches only the keys that it is about.

mod copying;
mod jinxes;

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::read::{Object, text_of};
use crate::resolve::entry_key;
use crate::text::{free_id, weave};
use crate::write::{fields_of, write_changes};
use crate::{Catalogue, Character, Details, Document, Member, Night, Origin, Script, key};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "ScriptEdit")]
pub enum Edit {
    Details {
        details: Details,
    },
    /// Adds official characters; those already on the script are passed over.
    Add {
        ids: Vec<String>,
    },
    Remove {
        ids: Vec<String>,
    },
    /// Files members under an edition.
    Edition {
        ids: Vec<String>,
        edition: String,
    },
    /// Puts these members in this order, in the places that they hold between them.
    Arrange {
        ids: Vec<String>,
    },
    /// Changes the member with the character's id, or adds a new one if that id is empty.
    Save {
        character: Box<Character>,
    },
    /// Puts the plain official character in a member's place.
    Replace {
        id: String,
        official: String,
    },
    /// Gives members the behaviour of official characters, or with `None` takes it away.
    Link {
        links: Vec<(String, Option<String>)>,
    },
    /// Sets the script's own wording for a pair; an empty reason removes it.
    Jinx {
        characters: [String; 2],
        reason: String,
    },
    SwitchJinx {
        characters: [String; 2],
        off: bool,
    },
    /// Sets a night's order, or with `None` goes back to the numbers and the official sheet.
    Order {
        night: Night,
        ids: Option<Vec<String>>,
    },
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("\"{0}\" is not on the script.")]
    NotOnScript(String),
    #[error("There is no official character \"{0}\".")]
    NotOfficial(String),
    #[error("A character needs a name.")]
    Nameless,
    #[error("A character needs a team.")]
    Teamless,
    #[error("A jinx needs two different characters.")]
    JinxedWithItself,
}

impl Document {
    /// Makes the change, or leaves the document as it was.
    pub fn apply(&mut self, edit: &Edit, catalogue: &Catalogue) -> Result<(), EditError> {
        let mut editor = Editor::new(self, catalogue);
        match edit {
            Edit::Details { details } => editor.set_details(details),
            Edit::Add { ids } => ids.iter().try_for_each(|id| editor.add_official(id))?,
            Edit::Remove { ids } => editor.remove(ids)?,
            Edit::Edition { ids, edition } => editor.set_edition(ids, edition.trim())?,
            Edit::Arrange { ids } => editor.arrange(ids)?,
            Edit::Save { character } => editor.save(character)?,
            Edit::Replace { id, official } => editor.replace(id, official)?,
            Edit::Link { links } => {
                links.iter().try_for_each(|(id, official)| editor.link(id, official.as_deref()))?
            }
            Edit::Jinx { characters, reason } => editor.set_jinx(characters, reason.trim())?,
            Edit::SwitchJinx { characters, off } => editor.switch_jinx(characters, *off),
            Edit::Order { night, ids } => editor.set_order(*night, ids.clone()),
        }
        *self = editor.finish();
        Ok(())
    }
}

/// A working copy, and how it read before the edit. Entries keep their indices until the last step.
struct Editor<'a> {
    document: Document,
    script: Script,
    catalogue: &'a Catalogue,
}

impl<'a> Editor<'a> {
    fn new(document: &Document, catalogue: &'a Catalogue) -> Self {
        let script = Script::resolve(document, catalogue);
        let mut document = document.clone();
        // An id that was given to tell two characters apart must outlive the removal of either.
        for Member { character, entry, .. } in &script.members {
            if entry_key(&document.entries[*entry]).is_some_and(|written| written != key(&character.id)) {
                document.object_mut(*entry).insert("id".into(), character.id.clone().into());
            }
        }
        Self { document, script, catalogue }
    }

    /// Brings the written night orders up to date with whoever came, went or changed their turn.
    fn finish(mut self) -> Document {
        let after = Script::resolve(&self.document, self.catalogue);
        for night in Night::BOTH {
            let Some(ids) = self.written_order(night) else { continue };
            let mut ids = ids.iter().map(|id| after.step_id(id).to_owned()).collect();
            let wakes = |script: &Script, id: &str| {
                script.member(id).map(|member| member.character.night_number(night) > 0.0)
            };
            weave(&mut ids, &after.night(night).ids());
            ids.retain(|id| {
                !matches!(
                    (wakes(&self.script, id), wakes(&after, id)),
                    (Some(_), None) | (Some(true), Some(false))
                )
            });
            self.set_order(night, Some(ids));
        }
        self.document.without_positions()
    }

    fn member(&self, id: &str) -> Result<&Member, EditError> {
        self.script.member(id).ok_or_else(|| EditError::NotOnScript(id.into()))
    }

    fn official(&self, id: &str) -> Result<&'a Character, EditError> {
        self.catalogue.get(id).ok_or_else(|| EditError::NotOfficial(id.into()))
    }

    fn written_order(&self, night: Night) -> Option<Vec<String>> {
        let ids = self.document.meta()?.get(night.field())?.as_array().filter(|ids| !ids.is_empty())?;
        Some(ids.iter().filter_map(Value::as_str).map(str::to_owned).collect())
    }

    fn set_order(&mut self, night: Night, ids: Option<Vec<String>>) {
        match ids {
            Some(ids) => self.document.meta_mut().insert(night.field().into(), ids.into()),
            None => self.document.meta_mut().shift_remove(night.field()),
        };
    }

    fn set_details(&mut self, details: &Details) {
        write_changes(self.document.meta_mut(), &fields_of(&self.script.details), fields_of(details));
    }

    fn add_official(&mut self, id: &str) -> Result<(), EditError> {
        let official = self.official(id)?;
        if !self.document.entries.iter().any(|entry| entry_key(entry).as_ref() == Some(&official.id)) {
            self.document.entries.push(official.id.clone().into());
        }
        Ok(())
    }

    /// Takes out the members' entries and any repeats of them, which would otherwise take their places.
    fn remove(&mut self, ids: &[String]) -> Result<(), EditError> {
        for id in ids {
            let entry = self.member(id)?.entry;
            self.document.entries[entry] = Value::Null;
        }
        let keys: HashSet<String> = ids.iter().map(|id| key(id)).collect();
        let is_repeat = |entry: &Value| entry_key(entry).is_some_and(|id_key| keys.contains(&id_key));
        self.document.entries.retain(|entry| !entry.is_null() && !is_repeat(entry));
        Ok(())
    }

    fn set_edition(&mut self, ids: &[String], edition: &str) -> Result<(), EditError> {
        for id in ids {
            let entry = self.member(id)?.entry;
            self.document.object_mut(entry).insert("edition".into(), edition.into());
        }
        Ok(())
    }

    fn arrange(&mut self, ids: &[String]) -> Result<(), EditError> {
        let mut order = Vec::new();
        for id in ids {
            let entry = self.member(id)?.entry;
            if !order.contains(&entry) {
                order.push(entry);
            }
        }
        let entries: Vec<Value> = order.iter().map(|index| self.document.entries[*index].take()).collect();
        order.sort_unstable();
        order.into_iter().zip(entries).for_each(|(index, entry)| self.document.entries[index] = entry);
        Ok(())
    }

    fn replace(&mut self, id: &str, official: &str) -> Result<(), EditError> {
        let (entry, official) = (self.member(id)?.entry, self.official(official)?);
        if key(id) != official.id && self.script.member(&official.id).is_some() {
            return self.remove(&[id.into()]);
        }
        let jinxes = self.document.entries[entry].get("jinxes").cloned();
        self.document.entries[entry] = official.id.clone().into();
        if let Some(jinxes) = jinxes {
            self.document.object_mut(entry).insert("jinxes".into(), jinxes);
        }
        self.document.entries.retain(|other| entry_key(other) != Some(key(id)) || key(id) == official.id);
        for night in Night::BOTH {
            if let Some(ids) = self.written_order(night) {
                let renamed = |step: String| if key(&step) == key(id) { official.id.clone() } else { step };
                self.set_order(night, Some(ids.into_iter().map(renamed).collect()));
            }
        }
        Ok(())
    }

    fn link(&mut self, id: &str, official: Option<&str>) -> Result<(), EditError> {
        let member = self.member(id)?;
        let (index, team) = (member.entry, member.character.team);
        let official = official.map(|id| self.official(id)).transpose()?;
        let entry = self.document.object_mut(index);
        if text_of(entry, "team").is_empty() {
            entry.insert("team".into(), json!(team.or(official.and_then(|official| official.team))));
        }
        entry.shift_remove("officialId");
        entry.insert("official_id".into(), official.map_or("", |official| &official.id).into());
        Ok(())
    }

    fn save(&mut self, character: &Character) -> Result<(), EditError> {
        if character.name.trim().is_empty() {
            return Err(EditError::Nameless);
        }
        if character.team.is_none() && character.invented_team.trim().is_empty() {
            return Err(EditError::Teamless);
        }
        let (index, shown) = match character.id.as_str() {
            "" => self.add_blank(character),
            id => self.member(id).map(|member| match member.origin {
                Origin::Unknown => (member.entry, Character::default()),
                _ => (member.entry, member.character.clone()),
            })?,
        };
        let entry = self.document.object_mut(index);
        write_changes(entry, &writable(&shown), writable(character));
        // A change of team would cut the link, and with it the fields that the form showed.
        if let (true, Some(official)) = (shown.team != character.team, &shown.official_id) {
            entry.insert("official_id".into(), official.clone().into());
        }
        Ok(())
    }

    fn add_blank(&mut self, character: &Character) -> (usize, Character) {
        let stem =
            Some(key(&character.name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "character".into());
        let is_fixed_step =
            |id_key: &str| Night::First.fixed_steps().iter().any(|fixed| fixed.step().id == id_key);
        let taken = |id_key: &str| {
            self.script.member(id_key).is_some()
                || self.catalogue.get(id_key).is_some()
                || is_fixed_step(id_key)
        };
        let id = key(&free_id(&stem, taken));
        self.document.entries.push(json!({ "id": id, "name": "", "team": "", "ability": "" }));
        (self.document.entries.len() - 1, Character::default())
    }
}

/// The fields that the character form may write.
fn writable(character: &Character) -> Object {
    let mut fields = fields_of(character);
    if character.team.is_none() {
        fields.insert("team".into(), character.invented_team.clone().into());
    }
    fields.retain(|name, _| !["id", "inventedTeam", "official_id"].contains(&name.as_str()));
    fields
}
