//! A character, official or home-made.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Alignment, Feature, Night, NightAction, SetupChange, Special, Team};

/// Text fields are plain text, and empty when absent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptCharacter")]
pub struct Character {
    pub id: String,
    pub name: String,
    /// `None` for a card that is never dealt, and for a placeholder.
    pub team: Option<Team>,
    /// What the file calls a team that is none of the seven.
    pub invented_team: String,
    pub edition: String,
    pub ability: String,
    pub flavor: String,
    pub attribution: String,
    /// A name in the game-icons set.
    pub glyph: String,
    /// Up to three addresses; see [`Character::image_for`].
    #[serde(rename = "image")]
    pub images: Vec<String>,
    pub traits: Vec<Trait>,
    /// Orders the characters of one script and has no fixed scale; 0 for no turn.
    pub first_night: f64,
    pub first_night_reminder: String,
    pub other_night: f64,
    pub other_night_reminder: String,
    /// One label for each token.
    pub reminders: Vec<String>,
    /// Tokens that are at hand while the character is merely on the script.
    pub reminders_global: Vec<String>,
    pub setup: bool,
    /// The player is never shown this token.
    pub removes_self: bool,
    pub setup_changes: Vec<SetupChange>,
    pub special: Vec<Special>,
    pub night_actions: Vec<NightAction>,
    /// Actions that this character puts on other players' seats.
    pub night_actions_scoped: Vec<NightAction>,
    /// Its own rules, as the ability builder stores them. They are kept as written, readable or not.
    #[ts(type = "unknown")]
    pub automation: Option<serde_json::Value>,
    /// The official character whose behaviour this one has.
    #[serde(rename = "official_id")]
    pub official_id: Option<String>,
}

/// What an ability deals in, for searching the library and judging a script's balance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AbilityTrait")]
pub enum Trait {
    Information,
    Misinformation,
    Death,
    Protection,
    Change,
    Victory,
    Voting,
    Madness,
}

impl Character {
    pub fn night_number(&self, night: Night) -> f64 {
        match night {
            Night::First => self.first_night,
            Night::Other => self.other_night,
        }
    }

    pub fn night_reminder(&self, night: Night) -> &str {
        match night {
            Night::First => &self.first_night_reminder,
            Night::Other => &self.other_night_reminder,
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.special.iter().any(|special| special.feature == feature)
    }

    pub fn is_dealt(&self) -> bool {
        self.team.is_some_and(|team| Team::DEALT.contains(&team))
    }

    /// What a raised hand is worth when its player carries this character's reminder.
    pub fn vote_weight(&self) -> Option<f64> {
        self.special.iter().filter(|special| special.feature == Feature::Multiplier).find_map(Special::number)
    }

    /// The image for a player on that side: a traveller has neutral, good and evil ones, anybody
    /// else a usual and a turned one.
    pub fn image_for(&self, side: Option<Alignment>) -> Option<&str> {
        let index = match (self.team, side) {
            (Some(Team::Traveller), Some(Alignment::Good)) => 1,
            (Some(Team::Traveller), Some(Alignment::Evil)) => 2,
            (Some(team), Some(side)) => usize::from(team.alignment().is_some_and(|usual| usual != side)),
            _ => 0,
        };
        self.images.get(index).or(self.images.first()).map(String::as_str)
    }
}
