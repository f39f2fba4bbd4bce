//! One entry's fields, laid over a character.

use super::fields::snake_case;
use super::night_action::read_actions;
use super::{Fields, Object, text_of};
use crate::text::without_html;
use crate::{Character, SetupChange, Team};

/// The other keys under which files store the field `name`.
pub(crate) fn aliases(name: &str) -> Vec<String> {
    match name {
        "image" => vec!["icon".into()],
        _ => Some(snake_case(name)).filter(|snake| snake != name).into_iter().collect(),
    }
}

/// `base` with every field that `entry` gives. The id and the link are the caller's business.
pub(crate) fn read_character(entry: &Object, base: Character, problems: &mut Vec<String>) -> Character {
    let mut fields = Fields::new(entry, problems);
    let (team, invented_team) = match text_of(entry, "team") {
        "" => (base.team, base.invented_team),
        written => {
            Team::parse(written).map_or((None, written.to_owned()), |team| (Some(team), String::new()))
        }
    };
    let filled = |text: Option<String>| text.filter(|text| !text.is_empty());
    let ability = filled(fields.text("ability")).unwrap_or(base.ability);
    let from_text = SetupChange::from_ability(&ability);
    let setup = fields.flag("setup").unwrap_or(base.setup || !from_text.is_empty());
    let usual = if setup && base.setup_changes.is_empty() { from_text } else { base.setup_changes };
    let setup_changes = fields.typed("setupChanges").unwrap_or(usual);
    Character {
        id: base.id,
        name: filled(fields.text("name")).unwrap_or(base.name),
        team,
        invented_team,
        edition: fields.verbatim("edition").unwrap_or(base.edition),
        ability,
        flavor: fields.text("flavor").unwrap_or(base.flavor),
        attribution: fields.text("attribution").unwrap_or(base.attribution),
        glyph: fields.verbatim("glyph").unwrap_or(base.glyph),
        images: images(&mut fields).unwrap_or(base.images),
        traits: fields.typed("traits").unwrap_or(base.traits),
        first_night: night_number(&mut fields, "firstNight").unwrap_or(base.first_night),
        first_night_reminder: fields.text("firstNightReminder").unwrap_or(base.first_night_reminder),
        other_night: night_number(&mut fields, "otherNight").unwrap_or(base.other_night),
        other_night_reminder: fields.text("otherNightReminder").unwrap_or(base.other_night_reminder),
        reminders: tokens(&mut fields, "reminders").unwrap_or(base.reminders),
        reminders_global: tokens(&mut fields, "remindersGlobal").unwrap_or(base.reminders_global),
        setup,
        removes_self: fields.flag("removesSelf").unwrap_or(base.removes_self),
        setup_changes,
        special: fields.typed("special").unwrap_or(base.special),
        night_actions: read_actions(&mut fields, "nightActions").unwrap_or(base.night_actions),
        night_actions_scoped: read_actions(&mut fields, "nightActionsScoped")
            .unwrap_or(base.night_actions_scoped),
        automation: fields.get("automation").cloned(),
        official_id: base.official_id,
    }
}

fn images(fields: &mut Fields<'_>) -> Option<Vec<String>> {
    let mut images =
        fields.strings("image").filter(|images| !images.is_empty()).or_else(|| fields.strings("icon"))?;
    if images.len() > 3 {
        fields.problems.push("only the first three images are used".into());
        images.truncate(3);
    }
    Some(images)
}

fn night_number(fields: &mut Fields<'_>, name: &str) -> Option<f64> {
    let number = fields.number(name)?;
    if number < 0.0 {
        fields.problems.push(format!("\"{name}\" is negative, which is read as not waking"));
    }
    Some(number.max(0.0))
}

fn tokens(fields: &mut Fields<'_>, name: &str) -> Option<Vec<String>> {
    if fields.get(name)?.is_string() {
        fields.problems.push(format!("\"{name}\" is text instead of a list, and was converted"));
    }
    let labels = fields.strings(name)?.into_iter().map(|label| without_html(&label));
    Some(labels.filter(|label| !label.is_empty()).collect())
}
