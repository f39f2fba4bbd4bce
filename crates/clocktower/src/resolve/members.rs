//! Which characters a document's entries stand for.

use std::borrow::Cow;
use std::collections::HashSet;

use serde_json::Value;

use super::{Names, Report, is_jinx_card, links};
use crate::document::{is_meta, written_id};
use crate::read::{Fields, Object, read_character, text_of};
use crate::text::{FreeIds, listed};
use crate::{Catalogue, Character, Document, Member, Night, Origin, Team, key};

/// The key of an entry that names a character; `None` for metadata, jinx cards and entries without an id.
pub(crate) fn entry_key(entry: &Value) -> Option<String> {
    let names_character = !is_meta(entry) && !is_jinx_card(entry);
    Some(key(written_id(entry)?)).filter(|id_key| names_character && !id_key.is_empty())
}

fn is_definition(entry: &Value) -> bool {
    entry.as_object().is_some_and(|object| !text_of(object, "team").is_empty())
}

pub(super) fn members(document: &Document, catalogue: &Catalogue, report: &mut Report<'_>) -> Vec<Member> {
    let entries = &document.entries;
    let defined: HashSet<String> =
        entries.iter().filter(|entry| is_definition(entry)).filter_map(entry_key).collect();
    let mut taken: HashSet<String> = entries.iter().filter_map(entry_key).collect();
    let mut seen_keys = HashSet::new();
    let mut seen_definitions = HashSet::new();
    let (mut members, mut free_ids) = (Vec::new(), FreeIds::default());
    for (index, entry) in entries.iter().enumerate() {
        let Some(id_key) = entry_key(entry) else {
            if !is_meta(entry) && !is_jinx_card(entry) {
                report.say(Some(index), skipped(entry));
            }
            continue;
        };
        let id = written_id(entry).unwrap_or_default().trim();
        let object = entry.as_object().map_or_else(|| Cow::Owned(Object::new()), Cow::Borrowed);
        let is_new = match is_definition(entry) {
            true => seen_definitions.insert((id_key.clone(), text_of(&object, "name").to_owned())),
            false => !defined.contains(&id_key) && !seen_keys.contains(&id_key),
        };
        if !is_new {
            report.about(index, id, "listed more than once, and counted once");
            continue;
        }
        let mut member = read_member(index, id, &object, catalogue, report);
        if !seen_keys.insert(id_key) {
            member.character.id =
                free_ids.find(id, |id_key| taken.contains(id_key) || catalogue.get(id_key).is_some());
            taken.insert(key(&member.character.id));
            let Character { id: new_id, name, .. } = &member.character;
            report.say(
                Some(index),
                format!("{name} has the id \"{id}\" of another character, and is now \"{new_id}\"."),
            );
        }
        members.push(member);
    }
    let cards = night_cards(document, &members, catalogue, &mut taken, report);
    members.extend(cards);
    members
}

fn skipped(entry: &Value) -> String {
    match entry.as_object() {
        Some(object) => {
            let label =
                ["name", "id_"].map(|name| text_of(object, name)).into_iter().find(|text| !text.is_empty());
            let subject = label.map_or("an entry".into(), |label| format!("\"{label}\""));
            format!(
                "Skipped {subject}, which has no \"id\" in quotes with a letter or digit in it. It stays in the file."
            )
        }
        None => "Skipped an entry that is neither an id nor a character. It stays in the file.".into(),
    }
}

