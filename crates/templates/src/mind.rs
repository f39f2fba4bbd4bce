//! What one NPC keeps: its rolled numbers and its feelings for individuals.

use serde::{Deserialize, Serialize};

use crate::{Library, NOBODY, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mind {
    pub template: usize,
    /// By slot.
    pub values: Vec<i64>,
    bonds: Vec<(i64, i64)>,
}

impl Mind {
    /// `random` gives a number below its bound.
    pub fn roll(library: &Library, template: usize, random: impl FnMut(u64) -> u64) -> Self {
        let mut mind = Self::default();
        mind.reroll(library, template, random);
        mind
    }

    /// The mind of `nobody`: it is of no template, and has nothing.
    pub fn blank(library: &Library) -> Self {
        Self::roll(library, usize::MAX, |_| 0)
    }

    /// Starts afresh as that template, but for the feelings.
    pub fn reroll(&mut self, library: &Library, template: usize, random: impl FnMut(u64) -> u64) {
        self.template = template;
        self.values.resize(library.slots.len(), 0);
        library.roll(template, &mut self.values, random);
    }

    /// What has happened with that individual, added up.
    #[inline]
    pub fn bond(&self, subject: i64) -> i64 {
        self.bonds.iter().find(|(other, _)| *other == subject).map_or(0, |(_, feeling)| *feeling)
    }

    /// Individuals and the feeling for each.
    pub fn bonds(&self) -> &[(i64, i64)] {
        &self.bonds
    }

    pub fn feel(&mut self, subject: i64, amount: i64) {
        if subject == NOBODY {
            return;
        }
        let feeling = self.bond(subject).saturating_add(amount).clamp(-limits::FEELING, limits::FEELING);
        if let Some(bond) = self.bonds.iter_mut().find(|(other, _)| *other == subject) {
            bond.1 = feeling;
        } else if self.bonds.len() < limits::BONDS {
            self.bonds.push((subject, feeling));
        } else if let Some(faintest) = self.bonds.iter_mut().min_by_key(|(_, feeling)| feeling.abs()) {
            *faintest = (subject, feeling);
        }
    }

    #[inline]
    pub fn forgive(&mut self, percent: i64) {
        self.bonds.retain_mut(|(_, feeling)| {
            *feeling = *feeling * (100 - percent.clamp(0, 100)) / 100;
            *feeling != 0
        });
    }
}
