//! The `time` of a `special` feature, as the cards of `times.w5logic`.

use duskwright_clocktower::{Character, Feature, Special, SpecialTime};

use super::facts::Facts;

/// The functions that say when a character's feature holds.
const FUNCTIONS: [(Feature, &str); 6] = [
    (Feature::Multiplier, "weight_times"),
    (Feature::Hidden, "hiding_times"),
    (Feature::GhostVotes, "ghost_vote_times"),
    (Feature::Pointing, "pointing_times"),
    (Feature::OpenEyes, "watching_times"),
    (Feature::Public, "public_times"),
];

/// None stands for always.
pub(super) fn moments(special: &Special) -> &'static [&'static str] {
    match special.time {
        None => &[],
        Some(SpecialTime::Pregame) => &["Pregame"],
        Some(SpecialTime::Day) => &["FirstDay", "OtherDay"],
        Some(SpecialTime::Night) => &["FirstNight", "OtherNight"],
        Some(SpecialTime::FirstNight) => &["FirstNight"],
        Some(SpecialTime::FirstDay) => &["FirstDay"],
        Some(SpecialTime::OtherNight) => &["OtherNight"],
        Some(SpecialTime::OtherDay) => &["OtherDay"],
    }
}

pub(super) fn add_times(facts: &mut Facts, character: &Character) {
    for (feature, function) in FUNCTIONS {
        let listed = character.special.iter().filter(|special| special.feature == feature);
        if listed.clone().all(|special| special.time.is_some()) {
            facts.list(function, listed.flat_map(moments).copied());
        }
    }
}
