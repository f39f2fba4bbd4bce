//! Which evidence weighs most for or against a seat.

use duskwright_engine::SeatId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::worlds::{Lanes, unpack};
use super::{Beliefs, Cause, PROOF, Test};
use crate::Playbook;
use crate::playbook::MAJORITY;

/// A piece of evidence, and how much it raises the odds that a seat is an enemy, in eighths of a bit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Clue {
    pub cause: Cause,
    pub weight: i32,
}

impl Beliefs {
    /// What bears on whether the seat is of a minority, the weightiest first.
    pub fn clues(&mut self, playbook: &Playbook, seat: SeatId) -> Vec<Clue> {
        self.update(playbook);
        let (Some(worlds), true) = (&self.worlds, self.positions().contains(seat)) else { return Vec::new() };
        let (cast, nothing) = (&playbook.cast, vec![Lanes::splat(0); worlds.width()]);
        // The cheapest world in which the seat is of the majority, against the cheapest in which it is not.
        let lead = |without: &[Lanes]| {
            let mut least = [i32::from(PROOF); 2];
            for world in 0..worlds.count() {
                let least = &mut least[usize::from(self.present().side(seat, world) != MAJORITY)];
                *least =
                    (i32::from(unpack(&self.costs, world)) - i32::from(unpack(without, world))).min(*least);
            }
            least[0] - least[1]
        };
        let with_all = lead(&nothing);
        let clue = |(test, cause): &(Test, Cause<usize>)| {
            let weight = match test {
                // Where the worlds were made to fit what was seen, leaving it out changes nothing.
                Test::Outside { position, cost: PROOF, .. } if *position == self.origin(seat) => with_all,
                _ if worlds.count() == 1 => 0,
                _ => {
                    let mut own = nothing.clone();
                    test.apply(worlds, cast, &mut own, &mut Vec::new());
                    with_all - lead(&own)
                }
            };
            let named =
                || cause.clone().with_names(|at| self.notices[at].clone(), |at| cast.kinds[at].name.clone());
            (weight != 0 && *cause != Cause::Saw { seat: self.me }).then(|| Clue { cause: named(), weight })
        };
        let mut clues: Vec<Clue> = self.evidence.iter().filter_map(clue).collect();
        clues.sort_by_key(|clue| -clue.weight.abs());
        clues
    }
}
