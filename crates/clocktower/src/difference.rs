//! What changed between two versions of a script, as its players would notice it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::wording::{Run, runs};
use crate::write::{fields_of, is_blank};
use crate::{Character, Jinx, Night, NightStep, Script, key};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ScriptChange")]
pub struct Change {
    pub kind: ChangeKind,
    /// A character's name, or what else changed.
    pub subject: String,
    pub fields: Vec<FieldChange>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptChangeKind")]
pub enum ChangeKind {
    Added,
    Removed,
    Changed,
    Moved,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ScriptFieldChange")]
pub struct FieldChange {
    pub field: String,
    pub before: String,
    pub after: String,
    /// `before` and `after` again, with the words marked that differ.
    pub runs: [Vec<Run>; 2],
}

pub fn difference(old: &Script, new: &Script) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut note = |kind, subject: &str, fields: Vec<FieldChange>| {
        if !fields.is_empty() {
            changes.push(Change { kind, subject: subject.into(), fields });
        }
    };
    note(ChangeKind::Changed, "The script", changed_fields(&old.details, &new.details));
    let rules = |script: &Script| {
        script.house_rules.iter().map(|rule| rule.text.as_str()).collect::<Vec<_>>().join("\n")
    };
    note(ChangeKind::Changed, "The script", field("house rules", &rules(old), &rules(new)));

    let earlier = match_members(old, new);
    let matched: HashSet<&str> = earlier.values().map(|character| character.id.as_str()).collect();
    let summary = |character: &Character| {
        if character.ability.is_empty() { character.name.clone() } else { character.ability.clone() }
    };
    for character in old.characters().filter(|character| !matched.contains(character.id.as_str())) {
        note(ChangeKind::Removed, &character.name, field("ability", &summary(character), ""));
    }
    for character in new.characters() {
        match earlier.get(character.id.as_str()) {
            Some(before) => note(ChangeKind::Changed, &character.name, changed_fields(*before, character)),
            None => note(ChangeKind::Added, &character.name, field("ability", "", &summary(character))),
        }
    }

    let old_id = |id: &String| earlier.get(id.as_str()).map_or(id, |character| &character.id).clone();
    let mut old_jinxes: Vec<&Jinx> = old.jinxes.iter().filter(|jinx| jinx.applies()).collect();
    for jinx in new.jinxes.iter().filter(|jinx| jinx.applies()) {
        let pair = Jinx::pair_key(&old_id(&jinx.characters[0]), &old_id(&jinx.characters[1]));
        let before =
            old_jinxes.iter().position(|before| before.pair() == pair).map(|index| old_jinxes.remove(index));
        let kind = if before.is_some() { ChangeKind::Changed } else { ChangeKind::Added };
        note(
            kind,
            &new.jinx_title(jinx),
            field("jinx", before.map_or("", |before| &before.reason), &jinx.reason),
        );
    }
    for jinx in old_jinxes {
        note(ChangeKind::Removed, &old.jinx_title(jinx), field("jinx", &jinx.reason, ""));
    }

    for night in Night::BOTH {
        let (before, after) = (&old.night(night).steps, &new.night(night).steps);
        let old_places: HashMap<String, usize> =
            before.iter().enumerate().map(|(index, step)| (key(&step.id), index)).collect();
        let places: Vec<Option<usize>> =
            after.iter().map(|step| old_places.get(&key(&old_id(&step.id))).copied()).collect();
        let unmoved = longest_rising(&places.iter().flatten().copied().collect::<Vec<_>>());
        for (index, (step, place)) in after.iter().zip(&places).enumerate() {
            if place.map_or(earlier.contains_key(step.id.as_str()), |place| !unmoved.contains(&place)) {
                let (was, is) = (whereabouts(before, *place), whereabouts(after, Some(index)));
                note(ChangeKind::Moved, &step.name, field(night.phrase(), &was, &is));
            }
        }
        for (index, step) in before.iter().enumerate() {
            if matched.contains(step.id.as_str()) && !places.contains(&Some(index)) {
                note(
                    ChangeKind::Moved,
                    &step.name,
                    field(night.phrase(), &whereabouts(before, Some(index)), &whereabouts(after, None)),
                );
            }
        }
    }
    changes
}

/// Each new member's earlier self, by the new id. Tools put the version into ids, so a member
/// that is not found by id is looked for by name.
fn match_members<'a>(old: &'a Script, new: &'a Script) -> HashMap<&'a str, &'a Character> {
    let mut unmatched: Vec<&Character> = old.characters().collect();
    let mut earlier = HashMap::new();
    let identities: [fn(&Character) -> String; 2] =
        [|character| key(&character.id), |character| character.name.to_lowercase()];
    for identity in identities {
        let mut free: HashMap<String, &Character> =
            unmatched.iter().rev().map(|character| (identity(character), *character)).collect();
        for character in new.characters() {
            if !earlier.contains_key(character.id.as_str())
                && let Some(before) = free.remove(&identity(character))
            {
                earlier.insert(character.id.as_str(), before);
                unmatched.retain(|other| other.id != before.id);
            }
        }
    }
    earlier
}

fn field(name: &str, before: &str, after: &str) -> Vec<FieldChange> {
    if before == after {
        return Vec::new();
    }
    vec![FieldChange {
        field: name.into(),
        before: before.into(),
        after: after.into(),
        runs: runs(before, after),
    }]
}

/// Night numbers are left out: they mean nothing but the order, which is compared by itself.
fn changed_fields<T: Serialize>(old: &T, new: &T) -> Vec<FieldChange> {
    let old = fields_of(old);
    let compared = fields_of(new)
        .into_iter()
        .filter(|(name, _)| !["id", "firstNight", "otherNight"].contains(&name.as_str()));
    compared.flat_map(|(name, value)| field(&in_words(&name), &shown(&old[&name]), &shown(&value))).collect()
}

fn shown(value: &Value) -> String {
    match value {
        blank if is_blank(blank) => String::new(),
        Value::String(text) if text.starts_with("data:") => {
            format!("an embedded image of {} bytes", text.len())
        }
        Value::String(text) => text.clone(),
        Value::Bool(_) => "yes".into(),
        Value::Array(items) => items.iter().map(shown).collect::<Vec<_>>().join("; "),
        Value::Object(object) => {
            let filled = object.iter().filter(|(_, item)| !is_blank(item));
            filled
                .map(|(name, item)| format!("{}: {}", in_words(name), shown(item)))
                .collect::<Vec<_>>()
                .join(", ")
        }
        number => number.to_string(),
    }
}

fn in_words(name: &str) -> String {
    crate::read::snake_case(name).replace('_', " ")
}

fn whereabouts(steps: &[NightStep], place: Option<usize>) -> String {
    match place {
        None => "no turn".into(),
        Some(0) => "first".into(),
        Some(place) => format!("after {}", steps[place - 1].name),
    }
}

/// The longest rising subsequence: the steps that stayed while the fewest others moved.
fn longest_rising(places: &[usize]) -> HashSet<usize> {
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(places.len());
    for (index, place) in places.iter().enumerate() {
        let length = ends.partition_point(|end| places[*end] < *place);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        ends.resize(ends.len().max(length + 1), index);
        ends[length] = index;
    }
    std::iter::successors(ends.last().copied(), |index| previous[*index]).map(|index| places[index]).collect()
}
