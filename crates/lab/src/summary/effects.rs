//! What a character does for its side, where chance decides whether it is dealt.

use crate::ledger::{Ledger, Side, Sums};
use crate::{Difference, Figures};

/// Only games of one number of players are compared, since a character is dealt more often at a large table.
pub(super) fn add_effects(ledger: &Ledger, bots: usize, figures: &mut Figures) {
    let version = figures.version;
    let dealt = || {
        ledger.cells().filter(move |(it, _)| (it.version, it.bots) == (version, bots) && it.lineup.is_none())
    };
    for character in &mut figures.characters {
        let Some(side) = character.side.clone().map(Side::Team) else { continue };
        // Such a side is one that its players only start on.
        if dealt().all(|(_, sums)| sums.won_by(&side) == 0) {
            continue;
        }
        let stratum = |sums: &Sums| {
            let with = sums.characters.get(&character.name).map_or((0, 0), |it| (it.side_won, it.games));
            let ended: u64 = sums.rounds.values().sum();
            [(sums.won_by(&side).saturating_sub(with.0), ended.saturating_sub(with.1)), with]
        };
        character.effect = Difference::stratified(dealt().map(|(_, sums)| stratum(sums)));
    }
    Difference::judge_together(figures.characters.iter_mut().filter_map(|it| it.effect.as_mut()));
}
