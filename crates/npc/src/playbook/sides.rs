//! Finds the sides, from the declared teams or else from who wins together, and the masks.

use duskwright_engine::{Runner, SeatId, SeatSet, Sight};
use duskwright_lang::Program;

use super::statistics::Mean;
use super::trial::Trial;
use super::{Cast, Kinds, Side};
use crate::fact::Key;

/// Wins of one character that show with whom it wins.
const ENOUGH_WINS: u32 = 15;

pub(super) struct Survey {
    /// For two kinds: how often the first won while the second won too or was still in play, and how often both won.
    together: Vec<Vec<(u32, u32)>>,
    masks: Vec<Vec<(Key, Kinds)>>,
    /// For each kind, those whose true character it is shown at the start.
    shown: Vec<Kinds>,
    /// For each kind, how often it has won.
    wins: Vec<u32>,
    /// Whether a living seat saw the character of a dead one.
    dead_shown: Mean,
    is_ever_recast: bool,
}

impl Survey {
    pub fn new(cast: &Cast) -> Self {
        let kinds = cast.kinds.len();
        Self {
            together: vec![vec![(0, 0); kinds]; kinds],
            masks: vec![Vec::new(); kinds],
            shown: vec![Kinds::NONE; kinds],
            wins: vec![0; kinds],
            dead_shown: Mean::default(),
            is_ever_recast: false,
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
        if trial.is_recast() || runner.outcome().is_some() {
            return;
        }
        let dead = trial.dead();
        for (viewer, &viewer_kind) in (0..).zip(&trial.dealt[..players]) {
            let mut desk = runner.desk(viewer);
            for (seat, &kind) in (0..).zip(&trial.dealt).filter(|&(seat, _)| seat != viewer) {
                let sight = desk.sees(seat);
                if dead.contains(seat) && !dead.contains(viewer) {
                    self.dead_shown.add(matches!(sight, Some((_, Sight::Revealed))).into());
                }
                match sight {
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
        let (out, dealt) = (trial.dead(), SeatSet::below(trial.dealt.len()));
        self.is_ever_recast |= trial.is_recast();
        (trial.winners & dealt).iter().for_each(|winner| self.wins[trial.dealt[usize::from(winner)]] += 1);
        // Some modes let only the living win, so a dead loser says nothing.
        let telling = (0..trial.dealt.len() as SeatId)
            .filter(|&seat| trial.winners.contains(seat) || !out.contains(seat));
        for other in telling {
            for winner in (trial.winners & dealt).iter().filter(|&winner| winner != other) {
                let count =
                    &mut self.together[trial.dealt[usize::from(winner)]][trial.dealt[usize::from(other)]];
                *count = (count.0 + 1, count.1 + u32::from(trial.winners.contains(other)));
            }
        }
    }

    /// Whether a character without a team has won too seldom to be placed.
    pub fn is_open(&self, program: &Program, cast: &Cast) -> bool {
        cast.kinds
            .iter()
            .zip(&self.wins)
            .any(|(kind, &wins)| wins < ENOUGH_WINS && program.side_of(kind.number).is_none())
    }

    /// Those who never win against random play are taken to lose together.
    fn win_together(&self, one: usize, other: usize) -> bool {
        let ((tries, both), (back, both_back)) = (self.together[one][other], self.together[other][one]);
        10 * (both + both_back) >= 7 * (tries + back) && (both > 0 || self.wins[one] + self.wins[other] == 0)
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
        let all = cast.all_kinds();
        for (at, kind) in (0_u8..).zip(&mut cast.kinds) {
            kind.side = sides.iter().take_while(|side| !side.kinds.contains(at)).count() as u8;
            kind.masks = std::mem::take(&mut self.masks[usize::from(at)]);
            let is_telling = |mask: &(Key, Kinds)| !(mask.1 | Kinds::only(at)).covers(all);
            kind.sees_through = self.shown[usize::from(at)].any() || kind.masks.iter().any(is_telling);
        }
        cast.informed_minorities =
            (0..).zip(&sides).skip(1).filter(|(_, side)| side.informed).map(|(at, _)| at).collect();
        (cast.sides, cast.shows_the_dead) = (sides, self.dead_shown.value() > 0.8);
        cast.is_ever_recast = self.is_ever_recast;
        cast.number_characters(program);
    }
}
