//! Night actions as the cards that `night-actions.w5logic` plays.

use duskwright_clocktower::{Feature, NightAction, Restriction, Scope, Special, SpecialValue};
use duskwright_engine::{Datum, Fields};
use serde_json::Value;

use super::Builder;
use super::cast::Role;
use super::facts::{Facts, holding_team};
use super::times::moments;

/// The characters that an action of this name shows become the bluffs.
const DEMON_INFO: &str = "Demon Info";

fn limit_card(restriction: Restriction) -> &'static str {
    match restriction {
        Restriction::Townsfolk => "OnlyTownsfolk",
        Restriction::Outsider => "OnlyOutsiders",
        Restriction::Minion => "OnlyMinions",
        Restriction::Demon => "OnlyDemons",
        Restriction::Traveller => "OnlyTravellers",
        Restriction::Alive => "Alive",
        Restriction::Dead => "Dead",
        Restriction::OutOfPlay => "OutOfPlay",
        Restriction::Others => "Others",
        Restriction::Cancel => "UpTo",
    }
}

/// The fields of the rules' label `Form`, but for its `name`.
pub fn form_fields(action: &NightAction) -> Fields {
    let (lead, tail) = action.info.split_once("<>").unwrap_or((&action.info, ""));
    let text = |text: &str| Datum::Text(text.to_owned());
    let limits = |list: &[Restriction]| {
        Datum::List(list.iter().map(|it| Datum::Card(limit_card(*it).into())).collect())
    };
    let fields = [
        ("lead", text(lead)),
        ("takes_words", Datum::Bool(action.info.contains("<>"))),
        ("tail", text(tail)),
        ("shown_players", Datum::Int(action.in_players.into())),
        ("shown_characters", Datum::Int(action.in_characters.into())),
        ("players", Datum::Int(action.players.into())),
        ("characters", Datum::Int(action.characters.into())),
        ("player_limits", limits(&action.player_restrictions)),
        ("character_limits", limits(&action.character_restrictions)),
        ("confirm", text(&action.confirm)),
        ("shows_grimoire", Datum::Bool(action.grimoire)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn form_facts(action: &NightAction, times: &[&str]) -> Value {
    let mut facts = Facts::default();
    for (field, value) in form_fields(action) {
        let function = format!("form_{field}");
        match value {
            Datum::Text(text) if !text.is_empty() => facts.set(&function, text),
            Datum::Int(count) if count > 0 => facts.set(&function, count),
            Datum::Bool(holds) => facts.flag(&function, holds),
            Datum::List(limits) => {
                let card = |limit| if let Datum::Card(card) = limit { Some(card) } else { None };
                facts.list(&function, limits.into_iter().filter_map(card));
            }
            _ => {}
        }
    }
    facts.flag("form_is_group", action.group);
    facts.flag("form_is_designed", action.create);
    facts.flag("form_gives_bluffs", action.name == DEMON_INFO);
    facts.flag("form_is_global", action.scope == Some(Scope::Global));
    facts.list("form_teams", action.scope_restrictions.iter().map(|team| team.name()));
    facts.list("form_times", times.iter().copied());
    facts.into()
}

/// The night action that one of the official format's signals amounts to.
fn signal(special: &Special) -> Option<NightAction> {
    let named = |name: &str| NightAction {
        name: name.to_owned(),
        scope: special.global.map(|_| Scope::Global),
        scope_restrictions: holding_team(special).into_iter().collect(),
        ..NightAction::default()
    };
    match (special.feature, &special.value) {
        (Feature::Grimoire, _) => Some(NightAction { grimoire: true, ..named("See the Grimoire") }),
        (Feature::Player, _) => Some(NightAction { in_players: 1, ..named("You are shown this player") }),
        (Feature::Card, Some(SpecialValue::Text(text))) => Some(named(text)),
        _ => None,
    }
}

impl Builder {
    /// Gives the cards of the character's own actions, and of those that it puts on other seats.
    pub(super) fn add_forms(&mut self, role: &Role) -> (Vec<String>, Vec<String>) {
        let character = role.character;
        let has_grimoire = character.night_actions.iter().any(|action| action.grimoire);
        let signals =
            character.special.iter().filter_map(|special| Some((signal(special)?, moments(special))));
        let signals: Vec<_> = signals.filter(|(it, _)| !(it.grimoire && has_grimoire)).collect();
        let always: &[&str] = &[];
        let own = character.night_actions.iter().map(|action| (action, false, always));
        let scoped = character.night_actions_scoped.iter().filter(|action| action.scope.is_some());
        let all = own
            .chain(scoped.map(|action| (action, true, always)))
            .chain(signals.iter().map(|(it, times)| (it, it.scope.is_some(), *times)));
        let mut cards = (Vec::new(), Vec::new());
        for (at, (action, is_scoped, times)) in all.enumerate() {
            let card = format!("{}_Action{}", role.name, at + 1);
            self.add_card(&card, &action.name, "", form_facts(action, times));
            if is_scoped { &mut cards.1 } else { &mut cards.0 }.push(card);
        }
        cards
    }
}
