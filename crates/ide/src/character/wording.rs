//! A character's texts and icons.

use duskwright_builder::{self as builder, Game};
use duskwright_project::{MANIFEST_FILE, Mode};
use toml_edit::{Array, InlineTable, Item, Value};

use super::design::Design;
use super::rules::Rules;
use crate::{Declined, FileText, fluent, manifest};

#[derive(PartialEq, Eq)]
pub(super) struct Wording {
    id: String,
    attribute: Option<&'static str>,
    text: String,
}

pub(super) fn wordings(
    game: &Game,
    rules: &Rules,
    design: &Design,
    built: Option<&builder::Ability>,
) -> Vec<Wording> {
    let mut all = Vec::new();
    let mut add = |id: &str, attribute, text: &str| {
        all.push(Wording { id: id.to_owned(), attribute, text: text.to_owned() })
    };
    let (name, character) = (design.name.trim(), format!("character-{}", rules.id));
    let described = super::description(game, rules, built);
    add(&character, None, name);
    let about = if design.about.trim().is_empty() { &described } else { &design.about };
    add(&character, Some("about"), about);
    let scene = format!("scene-{}", rules.scene());
    let written = built.and_then(|ability| builder::write(ability, game, &rules.id, name).ok());
    written.iter().flat_map(|it| &it.texts).for_each(|(id, words)| add(id, None, words));
    if let Some(ability) = &design.ability {
        add(&scene, None, &format!("{name} wakes"));
        add(&format!("voting-{}", rules.voting()), None, name);
        add(&format!("voting-{}", rules.voting()), Some("prompt"), ability.effect.prompt());
        if ability.effect.marks() {
            add(&format!("label-{}", rules.mark()), None, &ability.mark);
        }
    }
    // The rulebook's order of play leaves out scenes that have no description.
    if all.iter().any(|wording| wording.id == scene) {
        all.push(Wording { id: scene, attribute: Some("about"), text: about.clone() });
    }
    all
}

/// Writes only the texts that the form's answers changed, so that what the designer reworded stays.
pub(super) fn texts(mode: &Mode, new: Vec<Wording>, old: Vec<Wording>) -> Vec<FileText> {
    let mut files: Vec<FileText> = Vec::new();
    let mut change = |id: &str, edit: &dyn Fn(&str) -> String| {
        let path = fluent::file_for(mode, &mode.language(), id);
        match files.iter_mut().find(|file| file.path == path) {
            Some(file) => file.text = edit(&file.text),
            None => files.push(FileText { text: edit(&mode.files().text(&path).unwrap_or_default()), path }),
        }
    };
    for gone in old.iter().filter(|old| new.iter().all(|new| new.id != old.id)) {
        change(&gone.id, &|source| fluent::remove(source, &gone.id));
    }
    for Wording { id, attribute, text } in new.iter().filter(|wording| !old.contains(wording)) {
        change(id, &|source| fluent::set(source, id, *attribute, text));
    }
    files
}

/// The manifest with the character's icon, which its mark shares, and the library that its rules need.
pub(super) fn manifest(
    mode: &Mode,
    rules: &Rules,
    icon: Option<&str>,
    library: Option<&str>,
) -> Result<FileText, Declined> {
    let mut manifest = manifest::read(mode)?;
    if let Some(library) = library.filter(|library| mode.manifest().uses.iter().all(|used| used != library)) {
        let uses = manifest.entry("uses").or_insert(Item::Value(Array::new().into())).as_array_mut();
        uses.ok_or_else(|| Declined(format!("Mend `uses` in {MANIFEST_FILE} first.")))?.push(library);
    }
    let looks = manifest::table(&mut manifest, "looks")?;
    let mut ids = vec![format!("character-{}", rules.id)];
    let mark = format!("label-{}", rules.mark());
    if rules.ability.as_ref().is_some_and(|ability| ability.effect.marks()) {
        ids.push(mark);
    } else {
        looks.remove(&mark);
    }
    for (id, icon) in ids.iter().filter_map(|id| Some((id, icon?))) {
        let look = looks.entry(id).or_insert(Item::Value(InlineTable::new().into()));
        let look = look
            .as_table_like_mut()
            .ok_or_else(|| Declined(format!("Mend `{id}` in {MANIFEST_FILE} first.")))?;
        if look.get("icon").and_then(Item::as_str) != Some(icon) {
            look.insert("icon", Item::Value(Value::from(icon)));
            look.fmt();
        }
    }
    Ok(manifest::file(&manifest))
}
