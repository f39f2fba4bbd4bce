//! Talk of cards: telling or making up a hand once the table has seen what came of it, and weighing what others tell.

use duskwright_engine::{Datum, Ground, Inquiry, SeatId, SeatSet, Speech};

use super::Npc;
use super::listening::Reach;
use super::personalities::Weight;
use crate::belief::{Cause, Test};
use crate::fact::{Key, Notice};
use crate::playbook::Hand;

#[derive(Clone, Debug, Default)]
pub(super) struct CardTalk {
    /// Its hand until there is a sequel, and then with that until it has told of it.
    held: Option<Hand>,
    untold: Option<(Hand, Key)>,
    /// Those whom the latest sequel named and who have yet to tell, and what the others told.
    holders: SeatSet,
    told: Vec<(SeatId, Key)>,
}

impl CardTalk {
    #[inline]
    pub fn has_news(&self) -> bool {
        self.untold.is_some()
    }
}

impl Npc {
    pub(super) fn follow_cards(&mut self, notice: &Notice) {
        let cards = &mut self.notes.cards;
        if let Some(hand) = Hand::in_notice(notice) {
            cards.held = Some(hand);
        } else if self.playbook.omens.hands.is_sequel(notice) {
            let held = cards.held.take().filter(|_| notice.about.contains(self.seat));
            (cards.untold, cards.holders) = (held.map(|hand| (hand, notice.variant)), notice.about);
            cards.told.clear();
        }
    }

    pub(super) fn tell_cards(&self, is_truthful: bool) -> Option<Speech> {
        let (hand, sequel) = self.notes.cards.untold.as_ref()?;
        let cards =
            if is_truthful { &hand.cards } else { self.playbook.omens.hands.excuse(hand, *sequel)? };
        Some(Speech::Learned { question: Box::new(hand.question.clone()), answer: Box::new(cards.clone()) })
    }

    pub(super) fn hear_cards(&mut self, by: SeatId, question: &Inquiry, cards: &Datum) {
        if !self.notes.cards.holders.contains(by) {
            return;
        }
        self.notes.cards.holders.set(by, false);
        self.notes.cards.untold.take_if(|_| by == self.seat);
        let hand = Hand::told(question, cards);
        for (other, theirs) in self.notes.cards.told.clone() {
            let Some(cost) = self.playbook.omens.hands.clash(hand, theirs) else { continue };
            let (group, mut costs) = (SeatSet::only(by) | SeatSet::only(other), [0; _]);
            costs[0] = cost.min(self.credit(Weight::Lie));
            // Its own hand has told it more than this already.
            let reach = if group.contains(self.seat) { Reach::Table } else { Reach::Both };
            self.weigh(reach, Test::Count { group, costs }, Cause::Testified { by });
            group.iter().for_each(|seat| self.keep_ground(seat, costs[0], Ground::Record));
        }
        self.notes.cards.told.push((by, hand));
    }
}
