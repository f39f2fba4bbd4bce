//! A script cut down to what the official schema allows, with every cut named.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::document::{META_ID, is_meta};
use crate::read::{Object, aliases};
use crate::resolve::{Names, entry_key, is_jinx_card};
use crate::text::{as_uri, free_id, listed};
use crate::write::{is_blank, tidy};
use crate::{
    Catalogue, Character, Document, Jinx, JinxSource, Member, Night, Origin, Script, SpecialValue, key,
};

const ENTRIES: RangeInclusive<usize> = 5..=201;
const BARE_ID_LENGTH: usize = 20;
const ID_LENGTH: usize = 50;
const CHARACTER_KEYS: [&str; 16] = [
    "id",
    "name",
    "team",
    "ability",
    "image",
    "edition",
    "flavor",
    "firstNight",
    "firstNightReminder",
    "otherNight",
    "otherNightReminder",
    "reminders",
    "remindersGlobal",
    "setup",
    "jinxes",
    "special",
];

#[derive(Debug, Clone)]
pub struct Strict {
    pub json: String,
    /// What was left out or shortened, a sentence each.
    pub cuts: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ExportError {
    #[error(
        "The official schema wants 5 to 201 entries, and this script has {0} with its _meta entry. A complete export has no such limit."
    )]
    Size(usize),
}

pub fn strict(document: &Document, catalogue: &Catalogue) -> Result<Strict, ExportError> {
    let script = Script::resolve(document, catalogue);
    let mut writer = Writer { document, script: &script, ids: HashMap::new(), cuts: Vec::new() };
    let members = writer.admit();
    let mut jinxes = writer.assign_jinxes(&members);
    let mut entries: Vec<Value> = members
        .iter()
        .map(|member| writer.entry(member, jinxes.remove(&member.entry).unwrap_or_default()))
        .collect();
    let mut rules = script.details.bootlegger.clone();
    rules.extend(writer.loose_entries(catalogue));
    if document.meta_index().is_some() || entries.len() != *ENTRIES.end() {
        entries.insert(0, writer.meta(rules).into());
    } else {
        writer.cuts.push("Left out the night orders: there is no room for a _meta entry.".into());
    }
    if !ENTRIES.contains(&entries.len()) {
        return Err(ExportError::Size(entries.len()));
    }
    Ok(Strict { json: format!("{:#}\n", Value::from(entries)), cuts: writer.cuts })
}

struct Writer<'a> {
    document: &'a Document,
    script: &'a Script,
    /// The exported id of each admitted member, by the key of its own.
    ids: HashMap<String, String>,
    cuts: Vec<String>,
}

