//! The `_meta` entry: the script's name, rules and the notes that other tools keep there.

use serde_json::Value;

use super::Report;
use crate::document::is_meta;
use crate::read::{Fields, text_of};
use crate::text::without_html;
use crate::{Details, Document, HouseRule};

const NOTE_KEYS: [&str; 4] = ["state", "status", "notes", "additional"];
const TITLE_KEYS: [&str; 3] = ["stateName", "name", "title"];

pub(super) fn details(document: &Document, report: &mut Report<'_>) -> Details {
    for (index, _) in document.entries.iter().enumerate().filter(|(_, entry)| is_meta(entry)).skip(1) {
        report.say(Some(index), "There is more than one _meta entry; the first counts.");
    }
    let (Some(index), Some(meta)) = (document.meta_index(), document.meta()) else {
        return Details::default();
    };
    let mut problems = Vec::new();
    let mut fields = Fields::new(meta, &mut problems);
    let details = Details {
        name: text_of(meta, "name").to_owned(),
        author: fields.verbatim("author").unwrap_or_default(),
        description: fields.text("description").unwrap_or_default(),
        logo: fields.verbatim("logo").unwrap_or_default(),
        background: fields.verbatim("background").unwrap_or_default(),
        almanac: fields.verbatim("almanac").unwrap_or_default(),
        hide_title: fields.flag("hideTitle").unwrap_or_default(),
        bootlegger: fields
            .strings("bootlegger")
            .unwrap_or_default()
            .iter()
            .map(|rule| without_html(rule))
            .collect(),
    };
    for problem in problems {
        report.about(index, "_meta", problem);
    }
    details
}

pub(super) fn house_rules(document: &Document) -> Vec<HouseRule> {
    let in_meta =
        document.meta().into_iter().flat_map(|meta| NOTE_KEYS.iter().filter_map(|name| meta.get(*name)));
    let on_cards = document.entries.iter().filter_map(|entry| entry.get("rules"));
    let mut rules = Vec::new();
    for value in in_meta.chain(on_cards) {
        collect(value, "", &mut rules);
    }
    rules
}

/// Notes come as strings, as `{title, text}` under various keys, or as `{heading: text}`.
fn collect(value: &Value, title: &str, rules: &mut Vec<HouseRule>) {
    match value {
        Value::String(text) if !text.trim().is_empty() => {
            rules.push(HouseRule { title: without_html(title), text: without_html(text) });
        }
        Value::Array(items) => items.iter().for_each(|item| collect(item, title, rules)),
        Value::Object(object) => {
            let title_key =
                TITLE_KEYS.into_iter().find(|name| object.len() > 1 && object.contains_key(*name));
            for (name, item) in object.iter().filter(|(name, _)| Some(name.as_str()) != title_key) {
                collect(item, title_key.map_or(name, |title_key| text_of(object, title_key)), rules);
            }
        }
        _ => {}
    }
}
