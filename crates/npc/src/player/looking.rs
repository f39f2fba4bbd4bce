//! What an NPC can only learn by looking at the table.

use duskwright_engine::{Desk, SeatId, SeatSet, Sight};

use super::Npc;
use super::notebook::Reading;
use crate::belief::{Beliefs, Cause, Test};
use crate::playbook::{Kinds, MAJORITY, signs_on};

impl Npc {
    /// Looks at the table as it is dealt. Call it once after the opening events, since its character may
    /// change before its first move.
    pub fn sit_down(&mut self, desk: &mut Desk) {
        self.look(desk);
    }

    /// Whether it must look now, before the character that it was dealt or a sign that answers its inspection is gone.
    pub(crate) fn must_look(&self) -> bool {
        self.notes.reading.is_some() || !self.notes.knows_role
    }

    pub(super) fn look(&mut self, desk: &mut Desk) {
        let is_first_look = !self.notes.knows_role;
        if is_first_look {
            self.take_role(desk);
        }
        if !self.notes.knows_role {
            return;
        }
        let (unseen, reading) = (std::mem::take(&mut self.notes.unseen), self.notes.reading.take());
        if self.frozen && !is_first_look {
            return;
        }
        self.weigh_deaths();
        unseen.iter().for_each(|seat| self.look_at(desk, seat));
        reading.into_iter().for_each(|reading| self.read(desk, reading));
        if self.pooled.is_some() {
            return self.weigh_pooled(desk);
        }
        self.notes.findings |= self.beliefs.test_answers(&self.playbook, desk) & self.notes.inspected;
        self.onlooker.iter_mut().for_each(|onlooker| _ = onlooker.test_answers(&self.playbook, desk));
    }

    fn take_role(&mut self, desk: &mut Desk) {
        let cast = &self.playbook.cast;
        // One that has only now come to the table sees what it has become, and must make do with that.
        let Some(role) = desk.sees(self.seat).and_then(|(character, _)| cast.kind_numbered(character)) else {
            // Some modes tell a player who they are only later.
            self.notes.role = cast.sides[usize::from(MAJORITY)].kinds.iter().next().map(usize::from);
            return;
        };
        (self.notes.role, self.notes.knows_role) = (Some(role), true);
        self.notes.unseen = self.beliefs.positions();
        if !cast.kinds[role].sees_through {
            self.notes.unseen = self.notes.unseen - self.notes.living;
        }
        self.beliefs.narrow_deal(cast, self.seat, Kinds::only(role as u8), Cause::Saw { seat: self.seat });
        let kind = &cast.kinds[role];
        if kind.side != MAJORITY || kind.is_hunted || cast.is_ever_recast {
            self.onlooker = Some(Box::new(Beliefs::of_an_onlooker(cast)));
        }
    }

    fn look_at(&mut self, desk: &mut Desk, seat: SeatId) {
        let (cast, is_own) = (&self.playbook.cast, seat == self.seat);
        match desk.sees(seat) {
            Some((mask, Sight::Appearance)) if !is_own => {
                let kinds = self
                    .notes
                    .guise
                    .or(self.notes.role)
                    .map_or(cast.all_kinds(), |role| cast.behind_mask(role, mask));
                if !kinds.covers(cast.all_kinds()) {
                    self.beliefs.narrow(cast, seat, kinds, Cause::Saw { seat });
                }
            }
            Some((character, Sight::Revealed)) => {
                let Some(kind) = cast.kind_numbered(character) else { return };
                let is_public = cast.shows_the_dead && !self.notes.living.contains(seat);
                let views = [
                    Some(&mut self.beliefs).filter(|_| !is_own),
                    self.onlooker.as_deref_mut().filter(|_| is_public),
                ];
                for view in views.into_iter().flatten() {
                    view.narrow(cast, seat, Kinds::only(kind as u8), Cause::Saw { seat });
                }
                self.weigh_sight(seat, kind);
            }
            _ => {}
        }
    }

    fn read(&mut self, desk: &mut Desk, Reading { seat, tell, mut signs }: Reading) {
        signs.extend(signs_on(desk, seat));
        let cost = tell.against_majority(&signs);
        let test =
            Test::Outside { position: self.beliefs.origin(seat), sides: !SeatSet::only(MAJORITY), cost };
        self.beliefs.add(test, Cause::Saw { seat });
        self.notes.findings.set(seat, true);
        self.notes.read_as_hostile.set(seat, cost > 0);
    }
}
