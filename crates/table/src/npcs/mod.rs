//! The NPCs at a table. All that they know follows from the history, so they are never stored: after
//! an undo, a reload or a restart they hear the game again.

mod conversation;
mod personalities;
mod seating;
mod study;

pub use personalities::Brain;
pub(crate) use personalities::{Casting, emblem, offered, voices};
pub(crate) use seating::{Roster, Seating};

use std::cell::RefCell;
use std::sync::Arc;

use duskwright_engine::Setup;
use duskwright_lang::Program;
use duskwright_npc::{Playbook, Telling};

use crate::history::History;
use study::Study;

#[derive(Default)]
pub(crate) struct Npcs {
    /// Of the present rules and line-up.
    study: Option<Arc<Study>>,
    /// The study's result has not been taken yet.
    is_studying: bool,
    /// The study's, or until then one carried over from earlier rules.
    playbook: Option<Arc<Playbook>>,
    percent: u8,
    roster: Roster,
    /// Made when it is first needed, so that scrubbing the timeline costs nothing.
    seating: RefCell<Option<Seating>>,
}

pub(crate) enum StudyNews {
    Progress,
    Failed(String),
}

impl Npcs {
    /// Starts over with these players, and learns the rules if they are new.
    pub fn seat(&mut self, roster: Roster, program: Option<&Arc<Program>>, setup: &Setup) {
        self.forget();
        self.roster = roster;
        let Some(program) = program.filter(|_| !self.roster.npcs.is_empty()) else {
            (self.study, self.is_studying, self.playbook) = (None, false, None);
            return;
        };
        if self.study.as_ref().is_some_and(|study| study.is_of(program, setup)) {
            return;
        }
        self.playbook = self.playbook.take().and_then(|old| old.carried_over(program)).map(Arc::new);
        let study = Study::of(program, setup, self.playbook.is_none());
        self.is_studying = true;
        if let Some(Ok(playbook)) = study.result() {
            (self.playbook, self.is_studying) = (Some(playbook.clone()), false);
        }
        (self.study, self.percent) = (Some(study), 0);
    }

    /// For when what they heard is no longer the history.
    pub fn forget(&mut self) {
        *self.seating.get_mut() = None;
    }

    pub fn is_studying(&self) -> bool {
        self.is_studying
    }

    /// How far they are, in percent, while they cannot play yet.
    pub fn learning(&self) -> Option<u8> {
        (self.is_studying && self.playbook.is_none()).then_some(self.percent)
    }

    /// The characters of the largest side.
    pub fn majority(&self) -> Option<Vec<String>> {
        Some(self.playbook.as_ref()?.sides().into_iter().next()?.characters)
    }

    pub fn has_pool(&self) -> bool {
        self.playbook.as_ref().is_some_and(|playbook| !playbook.pool().is_empty())
    }

    pub fn tellings(&self) -> Vec<Telling> {
        self.playbook.as_ref().map(|playbook| playbook.tellings()).unwrap_or_default()
    }

    pub fn wait_until_they_can_play(&self) {
        self.study.iter().filter(|_| self.learning().is_some()).for_each(|study| study.wait());
    }

    /// Takes up what the study has come to, and says if there is something to show.
    pub fn follow_study(&mut self) -> Option<StudyNews> {
        let study = self.study.clone().filter(|_| self.is_studying)?;
        let before = self.learning();
        self.percent = study.percent();
        if let Some(result) = study.result() {
            self.is_studying = false;
            match result {
                Ok(playbook) => self.playbook = Some(playbook.clone()),
                Err(cause) if self.playbook.is_none() => return Some(StudyNews::Failed(cause.clone())),
                Err(_) => {}
            }
            self.forget();
        }
        (self.learning() != before).then_some(StudyNews::Progress)
    }

    /// The NPCs after at least `position` moves; `None` if there are none, or they cannot play yet.
    pub fn with<T>(
        &self,
        history: &History,
        position: usize,
        work: impl FnOnce(&mut Seating) -> T,
    ) -> Option<T> {
        let playbook = self.playbook.as_ref()?;
        // Taken out, so that a panic leaves no half-informed NPCs behind.
        let mut seating = self.seating.take().or_else(|| Seating::new(playbook, &self.roster, history))?;
        history.moves.iter().take(position).skip(seating.heard()).for_each(|step| seating.follow(step));
        let result = work(&mut seating);
        self.seating.replace(Some(seating));
        Some(result)
    }
}
