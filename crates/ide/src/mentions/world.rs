//! Where a world's map and scenarios name what its templates declare.

use duskwright_lang::Span;
use duskwright_project::{FileKind, Mode, is_in_tests};
use duskwright_scenario::{OBJECT_EXPECTATIONS, WORLD_KEYS};
use duskwright_templates::Mention;
use duskwright_world::{PLAN_FILE, templates_in_plan};

use super::name_within;
use super::words::{Word, scenarios};

const VALUES: &[&str] = &["property", "state", "memory", "need"];

pub(crate) fn find(mode: &Mode, path: &str, source: &str, mention: &Mention) -> Vec<Span> {
    match FileKind::of(path) {
        _ if path == PLAN_FILE && mention.kind == "template" => in_plan(source, &mention.name),
        Some(FileKind::Json) if is_in_tests(path) => in_scenarios(mode, source, mention),
        _ => Vec::new(),
    }
}

fn in_plan(source: &str, name: &str) -> Vec<Span> {
    let named = templates_in_plan(source).into_iter().filter(|(template, _)| template == name);
    named.filter_map(|(_, range)| name_within(source, range, name)).collect()
}

fn in_scenarios(mode: &Mode, source: &str, mention: &Mention) -> Vec<Span> {
    let is_for_world =
        |words: &Vec<Word>| words.iter().any(|word| word.path.is_empty() && WORLD_KEYS.contains(&word.text));
    // Where no value has the name, a key that is set or expected means the affinity for a template or an activity.
    let is_value = |other: &Mention| other.name == mention.name && VALUES.contains(&other.kind);
    let values = if mode.npcs().mentions.iter().any(is_value) { VALUES } else { &["template", "activity"] };
    let sought = [WORLD_KEYS, &[mention.name.as_str()]].concat();
    let words = scenarios(source, &sought).into_iter().filter(is_for_world).flatten();
    let naming =
        words.filter(|word| word.text == mention.name && kinds(word, values).contains(&mention.kind));
    naming.map(|word| word.span).collect()
}

/// What may be named at this place.
fn kinds(word: &Word, values: &'static [&'static str]) -> &'static [&'static str] {
    match (word.is_key, &word.path[..]) {
        (true, ["objects", _, "set"] | ["steps", "place", _, "set"] | ["steps", "set", _]) => values,
        (true, ["steps", "expect" | "until", _]) if !OBJECT_EXPECTATIONS.contains(&word.text) => values,
        (true, ["steps", "population"])
        | (false, ["objects", _, "template" | "carries"] | ["steps", "place", _, "template" | "carries"])
        | (false, ["steps", "expect" | "until", _, "is" | "carries"]) => &["template"],
        (false, ["steps", "expect" | "until", _, "decided" | "never" | "doing"]) => &["decision"],
        (false, ["steps", "expect" | "until", _, "provides"]) => &["provision", "need"],
        _ => &[],
    }
}