fn read_member(
    entry: usize,
    id: &str,
    object: &Object,
    catalogue: &Catalogue,
    report: &mut Report<'_>,
) -> Member {
    let mut problems = Vec::new();
    let written_team = text_of(object, "team");
    let namesake = catalogue.get(id);
    let link = official_link(object, namesake, catalogue, &mut problems);
    let base = match (link, namesake) {
        (Some(official), _) => official.clone(),
        // Missing words are borrowed from a namesake, and nothing else is.
        (None, Some(Character { name, ability, .. })) => {
            Character { name: name.clone(), ability: ability.clone(), ..Character::default() }
        }
        (None, None) => Character { name: id.to_owned(), ..Character::default() },
    };
    let mut character = read_character(object, base, &mut problems);
    character.id = match namesake {
        Some(official) if written_team.is_empty() => official.id.clone(),
        _ => id.to_owned(),
    };
    let origin = match link {
        _ if written_team.is_empty() && namesake.is_none() => Origin::Unknown,
        Some(official) if character == *official => Origin::Official,
        Some(_) => Origin::Reworded,
        None => Origin::Homebrew,
    };
    let offers = match origin {
        Origin::Unknown => links::near_misses(id, catalogue),
        Origin::Homebrew => links::offer(&character, object, catalogue).into_iter().collect(),
        Origin::Official | Origin::Reworded => Vec::new(),
    };
    if origin == Origin::Unknown {
        (character.team, character.official_id) = (None, None);
        let ids: Vec<&str> = offers.iter().map(|offer| offer.official.as_str()).collect();
        let hint = if ids.is_empty() { String::new() } else { format!(" Close to it: {}.", listed(&ids)) };
        report.say(
            Some(entry),
            format!("\"{id}\" is neither official nor defined here, so it is a placeholder.{hint}"),
        );
    } else if !written_team.is_empty() {
        problems.extend(definition_problems(&character, object, namesake));
    }
    for problem in problems {
        report.about(entry, &character.name, problem);
    }
    Member { character, origin, offers, entry }
}

/// `official_id` decides, and an empty one refuses any link. Without it, both the id and the team
/// must be the official character's.
fn official_link<'a>(
    object: &Object,
    namesake: Option<&'a Character>,
    catalogue: &'a Catalogue,
    problems: &mut Vec<String>,
) -> Option<&'a Character> {
    let written_team = text_of(object, "team");
    let Some(named) =
        Fields::new(object, problems).verbatim("officialId").filter(|_| !written_team.is_empty())
    else {
        return namesake
            .filter(|official| written_team.is_empty() || Team::parse(written_team) == official.team);
    };
    let link = catalogue.get(&named);
    if link.is_none() && !named.is_empty() {
        problems.push(format!("\"official_id\" names \"{named}\", which is no official character"));
    }
    link
}

fn definition_problems(character: &Character, object: &Object, namesake: Option<&Character>) -> Vec<String> {
    let mut problems = Vec::new();
    match namesake {
        Some(official) if official.team != character.team && character.official_id.is_none() => {
            problems.push("an official id with another team, so it is read as homebrew".into());
        }
        Some(official) if (&official.name, &official.ability) != (&character.name, &character.ability) => {
            problems.push(
                "defined under an official id; the file's text is used, but other tools may prefer their own"
                    .into(),
            );
        }
        _ => {}
    }
    if character.team.is_none() {
        problems.push(format!(
            "\"{}\" is no known team, so this is a card that is never dealt",
            character.invented_team
        ));
    }
    for field in ["name", "ability"].into_iter().filter(|field| text_of(object, field).is_empty()) {
        let filled = namesake.is_some() || character.official_id.is_some();
        problems.push(format!("no \"{field}\"{}", if filled { ", so the official one is used" } else { "" }));
    }
    problems
}

/// Bloodstar files put Dusk, Dawn and the like under the team `jinxes`; their turns at night are kept.
fn night_cards(
    document: &Document,
    members: &[Member],
    catalogue: &Catalogue,
    taken: &mut HashSet<String>,
    report: &mut Report<'_>,
) -> Vec<Member> {
    let (mut cards, mut free_ids) = (Vec::new(), FreeIds::default());
    let names = Names::new(members, catalogue);
    for (entry, value) in document.entries.iter().enumerate().filter(|(_, value)| is_jinx_card(value)) {
        let Some(object) = value.as_object() else { continue };
        let mut character = read_character(object, Character::default(), &mut Vec::new());
        let wakes = Night::BOTH.iter().any(|night| character.night_number(*night) > 0.0);
        if wakes && names.pair(value).is_none() {
            let id = [text_of(object, "id"), &character.name].into_iter().find(|id| !key(id).is_empty());
            character.id = free_ids.find(id.unwrap_or("card"), |id_key| taken.contains(id_key));
            taken.insert(key(&character.id));
            report.about(
                entry,
                &character.name,
                "filed as a jinx but has a turn at night, so it is kept as a card",
            );
            cards.push(Member { character, origin: Origin::Homebrew, offers: Vec::new(), entry });
        }
    }
    cards
}
