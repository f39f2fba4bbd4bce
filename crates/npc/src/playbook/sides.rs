//! Finds the sides, from the declared teams or else from who wins together, and the masks.

use duskwright_engine::{Happening, Runner, SeatId, SeatSet, Sight};
use duskwright_lang::Program;

use super::trial::Trial;
use super::{Cast, Kinds, Side};
use crate::fact::Key;

pub(super) struct Survey {
    /// For two kinds: how often the first won while the second won too or was still in play, and how often both won.
    together: Vec<Vec<(u32, u32)>>,
    masks: Vec<Vec<(Key, Kinds)>>,
    /// For each kind, those whose true character it is shown at the start.
    shown: Vec<Kinds>,
}

impl Survey {
    pub fn new(cast: &Cast) -> Self {
        let kinds = cast.kinds.len();
        Self {
            together: vec![vec![(0, 0); kinds]; kinds],
            masks: vec![Vec::new(); kinds],
            shown: vec![Kinds::NONE; kinds],
        }
    }

    /// Runs the mode's own `view` hooks, as they stand at this moment of a trial.
    pub fn add_sights(
        &mut self,
        program: &Program,
        runner: &mut Runner,
        trial: &Trial,
        players: usize,
        at_start: bool,
    ) {
        // A mask is about the character behind it, which the deal no longer tells once one has changed.
        let is_recast =
            trial.events.iter().any(|event| matches!(event.what, Happening::CharacterChanged { .. }));
        if is_recast || runner.outcome().is_some() {
            return;
        }
        for (viewer, &viewer_kind) in (0..).zip(&trial.dealt[..players]) {
            let mut desk = runner.desk(viewer);
            for (seat, &kind) in (0..).zip(&trial.dealt).filter(|&(seat, _)| seat != viewer) {
                match desk.sees(seat) {
                    Some((character, Sight::Appearance)) => {
                        let (mask, masks) = (
                            Key::of(&program.characters[character as usize].name),
                            &mut self.masks[viewer_kind],
                        );
                        let at = masks.iter().position(|seen| seen.0 == mask).unwrap_or_else(|| {
                            masks.push((mask, Kinds::NONE));
                            masks.len() - 1
                        });
                        masks[at].1.set(kind as u8, true);
                    }
                    Some(_) if at_start => self.shown[viewer_kind].set(kind as u8, true),
                    _ => {}
                }
            }
        }
    }

    pub fn add_outcome(&mut self, trial: &Trial) {
        let mut out = SeatSet::NONE;
        for event in &trial.events {
            if let Happening::EnabledChanged { seat, enabled } = event.what {
                out.set(seat, !enabled);
            }
        }
        // Some modes let only the living win, so a dead loser says nothing.
        let telling = (0..trial.dealt.len() as SeatId)
            .filter(|&seat| trial.winners.contains(seat) || !out.contains(seat));
        for other in telling {
            for winner in trial.winners.iter().filter(|&winner| winner != other) {
                let count =
                    &mut self.together[trial.dealt[usize::from(winner)]][trial.dealt[usize::from(other)]];
                *count = (count.0 + 1, count.1 + u32::from(trial.winners.contains(other)));
            }
        }
    }

    fn win_together(&self, one: usize, other: usize) -> bool {
        let ((tries, both), (back, both_back)) = (self.together[one][other], self.together[other][one]);
        10 * (both + both_back) >= 7 * (tries + back) && both > 0
    }

    pub fn conclude(mut self, program: &Program, cast: &mut Cast) {
        let team = |kind: usize| program.side_of(cast.kinds[kind].number);
        // The common kinds found the sides, so that a rare one joins the side that it mostly wins with.
        let mut order: Vec<usize> = (0..cast.kinds.len()).collect();
        order.sort_by_key(|&kind| (team(kind).is_none(), std::cmp::Reverse(cast.kinds[kind].count)));
        let mut sides: Vec<(usize, Side)> = Vec::new();
        for kind in order {
            let belongs = |&(founder, _): &(usize, Side)| match team(kind) {
                Some(own) => team(founder) == Some(own),
                None => self.win_together(kind, founder),
            };
            let at = sides.iter().position(belongs).unwrap_or_else(|| {
                let name = team(kind)
                    .map_or(&cast.kinds[kind].name, |team| &program.teams[team as usize].name)
                    .clone();
                sides.push((kind, Side { name, kinds: Kinds::NONE, size: 0, informed: false }));
                sides.len() - 1
            });
            sides[at].1.kinds.set(kind as u8, true);
            sides[at].1.size += cast.kinds[kind].count;
        }
        let mut sides: Vec<Side> = sides.into_iter().map(|(_, side)| side).collect();
        for side in &mut sides {
            let knows_an_ally = |kind: u8| {
                let (shown, masks) = (self.shown[usize::from(kind)], &self.masks[usize::from(kind)]);
                (shown & side.kinds).any() || masks.iter().any(|mask| side.kinds.covers(mask.1))
            };
            // A pair of twins does not make a whole village informed.
            let knowing = side
                .kinds
                .iter()
                .filter(|&kind| knows_an_ally(kind))
                .map(|kind| cast.kinds[usize::from(kind)].count);
            side.informed = 2 * knowing.sum::<usize>() > side.size;
        }
        sides.sort_by_key(|side| (std::cmp::Reverse(side.size), side.informed));
        for (at, kind) in (0_u8..).zip(&mut cast.kinds) {
            kind.side = sides.iter().take_while(|side| !side.kinds.contains(at)).count() as u8;
            kind.masks = std::mem::take(&mut self.masks[usize::from(at)]);
        }
        cast.sides = sides;
        cast.number_characters(program);
    }
}
