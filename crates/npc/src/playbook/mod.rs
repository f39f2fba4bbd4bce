//! What anyone who knows the rules and the line-up could find out by playing them at random: the sides,
//! what the masks hide, what each choice does, and what each notice betrays.

mod cast;
mod omens;
mod sides;
mod statistics;
mod topics;
mod trial;

pub(crate) use cast::{Cast, Kind, Kinds, MAJORITY, Side};
pub(crate) use omens::{Omens, death_variant};
pub(crate) use topics::{Situation, Topic, USE, WAIT};

use std::sync::Arc;

use duskwright_engine::{Refusal, Setup};
use duskwright_lang::{Intent, Program};

use self::topics::Topics;
use self::trial::Trials;
use crate::belief::Worlds;
use crate::fact::Key;

/// Games that settle the sides and the masks.
const CAST_GAMES: u64 = 300;
/// A round of trials ends after so many games, or after its decisions.
const MOST_GAMES: u64 = 6_000;
const FIRST_DECISIONS: usize = 80_000;
const SECOND_DECISIONS: usize = 160_000;
/// In hundredths of a public pick by each player.
const SHORT_GAME: u32 = 130;

/// It depends on the rules, the settings and the line-up, and not on who was dealt what.
#[derive(Clone, Debug)]
pub struct Playbook {
    pub(crate) cast: Cast,
    pub(crate) topics: Vec<Topic>,
    pub(crate) omens: Omens,
    /// Whether a game has only one public vote or so, which leaves no later day to speak on.
    pub(crate) is_short: bool,
    /// Every placement of the sides, if they are few.
    pub(crate) worlds: Option<Arc<Worlds>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideInfo {
    /// The team, or else the side's most common character.
    pub name: String,
    pub characters: Vec<String>,
    /// Whether its members know each other from the start.
    pub informed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicInfo {
    /// Of the voting, the question or the action.
    pub name: String,
    /// `None` if no seat is ever on offer.
    pub intent: Option<Intent>,
    /// Whether NPCs have any ground to prefer one pick to another.
    pub understood: bool,
}

impl Playbook {
    /// Plays some thousand games, which takes about a second. The order of the seats and the seed do not count.
    pub fn new(program: &Program, setup: &Setup) -> Result<Self, Refusal> {
        let mut trials = Trials::new(program, setup)?;
        let mut sides = sides::Survey::new(&trials.cast);
        for _ in 0..CAST_GAMES {
            trials.play(&[], Some(&mut sides)).into_iter().for_each(|game| sides.add_outcome(&game));
        }
        sides.conclude(program, &mut trials.cast);

        // Cards and votes mean little while everyone plays them blindly, so a second round plays them with intent.
        let (mut topics, mut omens) = Self::study(&mut trials, &[], Topics::default(), FIRST_DECISIONS);
        let first = topics.conclude(&trials.cast);
        if first.iter().any(Topic::has_habits) {
            (topics, omens) = Self::study(&mut trials, &first, topics.without_values(), SECOND_DECISIONS);
        }
        let (topics, mut cast) = (topics.conclude(&trials.cast), trials.cast);
        cast.learn_abilities(&topics);
        let is_short =
            topics.iter().filter(|topic| topic.is_public).map(|topic| topic.turns_per_player).sum::<u32>()
                < SHORT_GAME;
        Ok(Self { is_short, worlds: Worlds::all(&cast).map(Arc::new), cast, topics, omens: omens.conclude() })
    }

    fn study(
        trials: &mut Trials,
        habits: &[Topic],
        mut topics: Topics,
        most: usize,
    ) -> (Topics, omens::Survey) {
        let (mut omens, mut decisions) = (omens::Survey::default(), 0);
        for _ in 0..MOST_GAMES {
            let Some(game) = trials.play(habits, None) else {
                // A game that fails or stalls teaches nothing, but must not be tried without end.
                decisions += trial::MOST_TURNS;
                if decisions > most { break } else { continue }
            };
            topics.add(&trials.cast, &game);
            omens.add(&trials.cast, &game);
            decisions += game.decisions.len().max(game.events.len() / 8);
            if decisions > most {
                break;
            }
        }
        (topics, omens)
    }

    /// This playbook for edited rules, which saves trying them out again while the line-up is still valid.
    pub fn carried_over(&self, program: &Program) -> Option<Self> {
        Some(Self { cast: self.cast.renumbered(program)?, ..self.clone() })
    }

    pub(crate) fn topic(&self, key: Key) -> Option<&Topic> {
        self.topics.iter().find(|topic| topic.key == key)
    }

    /// The largest first.
    pub fn sides(&self) -> Vec<SideInfo> {
        let info = |side: &Side| SideInfo {
            name: side.name.clone(),
            characters: side
                .kinds
                .iter()
                .map(|kind| self.cast.kinds[usize::from(kind)].name.clone())
                .collect(),
            informed: side.informed,
        };
        self.cast.sides.iter().map(info).collect()
    }

    /// The choices that came up in the trials.
    pub fn topics(&self) -> Vec<TopicInfo> {
        let info = |topic: &Topic| TopicInfo {
            name: topic.name.clone(),
            intent: topic.intent,
            understood: topic.is_understood(),
        };
        self.topics.iter().map(info).collect()
    }
}
