//! A script as a mode: the rules in `roles/rules/` as a library, under the script as data and texts.

mod automated;
mod cast;
mod coverage;
mod drafts;
mod facts;
mod fluent;
mod forms;
mod homebrew;
mod nights;
mod times;

pub use automated::{as_automated_mode, characters_without_rules};
pub use coverage::{MemberRules, automated_officials, rules_of_members, without_abilities};
pub use drafts::{RulesDraft, builder_game, draft_rules, official_rules};
use duskwright_clocktower::{Alignment, Catalogue, Document, Night, Script, export};
use duskwright_project::{DATA_FILE, Files, MANIFEST_FILE, Mode, bundled};
pub use forms::form_fields;
pub use homebrew::{BrokenRules, CodeRemark, HomebrewRules, broken_rules, has_own_rules};
use include_dir::{Dir, include_dir};
use serde_json::{Map, Value, json};

use crate::file::SCRIPT_FILE;
use crate::{Address, Images};
use cast::{Cast, Role};

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../roles/rules");
const LIBRARY: &str = "clocktower";
/// The name of the mode that the rules declare.
pub const MODE_NAME: &str = "Clocktower";

/// The mode carries its rules, the lossless export and every image, so it stands alone.
pub fn as_mode(title: &str, document: &Document, catalogue: &Catalogue, images: &Images) -> Mode {
    Mode::from_files(by_hand_files(title, document, catalogue, images))
}

fn by_hand_files(title: &str, document: &Document, catalogue: &Catalogue, images: &Images) -> Files {
    let script = Script::resolve(document, catalogue);
    let cast = Cast::of(&script, catalogue);
    let mut builder = Builder::default();
    for role in cast.roles() {
        builder.add_character(role, &cast, images);
    }
    let (dealt, extras): (Vec<&Role>, Vec<&Role>) = cast.roles().partition(|role| role.takes_a_seat());
    let names = |roles: Vec<&Role>| roles.iter().map(|role| role.name.clone()).collect::<Vec<_>>();
    let values = json!({
        "extras": names(extras),
        "first_night_order": builder.add_night(Night::First, &script, &cast, catalogue),
        "other_night_order": builder.add_night(Night::Other, &script, &cast, catalogue),
        "script_notes": builder.add_notes(&script),
        "script_background": packaged(images, &script.details.background).unwrap_or_default(),
    });
    let data = json!({
        "character": builder.characters,
        "card": builder.cards,
        "mode": { MODE_NAME: names(dealt) },
        "func": values,
    });

    let mut files = Files::from_iter([
        (MANIFEST_FILE, manifest(title, &script, builder.looks)),
        (SCRIPT_FILE, export::lossless(document, catalogue)),
        (DATA_FILE, format!("{data:#}\n")),
        ("texts/en.ftl", builder.texts),
    ]);
    for (path, bytes) in bundled::embedded(&RULES).iter() {
        files.insert(format!("libraries/{LIBRARY}/{path}"), bytes);
    }
    for (address, image) in images {
        let is_drawn = *address == script.details.background
            || script.characters().any(|character| character.images.contains(address));
        // Other embedded images are in the script already.
        if is_drawn || Address::of(address) != Address::Embedded {
            files.insert(image.packaged_path(address), &image.bytes);
        }
    }
    files
}

fn packaged(images: &Images, address: &str) -> Option<String> {
    Some(images.get(address)?.packaged_path(address))
}

fn manifest(title: &str, script: &Script, looks: toml::Table) -> String {
    let mut manifest = toml::Table::new();
    manifest.insert("format".into(), 1.into());
    manifest.insert("name".into(), title.into());
    if !script.details.author.is_empty() {
        manifest.insert("author".into(), script.details.author.as_str().into());
    }
    manifest.insert("uses".into(), vec![LIBRARY].into());
    manifest.insert("looks".into(), looks.into());
    manifest.to_string()
}

#[derive(Default)]
struct Builder {
    characters: Map<String, Value>,
    cards: Map<String, Value>,
    texts: String,
    looks: toml::Table,
}

impl Builder {
    fn add_card(&mut self, card: &str, name: &str, about: &str, facts: Value) {
        self.texts += &fluent::message(&format!("card-{card}"), name, about);
        self.cards.insert(card.to_owned(), facts);
    }

    fn add_character(&mut self, role: &Role, cast: &Cast, images: &Images) {
        let (character, id) = (role.character, format!("character-{}", role.name));
        self.texts += &fluent::message(&id, &character.name, &character.ability);
        let image_for = |side| packaged(images, character.image_for(side)?);
        let image = image_for(None);
        let icon = Some(character.glyph.clone()).filter(|glyph| !glyph.is_empty());
        let look = [("icon", icon), ("image", image.clone())].into_iter();
        let look: toml::Table =
            look.filter_map(|(key, value)| Some((key.to_owned(), value?.into()))).collect();
        if !look.is_empty() {
            self.looks.insert(id, look.into());
        }
        let mut facts = facts::of(role, cast);
        for (function, side) in [("good_image", Alignment::Good), ("evil_image", Alignment::Evil)] {
            if let Some(own) = image_for(Some(side)).filter(|own| Some(own) != image.as_ref()) {
                facts.set(function, own);
            }
        }
        let (own, scoped) = self.add_forms(role);
        facts.list("own_forms", own);
        facts.list("scoped_forms", scoped);
        self.characters.insert(role.name.clone(), facts.into());
    }

    /// What the storyteller must keep in mind: the jinxes and the script's own rules.
    fn add_notes(&mut self, script: &Script) -> Vec<String> {
        let jinxes = script.jinxes.iter().filter(|jinx| jinx.applies());
        let mut notes: Vec<_> = jinxes.map(|jinx| (script.jinx_title(jinx), jinx.reason.clone())).collect();
        notes.extend(script.details.bootlegger.iter().map(|rule| ("House rule".to_owned(), rule.clone())));
        notes.extend(script.house_rules.iter().map(|rule| (rule.title.clone(), rule.text.clone())));
        for character in script.characters() {
            let Some(weight) = character.vote_weight() else { continue };
            let counted = facts::hundredths(weight) as f64 / 100.0;
            if counted != weight {
                let text = format!("A vote's weight of {weight} counts as {counted}.");
                notes.push((character.name.clone(), text));
            }
        }
        let add = |(at, (title, text)): (usize, &(String, String))| {
            let card = format!("Note_{}", at + 1);
            self.add_card(&card, title, text, json!({}));
            card
        };
        notes.iter().enumerate().map(add).collect()
    }
}
