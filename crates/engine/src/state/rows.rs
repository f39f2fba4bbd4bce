use duskwright_lang::Program;

/// Where each kind of set is among [`State::sets`](super::State::sets).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows {
    game_labels: usize,
    characters: usize,
    teams: usize,
}

impl Rows {
    /// A row that stays empty.
    pub const NOBODY: usize = 0;

    #[inline]
    pub fn of(program: &Program) -> Self {
        let labels = program.labels.len();
        Self {
            game_labels: 1 + labels,
            characters: 1 + 2 * labels,
            teams: 1 + 2 * labels + program.characters.len(),
        }
    }

    #[inline]
    pub fn label(self, label: usize) -> usize {
        1 + label
    }

    /// All seats if the game has the label, else none.
    #[inline]
    pub fn game_label(self, label: usize) -> usize {
        self.game_labels + label
    }

    #[inline]
    pub fn character(self, character: usize) -> usize {
        self.characters + character
    }

    #[inline]
    pub fn team(self, team: usize) -> usize {
        self.teams + team
    }
}
