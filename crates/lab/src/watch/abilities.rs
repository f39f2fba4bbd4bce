//! How often each ability is used, and whether the game would have gone the same way without it.

use std::collections::{BTreeMap, BTreeSet};

use duskwright_engine::{Action, Datum, Happening, QuestionView, Refusal, Runner, SeatId, Setup, Viewer};
use duskwright_lang::Program;

use super::Step;
use super::tells::is_public;
use crate::AbilityKind;
use crate::ledger::AbilitySums;

type Key = (AbilityKind, String);

pub(super) struct Abilities<'a> {
    setup: &'a Setup,
    /// The votings that are not the whole table's.
    special: BTreeSet<String>,
    /// Who has voted in each since it last closed.
    voters: BTreeMap<String, Vec<SeatId>>,
    found: BTreeMap<Key, AbilitySums>,
}

fn ability_of(action: &Action) -> Option<(AbilityKind, &str)> {
    match action {
        Action::Vote { voting, .. } | Action::Finish { voting } => Some((AbilityKind::Voting, &voting.name)),
        Action::Use { action, .. } => Some((AbilityKind::Action, action)),
        Action::Answer { question, .. } => Some((AbilityKind::Question, question)),
        _ => None,
    }
}

impl<'a> Abilities<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        Self { setup, special: BTreeSet::new(), voters: BTreeMap::new(), found: BTreeMap::new() }
    }

    pub fn follow(&mut self, step: &Step) {
        let users = match step.action {
            Some(Action::Vote { voting, voter, .. }) if self.special.contains(&voting.name) => {
                self.voters.entry(voting.name.clone()).or_default().extend(*voter);
                Vec::new()
            }
            Some(Action::Finish { voting }) => self.voters.remove(&voting.name).unwrap_or_default(),
            Some(Action::Use { actor, .. }) => Vec::from_iter(*actor),
            Some(Action::Answer { .. }) => Vec::from_iter(step.events.iter().find_map(|it| match it.what {
                Happening::Answered { seat, .. } => seat,
                _ => None,
            })),
            _ => Vec::new(),
        };
        if let Some((kind, name)) = step.action.and_then(ability_of).filter(|_| !users.is_empty()) {
            self.count(kind, name, &users).informed |= u64::from(informs(step, &users));
        }
        for event in step.events {
            match &event.what {
                Happening::VotingOpened { voting, target, .. }
                    if target.is_some() || !is_public(&event.audience, self.setup) =>
                {
                    self.special.insert(voting.clone());
                }
                Happening::Notice { name, .. } => drop(self.count(AbilityKind::Notice, name, &[])),
                _ => {}
            }
        }
    }

    fn count(&mut self, kind: AbilityKind, name: &str, users: &[SeatId]) -> &mut AbilitySums {
        let sums = self.found.entry((kind, name.to_owned())).or_default();
        (sums.uses, sums.came_up) = (sums.uses + 1, 1);
        sums.characters
            .extend(users.iter().filter_map(|&seat| self.setup.seats.get(usize::from(seat)).cloned()));
        sums
    }

    /// Plays the same actions once more for each ability, without it, beside the real game.
    pub fn conclude(mut self, program: &Program, actions: &[Action]) -> BTreeMap<Key, AbilitySums> {
        let Ok(mut real) = Runner::start(program, self.setup).map(|it| it.silent_copy()) else {
            return self.found;
        };
        let mut waiting: Vec<_> =
            self.found.iter_mut().filter(|(key, _)| key.0 != AbilityKind::Notice).collect();
        let mut imagined = Vec::new();
        for action in actions {
            let is_about = |key: &Key| ability_of(action) == Some((key.0, &*key.1));
            let begun = waiting.extract_if(.., |(key, _)| is_about(key));
            imagined.extend(begun.map(|(key, sums)| (key, sums, real.silent_copy())));
            if real.apply(action).is_err() {
                break;
            }
            imagined.retain_mut(|(key, sums, game)| {
                let taken = if is_about(key) { take_muted(game, action) } else { game.apply(action) };
                let is_alike = taken.is_ok() && game.stands_like(&real);
                sums.changed = u64::from(!is_alike);
                is_alike
            });
        }
        self.found
    }
}

/// Whether a user was shown or told something in secret before the game moved on.
fn informs(step: &Step, users: &[SeatId]) -> bool {
    let mut own = step.events.iter().take_while(|event| {
        !matches!(
            event.what,
            Happening::SceneEntered { .. } | Happening::PhaseEntered { .. } | Happening::Ended { .. }
        )
    });
    own.any(|event| {
        let is_news = match &event.what {
            Happening::Shown { .. } => true,
            Happening::Notice { private, fields, .. } => *private && !fields.is_empty(),
            _ => false,
        };
        is_news && users.iter().any(|&user| event.audience.includes(Viewer::Seat(user)))
    })
}

/// A voting is cancelled and an action left out. A question must be answered, and gets another answer.
fn take_muted(game: &mut Runner, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Finish { voting } => game.apply(&Action::Cancel { voting: voting.clone() }),
        Action::Answer { question, answer } => {
            let answer =
                game.question().map_or_else(|| answer.clone(), |asked| another_answer(asked, answer));
            game.apply(&Action::Answer { question: question.clone(), answer })
        }
        _ => Ok(()),
    }
}

fn another_answer(question: &QuestionView, answer: &Datum) -> Datum {
    let given = match (answer, question.picks) {
        (Datum::List(picks), Some(_)) => picks,
        _ => std::slice::from_ref(answer),
    };
    let after = question.options.iter().position(|option| given.first() == Some(option)).unwrap_or(0);
    let (before, after) = question.options.split_at(after);
    let others = after.iter().chain(before).filter(|option| !given.contains(option));
    let mut picks = others.chain(given).take(given.len()).cloned();
    if question.picks.is_some() {
        Datum::List(picks.collect())
    } else {
        picks.next().unwrap_or(Datum::Nothing)
    }
}
