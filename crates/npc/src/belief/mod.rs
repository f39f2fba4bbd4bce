//! One NPC's beliefs: a weight for each possible world. All of it is in integers, so that every
//! platform believes the same.

mod clues;
mod evidence;
mod inquiry;
mod odds;
mod pricing;
mod spares;
mod worlds;

pub use clues::Clue;
pub use evidence::Cause;
pub(crate) use evidence::{Costs, MOST_COUNTED, PROOF, Test};
pub(crate) use pricing::Entry;
pub(crate) use worlds::SharedWorlds;

use std::sync::Arc;

use duskwright_engine::{Datum, Inquiry, SeatId, SeatSet};

use self::spares::Buffers;
use self::worlds::{Lanes, Worlds};
use crate::playbook::{Cast, Kinds, MAJORITY, eighths_of_a_bit};

/// An exchange of two positions' characters. If someone only claims it, it happened where they are honest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swap {
    pub one: SeatId,
    pub other: SeatId,
    pub claimed_by: Option<SeatId>,
    pub lateness: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Beliefs {
    /// No position, for the beliefs of an onlooker.
    me: SeatId,
    /// What each position can have been dealt.
    pub dealt: Vec<Kinds>,
    /// The positions that can only have been dealt into the majority, those that cannot have been, and those of
    /// both that the worlds were not made to fit.
    cleared: SeatSet,
    exposed: SeatSet,
    settled: SeatSet,
    /// The sides that positions were seen to have now, against the deal.
    changed: Vec<(SeatId, u8)>,
    swaps: Vec<Swap>,
    /// Names are positions in the cast's kinds and in `notices`.
    evidence: Vec<(Test, Cause<usize>)>,
    notices: Vec<String>,
    /// With the place of their evidence, once the rules have been asked.
    inquiries: Vec<(Inquiry, Datum, usize, Option<usize>)>,

    /// `None` until they are needed, and when they must be made anew.
    worlds: Option<Arc<Worlds>>,
    /// Whether there are two sides, and this NPC is of the majority in every world.
    is_onlooker_alike: bool,
    /// The same after the swaps and changes.
    present: Option<Worlds>,
    /// They include `strain`: what it costs that a world's swaps do not lead to the changes that were seen.
    costs: Vec<Lanes>,
    strain: Vec<Lanes>,
    /// How much of the evidence is in `costs`.
    weighed: usize,
    weights: Vec<Lanes>,
    total: u32,
    /// In percent, where worked out since the weights changed.
    enmity: Vec<Option<u8>>,
    is_stale: bool,
    /// How often the weights have been worked out.
    edition: u32,
    counts: Vec<Lanes>,
}

impl Beliefs {
    pub fn new(cast: &Cast, me: SeatId) -> Self {
        let Buffers { evidence, costs, weights, counts } = Buffers::take();
        Self {
            me,
            cleared: SeatSet::NONE,
            exposed: SeatSet::NONE,
            settled: SeatSet::NONE,
            is_onlooker_alike: false,
            dealt: vec![cast.all_kinds(); cast.positions],
            changed: Vec::new(),
            swaps: Vec::new(),
            evidence,
            notices: Vec::new(),
            inquiries: Vec::new(),
            worlds: None,
            present: None,
            costs,
            strain: Vec::new(),
            weighed: 0,
            weights,
            total: 1,
            enmity: vec![None; cast.positions],
            is_stale: true,
            edition: 0,
            counts,
        }
    }

    /// The beliefs of someone who knows only what is public.
    pub fn of_an_onlooker(cast: &Cast) -> Self {
        Self::new(cast, SeatId::MAX)
    }

    /// Seats that joined later have no place in any world.
    pub fn positions(&self) -> SeatSet {
        SeatSet::below(self.dealt.len())
    }

    #[inline(always)]
    pub fn add(&mut self, test: Test, cause: Cause<usize>) {
        if test.is_within(self.dealt.len()) {
            self.evidence.push((test, cause));
            // Nothing can change the mind of one who knows every side.
            self.is_stale |= self.worlds.as_ref().is_none_or(|worlds| worlds.count() > 1);
        }
    }

    /// Takes back the evidence that came from this cause.
    pub fn withdraw(&mut self, cast: &Cast, cause: &Cause<usize>) {
        // Each cause has at most one piece that still counts, and that is its last.
        if let Some(at) = self.evidence.iter().rposition(|evidence| evidence.1 == *cause) {
            self.void(cast, at);
        }
    }

