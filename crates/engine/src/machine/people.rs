//! The built-ins about seats: life, character, belief, sight and neighbours.

use duskwright_lang::NodeKind;
use duskwright_lang::ir::Word;

use super::{Aspects, Eval, List, Machine};
use crate::seat_set::SeatSet;
use crate::state::Seat;
use crate::{Happening, SeatId};

impl Machine<'_> {
    /// A slot, or a seat that has left, is never in play.
    #[inline]
    pub fn set_enabled(&mut self, seat: SeatId, enabled: bool) -> Eval<()> {
        if !self.state.seated.contains(seat) || self.state.enabled.contains(seat) == enabled {
            return Ok(());
        }
        self.state.enabled.set(seat, enabled);
        self.changed |= Aspects::LIFE;
        self.announce(|_| Happening::EnabledChanged { seat, enabled })
    }

    pub fn set_character(&mut self, seat: SeatId, character: u32) -> Eval<()> {
        self.state.recast(self.program, seat, |seat| seat.character = character);
        self.changed |= Aspects::CAST;
        self.note(|machine| Happening::CharacterChanged {
            seat,
            character: machine.name(NodeKind::Character, character),
        })
    }

    pub(super) fn swap(&mut self, a: SeatId, b: SeatId) -> Eval<()> {
        let (of_a, of_b) = (self.state.seat(a).character, self.state.seat(b).character);
        self.set_character(a, of_b)?;
        self.set_character(b, of_a)
    }

    /// A team with a side stands for that side.
    fn side(&self, team: Option<u32>) -> Option<u32> {
        team.map(|team| self.program.teams[team as usize].side.unwrap_or(team))
    }

    pub fn team_name(&self, team: Option<u32>) -> Option<String> {
        team.map(|team| self.name(NodeKind::Team, team))
    }

    pub fn set_alignment(&mut self, seat: SeatId, team: Option<u32>) -> Eval<()> {
        let side = self.side(team);
        self.state.recast(self.program, seat, |seat| seat.alignment = side);
        self.changed |= Aspects::CAST;
        self.note(|machine| {
            let team = machine.team_name(machine.state.seat(seat).true_alignment(machine.program));
            Happening::AlignmentChanged { seat, team }
        })
    }

    pub fn believe(&mut self, seat: SeatId, character: u32) -> Eval<()> {
        self.change_belief(seat, |seat| seat.believed = character)
    }

    pub fn believe_alignment(&mut self, seat: SeatId, team: Option<u32>) -> Eval<()> {
        let side = self.side(team);
        self.change_belief(seat, |seat| seat.believed_alignment = side)
    }

    fn change_belief(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) -> Eval<()> {
        let program = self.program;
        let belief = |seat: &Seat| (seat.believed, seat.own_alignment(program));
        let seat = &mut self.state.seats[usize::from(id)];
        let before = belief(seat);
        change(seat);
        let (character, team) = belief(seat);
        // Telling a player of no change would betray that something happened to them.
        if before == (character, team) {
            return Ok(());
        }
        self.tell(SeatSet::only(id), |machine| Happening::BeliefChanged {
            seat: id,
            character: machine.name(NodeKind::Character, character),
            team: machine.team_name(team),
        })
    }

    #[inline]
    fn tell_character(&mut self, seat: SeatId, viewers: SeatSet) -> Eval<()> {
        if !viewers.any() {
            return Ok(());
        }
        self.tell(viewers, |machine| Happening::Shown {
            seat,
            character: machine.name(NodeKind::Character, machine.state.seat(seat).character),
        })
    }

    pub(super) fn show(&mut self, seats: List, viewers: SeatSet) -> Eval<()> {
        self.spend(seats.len() * viewers.len())?;
        for at in seats.range() {
            let seat = self.memory.arena[at] as SeatId;
            let character = self.state.seat(seat).character;
            // Only views read the snapshots, and a game without a log has none.
            if self.logs() {
                self.state.snapshots.extend(viewers.iter().map(|viewer| ((viewer, seat), character)));
            }
            if viewers.contains(seat) {
                self.state.seats[usize::from(seat)].believed = character;
            }
            self.tell_character(seat, viewers)?;
        }
        Ok(())
    }

    pub(super) fn grant_characters(&mut self, seats: List, viewers: SeatSet, visible: bool) -> Eval<()> {
        self.spend(seats.len())?;
        for at in seats.range() {
            let seat = self.memory.arena[at] as SeatId;
            let granted = &mut self.state.seats[usize::from(seat)].granted;
            let before =
                std::mem::replace(granted, if visible { *granted | viewers } else { *granted - viewers });
            if visible {
                self.tell_character(seat, viewers - before)?;
            }
        }
        Ok(())
    }

    /// Every seat from the one after `seat` round to it; from the first if it has no place.
    fn round_from(order: &[SeatId], seat: SeatId) -> impl DoubleEndedIterator<Item = SeatId> + Clone {
        let (through, after) =
            order.split_at(order.iter().position(|&other| other == seat).map_or(0, |at| at + 1));
        after.iter().chain(through).copied()
    }

    pub(super) fn clockwise(&mut self, seat: SeatId) -> Eval<List> {
        let start = self.memory.arena.len();
        self.memory.arena.extend(Self::round_from(&self.state.order, seat).map(Word::from));
        self.seal(start)
    }

    fn others_round(&self, seat: SeatId, among: Option<List>) -> impl DoubleEndedIterator<Item = SeatId> {
        let others = among.map_or(self.state.enabled, |among| self.seats_in(among)) - SeatSet::only(seat);
        Self::round_from(&self.state.order, seat).filter(move |&other| others.contains(other))
    }

    pub(super) fn next_seat(&self, seat: SeatId, among: Option<List>) -> SeatId {
        self.others_round(seat, among).next().unwrap_or(seat)
    }

    /// The one before, then the one after.
    pub(super) fn neighbours(&mut self, seat: SeatId, among: Option<List>) -> Eval<List> {
        let both = {
            let mut others = self.others_round(seat, among);
            [others.next_back(), others.next()]
        };
        self.list_of(both.into_iter().flatten().map(Word::from))
    }
}
