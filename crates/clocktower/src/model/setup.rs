//! The standard counts, and how characters change them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Team;

/// How a character alters the bag or the seating. Townsfolk make up any difference in numbers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SetupChange {
    /// The team grows by one of these amounts, which the storyteller chooses.
    Count { team: Team, by: Vec<i8> },
    /// The storyteller chooses the size of the team freely.
    AnyCount { team: Team },
    /// Nobody is dealt a character of the team.
    Without { team: Team },
    /// Another character is put into play.
    Brings { character: String },
    /// Up to this many players hold the character.
    Copies { most: u8 },
    /// More than half the players hold the character.
    Majority,
    /// The player is handed a token of one of these teams, and believes it.
    Believes { teams: Vec<Team> },
    /// One Townsfolk starts on the evil side.
    EvilTownsfolk,
    /// The player sits next to the Demon.
    BesideDemon,
    /// The evil players sit together, with this character in the middle.
    EvilInRow,
    /// No Minion is dealt; players are turned into them on the first night.
    MinionsAppointed,
    /// Some good characters are dealt more than once.
    GoodRepeats,
}

impl SetupChange {
    /// Reads the bracket that ends an English ability, as in `[-1 or +1 Outsider. No Demon]`.
    pub(crate) fn from_ability(ability: &str) -> Vec<Self> {
        let bracket = ability.rsplit_once('[').and_then(|(_, rest)| rest.split_once(']'));
        let clauses = bracket.map_or("", |(inside, _)| inside).replace(['−', '–'], "-");
        clauses.split(['.', ';', '&']).flat_map(Self::from_clause).collect()
    }

    /// A clause names amounts and then their team, perhaps several times: `+1 Minion, -1 Outsider`.
    fn from_clause(clause: &str) -> Vec<Self> {
        let mut changes = Vec::new();
        let mut words = Vec::new();
        for word in clause.split([' ', ',', '/']).filter(|word| !word.is_empty()) {
            match Team::parse_loosely(word) {
                Some(team) => changes.extend(Self::from_amounts(&std::mem::take(&mut words), team)),
                None => words.push(word),
            }
        }
        changes
    }

    fn from_amounts(words: &[&str], team: Team) -> Option<Self> {
        let signed = |word: &str| word.parse::<i8>().ok().filter(|n| *n == 0 || word.starts_with(['+', '-']));
        let by: Vec<i8> = match words {
            [word] if word.eq_ignore_ascii_case("no") => return Some(Self::Without { team }),
            ["X"] | ["-?", "to", "+?"] => return Some(Self::AnyCount { team }),
            [low, "to", high] => (signed(low)?..=signed(high)?).collect(),
            _ => {
                words.iter().filter(|word| **word != "or").map(|word| signed(word)).collect::<Option<_>>()?
            }
        };
        (!by.is_empty()).then_some(Self::Count { team, by })
    }
}

/// How many characters of each dealt team a game has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TeamCounts {
    pub townsfolk: usize,
    pub outsiders: usize,
    pub minions: usize,
    pub demons: usize,
}

impl TeamCounts {
    pub fn of(self, team: Team) -> usize {
        match team {
            Team::Townsfolk => self.townsfolk,
            Team::Outsider => self.outsiders,
            Team::Minion => self.minions,
            Team::Demon => self.demons,
            Team::Traveller | Team::Fabled | Team::Loric => 0,
        }
    }
}

/// The counts before any set-up change, for 5 to 15 players who are not travellers.
pub fn standard_counts(players: usize) -> Option<TeamCounts> {
    let (outsiders, minions) = match players {
        5 | 6 => (players - 5, 1),
        7..=15 => ((players - 7) % 3, (players - 4) / 3),
        _ => return None,
    };
    Some(TeamCounts { townsfolk: players - outsiders - minions - 1, outsiders, minions, demons: 1 })
}
