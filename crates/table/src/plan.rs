//! What is decided before a game, and how it becomes a deal.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, SystemTime};

use duskwright_engine::{Fields, Lobby, RevealRules, Setup};
use duskwright_project::did_you_mean;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Result, not_possible};
use crate::npcs::Brain;
use crate::rules::Rules;

const NAMES: [&str; 26] = [
    "Ada", "Bram", "Cleo", "Dario", "Edda", "Finn", "Greta", "Hugo", "Ines", "Jonas", "Kira", "Leif", "Mira",
    "Nico", "Oona", "Piet", "Quinn", "Rosa", "Silas", "Tova", "Ugo", "Vera", "Wren", "Xavi", "Yara", "Zeno",
];
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct GamePlan {
    /// Needed only where the rules declare several modes.
    pub mode: Option<String>,
    /// The characters to deal, slots included, in any order.
    pub lineup: Vec<String>,
    pub players: Vec<Player>,
    /// Per seat, what plays it while no person does. Seats beyond the list get NPCs.
    pub brains: Vec<Brain>,
    /// Per seat, the character that it must be dealt.
    pub pins: Vec<Option<String>>,
    /// A whole number; a fresh one is drawn if this is empty.
    pub seed: String,
    pub settings: Fields,
    pub reveal: RevealRules,
    pub manual_pacing: bool,
    pub table: TableSettings,
    pub language: Option<String>,
    pub wait: crate::session::OwnWait,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "TablePlayer")]
pub struct Player {
    pub name: String,
    pub bot: bool,
}

impl Player {
    pub fn bot(seat: usize) -> Self {
        let name = NAMES.get(seat).map_or_else(|| format!("Player {}", seat + 1), |name| (*name).to_owned());
        Self { name, bot: true }
    }

    /// With a name that fits on one line and is not empty.
    pub(crate) fn tidied(&self, seat: usize) -> Self {
        let words: Vec<&str> = self.name.split_whitespace().collect();
        let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        Self { name: if name.is_empty() { Self::bot(seat).name } else { name }, bot: self.bot }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameMaster {
    /// A bot answers the rules' questions, and the game moves on by itself.
    #[default]
    Bot,
    /// A person who plays a seat and sees only what it sees. A bot answers the rules' questions,
    /// which would betray secrets.
    Seated,
    /// A person without a seat, who sees everything.
    Unseated,
}

/// How long the table waits between the things that it does by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub(crate) fn beat(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 2000,
            Self::Normal => 1000,
            Self::Fast => 350,
            Self::Instant => 0,
        })
    }
}

/// The settings that can change while a game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct TableSettings {
    pub game_master: GameMaster,
    pub auto_start_votings: bool,
    pub auto_finish_votings: bool,
    /// Seconds after its start at which a voting is finished with the votes that it has.
    pub voting_timeout: Option<u32>,
    pub pace: Pace,
    /// Bots hold back their votes in a public voting until a person in it has had the chance to speak.
    pub wait_for_my_word: bool,
    /// Before a phase's first public voting, each NPC has a word with the seat that it trusts most.
    pub private_talks: bool,
}

impl Default for TableSettings {
    fn default() -> Self {
        Self {
            game_master: GameMaster::Bot,
            auto_start_votings: true,
            auto_finish_votings: true,
            voting_timeout: None,
            pace: Pace::Normal,
            wait_for_my_word: true,
            private_talks: false,
        }
    }
}

impl TableSettings {
    pub(crate) fn starts_by_hand(&self) -> bool {
        !self.auto_start_votings && self.game_master != GameMaster::Bot
    }

    pub(crate) fn finishes_by_hand(&self) -> bool {
        !self.auto_finish_votings && self.game_master != GameMaster::Bot
    }
}

/// Short enough to read out and type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000
}

pub(crate) fn require_dealt(cast: &[String], character: &str) -> Result<()> {
    if cast.iter().any(|known| known == character) {
        return Ok(());
    }
    let hint = did_you_mean(character, cast.iter().map(String::as_str));
    let hint = hint.unwrap_or_else(|| format!("It has {}.", cast.join(", ")));
    not_possible(format!("The mode does not deal “{character}”. {hint}"))
}

impl GamePlan {
    /// One person in the first seat, under the manifest's table settings.
    pub fn proposed(rules: &Rules) -> Self {
        let defaults = rules.mode.table();
        Self {
            players: vec![Player { bot: false, ..Player::bot(0) }],
            reveal: defaults.reveal_rules(),
            manual_pacing: defaults.manual_pacing.unwrap_or(false),
            table: TableSettings {
                game_master: if defaults.game_master_plays == Some(true) {
                    GameMaster::Seated
                } else {
                    GameMaster::Bot
                },
                auto_start_votings: defaults.auto_start_votings.unwrap_or(true),
                auto_finish_votings: defaults.auto_finish_votings.unwrap_or(true),
                voting_timeout: defaults.voting_timeout,
                ..TableSettings::default()
            },
            ..Self::default()
        }
    }

    /// For a plan that was typed: the lobby would drop unknown characters and settings in silence.
    pub fn check_names(&self, rules: &Rules) -> Result<()> {
        let cast = self.lobby(rules)?.characters();
        self.brains.iter().try_for_each(|brain| brain.check(rules))?;
        self.lineup.iter().try_for_each(|character| require_dealt(&cast, character))
    }

    pub(crate) fn seed(&self) -> Result<u64> {
        match self.seed.trim() {
            "" => Ok(fresh_seed()),
            text => {
                text.parse().or_else(|_| not_possible(format!("The seed “{text}” is not a whole number.")))
            }
        }
    }

    pub(crate) fn lobby(&self, rules: &Rules) -> Result<Lobby> {
        Ok(Lobby::new(rules.program()?, self.mode.as_deref(), &self.settings)?)
    }

    /// Shuffles the line-up into the seats, then gives each pinned seat its character.
    pub fn deal(&self, rules: &Rules) -> Result<Setup> {
        let lobby = self.lobby(rules)?;
        let needed = self.players.len() + lobby.slots();
        if self.players.is_empty() {
            return not_possible("A game needs at least one player.");
        }
        if self.lineup.len() != needed {
            return not_possible(format!(
                "The line-up has {} characters, but {} players need {needed}.",
                self.lineup.len(),
                self.players.len()
            ));
        }
        let mut setup = lobby.seat(&self.lineup, self.seed()?);
        let mut dealt: Vec<String> = setup.seats.drain(..).chain(setup.slots.drain(..)).collect();
        let mut settled = vec![false; dealt.len()];
        for (seat, pin) in self.pins.iter().enumerate().take(self.players.len()) {
            let Some(pin) = pin else { continue };
            let Some(holder) = (0..dealt.len()).find(|&other| !settled[other] && dealt[other] == *pin) else {
                let name = rules.texts.name("character", pin);
                return not_possible(format!("More seats are pinned to {name} than the line-up has."));
            };
            dealt.swap(seat, holder);
            settled[seat] = true;
        }
        setup.slots = dealt.split_off(self.players.len());
        setup.seats = dealt;
        setup.rules = self.reveal;
        setup.manual_pacing = self.manual_pacing && self.table.game_master != GameMaster::Bot;
        Ok(setup)
    }
}
