//! The playbook of a mode whose line-up is drawn in secret from a `pool`. It holds for every draw.

mod course;
mod lessons;
mod makeup;
mod placings;
mod questions;
mod survey;

pub(crate) use course::{Course, Deed, Motions, News, Round};
pub use lessons::Telling;
pub(crate) use lessons::{Example, Lesson};
pub(crate) use makeup::Makeup;
pub(crate) use placings::{Placings, RANKS, Rank};
pub(crate) use questions::{Question, Questions, Verdicts, renamed};
pub(crate) use survey::Findings;

use duskwright_engine::{Pool, Refusal, Rng};
use duskwright_lang::{Program, Type};

use super::{Cast, Omens, Playbook, TopicInfo};
use crate::belief::SharedWorlds;

/// Deals show what is in play how often, and the first of them are played out.
const DEALS: u64 = 300;
const GAMES: usize = 200;
/// They do where the rules answer no question, as when a game master resolves all abilities.
const FEW_GAMES: usize = 30;
/// In actions. It ends the trials early where games are very long.
const MOST_EFFORT: usize = 80_000;

#[derive(Debug)]
pub(crate) struct PoolBook {
    pub makeup: Makeup,
    pub placings: Placings,
    pub motions: Motions,
    pub findings: Findings,
    pub questions: Questions,
    pub topics: Vec<TopicInfo>,
}

pub(super) fn learn(
    program: &Program,
    pool: &Pool,
    progress: &mut dyn FnMut(u8),
) -> Result<Playbook, Refusal> {
    let deals: Vec<_> =
        (0..DEALS).map(|deal| pool.draw(Rng::stream(0, deal).next_u64())).collect::<Result<_, _>>()?;
    let (cast, mut makeup) = makeup::take_stock(program, pool, &deals)?;
    let mut motions = Motions::of(program);
    let (mut games, mut effort) = (Vec::new(), 0);
    for (played, setup) in deals.iter().take(GAMES).enumerate() {
        games.extend(survey::play(program, setup, &mut motions, &mut effort));
        progress((100 * played / GAMES).max(100 * effort / MOST_EFFORT).min(99) as u8);
        if effort >= MOST_EFFORT || played == FEW_GAMES && !games.iter().any(survey::Game::has_answers) {
            break;
        }
    }
    motions.conclude();
    let findings = survey::review(program, &cast, &mut makeup, &motions, games);
    let placings = Placings::new(&cast, makeup.keys.any());
    progress(100);
    Ok(Playbook {
        topics: Vec::new(),
        omens: Omens::default(),
        is_short: false,
        has_trials: true,
        are_claims_safe: true,
        worlds: SharedWorlds::of_minorities(cast.positions, &placings.minorities),
        cast,
        pool: Some(
            PoolBook {
                makeup,
                placings,
                motions,
                findings,
                questions: Questions::default(),
                topics: topics(program),
            }
            .into(),
        ),
    })
}

/// With a pool, nothing is learned of what a pick does: it is declared, or the prompt is of a kind that has its own
/// decisions.
fn topics(program: &Program) -> Vec<TopicInfo> {
    let votings = program.votings.iter().filter(|voting| !voting.by_game_master);
    votings
        .map(|voting| TopicInfo {
            name: voting.name.clone(),
            intent: voting.intent,
            understood: voting.intent.is_some() || [Type::BOOL, Type::CHARACTER].contains(&voting.choice),
        })
        .collect()
}

impl PoolBook {
    /// Edited rules may answer questions otherwise.
    pub fn for_other_rules(&self) -> Self {
        Self {
            makeup: self.makeup.clone(),
            placings: self.placings.clone(),
            motions: self.motions.clone(),
            findings: self.findings.clone(),
            questions: Questions::default(),
            topics: self.topics.clone(),
        }
    }

    pub fn tellings(&self, cast: &Cast) -> Vec<Telling> {
        let lessons = cast.kinds.iter().zip(&self.findings.lessons);
        let honest = lessons.filter(|(kind, _)| kind.side == super::MAJORITY);
        honest.flat_map(|(kind, lesson)| lesson.tellings(&kind.name)).collect()
    }
}
