//! Night actions, in today's spelling and in the snake_case of 2020.

use super::Fields;
use crate::{NightAction, Restriction, Scope, Team};

pub(super) fn read_actions(owner: &mut Fields<'_>, list: &str) -> Option<Vec<NightAction>> {
    let mut actions = Vec::new();
    for item in owner.items(list)? {
        let Some(object) = item.as_object() else {
            owner.problems.push(format!("an item of \"{list}\" is not an action, and was passed over"));
            continue;
        };
        let mut fields = Fields::new(object, owner.problems);
        let action = read_action(&mut fields);
        if list.ends_with("Scoped") && action.scope.is_none() {
            owner
                .problems
                .push(format!("the action \"{}\" has no scope, so it is never offered", action.name));
        }
        actions.push(action);
    }
    Some(actions)
}

fn read_action(fields: &mut Fields<'_>) -> NightAction {
    let name = fields.text("name").filter(|name| !name.is_empty()).unwrap_or_else(|| {
        fields.problems.push("a night action has no name".into());
        "Night action".into()
    });
    NightAction {
        name,
        info: fields.text("info").unwrap_or_default(),
        players: count(fields, "players"),
        characters: count(fields, "characters"),
        in_players: count(fields, "inPlayers"),
        in_characters: count(fields, "inCharacters"),
        player_restrictions: words(fields, "playerRestrictions", Restriction::parse),
        character_restrictions: words(fields, "characterRestrictions", Restriction::parse),
        scope: words(fields, "scope", scope).first().copied(),
        scope_restrictions: words(fields, "scopeRestrictions", Team::parse_loosely),
        create: fields.flag("create").unwrap_or_default(),
        confirm: fields.text("confirm").unwrap_or_default(),
        group: fields.flag("group").unwrap_or_default(),
        grimoire: fields.flag("grimoire").unwrap_or_default(),
    }
}

fn scope(word: &str) -> Option<Scope> {
    match word.to_lowercase().as_str() {
        "local" => Some(Scope::Local),
        "global" => Some(Scope::Global),
        _ => None,
    }
}

fn count(fields: &mut Fields<'_>, name: &str) -> u32 {
    let number = fields.number(name).unwrap_or_default();
    let count = number as u32;
    if f64::from(count) != number {
        fields.problems.push(format!("\"{name}\" is {number}, which is no count, and was read as {count}"));
    }
    count
}

fn words<T>(fields: &mut Fields<'_>, name: &str, parse: fn(&str) -> Option<T>) -> Vec<T> {
    let mut known = Vec::new();
    for word in fields.strings(name).unwrap_or_default() {
        match parse(&word) {
            Some(value) => known.push(value),
            None => {
                fields.problems.push(format!("\"{word}\" in \"{name}\" is not understood, and has no effect"))
            }
        }
    }
    known
}
