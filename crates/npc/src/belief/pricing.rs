//! Evidence that is worked out world by world and may be worked out anew, where all share one table of worlds.

use super::worlds::pack;
use super::{Beliefs, Cause, Test};
use crate::Playbook;

/// The place of such a piece of evidence, once it has one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry(Option<usize>);

impl Beliefs {
    /// Gives each of so many worlds a cost, in place of what the entry had.
    pub fn price(
        &mut self,
        playbook: &Playbook,
        entry: &mut Entry,
        cause: Cause<usize>,
        worlds: usize,
        cost: impl Fn(usize) -> i16,
    ) {
        self.strike_out(playbook, entry);
        entry.0 = Some(self.evidence.len());
        self.add(Test::Priced { costs: pack(worlds, cost).collect() }, cause);
    }

    pub fn strike_out(&mut self, playbook: &Playbook, entry: &mut Entry) {
        if let Some(at) = entry.0.take() {
            self.void(&playbook.cast, at);
        }
    }

    /// A number that changes whenever the weights do.
    pub fn edition(&mut self, playbook: &Playbook) -> u32 {
        self.update(playbook);
        self.edition
    }

    /// The worlds that have any weight, each with it.
    pub fn live_worlds(&mut self, playbook: &Playbook) -> impl Iterator<Item = (usize, u32)> {
        self.update(playbook);
        let weights = self.weights.iter().flat_map(|lanes| lanes.to_array());
        weights.enumerate().filter(|&(_, weight)| weight > 0).map(|(world, weight)| (world, weight as u32))
    }
}
