//! The `special` features of the official script format.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One way in which a character changes how a game is run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Special {
    #[serde(rename = "type")]
    pub kind: SpecialKind,
    #[serde(rename = "name")]
    pub feature: Feature,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub value: Option<SpecialValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub time: Option<SpecialTime>,
    /// Who has the feature while the character is merely on the script.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub global: Option<SpecialHolder>,
}

/// Where the feature is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpecialKind {
    Selection,
    Ability,
    Signal,
    Vote,
    Reveal,
    Player,
    Reminder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SpecialFeature")]
pub enum Feature {
    /// The player is shown the grimoire.
    Grimoire,
    /// Players point at one another at the same time.
    Pointing,
    /// Spent ghost votes can be given back.
    GhostVotes,
    /// The storyteller hands out the characters.
    DistributeRoles,
    /// The token never goes into the bag.
    BagDisabled,
    /// The bag may hold several of this token.
    BagDuplicate,
    /// The bag may hold several of any evil token.
    EvilDuplicate,
    /// The bag may hold several of any good token.
    GoodDuplicate,
    /// The vote of a player with this character's reminder counts `value` times.
    Multiplier,
    /// Votes are secret.
    Hidden,
    /// At the reveal, the player with this character's reminder is shown as this character.
    ReplaceCharacter,
    /// A player can be shown as a night signal.
    Player,
    /// A card with the text `value` can be shown at night.
    Card,
    /// The player may watch the night.
    OpenEyes,
    /// Everybody sees this character's reminders.
    Public,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum SpecialValue {
    Number(f64),
    Text(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpecialTime {
    Pregame,
    Day,
    Night,
    FirstNight,
    FirstDay,
    OtherNight,
    OtherDay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpecialHolder {
    Townsfolk,
    Outsider,
    Minion,
    Demon,
    #[serde(alias = "traveler")]
    Traveller,
    Dead,
}

impl Special {
    /// The value as a number; the schema's own example writes one as a string.
    pub fn number(&self) -> Option<f64> {
        match self.value.as_ref()? {
            SpecialValue::Number(number) => Some(*number),
            SpecialValue::Text(text) => text.trim().parse().ok(),
        }
    }
}
