//! What a run found. It names nodes by their identifiers, and stands without the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Counts, Difference, Finding, Plan, Share};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabReport")]
pub struct Report {
    pub plan: Plan,
    /// The mode, and then the one that it is compared with.
    pub versions: Vec<Version>,
    pub state: RunState,
    /// Games so far, and in all. `planned` falls as line-ups reach the wanted precision.
    pub played: u64,
    pub planned: u64,
    pub seconds: f64,
    /// The whole study's figures, for each version and bots. With additions, those of the line-up as
    /// given; with a search, those of the best line-up.
    pub overall: Vec<Figures>,
    /// Each line-up or number of players, for each version and bots. These are a sweep's squares.
    pub tables: Vec<Table>,
    pub additions: Vec<Addition>,
    pub comparisons: Vec<Comparison>,
    pub fair: Option<Fairness>,
    /// The gravest first.
    pub findings: Vec<Finding>,
    pub sight: Vec<SightGrid>,
    /// Of the first version.
    pub coverage: Option<Coverage>,
    /// What was left out and why, as sentences.
    pub notes: Vec<String>,
    /// Why the report has no wins, if it has none on purpose.
    pub wins_withheld: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabVersion")]
pub struct Version {
    pub name: String,
    /// Of all the mode's files.
    pub digest: String,
    /// The mode's wins in their order, and the teams that are sides.
    pub wins: Vec<String>,
    pub teams: Vec<String>,
    /// The side of each character that has a team.
    pub sides: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabRunState")]
pub enum RunState {
    Running,
    #[default]
    Done,
    /// Every line-up reached the wanted precision.
    Precise,
    Cancelled,
}

/// How often something with a name came about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabRate")]
pub struct Rate {
    pub name: String,
    pub count: u64,
    pub share: Share,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabFigures")]
pub struct Figures {
    /// A position in the report's versions.
    pub version: usize,
    /// As `--bots` takes them.
    pub bots: String,
    pub counts: Counts,
    /// Of all games, in the mode's order. `teams` is empty if the rules declare none.
    pub wins: Vec<Rate>,
    pub teams: Vec<Rate>,
    pub characters: Vec<CharacterFigures>,
    pub length: Length,
    /// The games that were looked at closely. Deaths and abilities count in these.
    pub watched: u64,
    pub deaths: Vec<Deaths>,
    pub abilities: Vec<Ability>,
}

impl Figures {
    /// The characters whose effect on their side is known, the most helpful first.
    pub fn effects(&self) -> Vec<(&CharacterFigures, Difference)> {
        let mut ranked: Vec<_> = self.characters.iter().filter_map(|it| Some((it, it.effect?))).collect();
        ranked.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        ranked
    }
}

/// By the character that a seat was dealt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabCharacterFigures")]
pub struct CharacterFigures {
    pub name: String,
    pub side: Option<String>,
    /// The games in which a player had it, and the players in all of those.
    pub games: u64,
    pub seats: u64,
    pub won: Share,
    pub survived: Share,
    /// Where the mode deals at random: its side's wins in the games without it, and in those with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub effect: Option<Difference>,
}

/// Of the games that ended. A game has as many rounds as its most frequent phase came.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabLength")]
pub struct Length {
    pub mean: f64,
    /// Half the width of the mean's 95% interval.
    pub margin: f64,
    pub median: u32,
    /// Each number of rounds that came about, ascending, with its games.
    pub games: Vec<(u32, u64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabDeaths")]
pub struct Deaths {
    /// As dealt.
    pub character: String,
    pub phase: String,
    pub round: u32,
    /// The cause that the rules give, such as `wolves`; else the voting, action or scene that led to it.
    pub cause: String,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabAbilityKind")]
pub enum AbilityKind {
    #[default]
    Voting,
    Action,
    Question,
    /// Abilities that need no choice show by their notices.
    Notice,
}

/// All shares are of the watched games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabAbility")]
pub struct Ability {
    pub kind: AbilityKind,
    pub name: String,
    /// Who used it, as dealt.
    pub characters: Vec<String>,
    pub uses_per_game: f64,
    pub came_up: Share,
    /// It showed or told its user something.
    pub informed: Share,
    /// Without it, and with the same choices by everyone, the game would have gone another way.
    /// `None` for a notice.
    pub changed: Option<Share>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabTable")]
pub struct Table {
    pub version: usize,
    pub bots: String,
    pub players: usize,
    /// Slots included. `None` where the mode deals another one from game to game.
    pub lineup: Option<Lineup>,
    /// In a sweep, how many there are of its character.
    pub swept: Option<usize>,
    pub counts: Counts,
    pub wins: Vec<Rate>,
    pub teams: Vec<Rate>,
    pub mean_rounds: f64,
}

/// Characters with their numbers, in the mode's order.
pub type Lineup = Vec<(String, usize)>;

/// What one more of a character, in place of the filler, does to its side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabAddition")]
pub struct Addition {
    pub bots: String,
    pub character: String,
    pub replaces: String,
    /// The line-up could take no more of it, so `before` is the line-up with the filler in its place.
    pub was_present: bool,
    /// Its team; without teams, the win that it shares in most often.
    pub side: String,
    pub change: Difference,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabComparison")]
pub struct Comparison {
    pub bots: String,
    /// `None` for all numbers of players together, which comes first.
    pub players: Option<usize>,
    /// The seeds that both versions played to an end.
    pub games: u64,
    /// The seeds on which a game of either version broke.
    pub left_out: u64,
    /// From the first version to the second.
    pub wins: Vec<(String, Difference)>,
    pub teams: Vec<(String, Difference)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabFairness")]
pub struct Fairness {
    /// The shares are those of `side`; if there is a `rival`, among the games that one of the two won.
    pub side: String,
    pub rival: Option<String>,
    /// Those who played the search.
    pub bots: String,
    /// Every line-up that was tried: the confirmed ones first, and the nearest to the target first.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabCandidate")]
pub struct Candidate {
    pub lineup: Lineup,
    /// The search began with it.
    pub is_start: bool,
    /// In the search. The best of many looks fairer there than it is.
    pub searched: Share,
    /// On seeds that the search did not use, for each of the plan's bots; empty if it was not among the best.
    pub confirmed: Vec<(String, Share)>,
    /// With the search's bots, the whole confirmed interval lies within the tolerance.
    pub is_fair: bool,
}

/// Who sees what when the game first waits, in one deal of a line-up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabSightGrid")]
pub struct SightGrid {
    pub version: usize,
    pub players: usize,
    /// The characters at the seats, which are both the rows and the columns.
    pub characters: Lineup,
    /// By viewer, and then by who is seen. `None` where that would be the viewer's own seat.
    pub rows: Vec<Vec<Option<Seen>>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabSeen")]
pub struct Seen {
    pub character: Option<String>,
    pub labels: Vec<String>,
    /// It looks different from how most seats look, so the viewer learns something.
    pub stands_out: bool,
    /// Most of the table can tell, which is a finding.
    pub is_leak: bool,
}

/// Which blocks of the mode's own rules ran in any game. Libraries are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabCoverage")]
pub struct Coverage {
    pub blocks: usize,
    pub ran: usize,
    /// By file and position. A gap within another is not listed.
    pub gaps: Vec<Gap>,
}

/// The statements of a block that never ran.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabGap")]
pub struct Gap {
    pub file: String,
    /// In bytes.
    pub start: u32,
    pub end: u32,
    pub line: u32,
    pub last_line: u32,
    /// Such as `voting Hunt, func choice`.
    pub hook: String,
}
