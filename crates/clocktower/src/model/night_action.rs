//! The forms that the storyteller and a player fill in at night.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Team;

/// One exchange: the storyteller's half (`create`, `info`, `in_players`, `in_characters`), then the
/// player's (`grimoire`, `confirm`, `players`, `characters`).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NightAction {
    pub name: String,
    /// Text for the player; the storyteller's words replace the first `<>`.
    pub info: String,
    /// How many players the player picks.
    pub players: u32,
    /// How many characters the player picks.
    pub characters: u32,
    /// How many players the storyteller shows.
    pub in_players: u32,
    /// How many characters the storyteller shows.
    pub in_characters: u32,
    pub player_restrictions: Vec<Restriction>,
    pub character_restrictions: Vec<Restriction>,
    /// When a scoped action is on offer; without a scope it never is.
    pub scope: Option<Scope>,
    /// The teams of the seats that a scoped action is offered on; empty for all.
    pub scope_restrictions: Vec<Team>,
    /// The storyteller designs the action anew each time.
    pub create: bool,
    /// A yes-or-no question for the player.
    pub confirm: String,
    /// Those who take the action together see each other's picks.
    pub group: bool,
    pub grimoire: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PickRestriction")]
pub enum Restriction {
    Townsfolk,
    Outsider,
    Minion,
    Demon,
    /// Spelt as the tool that reads night actions spells it.
    #[serde(rename = "traveler")]
    Traveller,
    Alive,
    Dead,
    OutOfPlay,
    Others,
    /// The count means "up to", none included.
    Cancel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "NightActionScope")]
pub enum Scope {
    /// While the character is in play.
    Local,
    /// While the character is on the script.
    Global,
}

impl Restriction {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Some(match (crate::key(text).as_str(), Team::parse_loosely(text)) {
            ("alive", _) => Self::Alive,
            ("dead", _) => Self::Dead,
            ("outofplay", _) => Self::OutOfPlay,
            ("others", _) => Self::Others,
            ("cancel", _) => Self::Cancel,
            (_, Some(Team::Townsfolk)) => Self::Townsfolk,
            (_, Some(Team::Outsider)) => Self::Outsider,
            (_, Some(Team::Minion)) => Self::Minion,
            (_, Some(Team::Demon)) => Self::Demon,
            (_, Some(Team::Traveller)) => Self::Traveller,
            _ => return None,
        })
    }
}
