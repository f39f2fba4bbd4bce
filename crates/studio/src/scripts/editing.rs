//! Changes to a script, each of which can be undone.

use std::collections::HashMap;

use duskwright_clocktower::{Character, Document, Edit, Night, Script, key};
use duskwright_scripts::{Address, Images, OWN_CHARACTERS, Shelf};
use serde::Serialize;
use ts_rs::TS;

use super::{ScriptView, catalogue, load, open, renamed_copy, shelf, shelve_copy};
use crate::{Result, Shared, Studio};

const UNDO_STEPS: usize = 100;

#[derive(Default)]
struct History {
    undo: Vec<Document>,
    redo: Vec<Document>,
}

/// By script. The lock is held through a change, so that two cannot overwrite each other.
type Histories = Shared<HashMap<String, History>>;

#[derive(Clone, Debug, Serialize, TS)]
pub struct SavedCharacter {
    /// Made from the name, for a new character.
    pub id: String,
    pub view: ScriptView,
}

/// All of the edits or none, as one step to undo.
pub fn edit(studio: &Studio, id: String, edits: Vec<Edit>) -> Result<ScriptView> {
    let catalogue = catalogue(studio);
    change(studio, &id, |document| Ok(edits.iter().try_for_each(|edit| document.apply(edit, &catalogue))?))
}

/// Adds official characters, and copies of the user's own.
pub fn add(studio: &Studio, id: String, official: Vec<String>, own: Vec<String>) -> Result<ScriptView> {
    // The images need a folder to go to.
    let id = if Shelf::is_base(&id) && !own.is_empty() { change(studio, &id, |_| Ok(()))?.id } else { id };
    change(studio, &id, |document| {
        document.apply(&Edit::Add { ids: official }, &catalogue(studio))?;
        if own.is_empty() {
            Ok(())
        } else {
            copy_shelved(studio, OWN_CHARACTERS, &own, (&id, document)).map(drop)
        }
    })
}

/// `places` has, for each night on which the character is to move, the step that it is to follow,
/// or `None` for no turn.
pub fn save_character(
    studio: &Studio,
    id: String,
    character: Character,
    places: Vec<(Night, Option<String>)>,
) -> Result<SavedCharacter> {
    let catalogue = catalogue(studio);
    let mut saved = character.id.clone();
    let view = change(studio, &id, |document| {
        let before = Script::resolve(document, &catalogue);
        document.apply(&Edit::Save { character: character.into() }, &catalogue)?;
        let after = Script::resolve(document, &catalogue);
        if let Some(new) = after.characters().find(|it| before.member(&it.id).is_none()) {
            saved = new.id.clone();
        }
        for (night, leader) in places {
            // The others stay as the form showed them, whatever the new number would do to a guess.
            let mut ids = before.night(night).ids();
            ids.retain(|step| key(step) != key(&saved));
            if let Some(leader) = leader {
                let place = ids.iter().position(|step| *step == leader).map_or(0, |index| index + 1);
                ids.insert(place, saved.clone());
            }
            document.apply(&Edit::Order { night, ids: Some(ids) }, &catalogue)?;
        }
        Ok(())
    })?;
    Ok(SavedCharacter { id: saved, view })
}

/// Copies members into the library, under `edition` if that is given. Gives the library.
pub fn keep_in_library(
    studio: &Studio,
    id: String,
    ids: Vec<String>,
    edition: Option<String>,
) -> Result<ScriptView> {
    change(studio, OWN_CHARACTERS, |own| {
        let ids = copy_shelved(studio, &id, &ids, (OWN_CHARACTERS, own))?;
        Ok(edition
            .map_or(Ok(()), |edition| own.apply(&Edit::Edition { ids, edition }, &catalogue(studio)))?)
    })
}

pub fn undo(studio: &Studio, id: String) -> Result<ScriptView> {
    travel(studio, id, |history| (&mut history.undo, &mut history.redo))
}

pub fn redo(studio: &Studio, id: String) -> Result<ScriptView> {
    travel(studio, id, |history| (&mut history.redo, &mut history.undo))
}

pub(super) fn steps_to_undo_and_redo(studio: &Studio, id: &str) -> (usize, usize) {
    studio
        .state::<Histories>()
        .lock()
        .get(id)
        .map_or((0, 0), |history| (history.undo.len(), history.redo.len()))
}

/// A base script is copied first, so the view may have another id.
pub(super) fn change(
    studio: &Studio,
    id: &str,
    work: impl FnOnce(&mut Document) -> Result<()>,
) -> Result<ScriptView> {
    let state = studio.state::<Histories>();
    let mut histories = state.lock();
    let base = Shelf::is_base(id).then(|| load(studio, id)).transpose()?;
    let before = match &base {
        Some(base) => renamed_copy(studio, id, base)?,
        None => shelf(studio).load(id)?.document,
    };
    let mut after = before.clone();
    work(&mut after)?;
    let id = base.map_or_else(|| Ok(id.to_owned()), |base| shelve_copy(studio, id, &base, &before))?;
    if after != before {
        shelf(studio).save(&id, &after)?;
        let History { undo, redo } = histories.entry(id.clone()).or_default();
        redo.clear();
        undo.push(before);
        undo.drain(..undo.len().saturating_sub(UNDO_STEPS));
    }
    drop(histories);
    super::pass_on_edit(studio, &id);
    open(studio, id)
}

type Stacks<'a> = (&'a mut Vec<Document>, &'a mut Vec<Document>);

fn travel(studio: &Studio, id: String, stacks: fn(&mut History) -> Stacks) -> Result<ScriptView> {
    if let Some((from, to)) = studio.state::<Histories>().lock().get_mut(&id).map(stacks)
        && let Some(document) = from.last()
    {
        let current = shelf(studio).load(&id)?.document;
        shelf(studio).save(&id, document)?;
        from.pop();
        to.push(current);
    }
    super::pass_on_edit(studio, &id);
    open(studio, id)
}

fn copy_shelved(
    studio: &Studio,
    source: &str,
    ids: &[String],
    target: (&str, &mut Document),
) -> Result<Vec<String>> {
    let (loaded, shelf) = (load(studio, source)?, shelf(studio));
    let addresses =
        ids.iter().filter_map(|id| loaded.script.member(id)).flat_map(|member| &member.character.images);
    let images =
        addresses.filter_map(|address| Some((address.clone(), shelf.image(source, address)?))).collect();
    copy_members(studio, (&loaded.shelved.document, &images), ids, target)
}

/// Copies members with their images, and gives their ids in the target.
pub(super) fn copy_members(
    studio: &Studio,
    (source, images): (&Document, &Images),
    ids: &[String],
    (target_id, target): (&str, &mut Document),
) -> Result<Vec<String>> {
    let (catalogue, shelf) = (catalogue(studio), shelf(studio));
    let ids = target.copy_from(source, ids, &catalogue)?;
    let script = Script::resolve(target, &catalogue);
    for member in ids.iter().filter_map(|id| script.member(id)) {
        let mut character = member.character.clone();
        for address in &mut character.images {
            let Some(image) = images.get(address) else { continue };
            match shelf.image(target_id, address) {
                None => shelf.image_folder(target_id)?.put(address, image)?,
                // Two folders can each have an `imp.png`.
                Some(other) if other != *image && Address::of(address) == Address::Local => {
                    *address = image.data_url()
                }
                Some(_) => {}
            }
        }
        if character != member.character {
            target.apply(&Edit::Save { character: character.into() }, &catalogue)?;
        }
    }
    Ok(ids)
}
