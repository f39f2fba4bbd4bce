//! The seven kinds of character.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ScriptTeam")]
pub enum Team {
    Townsfolk,
    Outsider,
    Minion,
    Demon,
    Traveller,
    Fabled,
    Loric,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alignment {
    Good,
    Evil,
}

impl Team {
    pub const ALL: [Self; 7] = [
        Self::Townsfolk,
        Self::Outsider,
        Self::Minion,
        Self::Demon,
        Self::Traveller,
        Self::Fabled,
        Self::Loric,
    ];
    /// The teams whose tokens go into the bag.
    pub const DEALT: [Self; 4] = [Self::Townsfolk, Self::Outsider, Self::Minion, Self::Demon];

    /// Reads a team in any letter case, with either spelling of traveller.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let id = if text == "traveler" { "traveller" } else { &text };
        Self::ALL.into_iter().find(|team| team.id() == id)
    }

    /// As [`Team::parse`], and also a plural such as "Outsiders".
    pub(crate) fn parse_loosely(text: &str) -> Option<Self> {
        Self::parse(text.trim().trim_end_matches(['s', 'S']))
    }

    pub fn id(self) -> &'static str {
        self.words().0
    }

    pub fn name(self) -> &'static str {
        self.words().1
    }

    pub fn plural(self) -> &'static str {
        self.words().2
    }

    /// The side that the team starts on; the storyteller decides for a traveller.
    pub fn alignment(self) -> Option<Alignment> {
        match self {
            Self::Townsfolk | Self::Outsider => Some(Alignment::Good),
            Self::Minion | Self::Demon => Some(Alignment::Evil),
            Self::Traveller | Self::Fabled | Self::Loric => None,
        }
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Townsfolk => ("townsfolk", "Townsfolk", "Townsfolk"),
            Self::Outsider => ("outsider", "Outsider", "Outsiders"),
            Self::Minion => ("minion", "Minion", "Minions"),
            Self::Demon => ("demon", "Demon", "Demons"),
            Self::Traveller => ("traveller", "Traveller", "Travellers"),
            Self::Fabled => ("fabled", "Fabled", "Fabled"),
            Self::Loric => ("loric", "Loric", "Loric"),
        }
    }
}
