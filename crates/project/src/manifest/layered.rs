//! What a mode's manifest says, laid over those of its libraries.

use std::collections::BTreeSet;

use duskwright_engine::{Lobby, Refusal};

use super::{Look, Manifest, TableDefaults};
use crate::Mode;

impl Mode {
    /// The manifest's line-up, else a library's: slots included, not shuffled.
    pub fn lineup(&self, players: usize) -> Option<Vec<String>> {
        self.manifests().find_map(|manifest| manifest.lineups.get(&players)).cloned()
    }

    /// [`Self::lineup`], else what the rules deal.
    pub fn deal(&self, lobby: &Lobby, players: usize, seed: u64) -> Result<Option<Vec<String>>, Refusal> {
        self.lineup(players).map_or_else(|| lobby.deal(players, seed), |lineup| Ok(Some(lineup)))
    }

    /// From the manifest's range, else the rules' `players`, else the line-ups. Empty if nothing says.
    pub fn player_counts(&self, lobby: Option<&Lobby>) -> Vec<usize> {
        let range = self.manifests().find_map(|manifest| manifest.players);
        range
            .map(|range| (range.min..=range.max).collect())
            .or_else(|| lobby?.player_counts())
            .unwrap_or_else(|| {
                let counts = self.manifests().flat_map(|manifest| manifest.lineups.keys().copied());
                counts.collect::<BTreeSet<_>>().into_iter().collect()
            })
    }

    pub fn table(&self) -> TableDefaults {
        self.manifests().fold(TableDefaults::default(), |above, manifest| above.over(manifest.table))
    }

    /// `id` is `mode`, or like `character-Seer`.
    pub fn look(&self, id: &str) -> Look {
        self.manifests().filter_map(|manifest| manifest.looks.get(id)).fold(Look::default(), Look::over)
    }

    /// The mode's first.
    fn manifests(&self) -> impl Iterator<Item = &Manifest> {
        self.layers().iter().rev().map(|layer| &layer.manifest)
    }
}
