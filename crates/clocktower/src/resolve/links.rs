//! Guessing which official character a translation or a mistyped id stands for.

use crate::read::{Object, text_of};
use crate::{Catalogue, Character, LinkOffer, key};

const FORMER_IDS: [(&str, &str); 1] = [("mephit", "mezepheles")];

/// The official character that a definition seems to be, judged by the strongest clue.
pub(super) fn offer(character: &Character, entry: &Object, catalogue: &Catalogue) -> Option<LinkOffer> {
    let same_team = |official: &&Character| official.team == character.team;
    let within = |text: &str| word_runs(text).iter().find_map(|run| lookup(run, catalogue).filter(same_team));
    let by_name = || {
        let names = [
            &character.name,
            text_of(entry, "name_eng"),
            text_of(entry, "name_en"),
            text_of(entry, "name_id"),
        ];
        names.into_iter().find_map(|name| catalogue.get(name)).filter(same_team)
    };
    let by_affix = || {
        let id = key(&character.id);
        // Short ids such as "po" and "king" are parts of too many words.
        let candidates =
            catalogue.characters().iter().filter(same_team).filter(|official| official.id.len() > 4);
        let affixed =
            candidates.filter(|official| id.starts_with(&official.id) || id.ends_with(&official.id));
        affixed.max_by_key(|official| official.id.len())
    };
    let by_text = || {
        catalogue.characters().iter().filter(same_team).find(|official| official.ability == character.ability)
    };
    let by_image = || {
        let address = character.images.first().filter(|address| !address.starts_with("data:"))?;
        within(address.rsplit('/').next()?)
    };
    let (official, reason) = None
        .or_else(|| Some((lookup(&character.id, catalogue)?, "It has the official id.")))
        .or_else(|| Some((by_name()?, "It has the official name.")))
        .or_else(|| Some((within(&character.id).or_else(by_affix)?, "Its id contains the official one.")))
        .or_else(|| Some((by_text()?, "It has the same ability.")))
        .or_else(|| Some((by_image()?, "Its image is named after the official character.")))?;
    Some(LinkOffer { official: official.id.clone(), reason: reason.into() })
}

/// Up to three official characters that an undefined id may have meant, the likeliest first.
pub(super) fn near_misses(id: &str, catalogue: &Catalogue) -> Vec<LinkOffer> {
    let offer = |official: &Character, reason: &str| LinkOffer {
        official: official.id.clone(),
        reason: reason.into(),
    };
    if let Some(renamed) = lookup(id, catalogue) {
        return vec![offer(renamed, "This is its former id.")];
    }
    let id_key = key(id);
    let allowed = (id_key.chars().count() / 4).clamp(1, 3);
    let similar_length = |official: &&Character| official.id.len().abs_diff(id_key.len()) <= 2 * allowed;
    let mut near: Vec<(usize, &Character)> = (catalogue.characters().iter().filter(similar_length))
        .map(|official| (strsim::osa_distance(&id_key, &official.id), official))
        .filter(|(distance, _)| *distance <= allowed)
        .collect();
    near.sort_by_key(|(distance, _)| *distance);
    if near.is_empty() {
        let contained = word_runs(id).iter().find_map(|run| catalogue.get(run));
        return contained
            .map(|official| offer(official, "The id contains the official one."))
            .into_iter()
            .collect();
    }
    near.iter().take(3).map(|(_, official)| offer(official, "The id is spelt almost alike.")).collect()
}

fn lookup<'a>(id: &str, catalogue: &'a Catalogue) -> Option<&'a Character> {
    let id_key = key(id);
    let current = FORMER_IDS.iter().find(|(former, _)| *former == id_key).map_or(id, |(_, current)| current);
    catalogue.get(current)
}

/// Every run of up to three neighbouring words, the longest first: no official id has more.
fn word_runs(text: &str) -> Vec<String> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(16).collect();
    (1..=3).rev().flat_map(|length| words.windows(length).map(<[&str]>::concat)).collect()
}
