//! A character's set-up changes and `special` features, as values for the functions in `cast.w5logic`.

use duskwright_clocktower::{Character, Feature, SetupChange, Special, SpecialHolder, Team};
use serde_json::{Map, Value};

use super::cast::{Cast, Role};
use super::times::add_times;

/// As many copies as there can be players.
const ANY_COPIES: u8 = 15;
/// Keeps the product of a hand's weights far from overflow.
const HEAVIEST_VOTE: f64 = 100.0;

/// Only what differs from the rules' defaults.
#[derive(Default)]
pub(super) struct Facts(Map<String, Value>);

impl Facts {
    pub fn set(&mut self, function: &str, value: impl Into<Value>) {
        self.0.insert(function.to_owned(), value.into());
    }

    pub fn flag(&mut self, function: &str, holds: bool) {
        if holds {
            self.set(function, true);
        }
    }

    pub fn list<T: Into<Value>>(&mut self, function: &str, items: impl IntoIterator<Item = T>) {
        for item in items {
            if let Value::Array(list) = self.0.entry(function).or_insert_with(|| Value::Array(Vec::new())) {
                list.push(item.into());
            }
        }
    }
}

impl From<Facts> for Value {
    fn from(facts: Facts) -> Self {
        Self::Object(facts.0)
    }
}

pub(super) fn of(role: &Role, cast: &Cast) -> Facts {
    let (character, mut facts) = (role.character, Facts::default());
    facts.set("abstract", format!("Any{}", character.team.map_or("Extra", Team::name)));
    if !role.on_script {
        facts.set("on_script", false);
    }
    facts.list("reminders", character.reminders.iter().cloned());
    facts.list("global_reminders", character.reminders_global.iter().cloned());
    facts.flag("briefs_small_games", character.official_id.as_deref() == Some("toymaker"));
    add_specials(&mut facts, character);
    add_times(&mut facts, character);
    add_setup(&mut facts, character, cast);
    facts
}

/// The team that has a feature while its character is merely on the script; none stands for all.
pub(super) fn holding_team(special: &Special) -> Option<Team> {
    match special.global? {
        SpecialHolder::Townsfolk => Some(Team::Townsfolk),
        SpecialHolder::Outsider => Some(Team::Outsider),
        SpecialHolder::Minion => Some(Team::Minion),
        SpecialHolder::Demon => Some(Team::Demon),
        SpecialHolder::Traveller => Some(Team::Traveller),
        SpecialHolder::Dead => None,
    }
}

fn add_specials(facts: &mut Facts, character: &Character) {
    for special in &character.special {
        match special.feature {
            Feature::Hidden => facts.set("hides_votes", true),
            Feature::GhostVotes => facts.set("returns_ghost_votes", true),
            Feature::ReplaceCharacter => facts.set("replaces_at_reveal", true),
            Feature::Public => facts.set("reminders_are_public", true),
            Feature::OpenEyes => facts.set("watches_the_night", true),
            Feature::BagDuplicate => facts.set("most_copies", ANY_COPIES),
            Feature::GoodDuplicate => facts.list("lets_repeat", ["Good"]),
            Feature::EvilDuplicate => facts.list("lets_repeat", ["Evil"]),
            Feature::Pointing => {
                facts.set("has_pointing", true);
                facts.list("pointing_teams", holding_team(special).map(Team::name));
            }
            // Signals become night actions, and characters can always be handed out by name.
            Feature::Grimoire | Feature::Player | Feature::Card | Feature::DistributeRoles => {}
            Feature::Multiplier | Feature::BagDisabled => {}
        }
    }
    if let Some(weight) = character.vote_weight() {
        facts.set("exact_vote_weight", hundredths(weight));
    }
}

/// A vote's weight as the rules count it.
pub(super) fn hundredths(weight: f64) -> i64 {
    (weight.clamp(-HEAVIEST_VOTE, HEAVIEST_VOTE) * 100.0).round() as i64
}

fn add_setup(facts: &mut Facts, character: &Character, cast: &Cast) {
    facts.flag("changes_setup", character.setup || !character.setup_changes.is_empty());
    let mut believes = false;
    for change in &character.setup_changes {
        match change {
            SetupChange::Count { team, by } if !by.is_empty() => match team {
                Team::Outsider => facts.set("outsider_changes", by.clone()),
                Team::Minion => facts.set("minion_changes", by.clone()),
                Team::Demon => facts.set("demon_changes", by.clone()),
                // More Townsfolk can only mean fewer of another team, which the storyteller picks.
                _ => facts.list("frees", [Team::Outsider.name()]),
            },
            SetupChange::AnyCount { team } => facts.list("frees", [team.name()]),
            SetupChange::Without { team } => facts.list("excludes", [team.name()]),
            SetupChange::MinionsAppointed => facts.list("excludes", [Team::Minion.name()]),
            SetupChange::Brings { character } => {
                facts.list("brings", cast.find(character).map(|it| &*it.name))
            }
            SetupChange::Copies { most } => facts.set("most_copies", *most),
            SetupChange::Majority => {
                facts.set("is_majority", true);
                facts.set("most_copies", ANY_COPIES);
            }
            SetupChange::Believes { teams } => {
                believes |= !teams.is_empty();
                facts.list("believed_teams", teams.iter().map(|team| team.name()));
            }
            SetupChange::BesideDemon => facts.set("sits_beside_demon", true),
            SetupChange::GoodRepeats => facts.list("lets_repeat", ["Good"]),
            // These change who is evil after the deal, which the storyteller does by hand.
            SetupChange::EvilTownsfolk | SetupChange::EvilInRow | SetupChange::Count { .. } => {}
        }
    }
    let is_hidden = character.is_dealt() && (character.removes_self || character.has(Feature::BagDisabled));
    if is_hidden && !believes {
        match character.team {
            Some(Team::Demon) => {
                facts.set("is_unseated", true);
                // It is the game's Demon all the same, unless it says how many there are beside it.
                if !character.setup_changes.iter().any(counts_demons) {
                    facts.set("demon_changes", vec![-1]);
                }
            }
            _ => facts.list("believed_teams", Team::DEALT.map(Team::name)),
        }
    }
}

fn counts_demons(change: &SetupChange) -> bool {
    matches!(
        change,
        SetupChange::Count { team: Team::Demon, .. } | SetupChange::Without { team: Team::Demon }
    )
}
