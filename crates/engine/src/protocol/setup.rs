use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fields;

/// With the program and the actions, this fixes a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Setup {
    /// Needed only where the rules declare several modes.
    pub mode: Option<String>,
    /// The character dealt to each seat. The engine does not shuffle them.
    pub seats: Vec<String>,
    /// The characters that lie on the table without a player.
    pub slots: Vec<String>,
    #[serde(with = "seed_text")]
    #[ts(type = "string")]
    pub seed: u64,
    pub rules: RevealRules,
    /// The mode's settings that differ from their defaults.
    pub settings: Fields,
    /// The game moves on only by [`Action::Step`](super::Action::Step).
    pub manual_pacing: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct RevealRules {
    pub dead_can_see_all_roles: bool,
    pub all_can_see_role_of_dead: bool,
}

/// A setting that the mode offers before the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SettingInfo {
    pub name: String,
    pub default: super::Datum,
    /// Empty if any value of the default's type will do.
    pub choices: Vec<super::Datum>,
}

/// Seeds travel as text, because JavaScript's numbers hold only 53 bits.
pub mod seed_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.trim().parse().map_err(|_| D::Error::custom(format!("the seed `{text}` is not a whole number")))
    }
}
