//! The top level of a scenario.

use duskwright_engine::{MAX_SEATS, RevealRules, SeatId, Setup};
use duskwright_project::suggest;
use serde_json::Value;

use crate::json::{self, Object};
use crate::observe;
use crate::seats::Names;

const KEYS: &[&str] =
    &["name", "about", "mode", "seed", "rules", "settings", "pacing", "seats", "slots", "steps"];

pub(crate) struct Scenario<'a> {
    pub setup: Setup,
    pub names: Names,
    pub steps: &'a [Value],
}

pub(crate) fn read<'a>(value: &'a Value, default_mode: Option<&str>) -> Result<Scenario<'a>, String> {
    let remarks = json::object(value, "scenario")?.iter().filter(|(key, value)| is_remark(key, value, KEYS));
    let keys: Vec<&str> = KEYS.iter().copied().chain(remarks.map(|(key, _)| key.as_str())).collect();
    let scenario = Object::new(value, "scenario", &keys)?;
    scenario.optional_text("name")?;
    let mut names = Names::default();
    let seats = characters(scenario.require("seats")?, "seats", 0, &mut names)?;
    let slots = scenario.get("slots").map(|slots| characters(slots, "slots", seats.len(), &mut names));
    let setup = Setup {
        mode: scenario.optional_text("mode")?.or(default_mode.map(str::to_owned)),
        seats,
        slots: slots.transpose()?.unwrap_or_default(),
        seed: scenario.get("seed").map_or(Ok(0), seed)?,
        rules: scenario.get("rules").map(reveal_rules).transpose()?.unwrap_or_default(),
        settings: Names::default().fields(scenario.get("settings"), "settings")?,
        manual_pacing: scenario.get("pacing").map_or(Ok(false), is_manual)?,
    };
    Ok(Scenario { setup, names, steps: json::list(scenario.require("steps")?, "steps")? })
}

/// Other tools add keys such as `description`. One that may be meant as a check or a set-up is a slip.
pub(crate) fn is_remark(key: &str, value: &Value, keys: &[&str]) -> bool {
    let is_meant =
        observe::KEYS.contains(&key) || keys.contains(&key) || suggest(key, keys.iter().copied()).is_some();
    (value.is_string() || value.is_number()) && !is_meant
}

pub(crate) fn is_manual(pacing: &Value) -> Result<bool, String> {
    match pacing.as_str() {
        Some("manual") => Ok(true),
        Some("automatic") => Ok(false),
        _ => Err(json::wrong("pacing", "\"manual\" or \"automatic\"", pacing)),
    }
}

fn characters(
    value: &Value,
    what: &str,
    first_seat: usize,
    names: &mut Names,
) -> Result<Vec<String>, String> {
    let entries: Vec<(Option<&String>, &Value)> = match value {
        Value::Object(named) => named.iter().map(|(name, character)| (Some(name), character)).collect(),
        _ => json::list(value, what)?.iter().map(|character| (None, character)).collect(),
    };
    if first_seat + entries.len() > MAX_SEATS {
        return Err(format!("A game has at most {MAX_SEATS} seats and slots."));
    }
    let mut characters = Vec::new();
    for (name, character) in entries {
        if let Some(name) = name {
            names.give((first_seat + characters.len()) as SeatId, name)?;
        }
        characters.push(json::text(character, what)?);
    }
    Ok(characters)
}

/// In quotes too, since some JSON tools round large numbers.
fn seed(value: &Value) -> Result<u64, String> {
    let number = value.as_u64().or(value.as_i64().map(i64::cast_unsigned));
    number
        .or_else(|| value.as_str()?.trim().parse().ok())
        .ok_or_else(|| json::wrong("seed", "a whole number", value))
}

fn reveal_rules(value: &Value) -> Result<RevealRules, String> {
    let rules = Object::new(value, "rules", &["dead_can_see_all_roles", "all_can_see_role_of_dead"])?;
    Ok(RevealRules {
        dead_can_see_all_roles: rules.switch("dead_can_see_all_roles")?,
        all_can_see_role_of_dead: rules.switch("all_can_see_role_of_dead")?,
    })
}
