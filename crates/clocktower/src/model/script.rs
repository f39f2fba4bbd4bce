//! A script with every reference looked up.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Character, Team};
use crate::{Note, key};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Script {
    pub details: Details,
    /// In file order, each with an id of its own.
    pub members: Vec<Member>,
    pub jinxes: Vec<Jinx>,
    pub first_night: NightOrder,
    pub other_night: NightOrder,
    /// Rules and glossaries that other tools keep outside the `bootlegger` list.
    pub house_rules: Vec<HouseRule>,
    pub warnings: Vec<Note>,
    /// Positions in `members`, by the keys of their ids.
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) by_key: HashMap<String, usize>,
}

/// The script's `_meta` entry. Texts are empty when absent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptDetails")]
pub struct Details {
    pub name: String,
    pub author: String,
    pub description: String,
    pub logo: String,
    pub background: String,
    pub almanac: String,
    pub hide_title: bool,
    /// The script's own rules.
    pub bootlegger: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptMember")]
pub struct Member {
    pub character: Character,
    pub origin: Origin,
    /// For an unlinked character, the official one that it seems to be; for a placeholder, what
    /// may have been meant. Never acted on unasked.
    pub offers: Vec<LinkOffer>,
    /// The document's entry that this was read from.
    #[serde(skip)]
    pub(crate) entry: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemberOrigin")]
pub enum Origin {
    /// Straight from the catalogue.
    Official,
    /// The file's fields laid over an official character.
    Reworded,
    Homebrew,
    /// An id that nothing defines.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LinkOffer {
    /// The official character's id.
    pub official: String,
    /// Why it is offered, as a sentence.
    pub reason: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Jinx {
    pub characters: [String; 2],
    pub reason: String,
    pub source: JinxSource,
    /// One of the pair is not on the script.
    pub dormant: bool,
    /// The script has turned it off.
    pub off: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum JinxSource {
    Official,
    Script,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HouseRule {
    pub title: String,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScriptNight")]
pub enum Night {
    First,
    Other,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct NightOrder {
    /// Everything that may happen that night, whoever is alive.
    pub steps: Vec<NightStep>,
    pub source: OrderSource,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum OrderSource {
    /// The catalogue's night sheet.
    Official,
    /// The list in `_meta`.
    Listed,
    /// The numbers on the file's characters.
    Numbered,
    /// Pieced together from several of those, for the designer to confirm.
    Guessed,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct NightStep {
    /// A member's id, or a fixed step's.
    pub id: String,
    pub name: String,
    /// What the storyteller does. `*Word*` names a token and `:reminder:` stands for placing one.
    pub text: String,
    pub fixed: Option<FixedStep>,
}

/// The steps of a night that belong to no character.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum FixedStep {
    Dusk,
    MinionInfo,
    DemonInfo,
    Dawn,
}

impl Night {
    pub const BOTH: [Self; 2] = [Self::First, Self::Other];

    /// The key of a character's number, and of the list in `_meta`.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::First => "firstNight",
            Self::Other => "otherNight",
        }
    }

    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::First => "the first night",
            Self::Other => "the other nights",
        }
    }

    pub(crate) fn fixed_steps(self) -> &'static [FixedStep] {
        match self {
            Self::First => &[FixedStep::Dusk, FixedStep::MinionInfo, FixedStep::DemonInfo, FixedStep::Dawn],
            Self::Other => &[FixedStep::Dusk, FixedStep::Dawn],
        }
    }
}

impl FixedStep {
    pub(crate) fn step(self) -> NightStep {
        let (id, name, text) = match self {
            Self::Dusk => ("dusk", "Dusk", "Have everybody close their eyes."),
            Self::MinionInfo => (
                "minioninfo",
                "Minion info",
                "From seven players up: the Minions wake together, see each other, and are shown who the Demon is.",
            ),
            Self::DemonInfo => (
                "demoninfo",
                "Demon info",
                "From seven players up: the Demon is shown who the Minions are, and three good characters that nobody holds.",
            ),
            Self::Dawn => ("dawn", "Dawn", "Pause, wake the town, and say who has died, but not how."),
        };
        NightStep { id: id.into(), name: name.into(), text: text.into(), fixed: Some(self) }
    }
}

impl NightOrder {
    pub fn ids(&self) -> Vec<String> {
        self.steps.iter().map(|step| step.id.clone()).collect()
    }
}

impl Jinx {
    pub fn applies(&self) -> bool {
        !self.dormant && !self.off
    }

    /// The same for both orders of the pair and any spelling of its ids.
    pub(crate) fn pair_key(first: &str, second: &str) -> [String; 2] {
        let mut pair = [key(first), key(second)];
        pair.sort();
        pair
    }

    pub(crate) fn pair(&self) -> [String; 2] {
        Self::pair_key(&self.characters[0], &self.characters[1])
    }
}

impl Script {
    /// The member with this id, however it is spelt.
    pub fn member(&self, id: &str) -> Option<&Member> {
        self.members.get(*self.by_key.get(&key(id))?)
    }

    /// As [`Script::member`], or else the member that is linked to the official character `id`.
    pub(crate) fn member_or_translation(&self, id: &str) -> Option<&Member> {
        let official = Some(key(id));
        self.member(id)
            .or_else(|| self.members.iter().find(|member| member.character.official_id == official))
    }

    /// The id of the night step that a written order means by `id`: it may name a translation by its
    /// official id, or the file's own card for dusk by `dusk`.
    pub(crate) fn step_id<'a>(&'a self, id: &'a str) -> &'a str {
        let id_key = key(id);
        let mut steps = self.first_night.steps.iter().chain(&self.other_night.steps);
        let mut card = || steps.find(|step| step.fixed.is_some_and(|fixed| fixed.step().id == id_key));
        let found = self.member_or_translation(id).map(|member| &member.character.id);
        found
            .or_else(|| card().map(|step| &step.id))
            .filter(|found| key(found) != id_key)
            .map_or(id, |found| found)
    }

    pub fn characters(&self) -> impl Iterator<Item = &Character> {
        self.members.iter().map(|member| &member.character)
    }

    pub fn count(&self, team: Team) -> usize {
        self.characters().filter(|character| character.team == Some(team)).count()
    }

    /// The ids that nothing defines, as written.
    pub fn unknown(&self) -> Vec<&str> {
        let placeholders = self.members.iter().filter(|member| member.origin == Origin::Unknown);
        placeholders.map(|member| member.character.id.as_str()).collect()
    }

    pub fn night(&self, night: Night) -> &NightOrder {
        match night {
            Night::First => &self.first_night,
            Night::Other => &self.other_night,
        }
    }

    /// Every image that the script names: its logo, its background and its characters'.
    pub fn image_addresses(&self) -> impl Iterator<Item = &str> {
        let own = [&self.details.logo, &self.details.background].into_iter();
        let addresses = own.chain(self.characters().flat_map(|character| &character.images));
        addresses.map(String::as_str).filter(|address| !address.is_empty())
    }

    /// "Spy and Ogre".
    pub fn jinx_title(&self, jinx: &Jinx) -> String {
        let [first, second] =
            jinx.characters.each_ref().map(|id| self.member(id).map_or(id, |member| &member.character.name));
        format!("{first} and {second}")
    }
}