impl<'a> Writer<'a> {
    /// The members that the schema has a place for.
    fn admit(&mut self) -> Vec<&'a Member> {
        let mut taken: HashSet<String> =
            self.script.characters().map(|character| key(&character.id)).collect();
        let mut admitted = Vec::new();
        for member in &self.script.members {
            let Character { id, name, team, invented_team, .. } = &member.character;
            let length = id.chars().count();
            if member.origin == Origin::Unknown && length > BARE_ID_LENGTH {
                self.cuts.push(format!(
                    "Left out the placeholder \"{id}\": a bare id may have {BARE_ID_LENGTH} characters."
                ));
            } else if member.origin != Origin::Unknown && team.is_none() {
                self.cuts.push(format!("Left out {name}: the schema has no team \"{invented_team}\"."));
            } else {
                let mut exported = id.clone();
                if length > ID_LENGTH {
                    let stem: String = key(id).chars().take(ID_LENGTH - 5).collect();
                    exported = free_id(&stem, |id_key| taken.contains(id_key));
                    taken.insert(key(&exported));
                    self.cuts.push(format!("{name}: shortened the id to \"{exported}\"."));
                }
                self.ids.insert(key(id), exported);
                admitted.push(member);
            }
        }
        admitted
    }

    /// The jinxes that other tools cannot know, by the entry that is to carry each. A jinx hangs on
    /// a full definition, so it goes to a side that is one already if it can.
    fn assign_jinxes(&mut self, members: &[&Member]) -> HashMap<usize, Vec<Value>> {
        let by_key: HashMap<String, &Member> =
            members.iter().map(|member| (key(&member.character.id), *member)).collect();
        let is_recognised = |id: &String| {
            by_key.get(&key(id)).is_some_and(|member| member.character.official_id == Some(key(id)))
        };
        let is_foreign =
            |jinx: &&Jinx| jinx.source == JinxSource::Script || !jinx.characters.iter().all(is_recognised);
        let mut assigned: HashMap<usize, Vec<Value>> = HashMap::new();
        for jinx in self.script.jinxes.iter().filter(|jinx| jinx.off || is_foreign(jinx)) {
            let title = format!("The jinx of {}", self.script.jinx_title(jinx));
            if jinx.off {
                self.cuts.push(format!("{title} is turned off, which the schema cannot say."));
                continue;
            }
            let [first, second] = &jinx.characters;
            let sides = [(first, second), (second, first)].into_iter();
            let carriers = sides.filter_map(|(own, other)| Some((*by_key.get(&key(own))?, other)));
            let carriers = carriers.filter(|(member, _)| member.origin != Origin::Unknown);
            match carriers.min_by_key(|(member, _)| member.origin == Origin::Official) {
                Some((member, other)) => {
                    let other = self.ids.get(&key(other)).unwrap_or(other).clone();
                    let id = self.limit(&title, "id", &other, ID_LENGTH);
                    let reason = self.limit(&title, "reason", &jinx.reason, 500);
                    assigned.entry(member.entry).or_default().push(json!({ "id": id, "reason": reason }));
                }
                None => self.cuts.push(format!("{title} was left out: neither is defined on the script.")),
            }
        }
        assigned
    }

    fn entry(&mut self, member: &Member, jinxes: Vec<Value>) -> Value {
        let character = &member.character;
        let id = self.ids[&key(&character.id)].clone();
        let is_bare = match member.origin {
            Origin::Unknown => true,
            Origin::Official => jinxes.is_empty() && id.chars().count() <= BARE_ID_LENGTH,
            Origin::Reworded | Origin::Homebrew => false,
        };
        let written = self.document.entries[member.entry].as_object().into_iter().flatten();
        let allowed: &[&str] = if member.origin == Origin::Unknown { &["id"] } else { &CHARACTER_KEYS };
        let is_allowed =
            |name: &String| allowed.iter().any(|field| field == name || aliases(field).contains(name));
        let cut = |name: &String| match name.as_str() {
            "automation" => "its rules (\"automation\")".to_owned(),
            _ => format!("\"{name}\""),
        };
        let extra: Vec<String> =
            written.map(|(name, _)| name).filter(|name| !is_allowed(name)).map(cut).collect();
        if !extra.is_empty() {
            self.cuts.push(format!("{}: left out {}.", character.name, listed(&extra)));
        }
        if is_bare {
            return id.into();
        }
        let mut entry = self.definition(character, &self.document.entries[member.entry]);
        entry.shift_insert(0, "id".into(), id.into());
        if !jinxes.is_empty() {
            entry.insert("jinxes".into(), jinxes.into());
        }
        entry.into()
    }

    fn definition(&mut self, character: &Character, written: &Value) -> Object {
        let owner = &character.name;
        let mut images: Vec<String> =
            character.images.iter().filter_map(|image| self.address(owner, "image", image)).collect();
        let mut special = character.special.clone();
        for text in special.iter_mut().filter_map(|special| special.value.as_mut()) {
            if let SpecialValue::Text(text) = text {
                *text = self.limit(owner, "special", text, 50);
            }
        }
        if written["special"].as_array().is_some_and(|items| items.len() > special.len()) {
            self.cuts.push(format!("{owner}: left out \"special\" features that the schema does not list."));
        }
        if written["image"].as_array().is_some_and(|items| items.len() > 3) {
            self.cuts.push(format!("{owner}: kept the first three images."));
        }
        let fields: [(&str, Value); 14] = [
            ("name", self.limit(owner, "name", owner, 30).into()),
            ("team", json!(character.team)),
            ("ability", self.limit(owner, "ability", &character.ability, 250).into()),
            ("image", if images.len() == 1 { images.remove(0).into() } else { images.into() }),
            ("edition", self.limit(owner, "edition", &character.edition, 50).into()),
            ("flavor", self.limit(owner, "flavor", &character.flavor, 500).into()),
            ("firstNight", tidy(character.first_night.into())),
            (
                "firstNightReminder",
                self.limit(owner, "firstNightReminder", &character.first_night_reminder, 500).into(),
            ),
            ("otherNight", tidy(character.other_night.into())),
            (
                "otherNightReminder",
                self.limit(owner, "otherNightReminder", &character.other_night_reminder, 500).into(),
            ),
            ("reminders", self.tokens(owner, "reminders", &character.reminders, 30)),
            ("remindersGlobal", self.tokens(owner, "remindersGlobal", &character.reminders_global, 25)),
            ("setup", character.setup.into()),
            ("special", tidy(json!(special))),
        ];
        // An empty field is written out where an official one would show through the gap.
        let is_needed = |name: &str, value: &Value| {
            name == "ability" || !is_blank(value) || (name != "image" && character.official_id.is_some())
        };
        fields
            .into_iter()
            .filter(|(name, value)| is_needed(name, value))
            .map(|(name, value)| (name.into(), value))
            .collect()
    }

    /// Reports the entries that are no members, and returns the rules among them.
    fn loose_entries(&mut self, catalogue: &Catalogue) -> Vec<String> {
        let used: HashSet<usize> =
            self.script.members.iter().map(|member| member.entry).chain(self.document.meta_index()).collect();
        let names = Names::new(&self.script.members, catalogue);
        let mut rules = Vec::new();
        for (index, entry) in
            self.document.entries.iter().enumerate().filter(|(index, _)| !used.contains(index))
        {
            let label = ["name", "id", "id_"].iter().find_map(|name| entry[name].as_str()).or(entry.as_str());
            let label = label.map_or_else(|| format!("entry {}", index + 1), |label| format!("\"{label}\""));
            if !is_jinx_card(entry) {
                let reason = if entry_key(entry).is_some() || is_meta(entry) {
                    "it is listed twice"
                } else {
                    "it has no id"
                };
                self.cuts.push(format!("Left out {label}: {reason}."));
            } else if names.pair(entry).is_some() {
                self.cuts.push(format!("Wrote the card {label} as a jinx, without its other fields."));
            } else {
                self.cuts
                    .push(format!("Wrote the card {label} as a bootlegger rule, without its other fields."));
                let [title, text] = ["name", "ability"].map(|name| entry[name].as_str().unwrap_or_default());
                rules.push(format!("{title}: {text}"));
            }
        }
        rules
    }

    /// The schema lets `_meta` have keys of its own, so those stay.
    fn meta(&mut self, mut rules: Vec<String>) -> Object {
        let details = &self.script.details;
        let mut meta = self.document.meta().cloned().unwrap_or_default();
        self.keep_first("The script", "bootlegger", &mut rules, 10);
        let mut fields = vec![
            ("author", self.limit("The script", "author", &details.author, 50).into()),
            ("hideTitle", details.hide_title.into()),
            ("bootlegger", rules.into()),
        ];
        for (name, written) in
            [("logo", &details.logo), ("background", &details.background), ("almanac", &details.almanac)]
        {
            let address = self.address("The script", name, written);
            if address.as_ref().is_some_and(|address| address.len() > 250) {
                self.cuts.push(format!(
                    "The script: left out \"{name}\", whose address has more than 250 characters."
                ));
            }
            fields.push((name, json!(address.filter(|address| address.len() <= 250))));
        }
        for night in Night::BOTH {
            let steps = self.script.night(night).steps.iter();
            let exported = |step: &crate::NightStep| {
                self.ids.get(&key(&step.id)).cloned().or(step.fixed.map(|fixed| fixed.step().id))
            };
            let mut ids: Vec<String> = steps.filter_map(exported).collect();
            self.keep_first("The script", night.field(), &mut ids, 200);
            fields.push((night.field(), ids.into()));
        }
        meta.insert("id".into(), META_ID.into());
        meta.insert("name".into(), self.limit("The script", "name", &details.name, 50).into());
        for (name, value) in fields {
            match is_blank(&value) {
                true => meta.shift_remove(name),
                false => meta.insert(name.into(), value),
            };
        }
        meta
    }

    fn limit(&mut self, owner: &str, field: &str, text: &str, most: usize) -> String {
        let length = text.chars().count();
        if length <= most {
            return text.to_owned();
        }
        self.cuts.push(format!("{owner}: cut \"{field}\" from {length} to {most} characters."));
        text.chars().take(most - 1).chain(['…']).collect()
    }

    fn keep_first(&mut self, owner: &str, field: &str, items: &mut Vec<String>, most: usize) {
        if items.len() > most {
            self.cuts.push(format!("{owner}: cut \"{field}\" from {} to {most} items.", items.len()));
            items.truncate(most);
        }
    }

    fn tokens(&mut self, owner: &str, field: &str, labels: &[String], longest: usize) -> Value {
        let mut labels = labels.to_vec();
        self.keep_first(owner, field, &mut labels, 20);
        labels.iter().map(|label| self.limit(owner, field, label, longest)).collect()
    }

    fn address(&mut self, owner: &str, field: &str, written: &str) -> Option<String> {
        let uri = as_uri(written);
        if uri.is_none() && !written.is_empty() {
            self.cuts.push(format!("{owner}: left out \"{field}\", as \"{written}\" is no web address."));
        }
        uri
    }
}
