//! Checks an [`Action`] against the game and carries it out.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;
use duskwright_lang::{Base, NodeKind, Type};

use super::sizes::Shift;
use crate::machine::{Aspects, Eval, Machine, node_named, refuse};
use crate::seat_set::SeatSet;
use crate::state::{Stage, Vote, node_of};
use crate::{Action, Datum, Happening, MAX_SEATS, SeatId, VotingRef};

/// The subject of a refusal's sentence.
pub(super) fn who(seat: Option<SeatId>) -> String {
    seat.map_or("The game master".to_owned(), |seat| format!("Seat {seat}"))
}

impl Machine<'_> {
    /// Whether the game must settle afterwards.
    pub fn perform(&mut self, action: &Action) -> Eval<bool> {
        match action {
            Action::Vote { voting, voter, option } => return self.vote(voting, *voter, option),
            Action::Finish { voting: named } => {
                let id = self.find_voting(named)?;
                if !self.can_finish(id)? {
                    return Err(refuse(format!("`{}` cannot be submitted with these picks.", named.name)));
                }
                self.finish(id)
            }
            Action::Cancel { voting } => self.find_voting(voting).and_then(|id| self.cancel(id)),
            Action::Skip => self.state.open_voting_ids().into_iter().try_for_each(|id| self.cancel(id)),
            Action::Use { action, actor, option } => self.use_named(action, *actor, option.as_ref()),
            Action::Step if self.state.open_votings().next().is_some() => {
                Err(refuse("A voting is still open. Finish or skip it first."))
            }
            Action::Step => {
                (self.state.progress.idle_scenes, self.state.progress.idle_steps) = (0, 0);
                return self.advance_once();
            }
            Action::SetPacing { .. } => Ok(()),
            Action::Join { character, position } => self.join(character, *position),
            Action::Leave { seat } => self.leave(*seat),
            Action::Move { seat, position } => self.move_seat(*seat, *position),
            Action::Override { change } => self.overrule(change),
            Action::Presence { change } => self.change_presence(change),
            Action::Chat { from, text } => return self.chat(*from, text).map(|()| false),
            Action::Say { from, to, speech } => return self.say(*from, *to, speech).map(|()| false),
            Action::Answer { question, .. } => Err(refuse(format!("`{question}` is not being asked."))),
        }?;
        Ok(true)
    }

    pub fn find_voting(&mut self, named: &VotingRef) -> Eval<Word> {
        let mut passed_over = 0;
        for at in 0..self.state.votings.len() {
            let voting = &self.state.votings[at];
            let id = voting.id;
            if voting.stage == Stage::Open
                && (named.target.is_none() || voting.target == named.target)
                && self.declared(id).name == named.name
                && named.seen_by.is_none_or(|seat| self.aware(id, SeatSet::only(seat)).any())
            {
                if passed_over == named.nth {
                    return Ok(id);
                }
                passed_over += 1;
            }
        }
        node_named(self.program, NodeKind::Voting, &named.name)?;
        let target = named.target.map(|seat| format!(" for seat {seat}")).unwrap_or_default();
        Err(refuse(format!("The voting `{}` is not open{target}.", named.name)))
    }

    /// The name of an open voting for someone who knows of all.
    pub fn name_openly(&self, id: Word) -> VotingRef {
        self.name_among(id, self.state.open_votings().map(|voting| voting.id), None)
    }

    /// The name of an open voting for someone who knows of these.
    pub fn name_voting(&self, id: Word, known: &[Word], seen_by: Option<SeatId>) -> VotingRef {
        self.name_among(id, known.iter().copied(), seen_by)
    }

    fn name_among(&self, id: Word, known: impl Iterator<Item = Word>, seen_by: Option<SeatId>) -> VotingRef {
        let target = self.state.voting(id).target;
        let older = known.take_while(|&other| other != id);
        let alike =
            older.filter(|&other| node_of(other) == node_of(id) && self.state.voting(other).target == target);
        VotingRef { name: self.declared(id).name.clone(), target, nth: alike.count() as u32, seen_by }
    }

    pub(super) fn find_option(&self, options: &[Word], ty: Type, wanted: &Datum, of: &str) -> Eval<usize> {
        let found = options.iter().position(|&option| match wanted {
            Datum::Seat(seat) => matches!(ty.base, Base::Seat | Base::Choice) && option == Word::from(*seat),
            _ => self.datum(option, ty) == *wanted,
        });
        found.ok_or_else(|| refuse(format!("`{of}` does not offer {wanted}.")))
    }

    fn vote(&mut self, named: &VotingRef, voter: Option<SeatId>, option: &Datum) -> Eval<bool> {
        let id = self.find_voting(named)?;
        if let Some(obstacle) = self.obstacle(id, voter)? {
            return Err(refuse(format!("{} {obstacle} `{}`.", who(voter), named.name)));
        }
        let option =
            self.find_option(&self.state.voting(id).options, self.declared(id).choice, option, &named.name)?;
        if !self.may_pick(id, voter, option as u32)? {
            return Err(refuse(format!("{} may not pick this in `{}`.", who(voter), named.name)));
        }
        self.cast(id, Vote { voter, option: option as u32 })
    }

    pub(super) fn seated(&self, seat: SeatId) -> Eval<SeatId> {
        if self.state.seated.contains(seat) {
            Ok(seat)
        } else {
            Err(refuse(format!("There is no seat {seat}.")))
        }
    }

    fn join(&mut self, character: &str, position: Option<u8>) -> Eval<()> {
        let character = self.dealable(character)?;
        if self.state.seats.len() == MAX_SEATS {
            return Err(refuse(format!(
                "A game has at most {MAX_SEATS} seats and slots, with those who left."
            )));
        }
        let (before, seat) = (self.head_count(), self.state.add_seat(self.program, character));
        self.state.place(seat, position.map_or(usize::MAX, usize::from));
        self.state.seated.set(seat, true);
        self.state.enabled.set(seat, true);
        self.changed = Aspects::ALL;
        self.announce(|_| Happening::SeatJoined { seat })?;
        self.create(seat)?;
        self.fire(&self.mode().hooks, Hook::ModeJoin, &[seat.into()])?;
        self.recount(Shift { seat, before, by_stand_in: false })
    }

    fn leave(&mut self, seat: SeatId) -> Eval<()> {
        self.fire(&self.mode().hooks, Hook::ModeLeave, &[self.seated(seat)?.into()])?;
        let before = self.head_count();
        self.state.order.retain(|&other| other != seat);
        self.state.seated.set(seat, false);
        self.state.enabled.set(seat, false);
        self.changed = Aspects::ALL;
        self.announce(|_| Happening::SeatLeft { seat })?;
        self.recount(Shift { seat, before, by_stand_in: false })
    }

    fn move_seat(&mut self, seat: SeatId, position: u8) -> Eval<()> {
        self.seated(seat)?;
        let position = position.min(self.state.order.len() as u8 - 1);
        self.state.place(seat, position.into());
        self.changed = Aspects::ALL;
        self.announce(|_| Happening::SeatMoved { seat, position })
    }
}
