//! What the form asks, and its answers in a player's words.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CharacterDesign")]
pub struct Design {
    pub name: String,
    /// What its player reads. If empty, the ability is described.
    pub about: String,
    /// By its name in the rules.
    pub team: String,
    pub icon: Option<String>,
    /// `None` for a character that never wakes.
    pub ability: Option<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "NightAbility")]
pub struct Ability {
    pub wakes: Wakes,
    /// A scene of the night, by its name in the rules.
    pub after: Option<String>,
    pub picks: Picks,
    pub may_pass: bool,
    /// Never the player that it picked last.
    pub no_repeat: bool,
    pub effect: Effect,
    /// What the mark is called, for the effects that mark.
    pub mark: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "AbilityWakes")]
pub enum Wakes {
    EveryNight,
    FirstNight,
    LaterNights,
    /// Every night, until it has used its ability.
    Once,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "AbilityPicks")]
pub enum Picks {
    Anyone,
    Another,
    /// Not itself, nor a player that it knows from the start.
    Stranger,
    Neighbour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "AbilityEffect")]
pub enum Effect {
    Kill,
    Protect,
    Inspect,
    InspectTeam,
    Block,
    /// Seen by the marking player and the game master.
    Mark,
    MarkOpenly,
}

impl Wakes {
    pub const ALL: [Self; 4] = [Self::EveryNight, Self::FirstNight, Self::LaterNights, Self::Once];
}

impl Picks {
    pub const ALL: [Self; 4] = [Self::Anyone, Self::Another, Self::Stranger, Self::Neighbour];
}

impl Effect {
    pub const ALL: [Self; 7] = [
        Self::Kill,
        Self::Protect,
        Self::Inspect,
        Self::InspectTeam,
        Self::Block,
        Self::Mark,
        Self::MarkOpenly,
    ];

    pub(super) fn marks(self) -> bool {
        matches!(self, Self::Mark | Self::MarkOpenly)
    }

    pub(super) fn prompt(self) -> &'static str {
        match self {
            Self::Kill => "Whom do you attack?",
            Self::Protect => "Whom do you protect tonight?",
            Self::Inspect => "Whose character do you want to learn?",
            Self::InspectTeam => "Whose side do you want to learn?",
            Self::Block => "Whom do you keep from waking tonight?",
            Self::Mark | Self::MarkOpenly => "Whom do you mark?",
        }
    }
}

impl Ability {
    /// Without the answers that the others overrule, so that one ability has one spelling.
    pub(super) fn settled(mut self) -> Self {
        self.may_pass |= self.wakes == Wakes::Once;
        self.no_repeat &= matches!(self.wakes, Wakes::EveryNight | Wakes::LaterNights);
        self.after.take_if(|_| self.effect == Effect::Block);
        self.mark = match self.mark.trim() {
            _ if !self.effect.marks() => "",
            "" => "Marked",
            name => name,
        }
        .to_owned();
        self
    }
}

/// The sentences that tell a player what their character does.
pub(super) fn describe(ability: Option<&Ability>) -> Vec<String> {
    let Some(ability) = ability else {
        return vec!["You have no ability, only your wits and your vote.".to_owned()];
    };
    let when = match ability.wakes {
        Wakes::EveryNight => "Each night",
        Wakes::FirstNight => "On the first night",
        Wakes::LaterNights => "Each night but the first",
        Wakes::Once => "On one night of the game",
    };
    let whom = match ability.picks {
        Picks::Anyone => "a player",
        Picks::Another => "another player",
        Picks::Stranger => "a player who is not your known ally",
        Picks::Neighbour => "one of your two neighbours",
    };
    let what = match ability.effect {
        Effect::Kill => "They die at dawn, unless they are protected.",
        Effect::Protect => "They survive the night's attacks.",
        Effect::Inspect => "You learn their character.",
        Effect::InspectTeam => "You learn which side they are on.",
        Effect::Block => "They do not wake that night.",
        Effect::Mark => "They get a mark that only you see.",
        Effect::MarkOpenly => "They get a mark that everyone sees.",
    };
    let may = if ability.may_pass { "you may " } else { "" };
    let mut sentences = vec![format!("{when}, {may}pick {whom}."), what.to_owned()];
    sentences.extend(ability.no_repeat.then(|| "You cannot pick the same player twice in a row.".to_owned()));
    sentences
}

/// A name for the rules: `Médecin de nuit` gives `MedecinDeNuit`. Empty if the name has no letter or digit.
pub(super) fn identifier(name: &str) -> String {
    let latin = deunicode::deunicode_with_tofu(name, " ").replace('\'', "");
    let words = latin.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let joined: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    if joined.starts_with(|first: char| first.is_ascii_digit()) { format!("The{joined}") } else { joined }
}
