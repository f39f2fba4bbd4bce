//! The course of the trials: how many are played, and what is learned from which.

use duskwright_engine::{Refusal, Setup};
use duskwright_lang::Program;

use super::topics::Topics;
use super::trial::{MOST_TURNS, Trial, Trials};
use super::{Cast, Omens, Topic, omens, sides};

/// A stage of the trials ends with so many games, or so much effort, which is about a decision.
#[derive(Clone, Copy)]
struct Budget {
    games: usize,
    effort: usize,
}

/// The first games settle the masks. The sides need as many, or more if some character has yet to win.
const MASKS: Budget = Budget { games: 60, effort: 8_000 };
const SIDES: Budget = Budget { games: 600, effort: 25_000 };
/// Enough to find the cards that clearly help a side, and those that only tip a long game.
const HABITS: Budget = Budget { games: 300, effort: 12_000 };
const FAINT_HABITS: Budget = Budget { games: 3_000, effort: 108_000 };
/// Enough for the omens, and the most that is spent on a choice whose effect is faint.
const LEAST: Budget = Budget { games: 500, effort: 16_000 };
const MOST: Budget = Budget { games: 2_500, effort: 50_000 };
/// What is spent on top for a choice that seldom comes up in a race, and how often actions are then taken, in percent,
/// since they may lead to it.
const RARE: Budget = Budget { games: 2_000, effort: 100_000 };
const RARE_EAGERNESS: u64 = 75;
/// Games between two looks at whether anything is still open.
const BATCH: usize = 50;

struct Study<'p, 'w> {
    trials: Trials<'p>,
    spent: Budget,
    topics: Topics,
    omens: omens::Survey,
    progress: &'w mut dyn FnMut(u8),
}

pub(super) fn study(
    program: &Program,
    setup: &Setup,
    progress: &mut dyn FnMut(u8),
) -> Result<(Cast, Vec<Topic>, Omens), Refusal> {
    let (trials, spent) = (Trials::new(program, setup)?, Budget { games: 0, effort: 0 });
    let mut study =
        Study { trials, spent, topics: Topics::default(), omens: omens::Survey::default(), progress };
    for game in study.find_sides(program) {
        study.add(&game);
    }
    study.go_on(&[], HABITS);
    study.go_on_while(Topics::are_habits_open, &[], FAINT_HABITS);

    // Votes and notices mean little while everyone plays their cards blindly, so the rest is played with intent.
    let mut habits = study.topics.conclude(&study.trials.cast);
    habits.retain(Topic::has_habits);
    let (mut least, mut most) = (LEAST, MOST);
    if !habits.is_empty() {
        study.topics.forget_worth();
        study.omens = omens::Survey::default();
        least = Budget { games: LEAST.games + study.spent.games, effort: LEAST.effort + study.spent.effort };
        most.effort += study.spent.effort;
    }
    study.go_on(&habits, least);
    study.go_on_while(Topics::are_open, &habits, most);
    // Games of such eager players would give the wrong omens.
    let omens = std::mem::take(&mut study.omens).conclude();
    study.trials.eagerness = RARE_EAGERNESS;
    let rare = Budget { games: RARE.games + study.spent.games, effort: RARE.effort + study.spent.effort };
    study.go_on_while(Topics::are_races_open, &habits, rare);
    (study.progress)(100);
    let topics = study.topics.conclude(&study.trials.cast);
    Ok((study.trials.cast, topics, omens))
}

impl Study<'_, '_> {
    fn has_left(&self, budget: Budget) -> bool {
        self.spent.games < budget.games && self.spent.effort < budget.effort
    }

    fn play(&mut self, habits: &[Topic], sights: Option<&mut sides::Survey>) -> Option<Trial> {
        let game = self.trials.play(habits, sights);
        // A game that fails or stalls teaches nothing, but must not be tried without end.
        self.spent.effort +=
            game.as_ref().map_or(MOST_TURNS / 4, |it| it.decisions.len().max(it.events.len() / 8));
        self.spent.games += 1;
        if self.spent.games.is_multiple_of(BATCH / 5) {
            let share = (100 * self.spent.games / MOST.games).max(100 * self.spent.effort / MOST.effort);
            (self.progress)(share.min(99) as u8);
        }
        game
    }

    /// Gives the games that it played, of which the rest can be learned once the sides are known.
    fn find_sides(&mut self, program: &Program) -> Vec<Trial> {
        let (mut survey, mut games) = (sides::Survey::new(&self.trials.cast), Vec::new());
        while self.has_left(MASKS) || self.has_left(SIDES) && survey.is_open(program, &self.trials.cast) {
            let looks = self.has_left(MASKS);
            if let Some(game) = self.play(&[], looks.then_some(&mut survey)) {
                survey.add_outcome(&game);
                games.push(game);
            }
        }
        survey.conclude(program, &mut self.trials.cast);
        games
    }

    fn go_on(&mut self, habits: &[Topic], budget: Budget) {
        while self.has_left(budget) {
            if let Some(game) = self.play(habits, None) {
                self.add(&game);
            }
        }
    }

    fn go_on_while(&mut self, is_open: fn(&Topics) -> bool, habits: &[Topic], most: Budget) {
        while self.has_left(most) && is_open(&self.topics) {
            self.go_on(habits, Budget { games: self.spent.games + BATCH, ..most });
        }
    }

    fn add(&mut self, game: &Trial) {
        self.topics.add(&self.trials.cast, game);
        self.omens.add(&self.trials.cast, game);
    }
}
