//! Takes characters over from another script.

use serde_json::json;

use super::{EditError, Editor};
use crate::text::free_id;
use crate::{Catalogue, Character, Document, Member, Origin, Script, key};

impl Document {
    /// Copies members of another document with all their keys, and gives the ids that they have here.
    ///
    /// Each takes the place of its placeholder or its earlier self. Unrelated files use the same ids,
    /// such as `1`, so one whose id another character has gets a new one.
    pub fn copy_from(
        &mut self,
        source: &Document,
        ids: &[String],
        catalogue: &Catalogue,
    ) -> Result<Vec<String>, EditError> {
        let mut source = Editor::new(source, catalogue);
        let mut editor = Editor::new(self, catalogue);
        let mut copies = Vec::new();
        for id in ids {
            let member = source.member(id)?;
            let character = member.character.clone();
            copies.push((member.entry, editor.id_for(&character, &source.script), character));
        }
        for (index, id, character) in copies.iter().filter(|(_, id, character)| *id != character.id) {
            source.rename(*index, character, id);
        }
        for (index, id, _) in &copies {
            let entry = source.document.entries[*index].clone();
            match editor.script.member(id) {
                Some(member) => editor.document.entries[member.entry] = entry,
                None => editor.document.entries.push(entry),
            }
        }
        *self = editor.finish();
        Ok(copies.into_iter().map(|(_, id, _)| id).collect())
    }
}

impl Editor<'_> {
    /// The id under which a character of `source` can join without displacing another.
    fn id_for(&self, newcomer: &Character, source: &Script) -> String {
        let is_earlier_self = |Member { character, origin, .. }: &Member| {
            *origin == Origin::Unknown
                || key(&character.name) == key(&newcomer.name)
                || character.official_id.is_some() && character.official_id == newcomer.official_id
        };
        free_id(&newcomer.id, |id_key| match self.script.member(id_key) {
            Some(holder) => !is_earlier_self(holder),
            None => id_key != key(&newcomer.id) && source.member(id_key).is_some(),
        })
    }

    /// The character keeps its link and the jinxes that name it.
    fn rename(&mut self, index: usize, character: &Character, id: &str) {
        let entry = self.document.object_mut(index);
        entry.insert("id".into(), id.into());
        if let Some(official) = &character.official_id {
            entry.insert("team".into(), json!(character.team));
            entry.insert("official_id".into(), official.clone().into());
        }
        let lists =
            self.document.entries.iter_mut().filter_map(|entry| entry.get_mut("jinxes")?.as_array_mut());
        for jinx in lists.flatten().filter(|jinx| jinx["id"].as_str().map(key) == Some(key(&character.id))) {
            jinx["id"] = id.into();
        }
    }
}
