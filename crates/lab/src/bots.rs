//! Who plays the seats of a simulation.

use std::fmt;
use std::str::FromStr;

use duskwright_lang::Program;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    #[default]
    Random,
    /// With a personality that is dealt at random.
    Npc,
    /// The same, but it learns nothing after its first look at the table.
    Frozen,
    Personality(String),
}

/// It travels as text, such as `Werewolf=random,npc`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(rename = "LabBots", type = "string")]
pub struct Bots {
    /// By character or team. A character's own entry goes before its team's.
    pub named: Vec<(String, Bot)>,
    pub rest: Bot,
}

impl Bot {
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "random" => Some(Self::Random),
            "npc" => Some(Self::Npc),
            "frozen" => Some(Self::Frozen),
            _ => word.strip_prefix("npc:").map(|name| Self::Personality(name.to_owned())),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => out.write_str("random"),
            Self::Npc => out.write_str("npc"),
            Self::Frozen => out.write_str("frozen"),
            Self::Personality(name) => write!(out, "npc:{name}"),
        }
    }
}

/// As `simulate --bots` takes it.
impl fmt::Display for Bots {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.named.iter().try_for_each(|(name, bot)| write!(out, "{name}={bot},"))?;
        self.rest.fmt(out)
    }
}

impl FromStr for Bots {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut bots = Self::default();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let (name, kind) = entry.split_once('=').map_or((None, entry), |(name, kind)| (Some(name), kind));
            let unknown = || {
                format!(
                    "there is no kind of bot `{kind}`; use `random`, `npc`, `npc:PERSONALITY` or `frozen`"
                )
            };
            let bot = Bot::named(kind.trim()).ok_or_else(unknown)?;
            match name {
                Some(name) => bots.named.push((name.trim().to_owned(), bot)),
                None => bots.rest = bot,
            }
        }
        Ok(bots)
    }
}

impl TryFrom<String> for Bots {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Bots> for String {
    fn from(bots: Bots) -> Self {
        bots.to_string()
    }
}

impl Bots {
    pub fn has_npcs(&self) -> bool {
        self.named.iter().map(|entry| &entry.1).chain([&self.rest]).any(|bot| *bot != Bot::Random)
    }

    pub(crate) fn of_character(&self, program: &Program, character: u32) -> &Bot {
        let declared = &program.characters[character as usize];
        let teams = [declared.team, program.side_of(character)].into_iter().flatten();
        let mut names =
            [&declared.name].into_iter().chain(teams.map(|team| &program.teams[team as usize].name));
        let entry = names.find_map(|name| self.named.iter().rfind(|entry| entry.0 == *name));
        entry.map_or(&self.rest, |entry| &entry.1)
    }
}
