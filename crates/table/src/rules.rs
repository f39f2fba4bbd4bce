use std::sync::Arc;

use duskwright_lang::Program;
use duskwright_project::{Files, Mode, Texts, is_in_tests};

use crate::error::{Result, TableError};
use crate::npcs;
use crate::present::Emblem;

fn played_files(mode: &Mode) -> Files {
    let mut files = mode.files().clone();
    mode.files().paths().filter(|path| is_in_tests(path)).for_each(|path| files.remove(path));
    files
}

/// One version of a mode, with its texts in the table's language.
pub struct Rules {
    pub mode: Arc<Mode>,
    pub texts: Texts,
    /// What a session keeps: all but the tests, which change no game.
    pub(crate) files: Files,
    /// Differs whenever any of those files does.
    pub digest: String,
}

impl Rules {
    pub fn new(mode: Arc<Mode>, language: Option<&str>) -> Arc<Self> {
        let files = played_files(&mode);
        Arc::new(Self { texts: mode.texts(language), digest: files.digest(), files, mode })
    }

    pub fn are_those_of(&self, mode: &Mode) -> bool {
        self.files == played_files(mode)
    }

    pub fn program(&self) -> Result<&Arc<Program>> {
        self.mode.program().ok_or_else(|| {
            TableError::NotPossible(format!(
                "The rules of {} have errors. Mend them to play.",
                self.mode.name()
            ))
        })
    }

    /// Those that a seat can be given.
    pub fn personalities(&self) -> Vec<Emblem> {
        npcs::offered(&self.mode)
    }

    /// The team that the rules declare for a character.
    pub fn team_of(&self, character: &str) -> Option<&str> {
        let program = self.mode.program()?;
        let team = program.characters.iter().find(|found| found.name == character)?.team?;
        Some(&program.teams[team as usize].name)
    }
}
