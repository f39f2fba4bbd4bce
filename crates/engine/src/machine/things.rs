//! The built-ins about piles and counters.

use duskwright_lang::NodeKind;
use duskwright_lang::ir::Word;

use super::{Aspects, Eval, List, Machine};
use crate::state::node_and_owner;
use crate::{Happening, limits};

impl Machine<'_> {
    pub(super) fn top_cards(&mut self, pile: Word, most: usize) -> Eval<List> {
        let (start, cards) = (self.memory.arena.len(), self.state.pile(pile));
        self.memory.arena.extend_from_slice(&cards[..most.min(cards.len())]);
        self.seal(start)
    }

    pub fn card_names(&self, pile: Word) -> Vec<String> {
        self.state.pile(pile).iter().map(|&card| self.name(NodeKind::Card, card as u32)).collect()
    }

    pub(super) fn change_pile(&mut self, pile: Word, change: impl FnOnce(&mut Vec<Word>)) -> Eval<()> {
        change(self.state.piles.get_mut(pile));
        self.pile_changed(pile)
    }

    fn pile_changed(&mut self, pile: Word) -> Eval<()> {
        let (size, (node, seat)) = (self.state.pile(pile).len(), node_and_owner(pile));
        self.changed |= Aspects::PILES;
        self.bound(size, limits::COLLECTION, "cards in a pile")?;
        self.spend_on_keeping(size)?;
        self.note(|machine| Happening::PileChanged {
            pile: machine.program.piles[node].name.clone(),
            seat,
            cards: machine.card_names(pile),
        })
    }

    pub(super) fn put(&mut self, cards: List, pile: Word) -> Eval<()> {
        self.state.piles.get_mut(pile).extend_from_slice(&self.memory.arena[cards.range()]);
        self.pile_changed(pile)
    }

    pub(super) fn draw_cards(&mut self, most: usize, from: Word, to: Word) -> Eval<List> {
        let drawn = self.top_cards(from, most)?;
        self.change_pile(from, |cards| drop(cards.drain(..drawn.len())))?;
        self.put(drawn, to)?;
        Ok(drawn)
    }

    pub(super) fn move_cards(&mut self, cards: List, from: Word, to: Word) -> Eval<()> {
        for at in cards.range() {
            self.spend(self.state.pile(from).len())?;
            let (card, source) = (self.memory.arena[at], self.state.piles.get_mut(from));
            let Some(position) = source.iter().position(|&other| other == card) else {
                let (card, pile) =
                    (self.name(NodeKind::Card, card as u32), self.name(NodeKind::Pile, from as u32));
                return Err(self.fault(format!("The pile `{pile}` has no card `{card}` to move.")));
            };
            source.remove(position);
        }
        self.pile_changed(from)?;
        self.put(cards, to)
    }

    pub fn set_counter(&mut self, counter: Word, value: i64) -> Eval<()> {
        if std::mem::replace(self.state.counters.get_mut(counter), value) == value {
            return Ok(());
        }
        self.changed |= Aspects::COUNTERS;
        let (node, seat) = node_and_owner(counter);
        self.note(|machine| Happening::CounterChanged {
            counter: machine.program.counters[node].name.clone(),
            seat,
            value,
        })
    }

    pub(super) fn count(
        &mut self,
        counter: Word,
        combine: fn(Word, Word) -> Option<Word>,
        by: Word,
    ) -> Eval<()> {
        let value = combine(self.state.counter(counter), by).ok_or_else(|| self.overflow())?;
        self.set_counter(counter, value)
    }
}