    fn void(&mut self, cast: &Cast, at: usize) {
        let test = std::mem::replace(&mut self.evidence[at].0, Test::VOID);
        if let Some(worlds) = self.worlds.as_ref().filter(|worlds| at < self.weighed && worlds.count() > 1) {
            test.negated().apply(worlds, cast, &mut self.costs, &mut self.counts);
            self.is_stale = true;
        }
    }

    /// The positions that are known to have been dealt this kind.
    pub fn holders(&self, kind: usize) -> SeatSet {
        (0_u8..)
            .zip(&self.dealt)
            .filter(|(_, kinds)| **kinds == Kinds::only(kind as u8))
            .map(|(at, _)| at)
            .collect()
    }

    pub fn notice_number(&mut self, name: &str) -> usize {
        self.notices.iter().position(|known| known == name).unwrap_or_else(|| {
            self.notices.push(name.to_owned());
            self.notices.len() - 1
        })
    }

    /// Where the character that a seat has now was dealt, by this NPC's own swaps.
    pub fn origin(&self, seat: SeatId) -> SeatId {
        self.swaps.iter().rev().filter(|swap| swap.claimed_by.is_none()).fold(seat, |seat, swap| match seat {
            _ if seat == swap.one => swap.other,
            _ if seat == swap.other => swap.one,
            _ => seat,
        })
    }

    /// The seat has one of these kinds now. If it cannot have been dealt one, it has changed.
    pub fn narrow(&mut self, cast: &Cast, seat: SeatId, kinds: Kinds, cause: Cause<usize>) {
        let (position, sides) = (self.origin(seat), cast.sides_of(kinds));
        match self.dealt.get(usize::from(position)) {
            Some(&dealt) if (dealt & kinds).any() => self.narrow_deal(cast, position, kinds, cause),
            _ => sides.iter().filter(|_| !sides.several()).for_each(|side| self.change(seat, side)),
        }
    }

    /// The position was dealt one of these kinds.
    pub fn narrow_deal(&mut self, cast: &Cast, position: SeatId, kinds: Kinds, cause: Cause<usize>) {
        let Some(dealt) = self.dealt.get_mut(usize::from(position)).filter(|dealt| (**dealt & kinds).any())
        else {
            return;
        };
        let before = std::mem::replace(dealt, *dealt & kinds);
        if kinds.covers(before) {
            return;
        }
        let sides = cast.sides_of(before & kinds);
        if sides != cast.sides_of(before) {
            self.cleared.set(position, sides == SeatSet::only(MAJORITY));
            self.exposed.set(position, !sides.contains(MAJORITY));
            self.settled.set(position, true);
            self.worlds.take_if(|worlds| worlds.is_sample || worlds.count() == 1);
            self.add(Test::Outside { position, sides, cost: PROOF }, cause.clone());
        }
        // What fits all of one side and one in seven of another speaks for the first.
        for side in sides.iter().filter(|_| sides.several()) {
            let among = |kinds: Kinds| cast.copies(kinds & cast.sides[usize::from(side)].kinds) as f64;
            let cost = eighths_of_a_bit(among(before) / among(before & kinds));
            self.add(Test::Outside { position, sides: !SeatSet::only(side), cost }, cause.clone());
        }
    }

    pub fn change(&mut self, seat: SeatId, side: u8) {
        if self.positions().contains(seat) && !self.changed.contains(&(seat, side)) {
            self.changed.retain(|changed| changed.0 != seat);
            self.changed.push((seat, side));
            (self.present, self.is_stale) = (None, true);
        }
    }

    pub fn swap(&mut self, swap: Swap) {
        if [swap.one, swap.other]
            .into_iter()
            .chain(swap.claimed_by)
            .all(|seat| self.positions().contains(seat))
        {
            self.swaps.retain(|other| other.claimed_by.is_none() || other.claimed_by != swap.claimed_by);
            self.swaps.insert(self.swaps.partition_point(|other| other.lateness <= swap.lateness), swap);
            (self.present, self.is_stale) = (None, true);
        }
    }

    pub fn own_swap(&self) -> Option<Swap> {
        self.swaps.iter().copied().find(|swap| swap.claimed_by.is_none())
    }

    pub fn has_changes(&self) -> bool {
        !(self.swaps.is_empty() && self.changed.is_empty())
    }
}
