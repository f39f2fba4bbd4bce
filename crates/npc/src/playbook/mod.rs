//! What anyone who knows the rules and the line-up could find out by playing them at random: the sides,
//! what the masks hide, what each choice does, and what each notice betrays.

mod cast;
mod hands;
mod omens;
pub(crate) mod pooled;
mod races;
mod sides;
mod statistics;
mod study;
mod tells;
mod topics;
mod trial;
mod worth;

pub(crate) use cast::{Cast, Kind, Kinds, MAJORITY, Side};
pub(crate) use hands::Hand;
pub(crate) use omens::{Omens, death_variant};
pub use pooled::Telling;
pub(crate) use statistics::eighths_of_a_bit;
pub(crate) use tells::{Tell, sign_in, signs_on};
pub(crate) use topics::{Topic, USE, WAIT};
pub(crate) use worth::Situation;

use std::sync::Arc;

use duskwright_engine::{Pool, Refusal, Setup};
use duskwright_lang::{Intent, Program};

use crate::belief::SharedWorlds;
use crate::fact::Key;
use pooled::PoolBook;

/// In hundredths of a public pick by each player.
const SHORT_GAME: u32 = 130;
const MOST_VOTE: u32 = 50;

/// It depends on the rules, the settings and the line-up, and not on who was dealt what. Where the
/// line-up is drawn from a `pool`, it does not depend on which of those characters were drawn either.
#[derive(Clone, Debug)]
pub struct Playbook {
    pub(crate) cast: Cast,
    pub(crate) topics: Vec<Topic>,
    pub(crate) omens: Omens,
    /// Whether a game has only one public vote or so, which leaves no later day to speak on.
    pub(crate) is_short: bool,
    /// Whether the table as a whole votes on whom to harm.
    pub(crate) has_trials: bool,
    /// Whether no character is hunted, whom each honest claim would make easier to find.
    pub(crate) are_claims_safe: bool,
    pub(crate) worlds: SharedWorlds,
    pub(crate) pool: Option<Arc<PoolBook>>,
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
    /// Plays some hundred games, or a few thousand where a choice's effect is faint. The order of the seats and
    /// the seed do not count.
    pub fn new(program: &Program, setup: &Setup) -> Result<Self, Refusal> {
        Self::learn(program, setup, &mut |_| {})
    }

    /// Like [`Self::new`]. `progress` gets percentages that rise to 100.
    pub fn learn(program: &Program, setup: &Setup, progress: &mut dyn FnMut(u8)) -> Result<Self, Refusal> {
        if let Some(pool) = Pool::of(program, setup)? {
            return pooled::learn(program, &pool, progress);
        }
        let (mut cast, topics, omens) = study::study(program, setup, progress)?;
        cast.learn_abilities(&topics);
        let is_short =
            topics.iter().filter(|topic| topic.is_public).map(|topic| topic.turns_per_player).sum::<u32>()
                < SHORT_GAME;
        let has_trials = topics
            .iter()
            .any(|it| it.is_public && it.intent == Some(Intent::Harm) && it.turns_per_player >= MOST_VOTE);
        let are_claims_safe = cast.kinds.iter().all(|kind| !kind.is_hunted);
        Ok(Self {
            is_short,
            has_trials,
            are_claims_safe,
            worlds: SharedWorlds::new(&cast),
            cast,
            topics,
            omens,
            pool: None,
        })
    }

    /// This playbook for edited rules, which saves trying them out again while the line-up is still valid.
    pub fn carried_over(&self, program: &Program) -> Option<Self> {
        let pool = self.pool.as_deref().map(|pool| Arc::new(pool.for_other_rules()));
        Some(Self { cast: self.cast.renumbered(program)?, pool, ..self.clone() })
    }

    /// The same for all set-ups that have the same playbook, and fit to learn it from.
    pub fn public_setup(program: &Program, setup: &Setup) -> Setup {
        if let Ok(Some(pool)) = Pool::of(program, setup) {
            return pool.public_setup().clone();
        }
        let mut seats = [setup.seats.as_slice(), &setup.slots].concat();
        seats.sort();
        let slots = seats.split_off(setup.seats.len());
        Setup { seats, slots, seed: 0, manual_pacing: false, ..setup.clone() }
    }

    /// The characters that may be in play, where the line-up is drawn from a `pool`. Else it is empty.
    pub fn pool(&self) -> Vec<String> {
        self.cast.kinds.iter().filter(|_| self.pool.is_some()).map(|kind| kind.name.clone()).collect()
    }

    /// For each character of the majority in a `pool`, an example of each question that it gets an answer to.
    pub fn tellings(&self) -> Vec<Telling> {
        self.pool.iter().flat_map(|pool| pool.tellings(&self.cast)).collect()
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
        self.topics.iter().map(info).chain(self.pool.iter().flat_map(|pool| pool.topics.clone())).collect()
    }
}
